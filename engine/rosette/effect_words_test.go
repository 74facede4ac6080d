package rosette_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func undescribed(effects ...rosette.Effect) rosette.Entry {
	own := rosette.Homemade("own", rosette.PositiveTrait, "Sea Legs", "")
	own.Effects = effects
	return own
}

func summaryOf(own rosette.Entry) string {
	listed, _ := withEntries(own).Catalogue().Keyed(own.Key)
	return listed.Summary
}

func TestEffectsAreSaidInWords(t *testing.T) {
	for want, effect := range map[string]rosette.Effect{
		"You are always boosted when you are at sea.": {Kind: rosette.AlwaysBoost, When: " you are at sea. "},
		"Once a scene, you can boost Wits.":           {Kind: rosette.BoostDefense, Defense: rosette.Wits, Per: rosette.Scene},
		"Once a scene, you have an Edge with Body when the deck rolls.": {Kind: rosette.GainEdge, Attribute: rosette.Body,
			When: "the deck rolls"},
		"You cannot boost toward someone you have a Tie with.": {Kind: rosette.NoBoost, Only: rosette.Tied},
		"Once a session, you can ask the tide a question.": {Kind: rosette.Story, Per: rosette.Session,
			What: "ask the tide a question"},
		"You have the Resource Spaceship, which is replaced if lost.": {Kind: rosette.GainResource, Gain: rosette.Gain{Item: "spaceship"}},
		"You have one more Stress box and Affliction slot.": {Kind: rosette.ExtraStressBox, When: "play ignores this",
			Per: rosette.Scene},
		"": {Kind: rosette.Note},
	} {
		equal(t, string(effect.Kind), summaryOf(undescribed(effect)), want)
	}
}

func TestEveryKindOfEffectHasWordsOfItsOwn(t *testing.T) {
	said := map[string]rosette.EffectKind{"": "silence"}
	for _, kind := range rosette.EffectKinds() {
		summary := summaryOf(undescribed(rosette.Effect{Kind: kind, What: "swim", Band: rosette.First}))
		if other, taken := said[summary]; taken {
			t.Errorf("%s reads the same as %s: %q", kind, other, summary)
		}
		said[summary] = kind
	}
}

func TestAnUndescribedTraitIsExplainedWhereverItIsShown(t *testing.T) {
	const want = "You take no Wear on Nerve. You go first in a Conflict."
	own := undescribed(rosette.Effect{Kind: rosette.NoWear, Defense: rosette.Nerve},
		rosette.Effect{Kind: rosette.Turn, Band: rosette.First})
	rules, c := withEntries(own), rosette.Character{}.Taking(rosette.SectionTraits, own.Pick())

	equal(t, "the sheet", rosette.View(rules, c).Traits[0].Entry.Brief(), want)
	equal(t, "the form", rosette.Holdings(rules, c, rosette.SectionTraits)[0].Entry.Summary, want)
	offers := engine.Where(rosette.Offers(rules, c, rosette.SectionTraits), func(o engine.Offer[rosette.Entry]) bool {
		return o.Entry.Key == own.Key
	})
	equal(t, "the picker", offers[0].Entry.Summary, want)
	reference := rosette.Compendium(rosette.Group{Rules: rules})
	equal(t, "the reference", reference[reference.Find(own.Topic())].Summary, want)

	written, _ := rules.AsWritten().Keyed(own.Key)
	equal(t, "the editor", written.Summary, "")
	equal(t, "the file", rules.NeededBy(c).Entries[0].Summary, "")
	own.Summary = "Never seasick."
	equal(t, "the table's own words", summaryOf(own), "Never seasick.")
	equal(t, "a plain Edge", summaryOf(rosette.Homemade("own", rosette.UniversalEdge, "High Ground", "")), "")
}
