package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Apply marks the [Outcome] of the Challenge on everyone's sheets, spends what
// was named, and after an Attack passes the turn.
func Apply(g rosette.Group) (rosette.Group, error) {
	return enter(g, func(s *Stage) error {
		o := s.Outcome()
		if o.Refusal != nil {
			return o.Refusal
		}
		// Everything is read from the moment before, so that one mark cannot change another.
		before := &Stage{g: s.g, actors: map[engine.ID]*Actor{}}
		parties := engine.With([]*Actor{s.Challenger()}, s.targets()...)
		for _, a := range parties {
			before.actors[a.ID] = a
		}
		s.g = s.g.Logging(before.account(o)...)
		if before.draft().Form.Attack() {
			s.spendEdge(before, o)
			for _, r := range o.Results {
				target, _ := before.Target(r.Target.ID)
				s.suffer(r, target.Affliction)
			}
		}
		for _, a := range parties {
			s.pay(before, a)
		}
		if *s.draft() = (rosette.Challenge{}); before.draft().Form.Attack() {
			s.endTurn()
		}
		return nil
	})
}

func (s *Stage) suffer(r Result, affliction string) {
	a := r.Target
	s.editCard(a.ID, func(c *rosette.Combatant) {
		if r.Hit {
			c.Wear = c.Wear.With(r.Defense, 0)
		} else if r.Wear {
			c.Wear = c.Wear.With(r.Defense, min(c.Wear.Of(r.Defense)+1, MostNumber))
		}
		if r.guard != nil && r.guard.Entry.Kind.Section() == rosette.SectionResources {
			c.Blocking = including(c.Blocking, r.guard.Name)
		}
		if r.guard != nil && r.guard.Entry.Has(rosette.OneArmor) {
			c.Armor = r.guard.Name
		}
	})
	if r.afflicted {
		s.mark(a.ID, func(m *rosette.Marks) {
			m.Afflictions = engine.With(m.Afflictions, rosette.Affliction{Name: affliction})
		})
	}
	s.stress(a.ID, r.Stress)
}

func including[E comparable](list []E, item E) []E {
	if slices.Contains(list, item) {
		return list
	}
	return engine.With(list, item)
}

func (s *Stage) stress(id engine.ID, points int) {
	wasOut := s.Actor(id).Out()
	s.mark(id, func(m *rosette.Marks) { m.Stress += points })
	if a := s.Actor(id); a.Out() && !wasOut {
		s.log("%s is incapacitated.", a.Name)
	}
}

// spendEdge expends an Edge that hit anyone but an Extra. A promised one goes, hit or miss.
func (s *Stage) spendEdge(before *Stage, o Outcome) {
	by, used := before.Challenger(), before.grants()
	s.mark(by.ID, func(m *rosette.Marks) {
		m.Grants = engine.Where(m.Grants, func(g rosette.Grant) bool { return !slices.Contains(used, g) })
	})
	edge, _ := before.chosen(by.ID, rosette.WithEdge)
	if p, ok := by.power(edge); ok && p.To == rosette.NextAttackOfSelfAndTies {
		s.promise(s.partners(by), p, "")
	}
	reached := engine.Where(o.Results, func(r Result) bool { return r.edged })
	held, per := by.holding(edge), rosette.Scene
	if edge.Kind == rosette.FromEdge && held != nil && edge.Via == "" {
		if len(reached) > 0 && held.Entry.Kind.Section() == rosette.SectionResources {
			s.editCard(by.ID, func(c *rosette.Combatant) { c.Gaining = including(c.Gaining, held.Name) })
		}
		for _, use := range held.Entry.Uses() {
			if use.Edge {
				per = use.Per
			}
		}
	}
	if !slices.ContainsFunc(reached, func(r Result) bool { return r.Hit && r.Target.Role != rosette.ExtraRole }) {
		return
	}
	if edge.Kind == rosette.FromEdge {
		s.spend(by.ID, rosette.Spent{Source: edgeSource(edge.Name), Per: per})
	}
	for _, r := range reached {
		if edge.Kind == rosette.FromSetback {
			s.spend(r.Target.ID, rosette.Spent{Source: edge, Per: rosette.Scene})
		}
	}
}

// pay spends what a party named, other than an Edge that a miss would keep.
func (s *Stage) pay(before *Stage, a *Actor) {
	var paid []rosette.Source
	for _, choice := range before.draft().Choices {
		source := choice.Source
		if choice.For != a.ID || source != unnamed && slices.Contains(paid, source) {
			continue
		}
		paid = append(paid, source)
		switch source.Kind {
		case rosette.Unnamed:
			if _, boosts := paidBoostWords[choice.Slot]; boosts && !a.Role.Player() {
				s.spend(a.ID, rosette.Spent{Source: rosette.Source{Kind: rosette.FromSkill}, Per: rosette.Session})
			}
		case rosette.FromSkill, rosette.FromQuirk, rosette.FromReminder, rosette.FromTie:
			owner := cmp.Or(source.Owner, a.ID)
			source.Owner = ""
			s.spend(owner, rosette.Spent{Source: source, Per: rosette.Session})
		case rosette.FromEffect:
			p, _ := a.power(source)
			s.usePower(a, p)
		case rosette.FromReveal:
			s.reveal(a, source.Name)
		case rosette.FromSacrifice:
			if held := s.Actor(a.ID).holding(source); held != nil {
				s.lose(s.Actor(a.ID), *held, true)
			}
		case rosette.FromAffliction:
			s.mark(a.ID, func(m *rosette.Marks) {
				m.Afflictions = engine.Replaced(m.Afflictions, source.Place, rosette.Affliction{Name: m.Afflictions[source.Place].Name, Crossed: true})
			})
		default:
		}
	}
	for _, held := range before.used(a) {
		s.payFor(a.ID, held, before.filled(a.ID, rosette.PaysAffliction))
	}
}

