package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// levelsPerBox is the Condition levels that a point of the Adversary's Stress buys.
const levelsPerBox = 3

// StressFor is what some Condition levels of Experts and Extras cost the Adversary.
func StressFor(levels int) int { return (max(levels, 0) + levelsPerBox - 1) / levelsPerBox }

const errNoAdversary = engine.Refusal("This Conflict has no Adversary.")

// DefenseHint says which Attacks on an Adversary go against a Defense.
func DefenseHint(d rosette.Defense) string {
	return map[rosette.Defense]string{
		rosette.Vigor: "force: breaking things, pushing through",
		rosette.Wits:  "cleverness: whatever foresight could stop",
		rosette.Nerve: "show: bravado, drama, looking formidable",
	}[d]
}

// Summon creates an Expert or Extras from the Adversary's Stress, drawing first
// on levels already paid for. Extras get IDs made from id.
func Summon(g rosette.Group, id engine.ID, helper rosette.Helper) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error { return s.summon(id, helper) })
}

func (s *Stage) summon(id engine.ID, helper rosette.Helper) error {
	c, adversary := s.conflict(), s.Adversary()
	switch {
	case adversary == nil:
		return errNoAdversary
	case adversary.Out():
		return engine.Refuse("%s is incapacitated, so no more help arrives.", adversary.Name)
	case helper.Levels < 1 || helper.Levels > MostBoxes:
		return engine.Refuse("Choose from 1 to %d Condition levels.", MostBoxes)
	}
	boxes := StressFor(helper.Levels - c.Pool)
	if adversary.Marks.Stress+boxes >= adversary.Track() {
		return engine.Refuse("That takes %d Stress, and %s cannot spend its last box.", boxes, adversary.Name)
	}
	cards := s.helperCards(id, withNumbers(helper, adversary.Sheet.Attributes, adversary.Set))
	for i := range cards {
		cards[i].Unseen = s.hushed
	}
	if err := s.addCards(cards...); err != nil {
		return err
	}
	c.Pool += boxes*levelsPerBox - helper.Levels
	s.editMarks(adversary.ID, func(m *rosette.Marks) { m.Stress += boxes })
	names := engine.Series(engine.Map(cards, func(c rosette.Combatant) string { return c.Own.Name }), "and")
	if len(cards) == 1 && cards[0].Own.Name == cards[0].Role.Title() {
		names = "an " + names
	}
	names += words.If(s.hushed, ", unseen")
	if boxes == 0 {
		s.log("%s brings in %s.", adversary.Name, names)
	} else {
		s.log("%s brings in %s, and marks %d Stress for it.", adversary.Name, names, boxes)
	}
	if !helper.Extras && !engine.Blank(helper.Name) {
		s.recordAside(campaign.Event{Kind: campaign.Story}, "%s comes to the aid of %s.", names, adversary.Name)
	}
	s.logPool()
	return nil
}

// Affordable is as much of a helper as [Summon] would bring in now: fewer Extras, or an Expert with fewer levels. It may have none.
func (s *Stage) Affordable(helper rosette.Helper) rosette.Helper {
	most, room := 0, MostCombatants-len(s.conflict().Order)
	if a := s.Adversary(); a != nil && !a.Out() && room > 0 {
		most = min(s.conflict().Pool+a.LevelsToSpend(), MostBoxes)
	}
	if helper.Extras {
		most = min(most, room)
	}
	helper.Levels = clamp(helper.Levels, 0, most)
	return helper
}

// Brought reports whether a prepared helper, or one of its band, is in the Conflict.
func (s *Stage) Brought(helper rosette.Helper) bool {
	name := HelperOf(s.g.Rules, s.Conflict().Plan, helper).Name
	return slices.ContainsFunc(s.Actors(), func(a *Actor) bool { return a.Role.Helper() && a.GroupName() == name })
}

// LevelsToSpend is how many Condition levels an Adversary's Stress can still buy. It keeps its last box.
func (a *Actor) LevelsToSpend() int { return levelsPerBox * max(a.Track()-a.Marks.Stress-1, 0) }

// withNumbers gives the Adversary's numbers to a helper who has none.
func withNumbers(helper rosette.Helper, attributes rosette.Attributes, set rosette.Defenses) rosette.Helper {
	if helper.Attributes == (rosette.Attributes{}) {
		helper.Attributes, helper.Set = attributes, cmp.Or(helper.Set, set)
	}
	return helper
}

