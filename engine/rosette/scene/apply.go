package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Apply marks the [Outcome] of the Challenge on everyone's sheets, spends what
// was named, and after an Attack passes the turn.
func Apply(g rosette.Group) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error { return s.apply(s.Outcome()) })
}

func (s *Stage) apply(o Outcome) error {
	if o.Refusal != nil {
		return o.Refusal
	}
	// Everything is read from the moment before, so that one mark cannot change another.
	before := &Stage{g: s.g, actors: map[engine.ID]*Actor{}}
	parties := engine.With([]*Actor{s.Challenger()}, s.targets()...)
	for _, a := range parties {
		before.actors[a.ID] = a
	}
	s.endExposedImmunity()
	if !s.playthrough {
		s.g = s.g.Logging(before.story(o)).LoggingWorking(before.account(o)...)
	}
	if before.draft().Kind.Attack() {
		s.spendEdge(before, o)
		for _, r := range o.Results {
			target, _ := before.Target(r.Target.ID)
			s.markResult(r, target.Affliction)
		}
	}
	for _, a := range parties {
		s.pay(before, a)
	}
	*s.draft() = (rosette.Challenge{})
	if before.draft().Kind.Attack() {
		s.endTurn()
	}
	return nil
}

func (s *Stage) markResult(r Result, affliction string) {
	a := r.Target
	if r.Wear || r.guard != nil || r.Hit && a.Wear.Of(r.Defense) > 0 {
		s.markCard(r)
	}
	if r.afflicted {
		s.editMarks(a.ID, func(m *rosette.Marks) {
			m.Afflictions = engine.With(m.Afflictions, rosette.Affliction{Name: affliction})
		})
	}
	if r.Stress != 0 {
		s.addStress(a.ID, r.Stress)
	}
}

func (s *Stage) markCard(r Result) {
	s.editCard(r.Target.ID, func(c *rosette.Combatant) {
		if r.Hit {
			c.Wear = c.Wear.With(r.Defense, 0)
		} else if r.Wear {
			c.Wear = c.Wear.With(r.Defense, min(c.Wear.Of(r.Defense)+1, MostNumber))
		}
		if r.guard != nil && r.guard.Entry.Kind.Section() == rosette.SectionResources {
			c.Blocking = engine.Including(c.Blocking, r.guard.Name)
		}
		if r.guard != nil && r.guard.Entry.Has(rosette.OneArmor) {
			c.Armor = r.guard.Name
		}
	})
}

func (s *Stage) addStress(id engine.ID, points int) {
	wasOut := s.Actor(id).Out()
	s.editMarks(id, func(m *rosette.Marks) { m.Stress += points })
	if a := s.Actor(id); a.Out() && !wasOut {
		s.record(befalls(a, campaign.Fell, ""), "%s is incapacitated.", a.Name)
	} else if wasOut && !a.Out() {
		s.recordAside(correcting(befalls(a, campaign.Recovered, "")), "%s is back in the Conflict.", a.Name)
	}
}

// spendEdge expends an Edge that hit anyone but an Extra. A promised one goes, hit or miss.
func (s *Stage) spendEdge(before *Stage, o Outcome) {
	by, used := before.Challenger(), before.grants()
	if len(used) > 0 {
		s.editMarks(by.ID, func(m *rosette.Marks) {
			m.Grants = engine.Where(m.Grants, func(g rosette.Grant) bool { return !slices.Contains(used, g) })
		})
	}
	edge, _ := before.chosen(by.ID, rosette.WithEdge)
	if p, ok := by.power(edge); ok && p.To == rosette.NextAttackOfSelfAndTies {
		s.promise(s.partners(by), p, "")
	}
	reached := engine.Where(o.Results, func(r Result) bool { return r.edged })
	held, per := by.holding(edge), rosette.Scene
	if edge.Kind == rosette.FromEdge && held != nil && edge.Via == "" {
		if len(reached) > 0 && held.Entry.Kind.Section() == rosette.SectionResources {
			s.editCard(by.ID, func(c *rosette.Combatant) { c.Gaining = engine.Including(c.Gaining, held.Name) })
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
	if edge == unnamed && by.Role == rosette.PC {
		s.editMarks(by.ID, func(m *rosette.Marks) { m.UnnamedEdges++ })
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
			if _, boosts := paidBoostWords[choice.Slot]; boosts {
				s.payUnnamed(a)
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
				s.recordAside(befalls(a, campaign.Lost, held.Label()), "%s sacrifices %s.", a.Name, held.Label())
			}
		case rosette.FromAffliction:
			s.editMarks(a.ID, func(m *rosette.Marks) {
				m.Afflictions = engine.Edited(m.Afflictions, source.Place, func(x *rosette.Affliction) { x.Crossed = true })
			})
		default:
		}
	}
	for _, held := range before.used(a) {
		s.payFor(a.ID, held, before.filled(a.ID, rosette.PaysAffliction))
	}
}

// payUnnamed takes a Skill from an NPC. A PC owes the boost, unless their sheet is on paper.
func (s *Stage) payUnnamed(a *Actor) {
	if a.Role == rosette.PC {
		s.editMarks(a.ID, func(m *rosette.Marks) { m.UnnamedBoosts++ })
	} else if !a.Role.Player() {
		s.spend(a.ID, rosette.Spent{Source: rosette.Source{Kind: rosette.FromSkill}, Per: rosette.Session})
	}
}

func (s *Stage) reveal(a *Actor, question string) {
	s.editSheet(a.ID, func(c *rosette.Character) {
		asked := func(secret rosette.Secret) bool { return secret.Question == question && secret != (rosette.Secret{}) }
		if i := slices.IndexFunc(c.Secrets, asked); i >= 0 {
			c.Secrets = engine.Without(c.Secrets, i)
		}
	})
	s.recordAside(befalls(a, campaign.Revealed, question), "%s reveals the answer to “%s”", a.Name, question)
	if s.Actor(a.ID).NeedsSecret() {
		s.log("%s has revealed their last Secret, and needs a new one.", a.Name)
	}
}

// NeedsSecret reports whether a PC of the group has no Secret.
func (a *Actor) NeedsSecret() bool { return a.Role == rosette.PC && len(a.Sheet.Secrets) == 0 }
