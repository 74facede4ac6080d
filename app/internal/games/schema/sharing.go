package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game/merge"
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

// Linked has nothing to do, since one Schema character never names another.
func (adapter) Linked(_, group schema.Group) schema.Group { return group }

func (adapter) Completed(c, existing schema.Character) schema.Character {
	c.Descent = merge.Answering(existing.Descent)(c.Descent)
	answered := merge.Answering(engine.Map(existing.Fields, func(field schema.FieldPick) engine.Pick { return field.Pick })...)
	details, troubles := map[engine.Pick]string{}, map[string]string{}
	for _, skill := range heldSkills(existing) {
		details[skill.Answering(1, "")] = skill.Detail
	}
	for _, condition := range existing.Conditions {
		troubles[engine.Fold(condition.Name)] = condition.Trouble
	}
	c.Fields = engine.AllEdited(c.Fields, func(field *schema.FieldPick) {
		field.Pick = answered(field.Pick)
		field.Skills = engine.AllEdited(field.Skills, func(skill *schema.SkillPick) {
			skill.Detail = cmp.Or(skill.Detail, details[skill.Pick])
		})
	})
	c.Conditions = engine.AllEdited(c.Conditions, func(condition *schema.Condition) {
		if condition.Gear {
			condition.Trouble = cmp.Or(condition.Trouble, troubles[engine.Fold(condition.Name)])
		}
	})
	return c
}