// Reserves lists a plan's prepared Experts and Extras whose numbers are not the Adversary's.
func Reserves(g rosette.Group, plan rosette.Plan) (reserves []*Actor) {
	adversary := plan.Adversary
	for _, helper := range plan.Helpers {
		helper = withNumbers(helper, adversary.Attributes, adversary.Set)
		if plan.NoAdversary || helper.Attributes == adversary.Attributes && helper.Set == adversary.Set {
			continue
		}
		helper.Levels = 1
		reserves = append(reserves, HelperOf(g.Rules, plan, helper))
	}
	return reserves
}

func (s *Stage) helperCards(id engine.ID, helper rosette.Helper) (cards []rosette.Combatant) {
	role, count, levels, name := rosette.ExpertRole, 1, helper.Levels, engine.TextOr(helper.Name, "Expert")
	if helper.Extras {
		role, count, levels, name = rosette.ExtraRole, helper.Levels, 1, engine.TextOr(helper.Name, "Extra")
	}
	first := s.highestNumber(name) + 1
	for n := first; n < first+count; n++ {
		helper.Name = fmt.Sprintf("%s %d", name, n)
		if n == 1 && !helper.Extras {
			helper.Name = name
		}
		cards = append(cards, npcCard(id, role, helper.NPC, levels, levels))
		id = engine.ID(fmt.Sprintf("%s-%d", cards[0].ID, len(cards)+1))
	}
	return cards
}

// refund returns a helper's levels to the pool, where each three clear a box of an Adversary that still stands.
func (s *Stage) refund(levels int) {
	c, adversary := s.conflict(), s.Adversary()
	if adversary == nil || levels == 0 {
		return
	}
	c.Pool += levels
	boxes := 0
	if !adversary.Out() {
		boxes = min(c.Pool/levelsPerBox, adversary.Marks.Stress)
	}
	c.Pool -= boxes * levelsPerBox
	s.editMarks(adversary.ID, func(m *rosette.Marks) { m.Stress -= boxes })
	s.logWorking("%s recovers %d Stress.", adversary.Name, boxes)
	s.logPool()
}

func (s *Stage) logPool() {
	if pool := s.conflict().Pool; pool > 0 {
		s.logWorking("Each Stress pays for three Extras, or three boxes of an Expert. That leaves %d paid for.", pool)
	}
}

func (s *Stage) hasActiveHelper() bool {
	return slices.ContainsFunc(s.Actors(), func(a *Actor) bool { return a.Role.Helper() && a.InPlay() })
}

// CanBecomeImmune says why the Adversary cannot pass its turn to be immune.
func (s *Stage) CanBecomeImmune() error {
	switch a := s.Turn(); {
	case a == nil || a.Role != rosette.AdversaryRole:
		return engine.Refuse("Only the Adversary can become immune, on its own turn.")
	case !s.hasActiveHelper():
		return engine.Refuse("The PCs need someone to attack: bring in an Extra or Expert first.")
	}
	return nil
}

// BecomeImmune spends the Adversary's turn to keep it from being a target until its next.
func BecomeImmune(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		if err := s.CanBecomeImmune(); err != nil {
			return err
		}
		s.log("%s holds back, and is immune until its next turn.", s.Turn().Name)
		s.editCard(s.Turn().ID, func(c *rosette.Combatant) { c.Immune = true })
		s.endTurn()
		return nil
	})
}

// Exposed reports whether the Adversary is immune with no Extra or Expert left. Bringing one in
// keeps the immunity. Until then it can be attacked, and the end of the turn ends it.
func (s *Stage) Exposed() bool {
	a := s.Adversary()
	return a != nil && a.Immune && !s.hasActiveHelper()
}

func (s *Stage) endExposedImmunity() {
	if a := s.Adversary(); s.Exposed() {
		s.editCard(a.ID, func(c *rosette.Combatant) { c.Immune = false })
		s.log("%s has no Extra or Expert left, and is no longer immune.", a.Name)
	}
}

// EndImmunity has an [Stage.Exposed] Adversary bring in nobody.
func EndImmunity(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		if !s.Exposed() {
			return engine.Refuse("Immunity ends early only when no Extra or Expert is left.")
		}
		s.endExposedImmunity()
		return nil
	})
}

