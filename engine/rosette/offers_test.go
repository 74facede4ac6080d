package rosette_test

import (
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

const (
	available = "available"
	leftOut   = "left out"
)

func standing(rules rosette.Rules, c rosette.Character, of rosette.Entry) string {
	for _, offer := range rosette.Offers(rules, c, of.Kind.Section()) {
		switch {
		case offer.Entry.Key != of.Key:
		case offer.Refusal != nil:
			return offer.Refusal.Error()
		default:
			return available
		}
	}
	return leftOut
}

func TestOffers(t *testing.T) {
	open := base("Heavy Hitter >", "Armor >")
	agreed := base()
	agreed.Profile = agreed.Agreeing("positive-count", true)
	hidden := rosette.Rules{Amendments: engine.Amendments[rosette.Entry]{Hidden: []engine.Key{"famous"}}}
	allSenses := base("Always Cautious > Acute Sense: sight", "Extra Aware > Acute Sense: hearing", "Heavy Hitter > Acute Sense: smell")
	for _, test := range []struct {
		name        string
		rules       rosette.Rules
		c           rosette.Character
		entry, want string
	}{
		{"an open slot", core, open, "Famous", available},
		{"full slots", core, base(), "Famous", "No room: a new character has 3 positive Traits."},
		{"overfull slots", core, base("> Innocuous"), "Famous", "No room"},
		{"another kind overfull", core, base("> Innocuous", "Antisocial >"), "Technophobe", available},
		{"full slots by agreement", core, agreed, "Famous", available},
		{"already held", core, base(), "Extra Aware", "You already have it."},
		{"already held twice", core, base("Heavy Hitter >", "Always Cautious > Extra Aware"), "Extra Aware", "You already have it."},
		{"another sense", core, base("Heavy Hitter >", "Extra Aware > Acute Sense: sight"), "Acute Sense", available},
		{"no sense left", core, allSenses, "Acute Sense", "for every choice"},
		{"a free race", freeRace, base(), "Orc", available},
		{"a second race", fantasy, base("Heavy Hitter >", "Extra Aware > Orc"), "Human", "You already have a race: Orc."},
		{"an opposed Trait", core, base("Antisocial >"), "Not So Aware", available},
		{"another setting", core, open, "Orc", leftOut},
		{"withdrawn by the setting", scienceFiction, open, "Weapon", leftOut},
		{"hidden", hidden, open, "Famous", leftOut},
		{"a second Weapon", core, open, "Weapon", available},
		{"a Rare Resource", core, open, "Treasure", "Rare Resources are won in play"},
		{"a third Resource", core, base(), "Favor", "No room"},
		{"a Rare Setback", core, base(), "Ruined", available},
		{"a noted Edge", core, base().Taking(rosette.SectionEdges, pick("Cover")), "Cover", "already on your sheet"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := standing(test.rules, test.c, entry(t, test.entry)); !strings.Contains(got, test.want) {
				t.Errorf("%s: got %q, want %q", test.entry, got, test.want)
			}
		})
	}
}

func TestRequirements(t *testing.T) {
	t.Run("an unmet requirement is explained, and flagged if it lapses", func(t *testing.T) {
		costly := entry(t, "Costly Ability")
		c := base("Always Cautious >", "Extra Aware >", "Heavy Hitter > Associate", "Antisocial >")
		equal(t, "unmet", standing(core, c, costly), "First pick a positive Trait that you can use freely.")

		c = c.Taking(traits, pick("Famous")).Taking(traits, pick("Resourceful"))
		equal(t, "met", standing(core, c, costly), available)
		c = c.Taking(traits, costly.Pick("Famous"))
		expectProblems(t, rosette.Check(core, c))

		c = c.Replacing(traits, 3, pick("Good Listener"))
		expectProblems(t, rosette.Check(core, c), problem{broken, traits, "Costly Ability names Famous, which is not one of your Traits"})
		equal(t, "last on the sheet", rosette.View(core, c).Traits[5].Label(), "Costly Ability (Famous)")
	})
}

func TestQuestions(t *testing.T) {
	options := func(c rosette.Character, name string, current engine.Pick) []string {
		return rosette.Questions(core, c, entry(t, name), current)[0].Options
	}
	c := base("Always Cautious > Acute Sense: sight", "Heavy Hitter > Associate")
	equal(t, "prices", options(c, "Costly Ability", engine.Pick{}), []string{"Acute Sense", "Extra Aware"})
	equal(t, "a new sense", options(c, "Acute Sense", engine.Pick{}), []string{"hearing", "smell, touch and taste"})
	equal(t, "the held sense", options(c, "Acute Sense", c.Traits[1].Pick), []string{"hearing", "sight", "smell, touch and taste"})

	c = base("Always Cautious > Acute Sense: sight", "Extra Aware > Acute Sense: hearing")
	equal(t, "prices on a repeated Trait", options(c, "Costly Ability", engine.Pick{}),
		[]string{"Acute Sense (sight)", "Acute Sense (hearing)", "Heavy Hitter"})
}
