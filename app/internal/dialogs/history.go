package dialogs

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// ShowHistory lists a group's steps, newest first, to look at the group after any of them and go back there.
func (g *Groups) ShowHistory(group library.Group) {
	moments := group.Moments()
	slices.Reverse(moments)
	present := slices.IndexFunc(moments, func(moment library.Moment) bool { return moment.Present })
	var versions []version
	names := map[engine.ID]string{}
	for _, c := range group.File().Characters() {
		names[c.ID] = kit.Brief(c.Name)
	}
	for i, moment := range moments {
		v := version{
			name: moment.Step.Label, detail: moment.Time.Local().Format(fullTime), read: moment.File,
			character: moment.Step.Character, inPlay: ui.PlaceOf(moment.Step).Tab == ui.PlayTab, isPresent: i == present,
		}
		if name := names[v.character]; !v.inPlay && !strings.Contains(v.name, name) {
			v.name = name + ": " + v.name
		}
		switch {
		case i == len(moments)-1:
			v.name, v.detail = "Before these steps", ""
		case i < present:
			v.detail += " · undone"
		}
		if v.isPresent {
			v.detail = engine.Join(" · ", v.detail, "now")
		}
		versions = append(versions, v)
	}
	if len(moments) == 1 {
		versions = nil
	}
	g.showVersions(versionList{
		title: "History of " + kit.Brief(group.Title()),
		about: "Click a step to see the group as it was just after it. " +
			"Looking changes nothing, and going back is one step that Undo takes back.",
		none:     "Nothing has been changed in this group yet. Each step will be listed here, even after Tentfold is closed.",
		versions: versions, first: present, present: group.File(),
		restorers: []restorer{g.asAnotherGroup(), {"Go back to this", func(i int, read game.File) {
			place, label := g.Place(), "Go back to the start of the history"
			if step := moments[i].Step; i < len(moments)-1 {
				place, label = ui.PlaceOf(step), "Go back to “"+step.Label+"”"
			}
			if err := group.GoBack(place.Stamped(engine.Step{Label: label, Character: place.Selected}), read); err != nil {
				g.Tell("That could not be opened", err.Error())
				return
			}
			g.Show(group, place)
			g.Say("The group is as it was then. Undo returns to what you had.")
		}}},
	})
}
