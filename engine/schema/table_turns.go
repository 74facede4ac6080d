package schema

import "github.com/tentfold/tentfold/engine"

// LastTurn is how a character last fought in the scene, and so how they are likely to go on.
type LastTurn struct {
	Who    engine.ID `json:"who"`
	Target engine.ID `json:"target,omitempty"`
	Pool   Pool      `json:"pool,omitzero"`
	// Trick is the condition that they left on a foe for a round, which is until their next roll.
	Trick Ref `json:"trick,omitzero"`
}

func (t Table) lastTurn(who engine.ID) LastTurn {
	turn, _ := engine.First(t.Turns, func(turn LastTurn) bool { return turn.Who == who })
	return turn
}

// rememberTurn keeps a finished roll of a fight for when its roller's turn comes again.
func (o *resolution) rememberTurn(g Group) Group {
	g.Table.Turns = engine.Where(g.Table.Turns, func(turn LastTurn) bool { return turn.Who != o.roller })
	if o.roll.Strikes() {
		g.Table.Turns = engine.With(g.Table.Turns, LastTurn{o.roller, TargetOf(o.before), o.roll.Pool, o.trickForARound})
	}
	return g
}

// resumeTurn gives the roller in a fight the foe and the pool of their last turn.
func resumeTurn(g Group) Group {
	turn, roll := g.Table.lastTurn(rollerID(g)), &g.Table.Roll
	if turn.Who == "" || !roll.Relaid || !roll.Strikes() {
		return g
	}
	if _, isFoe := g.Table.Foe(turn.Target); isFoe && StateOf(g, turn.Target) == "" {
		roll.Target = turn.Target
	}
	roll.Pool = turn.Pool
	return callAgain(g)
}

// withoutTrick takes a turn's trick off its foe.
func (turn LastTurn) withoutTrick(g Group) Group {
	conditions := ConditionsOf(g, turn.Trick.Holder)
	if i := turn.Trick.index(conditions); i >= 0 {
		return withConditions(g, turn.Trick.Holder, engine.Without(conditions, i))
	}
	return g
}

// endRound lets the roller's last trick lapse.
func (o *resolution) endRound() {
	turn := o.g.Table.lastTurn(o.roller)
	if _, held := turn.Trick.Find(o.g); held {
		o.addChange(Change{Source: "round", Cause: "A round has passed"}, func(g Group, c *Change) Group {
			c.Result = o.withHolderName(turn.Trick.Holder, "“"+turn.Trick.Name+"” ends")
			return turn.withoutTrick(g)
		})
	}
}

// poolChosen reports whether the pool was put together for this roll, and is not left from an earlier one.
func poolChosen(g Group) bool {
	roll := g.Table.Roll
	return roll.Pool != Pool{} && (!roll.Relaid || roll.Pool != g.Table.Last.Pool && roll.Pool != g.Table.lastTurn(rollerID(g)).Pool)
}

// callAgain lays the stakes that the pool's conditions carry, and lets go of any that is gone.
func callAgain(g Group) Group {
	for _, ref := range []*Ref{&g.Table.Roll.Pool.Call, &g.Table.Roll.Pool.Equipped} {
		if c, ok := ref.Find(g); ok {
			g = layCarriedStakes(g, c)
		} else {
			*ref = Ref{}
		}
	}
	return g
}
