package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var sorts = []bind.Choice[schema.ConditionSort]{
	{Value: "", Label: "Nothing special"},
	{Value: schema.SortDamage, Label: "Damage"},
	{Value: schema.SortFatigue, Label: "Fatigue"},
	{Value: schema.SortHindrance, Label: "Affliction"},
	{Value: schema.SortChange, Label: "Alteration"},
	{Value: schema.SortScandal, Label: "Scandal"},
	{Value: schema.SortSlander, Label: "Slander"},
}

// addCondition asks only for what a condition needs in the thick of play. Editing it offers the rest.
func (s *screen) addCondition(holder engine.ID) {
	f, g := &form{s: s, confirm: "Add"}, s.Group()
	c, common := draft(f, schema.Condition{Rating: 1}), kit.Flow().Gap(4)
	for _, stage := range bind.AtMost(g.Rules.Starters(), mostListed) {
		common.Add(f.chip(stage.Name, func() bool { return c.Name == stage.Name }, func() { c.Name = stage.Name }))
	}
	body := kit.Column(f.nameAndRating(c), common, f.text("Note", noteHint, &c.Note), f.gearAndSpendable(c)).Gap(10)
	save := func(g schema.Group) (schema.Group, error) {
		return schema.PutCondition(g, schema.Ref{Holder: holder}, *c)
	}
	f.open(schema.HolderName(g, holder)+": new condition", 620, body, "Add a condition", save)
}

const noteHint = "An effect, a duration, or the lie"

func (f *form) nameAndRating(c *schema.Condition) fyne.CanvasObject {
	name := f.text("Name", "Darkness, a loose pillar, Red Fever…", &c.Name)
	return fields(kit.Grow(name), f.number("Rating", &c.Rating, 0, schema.MaxRating), f.number("Dice lost", &c.Penalty, 0, schema.MostDice))
}

func (f *form) gearAndSpendable(c *schema.Condition) fyne.CanvasObject {
	return fields(
		kit.Grow(f.check("Gear", "An item, or scenery used as one", &c.Gear)),
		kit.Grow(f.check("Spendable", f.s.Group().Rules.Reword("A level can pay in place of luck"), &c.Spendable)),
	)
}

func (s *screen) editCondition(at schema.Ref) {
	f, g := &form{s: s}, s.Group()
	original, _ := at.Find(g)
	c, dangers, augments := draft(f, original), kit.Flow().Gap(4), kit.Flow().Gap(4)
	for _, stake := range g.Rules.AllStakes() {
		has := func() bool { return c.Stakes.Has(stake.Key) }
		either(stake.Danger(), dangers, augments).Add(f.chip(stake.Name, has, func() { c.Stakes = c.Stakes.With(stake.Key, !has()) }))
	}
	qualities := engine.Map(schema.Qualities(), func(q schema.Quality) bind.Choice[schema.Quality] {
		return bind.Choice[schema.Quality]{Value: q, Label: q.Title()}
	})
	usual, _ := g.Rules.FindStake(schema.Condition{}.HindersWith().Key)
	obstacles := stakeOptions(usual.Name+" (usual)", g.Rules.Dangers()...)
	body := kit.Column(
		f.nameAndRating(c),
		fields(kit.Grow(f.text("Note", noteHint, &c.Note)), kit.Grow(f.text("Trouble", "What goes wrong at 3", &c.Trouble))),
		f.gearAndSpendable(c),
		fields(
			kit.Grow(pick(f, "When it gets in the way, it adds", &c.Hinders, obstacles...)),
			kit.Grow(pick(f, "Counts as", &c.Sort, sorts...)),
			kit.Grow(f.when(func() bool { return c.Gear }, pick(f, "Quality", &c.Quality, qualities...))),
		),
		kit.Labelled("Dangers that it lays whenever it is called", dangers),
		kit.Labelled("Augments that it offers", augments),
	).Gap(10)
	others := s.removal("Remove "+kit.Brief(at.Name), true, with2(schema.RateCondition, at, 0))
	for _, turn := range bind.AtMost(g.Rules.TurnsOf(original), 2) {
		label := "Turn into " + kit.Brief(turn.Name)
		others = append(others, kit.Action{Label: label, Do: func() { s.Try(label, with2(schema.TurnCondition, at, turn.Key)) }})
	}
	save := func(g schema.Group) (schema.Group, error) { return schema.PutCondition(g, at, *c) }
	f.open(schema.HolderName(g, at.Holder)+": "+at.Name, 880, body, "Edit a condition", save, others...)
}