// Resizing offers the Adversary's Stress for the PCs now taking part, if their number has changed.
func (s *Stage) Resizing() (pcs, boxes int, offered bool) {
	pcs = s.countPCs()
	return pcs, s.conflict().Plan.Adversary.Boxes(pcs), s.Adversary() != nil && pcs > 0 && pcs != s.conflict().PCs
}

// Resize accepts the offer of [Stage.Resizing].
func Resize(g rosette.Group) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error {
		pcs, boxes, offered := s.Resizing()
		if !offered {
			return engine.Refuse("There is no Adversary to resize.")
		}
		s.conflict().PCs = pcs
		s.editCard(s.Adversary().ID, func(c *rosette.Combatant) { c.Boxes = boxes })
		s.logWorking("%s is resized to %d Stress, for %s.", s.Adversary().Name, boxes, engine.Count(pcs, "PC"))
		return nil
	})
}

// UseExample enters one of the Adversary's prepared Attacks, with its Edge if that is still to be had.
func UseExample(g rosette.Group, example rosette.ExampleAttack) (rosette.Group, error) {
	return actIn(g, func(s *Stage) error { return s.useExample(example) })
}

func (s *Stage) useExample(example rosette.ExampleAttack) error {
	if !s.byAdversary() {
		return engine.Refuse("It is not the Adversary's turn.")
	}
	if err := s.CanUseExample(example); err != nil {
		return err
	}
	*s.draft() = rosette.Challenge{Name: strings.TrimSpace(example.Name), By: s.draft().By, Attribute: example.Attribute}
	if example.Defense == "" {
		s.draft().Kind = rosette.CrisisAttack
	} else {
		s.aimAtAll(example.Defense)
	}
	if engine.Blank(example.Edge) {
		return nil
	}
	// The Edge is nearly always found under its exact name, which spares wording all the others.
	options := s.candidates(s.draft().By, rosette.WithEdge, edgeSource(example.Edge))
	if len(options) == 0 {
		options = s.Options(s.draft().By, rosette.WithEdge)
	}
	i := slices.IndexFunc(options, func(o Option) bool { return engine.SameName(o.Source.Name, example.Edge) })
	if i >= 0 && options[i].Refusal == nil {
		s.choose(options[i].Choice)
	}
	return nil
}

// CanUseExample says why the Adversary, on its turn, cannot make a prepared Attack.
func (s *Stage) CanUseExample(example rosette.ExampleAttack) error {
	known := engine.Blank(example.Edge) ||
		slices.ContainsFunc(s.Challenger().held, func(h *rosette.Held) bool { return engine.SameName(h.Name, example.Edge) })
	if !known {
		_, known = s.g.Rules.Catalogue().Named(example.Edge)
	}
	return cmp.Or(
		knownAttribute(cmp.Or(example.Attribute, rosette.Mind)), knownDefense(cmp.Or(example.Defense, rosette.Vigor)),
		refuseIf(!known, "There is no Edge called “%s”.", example.Edge),
	)
}

// EdgesFor names the Edges that an NPC could use with an Attribute: its own, then those open to all.
func EdgesFor(rules rosette.Rules, npc rosette.NPC, attribute rosette.Attribute) (names []string) {
	c := npc.Character("")
	for _, entry := range rules.UniversalEdges() {
		c = c.Taking(rosette.SectionEdges, entry.Pick())
	}
	for _, edge := range rosette.View(rules, c).Edges {
		if edge.Attribute == "" || edge.Attribute == attribute {
			names = append(names, edge.Name)
		}
	}
	return names
}

// HelperOf returns a prepared Expert as it would enter, or Extras as one actor with a box for each.
func HelperOf(rules rosette.Rules, plan rosette.Plan, helper rosette.Helper) *Actor {
	helper = withNumbers(helper, plan.Adversary.Attributes, plan.Adversary.Set)
	levels := clamp(helper.Levels, 1, MostBoxes)
	role, skills := rosette.ExpertRole, levels
	if helper.Extras {
		role, skills = rosette.ExtraRole, 1
	}
	helper.Name = engine.TextOr(helper.Name, role.Title())
	card := npcCard("", role, helper.NPC, levels, skills)
	return newActor(rules, card, card.Own)
}
