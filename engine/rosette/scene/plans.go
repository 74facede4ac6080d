package scene

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// mostAdversaryTraits is how many Traits an Adversary may have.
const mostAdversaryTraits = 5

// NewPlan returns a Conflict that could be run as it stands.
func NewPlan(id engine.ID) rosette.Plan {
	plan := Completed(rosette.Plan{ID: id})
	plan.Adversary.Difficulty, plan.Adversary.Attributes = rosette.Medium, rosette.Attributes{Mind: 2, Body: 3, Charm: 2}
	return plan
}

// Completed returns the plan with as many sides as a Conflict needs.
func Completed(plan rosette.Plan) rosette.Plan {
	plan.Intents = plan.Intents[:min(len(plan.Intents), MostSides)]
	for len(plan.Intents) == 0 || len(plan.Intents) == 1 && plan.NoAdversary {
		plan.Intents = engine.With(plan.Intents, rosette.Intent{})
	}
	return plan
}

// PlanName is what to call a Conflict.
func PlanName(plan rosette.Plan) string {
	if plan.NoAdversary {
		return engine.TextOr(plan.Name, "Unnamed Conflict")
	}
	return engine.TextOr(plan.Name, engine.TextOr(plan.Adversary.Name, "Unnamed Conflict"))
}

// SideName is what to call a side.
func SideName(plan rosette.Plan, side rosette.Side) string {
	switch {
	case side == rosette.AdversarySide:
		return engine.TextOr(plan.Adversary.Name, "The Adversary")
	case !hasSide(plan, side):
		return "Nobody"
	case len(plan.Intents) == 1:
		return engine.TextOr(plan.Intents[0].Name, "The PCs")
	}
	return engine.TextOr(plan.Intents[side].Name, fmt.Sprintf("Side %d", side+1))
}

func hasSide(plan rosette.Plan, side rosette.Side) bool {
	return side >= 0 && int(side) < len(plan.Intents)
}

// SideOf is the side that a character is on when they attend, or NoSide.
func SideOf(plan rosette.Plan, id engine.ID) rosette.Side {
	for _, placement := range plan.Placements {
		if placement.Character == id && (placement.Side == rosette.NoSide || hasSide(plan, placement.Side)) {
			return placement.Side
		}
	}
	return 0
}

// Casting returns the plan with a character on a side, or with NoSide left out.
func Casting(plan rosette.Plan, id engine.ID, side rosette.Side) rosette.Plan {
	plan.Placements = engine.Where(plan.Placements, func(p rosette.Placement) bool { return p.Character != id })
	if side != 0 {
		plan.Placements = engine.With(plan.Placements, rosette.Placement{Character: id, Side: side})
	}
	return plan
}

// WithoutSide returns the plan less one side and its stakes. Its members go to the first.
func WithoutSide(plan rosette.Plan, gone rosette.Side) rosette.Plan {
	if !hasSide(plan, gone) {
		return plan
	}
	shift := func(side *rosette.Side) {
		if *side == gone {
			*side = 0
		} else if *side > gone {
			*side--
		}
	}
	plan.Intents = engine.Without(plan.Intents, int(gone))
	plan.Stakes = engine.Where(plan.Stakes, func(s rosette.Stake) bool { return s.Side != gone })
	plan.Stakes = engine.AllEdited(plan.Stakes, func(s *rosette.Stake) { shift(&s.Side) })
	plan.Placements = engine.AllEdited(plan.Placements, func(p *rosette.Placement) { shift(&p.Side) })
	plan.Guests = engine.AllEdited(plan.Guests, func(g *rosette.Guest) { shift(&g.Side) })
	return Completed(plan)
}

// Cast lists who a plan would start with: its PCs, and last any Adversary.
func Cast(g rosette.Group, plan rosette.Plan) []*Actor {
	plan = Completed(plan)
	var cast []*Actor
	for _, c := range g.Attending() {
		if side := SideOf(plan, c.ID); side != rosette.NoSide {
			cast = append(cast, newActor(g.Rules, rosette.Combatant{ID: c.ID, Side: side}, c))
		}
	}
	for i, guest := range plan.Guests {
		guest.Name = engine.TextOr(guest.Name, fmt.Sprintf("Guest %d", i+1))
		guest.Side = rosette.Side(clamp(int(guest.Side), 0, len(plan.Intents)-1))
		card := guestCard(engine.ID(fmt.Sprintf("guest-%d", i+1)), guest)
		cast = append(cast, newActor(g.Rules, card, card.Own))
	}
	if !plan.NoAdversary {
		npc := plan.Adversary.NPC
		npc.Name = SideName(plan, rosette.AdversarySide)
		card := npcCard("adversary", rosette.AdversaryRole, npc, plan.Adversary.Boxes(len(cast)), plan.Adversary.SkillCount())
		cast = append(cast, newActor(g.Rules, card, card.Own))
	}
	return cast
}

