package schema

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Pool is what a roller draws dice from.
type Pool struct {
	// Skill may be one that the character lacks. With only Field, it is some
	// unnamed neighbour of that field's skills.
	Skill engine.Pick `json:"skill,omitzero"`
	Field engine.Pick `json:"field,omitzero"`
	// Unfamiliar is the table's ruling that a neighbouring skill is no help.
	Unfamiliar bool `json:"unfamiliar,omitempty"`
	// Call is the one condition called in.
	Call Ref `json:"call,omitzero"`
	// Equipped is the item that makes the roller well equipped, where gear is unrated.
	Equipped Ref `json:"equipped,omitzero"`
	// Extra is whatever the table adds or takes; it is a guest's whole pool.
	Extra int `json:"extra,omitempty"`
}

// PoolOf is the roller's dice, with their working.
func PoolOf(g Group) engine.Total {
	c, _ := RollerOf(g)
	return g.Table.Roll.Pool.total(g, c, g.Table.Roll.Invoked)
}

func (p Pool) total(g Group, c Character, invoked []Invoked) engine.Total {
	s := read(g.Rules, c)
	total := p.skillDice(s)
	if called, ok := p.Call.Find(g); ok {
		rating := clamp(called.Rating, 0, MaxRating)
		total = total.Plus(called.Name, rating)
		if rating > 0 {
			total = total.Plus("signature", min(s.callBonus(called), MaxRating-rating))
		}
	}
	if item, ok := p.Equipped.Find(g); ok && g.Rules.UnratedGear() {
		total = total.Plus("well equipped", 1).Plus("signature", min(s.callBonus(item), MaxRating-1))
	}
	for _, i := range slices.Concat(c.Invoked, invoked) {
		background, invocation := i.find(g.Rules)
		total = total.Plus(background.Name, invocation.Dice)
	}
	for _, condition := range c.Conditions {
		total = total.Plus(condition.Name, -g.Rules.PenaltyOf(condition))
	}
	return total.Plus("wounds", -g.Rules.woundPenalty(c.Conditions)).Plus("extra", p.Extra).AtLeast(0)
}

func (p Pool) skillDice(s sheet) engine.Total {
	if p.Skill.Name == "" && p.Skill.Key == "" && p.Field.Name == "" {
		return nil
	}
	// A skill that is in no catalogue still rolls at the rating it is written under.
	for _, field := range s.fields {
		for _, held := range field.skills {
			if held.pick == p.Skill {
				return engine.Total{}.Plus(SkillPick{held.pick}.Title(), max(field.rating, 0))
			}
		}
	}
	skill, known := s.allSkills.Find(p.Skill)
	if !known {
		field, _ := s.allFields.Find(p.Field)
		skill = Skill{Entry: engine.Entry{Key: "unlisted"}, Field: field.Key}
	}
	return s.dice(skill, p.Skill.Choice, !p.Unfamiliar)
}

func (p Pool) holdsSkill(c Character) bool {
	return slices.ContainsFunc(c.Fields, func(f FieldPick) bool { return slices.Contains(f.Skills, SkillPick{p.Skill}) })
}

// NeighbourDice is how many dice a character rolls for a familiar skill that they lack, in each of their fields.
func NeighbourDice(r Rules, c Character) []int {
	s := read(r, c)
	return engine.Map(c.Fields, func(field FieldPick) int { return Pool{Field: field.Pick}.skillDice(s).Sum() })
}

// AsksFamiliarity reports whether the pool rests on the table's finding that the roller is familiar with a named skill.
func AsksFamiliarity(g Group) bool {
	c, _ := RollerOf(g)
	pool := g.Table.Roll.Pool
	return pool.Skill.Name != "" && !pool.holdsSkill(c) && !g.Rules.Delvers
}

// title names what is rolled, or is "".
func (p Pool) title() string {
	if p.Skill.Name == "" {
		return p.Field.Name
	}
	return SkillPick{p.Skill}.Title()
}

// callBonus is what a signature adds for the condition that it names.
func (s sheet) callBonus(c Condition) (bonus int) {
	for _, b := range s.backgrounds {
		if b.entry.CallBonus > 0 && engine.SameName(b.pick.Choice, c.Name) {
			bonus += b.entry.CallBonus
		}
	}
	return bonus
}

// UseSkill sets the skill that is rolled, from the Skill, Field and Unfamiliar of a pool.
func UseSkill(g Group, from Pool) (Group, error) {
	if err := refuseIfThrown(g); err != nil {
		return g, err
	}
	c, _ := RollerOf(g)
	if !from.holdsSkill(c) {
		_, skill := g.Rules.AllSkills().Find(from.Skill)
		_, field := g.Rules.AllFields().Find(from.Field)
		held := slices.ContainsFunc(c.Fields, func(f FieldPick) bool { return f.Pick == from.Field })
		if named := cmp.Or(from.title(), string(from.Skill.Key), string(from.Field.Key)); named != "" && !skill && !field && !held {
			return g, engine.Refuse("“%s” is not a %s in this game.", named, g.Rules.SkillNoun())
		}
	}
	pool := &g.Table.Roll.Pool
	pool.Skill, pool.Field, pool.Unfamiliar = from.Skill, from.Field, from.Unfamiliar
	return g, nil
}

