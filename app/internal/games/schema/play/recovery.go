package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var spans = []bind.Choice[int]{
	{Value: 0, Label: "A night or two"}, {Value: 1, Label: "A week"}, {Value: 4, Label: "A month"},
	{Value: schema.WeeksInSeason, Label: "A season"}, {Value: schema.WeeksInYear, Label: "A year"},
}

// showRecovery heals the party, or on My sheet its one character, and lets time pass, all as one step.
func (s *screen) showRecovery() {
	f, g, weeks := &form{s: s, confirm: either(s.onSheet, "Heal", "Rest")}, s.Group(), 0
	patients := bind.AtMost(g.Attending(), mostListed)
	if owner, _ := s.shown(); s.onSheet {
		patients = []schema.Character{owner}
	}
	var ailments []schema.Ailment
	for _, c := range patients {
		ailments = append(ailments, bind.AtMost(schema.Ailments(g.Rules, c), mostListed)...)
	}
	slices.SortStableFunc(ailments, func(a, b schema.Ailment) int { return min(b.Usual, 1) - min(a.Usual, 1) })
	treatments := engine.Map(ailments, func(a schema.Ailment) schema.Treatment { return schema.Treatment{At: a.At, Levels: a.Usual} })
	rows := kit.Column().Gap(4)
	for i, ailment := range ailments {
		rows.Add(f.treatment(schema.HolderName(g, ailment.At.Holder), ailment, &treatments[i].Levels))
	}
	if len(ailments) == 0 {
		rows.Add(kit.Body.In(kit.Muted).Wrapped("Nobody has anything to heal."))
	}
	times := kit.Flow().Gap(4)
	for _, span := range spans {
		times.Add(f.chip(span.Label, func() bool { return weeks == span.Value }, func() { weeks = span.Value }))
	}
	rest := func(g schema.Group) (schema.Group, error) {
		return schema.Recover(schema.NextRoll(g), treatments, weeks)
	}
	outcome := kit.Strong.Wrapped("").Clipped()
	f.Watch(func() {
		after, err := rest(s.Group())
		outcome.SetText(either(err == nil, after.Log.Latest(), ""))
	})
	body := kit.Column(
		kit.Small.Wrapped("The book sets no pace of healing. Say how many levels come off; the worst wounds go first."),
		rows, kit.Divider(),
		fields(kit.Grow(kit.Labelled("How long", times)),
			f.number("In weeks", &weeks, 0, schema.MostPoints)), kit.Fixed(18, kit.Stack(f.when(func() bool { return weeks > 0 },
			kit.Small.Line(whatFades(g.Rules))))),
		kit.Fixed(58, outcome),
	).Gap(10)
	f.open(either(s.onSheet, "Heal", "Rest, treatment and time"), 620, body, f.confirm, rest)
}

func (f *form) treatment(patient string, ailment schema.Ailment, levels *int) fyne.CanvasObject {
	name, field := fmt.Sprintf("healing of %s's %s", patient, ailment.Label), bind.At(&f.Form, levels)
	stepper := kit.NewStepper(name, func(to int) { field.Put(name, to) })
	field.Watch(func(n int) { stepper.SetValue(n, 0, ailment.Levels) })
	all := f.chip("All", func() bool { return *levels == ailment.Levels }, func() { *levels = ailment.Levels }).Called("All " + name)
	return kit.Row(kit.Fixed(150, kit.Strong.Line(patient)), kit.Grow(kit.Body.Wrapped(ailment.Label)), kit.Small.Line("heals"),
		stepper.Box, all).Gap(8)
}

func whatFades(r schema.Rules) string {
	var names []string
	for _, cluster := range r.AllClusters() {
		for _, stage := range cluster.Stages {
			if stage.Fades > 0 || len(stage.Terms) > 0 {
				names = append(names, stage.Name)
			}
		}
	}
	if len(names) == 0 {
		return "No condition at this table fades by itself. You can set one to, under Condition clusters."
	}
	return "Weeks also wear away " + engine.Series(bind.AtMost(names, mostListed), "and") + "."
}
