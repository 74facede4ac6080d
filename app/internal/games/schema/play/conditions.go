package play

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func heldBy(g schema.Group, holder engine.ID) []schema.Ref {
	named := engine.Where(schema.ConditionsOf(g, holder), func(c schema.Condition) bool { return !engine.Blank(c.Name) })
	// Gear goes last, so that harm is never scrolled out of sight.
	ordered := slices.Concat(engine.Where(named, func(c schema.Condition) bool { return !c.Gear }), engine.Where(named, func(c schema.Condition) bool { return c.Gear }))
	return engine.Map(bind.AtMost(ordered, mostListed), func(c schema.Condition) schema.Ref { return c.On(holder) })
}

// call puts a condition in the pool in place of any other, or takes it out.
func call(at schema.Ref) action {
	return func(g schema.Group) (schema.Group, error) {
		released, err := schema.Release(g, at)
		if err != nil || schema.Called(g, at) {
			return released, err
		}
		return schema.Call(released, at)
	}
}

func (s *screen) offerLevel(at schema.Ref) {
	s.choose(with(schema.PayWith, either(s.Group().Table.Roll.PayWith == at, schema.Ref{}, at)))
}

const spendTip = "Pay the next cost with a level of this, in place of luck"

func (s *screen) conditionRows() *kit.Rows[schema.Ref] {
	return kit.NewRows(kit.Column().Gap(2), func(int) (fyne.CanvasObject, func(schema.Ref)) {
		var at schema.Ref
		name, note, token := kit.Body.Line(""), kit.Small.Line(""), kit.NewPiece(14, kit.PieceLook{})
		button := kit.Quiet.Around(kit.Column(name, note).Pad(2, 6), func() { s.choose(call(at)) })
		rating := kit.NewStepper("", func(to int) { s.Try("Rate "+kit.Brief(at.Name), with2(schema.RateCondition, at, to)) })
		hinder := kit.Quiet.Around(kit.Row(token).Pad(4, 4), func() { s.arrange("Hinder with "+kit.Brief(at.Name), with(schema.Hinder, at)) })
		spend := kit.Quiet.Around(kit.Row(kit.NewPiece(14, coinLook(true))).Pad(4, 4), func() { s.offerLevel(at) }).Tip(spendTip)
		edit := editButton("Notes, trouble and more", func() { s.editCondition(at) })
		return kit.Row(kit.Grow(button), spend, rating.Box, hinder, edit), func(shown schema.Ref) {
			g := s.Group()
			c, _ := shown.Find(g)
			at = shown
			_, stage, _ := g.Rules.StageOf(c)
			penalty, hindering := g.Rules.PenaltyOf(c), g.Table.Roll.Hindering(c) > 0
			notes := sentences(either(penalty > 0, "−"+engine.Count(penalty, "die"), ""), string(c.Quality), c.Note,
				either(c.Rating == schema.MaxRating && c.Trouble != "", "Trouble: "+c.Trouble, ""))
			name.SetText(c.Name)
			note.SetOrHide(notes)
			button.Called("Call " + c.Name).Tip(sentences(c.Label()+".", notes, stage.Summary)).SetSelected(schema.Called(g, at))
			if rating.Called(c.Name).SetValue(c.Rating, -1, schema.MaxRating+1); c.Rating == 0 {
				rating.SetText("–")
			}
			kit.ShowIf(!c.Gear || c.Rating > 0 || !g.Rules.UnratedGear(), rating.Box)
			token.Set(kit.PieceLook{Edge: kit.Bad, Fill: either(hindering, kit.Bad, "")})
			hinder.Called("Hinder with " + c.Name).Tip(fmt.Sprintf("It gets in the way: lay %s on %s", engine.Count(max(c.Rating, 1), "token"), c.HindersWith().Name))
			spend.Called("Spend " + c.Name).SetSelected(g.Table.Roll.PayWith == at)
			kit.ShowIf(c.Spendable, spend)
			edit.Called("Edit " + c.Name)
		}
	})
}

var sorts = []bind.Choice[schema.ConditionSort]{
	{Value: "", Label: "Nothing special"}, {Value: schema.SortDamage, Label: "Damage"}, {Value: schema.SortFatigue, Label: "Fatigue"}, {Value: schema.SortHindrance, Label: "Hindrance"},
	{Value: schema.SortChange, Label: "Alteration"}, {Value: schema.SortScandal, Label: "Scandal"}, {Value: schema.SortSlander, Label: "Slander"},
}

func (s *screen) editCondition(at schema.Ref) {
	f, g := &form{s: s}, s.Group()
	c, held := at.Find(g)
	common, dangers, augments := kit.Flow().Gap(4), kit.Flow().Gap(4), kit.Flow().Gap(4)
	if !held {
		c.Rating = 1
		for _, stage := range bind.AtMost(g.Rules.Starters(), mostListed) {
			common.Add(f.chip(stage.Name, func() bool { return c.Name == stage.Name }, func() { c.Name = stage.Name }))
		}
	}
	for _, stake := range slices.Concat(schema.Dangers(), schema.Augments()) {
		has := func() bool { return c.Stakes.Has(stake.Key) }
		either(stake.Danger(), dangers, augments).Add(f.chip(stake.Name, has, func() { c.Stakes = c.Stakes.With(stake.Key, !has()) }))
	}
	qualities := engine.Map(schema.Qualities(), func(q schema.Quality) bind.Choice[schema.Quality] {
		return bind.Choice[schema.Quality]{Value: q, Label: q.Title()}
	})
	body := kit.Column(
		fields(kit.Grow(f.text("Name", "Darkness, a loose pillar, Red Fever…", &c.Name)), f.number("Rating", &c.Rating, 0, schema.MaxRating), f.number("Dice lost", &c.Penalty, 0, schema.MostDice)),
		common,
		fields(kit.Grow(f.text("Note", "An effect, a duration, or the lie", &c.Note)), kit.Grow(f.text("Trouble", "What goes wrong at 3", &c.Trouble))),
		fields(kit.Grow(f.check("Gear", "An item, or scenery used as one", &c.Gear)), kit.Grow(f.check("Spendable", "A level can pay in place of luck", &c.Spendable))),
		fields(kit.Grow(pick(f, "When it hinders, it adds", &c.Hinders, stakeOptions(schema.Condition{}.HindersWith().Name+" (usual)", schema.Dangers()...)...)),
			kit.Grow(pick(f, "Counts as", &c.Sort, sorts...)), kit.Grow(f.when(func() bool { return c.Gear }, pick(f, "Quality", &c.Quality, qualities...)))),
		kit.Labelled("Dangers that it lays whenever it is called", dangers), kit.Labelled("Augments that it offers", augments),
	).Gap(10)
	others := s.removal("Remove "+kit.Brief(c.Name), held, with2(schema.RateCondition, at, 0))
	for _, turn := range bind.AtMost(g.Rules.TurnsOf(c), 2) {
		label := "Turn into " + kit.Brief(turn.Name)
		others = append(others, kit.Action{Label: label, Do: func() { s.Try(label, with2(schema.TurnCondition, at, turn.Key)) }})
	}
	f.open(schema.HolderName(g, at.Holder)+": "+cmp.Or(at.Name, "new condition"), 880, body, putting("a condition", held),
		func(g schema.Group) (schema.Group, error) { return schema.PutCondition(g, at, c) }, others...)
}
