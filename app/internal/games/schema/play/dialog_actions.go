package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Browse lists every ready-made action, with the stakes of one beside the list. A click reads; the button lays.
func (s *screen) Browse(query string, key engine.Key) {
	var form bind.Form
	var dialog *kit.Dialog
	rules, risk := s.Group().Rules, schema.Risky
	found := schema.FindActions(rules, query)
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
	search.SetValue(query)
	search.Icon, search.OnKey = theme.SearchIcon(), list.Step
	layIt := func() {
		if len(found) > 0 {
			dialog.Close()
			s.Run(schemaview.LayAction(s.openGroup.Group(), s.scope(), s.tab.viewer, found[at], risk))
		}
	}
	lay, detail := kit.Primary.Button("Lay these stakes", layIt), kit.Stack()
	risks := bind.OneOf(bind.At(&form, &risk), "Risk", bind.Fixed(bind.Choices(schema.Risks(), engine.Capitalised)...))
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
			detail.Set(describeStakes(s.Group(), found[at], risk))
		})
	})
}

func describeStakes(g schema.Group, action schema.Action, risk schema.Risk) fyne.CanvasObject {
	const mostSkills = 3
	rules, ref := g.Rules, action.At(risk)
	heading := kit.Row(kit.Heading.Line(ref.Name), kit.Grow(kit.Small.Wrapped(schemaview.RolledWith(g, action, mostSkills)))).Gap(8)
	column := kit.Column(heading, kit.Label.Line("Whatever the dice say"),
		kit.Body.Wrapped(ref.Automatic[0].Wording)).Gap(5)
	side := func(title string, tiles []schema.Tile) {
		column.Add(kit.Column(kit.Label.Line(title)).Inset(6, 0, 0, 0))
		for _, tile := range tiles {
			stake, _ := rules.FindStake(tile.Stake)
			column.Add(kit.Row(kit.Fixed(130, kit.Strong.In(inkOf(stake.Face)).Wrapped(schemaview.TileName(rules, tile))),
				kit.Grow(kit.Body.Wrapped(tile.Wording))).Start())
		}
	}
	side("Dangers", ref.Dangers)
	side("Augments", ref.Augments)
	return column
}
