package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// team shows a sweep's assistants, each with the one die that they throw.
func (s *screen) team() fyne.CanvasObject {
	rows := kit.NewRows(kit.Flow().Gap(4), func(int) (fyne.CanvasObject, func(schema.Assistant)) {
		die, words := kit.NewPiece(18, kit.PieceLook{}), kit.Small.In(kit.Ink).Line("").Within(170)
		button := kit.Plain.Around(kit.Row(die, words).Gap(6).Pad(4, 6), nil).Tip("Throw this die, or enter a real one")
		return button, func(a schema.Assistant) {
			augment, _ := schema.FindStake(a.Augment)
			words.SetText(schema.HolderName(s.Group(), a.Who) + ": " + augment.Name)
			die.Set(kit.PieceLook{Square: true, Edge: kit.Border, Ink: kit.Muted, Letter: "?"})
			for _, face := range a.Dice.Faces {
				die.Set(dieLook(face, a.Gains()))
			}
			button.OnTapped = func() { s.Menu(button, s.assistantMenu(a)...) }
		}
	})
	add := s.menu("Assistant", func(g schema.Group) []*fyne.MenuItem {
		leader, _ := schema.RollerOf(g)
		var items []*fyne.MenuItem
		for _, c := range engine.Where(bind.AtMost(g.Attending(), mostListed), func(c schema.Character) bool { return c.ID != leader.ID }) {
			items = append(items, item(c.Title(), func() { s.assist(c) }))
		}
		return either(len(items) > 0, items, []*fyne.MenuItem{{Label: "Nobody else is here", Disabled: true}})
	})
	hint := kit.Small.Line("Each names an augment and throws one bold die for it.")
	s.watch(func(g schema.Group) {
		rows.Set(g.Table.Roll.Assistants)
		kit.ShowIf(!rows.Box.Visible(), hint)
	})
	return kit.Row(chipHigh(add), kit.Grow(rows.Box), kit.Grow(hint)).Gap(6)
}

func (s *screen) assistantMenu(a schema.Assistant) []*fyne.MenuItem {
	items := []*fyne.MenuItem{item(either(a.Dice.Throws < 2, "Throw it, with its reroll", "Reroll for 1 of their "+s.Group().Rules.Luck()), func() {
		s.play("Throw an assistant's die", func(g schema.Group) (schema.Group, error) {
			g, err := schema.ThrowAssisting(g, a.Who, randomFace(s.Random))
			if now, _ := g.Table.Roll.Assistant(a.Who); err == nil && now.Dice.Throws == 1 && !now.Gains() {
				return schema.ThrowAssisting(g, a.Who, randomFace(s.Random))
			}
			return g, err
		})
	})}
	for _, face := range schema.Faces() {
		items = append(items, item("A real die ended on "+string(face), func() { s.play("Enter an assistant's die", with2(schema.EnterAssisting, a.Who, face)) }))
	}
	return append(items, item("Leave the team", func() { s.play("Remove an assistant", with(schema.StopAssisting, a.Who)) }))
}

func (s *screen) assist(c schema.Character) {
	f := &form{s: s}
	var skills []bind.Choice[schema.Pool]
	for _, field := range c.Fields {
		for _, skill := range field.Skills {
			skills = append(skills, bind.Choice[schema.Pool]{Value: schema.Pool{Skill: skill.Pick}, Label: skill.Title()})
		}
	}
	skills = append(bind.AtMost(skills, mostListed), bind.Choice[schema.Pool]{Value: schema.Pool{Extra: 1}, Label: "Something else that gives a die"})
	pool, augment := skills[0].Value, schema.Augments()[0].Key
	f.open(c.Title()+" assists", 520, kit.Column(kit.Small.Wrapped("An assistant needs at least one die, and gains the augment on a plus. The leader then rolls cautiously and ignores pluses."),
		fields(kit.Grow(pick(f, "Helping with", &pool, skills...)), kit.Grow(pick(f, "For the augment", &augment, stakeOptions("", schema.Augments()...)[1:]...)))).Gap(10),
		"Add an assistant", func(g schema.Group) (schema.Group, error) { return schema.Assist(g, c.ID, pool, augment) })
}
