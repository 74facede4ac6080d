package view

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// owes words the boosts and Edges that a PC has used without naming them, or is "".
func owes(a *scene.Actor) string {
	boosts, edges := a.Marks.UnnamedBoosts, a.Marks.UnnamedEdges
	switch {
	case boosts > 0 && edges > 0:
		return fmt.Sprint(boosts+edges, " uses to name")
	case boosts > 0:
		return engine.Count(boosts, "unnamed boost")
	case edges > 0:
		return engine.Count(edges, "unnamed Edge")
	}
	return ""
}

// Owed is a menu of what a PC's unnamed boosts and Edges could have been. It is absent if they have none.
func Owed(stage *scene.Stage, a *scene.Actor) Control {
	if owes(a) == "" {
		return Control{}
	}
	return owed(a, stage.Boxes(a))
}

func owed(a *scene.Actor, boxes []scene.Box) Control {
	control := Control{ID: idOf(a).And("owes"), Label: owes(a), Name: a.Name + " owes", Tip: "Say what it was", Tone: view.Warning}
	add := func(noun, question string, count int, could func(scene.Box) bool, set func(group, engine.ID, int) (group, error)) {
		if count == 0 {
			return
		}
		id, step := control.ID.And(noun), "Name "+a.Name+"'s "+noun
		control.AddToMenu(Control{ID: id.And("heading"), Label: question})
		for _, box := range engine.Where(boxes, func(b scene.Box) bool { return could(b) && b.Spent < b.Uses }) {
			control.AddToMenu(Control{
				ID: idOfSource(id, box.Use.Source), Label: strings.TrimSuffix(string(box.Section), "s") + ": " + box.Label,
				Action: Play(step, spending(a, box, box.Spent+1)),
			})
		}
		control.AddToMenu(view.NewButton(id.And("other"), "Some other "+noun, Play(step, view.With2(set, a.ID, count-1))))
	}
	add("boost", "What paid for the boost?", a.Marks.UnnamedBoosts, func(b scene.Box) bool { return b.Boosts }, scene.SetUnnamedBoosts)
	add("Edge", "Which Edge was it?", a.Marks.UnnamedEdges, scene.Box.Edge, scene.SetUnnamedEdges)
	return control
}
