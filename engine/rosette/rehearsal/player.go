package rehearsal

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// player makes everyone's moves, as docs/rehearsing.md sets out. Nobody's move depends on an opponent's
// numbers: only on their own, and on the marks and results that the whole table sees.
type player struct {
	rules    rosette.Rules
	plan     rosette.Plan
	openings Openings
	means    map[engine.ID]*means
	tally    *tally

	// The rest belong to the run under way.
	actions
	random *rand.Rand
	// record is the hits less the misses on each Defense.
	record map[aim]int
}

type aim struct {
	target  engine.ID
	defense rosette.Defense
}

func newPlayer(rules rosette.Rules, plan rosette.Plan, openings Openings) *player {
	return &player{rules: rules, plan: plan, openings: openings, means: map[engine.ID]*means{}, tally: newTally(), record: map[aim]int{}}
}

func (p *player) play(conflict actions, random *rand.Rand) {
	p.actions, p.random = conflict, random
	clear(p.record)
	p.tally.count(p.stage().Actors(), -1)
	summoned, round := false, 1
	for p.undecided() && p.stage().Conflict().Round <= mostRounds {
		by := p.stage().Turn()
		if by.Role == rosette.AdversaryRole && !summoned {
			summoned = true
			summon(conflict, p.plan.Helpers)
		}
		round = p.stage().Conflict().Round
		if p.attack(p.stage().Turn()) != nil {
			break
		}
	}
	p.tally.ended(p.stage(), round)
}

// undecided is true while both a PC and an NPC can act. PCs on different sides join against the Adversary.
func (p *player) undecided() bool {
	pcs, npcs := standing(p.stage())
	return pcs && npcs
}

func standing(s *scene.Stage) (pcs, npcs bool) {
	order := s.Conflict().Order
	for i := range order {
		if a := s.Actor(order[i].ID); !a.Out() {
			pcs, npcs = pcs || a.Role.Player(), npcs || !a.Role.Player()
		}
	}
	return pcs, npcs
}

// attack takes an Attack through the book's steps: aim, Edge, Bold, the defenders' answers, and Sure.
func (p *player) attack(by *scene.Actor) error {
	if err := p.takeAim(by); err != nil {
		return err
	}
	targets, mine := p.stage().Challenge().Targets, p.meansOf(by)
	p.agree(by)
	for _, target := range targets {
		p.agree(p.stage().Actor(target.ID))
	}
	free := p.bring(by, rosette.Always, mine.freeBoosts)
	edged := p.chosen(by.ID, rosette.WithEdge) || p.bring(by, rosette.WithEdge, mine.edges) || p.useSetback(by, targets)
	// A triggered Affliction deals no Stress without an Edge.
	unsure := len(targets)
	for _, target := range targets {
		if edged && p.trigger(p.stage().Actor(target.ID)) {
			unsure--
		}
	}
	// Against a Defense that has been giving way, the boost is kept back to answer the defender's.
	holdsBack := by.Role != rosette.AdversaryRole && p.record[aim{targets[0].ID, targets[0].Defense}] > 0
	boosted := free || unsure > 0 && !holdsBack && p.boost(by, rosette.Bold, mine.attackBoosts)
	answered := false
	for _, target := range targets {
		answered = p.defend(p.stage().Actor(target.ID), edged, boosted) || answered
	}
	if answered && holdsBack && !boosted {
		p.boost(by, rosette.Sure, mine.attackBoosts)
	}
	outcome, err := p.Apply()
	for _, result := range outcome.Results {
		p.tally.attacked(by, result)
		// A miss that leaves Wear is a reason to try there again.
		if at := (aim{result.Target.ID, result.Defense}); result.Hit {
			p.record[at]++
		} else if !result.Wear {
			p.record[at]--
		}
	}
	return err
}

func (p *player) takeAim(by *scene.Actor) error {
	foes := slices.DeleteFunc(p.stage().Actors(), func(a *scene.Actor) bool { return a.Role.Player() == by.Role.Player() || a.Out() })
	if prepared := p.plan.Adversary.Attacks; by.Role == rosette.AdversaryRole && len(prepared) > 0 {
		example := prepared[p.random.IntN(len(prepared))]
		if p.UseExample(example) == nil {
			return p.resist(foes, example)
		}
	}
	target := foes[p.random.IntN(len(foes))]
	if by.Role.Player() {
		// Extras and Experts go first, the nearest to falling before the rest.
		for _, foe := range foes {
			if foe.Role.Helper() && (!target.Role.Helper() || foe.Track()-foe.Marks.Stress < target.Track()-target.Marks.Stress) {
				target = foe
			}
		}
	}
	return p.Aim(target.ID, p.bestDefense(func(d rosette.Defense) int {
		if by.Role != rosette.AdversaryRole {
			return p.record[aim{target.ID, d}]
		}
		sum := 0
		for _, foe := range foes {
			sum += p.record[aim{foe.ID, d}]
		}
		return sum
	}))
}

