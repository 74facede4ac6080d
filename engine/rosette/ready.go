package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

// ReadyConflict is one that comes with Tentfold, complete and ready to play.
type ReadyConflict struct {
	Plan
	Setting Setting
	// Scene is combat, investigation or social, and Pitch the situation in a line.
	Scene, Pitch string
}

var readyConflicts = shipped.List[struct{ Conflict []ReadyConflict }]("rosette/conflicts.toml")

// ReadyConflicts lists the Conflicts that come with Tentfold.
func ReadyConflicts() []ReadyConflict { return slices.Clone(readyConflicts().Conflict) }

// Portable returns the plan without what ties it to one group: its ID, and who takes part.
func (p Plan) Portable() Plan {
	p.ID, p.Placements, p.Guests = "", nil, nil
	p.Stakes = engine.AllEdited(p.Stakes, func(stake *Stake) { stake.Character, stake.One = "", stake.One || stake.Character != "" })
	return p
}

// Opposition returns a plan of only the Adversary, with its Experts and Extras.
func (p Plan) Opposition() Plan { return Plan{Adversary: p.Adversary, Helpers: p.Helpers} }

// NeededFor returns the setting, and the table's own entries that a plan depends on, as a file of that plan needs them.
func (r Rules) NeededFor(plan Plan) Rules {
	needed := Rules{Setting: r.Setting}
	needed.Entries = r.NeededBy(plan.holdings()).Entries
	return needed
}

// holdings is one sheet with every entry that the plan names.
func (p Plan) holdings() Character {
	all := p.Adversary.NPC
	for _, helper := range p.Helpers {
		all.Traits, all.Resources = engine.With(all.Traits, helper.Traits...), engine.With(all.Resources, helper.Resources...)
	}
	c := all.Character("")
	for _, stake := range p.Stakes {
		if stake.Setback {
			c = c.Taking(SectionSetbacks, stake.Pick)
		} else {
			c = c.Taking(SectionResources, stake.Pick)
		}
	}
	for _, attack := range p.Adversary.Attacks {
		c = c.Taking(SectionEdges, engine.Pick{Name: attack.Edge})
	}
	return c
}
