package play

import (
	"encoding/json"
	"fmt"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Sample returns a group one round into a Conflict. The round is played by the
// rules, so its marks and its log agree.
func Sample() (rosette.Group, error) {
	var g group
	if err := json.Unmarshal(assets.RosetteSample, &g); err != nil {
		return g, fmt.Errorf("the sample group: %w", err)
	}
	g.Characters = engine.Map(g.Characters, func(c rosette.Character) rosette.Character { return rosette.Resolve(g.Rules, c) })
	plan := g.Table.Plans[0]
	const flood = "adversary"
	aim := func(id engine.ID, d rosette.Defense) rview.Move { return view.With2(scene.Aim, id, d) }
	choose := func(id engine.ID, slot rosette.Slot, kind rosette.SourceKind, name string) rview.Move {
		return view.With(scene.Choose, rosette.Choice{For: id, Slot: slot, Source: rosette.Source{Kind: kind, Name: name}})
	}
	afflict := func(id engine.ID, name string) rview.Move {
		return func(g group) (group, error) {
			g, _ = scene.NameAffliction(g, id, name)
			return choose(id, rosette.Afflicted, rosette.Unnamed, "")(g)
		}
	}
	for _, act := range []rview.Move{
		view.With(scene.StartSession, ""), view.With2(scene.Start, plan, func(int) []int { return []int{0, 1, 4, 2, 3} }),
		aim(flood, rosette.Wits), choose("ilse", rosette.WithEdge, rosette.FromEdge, "Prior Research"), afflict(flood, "Leaking"),
		scene.Apply,
		aim(flood, rosette.Vigor), choose("bram", rosette.Bold, rosette.FromSkill, "Demolition"), scene.Apply,
		view.With2(scene.Summon, "looter", plan.Helpers[0]), view.With(scene.UseExample, plan.Adversary.Attacks[0]),
		afflict("nadir", "Soaked through"), choose("tamsin", rosette.Boosts, rosette.FromSkill, "Climbing"), scene.Apply,
		aim("ilse", rosette.Nerve), scene.Apply,
		aim(flood, rosette.Nerve), choose("nadir", rosette.Bold, rosette.FromSkill, "Oratory"),
		choose(flood, rosette.Boosts, rosette.FromSkill, "Roar"), scene.Apply,
		aim("looter", rosette.Vigor), scene.Apply,
	} {
		var err error
		if g, err = act(g); err != nil {
			return g, fmt.Errorf("the sample scene: %w", err)
		}
	}
	return g, nil
}
