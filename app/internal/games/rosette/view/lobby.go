package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Lobby is the guide's view between Conflicts.
type Lobby struct {
	Tools []Control
	// Challenge is the one being entered, in the party's place, or nil.
	Challenge *Challenge
	// Each member and each card is built only when it comes into sight.
	Party     []func() Member
	Conflicts []func() Card
}

// Member is one line of the party.
type Member struct {
	// Sheet has their name as its label.
	Sheet Control
	// Carried is what they carry from one scene into the next.
	Scores, Resources, Carried, Skills string
	Focus                              view.Fact
	NeedsSecret                        bool
}

// LobbyOf builds the guide's view of a group that has no Conflict under way.
func LobbyOf(g group) Lobby {
	stage := scene.Look(g)
	lobby := Lobby{Tools: tools(stage), Conflicts: cards(g)}
	if stage.Challenger() != nil {
		lobby.Challenge = challengeOf(g, stage)
	}
	for _, a := range stage.Actors() {
		lobby.Party = append(lobby.Party, func() Member { return member(stage, a) })
	}
	return lobby
}

func tools(stage *scene.Stage) []Control {
	free, kind := stage.Free(), stage.Challenge().Kind
	tool := func(label, article, tip string, people int, action Action) Control {
		control := view.NewButton(view.ID(label), label, action).Tipped(tip).Explained(about(article))
		if len(free) < people {
			control.Refusal = engine.Refuse("That takes %s in no Conflict.", engine.Count(people, "character"))
		}
		return control
	}
	var first [2]engine.ID
	copy(first[:], engine.Map(free, func(a *scene.Actor) engine.ID { return a.ID }))
	challenge := tool("Challenge", "Making a Challenge", "One PC against a target number that the Narrator sets", 1, opening(first[0], ""))
	contest := tool("Contest", "Holding a Contest", "Two PCs compare Attributes", 2, opening(first[0], first[1]))
	challenge.On, contest.On = kind == rosette.Narrated, kind == rosette.Contest
	return []Control{
		challenge, contest,
		tool("Refresh…", "Refreshing Skills", "Two PCs share a moment, to get Skills and their Tie back", 2, ask(Window.AskRefresh)),
		tool("End scene…", "Ending a scene", "Brings back what works once a scene", 1, ask(Window.AskSceneEnd)),
	}
}

func member(stage *scene.Stage, a *scene.Actor) Member {
	left, all := a.Skills()
	m := Member{
		Sheet: view.NewButton(idOf(a).And("sheet"), a.Name, askAbout(Window.OpenSheet, a.ID)).
			Tipped("Open the sheet, to use a Trait or change Resources"),
		Scores: Scores(a.Sheet.Attributes), Resources: strings.Join(countedNames(a.Sheet.Resources), ", "), Carried: carried(a),
		Skills: fmt.Sprintf("%d/%d Skills", left, all), Focus: focusLeft(a.Focus()), NeedsSecret: a.NeedsSecret(),
	}
	if stage.CheckFree(a) != nil {
		m.Focus = view.Fact{Value: "Set aside", Tone: view.Loud}
	}
	return m
}

func focusLeft(focus int) view.Fact {
	if focus == 0 {
		return view.Fact{Value: "No Focus", Tone: view.Quiet}
	}
	return view.Fact{Value: fmt.Sprint(focus, " Focus"), Tone: view.Good}
}

// countedNames names each kind of Resource or Setback once: "Favor ×2".
func countedNames(all []rosette.Held) (names []string) {
	all = listed(all)
	for i, held := range all {
		same := func(other rosette.Held) bool { return other.Name == held.Name }
		if count := len(engine.Where(all, same)); count == 1 {
			names = append(names, held.Name)
		} else if slices.IndexFunc(all, same) == i {
			names = append(names, fmt.Sprintf("%s ×%d", held.Name, count))
		}
	}
	return names
}

func carried(a *scene.Actor) string {
	var words []string
	if a.Marks.Stress > 0 {
		words = append(words, fmt.Sprint(a.Marks.Stress, " Stress"))
	}
	words = append(append(words, owes(a)), countedNames(a.Sheet.Setbacks)...)
	for i := range listed(a.Marks.Afflictions) {
		words = append(words, a.AfflictionName(i))
	}
	for _, awaited := range listed(a.Marks.Awaited) {
		words = append(words, "waiting for a new "+awaited.Item)
	}
	return engine.Join(" · ", words...)
}