// SetExtra sets the dice that the table adds to the pool, or takes from it.
func SetExtra(g Group, dice int) (Group, error) {
	if err := refuseIfThrown(g); err != nil {
		return g, err
	}
	g.Table.Roll.Pool.Extra = clamp(dice, -MostDice, MostDice)
	return g, nil
}

// poolPartFor is the part of the pool that a condition goes in. Where gear is
// unrated, a character's item gives its one die beside the call.
func poolPartFor(g *Group, at Ref) *Ref {
	c, _ := at.Find(*g)
	if _, carried := g.Character(at.Holder); carried && c.Gear && g.Rules.UnratedGear() {
		return &g.Table.Roll.Pool.Equipped
	}
	return &g.Table.Roll.Pool.Call
}

// Called reports whether a condition is in the pool.
func Called(g Group, at Ref) bool {
	slot, conditions := *poolPartFor(&g, at), ConditionsOf(g, at.Holder)
	return slot.Holder == at.Holder && at.index(conditions) >= 0 && slot.index(conditions) == at.index(conditions)
}

// Call brings a condition into the pool, and any stakes that it carries onto
// the board. It is anyone's, or the scene's; but a roll takes only one.
func Call(g Group, at Ref) (Group, error) {
	c, ok := at.Find(g)
	other, taken := poolPartFor(&g, at).Find(g)
	switch i := g.Table.counterIndex(at.Holder); {
	case !ok:
		return g, errGone
	case i >= 0 && g.Table.Counters[i].Kind != IssueCondition:
		return g, engine.Refuse("%s is a pool: it is spent, not called.", c.Name)
	case taken:
		return g, engine.Refuse("A roll calls in only one condition, and %s is called.", other.Name)
	case g.Table.Roll.Dice.Thrown():
		return g, refuseIfThrown(g)
	}
	*poolPartFor(&g, at) = c.On(at.Holder)
	return layCarriedStakes(g, c), nil
}

func layCarriedStakes(g Group, c Condition) Group {
	for _, stake := range c.carried().list() {
		tile := g.Table.Roll.Tile(stake.Key)
		if !stake.Danger() {
			tile.Offered = true
			g = putTile(g, tile)
		} else if laid, err := layToken(g, stake.Key, Token{From: c.Name, Carried: true}); err == nil {
			g = laid
		}
	}
	return g
}

// release empties the place in the pool that a condition has or would take,
// and lifts the dangers that came with what was there.
func release(g Group, at Ref) (Group, error) {
	if err := refuseIfThrown(g); err != nil {
		return g, err
	}
	slot := poolPartFor(&g, at)
	if _, ok := at.Find(g); !ok && at != *slot {
		return g, errGone
	}
	name := slot.Name
	*slot = Ref{}
	g.Table.Roll.Board = g.Table.Roll.filterTokens(func(t *Token, _ bool) bool { return !t.Carried || t.From != name })
	return g, nil
}

// ToggleCall puts a condition in the pool in place of any other, or takes it out if it is there.
func ToggleCall(g Group, at Ref) (Group, error) {
	after, err := release(g, at)
	if err == nil && !Called(g, at) {
		after, err = Call(after, at)
	}
	if err != nil {
		return g, err
	}
	return after, nil
}

// Outnumbered warns when more dangers stand than the pool could ever cancel. It is "" otherwise.
func Outnumbered(g Group) string {
	roll, dice := g.Table.Roll, PoolOf(g).Sum()
	dangers := roll.Standing() + roll.spent(Minus)
	if dangers <= dice {
		return ""
	}
	return fmt.Sprintf("%s against %s: at least %d will stand.", engine.Count(dangers, "danger"), engine.Count(dice, "die"), dangers-dice)
}

// ShowMe settles a quick check without dice. The pool has to reach the number
// asked; a player who is willing, and able, makes up all of the shortfall in luck.
func ShowMe(g Group, asked int, willing bool) (after Group, passed bool) {
	dice := PoolOf(g)
	short, paid := clamp(asked, 0, MostDice)-dice.Sum(), g
	passed = short <= 0 || willing
	var coins []string
	for i := 0; i < short && passed; i++ {
		next, payment, err := pay(paid, rollerID(g), "the shortfall", false)
		paid, passed = next, err == nil
		if !payment.inLuck() {
			coins = append(coins, payment.currency(g.Rules))
		}
	}
	line := fmt.Sprintf("%s is asked to show %d, has %s, and ", RollerName(g), asked, engine.Count(dice.Sum(), "die"))
	if !passed {
		return g.Logging(line + "fails."), false
	} else if short <= 0 {
		return g.Logging(line + "passes."), true
	}
	if luck := short - len(coins); luck > 0 {
		coins = append(coins, fmt.Sprintf("%d %s", luck, g.Rules.Luck()))
	}
	return paid.Logging(line + "passes for " + engine.Series(coins, "and") + "."), true
}
