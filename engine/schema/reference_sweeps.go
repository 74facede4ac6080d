package schema

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// mostAssistants is how many can help a leader; any more tag along.
const mostAssistants = 4

// Assistant helps in a team sweep, with one bold die for one augment.
type Assistant struct {
	Who engine.ID `json:"who"`
	// Pool only has to come to one die.
	Pool    Pool       `json:"pool,omitzero"`
	Augment engine.Key `json:"augment"`
	Dice    Dice       `json:"dice,omitzero"`
}

// Gains reports whether the assistant's die has won their augment.
func (a Assistant) Gains() bool { return slices.Contains(a.Dice.Faces, Plus) }

// hasTeam reports whether the roller leads assistants, and so rolls cautiously and ignores pluses.
func (r Roll) hasTeam() bool { return len(r.Assistants) > 0 }

// AssistantsToThrow lists the assistants whose die is still to come.
func (r Roll) AssistantsToThrow() []Assistant {
	return engine.Where(r.Assistants, func(a Assistant) bool { return len(a.Dice.Faces) == 0 })
}

// Assistant returns a character's part in the team.
func (r Roll) Assistant(who engine.ID) (Assistant, bool) {
	if i := r.assistantIndex(who); i >= 0 {
		return r.Assistants[i], true
	}
	return Assistant{Who: who}, false
}

func (r Roll) assistantIndex(who engine.ID) int {
	return slices.IndexFunc(r.Assistants, func(a Assistant) bool { return a.Who == who })
}

// AllowHelp lets others assist with the stakes that are laid, as they can in a sweep.
func AllowHelp(g Group) (Group, error) {
	g.Table.Roll.Teamwork = true
	return g, nil
}

// Assist adds a character to the team, or changes their skill or augment.
func Assist(g Group, who engine.ID, pool Pool, augment engine.Key) (Group, error) {
	c, ok := g.Character(who)
	stake, _, err := findTile(g, augment, false)
	roll := g.Table.Roll
	old, already := roll.Assistant(who)
	switch {
	case !ok:
		return g, errGone
	case err != nil:
		return g, err
	case who == rollerID(g):
		return g, engine.Refuse("%s is leading.", c.Title())
	case !already && len(roll.Assistants) >= mostAssistants:
		return g, engine.Refuse("A leader has %d assistants at most. Others tag along, or sweep as a team of their own.", mostAssistants)
	case pool.total(g, c, nil).Sum() < 1:
		return g, engine.Refuse("%s needs at least one die to assist.", c.Title())
	case len(old.Dice.Faces) > 0:
		return g, engine.Refuse("%s has already thrown.", c.Title())
	case !already && (len(roll.Dice.Faces) > 0 || roll.spent(Plus) > 0):
		return g, engine.Refuse("A team forms before the leader throws or buys anything.")
	}
	g.Table.Roll.Teamwork = true
	return withAssistant(g, Assistant{Who: who, Pool: pool, Augment: stake.Key}), nil
}

// StopAssisting takes a character out of the team.
func StopAssisting(g Group, who engine.ID) (Group, error) {
	roll := &g.Table.Roll
	if _, known := g.Character(who); !known && roll.assistantIndex(who) < 0 {
		return g, errGone
	}
	roll.Assistants = engine.Where(roll.Assistants, func(a Assistant) bool { return a.Who != who })
	return showAssistantsGains(g), nil
}

// DeclineHelp has the leader roll alone, which they can choose until anyone has thrown.
func DeclineHelp(g Group) (Group, error) {
	if roll := g.Table.Roll; len(roll.Dice.Faces) > 0 || len(roll.AssistantsToThrow()) < len(roll.Assistants) {
		return g, engine.Refuse("A die is thrown, so the team stays.")
	}
	g.Table.Roll.Assistants = nil
	return g, nil
}

// ThrowAssisting throws an assistant's die. If their first throw is no plus, freeReroll takes
// its place. Each later throw costs their own luck, and has no free reroll.
func ThrowAssisting(g Group, who engine.ID, face, freeReroll Face) (Group, error) {
	if err := cmp.Or(readFace(&face), readFace(&freeReroll)); err != nil {
		return g, err
	}
	a, ok := g.Table.Roll.Assistant(who)
	switch {
	case !ok:
		return g, errGone
	case a.Gains():
		return g, engine.Refuse("%s already has a plus.", HolderName(g, who))
	case a.Dice.Throws >= 2:
		var err error
		if g, err = charge(g, who, fmt.Sprintf("%s's reroll", HolderName(g, who))); err != nil {
			return g, err
		}
	case a.Dice.Throws == 0 && face != Plus:
		face, a.Dice.Throws = freeReroll, 1
	}
	a.Dice = Dice{Faces: []Face{face}, Throws: a.Dice.Throws + 1}
	return withAssistant(g, a), nil
}

// EnterAssisting records how an assistant's real die ended up, after its reroll.
func EnterAssisting(g Group, who engine.ID, face Face) (Group, error) {
	if err := readFace(&face); err != nil {
		return g, err
	}
	a, ok := g.Table.Roll.Assistant(who)
	if !ok {
		return g, errGone
	}
	a.Dice = Dice{Faces: []Face{face}, Throws: 2}
	return withAssistant(g, a), nil
}

func withAssistant(g Group, a Assistant) Group {
	roll := &g.Table.Roll
	roll.Assistants = engine.Put(roll.Assistants, roll.assistantIndex(a.Who), a)
	return showAssistantsGains(g)
}

// showAssistantsGains makes the board show what the assistants have gained.
func showAssistantsGains(g Group) Group {
	roll := &g.Table.Roll
	roll.Board = roll.filterTokens(func(t *Token, _ bool) bool { return !t.Assisted })
	for _, a := range engine.Where(roll.Assistants, Assistant.Gains) {
		if gained, err := gainAugment(g, a.Augment, Token{Assisted: true}); err == nil {
			g = gained
		}
	}
	return g
}

// assistantSentences says of each assistant what they throw for, or how it went.
func assistantSentences(g Group) []string {
	return engine.Map(g.Table.Roll.Assistants, func(a Assistant) string {
		augment, _ := g.Rules.FindStake(a.Augment)
		outcome := " helps, and misses "
		if len(a.Dice.Faces) == 0 {
			outcome = " helps, trying for "
		} else if a.Gains() {
			outcome = " helps, and gains "
		}
		return HolderName(g, a.Who) + outcome + augment.Name + "."
	})
}

// AssistingPool is what a character would help with: their skill for the ready stakes on the board, or else their best.
func AssistingPool(g Group, c Character) (pool Pool) {
	if action, ok := Actions().Keyed(g.Table.Roll.Action); ok && action.SkillOf(g.Rules, c).Name != "" {
		return Pool{Skill: action.SkillOf(g.Rules, c)}
	}
	best := 0
	for _, field := range c.Fields {
		if field.Rating > best && len(field.Skills) > 0 {
			pool, best = Pool{Skill: field.Skills[0].Pick}, field.Rating
		}
	}
	return pool
}
