package scene

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Outcome is what the Challenge comes to as entered.
type Outcome struct {
	// Total is the challenger's number, before anything that differs by target.
	Total engine.Total
	// Results has an item for each target of an Attack, or for a Contest's rival.
	Results []Result
	// Headline says it in a few words: who is hit, who wins, or the highest TN that is met.
	Headline string
	// Refusal says what is missing before it can be applied.
	Refusal error
}

// Result is what a Challenge does to one target.
type Result struct {
	Target  *Actor
	Defense rosette.Defense
	// Attack and Against are the two numbers that are compared.
	Attack, Against engine.Total
	// Doubled is the Attribute that the defender's boost doubles, or "".
	Doubled rosette.Attribute
	// Certain marks a result that no numbers decide.
	Hit, Certain bool
	// spared marks a target who is out of a Split Attack, as its Edge fails against them.
	spared  bool
	blocked bool
	Stress  int
	// afflicted is an Affliction taken in place of one more point of Stress.
	afflicted bool
	Wear      bool
	// Notes give each reason why the plain numbers are not the whole story.
	Notes []string

	// edged is whether the Edge reaches this target at all, blocked or not.
	edged bool
	// guard is the entry that blocked the Edge or made it void.
	guard *rosette.Held
}

// Of returns the result for one target.
func (o Outcome) Of(id engine.ID) (Result, bool) {
	return engine.First(o.Results, func(r Result) bool { return r.Target.ID == id })
}

// Incapacitates reports whether the Stress fills the target's last box.
func (r Result) Incapacitates() bool {
	return r.Stress > 0 && r.Target.Marks.Stress+r.Stress >= r.Target.Track()
}

// Marks says what an Attack leaves on the target: "1 Stress + Affliction", or "".
func (r Result) Marks() string {
	stress := words.If(r.Stress > 0 || r.Hit && !r.afflicted, fmt.Sprintf("%d Stress", r.Stress))
	return engine.Join(" + ", stress, words.If(r.afflicted, "Affliction"), words.If(r.Wear, "1 Wear"))
}

// Verdict says what an Attack does to the target: "Hit: 1 Stress".
func (r Result) Verdict() string {
	word := "Miss"
	if r.Hit {
		word = "Hit"
	} else if r.spared {
		word = "Untouched"
	}
	return word + words.Around(": ", r.Marks(), "")
}

// Outcome works out the Challenge being entered, and changes nothing.
func (s *Stage) Outcome() Outcome {
	by, d := s.Challenger(), s.draft()
	if by == nil {
		return Outcome{Refusal: errNoChallenge}
	}
	if !d.Kind.Attack() {
		return s.outsideConflict()
	}
	o := Outcome{Total: s.total(by, s.boostedAgainst(nil)), Headline: by.Name + " attacks"}
	o.Results = engine.Map(d.Targets, s.result)
	if len(o.Results) == 1 {
		r, verb := &o.Results[0], " misses "
		if r.Hit {
			verb = " hits "
		}
		o.Total, o.Headline = r.Attack, by.Name+verb+r.Target.Name
	} else if len(o.Results) > 1 {
		hits := engine.CountOf(o.Results, func(r Result) bool { return r.Hit })
		o.Headline = fmt.Sprintf("%s hits %d of %d", by.Name, hits, len(o.Results))
	}
	o.Refusal = s.incomplete()
	return o
}

func (s *Stage) incomplete() error {
	d := s.draft()
	if d.Kind == rosette.CrisisAttack {
		if waiting := engine.Where(s.Actors(), s.picking); len(waiting) > 0 {
			return engine.Refuse("Each player picks the Defense that they resist with. Still to pick: %s.", Names(waiting))
		}
	}
	return cmp.Or(
		refuseIf(len(d.Targets) == 0, "Click the Defense that %s attacks.", s.Challenger().Name),
		refuseIf(d.Kind == rosette.SplitAttack && !s.hasEdge(), "A Split Attack needs an Edge."),
		// A solo Attack's one opponent stands for all its targets.
		refuseIf(d.Kind == rosette.SplitAttack && len(d.Targets) == 1 && d.Targets[0].ID != Opponent,
			"A Split takes two targets or more. Add another, or take Split off to put the Edge behind this one."),
	)
}

func (s *Stage) total(a *Actor, boosted bool) engine.Total {
	attribute := s.attributeOf(a)
	total := engine.Total{{Label: attribute.Title(), Value: a.score(attribute)}}
	if boosted && s.barred(a, attribute) == nil {
		return total.Plus("boost", a.score(attribute))
	}
	return total
}

// bold reports whether something was expended, before the defender chose, to boost against a target.
func (s *Stage) bold(target *Actor) bool {
	by := s.Challenger()
	return s.barred(by, s.Attribute()) == nil && (s.filled(by.ID, rosette.Bold) || s.boostOfEdge(target) != "")
}

func (s *Stage) boostedAgainst(target *Actor) bool {
	by := s.draft().By
	return (target == nil || s.reached(target.ID)) && (s.bold(target) || s.filled(by, rosette.Sure) || s.filled(by, rosette.Always))
}

