package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Feat is something that a Trait does outside any Challenge.
type Feat struct {
	Source      rosette.Source
	Label, Hint string
	// Gives is the kind of Resource that it can produce, or "". With Optional it can also be used without.
	Gives    rosette.Kind
	Optional bool
	// Aimed is set when it promises an Edge against one person.
	Aimed bool
	// Costs is set when using it now costs Stress or an Affliction.
	Costs   bool
	Refusal error

	power power
}

// Feats lists what an actor's Traits can do that is worth counting.
func (s *Stage) Feats(a *Actor) (feats []Feat) {
	for p := range a.powers(rosette.Story, rosette.GainResource, rosette.GrantEdge) {
		idle := p.Kind == rosette.Story && p.Per == "" && !a.costly(p.held)
		if idle || p.WithStory && p.use().Source != p.source() || p.Gain.Item != "" || p.To == rosette.ThisAttack {
			continue
		}
		does := map[rosette.EffectKind]string{
			rosette.Story: "Use it" + p.often(), rosette.GainResource: "Gain a Resource" + p.often(),
			rosette.GrantEdge: "Promise an Edge to coming Attacks" + p.often(),
		}[p.Kind]
		if p.What != "" {
			does += " to " + p.What
		} else if p.When != "" {
			does += ", when " + p.When
		}
		feat := Feat{Source: p.source(), Label: p.title(), Hint: does, Costs: a.mustPayFor(p.held), power: p}
		feat.Refusal = cmp.Or(a.usedUp(p), s.unaffordable(a, p.held))
		for _, part := range a.parts(p) {
			if part.Kind == rosette.GainResource {
				feat.Gives, feat.Optional = rosette.CommonResource, p.Kind == rosette.Story
				if part.Gain.Rare {
					feat.Gives = rosette.RareResource
				}
				if !feat.Optional {
					feat.Refusal = cmp.Or(feat.Refusal, s.canProduce(a, part, engine.Pick{}))
				}
			}
			feat.Aimed = feat.Aimed || part.To == rosette.NextAttackOnThatPerson
		}
		feats = append(feats, feat)
	}
	return feats
}

// parts lists a power with the effects that share its use.
func (a *Actor) parts(p power) []power {
	parts := []power{p}
	for other := range a.powers(rosette.GainResource, rosette.GrantEdge) {
		if other.held == p.held && other.place != p.place && other.use() == p.use() {
			parts = append(parts, other)
		}
	}
	return parts
}

// Details are what a [Feat] may need to know.
type Details struct {
	Resource engine.Pick
	// Against is whom a promised Edge is good against, or "" for whoever is attacked next.
	Against engine.ID
	// PayAffliction pays any price with an Affliction rather than Stress.
	PayAffliction bool
}

// Perform uses one of an actor's [Stage.Feats].
func Perform(g rosette.Group, id engine.ID, source rosette.Source, details Details) (rosette.Group, error) {
	return actOn(g, id, func(s *Stage, a *Actor) error {
		feats := s.Feats(a)
		i := slices.IndexFunc(feats, func(f Feat) bool { return f.Source == source })
		if i < 0 {
			return engine.Refuse("%s has no such Trait: “%s”.", a.Name, source.Name)
		}
		feat, item := feats[i], details.Resource
		unsaid := refuseIf(feat.Gives != "" && !feat.Optional && item.Name == "", "Say which Resource it gives.")
		if err := cmp.Or(feat.Refusal, unsaid); err != nil {
			return err
		}
		if details.Against != "" && s.Actor(details.Against) == nil {
			return notHere(details.Against)
		}
		if err := refuseIf(feat.Gives == "" && item.Name != "", "%s gives no Resource, so not %s.", feat.Label, item.Name); err != nil {
			return err
		}
		s.log("%s uses %s.", a.Name, feat.Label)
		for _, p := range a.parts(feat.power) {
			switch {
			case p.Kind == rosette.GainResource && item.Name != "":
				if err := cmp.Or(s.knownPick(rosette.SectionResources, item), s.canProduce(a, p, item)); err != nil {
					return err
				}
				s.gain(a, rosette.SectionResources, rosette.Resource{Pick: item, From: p.held.Name, Lasts: p.Gain.Lasts})
				event := befalls(a, campaign.Gained, item.Label())
				if p.Gain.Lasts != "" {
					event = campaign.Event{Kind: campaign.Detail}
				}
				s.record(event, "%s gains %s.", a.Name, item.Label())
			case p.To == rosette.NextAttackOnThatPerson:
				s.promise([]*Actor{a}, p, details.Against)
			case p.To == rosette.NextAttackOfSelfAndTies:
				s.promise(engine.With(s.partners(a), a), p, "")
			}
		}
		s.usePower(a, feat.power)
		s.payFor(id, feat.power.held, details.PayAffliction)
		return nil
	})
}

func (s *Stage) partners(a *Actor) []*Actor {
	return engine.Where(s.Actors(), func(other *Actor) bool { return other.ID != a.ID && a.tiedTo(other) })
}

// promise grants an Edge. One against a person keeps for the session, and any other for the scene.
func (s *Stage) promise(to []*Actor, p power, against engine.ID) {
	grant := rosette.Grant{Trait: p.held.Name, Boosted: p.Boosted, Against: against, Lasts: rosette.Scene}
	if p.To == rosette.NextAttackOnThatPerson {
		grant.Lasts = rosette.Session
	}
	for _, a := range to {
		s.editMarks(a.ID, func(m *rosette.Marks) { m.Grants = engine.Including(m.Grants, grant) })
		s.logWorking("%s has an Edge waiting from %s.", a.Name, p.held.Name)
	}
}
