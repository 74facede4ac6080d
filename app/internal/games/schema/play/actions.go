package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// wantsStakes reports whether the board is empty, or holds an earlier roll's stakes under a new attempt.
func wantsStakes(g schema.Group) bool {
	roll := g.Table.Roll
	return schema.PhaseOf(g) == schema.PhaseStakes && !roll.UnderWay() && (!roll.Laid() || roll.Relaid && roll.Attempt != "")
}

// suggestions offers the ready-made actions that fit what is typed or the skill that is picked.
func (s *screen) suggestions() fyne.CanvasObject {
	const most = 4
	rows := kit.NewRows(kit.Column(), func(int) (fyne.CanvasObject, func(schema.Action)) {
		var action schema.Action
		name := kit.Strong.Sized(13).Wrapped("")
		read := kit.Quiet.Around(kit.Column(name).Pad(3, 4), func() { s.chooseAction(action.Key) })
		row, risks := kit.Row(kit.Grow(read)).Gap(3).Pad(1, 0), map[schema.Risk]*kit.Button{}
		for _, risk := range schema.Risks() {
			label := kit.Label.In(kit.Accent).Line(engine.Capitalised(risk))
			risks[risk] = kit.Plain.Around(kit.Row(label).Pad(3, 6), func() { s.layAction(action, risk) })
			row.Add(risks[risk])
		}
		return row, func(shown schema.Action) {
			action = shown
			name.SetText(action.Name)
			read.Tip("Read its stakes")
			for risk, button := range risks {
				button.Called(action.Name + ", " + string(risk)).
					Tip("Lay it with " + engine.Count(action.At(risk).Standing(), "danger token"))
			}
		}
	})
	all := kit.Link.Button(fmt.Sprintf("All %d…", len(schema.Actions())), func() { s.chooseAction("") }).Called("All ready stakes")
	part := kit.Column(kit.Row(kit.Grow(kit.Label.Line("Ready stakes")), ofHeight(22, all)), rows.Box).Pad(4, 6).On(kit.Paper).Rounded(8)
	s.watch(func(g schema.Group) {
		kit.ShowIf(wantsStakes(g), part)
		asked := g.Table.Roll.Attempt != ""
		part.On(either(asked, kit.AccentWash, kit.Paper)).Edged(either(asked, kit.Accent, ""))
		if part.Visible() {
			rows.Set(bind.AtMost(schema.SuggestActions(g), most))
		}
	})
	return part
}

func (s *screen) layAction(action schema.Action, risk schema.Risk) {
	s.layAnew("Lay "+action.Name, with2(schema.LayAction, action, risk))
	if knack, ok := s.Group().Rules.AllBackgrounds().Keyed(action.Knack); ok && s.preparing == "" && !s.Group().Table.Roll.UnderWay() {
		s.Say("This roll needs " + knack.Name + ". Invoke it on the left, which also picks the skill.")
	}
}

// chooseAction lists every ready-made action, with the stakes of one beside the list. A click reads; the button lays.
func (s *screen) chooseAction(key engine.Key) {
	var form bind.Form
	var dialog *kit.Dialog
	rules, risk := s.Group().Rules, schema.Risky
	found := schema.Actions()
	at := max(slices.IndexFunc(found, func(a schema.Action) bool { return a.Key == key }), 0)
	list := kit.NewList(func() (fyne.CanvasObject, func(schema.Action)) {
		name := kit.Body.Line("")
		return kit.Column(name).Pad(5, 10), func(a schema.Action) { name.SetText(a.Name) }
	})
	list.OnChosen = func(i int) {
		at = i
		form.Show()
	}
	search := kit.NewEntry("Search", "sneak, bribe, first aid…", func(text string) {
		found, at = schema.FindActions(rules, text), 0
		form.Show()
	})
	search.Icon, search.OnKey = theme.SearchIcon(), list.Step
	layIt := func() {
		if len(found) > 0 {
			dialog.Close()
			s.layAction(found[at], risk)
			s.confirmed = s.Now()
		}
	}
	lay, detail := kit.Primary.Button("Lay these stakes", layIt), kit.Stack()
	risks := bind.OneOf(bind.At(&form, &risk), "Risk", bind.Fixed(engine.Map(schema.Risks(), func(r schema.Risk) bind.Choice[schema.Risk] {
		return bind.Choice[schema.Risk]{Label: engine.Capitalised(r), Value: r}
	})...))
	cancel := kit.Plain.Button("Cancel", func() { dialog.Close() })
	left := kit.Column(search, kit.Grow(list)).Gap(8)
	right := kit.Column(kit.Grow(kit.NewScroll(detail)), kit.Row(kit.Grow(risks), cancel, lay).Gap(8)).Gap(8)
	body := kit.Row(kit.Fixed(260, left), kit.Divider(), kit.Grow(right)).Gap(16).Stretch()
	dialog = s.Panel(fyne.NewSize(860, 540), kit.Column(kit.Title.Line("Ready stakes"), kit.Grow(body)).Gap(10).Pad(14, 20))
	dialog.OnEnter = layIt
	s.Then(func() {
		form.Watch(func() {
			list.Set(found, at)
			lay.SetEnabled(len(found) > 0)
			if len(found) == 0 {
				detail.Set(kit.Body.In(kit.Muted).Wrapped("Nothing fits those words. Try a skill's name, or lay the stakes by hand."))
				return
			}
			detail.Set(describeStakes(rules, found[at].At(risk)))
		})
	})
}

func describeStakes(rules schema.Rules, ref schema.Reference) fyne.CanvasObject {
	column := kit.Column(kit.Heading.Line(ref.Name), kit.Label.Line("Whatever the dice say"),
		kit.Body.Wrapped(ref.Automatic[0].Wording)).Gap(5)
	side := func(title string, tiles []schema.Tile) {
		column.Add(kit.Column(kit.Label.Line(title)).Inset(6, 0, 0, 0))
		for _, tile := range tiles {
			stake, _ := rules.FindStake(tile.Stake)
			name := stake.Name + either(len(tile.Tokens) > 1, fmt.Sprintf(" ×%d", len(tile.Tokens)), "")
			column.Add(kit.Row(kit.Fixed(130, kit.Strong.In(inkOf(stake.Face)).Line(name)),
				kit.Grow(kit.Body.Wrapped(tile.Wording))).Start())
		}
	}
	side("Dangers", ref.Dangers)
	side("Augments", ref.Augments)
	return column
}
