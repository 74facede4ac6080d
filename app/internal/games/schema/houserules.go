package schema

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (a adapter) AdoptingHouseRules(group, source schema.Group) schema.Group {
	rules := a.Adopting(source.Rules, group.Rules)
	rules.Tricks, rules.CraftPairs = rules.Tricks.Adopting(group.Rules.Tricks), rules.CraftPairs.Adopting(group.Rules.CraftPairs)
	group.Rules, group.Table = rules, schema.AdoptReferences(group.Table, source.Table)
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
	fields, skills := game.Amended("Fields", r.Fields), game.Amended("Skills", r.Skills)
	// A list that replaces the book's is told by what it has, and not by all that it hides.
	if offered := r.Fields.Offered(r.AllFields()); len(r.Fields.Hidden) > 0 && len(r.Fields.Entries) > 0 {
		names := engine.Map(offered, func(f schema.Field) string { return f.Name })
		fields, skills = "", game.Few("Its own skill list, in these fields", names)
	}
	return engine.NonBlank([]string{
		game.Few("Options", options), game.Few("Stakes", engine.Map(r.Stakes.Entries, describeStake)),
		game.Amended("Categories", r.Categories), game.Amended("Backgrounds", r.Backgrounds), fields, skills,
		game.Amended("Clusters", r.Clusters), game.Few("References", references),
		game.Amended("Tricks", r.Tricks), game.Amended("Crafting", r.CraftPairs),
	})
}

func describeStake(own schema.Stake) string {
	switch printed, _ := (schema.Rules{}).FindStake(own.Key); {
	case printed.Homemade:
		return own.Name + " (new)"
	case printed.Name != own.Name:
		return own.Name + " (for " + printed.Name + ")"
	}
	return own.Name + " (reworded)"
}
