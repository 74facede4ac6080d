package rehearsal

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// mean is something that an actor might bring to an Attack. The rules say whether they may.
type mean struct {
	rosette.Source
	// certain is set if it has no condition for the table to judge.
	certain bool
	// attribute and defense are the only ones that it suits, if it names any.
	attribute rosette.Attribute
	defense   rosette.Defense
}

// means are an actor's, by the part that they could play. Those that cost least come first.
type means struct {
	conditions, freeBoosts, edges, blocks, attackBoosts, defenseBoosts []mean
}

func meansOf(rules rosette.Rules, a *scene.Actor) *means {
	m := &means{}
	for _, held := range slices.Concat(a.Sheet.Traits, a.Sheet.Resources, a.Sheet.Setbacks) {
		for place, effect := range held.Entry.Effects {
			m.add(held, place, effect)
		}
	}
	for _, edge := range a.Sheet.Edges {
		if _, common := rules.UniversalEdges().Keyed(edge.Key); !common {
			m.edges = append(m.edges, mean{Source: edgeCalled(edge.Name), attribute: edge.Attribute})
		}
	}
	for _, entry := range rules.UniversalEdges() {
		m.addUniversal(entry, a.Sheet.Traits)
	}
	var own []mean
	if a.Role.Player() {
		for _, skill := range a.Sheet.Skills {
			own = append(own, mean{Source: rosette.Source{Kind: rosette.FromSkill, Name: skill}})
		}
		for _, quirk := range a.Sheet.Quirks {
			own = append(own, mean{Source: rosette.Source{Kind: rosette.FromQuirk, Name: quirk}})
		}
	}
	m.attackBoosts, m.defenseBoosts = engine.With(m.attackBoosts, own...), engine.With(m.defenseBoosts, own...)
	return m
}

func edgeCalled(name string) rosette.Source {
	return rosette.Source{Kind: rosette.FromEdge, Name: name}
}

func (m *means) add(held rosette.Held, place int, effect rosette.Effect) {
	source := rosette.Source{Kind: rosette.FromEffect, Name: held.Label(), Place: place}
	one := mean{Source: source, certain: effect.When == "" && effect.What == "", attribute: effect.Attribute, defense: effect.Defense}
	switch effect.Kind { //nolint:exhaustive // the other kinds work unasked, or have no part in an Attack
	case rosette.AlwaysBoost, rosette.Story, rosette.AutoSuccess:
		if effect.Per == "" && !effect.WithStory {
			m.freeBoosts = append(m.freeBoosts, one)
		} else {
			m.attackBoosts = append(m.attackBoosts, one)
		}
	case rosette.Boost:
		m.attackBoosts, m.defenseBoosts = append(m.attackBoosts, one), append(m.defenseBoosts, one)
	case rosette.BoostDefense:
		m.defenseBoosts = append(m.defenseBoosts, one)
	case rosette.GrantEdge:
		m.edges = append(m.edges, one)
	case rosette.BlockEdges:
		if held.Entry.Kind.Section() == rosette.SectionResources {
			one.Source, one.certain = rosette.Source{Kind: rosette.FromResource, Name: held.Name}, false
		}
		m.blocks = append(m.blocks, one)
	case rosette.NoBoost, rosette.NoEdge, rosette.NoWear, rosette.InflictNoWear, rosette.WearOnAnyMiss:
		if !one.certain {
			m.conditions = append(m.conditions, one)
		}
	}
}

// addUniversal adds an Edge that is open to all. One that is earned with a Trait counts once, however many could earn it.
func (m *means) addUniversal(entry rosette.Entry, traits []rosette.Held) {
	one := mean{Source: edgeCalled(entry.Name)}
	for _, effect := range entry.Effects {
		if effect.Kind != rosette.GainEdge {
			continue
		}
		one.attribute = effect.Attribute
		if effect.ThroughTrait {
			i := slices.IndexFunc(traits, func(h rosette.Held) bool {
				return !h.Entry.Has(rosette.GainEdge) && !h.Entry.Has(rosette.GrantEdge)
			})
			if i < 0 {
				return
			}
			one.Via = traits[i].Name
		}
	}
	m.edges = append(m.edges, one)
}
