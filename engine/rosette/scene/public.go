package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Public is what the whole room may see of a Conflict. It has no place for an
// Attribute, a Defense, a note or a Secret, nor for the log, which quotes Defenses.
type Public struct {
	// Round is 0 while there is no Conflict.
	Round int
	// Intents name their sides only if there are several.
	Intents []rosette.Intent
	Order   []PublicActor
	// Turn and Next are places in Order, or -1.
	Turn, Next int
}

// PublicActor is one line of [Public.Order].
type PublicActor struct {
	Name          string
	Stress, Boxes int
	Afflictions   []rosette.Affliction
	// Wear is no secret, since everyone hears it dealt.
	Wear        rosette.Defenses
	Out, Immune bool
}

// Publish copies out what the whole room may see.
func Publish(g rosette.Group) Public {
	s := Look(g)
	c := s.Conflict()
	if !c.Running() {
		return Public{}
	}
	actors := s.Actors()
	public := Public{Round: c.Round, Turn: s.orderIndex(c.Turn), Next: -1}
	for side, intent := range c.Plan.Intents {
		intent.Name = ""
		if len(c.Plan.Intents) > 1 {
			intent.Name = SideName(c.Plan, rosette.Side(side))
		}
		public.Intents = append(public.Intents, intent)
	}
	public.Order = engine.Map(actors, func(a *Actor) PublicActor {
		afflictions := slices.Clone(a.Marks.Afflictions)
		for i := range afflictions {
			afflictions[i].Name = a.AfflictionName(i)
		}
		return PublicActor{a.Name, a.Marks.Stress, a.Track(), afflictions, a.Wear, a.Out(), a.Immune}
	})
	if after, err := NextTurn(g); err == nil {
		public.Next = s.orderIndex(after.Table.Conflict.Turn)
	}
	return public
}
