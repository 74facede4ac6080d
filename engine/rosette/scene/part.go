package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Part is one player's share in the table's Challenge. It is worked out as if the NPCs had nothing but what has been
// named aloud, so that no option, refusal or total tells their numbers or holdings, or whether an Attack on one will hit.
type Part struct {
	// Moment tells this Challenge from the next. For those whom an NPC attacks, it changes with what they have heard.
	Moment string
	// Own has only what the player may choose: nobody else's Tie, and none of the table's rulings. Its Actor is nil for a bystander.
	Own Call
	// Defends is set from when they hear of an Attack on them, though they may still have to pick a Defense.
	Attacks, Defends bool
	// Reasked is set once a change to the Attack has set their answer aside, even if it is no longer aimed at them.
	Reasked bool
	// Aloud is what the challenger says.
	Aloud string

	// An attacker has the Foes whom they could attack. SureOpen is set once the defenders have decided, if they can boost.
	Said               rosette.Progress
	Foes               []Foe
	CanSplit, SureOpen bool
	CanDeclare         error

	// A defender has the Attack's Total against their Defense, and what that comes to.
	Total, Against int
	Hit            bool
	Verdict        string
	// Name is that of the prepared Attack, if it is one.
	Name string
	// TooLate says why they can no longer change their boost, or is nil.
	TooLate error

	Loans []Loan
}

// Foe is someone whom a player could attack.
type Foe struct {
	PublicActor
	Aimed rosette.Defense
	// Triggered is the place of the Affliction that is being used against them, or -1.
	Triggered int
}

// Loan is a Tie that its owner could spend on another PC's boost, or has. It is taken with [Switch].
type Loan struct {
	Option
	// To names whom it boosts, and With the Tie's other character.
	To, With string
}

func (s *Stage) partOf(a *Actor) Part {
	c, d, by := s.conflict(), s.draft(), s.Challenger()
	part := Part{Moment: fmt.Sprint(c.Plan.ID, c.Round, d.By), Reasked: slices.Contains(d.Reasked, a.ID)}
	if by == nil {
		return part
	}
	heard := s.attempt() != ""
	target, aimed := s.Target(a.ID)
	if heard {
		part.Loans = s.loans(a)
	}
	if a != by && (!heard || !aimed && !s.picking(a)) {
		return part
	}
	seen := s.seenBy(a)
	part.Own, part.Attacks, part.Defends = seen.Call(a).unruled(), s.attacks(a), s.defends(a)
	if !part.Defends {
		part.Aloud = s.aloud(a)
	}
	switch {
	case part.Attacks:
		part.Said, part.Foes, part.CanSplit = d.Said, s.foes(), len(s.openTargets()) > 1
		part.CanDeclare = cmp.Or(refuseIf(len(d.Targets) == 0, "First pick a Defense to attack, under At."), s.incomplete())
		part.SureOpen = s.MayBeSure() && (len(s.Undecided()) == 0 || s.filled(a.ID, rosette.Sure))
	case part.Defends:
		part.Total, part.Name, part.TooLate = s.announced(by), d.Name, s.answered(rosette.Boosts)
		for _, options := range [][]Option{part.Own.Options[rosette.Boosts], part.Own.Supplies[rosette.Boosts]} {
			for i := range options {
				options[i].Refusal = cmp.Or(part.TooLate, options[i].Refusal)
			}
		}
		if aimed {
			r := s.result(target)
			part.Total, part.Against, part.Hit, part.Verdict = r.Attack.Sum(), r.Against.Sum(), r.Hit, s.verdictFor(r)
			open := !r.Hit && s.unboosted() && part.TooLate == nil && d.Said != rosette.Settled && !s.filled(a.ID, rosette.Succeeds)
			part.Verdict += words.If(open, ". The attacker may still boost, by making it Sure")
		}
		part.Aloud = engine.Join(", ", append([]string{fmt.Sprint(s.Attribute().Title(), " ", part.Total)}, s.brings(by)...)...)
		part.Moment += words.If(!by.Role.Player(), s.terms())
	}
	return part
}

// verdictFor tells a target their result: "you take 1 Stress".
func (s *Stage) verdictFor(r Result) string {
	if !r.Hit {
		return "it misses you" + words.If(r.Wear, ", but wears your "+r.Defense.Title()+" down by 1") +
			words.If(r.Stress > 0, fmt.Sprintf(", yet you take %d Stress", r.Stress))
	}
	return "you take " + cmp.Or(s.marksOf(r), "no Stress") + words.If(r.Incapacitates(), ", which incapacitates you")
}

