package schema

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
)

// Mend makes a table that was read from a file fit to play on. It reads stakes
// under any of their names, numbers the foes and counters, and brings wild
// numbers into range. A sound table comes back unchanged.
func Mend(g Group) Group {
	t := &g.Table
	unique := uniqueHolderIDs(g)
	t.Foes = engine.Map(t.Foes, func(foe Foe) Foe {
		foe.ID = unique(foe.ID, "foe")
		return foe.sanitised()
	})
	t.Kept = engine.Map(t.Kept, Foe.sanitised)
	t.Counters = engine.Map(t.Counters, func(counter Counter) Counter {
		counter.ID = unique(counter.ID, "counter")
		return counter.bounded()
	})
	t.Prepared = engine.AllEdited(t.Prepared, func(ref *Reference) {
		ref.Homemade = true
		ref.Key = cmp.Or(ref.Key, engine.Key("own:"+engine.Fold(ref.Name)))
		ref.Board, ref.Counters, ref.Foes = ref.sanitised(), engine.Map(ref.Counters, Counter.bounded), engine.Map(ref.Foes, Foe.sanitised)
	})
	if t.Aside.Roller != "" {
		t.OwnRolls = engine.With(t.OwnRolls, t.Aside)
	}
	t.Previous, t.Roll, t.OwnRolls, t.Aside = t.Previous.sanitised(), t.Roll.sanitised(), engine.Map(t.OwnRolls, Roll.sanitised), Roll{}
	t.Roll.NoBoard, t.Last.Faces = false, Dice{Faces: t.Last.Faces}.sanitised().Faces
	return splitsAsLines(g)
}

func splitsAsLines(g Group) Group {
	for _, edit := range engine.Where(g.Table.Roll.Edits, func(e Edit) bool { return e.Split != 0 || e.SplitName != "" }) {
		if edit.Split > 0 && !engine.Blank(edit.SplitName) {
			line := engine.Join(", ", g.Table.Roll.LandingOf(edit.Source).Name, fmt.Sprint(edit.SplitName, " ", edit.Split))
			g, _ = SetLine(g, edit.Source, line)
		}
		edit.Split, edit.SplitName = 0, ""
		g = withEdit(g, edit)
	}
	return g
}

func (roll Roll) sanitised() Roll {
	roll.Board, roll.Dice = roll.Board.sanitised(), roll.Dice.sanitised()
	roll.Pool.Extra = clamp(roll.Pool.Extra, -MostDice, MostDice)
	roll.Assistants = engine.AllEdited(atMost(roll.Assistants, mostAssistants), func(a *Assistant) { a.Dice = a.Dice.sanitised() })
	return roll
}

// uniqueHolderIDs returns a function that lets each foe or counter keep its ID if no other holder has it, and otherwise numbers it.
func uniqueHolderIDs(g Group) func(id engine.ID, noun string) engine.ID {
	taken, numbers := map[engine.ID]bool{"": true, GuideID: true, SceneID: true}, map[string]int{}
	for _, c := range g.Characters {
		taken[c.ID] = true
	}
	return func(id engine.ID, noun string) engine.ID {
		for taken[id] {
			numbers[noun]++
			id = engine.ID(fmt.Sprintf("%s-%d", noun, numbers[noun]))
		}
		taken[id] = true
		return id
	}
}

func (f Foe) sanitised() Foe {
	f.Pool = clamp(f.Pool, 0, MostPoints)
	f.Name = engine.TextOr(f.Name, "Foe")
	f.Damage = clamp(f.Damage, 0, f.Pool)
	return f
}

func (d Dice) sanitised() Dice {
	d.Faces = atMost(engine.Where(d.Faces, func(f Face) bool { return f.sign() != "" }), MostDice)
	d.Throws, d.Bought = clamp(d.Throws, 0, MostPoints), clamp(d.Bought, 0, MostPoints)
	if len(d.Faces) == 0 {
		d.Throws = 0
	}
	return d
}

func (b Board) sanitised() Board {
	tiles := b.tiles()
	b.Dangers, b.Augments = nil, nil
	for _, tile := range tiles {
		stake, known := printedStake(tile.Stake)
		if !known {
			continue
		}
		tile.Stake, tile.Cap = stake.Key, clamp(tile.Cap, 0, MostTokens)
		tile.Tokens = engine.AllEdited(atMost(engine.With(b.Tile(stake.Key).Tokens, tile.Tokens...), MostTokens), func(t *Token) {
			t.Cancelled, t.Feint = t.Cancelled && stake.Danger(), t.Feint && stake.Danger()
			b.Feints = b.Feints || t.Feint
		})
		b = b.withTile(tile)
	}
	b.Automatic = engine.AllEdited(atMost(b.Automatic, mostAutomatic), func(a *Automatic) {
		if stake, known := printedStake(a.Stake); known {
			a.Stake = stake.Key
		}
	})
	b.Item.Scale = clamp(b.Item.Scale, 0, MaxRating)
	return b
}
