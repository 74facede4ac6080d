package view

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Sheet is the guide's view of everything that one actor has, uses and has spent. Every value on it can be set.
type Sheet struct {
	Name, Status string
	// What Turn and Triggers do is seen on the board.
	Turn, Triggers []Control
	Numbers        []Control
	Afflictions    Section
	Uses, Holdings []Section
}

const sheetID view.ID = "sheet"

// sheet builds a [Sheet].
type sheet struct {
	g     group
	stage *scene.Stage
	a     *scene.Actor
}

// SheetOf builds an actor's sheet, and reports whether the group has that actor.
func SheetOf(g group, id engine.ID) (Sheet, bool) {
	stage := scene.Look(g)
	s := sheet{g, stage, stage.Actor(id)}
	if s.a == nil {
		return Sheet{}, false
	}
	shown := Sheet{
		Name: s.a.Name, Status: engine.Join(" · ", Scores(s.a.Sheet.Attributes), status(stage, s.a, false)),
		Numbers: s.numbers(), Holdings: listed(s.holdings()),
	}
	if s.fighting() {
		shown.Turn = s.turn()
		shown.Status += " · " + engine.Count(s.a.Sheet.Steps, "step") + " a turn · acts " + stage.Standing(id)
	}
	if !s.a.Role.Helper() {
		shown.Afflictions, shown.Triggers = s.afflictions()
	}
	boxes := stage.Boxes(s.a)
	shown.Uses = view.Filled(engine.Map(rosette.Sections(), func(section engine.Section) Section { return uses(s.a, boxes, section) })...)
	return shown, true
}

func (s sheet) fighting() bool { return s.stage.Place(s.a.ID) >= 0 }

func (s sheet) numbers() (counts []Control) {
	a := s.a
	add := func(what string, now, least, most int, set func(group, engine.ID, int) (group, error)) {
		counts = append(counts, counting(sheetID, a, what, now, least, most, set))
	}
	add("Stress", a.Marks.Stress, 0, a.Track(), scene.SetStress)
	if a.Role == rosette.PC {
		// Any Focus that serves only a foil is the first to go.
		add("Focus", a.Focus(), 0, a.Sheet.Focus.Sum(), func(g group, id engine.ID, n int) (group, error) {
			return scene.SetFocus(g, id, min(n, 1), max(n-1, 0))
		})
		add("Unnamed boosts", a.Marks.UnnamedBoosts, 0, scene.MostNumber, scene.SetUnnamedBoosts)
	}
	if !s.fighting() {
		return counts
	}
	add("Stress boxes", a.Track(), a.LeastTrack(), scene.MostBoxes, scene.SetTrack)
	unworn := *a
	unworn.Wear = rosette.Defenses{}
	counts = append(counts, engine.Map(rosette.AllDefenses(), func(d rosette.Defense) Control { return wear(sheetID, a, d) })...)
	for _, d := range rosette.AllDefenses() {
		add(d.Title()+" before Wear", unworn.Defense(d, "").Sum(), 0, scene.MostNumber, func(g group, id engine.ID, n int) (group, error) {
			return scene.SetDefense(g, id, d, n)
		})
	}
	if a.Role != rosette.PC {
		for _, x := range rosette.AllAttributes() {
			add(x.Title(), a.Sheet.Attributes.Score(x), 1, scene.MostNumber, func(g group, id engine.ID, n int) (group, error) {
				return scene.SetScore(g, id, x, n)
			})
		}
	}
	if !a.Role.Player() {
		add("Skills in all", a.Combatant.Skills, 0, scene.MostBoxes, scene.SetSkills)
	}
	if a.Role == rosette.AdversaryRole {
		add("Spare Condition levels", s.stage.Conflict().Pool, 0, scene.MostBoxes, func(g group, _ engine.ID, n int) (group, error) {
			return scene.SetPool(g, n)
		})
	}
	return counts
}

func (s sheet) afflictions() (section Section, triggers []Control) {
	a := s.a
	section = Section{ID: sheetID.And("afflictions"), Title: "Afflictions", About: about("Affliction")}
	for i, affliction := range listed(a.Marks.Afflictions) {
		control := view.NewButton(section.ID.And("had", afflictionKey(a, i)), a.AfflictionName(i), editAffliction(a, i)).
			Tipped("Rename it, cross it out or remove it")
		if affliction.Crossed {
			control.Label += " (crossed out)"
		} else if s.fighting() {
			triggers = append(triggers, view.NewButton(control.ID.And("trigger"), "Trigger "+control.Label,
				view.Draft(view.With2(scene.Trigger, a.ID, i))).Checked(s.g))
		}
		section.Add(control)
	}
	add := view.NewButton(section.ID.And("add"), "+ Affliction", editAffliction(a, len(a.Marks.Afflictions)))
	section.Add(add)
	return section, triggers
}

func spending(a *scene.Actor, box scene.Box, times int) Move {
	return view.With3(scene.SetSpent, a.ID, box.Use, times)
}

// spentBox makes a control a box that is crossed when something is used up.
func spentBox(control Control, spent bool) Control {
	control.Role, control.On, control.Marks = view.Tick, spent, []view.Mark{{Shape: view.Box, Used: spent}}
	return control
}

// uses has a box for each use of each thing that can be spent in one section of an actor's sheet.
func uses(a *scene.Actor, boxes []scene.Box, section engine.Section) Section {
	const mostApart = 3
	shown := Section{ID: view.ID("uses").And(string(section)), Title: string(section), About: about(string(section))}
	for _, box := range listed(engine.Where(boxes, func(b scene.Box) bool { return b.Section == section })) {
		add := func(n int, label string, spent bool, to int) {
			does := " expends "
			if to < box.Spent {
				does = " gets back "
			}
			shown.Add(spentBox(view.NewButton(idOfSource(shown.ID, box.Use.Source).And(fmt.Sprint(n)), label,
				Play(a.Name+does+box.Label, spending(a, box, to))).
				Tipped(engine.Join("\n", box.Hint, "Returns when the "+string(box.Use.Per)+" ends")), spent))
		}
		if box.Uses > mostApart {
			add(0, fmt.Sprintf("%s (%d of %d)", box.Label, box.Spent, box.Uses), box.Spent == box.Uses, (box.Spent+1)%(box.Uses+1))
			continue
		}
		for n := range box.Uses {
			if n < box.Spent {
				add(n, box.Label, true, box.Spent-1)
			} else {
				add(n, box.Label, false, box.Spent+1)
			}
		}
	}
	return shown
}
