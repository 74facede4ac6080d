package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// MaxLuck is the most luck that a character can hold, and what a new one starts with.
func MaxLuck(r Rules, c Character) engine.Total {
	return readBackgrounds(r, c).bonus(engine.Total{{Value: r.BaseLuck()}}, func(b Background) int { return b.MaxLuck }).AtLeast(0)
}

// FeatPoints is how many times a character can invoke feats before spending luck.
func FeatPoints(r Rules, c Character) engine.Total {
	return readBackgrounds(r, c).bonus(nil, func(b Background) int { return b.FeatPoints }).AtLeast(0)
}

// readBackgrounds saves looking up the skills, since a view asks about luck many times for each click.
func readBackgrounds(r Rules, c Character) sheet {
	c.Fields = nil
	return read(r, c)
}

// LuckLeft is the luck that a character has now.
func LuckLeft(r Rules, c Character) int { return remaining(MaxLuck(r, c), c.LuckSpent) }

// FeatPointsLeft is the feat points that a character has now.
func FeatPointsLeft(r Rules, c Character) int { return remaining(FeatPoints(r, c), c.FeatPointsSpent) }

func remaining(most engine.Total, spent int) int {
	return clamp(most.Sum()-spent, 0, max(most.Sum(), 0))
}

func withLuck(r Rules, c Character, luck int) Character {
	c.LuckSpent = remaining(MaxLuck(r, c), luck)
	return c
}

// SetLuck sets a character's luck directly, from 0 to the maximum.
func SetLuck(g Group, who engine.ID, luck int) (Group, error) {
	c, ok := g.Character(who)
	if !ok {
		return g, errGone
	}
	changed := withLuck(g.Rules, c, luck)
	return logDecision(g.Putting(changed), c.Title()+", "+changeText(g.Rules.Luck(), LuckLeft(g.Rules, c), LuckLeft(g.Rules, changed))), nil
}

// Payment is the receipt for one point that a roll has cost, so that it can be given back.
type Payment struct {
	// Who is blank for a guest, whose luck is kept on paper.
	Who engine.ID `json:"who,omitempty"`
	For string    `json:"for"`
	// Feat marks a feat point.
	Feat bool `json:"feat,omitempty"`
	// Level is the condition that paid instead of luck, as Holder had it then.
	Level  Condition `json:"level,omitzero"`
	Holder engine.ID `json:"holder,omitempty"`
}

func (p Payment) inLuck() bool { return !p.Feat && p.Holder == "" }

func (p Payment) currency(r Rules) string {
	switch {
	case p.Feat:
		return "a feat point"
	case p.Holder != "":
		return "a level of " + p.Level.Name
	}
	return "1 " + r.Luck()
}

// PayWith has a spendable condition meet the roller's next cost in place of luck; the zero Ref cancels that.
func PayWith(g Group, at Ref) (Group, error) {
	if c, _ := at.Find(g); at != (Ref{}) && (!c.Spendable || c.Rating < 1) {
		return g, engine.Refuse("%s has no level that can be spent.", at.Name)
	}
	g.Table.Roll.PayWith = at
	return g, nil
}

// pay takes one point: a feat point if one applies, then a level that was put
// forward, then luck.
func pay(g Group, who engine.ID, purpose string, forFeat bool) (Group, Payment, error) {
	c, known := g.Character(who)
	payment, from := Payment{Who: c.ID, For: purpose}, g.Table.Roll.PayWith
	level, _ := from.Find(g)
	switch {
	case known && forFeat && FeatPointsLeft(g.Rules, c) > 0:
		payment.Feat, c.FeatPointsSpent = true, max(c.FeatPointsSpent, 0)+1
		g = g.Putting(c)
	case level.Spendable && level.Rating > 0 && who == rollerID(g):
		conditions := ConditionsOf(g, from.Holder)
		payment.Level, payment.Holder, g.Table.Roll.PayWith = level, from.Holder, Ref{}
		g = withConditions(g, from.Holder, lowered(conditions, from.index(conditions), 1))
	case known && LuckLeft(g.Rules, c) == 0:
		return g, payment, engine.Refuse("%s has no %s left for %s.", c.Title(), g.Rules.Luck(), purpose)
	case known:
		g = g.Putting(withLuck(g.Rules, c, LuckLeft(g.Rules, c)-1))
	}
	return g, payment, nil
}

// charge is [pay] for a part of the roll under way.
func charge(g Group, who engine.ID, purpose string) (Group, error) {
	g, payment, err := pay(g, who, purpose, false)
	if err == nil {
		g.Table.Roll.Paid = engine.With(g.Table.Roll.Paid, payment)
	}
	return g, err
}

// refund gives back all that the roll under way has cost.
func refund(g Group) Group {
	for _, p := range slices.Backward(g.Table.Roll.Paid) {
		c, known := g.Character(p.Who)
		switch {
		case p.Holder != "":
			conditions := ConditionsOf(g, p.Holder)
			if i := p.Level.On(p.Holder).index(conditions); i >= 0 {
				back := conditions[i]
				back.Rating = min(back.Rating+1, max(p.Level.Rating, MaxRating))
				g = withConditions(g, p.Holder, engine.Replaced(conditions, i, back))
			} else {
				g = withConditions(g, p.Holder, engine.With(conditions, p.Level))
			}
		case known && p.Feat:
			c.FeatPointsSpent = max(c.FeatPointsSpent-1, 0)
			g = g.Putting(c)
		case known:
			g = g.Putting(withLuck(g.Rules, c, LuckLeft(g.Rules, c)+1))
		}
	}
	g.Table.Roll.Paid = nil
	return g
}