func (s *Stage) reveal(a *Actor, question string) {
	s.editSheet(a.ID, func(c *rosette.Character) {
		asked := func(secret rosette.Secret) bool { return secret.Question == question && secret != (rosette.Secret{}) }
		if i := slices.IndexFunc(c.Secrets, asked); i >= 0 {
			c.Secrets = engine.Without(c.Secrets, i)
		}
	})
	if s.Actor(a.ID).NeedsSecret() {
		s.log("%s has revealed their last Secret, and needs a new one.", a.Name)
	}
}

// NeedsSecret reports whether a PC of the group has no Secret.
func (a *Actor) NeedsSecret() bool { return a.Role == rosette.PC && len(a.Sheet.Secrets) == 0 }

// phrase names a source within a sentence.
func (s *Stage) phrase(source rosette.Source) string {
	switch source.Kind {
	case rosette.Unnamed:
		return "a boost"
	case rosette.FromTie:
		return s.Actor(source.Owner).Name + "'s Tie with " + source.Name
	case rosette.FromReminder:
		return "the question “" + source.Name + "”"
	case rosette.FromReveal:
		return "revealing the answer to “" + source.Name + "”"
	case rosette.FromSacrifice:
		return "sacrificing " + source.Name
	default:
		if source.Via != "" {
			return source.Name + " (" + source.Via + ")"
		}
		return source.Name
	}
}

// call is how a party would announce what they do: "Mind, Bold with Law, an Edge from Enigma".
func (s *Stage) call(a *Actor) string {
	words := []string{s.attributeOf(a).Title()}
	if form := s.draft().Form; form == rosette.SplitAttack || form == rosette.CrisisAttack {
		words[0] = map[rosette.Form]string{rosette.SplitAttack: "a Split Attack with ", rosette.CrisisAttack: "a Crisis Attack with "}[form] + words[0]
	}
	for _, part := range []struct {
		slot        rosette.Slot
		alone, with string
	}{
		{rosette.Always, "always boosted", " by "}, {rosette.Bold, "Bold", " with "}, {rosette.Sure, "Sure", " with "},
		{rosette.Boosts, "boosted", " by "}, {rosette.WithEdge, "an Edge", " from "}, {rosette.Succeeds, "an automatic success", " by "},
	} {
		if source, ok := s.chosen(a.ID, part.slot); source == unnamed {
			words = append(words, part.alone)
		} else if ok {
			words = append(words, part.alone+part.with+s.phrase(source))
		}
	}
	if source, ok := s.chosen(a.ID, rosette.Triggered); ok && !s.attacks(a) {
		words = append(words, a.AfflictionName(source.Place)+" triggered")
	}
	return strings.Join(words, ", ")
}

// account writes an outcome for the log.
func (s *Stage) account(o Outcome) []string {
	by := s.Challenger()
	switch s.draft().Form {
	case rosette.Narrated:
		return []string{fmt.Sprintf("%s with %d (%s).", o.Headline, o.Total.Sum(), s.call(by))}
	case rosette.Contest:
		r := o.Results[0]
		return []string{fmt.Sprintf("%s in a Contest: %s has %d (%s), and %s has %d (%s).",
			o.Headline, by.Name, r.Attack.Sum(), s.call(by), r.Target.Name, r.Against.Sum(), s.call(r.Target))}
	default:
	}
	// The result comes before its working, which a narrow place may cut short.
	lines := engine.Map(o.Results, func(r Result) string {
		line, working := r.Verdict(), []string{fmt.Sprintf("%d against %s %d", r.Attack.Sum(), r.Defense.Title(), r.Against.Sum())}
		if target, _ := s.Target(r.Target.ID); r.afflicted && !engine.Blank(target.Affliction) {
			line += " “" + target.Affliction + "”"
		}
		if len(o.Results) == 1 {
			working = append(working, s.call(by))
		}
		return line + " (" + strings.Join(append(working, r.Notes...), "; ") + ")."
	})
	if len(lines) == 1 {
		return []string{fmt.Sprintf("%s attacks %s. %s", by.Name, o.Results[0].Target.Name, lines[0])}
	}
	for i, r := range o.Results {
		lines[i] = "Against " + r.Target.Name + ". " + lines[i]
	}
	return slices.Insert(lines, 0, fmt.Sprintf("%s (%s).", o.Headline, s.call(by)))
}
