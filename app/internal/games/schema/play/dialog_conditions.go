package play

import (
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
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

// EditCondition has all that a typed line cannot say.
func (s *screen) EditCondition(at schema.Ref) {
	e, g := &editor{s: s}, s.Group()
	original, _ := at.Find(g)
	c, dangers, augments := draft(e, original), kit.Flow().Gap(4), kit.Flow().Gap(4)
	for _, stake := range g.Rules.AllStakes() {
		has := func() bool { return c.Stakes.Has(stake.Key) }
		half := augments
		if stake.Danger() {
			half = dangers
		}
		half.Add(e.chip(stake.Name, has, func() { c.Stakes = c.Stakes.With(stake.Key, !has()) }))
	}
	qualities := bind.Choices(schema.Qualities(), schema.Quality.Title)
	usual, _ := g.Rules.FindStake(schema.Condition{}.HindersWith().Key)
	obstacles := append([]bind.Choice[engine.Key]{{Label: usual.Name + " (usual)"}}, stakeChoices(g.Rules.Dangers())...)
	body := kit.Column(
		across(kit.Grow(e.text("Name", "", &c.Name)), e.number("Rating", &c.Rating, 0, schema.MaxRating),
			e.number("Dice lost", &c.Penalty, 0, schema.MostDice)),
		across(kit.Grow(e.text("Note", "An effect, a duration, or the lie", &c.Note)),
			kit.Grow(e.text("Trouble", "What goes wrong at 3", &c.Trouble))),
		across(kit.Grow(e.check("Gear", "An item, or scenery used as one", &c.Gear)),
			kit.Grow(e.check("Spendable", g.Rules.Reword("A level can pay in place of luck"), &c.Spendable))),
		across(
			kit.Grow(pick(e, "When it gets in the way, it adds", &c.Hinders, obstacles...)),
			kit.Grow(pick(e, "Counts as", &c.Sort, sorts...)),
			kit.Grow(e.When(func() bool { return c.Gear }, pick(e, "Quality", &c.Quality, qualities...))),
		),
		kit.Labelled("Dangers that it lays whenever it is called", dangers),
		kit.Labelled("Augments that it offers", augments),
	).Gap(10)
	others := s.removal("Remove "+kit.Brief(at.Name), true, view.With2(schema.RateCondition, at, 0))
	for _, turn := range bind.AtMost(g.Rules.TurnsOf(original), 2) {
		label := "Turn into " + kit.Brief(turn.Name)
		others = append(others, s.trying(label, label, view.With2(schema.TurnCondition, at, turn.Key)))
	}
	save := func(g schema.Group) (schema.Group, error) { return schema.PutCondition(g, at, *c) }
	e.open(schema.HolderName(g, at.Holder)+": "+at.Name, 880, body, "Edit a condition", save, others...)
}
