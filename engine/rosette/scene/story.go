package scene

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// attackVerbs tell an Attack by the Defense that it goes against.
var attackVerbs = map[rosette.Defense]string{rosette.Vigor: "overpower", rosette.Wits: "outwit", rosette.Nerve: "unnerve"}

// story tells an outcome without its sums: who tried what, and what came of it.
func (s *Stage) story(o Outcome) string {
	by, d := s.Challenger(), s.draft()
	means := words.Around(" with ", s.means(by), "")
	switch {
	case d.Kind == rosette.Narrated:
		return o.Headline + " in a Challenge of " + s.Attribute().Title() + means + "."
	case d.Kind == rosette.Contest:
		return o.Headline + " in a Contest of " + s.Attribute().Title() + "."
	case len(o.Results) > 1 || d.Name != "":
		return words.Sentences(slices.Concat([]string{s.sweepStory(), s.fumbleStory()}, s.effects(o.Results))...)
	}
	r := o.Results[0]
	if !r.Hit {
		return words.Sentences(
			fmt.Sprintf("%s tries to %s %s%s, but misses", by.Name, attackVerbs[r.Defense], r.Target.Name, means),
			s.fumbleStory(),
			words.Around(r.Target.Name+" resists with ", s.means(r.Target), ""),
			words.Around(r.Target.Name+" takes ", s.marksOf(r), ""))
	}
	return words.Sentences(
		fmt.Sprintf("%s %ss %s%s%s", by.Name, attackVerbs[r.Defense], r.Target.Name, means,
			words.Around(", despite ", s.boostOf(r.Target), "")),
		words.If(r.blocked, r.Target.Name+" blocks the Edge"+words.Around(" with ", guardOf(r), "")),
		words.Around(r.Target.Name+" takes ", cmp.Or(s.marksOf(r), "no Stress"), ""))
}

// fumble words the attacker's own Affliction, if that is triggered, or is "".
func (s *Stage) fumble() string {
	by := s.Challenger()
	if source, triggered := s.chosen(by.ID, rosette.Triggered); triggered {
		return "“" + by.AfflictionName(source.Place) + "” gets in the way"
	}
	return ""
}

func (s *Stage) fumbleStory() string { return words.Around(s.Challenger().Name+"'s ", s.fumble(), "") }

func (s *Stage) sweepStory() string {
	by, d := s.Challenger(), s.draft()
	does := " attacks"
	if d.Kind == rosette.CrisisAttack {
		does = " brings on a crisis"
	}
	if d.Name != "" {
		return by.Name + does + ": “" + d.Name + "”"
	}
	return by.Name + does + words.Around(" with ", s.means(by), "")
}

// boostOf names what a defender boosted with, or is "".
func (s *Stage) boostOf(a *Actor) string {
	source, boosted := s.chosen(a.ID, rosette.Boosts)
	return words.If(boosted && source != unnamed, s.phrase(source))
}

// guardOf names what blocked the Edge, or is "".
func guardOf(r Result) string {
	if r.guard == nil {
		return ""
	}
	return r.guard.Name
}

// answerOf words how one of several targets defended, or is "".
func (s *Stage) answerOf(r Result) string {
	return engine.Join(", ", words.Around("with ", s.boostOf(r.Target), ""), r.blocking())
}

// blocking words the target's block of the Edge, or is "".
func (r Result) blocking() string {
	return words.If(r.blocked, "blocking the Edge"+words.Around(" with ", guardOf(r), ""))
}

// effects has a clause for each different thing that befalls the targets, hits first.
func (s *Stage) effects(results []Result) (clauses []string) {
	type fate struct {
		hit   bool
		marks string
	}
	var fates []fate
	names := map[fate][]string{}
	for _, hit := range []bool{true, false} {
		for _, r := range engine.Where(results, func(r Result) bool { return r.Hit == hit }) {
			f := fate{hit, s.marksOf(r)}
			fates, names[f] = engine.Including(fates, f), append(names[f], r.Target.Name+words.Around(" (", s.answerOf(r), ")"))
		}
	}
	for _, f := range fates {
		who, ending := engine.Series(names[f], "and"), words.If(len(names[f]) == 1, "s")
		if f.hit {
			clauses = append(clauses, who+" take"+ending+" "+cmp.Or(f.marks, "no Stress"))
		} else {
			clauses = append(clauses, who+" resist"+ending+words.Around(", but take"+ending+" ", f.marks, ""))
		}
	}
	return clauses
}

