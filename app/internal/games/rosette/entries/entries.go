// Package entries is what Rosette's pickers share, on the form and in play: the kinds, and the making of a home-made entry.
package entries

import (
	"cmp"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// KindOf is the filter for a kind of entry.
func KindOf(kind rosette.Kind) builder.Kind {
	labels := map[rosette.Kind]string{
		rosette.SuperlativeTrait: "Superlative", rosette.PositiveTrait: "Positive", rosette.NegativeTrait: "Negative",
		rosette.CommonResource: "Common", rosette.RareResource: "Rare", rosette.CommonSetback: "Common", rosette.RareSetback: "Rare",
	}
	return builder.Kind{Key: engine.Key(kind), Label: cmp.Or(labels[kind], kind.Title())}
}

// Racial is the filter for races, where everyone gets one.
var Racial = builder.Kind{Key: engine.Key(rosette.RacialFamily), Label: "Racial"}

// plainEffect is an effect as the picker offers it. The player's words complete it.
type plainEffect struct {
	builder.Effect
	effect rosette.Effect
}

func plainEffects() []plainEffect {
	var all []plainEffect
	add := func(label, example string, effect rosette.Effect) {
		all = append(all, plainEffect{builder.Effect{Label: label, Example: example}, effect})
	}
	add("Always boosted when", "you are at sea", rosette.Effect{Kind: rosette.AlwaysBoost})
	add("Once a scene, a boost when", "you are cornered", rosette.Effect{Kind: rosette.Boost, Per: rosette.Scene})
	add("Once a session, a boost when", "all seems lost", rosette.Effect{Kind: rosette.Boost, Per: rosette.Session})
	for _, d := range rosette.AllDefenses() {
		add("Once a scene, boost "+d.Title(), "", rosette.Effect{Kind: rosette.BoostDefense, Per: rosette.Scene, Defense: d})
	}
	add("Once a scene, an Edge when", "you strike from hiding", rosette.Effect{Kind: rosette.GainEdge})
	add("Block an Edge when", "it comes from fire", rosette.Effect{Kind: rosette.BlockEdges})
	add("Succeed outright when", "you pick a lock", rosette.Effect{Kind: rosette.AutoSuccess})
	add("Once a session, you can", "ask the tide a question", rosette.Effect{Kind: rosette.Story, Per: rosette.Session})
	add("One more Stress box", "", rosette.Effect{Kind: rosette.ExtraStressBox})
	add("Go first in a Conflict", "", rosette.Effect{Kind: rosette.Turn, Band: rosette.First})
	add("Go last in a Conflict", "", rosette.Effect{Kind: rosette.Turn, Band: rosette.Last})
	add("You cannot boost when", "you are in the dark", rosette.Effect{Kind: rosette.NoBoost})
	add("Opponents have an Edge when", "they use iron", rosette.Effect{Kind: rosette.EdgeAgainst})
	return all
}

// Effects lists what a home-made entry can be given in a picker. The editor under House rules has the rest.
func Effects() []builder.Effect {
	return engine.Map(plainEffects(), func(e plainEffect) builder.Effect { return e.Effect })
}

// Invent returns the rules with a player's own entry added, or says why it cannot be.
func Invent(rules rosette.Rules, key engine.Key, own builder.OwnEntry) (rosette.Rules, rosette.Entry, error) {
	if listed, taken := rules.Catalogue().Named(own.Name); taken && rules.Offered(listed) {
		return rules, rosette.Entry{}, engine.Refuse("%s is already listed. Pick it from the list, or use another name.", listed.Name)
	}
	entry := rosette.Homemade(key, rosette.Kind(own.Kind.Key), own.Name, own.Summary)
	if own.Kind.Key == Racial.Key {
		entry.Kind, entry.Family = rosette.PositiveTrait, rosette.RacialFamily
	}
	if model, ok := rules.Catalogue().Keyed(own.Like); ok {
		entry.Effects, entry.Questions, entry.Repeatable = model.Effects, model.Questions, model.Repeatable
	}
	choices := plainEffects()
	for _, chosen := range own.Effects {
		effect, words := choices[chosen.Index].effect, strings.TrimSpace(chosen.Words)
		if effect.Kind == rosette.Story {
			effect.What = words
		} else {
			effect.When = words
		}
		entry.Effects = engine.With(entry.Effects, effect)
	}
	rules.Amendments = rules.Putting(entry)
	return rules, entry, nil
}

// EffectsNote says what a home-made entry does in play, where its own text stands in place of that.
func EffectsNote(rules rosette.Rules, entry rosette.Entry) string {
	written, _ := engine.Catalogue[rosette.Entry](rules.Entries).Keyed(entry.Key)
	if !written.Homemade || engine.Blank(written.Summary) || len(written.Effects) == 0 {
		return ""
	}
	return page.Prefixed("In play: ", rules.EffectsInWords(written))
}
