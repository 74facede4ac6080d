package sheet

import (
	"maps"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Shown is a character without the typed text that its sheet has no place for, with or without marks.
func Shown(rules rosette.Rules, c rosette.Character, marks bool) rosette.Character {
	if !marks {
		c.Marks = rosette.Marks{}
	}
	boxes := slices.Collect(maps.Values(uses(rules, c)))
	c.Marks.Spent = engine.Where(c.Marks.Spent, func(spent rosette.Spent) bool { return slices.Contains(boxes, spent.Source) })
	c.Marks.Grants, c.Marks.Awaited, c.Marks.Untracked = nil, nil, rosette.ConflictMarks{}
	c.Edges = engine.Map(c.Edges, func(edge rosette.Edge) rosette.Edge {
		edge.Choice, edge.Detail = "", ""
		return edge
	})
	c.Resources = engine.Map(c.Resources, func(resource rosette.Resource) rosette.Resource {
		if resource.From == "" {
			return resource
		}
		_, listed := rules.Catalogue().Named(resource.From)
		if !listed && !slices.ContainsFunc(c.Traits, func(t rosette.Trait) bool { return t.Label() == resource.From }) {
			resource.From = ""
		}
		return resource
	})
	return c
}
