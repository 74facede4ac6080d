package rosette

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (adapter) Adopting(rules, other rosette.Rules) rosette.Rules {
	rules.Amendments = rules.Adopting(other.Amendments)
	return rules
}

func (adapter) OwnEntries(rules rosette.Rules) []engine.Entry {
	return engine.Map(rules.Entries, rosette.Entry.Listing)
}

func (adapter) Linked(before, after rosette.Group) rosette.Group {
	return rosette.Withholding(rosette.Renamed(before, after))
}

func (adapter) Restore(imported, existing rosette.Character) rosette.Character {
	imported.Secrets = withAnswers(imported.Secrets, existing.Secrets)
	// Links are made within a group, so a file from home may lack them, or have a name that has since changed.
	links, names := map[string]engine.ID{}, map[engine.ID]string{}
	for _, secret := range existing.Secrets {
		links[engine.Fold(secret.KnownBy)], names[secret.Confidant] = secret.Confidant, secret.KnownBy
	}
	for _, tie := range slices.Backward(existing.Ties) {
		with := engine.Fold(tie.With)
		links[with], names[tie.Character] = cmp.Or(tie.Character, links[with]), tie.With
	}
	delete(names, "")
	link := func(name *string, id *engine.ID) {
		*id = cmp.Or(*id, links[engine.Fold(*name)])
		*name = cmp.Or(names[*id], *name)
	}
	imported.Ties = engine.Map(imported.Ties, func(tie rosette.Tie) rosette.Tie {
		link(&tie.With, &tie.Character)
		return tie
	})
	for i := range imported.Secrets {
		link(&imported.Secrets[i].KnownBy, &imported.Secrets[i].Confidant)
	}
	return imported
}

func (adapter) Parts() []game.Part[rosette.Character] {
	type character = rosette.Character
	return []game.Part[character]{
		game.PartAt("Appearance", func(c *character) *string { return &c.Appearance }, game.OneLine),
		game.Bought(game.PartAt(rosette.SectionAttributes, func(c *character) *rosette.Attributes { return &c.Attributes },
			func(scores rosette.Attributes) []string {
				return engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) string {
					return fmt.Sprintf("%s %d", a.Title(), scores.Score(a))
				})
			})),
		game.Bought(game.PartAt(rosette.SectionTraits, func(c *character) *[]rosette.Trait { return &c.Traits },
			game.LineEach(rosette.Trait.Label))),
		game.Bought(game.PartAt(rosette.SectionSkills, func(c *character) *[]rosette.Skill { return &c.Skills },
			game.LineEach(func(s rosette.Skill) string {
				return s.Name
			}))),
		game.Bought(game.PartAt(rosette.SectionQuirks, func(c *character) *[]rosette.Quirk { return &c.Quirks },
			game.LineEach(func(q rosette.Quirk) string {
				return q.Name
			}))),
		game.PartAt(rosette.SectionTies, func(c *character) *[]rosette.Tie { return &c.Ties }, game.LineEach(func(t rosette.Tie) string {
			return page.Join(": ", t.With, t.Bond)
		})),
		game.PartAt(rosette.SectionSecrets, func(c *character) *[]rosette.Secret { return &c.Secrets },
			game.LineEach(func(s rosette.Secret) string {
				answered := ""
				if !engine.Blank(s.Answer) {
					answered = "(has an answer)"
				}
				return page.Join(" ", s.Question, page.Prefixed("Known by ", s.KnownBy), answered)
			})),
		game.PartAt(rosette.SectionResources, func(c *character) *[]rosette.Resource { return &c.Resources },
			game.LineEach(rosette.Resource.Label)),
		game.PartAt(rosette.SectionSetbacks, func(c *character) *[]rosette.Setback { return &c.Setbacks },
			game.LineEach(rosette.Setback.Label)),
		game.PartAt(rosette.SectionEdges, func(c *character) *[]rosette.Edge { return &c.Edges }, game.LineEach(rosette.Edge.Label)),
		game.PartAt(rosette.SectionNotes, func(c *character) *string { return &c.Notes }, game.OneLine),
	}
}

func (adapter) TakingPrepared(group, source rosette.Group, id engine.ID) rosette.Group {
	group, _ = scene.Adopting(group, source.Rules, source.Table.Plans[0], id)
	return group
}
