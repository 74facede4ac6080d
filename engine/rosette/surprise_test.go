package rosette_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

var allRules = []rosette.Rules{core, scienceFiction, fantasy, freeRace}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }

// draft makes a partial character as a player would, through the offers, with
// some questions left open and some rows blank or half written.
func draft(rules rosette.Rules, random *rand.Rand) rosette.Character {
	maybe := func(text string) string { return []string{"", text}[random.IntN(2)] }
	c := rosette.Character{
		Profile: campaign.Profile{ID: "ada", Name: maybe("Ada")},
		Skills:  []rosette.Skill{{Name: maybe("Law")}, {Name: maybe("Chess")}},
		Quirks:  []rosette.Quirk{{Name: maybe("Always Early")}},
		Ties:    []rosette.Tie{{With: maybe("Bo"), Bond: maybe("rival")}, {Bond: maybe("aunt")}},
		Secrets: []rosette.Secret{{Question: maybe("Why?"), KnownBy: maybe("Cy"), Answer: maybe(secretAnswer)}},
	}
	scores := [][3]int{{5, 1, 1}, {1, 4, 2}, {3, 1, 3}, {2, 2, 3}}[random.IntN(4)]
	for i, attribute := range rosette.AllAttributes() {
		c.Attributes = c.Attributes.With(attribute, random.IntN(scores[i]+1))
	}
	for _, section := range []engine.Section{traits, resources} {
		for range random.IntN(map[engine.Section]int{traits: 8, resources: 3}[section]) {
			open := engine.Where(rosette.Offers(rules, c, section), func(o engine.Offer[rosette.Entry]) bool { return o.Refusal == nil })
			// Entries with questions are where the rules interlock, so they get extra turns.
			open = engine.With(open, slices.Repeat(engine.Where(open, func(o engine.Offer[rosette.Entry]) bool {
				return len(o.Entry.Questions) > 0
			}), 3)...)
			if len(open) > 0 {
				c = c.Taking(section, open[random.IntN(len(open))].Entry.Pick())
			}
		}
	}
	return c
}

// chosen maps the place of everything that is filled in to its value.
func chosen(c rosette.Character) map[string]string {
	all := map[string]string{}
	note := func(place string, row int, texts ...string) {
		for i, text := range texts {
			if text != "" {
				all[fmt.Sprint(place, row, ".", i)] = text
			}
		}
	}
	note("name", 0, c.Name, c.Appearance)
	for _, section := range []engine.Section{traits, resources} {
		for i, p := range c.Picks(section) {
			note(string(section), i, p.Name, p.Choice, p.Detail)
		}
	}
	for i, skill := range c.Skills {
		note("skill", i, skill.Name)
	}
	for i, quirk := range c.Quirks {
		note("quirk", i, quirk.Name)
	}
	for i, tie := range c.Ties {
		note("tie", i, tie.With, tie.Bond)
	}
	for i, secret := range c.Secrets {
		note("secret", i, secret.Question, secret.KnownBy, secret.Answer)
	}
	return all
}

func TestSurpriseFinishesAnyLegalDraft(t *testing.T) {
	others := []campaign.Profile{{ID: "ada", Name: "Ada"}, {ID: "bo", Name: "Bo"}, {ID: "cy", Name: "Cy"}}
	for seed := range uint64(200) {
		random := seeded(seed)
		rules := allRules[seed%4]
		partial := draft(rules, random)
		before, known := saved(t, partial), rosette.Check(rules, partial)
		if slices.ContainsFunc(known,
			func(p engine.Problem) bool { return p.Severity == broken || strings.Contains(p.String(), secretAnswer) }) {
			t.Fatalf("seed %d: a draft made from the offers has %q", seed, known)
		}

		c := rosette.Surprise(rules, partial, random, others[:random.IntN(4)])

		for _, p := range rosette.Check(rules, c) {
			// With nobody to be tied to, the player is reminded to name someone later.
			if p.Rule == "tie-stand-in" && p.Severity == engine.Reminder {
				continue
			}
			if p.Severity != warning || !slices.ContainsFunc(known, func(old engine.Problem) bool { return old.Rule == p.Rule }) {
				t.Errorf("seed %d: %v\nfrom %s\nto %s", seed, p, before, saved(t, c))
			}
		}
		after := chosen(c)
		for place, text := range chosen(partial) {
			equal(t, fmt.Sprint("seed ", seed, " ", place), after[place], text)
		}
		for _, a := range rosette.AllAttributes() {
			if c.Attributes.Score(a) < partial.Attributes.Score(a) {
				t.Errorf("seed %d: %s was lowered", seed, a)
			}
		}
		equal(t, "input", saved(t, partial), before)
		equal(t, "saved and loaded", loaded[rosette.Character](t, saved(t, c)), c)
		equal(t, "a second surprise", rosette.Surprise(rules, c, random, others), c)
	}
}

func TestSurprise(t *testing.T) {
	t.Run("the seed decides", func(t *testing.T) {
		from := func(seed uint64) string {
			return saved(t, rosette.Surprise(core, rosette.Character{}, seeded(seed), nil))
		}
		equal(t, "same seed", from(1), from(1))
		equal(t, "other seed is the same", from(1) == from(2), false)
	})
	t.Run("chosen scores stay while others are open", func(t *testing.T) {
		equal(t, "Attributes", rosette.Surprise(core, scored(1, 1, 0), seeded(1), nil).Attributes,
			rosette.Attributes{Mind: 1, Body: 1, Charm: 5})
	})
	t.Run("scores out of range are left for the player", func(t *testing.T) {
		c := scored(math.MinInt, 0, 2)
		equal(t, "Attributes", rosette.Surprise(core, c, seeded(1), nil).Attributes, c.Attributes)
	})
	t.Run("the Tie and the Secret go to someone in the group", func(t *testing.T) {
		me := campaign.Profile{ID: "ada", Name: "Ada"}
		c := rosette.Surprise(core, rosette.Character{Profile: me}, seeded(1), []campaign.Profile{me, {ID: "bo", Name: "Bo"}})
		equal(t, "partner", []string{c.Ties[0].With, string(c.Ties[0].Character), c.Secrets[0].KnownBy}, []string{"Bo", "bo", "Bo"})
	})
	t.Run("a price finds a Trait to sit on", func(t *testing.T) {
		c := base("Always Cautious >", "Extra Aware > Associate", "Heavy Hitter > Resourceful", "Antisocial > Costly Ability")
		for seed := range uint64(60) {
			expectProblems(t, rosette.Check(core, rosette.Surprise(core, c, seeded(seed), nil)))
		}
	})
	t.Run("a slot with nothing on offer stays open", func(t *testing.T) {
		var rules rosette.Rules
		for _, e := range engine.Where(core.Catalogue(), func(e rosette.Entry) bool { return e.Kind == rosette.SuperlativeTrait }) {
			rules.Hidden = append(rules.Hidden, e.Key)
		}
		expectProblems(t, rosette.Check(rules, rosette.Surprise(rules, rosette.Character{}, seeded(1),
			[]campaign.Profile{{ID: "bo", Name: "Bo"}})), problem{missing, traits, "superlative"})
	})
}

func BenchmarkCheck(b *testing.B) {
	c := rosette.Resolve(core, base())
	for b.Loop() {
		rosette.Check(core, c)
	}
}

func BenchmarkOffers(b *testing.B) {
	c := rosette.Resolve(core, base())
	for b.Loop() {
		rosette.Offers(core, c, traits)
	}
}
