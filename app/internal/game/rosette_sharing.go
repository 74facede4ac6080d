package game

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (rosetteGame) Adopting(rules, other rosette.Rules) rosette.Rules {
	rules.Amendments = rules.Adopting(other.Amendments)
	return rules
}

func (rosetteGame) public(c rosette.Character) rosette.Character {
	c.Secrets = engine.Map(c.Secrets, func(s rosette.Secret) rosette.Secret {
		return rosette.Secret{Question: s.Question, KnownBy: s.KnownBy}
	})
	return c
}

// restore knows a Secret by its question or, if that was reworded, by its place and who knows it.
func (rosetteGame) restore(arrival, resident rosette.Character) rosette.Character {
	asking := func(secrets []rosette.Secret, question string) int {
		return slices.IndexFunc(secrets, func(s rosette.Secret) bool { return engine.SameName(s.Question, question) })
	}
	for i, secret := range arrival.Secrets {
		j := asking(resident.Secrets, secret.Question)
		if j < 0 && i < len(resident.Secrets) && asking(arrival.Secrets, resident.Secrets[i].Question) < 0 && engine.SameName(resident.Secrets[i].KnownBy, secret.KnownBy) {
			j = i
		}
		if j >= 0 && secret.Answer == "" {
			secret.Answer = resident.Secrets[j].Answer
			arrival.Secrets = engine.Replaced(arrival.Secrets, i, secret)
		}
	}
	// Ties are linked within a group, so a file from home cannot know them.
	for i, tie := range arrival.Ties {
		if j := slices.IndexFunc(resident.Ties, func(t rosette.Tie) bool { return engine.SameName(t.With, tie.With) }); j >= 0 && tie.Character == "" {
			tie.Character = resident.Ties[j].Character
			arrival.Ties = engine.Replaced(arrival.Ties, i, tie)
		}
	}
	return arrival
}

func (rosetteGame) aspects() []aspect[rosette.Character] {
	type character = rosette.Character
	return []aspect[character]{
		part("Appearance", func(c *character) *string { return &c.Appearance }, oneLine),
		bought(part(rosette.SectionAttributes, func(c *character) *rosette.Attributes { return &c.Attributes }, func(scores rosette.Attributes) []string {
			return engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) string { return fmt.Sprintf("%s %d", a.Title(), scores.Score(a)) })
		})),
		bought(part(rosette.SectionTraits, func(c *character) *[]rosette.Trait { return &c.Traits }, each(rosette.Trait.Label))),
		bought(part(rosette.SectionSkills, func(c *character) *[]rosette.Skill { return &c.Skills }, each(func(s rosette.Skill) string { return s.Name }))),
		bought(part(rosette.SectionQuirks, func(c *character) *[]rosette.Quirk { return &c.Quirks }, each(func(q rosette.Quirk) string { return q.Name }))),
		part(rosette.SectionTies, func(c *character) *[]rosette.Tie { return &c.Ties }, each(func(t rosette.Tie) string { return page.Join(": ", t.With, t.Bond) })),
		part(rosette.SectionSecrets, func(c *character) *[]rosette.Secret { return &c.Secrets }, each(func(s rosette.Secret) string {
			answered := ""
			if !engine.Blank(s.Answer) {
				answered = "(has an answer)"
			}
			return page.Join(" ", s.Question, page.Prefixed("Known by ", s.KnownBy), answered)
		})),
		part(rosette.SectionResources, func(c *character) *[]rosette.Resource { return &c.Resources }, each(rosette.Resource.Label)),
		part(rosette.SectionSetbacks, func(c *character) *[]rosette.Setback { return &c.Setbacks }, each(rosette.Setback.Label)),
		part(rosette.SectionEdges, func(c *character) *[]rosette.Edge { return &c.Edges }, each(rosette.Edge.Label)),
		part(rosette.SectionNotes, func(c *character) *string { return &c.Notes }, oneLine),
	}
}
