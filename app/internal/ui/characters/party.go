package characters

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

const (
	usualParty   = 4
	largestParty = 99
)

// askForParty invents several characters. Nobody joins the group until the dialog's main button is pressed.
func (s *tab[R, C, T]) askForParty() {
	var ids []engine.ID
	var members []C
	// The seed stays while the number changes, so that those already shown stay too.
	number, seed := bind.Draft(usualParty), s.Random.Uint64()
	stepper, rows := kit.NewStepper("characters", func(to int) { number.Put("", to) }), kit.NewRows(kit.Column().Gap(6), s.memberRow)
	again := kit.Plain.WithIcon("Invent others", kit.DieIcon, func() {
		seed = s.Random.Uint64()
		number.Show()
	}).Tip("Invent a different party").LeavesFocus()
	// The list keeps one height, so that the buttons stay under the pointer as it grows.
	const listHeight = 400
	dialog := s.Ask("Make a party", 680, kit.Column(
		kit.Row(kit.Body.Line("How many"), stepper.Box, kit.Spacer(), again).Gap(10),
		kit.Fixed(listHeight, kit.NewScroll(rows.Box)),
		kit.Small.Wrapped("Each is ready to play by this group's rules, with their concept in Notes. You can change anything afterwards."),
	).Gap(10), kit.Action{Label: "Cancel"}, kit.Action{Label: "Add", Do: func() { s.addParty(members) }})
	number.Watch(func(wanted int) {
		for len(ids) < wanted {
			ids = append(ids, s.NewID())
		}
		members = s.Screens.Party(s.Group(), ids[:wanted], rand.New(rand.NewPCG(seed, 0)))
		stepper.SetValue(wanted, 1, largestParty)
		rows.Set(members)
		dialog.Main.Called("Add the party").SetLabel("Add " + engine.Count(wanted, "character"))
	})
}

func (s *tab[R, C, T]) memberRow(int) (fyne.CanvasObject, func(C)) {
	name, sketch, concept := kit.Strong.Line(""), kit.Small.Line("").Trailing(), kit.Body.Wrapped("")
	detail := kit.Small.Wrapped("")
	return kit.Column(kit.Row(name, kit.Grow(sketch)).Gap(12), concept, detail).Gap(1).Pad(6, 12).On(kit.Paper).Rounded(8), func(c C) {
		name.SetText(c.Who().Title())
		sketch.SetText(s.sketch(c))
		line, more, _ := strings.Cut(s.Screens.Concept(c), "\n")
		concept.SetText(line)
		detail.SetOrHide(more)
	}
}

func (s *tab[R, C, T]) addParty(members []C) {
	group := s.Group()
	for _, c := range members {
		group = group.Putting(c)
	}
	s.add("Make a party", members[0].Who().ID, group)
	list := engine.Map(members, func(c C) string { return c.Who().Title() + ": " + s.Screens.Concept(c) })
	s.Say("Added "+engine.Count(len(list), "character")+".", kit.Action{Label: "Copy who they are", Do: func() {
		fyne.CurrentApp().Clipboard().SetContent(strings.Join(list, "\n\n"))
	}})
}
