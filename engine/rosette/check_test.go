package rosette_test

import (
	"math"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

const (
	missing = engine.Missing
	broken  = engine.Broken
	warning = engine.Warning

	attributes = rosette.SectionAttributes
	traits     = rosette.SectionTraits
	resources  = rosette.SectionResources
)

type checkCase struct {
	name  string
	rules rosette.Rules
	c     rosette.Character
	want  []problem
}

func runChecks(t *testing.T, cases []checkCase) {
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			problems := rosette.Check(test.rules, test.c)
			expectProblems(t, problems, test.want...)
			equal(t, "legal", problems.Legal(), !slices.ContainsFunc(test.want, func(p problem) bool { return p.severity >= missing }))
			equal(t, "saved and loaded", loaded[rosette.Character](t, saved(t, test.c)), test.c)
		})
	}
}

func scored(mind, body, charm int) rosette.Character {
	return edited(func(c *rosette.Character) { c.Attributes = rosette.Attributes{Mind: mind, Body: body, Charm: charm} })
}

func TestCreation(t *testing.T) {
	const armored = "Armor > Physical Armor"
	runChecks(t, []checkCase{
		{"R01 the base build is legal", core, base(), nil},

		{"R02a a total of 8", core, scored(3, 3, 2), []problem{{broken, attributes, "total 8"}}},
		{"R02b a total of 6", core, scored(2, 2, 2), []problem{{missing, attributes, "total 6"}}},
		{"R02c Mind under 1", core, scored(0, 3, 4), []problem{{broken, attributes, "Raise Mind to at least 1"}}},
		{"R02d one Attribute at 5", core, scored(5, 1, 1), nil},

		{"R03a four Skills", core, edited(func(c *rosette.Character) { c.Skills = c.Skills[:4] }),
			[]problem{{missing, rosette.SectionSkills, "Has 4 Skills; a new character has 5. Write 1 more Skill."}}},
		{"R03b four Quirks", core, edited(func(c *rosette.Character) { c.Quirks = append(c.Quirks, rosette.Quirk{Name: "Shy"}) }),
			[]problem{{broken, rosette.SectionQuirks, "4 Quirks"}}},
		{"R03c one negative Trait", core, base("Antisocial >"), []problem{{missing, traits, "Pick 1 more negative Trait."}}},
		{"R03d no Tie", core, edited(func(c *rosette.Character) { c.Ties = nil }), []problem{{missing, rosette.SectionTies, "Add 1 Tie."}}},
		{"R03e no Secret", core, edited(func(c *rosette.Character) {
			c.Secrets = nil
		}), []problem{{missing, rosette.SectionSecrets, "Add 1 Secret."}}},
		{"R03f a Rare Resource", core, base("Armor > Treasure"), []problem{{broken, resources, "Treasure is Rare"}}},

		{"R04a two senses", core, base("Always Cautious > Acute Sense: hearing", "Extra Aware > Acute Sense: sight"), nil},
		{"R04b one sense twice", core, base("Always Cautious > Acute Sense: hearing", "Extra Aware > Acute Sense: Hearing"),
			[]problem{{broken, traits, "twice for hearing"}}},
		{"R04c Famous twice", core, base("Always Cautious > Famous", "Extra Aware > Famous"),
			[]problem{{broken, traits, "Famous can be taken only once"}}},

		{
			"R06a Weapon in science fiction", scienceFiction, base("Armor > Scanner: heat"),
			[]problem{{broken, resources, "Weapon is not used"}},
		},
		{"R06b typed arms in science fiction", scienceFiction, base("Weapon > Exotic Armor", "Armor > Kinetic Melee Weapon"), nil},
		{"R06c Physical Armor in fantasy", fantasy, base(armored), nil},
		{"R06d Armor in fantasy", fantasy, base(), []problem{{broken, resources, "Armor is not used"}}},

		{"R07a a free race", freeRace, base(armored, "> Orc"), nil},
		{"R07b a race that is not free", fantasy, base(armored, "> Orc"), []problem{{broken, traits, "4 positive Traits"}}},
		{"R07c God-Touched is no race", freeRace,
			base(armored).Taking(traits, engine.Pick{Name: "God-Touched", Choice: "healing", Detail: "sleep"}),
			[]problem{{missing, traits, "Pick 1 racial Trait."}, {broken, traits, "4 positive Traits"}}},

		{"R08a a price on a held Trait", core, base("Antisocial > Costly Ability: Extra Aware"), nil},
		{"R08b a price on a superlative", core, base("Antisocial > Costly Ability: Perfect Memory"),
			[]problem{{broken, traits, "not a positive Trait"}}},
		{"R08c a price on a Trait not held", core, base("Antisocial > Costly Ability: Famous"),
			[]problem{{broken, traits, "not one of your Traits"}}},
	})
}