// marksOf words what a result leaves on a sheet, or is "".
func (s *Stage) marksOf(r Result) string {
	target, _ := s.Target(r.Target.ID)
	return engine.Series(engine.NonBlank([]string{
		words.If(r.Stress > 0, fmt.Sprintf("%d Stress", r.Stress)),
		words.If(r.afflicted, cmp.Or(words.Around("the Affliction “", target.Affliction, "”"), "an Affliction")),
		words.If(r.Wear, "Wear on "+r.Defense.Title()),
	}), "and")
}

// means lists what a party names, and for an attacker any Affliction that they turn on a target.
func (s *Stage) means(a *Actor) string {
	var named []string
	for _, choice := range s.draft().Choices {
		source := choice.Source
		switch {
		case choice.Slot == rosette.Triggered && choice.For != a.ID && s.attacks(a):
			target := s.Actor(choice.For)
			named = engine.Including(named, "the Affliction “"+target.AfflictionName(source.Place)+"”")
		case choice.For != a.ID, source == unnamed, choice.Slot == rosette.Applies, choice.Slot == rosette.Triggered:
		case source.Kind == rosette.FromReveal:
			named = engine.Including(named, "the answer to “"+source.Name+"”")
		case source.Kind == rosette.FromSacrifice:
			named = engine.Including(named, "the sacrifice of "+source.Name)
		case source.Kind == rosette.FromEdge && source.Via == "" && a.holding(source) != nil:
			named = engine.Including(named, a.holding(source).Label())
		default:
			named = engine.Including(named, s.phrase(source))
		}
	}
	return engine.Series(named, "and")
}

// aloud is what a party to the Challenge says at the table: "Mind 8 against Wits, Bold with Law".
// It is never asked of an NPC who defends.
func (s *Stage) aloud(a *Actor) string {
	parts := s.brings(a)
	what := fmt.Sprint(s.attributeOf(a).Title(), " ", s.announced(a))
	if s.attacks(a) {
		what += s.aimInWords()
		for _, target := range s.targets() {
			if source, triggered := s.chosen(target.ID, rosette.Triggered); triggered && target.ID != Opponent {
				parts = append(parts, "using “"+target.AfflictionName(source.Place)+"”")
			}
		}
		parts = append(parts, words.Around("but ", s.fumble(), ""))
	} else if target, _ := s.Target(a.ID); s.defends(a) {
		r := s.result(target)
		what = fmt.Sprint(r.Defense.Title(), " ", r.Against.Sum())
		parts = append(parts, r.blocking())
	}
	return engine.Join(", ", append([]string{what}, parts...)...)
}

// announced is the total that a party other than a defender calls out. What an NPC holds has no bearing on it.
func (s *Stage) announced(a *Actor) int {
	if targets := s.targets(); s.attacks(a) && len(targets) == 1 && targets[0].Role.Player() {
		return s.total(a, s.boostedAgainst(targets[0])).Sum()
	}
	return s.total(a, s.boosted(a)).Sum()
}

func (s *Stage) aimInWords() string {
	d := s.draft()
	if d.Kind == rosette.CrisisAttack {
		return ", as a Crisis"
	}
	var defenses []string
	for _, target := range d.Targets {
		defenses = engine.Including(defenses, target.Defense.Title())
	}
	aim := words.Around(" against ", engine.Series(defenses, "and"), "") + words.If(d.Kind == rosette.SplitAttack, ", Split")
	return aim + words.Around(" (", s.BeyondBoost(), ")")
}

// BeyondBoost words the targets of a boosted Split whom its boost does not reach, "4 against Bo", or is "".
func (s *Stage) BeyondBoost() string {
	beyond := engine.Where(s.targets(), func(a *Actor) bool { return !s.reached(a.ID) })
	if len(beyond) == 0 || !s.boostedAgainst(nil) {
		return ""
	}
	return fmt.Sprintf("%d against %s", s.total(s.Challenger(), false).Sum(), Names(beyond))
}
