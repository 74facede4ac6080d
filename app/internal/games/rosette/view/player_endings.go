package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// endings has a control for each thing that gives a player something back.
func endings(seat scene.Seat) Section {
	ending := func(label, does string, refusal error, action Action) Control {
		return Control{ID: view.ID(label), Label: label, Detail: does, Refusal: cmp.Or(seat.Busy, refusal), Action: action}
	}
	changes := func(all []string) string {
		return cmp.Or(engine.Capitalised(strings.Join(all, "; ")), "Nothing on your sheet would change") + "."
	}
	section := Section{ID: "endings", Title: "When something ends", Controls: []Control{
		ending("The Conflict ended", changes(seat.AfterConflict), nil, Play("The Conflict ended", view.With(scene.EndConflictSolo, seat.ID))),
		ending("The scene ended", changes(seat.AfterScene), seat.CanEndScene,
			Play("The scene ended", view.With(scene.EndScene, []engine.ID{seat.ID}))),
		ending("The session ended", "Everything returns, and you earn your XP.", seat.CanEndSession, endSession(seat)),
	}}
	if seat.Busy != nil {
		section.Lines = []string{seat.Busy.Error() + " End it under Conflict, at the top."}
	}
	return section
}

// endSession asks first if it would end the session for others too.
func endSession(seat scene.Seat) Action {
	end := view.StepWith("End the session", func(g group, in view.Input) (group, error) { return scene.EndOwnSession(g, in.Today()) })
	if !seat.Shared {
		return end
	}
	return view.Ask[group](Confirm{
		Question: "End the session for everyone?", Words: seat.SessionEnding, No: "Keep playing",
		Yes: Control{ID: "end-session", Label: "End session", Action: end},
	})
}

// refreshing has three parts: with whom, refreshing as foil, and refreshing as lead on each score that the foil could have.
func refreshing(seat scene.Seat, partner rosette.Tie) Section {
	partners, seen := Section{ID: "refresh/with"}, namesakes{}
	if !slices.Contains(seat.Sheet.Ties, partner) {
		partner = rosette.Tie{}
	}
	for _, tie := range listed(engine.With([]rosette.Tie{{}}, seat.Sheet.Ties...)) {
		label := "With " + cmp.Or(tie.With, tie.Bond, "someone else")
		partners.Controls = append(partners.Controls, Control{
			ID: seen.next(view.ID(label)), Role: view.Choice, Label: label, On: tie == partner,
			Action: view.Ask[group](RefreshWith{Tie: tie}),
		}.If(len(seat.Sheet.Ties) > 0))
	}
	foil := Section{ID: "refresh/foil", Controls: []Control{{
		ID: "foil", Label: "I refreshed as foil", Tip: "Spend Focus to help someone get their Skills back", Refusal: seat.CanFoil,
		Action: Play("Refresh as foil", view.With(scene.RefreshSolo, scene.SoloRefreshment{Who: seat.ID, Tie: partner})),
	}}}
	lead := Section{ID: "refresh/lead", Lines: []string{"I refreshed as lead, and my foil's Attribute was:"}}
	for score := rosette.MinAttribute; score <= rosette.MaxAttribute; score++ {
		lead.Controls = append(lead.Controls, leading(seat, scene.SoloRefreshment{Who: seat.ID, Tie: partner, FoilScore: score}))
	}
	return Section{
		ID: "refresh", Title: "Refreshing", About: about("Refreshing Skills"), Parts: []Section{partners, foil, lead},
		Lines: []string{"Two PCs share a moment, and each spends Focus. The lead gets Skills back, as many as the foil's Attribute."},
	}
}

// leading refreshes at once, unless there are more expended Skills than can return.
func leading(seat scene.Seat, r scene.SoloRefreshment) Control {
	spent := seat.SpentSkills()
	r.Skills = spent[:min(len(spent), r.FoilScore)]
	control := sole(Control{
		Label: fmt.Sprint(r.FoilScore), Tip: "Spend Focus, and get back up to " + engine.Count(r.FoilScore, "Skill"), Refusal: seat.CanLead,
		Action: Play("Refresh as lead", view.With(scene.RefreshSolo, r)),
	}, fmt.Sprint("I refreshed as lead, on ", r.FoilScore))
	if len(spent) > r.FoilScore {
		control.Action = view.Ask[group](PickSkills{Refreshment: r, Among: spent})
	}
	return control
}