func npcCard(id engine.ID, role rosette.Role, npc rosette.NPC, boxes, skills int) rosette.Combatant {
	return rosette.Combatant{
		ID: id, Role: role, Side: rosette.AdversarySide, Own: npc.Character(id), Set: npc.Set, Boxes: boxes, Skills: skills,
	}
}

// CanAddTrait says why an Adversary should take no more Traits.
func CanAddTrait(adversary rosette.NPC) error {
	if len(adversary.Traits) >= mostAdversaryTraits {
		return engine.Refuse("An Adversary has %d Traits at most.", mostAdversaryTraits)
	}
	return nil
}

// Advice lists where a plan departs from the book. None of it stops the Conflict from starting.
func Advice(plan rosette.Plan) (notes []string) {
	plan = Completed(plan)
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	for side, intent := range plan.Intents {
		if engine.Blank(intent.Goal) || engine.Blank(intent.Consequence) {
			note("%s: agree on a Goal and a Consequence.", SideName(plan, rosette.Side(side)))
		}
	}
	if plan.NoAdversary {
		return notes
	}
	adversary := plan.Adversary
	if sum, want := adversary.Attributes.Sum(), (rosette.Rules{}).Allowance().AttributePoints; sum != want {
		note("The Adversary's Attributes total %d, where the book has %d.", sum, want)
	}
	if extra := len(adversary.Traits) - mostAdversaryTraits; extra > 0 {
		note("The Adversary has %s too many.", engine.Count(extra, "Trait"))
	}
	if skills := adversary.SkillCount(); len(adversary.Skills) > skills {
		note("Only %d of the Adversary's %d Skills can be spent.", skills, len(adversary.Skills))
	}
	moved := map[int]int{}
	for _, d := range rosette.AllDefenses() {
		if set := adversary.Set.Of(d); set > 0 {
			moved[cmp.Compare(set, adversary.Attributes.Defense(d).Sum())]++
		}
	}
	if moved[1] > 1 || moved[-1] > 1 {
		note("The book raises one Defense at most, and lowers one at most.")
	}
	return notes
}

// Plan returns the prepared Conflict with an ID.
func Plan(g rosette.Group, id engine.ID) (rosette.Plan, bool) {
	if i := planIndex(g, id); i >= 0 {
		return Completed(g.Table.Plans[i]), true
	}
	return rosette.Plan{}, false
}

func planIndex(g rosette.Group, id engine.ID) int {
	return slices.IndexFunc(g.Table.Plans, func(p rosette.Plan) bool { return p.ID == id })
}

// Keeping returns the group with a plan added, or replacing the one with its ID.
func Keeping(g rosette.Group, plan rosette.Plan) rosette.Group {
	g.Table.Plans = engine.Put(g.Table.Plans, planIndex(g, plan.ID), plan)
	return g
}

// Copying returns the group with a copy of a plan, under a new ID.
func Copying(g rosette.Group, plan rosette.Plan, id engine.ID) rosette.Group {
	plan.ID, plan.Name = id, PlanName(plan)+" (copy)"
	return Keeping(g, plan)
}

// Discarding returns the group without a plan.
func Discarding(g rosette.Group, id engine.ID) rosette.Group {
	if i := planIndex(g, id); i >= 0 {
		g.Table.Plans = engine.Without(g.Table.Plans, i)
	}
	return Marking(g, id, false)
}

// Adopting returns the group with a plan from elsewhere under a new ID, and the home-made entries that it lacks for it.
// If it has that very plan already, it returns that one's ID.
func Adopting(g rosette.Group, from rosette.Rules, plan rosette.Plan, id engine.ID) (rosette.Group, engine.ID) {
	g.Rules.Amendments = g.Rules.Adopting(from.Amendments)
	plan = Completed(plan.Portable())
	for _, own := range g.Table.Plans {
		if reflect.DeepEqual(Completed(own.Portable()), plan) {
			return Marking(g, own.ID, false), own.ID
		}
	}
	plan.ID = id
	return Keeping(g, plan), id
}

// Opposing returns the group with the Adversary and helpers of a plan from elsewhere put in one of its own,
// and the home-made entries that it lacks for them.
func Opposing(g rosette.Group, plan rosette.Plan, from rosette.Rules, source rosette.Plan) rosette.Group {
	g.Rules.Amendments = g.Rules.Adopting(from.Amendments)
	plan.Adversary, plan.Helpers = source.Adversary, source.Helpers
	return Keeping(g, plan)
}

// Listing returns the group with a home-made entry, made up in play, among its house rules.
func Listing(g rosette.Group, entry rosette.Entry) rosette.Group {
	g.Rules.Amendments = g.Rules.Putting(entry)
	return g
}

// Played reports whether a plan has been run to an end, and so is no longer for tonight.
func Played(g rosette.Group, id engine.ID) bool { return slices.Contains(g.Table.Played, id) }

// Marking returns the group with a plan marked as played, or as still to come.
func Marking(g rosette.Group, id engine.ID, played bool) rosette.Group {
	g.Table.Played = engine.Marked(g.Table.Played, id, played && planIndex(g, id) >= 0)
	return g
}
