package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Commons is what every player at a guide's table may know and play with: the table's roll, what it can draw on, and who is there.
// It has no feint that is face down, no note, and no place for what is prepared or kept, or for the log.
type Commons struct {
	Rules Rules
	// Party has only what the rules need of each character.
	Party    []Character
	Roll     Roll
	Scenery  []Condition
	Foes     []Foe
	Counters []Counter
	Awards   []Award
	// LastPool is that of the last roll, and LastLine tells that roll from every other.
	LastPool Pool
	LastLine int
}

// CommonsOf copies out what every player may know.
func CommonsOf(g Group) Commons {
	t, roll := g.Table, g.Table.Roll
	if !roll.Revealed {
		// A feint's mark is under its token, so players cannot even tell that a roll has any.
		roll.Board = roll.withFeintsOf(Board{})
		roll.Feints = false
	}
	roll.Pool, roll.PayWith.Note = roll.Pool.unnoted(), ""
	roll.Paid = engine.AllEdited(roll.Paid, func(p *Payment) { p.Level = p.Level.unnoted() })
	return Commons{
		Rules: g.Rules, Roll: roll, Scenery: engine.Map(t.Scenery, Condition.unnoted), Counters: CountersInPlay(g), Awards: t.Awards,
		LastPool: t.Last.Pool.unnoted(), LastLine: t.Last.LogLine,
		Foes: engine.AllEdited(t.Foes, func(f *Foe) { f.Note, f.Conditions = "", engine.Map(f.Conditions, Condition.unnoted) }),
		Party: engine.Map(g.Characters, func(c Character) Character {
			return Character{
				Profile:     campaign.Profile{ID: c.ID, Name: c.Title(), Absent: c.Absent, Retired: c.Retired},
				Backgrounds: c.Backgrounds, Fields: c.Fields, Conditions: engine.Map(c.Conditions, Condition.unnoted),
				LuckSpent: c.LuckSpent, Damage: c.Damage, Invoked: c.Invoked,
			}
		}),
	}
}

func (c Condition) unnoted() Condition {
	c.Note, c.Trouble = "", ""
	return c
}

func (p Pool) unnoted() Pool {
	p.Call.Note, p.Equipped.Note = "", ""
	return p
}

// Group returns a group that holds only the commons and one player's own characters, for the rules to be asked about.
func (c Commons) Group(own ...Character) Group {
	g := Group{Rules: c.Rules, Characters: c.Party, Table: Table{
		Roll: c.Roll, Scenery: c.Scenery, Foes: c.Foes, Counters: c.Counters, Awards: c.Awards, Last: Result{Pool: c.LastPool},
	}}
	for _, character := range own {
		g = g.Putting(character)
	}
	return g
}
