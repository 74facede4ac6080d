package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Strikes reports whether the roll damages a target.
func (b Board) Strikes() bool {
	_, strikes := b.Does(Strike)
	return strikes || slices.ContainsFunc(b.Automatic, func(a Automatic) bool { return a.Lands.Does == Strike })
}

// TargetOf is whom the roller fights: the character or standing foe that was chosen,
// or else the first foe still standing. It is "" when there is nobody.
func TargetOf(g Group) engine.ID {
	target := g.Table.Roll.Target
	if _, ok := g.Character(target); ok && target != rollerID(g) {
		return target
	}
	standing := opponents(g)
	if len(standing) == 0 {
		return ""
	}
	return standing[max(slices.IndexFunc(standing, func(f Foe) bool { return f.ID == target }), 0)].ID
}

// opponents lists the foes who still stand, with any bystander who is aimed at.
func opponents(g Group) []Foe {
	return engine.Where(g.Table.Foes, func(f Foe) bool { return (!f.Bystander || f.ID == g.Table.Roll.Target) && StateOf(g, f.ID) == "" })
}

// Aim makes a foe, or another character, the target.
func Aim(g Group, target engine.ID) (Group, error) {
	if _, ok := g.Character(target); !ok && g.Table.foeIndex(target) < 0 {
		return g, errGone
	} else if target == rollerID(g) {
		return g, engine.Refuse("The roller cannot be their own target.")
	} else if state := StateOf(g, target); state != "" && g.Table.foeIndex(target) >= 0 {
		return g, engine.Refuse("%s is already %s.", HolderName(g, target), state)
	}
	g.Table.Roll.Target = target
	return g, nil
}

// bestLevel returns the best that some pluses buy, and whether more would buy better.
func (t Trick) bestLevel(pluses int) (best TrickLevel, more bool) {
	for _, level := range t.Levels {
		if level.Pluses <= pluses {
			best = level
		} else {
			more = true
		}
	}
	return best, more
}

func trickChoices(r Rules, tile Tile) []Choice {
	return engine.Map(r.Tricks.Offered(r.AllTricks()), func(trick Trick) Choice {
		choice, pluses := Choice{Key: trick.Key, Name: trick.Name, Summary: trick.Summary}, tile.tokensFor(trick.Key)
		if _, more := trick.bestLevel(pluses); pluses < len(tile.Tokens) || !more {
			choice.Refusal = engine.Refuse("A roll allows only one trick.")
		}
		return choice
	})
}

// ChangeTrick puts another trick in the place of the one that was bought. Any further plus that it took comes back.
func ChangeTrick(g Group, trick engine.Key) (Group, error) {
	tile, _ := g.Table.Roll.Does(PullTrick)
	if _, offered := g.Rules.Tricks.Offered(g.Rules.AllTricks()).Keyed(trick); !offered || len(tile.Tokens) == 0 {
		return g, errGone
	}
	tile.Tokens = engine.Edited(tile.Tokens[:1], 0, func(token *Token) { token.Choice = trick })
	return putTile(g, tile), nil
}

// alsoStruck lists the foes besides the target that a blow reaches: one for each copy of Scope, or all if a background played it.
func (o *resolution) alsoStruck(target engine.ID) (foes []Foe, cause string) {
	others := engine.Where(o.before.Table.Foes, func(f Foe) bool { return f.ID != target && !f.Bystander && StateOf(o.before, f.ID) == "" })
	for _, stake := range o.stakes {
		if cell, _ := allStakes().Keyed(engine.Key(stake.source)); !cell.Spreads || stake.lands.Does != Narrate {
			continue
		}
		if slices.ContainsFunc(stake.tokens, func(t Token) bool { return t.Invoked }) {
			return others, stake.cause
		}
		return atMost(others, len(stake.tokens)), stake.cause
	}
	return nil, ""
}

func (o *resolution) resolveFight() {
	target := TargetOf(o.before)
	if blows, cause := o.total(Strike); blows > 0 {
		strike := func(source Source, cause string, lands Landing) {
			lands.Does, lands.Sort = Raise, SortDamage
			o.addChange(Change{Source: source, Cause: cause, Levels: blows}, func(g Group, c *Change) Group {
				return o.land(g, c, lands, blows)
			})
		}
		strike("strike", cause, Landing{On: OnTarget})
		others, scope := o.alsoStruck(target)
		for _, foe := range others {
			strike(Source("strike-"+foe.ID), scope, Landing{On: OnCharacter, Who: foe.ID})
		}
	}
	tile, _ := o.roll.Does(PullTrick)
	for _, trick := range o.g.Rules.AllTricks() {
		level, _ := trick.bestLevel(tile.tokensFor(trick.Key))
		if level.Result == "" {
			continue
		}
		o.addChange(Change{Source: "trick", Cause: trick.Name}, func(g Group, c *Change) Group {
			c.Result = level.Result
			if !trick.OnFoe || target == "" {
				return g
			}
			c.Result = o.withHolderName(target, level.Result)
			if level.ForARound && !c.Edit.Skipped {
				o.trickForARound = Ref{Holder: target, Name: level.Result}
			}
			conditions := ConditionsOf(g, target)
			if (Ref{Name: level.Result}).index(conditions) >= 0 {
				return g
			}
			return withConditions(g, target, engine.With(conditions, Condition{Name: level.Result}))
		})
	}
}

// Trick is a manoeuvre bought as Advantage, one to a roll.
type Trick struct {
	engine.Entry
	Levels []TrickLevel `json:"levels,omitempty" toml:"levels"`
	// OnFoe leaves the result on the target as a condition.
	OnFoe bool `json:"on_foe,omitempty" toml:"on_foe"`
}

// TrickLevel is what a trick does for a number of pluses.
type TrickLevel struct {
	Pluses int    `json:"pluses" toml:"pluses"`
	Result string `json:"result" toml:"result"`
	// ForARound takes the result off the foe at the roller's next roll.
	ForARound bool `json:"for_a_round,omitempty" toml:"for_a_round"`
}

// AllTricks lists what Advantage can buy in a fight as this table has amended it, hidden ones included.
func (r Rules) AllTricks() engine.Catalogue[Trick] {
	return amend(referencesFile().Tricks, r.Tricks, func(t *Trick) *engine.Entry { return &t.Entry })
}
