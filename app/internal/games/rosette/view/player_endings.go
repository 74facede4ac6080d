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
// Where the end of their session is everyone's, askFirst puts that behind a question.
func endings(seat scene.Seat, askFirst func(ending, yes Control) Control) Section {
	ending := func(label, does string, refusal error, action Action) Control {
		return view.NewButton(view.ID(label), label, action).Detailed(does).RefusedIf(cmp.Or(seat.Busy, refusal))
	}
	changes := func(all []string) string {
		if seat.Busy != nil {
			return ""
		}
		return cmp.Or(engine.Capitalised(strings.Join(all, "; ")), "Nothing on your sheet would change") + "."
	}
	end := view.StepWith("End the session", func(g group, in view.Input) (group, error) { return scene.EndOwnSession(g, in.Today()) })
	session := ending("The session ended", "Everything returns, and you earn your XP.", seat.Alone.CanEndSession, end)
	if seat.Alone.Shared {
		session = askFirst(session, view.NewButton("end-session", "End session", end).Tipped(seat.Alone.SessionEnding))
	}
	section := Section{ID: "endings", Title: "When something ends", Controls: []Control{
		ending("The Conflict ended", changes(seat.Alone.AfterConflict), nil,
			Play("The Conflict ended", view.With(scene.EndConflictSolo, seat.ID))),
		ending("The scene ended", changes(seat.Alone.AfterScene), seat.Alone.CanEndScene,
			Play("The scene ended", view.With(scene.EndScene, []engine.ID{seat.ID}))),
		session,
	}}
	if seat.Busy != nil {
		section.Lines = []string{seat.Busy.Error() + " End it under Board, at the top."}
	}
	return section
}

func confirming(ending, yes Control) Control {
	ending.Action = ask(func(w Window) { w.Confirm("End the session for everyone?", yes.Tip, "Keep playing", yes) })
	return ending
}

// refreshing has four parts: with whom, refreshing as foil, the Skills to get back, and refreshing as
// lead on each score that the foil could have. It is empty while the tracker's Conflict holds them.
func refreshing(seat scene.Seat) Section {
	if seat.Busy != nil {
		return Section{}
	}
	partners, seen, r := Section{ID: "refresh/with"}, namesakes{}, seat.Refreshing
	for _, tie := range listed(engine.With([]rosette.Tie{{}}, seat.Sheet.Ties...)) {
		label := "With " + cmp.Or(tie.With, tie.Bond, "someone else")
		partners.Add(view.NewChoice(seen.next(view.ID(label)), label, tie == r.Tie,
			arranging(rosette.Refreshing{Lead: seat.ID, Tie: tie, Skills: r.Skills})).If(len(seat.Sheet.Ties) > 0))
	}
	foil := Section{ID: "refresh/foil", Controls: []Control{view.NewButton("foil", "I refreshed as foil",
		Play("Refresh as foil", view.With(scene.RefreshSolo, scene.SoloRefreshment{Who: seat.ID, Tie: r.Tie}))).
		Tipped("Spend Focus to help someone get their Skills back").RefusedIf(seat.Alone.CanFoil)}}
	skills := Section{ID: "refresh/skills"}
	if len(seat.SpentSkills()) > 1 {
		skills.Controls = skillsToGetBack(skills.ID, seat, rosette.Refreshing{Lead: seat.ID, Tie: r.Tie, Skills: r.Skills})
	}
	lead := Section{ID: "refresh/lead", Lines: []string{"I refreshed as lead, and my foil's Attribute was:"}}
	for score := rosette.MinAttribute; score <= rosette.MaxAttribute; score++ {
		lead.Add(leading(seat, score))
	}
	return Section{
		ID: "refresh", Title: "Refreshing", About: about("Refreshing Skills"), Parts: []Section{partners, foil, skills, lead},
		Lines: []string{"Two PCs share a moment, and each spends Focus. The lead gets Skills back, as many as the foil's Attribute."},
	}
}

func arranging(r rosette.Refreshing) Action { return view.Draft(view.With(scene.Arrange, r)) }

// skillsToGetBack has a tick for each expended Skill.
func skillsToGetBack(id view.ID, seat scene.Seat, r rosette.Refreshing) []Control {
	seen := namesakes{}
	return engine.Map(listed(seat.SpentSkills()), func(skill string) Control {
		changed := r
		changed.Skills = view.Toggled(r.Skills, skill)
		return view.NewTick(seen.next(id.And(skill)), "Get back "+skill, slices.Contains(r.Skills, skill), arranging(changed))
	})
}

// leading gets back the Skills that are ticked or, with none ticked, all of them if the foil's score allows.
func leading(seat scene.Seat, score int) Control {
	r := scene.SoloRefreshment{Who: seat.ID, Tie: seat.Refreshing.Tie, FoilScore: score, Skills: seat.Refreshing.Skills}
	if len(r.Skills) == 0 {
		r.Skills = seat.SpentSkills()
	}
	control := Control{
		Label: fmt.Sprint(score), Tip: "Spend Focus, and get back up to " + engine.Count(score, "Skill"),
		Refusal: cmp.Or(seat.Alone.CanLead, seat.CanGetBack(r)), Action: Play("Refresh as lead", view.With(scene.RefreshSolo, r)),
	}
	return sole(control, fmt.Sprint("I refreshed as lead, on ", score))
}
