package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Call is one party's side of the Challenge being entered: what they have said, and all that they still could.
// It has no place for another party's numbers, or for the result.
type Call struct {
	*Actor
	Kind rosette.ChallengeKind
	// Attribute is the one that they use, unless they defend.
	Attribute rosette.Attribute
	// Target is how they are attacked, or zero.
	Target  rosette.Target
	Choices []rosette.Choice
	// Options are as [Stage.Options] lists them. Supplies are those that name something, for a screen whose
	// controls hold still: they stay the same whatever this party chooses. Either is taken with [Switch].
	Options, Supplies map[rosette.Slot][]Option
	// Drawbacks are the conditions that the table might find to apply. One is Seldom if it cannot change this Challenge.
	Drawbacks []Option
	// PaidBoost is the slot that an attacker fills by naming a Skill: Sure once a defender has boosted, unless it was Bold before that.
	PaidBoost rosette.Slot
	// EdgeBoost names an attacker's Edge if it boosts as well.
	EdgeBoost string
	// Doublings are a defender's ways to boost, the lower total first. Two ways to one total count as one.
	Doublings []Doubling
}

// Doubling is a Defense boosted by doubling one of its Attributes. It is taken with [Double].
type Doubling struct {
	Attribute rosette.Attribute
	Total     int
	Chosen    bool
	Refusal   error
}

// Said is [Stage.Call] without the options, which are most of the work.
func (s *Stage) Said(a *Actor) Call {
	c := Call{
		Actor: a, Kind: s.draft().Kind, Attribute: s.attributeOf(a), PaidBoost: rosette.Bold,
		Choices: engine.Where(s.draft().Choices, func(choice rosette.Choice) bool { return choice.For == a.ID }),
	}
	c.Target, _ = s.Target(a.ID)
	return c
}

// Call returns an actor's side of the Challenge. One who is no party to it has no options.
func (s *Stage) Call(a *Actor) Call {
	c, d := s.Said(a), s.draft()
	c.Options, c.Supplies = map[rosette.Slot][]Option{}, map[rosette.Slot][]Option{}
	for _, slot := range Slots() {
		c.Options[slot] = s.Options(a.ID, slot)
	}
	c.Drawbacks = s.drawbacks(c)
	for _, slot := range []rosette.Slot{rosette.Always, rosette.Bold, rosette.Sure, rosette.Boosts, rosette.WithEdge, rosette.Blocks} {
		if len(c.Options[slot]) > 0 {
			c.Supplies[slot] = s.supplies(c, slot)
		}
	}
	if s.attacks(a) {
		c.EdgeBoost = s.boostOfEdge(nil)
	}
	answered := slices.ContainsFunc(d.Choices, func(choice rosette.Choice) bool { return choice.Slot == rosette.Boosts })
	if answered && !s.filled(a.ID, rosette.Bold) {
		c.PaidBoost = rosette.Sure
	}
	if c.Target.ID != "" && s.defends(a) {
		c.Doublings = s.doublings(a, c.Target.Defense)
	}
	return c
}

// Filling returns what the party has put in a slot, if anything.
func (c Call) Filling(slot rosette.Slot) (source rosette.Source, filled bool) {
	choice, filled := engine.First(c.Choices, func(choice rosette.Choice) bool { return choice.Slot == slot })
	return choice.Source, filled
}

func (s *Stage) doublings(a *Actor, d rosette.Defense) (ways []Doubling) {
	for _, attribute := range d.Attributes() {
		chosen := s.defenseBoost(a) != "" && s.doubled(a) == attribute
		ways = append(ways, Doubling{attribute, a.Defense(d, attribute).Sum(), chosen, s.canDouble(a, attribute)})
	}
	slices.SortStableFunc(ways, func(x, y Doubling) int { return x.Total - y.Total })
	switch {
	case ways[0].Total != ways[1].Total:
		return ways
	case ways[1].Chosen || ways[0].Refusal != nil:
		return ways[1:]
	}
	return ways[:1]
}