func TestTraitChecks(t *testing.T) {
	const armored = "Armor > Physical Armor"
	hidden := rosette.Rules{Amendments: engine.Amendments[rosette.Entry]{Hidden: []engine.Key{"antisocial"}}}
	runChecks(t, []checkCase{
		{"a price on a counted Trait", core, base("Heavy Hitter > Associate", "Antisocial > Costly Ability: Associate"),
			[]problem{{broken, traits, "already has limited uses"}}},
		{"an opposed pair", core, base("Extra Aware > Extra Strong", "Antisocial > Not So Strong"),
			[]problem{{warning, traits, "Not So Strong works against Extra Strong"}}},
		{"one sense keen and weak", core, base("Extra Aware > Acute Sense: sight", "Antisocial > Impaired Sense: sight"),
			[]problem{{warning, traits, "works against"}}},
		{"different senses", core, base("Extra Aware > Acute Sense: sight", "Antisocial > Impaired Sense: hearing"), nil},
		{"Local and Exotic at once", core, base("Extra Aware > Xenophile: Local", "Antisocial > Xenophobe: Exotic"),
			[]problem{{broken, traits, "same choice"}, {warning, traits, "works against"}}},
		{"an open choice", core, base("Allergy > Allergy"), []problem{{missing, traits, "Allergy needs a choice"}}},
		{"a choice outside the options", core, base("Extra Aware > Acute Sense: balance"),
			[]problem{{broken, traits, "“balance” is not a choice"}}},
		{"two races", fantasy, base(armored, "Extra Aware > Orc", "Heavy Hitter > Human"),
			[]problem{{broken, traits, "Orc and Human are both races"}}},
		{
			"another setting's Trait", core, base("Extra Aware > Telepathy"),
			[]problem{{broken, traits, "belongs to the science fiction setting"}},
		},
		{"a free race where there are none", rosette.Rules{FreeRace: true}, base(), nil},
		{"a hidden Trait stays", hidden, base(), nil},
		{
			"a misspelt superlative", core, base("Perfect Memory > Perfect Memmory"),
			[]problem{{warning, traits, "Did you mean “Perfect Memory”"}},
		},
		{"an unknown Trait takes any open slot", core, base("Antisocial > Extra Awake"), []problem{{warning, traits, "Extra Awake"}}},
		{"an unknown Trait prefers its likely slot", core, base("Perfect Memory >", "Antisocial > Antisocail"),
			[]problem{{missing, traits, "Pick 1 superlative Trait."}, {warning, traits, "Antisocial"}}},
		{"an unknown Trait with no slot", core, base("> Moon Sense"),
			[]problem{{warning, traits, "Moon Sense"}, {broken, traits, "4 positive Traits"}}},
		{"a Resource is no Trait", core, base("Extra Aware > Scanner"), []problem{{warning, traits, "not a known Trait"}}},
	})
}

