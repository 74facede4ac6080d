package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// holdings lists what the actor has, each with what can be done with it now.
func (s sheet) holdings() []Section {
	a, feats, seen := s.a, s.stage.Feats(s.a), namesakes{}
	sections := []Section{{ID: sheetID.And("gains"), Controls: s.gains()}}
	add := func(title, words string) *Section {
		sections = append(sections, Section{ID: seen.next(sheetID.And("holds", title)), Title: title, Lines: []string{words}})
		return &sections[len(sections)-1]
	}
	// Setbacks lead, since the ways to be rid of one are easy to miss.
	for _, held := range listed(slices.Concat(a.Sheet.Setbacks, a.Sheet.Traits, a.Sheet.Resources)) {
		item := add(held.Name, held.Entry.Kind.Title()+". "+held.Entry.Brief())
		item.Title, item.About = held.Label(), held.Entry.Topic()
		for _, feat := range engine.Where(feats, func(feat scene.Feat) bool { return feat.Source.Name == held.Label() }) {
			item.Add(s.feat(feat))
		}
		if section := held.Entry.Kind.Section(); section != rosette.SectionTraits {
			item.Lines[0] += lockNote(a, held.Name)
			item.Add(s.removals(held, section)...)
		}
		item.Controls = view.Present(append(item.Controls, Mechanics(held.Entry))...)
		for i, control := range item.Controls {
			item.Controls[i].ID = seen.next(item.ID.And(control.Label))
		}
	}
	for _, grant := range a.Marks.Grants {
		add("An Edge is waiting", "From "+grant.Trait+". The next Attack that it fits takes it up by itself.")
	}
	for _, awaited := range a.Marks.Awaited {
		add(awaited.Item+" is gone", fmt.Sprintf("%s replaces it once %s has played %s to the end, counting this one.",
			awaited.Trait, a.Name, engine.Count(awaited.Sessions, "session")))
	}
	return sections
}

func lockNote(a *scene.Actor, resource string) string {
	if slices.Contains(a.Gaining, resource) {
		return " In this Conflict it gives Edges, and cannot block."
	} else if slices.Contains(a.Blocking, resource) {
		return " In this Conflict it blocks, and cannot give an Edge."
	}
	return ""
}

// feat uses a Trait, at once if there is nothing to ask.
func (s sheet) feat(feat scene.Feat) Control {
	control := Control{Label: "Use " + feat.Label, Tip: feat.Hint, Refusal: feat.Refusal}
	control.Action = ask(func(w Window) { w.AskDetails(s.a.ID, feat) })
	if feat.Gives == "" && !feat.Aimed && !feat.Costs {
		control.Action = Play(control.Label, view.With3(scene.Perform, s.a.ID, feat.Source, scene.Details{}))
	}
	return control
}

// Mechanics opens a home-made entry in the house-rule editor. It is absent for a printed one.
func Mechanics(entry rosette.Entry) Control {
	label := "Give " + entry.Name + " mechanics…"
	if len(entry.Effects) > 0 {
		label = "Edit " + entry.Name + "…"
	}
	return view.NewButton(view.ID(entry.Key), label, askAbout(Window.EditEntry, entry.Key)).
		Tipped("Say what it does to the numbers, and it is offered in play like a printed one").If(entry.Homemade)
}

func (s sheet) gains() []Control {
	a, pc := s.a, s.a.Role == rosette.PC
	gain := func(noun string, section engine.Section) Control {
		return view.NewButton(sheetID.And("gain", noun), "+ "+noun, ask(func(w Window) { w.AskGain(a.ID, section, false) })).
			Tipped("Add one, as the table decides")
	}
	return view.Present(
		gain("Resource", rosette.SectionResources), gain("Setback", rosette.SectionSetbacks), gain("Trait", rosette.SectionTraits).If(!pc),
		view.NewButton(sheetID.And("free"), "Free Resource", ask(func(w Window) { w.AskGain(a.ID, rosette.SectionResources, true) })).
			Tipped("Once a session, gain a Common Resource or be rid of a Common Setback").RefusedIf(a.CanChangeFreely()).If(pc),
		view.NewButton(sheetID.And("secret"), "+ Secret", askAbout(Window.AskSecret, a.ID)).
			Tipped("A PC can make a new Secret at any time").If(pc),
		view.NewButton(sheetID.And("unlock"), "Unlock", Play("Unlock "+a.Name+"'s Resources", view.With(scene.Unlock, a.ID))).
			Tipped("Let each Resource gain or block Edges afresh").If(len(a.Gaining)+len(a.Blocking) > 0),
	)
}

// removals are the ways to be rid of a Resource or Setback outside a Challenge.
func (s sheet) removals(held rosette.Held, section engine.Section) (controls []Control) {
	a, label := s.a, held.Label()
	if section == rosette.SectionSetbacks && a.Role == rosette.PC {
		controls = append(controls, Control{
			Label: "Remove for free", Tip: "Uses this session's one free change",
			Action: Play("Remove "+held.Name+" for free", view.With2(scene.RemoveFreely, a.ID, label)),
		}.Checked(s.g))
		for _, resource := range listed(a.Sheet.Resources) {
			controls = append(controls, Control{
				Label: "Trade " + resource.Name, Tip: "Give up that Resource to be rid of this",
				Action: Play("Trade "+resource.Name, view.With3(scene.Trade, a.ID, resource.Label(), label)),
			}.Checked(s.g))
		}
	}
	return append(controls, Control{
		Label: "Lose it", Name: "Lose " + held.Name,
		Tip:    "It goes in the story. To sacrifice a Resource, name it as a boost or an automatic success",
		Action: Play("Lose "+held.Name, view.With3(scene.Lose, a.ID, section, label)),
	})
}
