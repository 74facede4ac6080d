package schema

import "github.com/tentfold/tentfold/engine"

// Public is what the whole room may see of the table. It has no place for a
// feint that is face down, for a note, or for the log.
type Public struct {
	// Title names the reference or prepared roll in play, if there is one.
	Title, Roller string
	Style         Style
	// Pool is how many dice the roller takes, and Faces what they show.
	Pool  int
	Faces []Face

	Automatic         []string
	Dangers, Augments []PublicTile
	// Counters are the counters, the foes and the scene's conditions.
	Counters []PublicCounter
}

// PublicTile is a stake in use.
type PublicTile struct {
	Name, Wording string
	// Standing tokens will take effect; Cancelled ones will not, nor will Feints, which pass for the others until the reveal.
	Standing, Cancelled, Feints int
}

// PublicCounter is a named number.
type PublicCounter struct {
	Name, Remark string
	// Value means nothing unless Rated.
	Value int
	Rated bool
}

// Rolling reports whether there are stakes or dice on the table.
func (p Public) Rolling() bool {
	return len(p.Automatic)+len(p.Dangers)+len(p.Augments)+len(p.Faces) > 0
}

// Publish copies out what the whole room may see.
func Publish(g Group) Public {
	roll := g.Table.Roll
	ref, _ := ReferenceInPlay(g)
	tile := func(t Tile) PublicTile {
		stake, _ := FindStake(t.Stake)
		standing, feints := len(roll.effectiveTokens(t)), countOf(t.Tokens, func(token Token) bool { return roll.Revealed && token.Feint })
		public := PublicTile{Name: stake.Name, Wording: t.Wording, Standing: standing,
			Cancelled: len(t.Tokens) - standing - feints, Feints: feints}
		if chosen := engine.Where(Choices(g, t.Stake), func(c Choice) bool { return c.Taken > 0 }); len(chosen) > 0 {
			public.Wording = engine.Series(engine.Map(chosen, func(c Choice) string { return c.Name }), "and")
		}
		return public
	}
	public := Public{
		Title: ref.Name, Roller: RollerName(g), Style: StyleOf(g), Pool: clamp(PoolOf(g).Sum(),
			0, MostDice), Faces: engine.With(roll.Dice.Faces),
		Automatic: engine.Map(roll.Automatic, Automatic.Title),
		// A danger without a token is only an idea of the guide's.
		Dangers:  engine.Map(engine.Where(roll.Dangers, func(t Tile) bool { return len(t.Tokens) > 0 }), tile),
		Augments: engine.Map(engine.Where(roll.Augments, func(t Tile) bool { return t.Offered || len(t.Tokens) > 0 }), tile),
	}
	for _, counter := range CountersInPlay(g) {
		public.Counters = append(public.Counters, PublicCounter{counter.Name, counter.Remark(), counter.Value, true})
	}
	for _, foe := range g.Table.Foes {
		remark := joined(", ", engine.Map(foe.Conditions, Condition.Label)...)
		if foe.Beaten() {
			remark = "beaten"
		}
		public.Counters = append(public.Counters, PublicCounter{foe.Name, remark, foe.Health(), foe.Pool > 0})
	}
	for _, condition := range g.Table.Scenery {
		public.Counters = append(public.Counters, PublicCounter{condition.Name, "on the scene", condition.Rating, condition.Rating > 0})
	}
	return public
}
