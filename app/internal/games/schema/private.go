package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// SharedRules has nothing to leave out, since a foe takes no entry from the lists.
func (adapter) SharedRules(rules schema.Rules, _ ...schema.Character) schema.Rules { return rules }

// Public has nothing to leave out, since a Schema character keeps no secrets.
func (adapter) Public(c schema.Character) schema.Character { return c }

func (adapter) WithoutNotes(c schema.Character) schema.Character {
	c.Notes = ""
	return c
}

// Shown keeps the marks either way, since they are only numbers.
func (adapter) Shown(_ schema.Rules, c schema.Character, _ bool) schema.Character {
	c.Descent.Choice, c.Descent.Detail = "", ""
	c.Fields = engine.AllEdited(c.Fields, func(field *schema.FieldPick) {
		field.Choice, field.Detail = "", ""
		field.Skills = engine.Map(field.Skills, shownSkill)
	})
	c.Conditions = engine.AllEdited(c.Conditions, func(condition *schema.Condition) {
		if condition.Gear {
			condition.Trouble = ""
		}
	})
	return c
}

// shownSkill has only its title if it is in no list.
func shownSkill(skill schema.SkillPick) schema.SkillPick {
	if skill.Key == "" {
		skill.Pick = engine.Pick{Name: skill.Title()}
	}
	skill.Detail = ""
	return skill
}
