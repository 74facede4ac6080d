package rosette

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

func (e Entry) undescribed() bool { return engine.Blank(e.Summary) }

// EffectsInWords says what play does with an entry, whatever its summary says.
func (r Rules) EffectsInWords(e Entry) string { return e.effectsInWords(r.AsWritten()) }

// effectsInWords gives each effect a sentence. all has any item that the entry comes with.
func (e Entry) effectsInWords(all engine.Catalogue[Entry]) string {
	var said []string
	for _, effect := range e.Effects {
		// It goes without saying that an Edge is an Edge.
		if e.Kind != UniversalEdge || effect != (Effect{Kind: GainEdge}) {
			said = append(said, effect.inWords(all))
		}
	}
	return words.Sentences(said...)
}

// inWords says what play does with the effect, and so leaves out any field that its kind ignores.
func (e Effect) inWords(all engine.Catalogue[Entry]) string {
	switch e.Kind {
	case OneArmor:
		return "only one kind of armor counts in a Conflict"
	case ExtraStressBox:
		return "you have one more Stress box and Affliction slot"
	case ClearAfflictions:
		return "your Afflictions go when a Conflict ends"
	case UseCost:
		return "after its first use in a session, the chosen Trait costs 1 Stress or an Affliction"
	case Turn:
		return words.Around("you go ", string(e.Band), " in a Conflict")
	case Steps:
		return "you move " + engine.Count(max(e.Count, 0), "step") + " in a turn"
	case FoilFocus:
		return "you have one more Focus, only for acting as a foil"
	case ExtraTieUses:
		return "each of your Ties has " + engine.Count(min(max(e.Count, 1), mostTieUses), "use")
	case Note:
		return e.What
	}
	return e.frequency() + e.action(all) + e.circumstances()
}

func (e Effect) frequency() string {
	switch {
	case e.WithStory:
		return "as part of that use, "
	case e.Kind == GainEdge || e.Kind == EdgeAgainst:
		return "once a " + string(cmp.Or(e.Per, Scene)) + ", "
	}
	return words.Around("once a ", string(e.Per), ", ")
}

// action words the kinds that can be limited in how often and when they apply.
func (e Effect) action(all engine.Catalogue[Entry]) string {
	on, with := words.Around(" on ", e.Defense.Title(), ""), words.Around(" with ", e.attributeInWords(), "")
	return map[EffectKind]string{
		AlwaysBoost:  "you are always boosted" + with,
		Boost:        "you can boost" + with,
		BoostDefense: "you can boost " + cmp.Or(e.Defense.Title(), "a Defense"),
		NoBoost:      "you cannot boost" + with,
		AutoSuccess:  "you succeed outright" + with + ", or in an Attack are boosted",
		GainEdge: "you have an Edge" + with + words.Around(" as a weapon that is ", string(e.Weapon), "") +
			words.If(e.ThroughTrait, " from a Trait that has none of its own"),
		EdgeAgainst: "an opponent has an Edge on you",
		GrantEdge:   cmp.Or(recipients[e.To], recipients[ThisAttack]) + " has an Edge" + words.If(e.Boosted, " and a boost"),
		BlockEdges: "you block Edges" + on + words.Around(" in Attacks with ", e.attributeInWords(), "") +
			words.Around(" from ", string(e.Weapon), " weapons"),
		NoEdge:        "you cannot use an Edge" + with,
		NoWear:        "you take no Wear" + on,
		InflictNoWear: "your misses leave no Wear",
		WearOnAnyMiss: "any miss leaves Wear on " + cmp.Or(e.Defense.Title(), "you"),
		WideSplit:     fmt.Sprintf("your boost reaches %d targets of a Split Attack, who can take Wear", max(e.Count, 2)),
		MoveTurn:      "you can take a new place in the turn order",
		GainResource:  e.Gain.inWords(all),
		Story:         "you can " + cmp.Or(strings.TrimSpace(e.What), "use it with no Challenge"),
	}[e.Kind]
}

var recipients = map[Recipient]string{
	ThisAttack:              "one Attack of yours",
	NextAttackOnThatPerson:  "your next Attack on one person",
	NextAttackOfSelfAndTies: "the next Attack by you and by each of your Ties",
}

func (e Effect) attributeInWords() string {
	if e.ChosenAttribute {
		return "the chosen Attribute"
	}
	return e.Attribute.Title()
}

func (e Effect) circumstances() string {
	toward := map[TieCondition]string{Tied: " toward someone you have a Tie with", Untied: " toward someone you have no Tie with"}[e.Only]
	return toward + words.Around(" when ", e.When, "")
}

func (g Gain) inWords(all engine.Catalogue[Entry]) string {
	if item, ok := all.Keyed(g.Item); ok {
		return "you have the Resource " + item.Name + ", which is replaced if lost"
	}
	kind := CommonResource
	if g.Rare {
		kind = RareResource
	}
	return "you can gain a " + kind.Noun() + words.Around(" for the ", string(g.Lasts), "") +
		words.If(g.Hold > 0, fmt.Sprintf(" (%d at a time)", g.Hold))
}