// resist has each PC meet a Crisis with their highest Defense.
func (p *player) resist(pcs []*scene.Actor, example rosette.ExampleAttack) (err error) {
	for _, pc := range pcs {
		if example.Defense == "" {
			err = cmp.Or(err, p.Aim(pc.ID, p.bestDefense(func(d rosette.Defense) int { return pc.Defense(d, "").Sum() })))
		}
	}
	return err
}

var defenses = rosette.AllDefenses()

// bestDefense has the highest score, and is any one of equals.
func (p *player) bestDefense(score func(rosette.Defense) int) (best rosette.Defense) {
	highest, equals := 0, 0
	for _, d := range defenses {
		switch n := score(d); {
		case equals == 0 || n > highest:
			best, highest, equals = d, n, 1
		case n == highest:
			equals++
			if p.random.IntN(equals) == 0 {
				best = d
			}
		}
	}
	return best
}

// defend blocks an Edge, boosts against an Attack that was announced as more than plain, and takes an Affliction if it may.
func (p *player) defend(a *scene.Actor, edged, boosted bool) (boosts bool) {
	mine := p.meansOf(a)
	if edged {
		p.bring(a, rosette.Blocks, mine.blocks)
	}
	if (edged || boosted) && !p.chosen(a.ID, rosette.Triggered) {
		boosts = p.boost(a, rosette.Boosts, mine.defenseBoosts)
	}
	if !a.Role.Helper() && len(a.Marks.Afflictions) < a.Track() {
		_ = p.Choose(rosette.Choice{For: a.ID, Slot: rosette.Afflicted, Source: unnamed}) // if the rules allow it
	}
	return boosts
}

var unnamed = rosette.Source{Kind: rosette.Unnamed}

func (p *player) meansOf(a *scene.Actor) *means {
	if p.means[a.ID] == nil {
		p.means[a.ID] = meansOf(p.rules, a)
	}
	return p.means[a.ID]
}

func (p *player) fits() bool { return Openings(p.random.IntN(100)) < p.openings }

func (p *player) chosen(id engine.ID, slot rosette.Slot) bool {
	return slices.ContainsFunc(p.stage().Challenge().Choices, func(c rosette.Choice) bool { return c.Slot == slot && c.For == id })
}

// bring chooses the first of an actor's means that fits and that the rules allow.
func (p *player) bring(a *scene.Actor, slot rosette.Slot, means []mean) bool {
	target, defends := p.stage().Target(a.ID)
	for _, m := range means {
		unsuited := m.attribute != "" && m.attribute != p.stage().Attribute() || defends && m.defense != "" && m.defense != target.Defense
		if !unsuited && !spent(a, m.Source) && (m.certain || p.fits()) &&
			p.Choose(rosette.Choice{For: a.ID, Slot: slot, Source: m.Source}) == nil {
			return true
		}
	}
	return false
}

func spent(a *scene.Actor, source rosette.Source) bool {
	source.Via = ""
	for _, use := range a.Marks.Spent {
		if use.Source == source {
			return true
		}
	}
	return false
}

// agree says which of an actor's conditional Traits, good and bad, bear on this Attack.
func (p *player) agree(a *scene.Actor) {
	conditions := p.meansOf(a).conditions
	for i := range conditions {
		p.bring(a, rosette.Applies, conditions[i:i+1])
	}
}

// paperSkills is how many Skills and Quirks someone with a paper sheet is taken to have.
const paperSkills = 8

// boost pays with a Trait, Skill or Quirk. The Skills of anyone but a PC of the group are only counted.
func (p *player) boost(a *scene.Actor, slot rosette.Slot, means []mean) bool {
	if p.bring(a, slot, means) {
		return true
	}
	left := 0
	if a.Role == rosette.GuestRole {
		left = paperSkills - p.tally.paperSpent[a.ID]
	} else if !a.Role.Player() {
		left, _ = a.Skills()
	}
	for range left {
		if p.fits() {
			boosts := p.Choose(rosette.Choice{For: a.ID, Slot: slot, Source: unnamed}) == nil
			if boosts && a.Role == rosette.GuestRole {
				p.tally.paperSpent[a.ID]++
			}
			return boosts
		}
	}
	return false
}

func (p *player) useSetback(by *scene.Actor, targets []rosette.Target) bool {
	for _, target := range targets {
		for _, setback := range p.stage().Actor(target.ID).Sheet.Setbacks {
			source := rosette.Source{Kind: rosette.FromSetback, Name: setback.Name}
			if p.fits() && p.Choose(rosette.Choice{For: by.ID, Slot: rosette.WithEdge, Source: source}) == nil {
				return true
			}
		}
	}
	return false
}

func (p *player) trigger(a *scene.Actor) bool {
	for i, affliction := range a.Marks.Afflictions {
		if !affliction.Crossed && p.fits() {
			source := rosette.Source{Kind: rosette.FromAffliction, Place: i}
			return p.Choose(rosette.Choice{For: a.ID, Slot: rosette.Triggered, Source: source}) == nil
		}
	}
	return false
}
