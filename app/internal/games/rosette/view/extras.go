package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (t *tracker) entrant(fellows []*scene.Actor) Entrant {
	a := t.foremost(fellows)
	return Entrant{
		ID: a.ID, Name: a.Name, Members: engine.Map(fellows, func(a *scene.Actor) engine.ID { return a.ID }),
		Row: func() Row { return t.sharedRow(a, fellows) },
	}
}

// foremost is the one whom a shared row is about: whoever is picked out, is aimed at, has the turn, or else is first to stand.
func (t *tracker) foremost(fellows []*scene.Actor) *scene.Actor {
	for _, suits := range []func(*scene.Actor) bool{
		func(a *scene.Actor) bool { return a.ID == t.Cursor },
		func(a *scene.Actor) bool { return a.ID == t.Pointed && t.aimedAt(a) },
		t.aimedAt,
		func(a *scene.Actor) bool { return a.ID == t.Turn },
		func(a *scene.Actor) bool { return !a.Out() },
	} {
		if i := slices.IndexFunc(fellows, suits); i >= 0 {
			return fellows[i]
		}
	}
	return fellows[0]
}

func (t *tracker) aimedAt(a *scene.Actor) bool {
	_, aimed := t.stage.Target(a.ID)
	return aimed
}

// sharedRow is an actor's row, with a token for each of any fellow Extras.
func (t *tracker) sharedRow(a *scene.Actor, fellows []*scene.Actor) Row {
	row := t.row(a)
	if len(fellows) == 1 {
		return row
	}
	standing := engine.Where(fellows, func(a *scene.Actor) bool { return !a.Out() })
	row.HasTurn = slices.ContainsFunc(fellows, func(a *scene.Actor) bool { return a.ID == t.Turn })
	row.Out = len(standing) == 0
	// The row bears the name that they share. Its lit token says which one it is about.
	row.Sheet.Name = a.Name
	row.Sheet.Label, _ = a.Fellowship()
	row.Acted = row.Acted && !slices.ContainsFunc(standing, func(a *scene.Actor) bool { return !a.Acted })
	if !row.Falls && (!a.Arriving || !a.Acted) {
		row.BriefStatus = fmt.Sprintf("%d of %d left", len(standing), len(fellows))
		row.Status = "Extras · " + row.BriefStatus
	}
	underAttack := slices.ContainsFunc(fellows, t.aimedAt)
	for _, each := range listed(fellows) {
		_, number := each.Fellowship()
		token := view.NewChoice(idOf(each).And("pick"), fmt.Sprint(number), each == a, ask(t.pickOut(each))).Named("Pick " + each.Name).
			Tipped("Turn this row to " + each.Name)
		switch {
		case each.Out():
			token.Tone = view.Quiet
		case t.aimedAt(each):
			token.Tone = view.Warning
		case underAttack && t.stage.CanTarget(each) == nil:
			token.Tip, token.Action = "Attack "+each.Name, t.retarget(each)
		}
		row.Fellows = append(row.Fellows, token)
	}
	return row
}
