package screens

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func standing(g schema.Group, c character) []string {
	state := schema.StateOf(g, c.ID)
	conditions := engine.Where(c.Conditions, func(condition schema.Condition) bool {
		return !condition.Gear && !engine.Blank(condition.Name) && !engine.SameName(condition.Name, state)
	})
	facts := []string{state, engine.Series(engine.Map(conditions, schema.Condition.Label), "and")}
	if health := schema.HealthOf(g.Rules, c); g.Rules.Delvers && !health.Dead {
		facts = append(facts, fmt.Sprintf("%d of %d health", health.Left, health.Most))
	}
	return []string{cmp.Or(engine.Join("; ", facts...), "no conditions")}
}
