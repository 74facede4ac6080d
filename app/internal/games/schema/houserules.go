package schema

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (a adapter) AdoptingHouseRules(group, source schema.Group) schema.Group {
	group.Rules, group.Table = a.Adopting(source.Rules, group.Rules), schema.AdoptReferences(group.Table, source.Table)
	return group
}

func (adapter) DescribeRules(group schema.Group) []string {
	r := group.Rules
	var options []string
	if r.Luck() != (schema.Rules{}).Luck() {
		options = append(options, "luck is called "+r.Luck())
	}
	if r.More != (schema.More{}) || len(r.Ratings) > 0 || r.StartingLanguages() > 1 {
		options = append(options, "other starting counts")
	}
	if r.SessionXP() != (schema.Rules{}).SessionXP() {
		options = append(options, fmt.Sprintf("%d XP a session", r.SessionXP()))
	}
	for _, option := range schema.Switches() {
		if option.Get(r) {
			options = append(options, option.Label)
		}
	}
	references := engine.Map(schema.OwnReferences(group.Table), func(ref schema.Reference) string { return ref.Name })
	return game.Lines(
		game.Few("Options", options), game.Amended("Stakes", r.Stakes), game.Amended("Categories", r.Categories),
		game.Amended("Backgrounds", r.Backgrounds), game.Amended("Fields", r.Fields), game.Amended("Skills", r.Skills),
		game.Amended("Clusters", r.Clusters), game.Few("References", references),
		game.Amended("Tricks", r.Tricks), game.Amended("Crafting", r.CraftPairs),
	)
}
