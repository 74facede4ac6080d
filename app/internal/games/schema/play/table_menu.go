package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) tableMenu(g schema.Group) []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		item("End the scene", func() { s.Try("End the scene", schema.EndScene) }),
		item("Time passes…", s.passTime),
	}
	if g.Rules.Delvers {
		items = append(items, item("Rest for a night", func() { s.Try("Rest", schema.Rest) }))
	}
	items = append(items, item("Condition clusters…", func() { s.showClusters("") }), fyne.NewMenuItemSeparator())
	for i, pace := range []string{"slow", "moderate", "fast"} {
		entry := item(fmt.Sprintf("%d XP a session (%s)", i+1, pace), func() {
			g.Rules.Pace = i + 1
			s.Do(engine.Step{Label: "Set the XP pace"}, g)
		})
		entry.Checked = g.Rules.SessionXP() == i+1
		items = append(items, entry)
	}
	return items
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
		return "No condition at this table fades with time. You can set one to, under Condition clusters."
	}
	return "Time wears away only " + engine.Series(bind.AtMost(names, mostListed), "and") + ". Lower any other condition by hand."
}

func (s *screen) passTime() {
	f, weeks, outcome := &form{s: s}, 1, kit.Body.Wrapped("")
	spans := kit.Row().Gap(6).Inset(22, 0, 0, 0)
	for _, span := range []bind.Choice[int]{{Value: 1, Label: "A week"}, {Value: 4, Label: "A month"}, {Value: schema.WeeksInSeason, Label: "A season"}, {Value: schema.WeeksInYear, Label: "A year"}} {
		spans.Add(f.chip(span.Label, func() bool { return weeks == span.Value }, func() { weeks = span.Value }))
	}
	f.Watch(func() {
		after, _ := schema.PassTime(s.Group(), weeks)
		outcome.SetText(after.Log.Latest())
	})
	s.Ask("Time passes", 520, kit.Column(fields(f.number("Weeks", &weeks, 1, schema.MostPoints), spans), outcome, kit.Small.Wrapped(whatFades(s.Group().Rules))).Gap(12), kit.Action{Label: "Cancel"},
		kit.Action{Label: "Let it pass", Do: func() { s.Try("Let time pass", with(schema.PassTime, weeks)) }})
}