func (s *Stage) result(target rosette.Target) Result {
	a := s.Actor(target.ID)
	r := Result{Target: a, Defense: target.Defense, Attack: s.total(s.Challenger(), s.boostedAgainst(a))}
	if boost := s.defenseBoost(a); boost != "" {
		r.Doubled = s.doubled(a)
		if paid, _ := s.chosen(a.ID, rosette.Boosts); paid != unnamed {
			r.note("boosted by %s", boost)
		}
	}
	r.Against = a.Defense(target.Defense, r.Doubled)
	s.decideEdge(&r)
	if !r.spared {
		s.decideHit(&r)
	}
	if s.filled(a.ID, rosette.Overruled) {
		r.Hit, r.spared = !r.Hit, false
		r.note("overruled by the table")
	}
	if r.Hit {
		s.decideStress(&r)
	} else if !r.spared {
		s.decideWear(&r)
	}
	if target.Adjust != 0 {
		r.Stress = max(r.Stress+target.Adjust, 0)
		r.note("Stress set by the table")
	}
	return r
}

func (r *Result) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (s *Stage) decideEdge(r *Result) {
	if !s.hasEdge() {
		return
	}
	why, armor := s.voided(r.Target)
	r.edged = why == ""
	r.blocked, r.guard = s.block(r.Target)
	switch {
	case !r.edged:
		r.guard = armor
		r.note("no Edge: %s", why)
	case r.guard != nil:
		r.note("Edge blocked by %s", r.guard.Name)
	case r.blocked:
		r.note("Edge blocked")
	}
	r.spared = s.draft().Kind == rosette.SplitAttack && (r.blocked || !r.edged)
}

// decideHit decides a hit. Of two automatic results the defender's wins, as they answer last.
func (s *Stage) decideHit(r *Result) {
	by, id := s.Challenger(), r.Target.ID
	saving, saved := s.chosen(id, rosette.Succeeds)
	fumble, fumbled := s.chosen(by.ID, rosette.Triggered)
	trigger, triggered := s.chosen(id, rosette.Triggered)
	r.Certain = saved || fumbled || triggered || s.filled(by.ID, rosette.Succeeds)
	switch {
	case saved && saving == unnamed:
		r.note("an automatic miss")
	case saved:
		r.note("an automatic miss, by %s", s.phrase(saving))
	case fumbled:
		r.note("%s's %s is triggered", by.Name, by.AfflictionName(fumble.Place))
	case triggered:
		r.Hit = true
		r.note("%s is triggered, for a certain hit and 1 Stress less", r.Target.AfflictionName(trigger.Place))
	case s.filled(by.ID, rosette.Succeeds):
		r.Hit = true
		r.note("an automatic hit")
	default:
		r.Hit = r.Attack.Sum() >= r.Against.Sum()
	}
}

func (s *Stage) decideStress(r *Result) {
	id := r.Target.ID
	r.Stress = 1
	if r.edged && !r.blocked && s.draft().Kind != rosette.SplitAttack {
		r.Stress++
	}
	if s.filled(id, rosette.Triggered) {
		r.Stress--
	}
	if r.Stress > 0 && s.filled(id, rosette.Afflicted) {
		r.Stress, r.afflicted = r.Stress-1, true
	}
}

// decideWear decides whether a miss leaves Wear. Any ban beats a Trait that invites it.
func (s *Stage) decideWear(r *Result) {
	by, a := s.Challenger(), r.Target
	_, invited := s.inForce(a, rosette.WearOnAnyMiss, by)
	if !invited && (!s.bold(a) || !s.reached(a.ID)) {
		return
	}
	saving, _ := s.chosen(a.ID, rosette.Succeeds)
	_, wideWears := s.splitWidth()
	shield, shielded := s.inForce(a, rosette.NoWear, by)
	blunt, blunted := s.inForce(by, rosette.InflictNoWear, a)
	ban := s.boostOfBlock(a)
	switch {
	case shielded:
		ban = shield.held.Name
	case blunted:
		ban = blunt.held.Name
	case saving.Kind == rosette.FromSacrifice:
		ban = saving.Name
	case s.draft().Kind == rosette.SplitAttack && (!wideWears || !s.reached(a.ID)):
		ban = "a Split Attack"
	}
	r.Wear = ban == ""
	if !r.Wear {
		r.note("no Wear: %s", ban)
	}
}

// outsideConflict works out a Narrated Challenge or a Contest.
func (s *Stage) outsideConflict() Outcome {
	d, by := s.draft(), s.Challenger()
	total := func(a *Actor) engine.Total {
		return s.total(a, s.filled(a.ID, rosette.Boosts) || s.filled(a.ID, rosette.Always))
	}
	// fate is above 0 for an automatic success, and below it for a triggered Affliction.
	fate := func(a *Actor) int {
		if s.filled(a.ID, rosette.Triggered) {
			return -1
		} else if s.filled(a.ID, rosette.Succeeds) {
			return 1
		}
		return 0
	}
	o := Outcome{Total: total(by)}
	if d.Kind == rosette.Narrated {
		o.Headline = fmt.Sprintf("%s falls short of TN %d", by.Name, d.Tiers[0])
		for _, tn := range d.Tiers {
			if fate(by) > 0 || fate(by) == 0 && o.Total.Sum() >= tn {
				o.Headline = fmt.Sprintf("%s reaches TN %d", by.Name, tn)
			}
		}
		return o
	}
	if len(d.Targets) == 0 {
		o.Refusal = engine.Refuse("A Contest takes two characters.")
		return o
	}
	rival := s.targets()[0]
	o.Results = []Result{{Target: rival, Attack: o.Total, Against: total(rival)}}
	lead := fate(by) - fate(rival)
	if fate(by) == 0 && fate(rival) == 0 {
		lead = o.Total.Sum() - total(rival).Sum()
	}
	if lead < 0 {
		by, rival = rival, by
	}
	o.Headline = by.Name + " and " + rival.Name + " draw"
	if lead != 0 {
		o.Headline = by.Name + " beats " + rival.Name
	}
	return o
}
