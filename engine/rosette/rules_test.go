package rosette_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func TestReadingRules(t *testing.T) {
	for text, want := range map[string]rosette.Rules{
		`{}`:                                        core,
		`{"setting": "core"}`:                       core,
		`{"setting": " Science Fiction "}`:          scienceFiction,
		`{"setting": "sciencefiction"}`:             scienceFiction,
		`{"setting": "FANTASY", "free_race": true}`: freeRace,
	} {
		equal(t, text, loaded[rosette.Rules](t, text), want)
	}
	equal(t, "core as saved", saved(t, core), `{"setting":"core"}`)

	for text, want := range map[string]string{
		`{"setting": "western"}`:                             "“western” is not a setting: use core, science-fiction or fantasy",
		`{"entries": [{"effects": [{"defense": "armor"}]}]}`: "“armor” is not a Defense: use vigor, wits or nerve",
	} {
		equal(t, text, fmt.Sprint(json.Unmarshal([]byte(text), new(rosette.Rules))), want)
	}
}

func TestValidate(t *testing.T) {
	for entries, want := range map[string]string{
		`{"name": "Lucky", "kind": "Positive"}`:                            "<nil>",
		`{"kind": "positive"}`:                                             "home-made entry 1 has no name",
		`{"name": "Lucky", "kind": "positive", "effects": [{}]}`:           "“Lucky” has an effect with no kind",
		`{"name": "Lucky", "kind": "positive", "questions": [{}, {}, {}]}`: "“Lucky” asks 3 questions, and two is the most",
		`{"name": "Lucky"}`: "“Lucky” has no kind: use superlative, positive, negative, edge, " +
			"common-resource, rare-resource, common-setback or rare-setback",
	} {
		equal(t, entries, fmt.Sprint(loaded[rosette.Rules](t, `{"entries": [`+entries+`]}`).Validate()), want)
	}
}

func TestHomemadeEntriesNeedNoKeys(t *testing.T) {
	rules := loaded[rosette.Rules](t, `{"entries": [{"name": "Lucky", "kind": "positive"}, {"name": "Cursed", "kind": "negative"}]}`)
	c := base("Extra Aware > Lucky", "Antisocial > Cursed")
	expectProblems(t, rosette.Check(rules, c))
	equal(t, "home-made", engine.Map(rosette.Holdings(rules, c, traits), func(h rosette.Held) bool { return h.Entry.Homemade }),
		[]bool{false, false, true, false, false, true})
}

func TestRulesNeededByOneCharacter(t *testing.T) {
	mule := rosette.Homemade("mule", rosette.CommonResource, "Mule", "Carries things.")
	drover := rosette.Homemade("drover", rosette.PositiveTrait, "Drover", "Has a mule.")
	drover.Effects = []rosette.Effect{{Kind: rosette.GainResource, Gain: rosette.Gain{Item: mule.Key}}}
	rules := withEntries(rosette.Homemade("unused", rosette.NegativeTrait, "Unused", ""), mule, drover)
	rules.Hidden = []engine.Key{"unused", "famous"}

	want := withEntries(mule, drover)
	want.Hidden = []engine.Key{"famous"}
	equal(t, "rules", rules.NeededBy(base("Extra Aware > Drover")), want)
}

func TestResolve(t *testing.T) {
	typed := loaded[rosette.Character](t, `{
		"name": " Marit ", "agreed": [], "appearance": "Tall. ", "attributes": {"mind": 4},
		"traits": [{"name": " acute  sense", "choice": "Smell-Touch-Taste"}, {"key": "famous", "name": "Old Name"},
			{"name": " Moon Sense "}],
		"skills": [{"name": " Rowing"}], "quirks": [],
		"ties": [{"with": " Odo", "bond": "rival "}],
		"secrets": [{"question": "Why? ", "known_by": " Odo", "answer": " Fire. "}],
		"resources": [{"name": "favour", "choice": " the ferryman "}], "edges": [{"name": "J’Accuse"}], "notes": "  Indented."}`)
	before := saved(t, typed)
	resolved := rosette.Resolve(core, typed)
	equal(t, "resolved", saved(t, resolved), `{"name":"Marit","appearance":"Tall.","attributes":{"mind":4},`+
		`"traits":[{"key":"acute-sense","name":"Acute Sense","choice":"smell, touch and taste"},`+
		`{"key":"famous","name":"Famous"},{"name":"Moon Sense"}],`+
		`"skills":[{"name":"Rowing"}],"ties":[{"with":"Odo","bond":"rival"}],"secrets":[{"question":"Why?","known_by":"Odo",`+
		`"answer":"Fire."}],`+
		`"resources":[{"key":"favor","name":"Favor","choice":"the ferryman"}],`+
		`"edges":[{"key":"jaccuse","name":"J'accuse"}],"notes":"  Indented."}`)
	equal(t, "saved and loaded", loaded[rosette.Character](t, saved(t, resolved)), resolved)
	equal(t, "input", saved(t, typed), before)
	equal(t, "a priced Trait", rosette.Resolve(core, base("Antisocial > costly ability: extra aware")).Traits[5].Label(),
		"Costly Ability (Extra Aware)")
	equal(t, "an empty character", saved(t, rosette.Character{}), `{"name":""}`)
}