// seenBy returns the stage as a party's player knows it. Ties are their own, any that is lent to them, and those of some lenders.
func (s *Stage) seenBy(a *Actor, lenders ...engine.ID) *Stage {
	s.universalEdges()
	seen := s.scratch()
	seen.draft().Attribute, seen.tiesOf = s.Attribute(), engine.With(lenders, a.ID)
	for _, choice := range s.draft().Choices {
		if choice.For == a.ID && choice.Source.Owner != "" {
			seen.tiesOf = append(seen.tiesOf, choice.Source.Owner)
		}
	}
	for _, other := range s.opposite(a) {
		if !other.Role.Player() {
			seen.actors[other.ID] = s.masked(other)
		}
	}
	return seen
}

// masked is an NPC without their numbers, and with only those holdings that the Challenge names.
func (s *Stage) masked(npc *Actor) *Actor {
	mask := &Actor{Combatant: rosette.Combatant{ID: npc.ID, Role: npc.Role, Side: npc.Side}, Name: npc.Name, Marks: npc.Marks}
	mask.Sheet.StressBoxes, mask.Boxes = npc.Sheet.StressBoxes, npc.Boxes
	for _, choice := range s.draft().Choices {
		held := npc.holding(choice.Source)
		if held == nil || choice.For != npc.ID && choice.Source.Kind != rosette.FromSetback {
			continue
		}
		mask.held = append(mask.held, held)
		if held.Entry.Kind.Section() == rosette.SectionSetbacks {
			mask.Sheet.Setbacks = append(mask.Sheet.Setbacks, *held)
		}
	}
	return mask
}

// unruled returns the call without what only the table can decide, and without a Tie that its owner has not lent.
func (c Call) unruled() Call {
	delete(c.Options, rosette.Overruled)
	c.Options[rosette.Succeeds] = engine.Where(c.Options[rosette.Succeeds], func(o Option) bool { return o.Source != unnamed })
	for slot, supplies := range c.Supplies {
		c.Supplies[slot] = engine.Where(supplies, func(o Option) bool { return o.Chosen || cmp.Or(o.Source.Owner, c.ID) == c.ID })
	}
	return c
}

// foes has the Adversary first, and one of each row of Extras unless the Attack is Split.
func (s *Stage) foes() (foes []Foe) {
	for _, row := range s.Rows() {
		open := engine.Where(row, func(a *Actor) bool { return s.CanTarget(a) == nil })
		if len(open) > 1 && s.draft().Kind != rosette.SplitAttack {
			aimed := max(slices.IndexFunc(open, func(a *Actor) bool { return s.targetIndex(a.ID) >= 0 }), 0)
			open = open[aimed : aimed+1]
		}
		for _, a := range open {
			target, _ := s.Target(a.ID)
			foe := Foe{PublicActor: s.publicActor(a), Aimed: target.Defense, Triggered: -1}
			if source, triggered := s.chosen(a.ID, rosette.Triggered); triggered {
				foe.Triggered = source.Place
			}
			foes = append(foes, foe)
		}
	}
	if i := slices.IndexFunc(foes, func(foe Foe) bool { return foe.Role == rosette.AdversaryRole }); i > 0 {
		foes = engine.With(foes[i:i+1], engine.Without(foes, i)...)
	}
	return foes
}

// loans offers each Tie with a party to that party, and to a PC who attacks them.
func (s *Stage) loans(owner *Actor) (loans []Loan) {
	by := s.Challenger()
	parties := append(s.targets(), by)
	for _, tie := range owner.Sheet.Ties {
		i := slices.IndexFunc(parties, func(a *Actor) bool { return a.partnerOf(tie) })
		if i < 0 {
			continue
		}
		source := tieSource(tie)
		source.Owner = owner.ID
		for _, to := range slices.Compact([]*Actor{parties[i], by}) {
			o, open := s.loan(to, source)
			if open && !slices.ContainsFunc(loans, func(l Loan) bool { return l.For == o.For && l.Source == source }) {
				loans = append(loans, Loan{o, to.Name, parties[i].Name})
			}
		}
	}
	return loans
}

// loan reports whether a Tie is lent to someone, or could be since they have no boost yet.
func (s *Stage) loan(to *Actor, tie rosette.Source) (Option, bool) {
	if to.ID == tie.Owner || !to.Role.Player() {
		return Option{}, false
	}
	choice := rosette.Choice{For: to.ID, Slot: rosette.Boosts, Source: tie}
	for _, slot := range []rosette.Slot{rosette.Boosts, rosette.Bold, rosette.Sure} {
		if paid, filled := s.chosen(to.ID, slot); filled {
			choice.Slot = slot
			return Option{Choice: choice, Chosen: true, Refusal: s.answered(slot)}, paid == tie
		}
	}
	if s.attacks(to) {
		choice.Slot = rosette.Bold
		if len(s.Undecided()) == 0 {
			choice.Slot = rosette.Sure
		}
	}
	return Option{Choice: choice}, s.seenBy(to, tie.Owner).check(choice) == nil
}
