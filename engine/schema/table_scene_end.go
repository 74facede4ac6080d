package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Leftover is something that the end of a scene would take away, unless it is kept.
type Leftover struct {
	// At is a condition, or with no name a whole person, place or counter.
	At    Ref
	Label string
	// Personal marks a condition that a character has gained in the scene.
	Personal bool
	// Keep starts out set for what is likely to matter again.
	Keep bool
}

// SceneEnd is the table's say on what a scene leaves behind.
type SceneEnd struct {
	// Leftovers are as [Leftovers] lists them. Any that is left out has its usual fate.
	Leftovers []Leftover
	// Place, if it is given, is the one name under which the scene's conditions are kept.
	Place string
	// Abandon gives up a roll that has dice or luck in it.
	Abandon bool
}

// Leftovers lists what ending the scene would take away.
func Leftovers(g Group) (all []Leftover) {
	for _, foe := range g.Table.Foes {
		state, health := StateOf(g, foe.ID), words.If(foe.Pool > 0, fmt.Sprintf("health %d of %d", foe.Health(), foe.Pool))
		label := engine.Join(", ", append([]string{cmp.Or(state, health)}, engine.Map(foe.Conditions, Condition.Label)...)...)
		all = append(all, Leftover{At: Ref{Holder: foe.ID}, Label: engine.Join(": ", foe.Name, label), Keep: state == "" && !foe.Unnamed})
	}
	for _, c := range g.Table.Scenery {
		all = append(all, Leftover{At: c.On(SceneID), Label: c.Label()})
	}
	for _, c := range g.Table.Counters {
		all = append(all, Leftover{At: Ref{Holder: c.ID}, Label: fmt.Sprint(c.Name, " ", c.Value), Keep: c.Kind.Issue()})
	}
	for _, at := range g.Table.Gained {
		c, held := at.Find(g)
		if _, _, clustered := g.Rules.StageOf(c); held && !clustered && !g.Rules.NamedWound(c) {
			all = append(all, Leftover{at, HolderName(g, at.Holder) + ": " + c.Label(), true, c.Sort != SortHelp})
		}
	}
	return all
}

const sceneEnds = "The scene ends."

// EndScene clears the board and the [Leftovers]. People, places and scenery that are kept wait under their names; counters and
// characters' conditions that are kept stay where they are. What was invoked for the scene ends, and cues can be rewarded afresh.
func EndScene(g Group, end SceneEnd) (Group, error) {
	if g.Table.Roll.UnderWay() && !end.Abandon {
		return g, engine.Refuse("%s's roll is not finished. Finish it first, or choose to abandon it.", RollerName(g))
	} else if strings.HasPrefix(g.Log.Latest(), sceneEnds) && !g.Table.Roll.Laid() && len(end.Leftovers) == 0 {
		return g, engine.Refuse("The scene has just ended.")
	}
	g, _ = ClearBoard(recordFightEnd(g))
	for _, turn := range g.Table.Turns {
		g = turn.withoutTrick(g)
	}
	g.Table.Turns = nil
	waiting := len(g.Table.Kept)
	for _, leftover := range Leftovers(g) {
		if i := slices.IndexFunc(end.Leftovers, func(said Leftover) bool { return said.At == leftover.At }); i >= 0 {
			leftover.Keep = end.Leftovers[i].Keep
		}
		g = leftover.settle(g, strings.TrimSpace(end.Place))
	}
	t := &g.Table
	kept := words.Around("Kept for later: ", engine.Series(engine.Map(t.Kept[waiting:], func(f Foe) string { return f.Name }), "and"), ".")
	t.Scenery, t.Foes, t.Awards, t.Gained, t.ChasePaused = nil, nil, nil, nil, false
	t.Roll.Target, t.Roll.Attempt = "", ""
	g.Characters = engine.AllEdited(g.Characters, func(c *Character) {
		c.Invoked = engine.Where(c.Invoked, func(i Invoked) bool {
			_, invocation := i.find(g.Rules)
			return invocation.Lasts == UntilEnded
		})
	})
	return g.Recording(campaign.Event{Kind: campaign.SceneEnds, What: strings.TrimSpace(end.Place)}, engine.Join(" ", sceneEnds, kept)), nil
}

func (l Leftover) settle(g Group, place string) Group {
	foe, isFoe := g.Table.Foe(l.At.Holder)
	c, held := l.At.Find(g)
	switch {
	case l.Keep && isFoe:
		g.Table = g.Table.keeping(foe)
	case l.Keep && l.At.Holder == SceneID:
		g.Table = g.Table.keeping(Foe{Name: cmp.Or(place, c.Name), Conditions: []Condition{c}, Bystander: true})
	case !l.Keep && l.Personal && held:
		g, _ = RateCondition(g, l.At, 0)
	case !l.Keep:
		g.Table.Counters = engine.Where(g.Table.Counters, func(counter Counter) bool { return counter.ID != l.At.Holder })
	}
	return g
}
