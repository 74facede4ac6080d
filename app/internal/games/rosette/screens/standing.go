package screens

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func standing(g rosette.Group, c character) []string {
	var facts []string
	if c.Marks.Stress > 0 {
		facts = append(facts, fmt.Sprintf("%d Stress", c.Marks.Stress))
	}
	list := func(lead string, names []string) {
		facts = append(facts, page.Prefixed(lead, engine.Series(names, "and")))
	}
	named := engine.Where(c.Marks.Afflictions, func(a rosette.Affliction) bool { return !a.Crossed && !engine.Blank(a.Name) })
	list("afflicted with ", engine.Map(named, func(a rosette.Affliction) string { return "“" + a.Name + "”" }))
	list("has ", engine.Map(rosette.View(g.Rules, c).Resources, rosette.Held.Label))
	list("set back by ", engine.Map(c.Picks(rosette.SectionSetbacks), engine.Pick.Label))
	if len(c.Secrets) == 0 {
		facts = append(facts, "needs a new Secret")
	}
	return facts
}
