package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var durations = []bind.Choice[int]{
	{Value: 0, Label: "A night or two"}, {Value: 1, Label: "A week"}, {Value: 4, Label: "A month"},
	{Value: schema.WeeksInSeason, Label: "A season"}, {Value: schema.WeeksInYear, Label: "A year"},
}

// ShowRecovery heals the party, or on My sheet its one character, and lets time pass, all as one step.
func (s *screen) ShowRecovery() {
	e, g, weeks := &editor{s: s, confirm: "Rest"}, s.Group(), 0
	title, patients := "Rest, treatment and time", bind.AtMost(g.Attending(), schemaview.MostListed)
	if owner, _ := g.Character(s.scope().Owner); s.onSheet {
		title, e.confirm, patients = "Heal", "Heal", []schema.Character{owner}
	}
	var ailments []schema.Ailment
	for _, c := range patients {
		ailments = append(ailments, bind.AtMost(schema.Ailments(g.Rules, c), schemaview.MostListed)...)
	}
	treatments := engine.Map(ailments, func(a schema.Ailment) schema.Treatment { return schema.Treatment{At: a.At, Levels: a.Usual} })
	// A debt or a scandal is nothing that rest heals, but a poison may be.
	harms, others, othersShown := kit.Column().Gap(4), kit.Column().Gap(4), false
	for i, ailment := range ailments {
		list := others
		if ailment.Usual > 0 {
			list = harms
		}
		list.Add(e.treatment(schema.HolderName(g, ailment.At.Holder), ailment, &treatments[i].Levels))
	}
	harmed := len(engine.Where(ailments, func(a schema.Ailment) bool { return a.Usual > 0 }))
	if harmed == 0 {
		harms.Add(kit.Body.In(kit.Muted).Wrapped("There is no wound or fatigue to heal."))
	}
	showOthers := e.check("Lower other conditions too", "", &othersShown)
	kit.ShowIf(harmed < len(ailments), showOthers)
	e.Watch(func() {
		for i, ailment := range ailments {
			if !othersShown && ailment.Usual == 0 {
				treatments[i].Levels = 0
			}
		}
	})
	rest := func(g schema.Group) (schema.Group, error) {
		return schema.Recover(schema.NextRoll(g), treatments, weeks)
	}
	outcome := kit.Strong.Wrapped("").Clipped()
	e.Watch(func() {
		outcome.SetText("")
		if after, err := rest(s.Group()); err == nil {
			outcome.SetText(after.Log.Latest())
		}
	})
	passing := e.timePassing(&weeks)
	kit.ShowIf(!s.onSheet || slices.ContainsFunc(patients[0].Conditions, func(c schema.Condition) bool {
		_, stage, _ := g.Rules.StageOf(c)
		return fades(stage)
	}), passing)
	unfinished := kit.Strong.In(kit.Caution).Wrapped(kit.Brief(schema.RollerName(g)) + "'s roll is not finished yet.")
	kit.ShowIf(!s.onSheet && g.Table.Roll.UnderWay(), unfinished)
	body := kit.Column(unfinished,
		kit.Small.Wrapped("The book sets no pace of healing. Say how many levels come off; the worst wounds go first."),
		harms, showOthers, e.WhenSet(&othersShown, others), kit.Divider(), passing, kit.Fixed(58, outcome)).Gap(10)
	e.open(title, 620, body, e.confirm, rest)
}

func (e *editor) timePassing(weeks *int) fyne.CanvasObject {
	times := kit.Flow().Gap(4)
	for _, duration := range durations {
		times.Add(e.chip(duration.Label, func() bool { return *weeks == duration.Value }, func() { *weeks = duration.Value }))
	}
	long := across(e.number("Weeks", weeks, 0, schema.MostPoints), kit.Grow(kit.Small.Wrapped(whatFades(e.s.Group().Rules))))
	// Once shown it stays, since a 0 may be on the way to another number.
	long.Hide()
	e.Watch(func() { kit.ShowIf(*weeks > 0 || long.Visible(), long) })
	return kit.Column(kit.Labelled("Time that passes in the story", times), kit.Reserve(long)).Gap(6)
}

func fades(stage schema.Stage) bool { return stage.Fades > 0 || len(stage.Terms) > 0 }

func (e *editor) treatment(patient string, ailment schema.Ailment, levels *int) fyne.CanvasObject {
	name, field := fmt.Sprintf("healing of %s's %s", patient, ailment.Label), bind.At(&e.Form, levels)
	stepper := kit.NewStepper(name, func(to int) { field.Put(name, to) })
	field.Watch(func(n int) { stepper.SetValue(n, 0, ailment.Levels) })
	all := e.chip("All", func() bool { return *levels == ailment.Levels }, func() { *levels = ailment.Levels }).Called("All " + name)
	return kit.Row(kit.Fixed(150, kit.Strong.Line(patient)), kit.Grow(kit.Body.Wrapped(ailment.Label)), kit.Small.Line("lower by"),
		stepper.Box, all).Gap(8)
}

func whatFades(r schema.Rules) string {
	var names []string
	for _, cluster := range r.AllClusters() {
		for _, stage := range cluster.Stages {
			if fades(stage) {
				names = append(names, stage.Name)
			}
		}
	}
	if len(names) == 0 {
		return "No condition at this table fades by itself. You can set one to, under Condition clusters."
	}
	return "Weeks also wear away " + engine.Series(bind.AtMost(names, schemaview.MostListed), "and") + "."
}
