package characters

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

const (
	usualParty   = 4
	largestParty = 99
)

// party is the dialog that invents several characters. Nobody joins the group until its main button is pressed.
type party[R any, C campaign.Character[C], T any] struct {
	*tab[R, C, T]
	// seed stays while the number changes, so that those already shown stay too.
	seed    uint64
	ids     []engine.ID
	members []C

	number *kit.Stepper
	rows   *kit.Rows[C]
	dialog *kit.Dialog
}

func (s *tab[R, C, T]) askForParty() {
	p := &party[R, C, T]{tab: s, seed: s.Random.Uint64()}
	p.number = kit.NewStepper("characters", p.invent)
	p.rows = kit.NewRows(kit.Column().Gap(6), p.row)
	again := kit.Plain.WithIcon("Invent others", kit.DieIcon, func() {
		p.seed = s.Random.Uint64()
		p.invent(len(p.members))
	}).Tip("Invent a different party").LeavesFocus()
	// The list keeps one height, so that the buttons stay under the pointer as it grows.
	const listHeight = 400
	p.dialog = s.Ask("Make a party", 680, kit.Column(
		kit.Row(kit.Body.Line("How many"), p.number.Box, kit.Spacer(), again).Gap(10),
		kit.Fixed(listHeight, kit.NewScroll(p.rows.Box)),
		kit.Small.Wrapped("Each is ready to play by this group's rules, with their concept in Notes. You can change anything afterwards."),
	).Gap(10), kit.Action{Label: "Cancel"}, kit.Action{Label: "Add", Do: p.join})
	p.dialog.Main.Called("Add the party")
	p.invent(usualParty)
}

func (p *party[R, C, T]) row(int) (fyne.CanvasObject, func(C)) {
	name, sketch, concept := kit.Strong.Line(""), kit.Small.Line("").Trailing(), kit.Body.Wrapped("")
	detail := kit.Small.Wrapped("")
	return kit.Column(kit.Row(name, kit.Grow(sketch)).Gap(12), concept, detail).Gap(1).Pad(6, 12).On(kit.Paper).Rounded(8), func(c C) {
		name.SetText(c.Who().Title())
		sketch.SetText(p.sketch(c))
		line, more, _ := strings.Cut(p.Screens.Concept(c), "\n")
		concept.SetText(line)
		detail.SetOrHide(more)
	}
}

func (p *party[R, C, T]) invent(number int) {
	for len(p.ids) < number {
		p.ids = append(p.ids, p.NewID())
	}
	p.members = p.Screens.Party(p.Group(), p.ids[:number], rand.New(rand.NewPCG(p.seed, 0)))
	p.number.SetValue(number, 1, largestParty)
	p.rows.Set(p.members)
	p.dialog.Main.SetLabel("Add " + engine.Count(number, "character"))
}

func (p *party[R, C, T]) join() {
	group := p.Group()
	for _, c := range p.members {
		group = group.Putting(c)
	}
	p.add("Make a party", p.ids[0], group)
	list := engine.Map(p.members, func(c C) string { return c.Who().Title() + ": " + p.Screens.Concept(c) })
	p.Say("Added "+engine.Count(len(list), "character")+".", kit.Action{Label: "Copy who they are", Do: func() {
		fyne.CurrentApp().Clipboard().SetContent(strings.Join(list, "\n\n"))
	}})
}
