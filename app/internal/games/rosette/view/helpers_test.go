package view_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

type group = rosette.Group

// today is the date that a [viewtest.Table] gives.
const today = "2030-01-02"

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func pc(name string, mind, body, charm int, holds ...string) rosette.Character {
	c := rosette.NPC{
		Name: name, Attributes: rosette.Attributes{Mind: mind, Body: body, Charm: charm}, Skills: []string{"Law", "Rowing"},
	}.Character(engine.ID(name))
	c.Quirks, c.Secrets = []rosette.Quirk{{Name: "Tidy"}}, []rosette.Secret{{Question: "Why?", Answer: "Because."}}
	for _, name := range holds {
		entry, _ := rosette.Rules{}.Catalogue().Named(name)
		c = c.Taking(entry.Kind.Section(), entry.Pick())
	}
	return c
}

// party is three PCs and a prepared Flood, whose Vigor, Wits and Nerve are 4, 3 and 4.
func party() group {
	scholar := pc("Scholar", 4, 1, 2, "Extra Knowledgeable", "Deductive Mind", "Not So Strong", "Treasure", "Favor", "Favor", "Wanted")
	scholar.Ties = []rosette.Tie{{With: "Scout", Bond: "cousin"}}
	scout := pc("Scout", 2, 3, 2, "Deft Sprinter", "Boundless Endurance", "Armor", "Weapon")
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Adversary.Afflictions = "Flood", []string{"Leaking"}
	plan.Adversary.Attacks = []rosette.ExampleAttack{{Name: "Surge", Attribute: rosette.Body, Defense: rosette.Vigor}, {Name: "Collapse"}}
	return scene.Keeping(group{Characters: []rosette.Character{scholar, scout, pc("Envoy", 2, 1, 4, "Emotional Insight")}}, plan)
}

// fighting is the party on the Scholar's first turn.
func fighting(t *testing.T) group {
	g, err := scene.Start(party(), party().Table.Plans[0], func(int) []int { return []int{0, 1, 2, 3} })
	equal(t, "the refusal", err, nil)
	g, err = scene.GiveTurn(g, "Scholar")
	equal(t, "the refusal", err, nil)
	return g
}

// guide is the guide's whole view, with every row and card built.
func guide(g group, looking rview.Looking, seated ...engine.ID) viewtest.View {
	if !g.Table.Conflict.Running() {
		lobby := rview.LobbyOf(g)
		return []viewtest.View{lobby, engine.Map(lobby.Party, built), engine.Map(lobby.Conflicts, built)}
	}
	tracker := rview.TrackerOf(g, looking, func(id engine.ID) bool { return slices.Contains(seated, id) })
	return []viewtest.View{tracker, engine.Map(tracker.Order, func(e rview.Entrant) rview.Row { return e.Row() })}
}

func built[T any](build func() T) T { return build() }

// player is My sheet.
func player(g group, id engine.ID) rview.Player {
	seat, _ := scene.SeatOf(g, id, today)
	return rview.PlayerOf(seat)
}

func phone(g group, id engine.ID) view.Page[group] {
	return rview.PagesOf(g).Player(view.Seat{Character: id, Guided: true, Today: today})
}
