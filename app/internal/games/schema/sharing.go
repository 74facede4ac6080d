package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (adapter) Adopting(rules, other schema.Rules) schema.Rules {
	rules.Backgrounds = rules.Backgrounds.Adopting(other.Backgrounds)
	rules.Fields = rules.Fields.Adopting(other.Fields)
	rules.Skills = rules.Skills.Adopting(other.Skills)
	rules.Clusters = rules.Clusters.Adopting(other.Clusters)
	rules.Stakes = rules.Stakes.Adopting(other.Stakes)
	rules.Categories = rules.Categories.Adopting(other.Categories)
	return rules
}

func (adapter) OwnEntries(rules schema.Rules) []engine.Entry {
	return slices.Concat(
		engine.Map(rules.Backgrounds.Entries, schema.Background.Listing), engine.Map(rules.Fields.Entries, schema.Field.Listing),
		engine.Map(rules.Skills.Entries, schema.Skill.Listing), engine.Map(rules.Clusters.Entries, schema.Cluster.Listing),
		engine.Map(rules.Stakes.Entries, schema.Stake.Listing), engine.Map(rules.Categories.Entries, schema.Category.Listing),
	)
}

// Linked and Completed have nothing to do, since one Schema character never names another.
func (adapter) Linked(_, group schema.Group) schema.Group { return group }

func (adapter) Completed(c, _ schema.Character) schema.Character { return c }