func TestOtherChecks(t *testing.T) {
	shipOwner := base("Extra Aware > Ship Owner", "Weapon > Energy Armor", "Armor > Kinetic Armor")
	tied := func(ties ...rosette.Tie) rosette.Character {
		return edited(func(c *rosette.Character) { c.Ties = ties })
	}
	runChecks(t, []checkCase{
		{"a granted ship is extra", scienceFiction, shipOwner, nil},
		{"a granted ship may be written down", scienceFiction, shipOwner.Taking(resources, pick("Spaceship")), nil},
		{"an unknown Resource", core, base("Armor > Armr"), []problem{{warning, resources, "Did you mean “Armor”"}}},
		{"two of one Resource", core, base("Armor > Weapon"), nil},
		{"a Setback", core, base().Taking(rosette.SectionSetbacks, pick("Ruined")), nil},
		{"blank rows", core, edited(func(c *rosette.Character) {
			c.Traits, c.Resources = append(c.Traits, rosette.Trait{}), append(c.Resources, rosette.Resource{})
			c.Skills, c.Quirks = append(c.Skills, rosette.Skill{Name: " "}), append(c.Quirks, rosette.Quirk{})
			c.Ties, c.Secrets = append(c.Ties, rosette.Tie{}), append(c.Secrets, rosette.Secret{})
		}), nil},
		{"a Skill twice", core, edited(func(c *rosette.Character) {
			c.Skills[1].Name = "law"
		}), []problem{{warning, rosette.SectionSkills, "twice"}}},
		{"many Ties", core, tied(rosette.Tie{With: "Bo", Bond: "rival"}, rosette.Tie{With: "Cy", Bond: "aunt"}), nil},
		{"two Ties with one character", core, tied(rosette.Tie{With: "Bo", Bond: "rival"}, rosette.Tie{With: "bo", Bond: "aunt"}),
			[]problem{{broken, rosette.SectionTies, "one Tie at most"}}},
		{"a Tie with oneself", core, tied(rosette.Tie{Character: "ada", Bond: "rival"}),
			[]problem{{broken, rosette.SectionTies, "someone else"}}},
		{"half-written Ties", core, tied(rosette.Tie{With: "Bo"}, rosette.Tie{Bond: "aunt"}),
			[]problem{{missing, rosette.SectionTies, "Describe your Tie with Bo."}, {missing, rosette.SectionTies, "Say who"}}},
		{"a Secret with only an answer", core, edited(func(c *rosette.Character) { c.Secrets = []rosette.Secret{{Answer: secretAnswer}} }),
			[]problem{{missing, rosette.SectionSecrets, "Write the question for your Secret."}}},
		{"a Secret that nobody knows", core, edited(func(c *rosette.Character) { c.Secrets[0].KnownBy = "" }),
			[]problem{{engine.Missing, rosette.SectionSecrets, "Say who knows"}}},
		{"scores that overflow to 7", core, scored(math.MaxInt, math.MaxInt, 9),
			[]problem{{broken, attributes, "Lower Mind"}, {broken, attributes, "Lower Body"}, {broken, attributes, "Lower Charm"}}},
	})
}

func TestEmptyCharacterGivesAToDoListInBookOrder(t *testing.T) {
	equal(t, "to do", engine.Map(rosette.Check(core, rosette.Character{}), func(p engine.Problem) string { return p.Mend }), []string{
		"Name your character.", "Share 7 points among Mind, Body and Charm.",
		"Pick 1 superlative Trait.", "Pick 3 positive Traits.", "Pick 2 negative Traits.",
		"Write 5 Skills.", "Write 3 Quirks.", "Add 1 Tie.", "Add 1 Secret.", "Pick 2 Resources.",
	})
}

func TestAgreedProblemIsListedButLegal(t *testing.T) {
	c := base("Armor > Treasure")
	c.Profile = c.Agreeing(rosette.Check(core, c)[0].Rule, true)
	problems := rosette.Check(core, c)
	expectProblems(t, problems, problem{broken, resources, "Treasure"})
	equal(t, "legal", problems.Legal(), true)
}

func TestTally(t *testing.T) {
	equal(t, "quotas", rosette.Tally(freeRace, base("Extra Aware > Orc", "Antisocial >", "Armor >")), rosette.Quotas{
		AttributePoints: engine.Quota{Have: 7, Want: 7},
		Superlative:     engine.Quota{Have: 1, Want: 1},
		Positive:        engine.Quota{Have: 2, Want: 3},
		Negative:        engine.Quota{Have: 1, Want: 2},
		Racial:          engine.Quota{Have: 1, Want: 1},
		Skills:          engine.Quota{Have: 5, Want: 5},
		Quirks:          engine.Quota{Have: 3, Want: 3},
		Ties:            engine.Quota{Have: 1, Want: 1, AtLeast: true},
		Secrets:         engine.Quota{Have: 1, Want: 1, AtLeast: true},
		Resources:       engine.Quota{Have: 1, Want: 2},
	})
}
