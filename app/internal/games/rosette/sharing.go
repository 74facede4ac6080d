package rosette

import (
	"cmp"
	"slices"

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
	return rosette.Withholding(rosette.Linked(before, after))
}

func (adapter) Completed(c, existing rosette.Character) rosette.Character {
	// A Resource that a Trait produced for a while is still that Trait's if its choice has been retyped.
	sources, passing := map[engine.Pick]string{}, map[string]string{}
	for _, resource := range existing.Resources {
		sources[resource.Pick] = resource.From
		if resource.Lasts != "" {
			passing[resource.Name] = resource.From
		}
	}
	c.Resources = engine.AllEdited(c.Resources, func(resource *rosette.Resource) {
		resource.From = cmp.Or(resource.From, sources[resource.Pick])
		if resource.Lasts != "" {
			resource.From = cmp.Or(resource.From, passing[resource.Name])
		}
	})
	return relinked(c, existing)
}

func relinked(imported, existing rosette.Character) rosette.Character {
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
	delete(links, "")
	link := func(name *string, id *engine.ID) {
		*id = cmp.Or(*id, links[engine.Fold(*name)])
		*name = cmp.Or(names[*id], *name)
	}
	imported.Ties = engine.AllEdited(imported.Ties, func(tie *rosette.Tie) { link(&tie.With, &tie.Character) })
	imported.Secrets = engine.AllEdited(imported.Secrets, func(secret *rosette.Secret) { link(&secret.KnownBy, &secret.Confidant) })
	return imported
}

func (adapter) TakingPrepared(group, source rosette.Group, id engine.ID) rosette.Group {
	group, _ = scene.Adopting(group, source.Rules, source.Table.Plans[0], id)
	return group
}
