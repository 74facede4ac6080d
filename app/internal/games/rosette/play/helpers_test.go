package play_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const flood engine.ID = "adversary"

const secretAnswer = "MARKED-ANSWER"

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func pc(name string, mind, body, charm int, holds ...string) rosette.Character {
	c := rosette.NPC{Name: name, Attributes: rosette.Attributes{Mind: mind, Body: body, Charm: charm},
		Skills: []string{"Law", "Rowing"}}.Character(engine.ID(name))
	c.Quirks, c.Secrets = []rosette.Quirk{{Name: "Tidy"}}, []rosette.Secret{{Question: "Why?", Answer: secretAnswer}}
	for _, name := range holds {
		entry, _ := rosette.Rules{}.Catalogue().Named(name)
		c = c.Taking(entry.Kind.Section(), entry.Pick())
	}
	return c
}

// party is four PCs and a prepared Flood, whose Vigor, Wits and Nerve are 4, 3 and 4.
func party() rosette.Group {
	scholar := pc("Scholar", 4, 1, 2, "Extra Knowledgeable", "Deductive Mind", "Not So Strong", "Treasure", "Scanner", "Wanted")
	scholar.Ties = []rosette.Tie{{With: "Scout", Bond: "cousin"}}
	g := rosette.Group{Characters: []rosette.Character{scholar, pc("Scout", 2, 3, 2, "Extra Quick"), pc("Soldier", 1, 4, 2),
		pc("Envoy", 2, 1, 4)}}
	plan := scene.NewPlan("plan")
	plan.Adversary.Name, plan.Helpers = "Flood", []rosette.Helper{{NPC: rosette.NPC{Name: "Looter"}, Levels: 3}}
	return scene.Keeping(g, plan)
}

func must(tb testing.TB) func(rosette.Group, error) rosette.Group {
	return func(g rosette.Group, err error) rosette.Group {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return g
	}
}

func inOrder(n int) (order []int) {
	for i := range n {
		order = append(order, i)
	}
	return order
}

// fighting is the party on the Scholar's first turn.
func fighting(tb testing.TB) rosette.Group {
	return must(tb)(scene.Start(party(), party().Table.Plans[0], inOrder))
}

type operator struct {
	*uitest.User
	openGroup *ui.OpenGroup[rosette.Rules, rosette.Character, rosette.Table]
}

func open(tb testing.TB, g rosette.Group) operator {
	user, openGroup := uitest.OpenTab(tb, g, play.Tab)
	openGroup.Screens.Campaign.SessionRules = scene.SessionRules()
	return operator{user, openGroup}
}

func (o operator) actor(id engine.ID) *scene.Actor { return scene.Look(o.openGroup.Group()).Actor(id) }

func (o operator) stress(want map[engine.ID]int) {
	o.Helper()
	for id, stress := range want {
		equal(o, string(id)+"'s Stress", o.actor(id).Marks.Stress, stress)
	}
}

func (o operator) spent(id engine.ID) []string {
	return engine.Map(o.actor(id).Marks.Spent, func(s rosette.Spent) string { return s.Name })
}

func (o operator) undo() {
	o.openGroup.Undo()
}
