package schema_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func listings[E engine.Listed](catalogue engine.Catalogue[E]) []engine.Entry {
	return engine.Map(catalogue, E.Listing)
}

func rows() []engine.Entry {
	return slices.Concat(
		listings(basic.AllBackgrounds()), listings(basic.AllSkills()), listings(delvers.AllSkills()),
		listings(schema.Dangers()), listings(schema.Augments()),
		listings(basic.AllCraftPairs()), listings(basic.AllTricks()), listings(schema.References()),
	)
}

func TestCatalogueCounts(t *testing.T) {
	got := map[string]int{
		"row": len(rows()), "field": len(basic.AllFields()), "skill": len(basic.AllSkills()),
		"danger": len(schema.Dangers()), "augment": len(schema.Augments()), "cue kind": len(schema.CueKinds()),
		"craft pair": len(basic.AllCraftPairs()), "trick": len(basic.AllTricks()), "reference": len(schema.References()),
		"fill-in skill":       len(engine.Where(basic.AllSkills(), schema.Skill.FillIn)),
		"fill-in proficiency": len(engine.Where(delvers.AllSkills(), schema.Skill.FillIn)),
	}
	for _, b := range basic.AllBackgrounds() {
		got[strings.TrimSpace(string(b.Supplement)+" "+string(b.Kind))]++
	}
	for _, proficiency := range delvers.AllSkills() {
		got[delvers.FieldOf(proficiency).Name]++
	}
	if diff := cmp.Diff(map[string]int{
		"row": 301, "field": 18, "skill": 117, "fill-in skill": 8, "fill-in proficiency": 3, "cue kind": 5,
		"danger": 10, "augment": 10, "craft pair": 5, "trick": 3, "reference": 5,
		"boon": 9, "court boon": 3, "kith": 8, "delvers kith": 1, "feat": 8, "knack": 8, "signature": 1,
		"Strength": 4, "Dexterity": 8, "Constitution": 5, "Intelligence": 47, "Wisdom": 29, "Charisma": 20,
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryEntryIsComplete(t *testing.T) {
	seen := map[engine.Key]bool{}
	for _, entry := range slices.Concat(rows(), listings(basic.AllFields()), listings(delvers.AllFields())) {
		if entry.Key == "" || seen[entry.Key] {
			t.Errorf("%s: key %q is empty or taken", entry.Name, entry.Key)
		}
		seen[entry.Key] = true
		if entry.Name == "" || !strings.HasSuffix(entry.Summary, ".") || entry.Page < 8 || entry.Page > 59 || len(entry.Questions) > 2 {
			t.Errorf("incomplete: %+v", entry)
		}
		for _, q := range entry.Questions {
			if !q.Optional && len(q.Options)+len(q.Examples) < 2 {
				t.Errorf("%s: %q suggests too little", entry.Name, q.Prompt)
			}
		}
	}
}

func TestTextsFitTheSheets(t *testing.T) {
	for _, b := range schema.CourtOfThorns(basic).AllBackgrounds() {
		if n := utf8.RuneCountInString(b.Brief()); n > 200 {
			t.Errorf("%s: %d letters", b.Name, n)
		}
	}
	for _, stake := range slices.Concat(schema.Dangers(), schema.Augments()) {
		if n := utf8.RuneCountInString(stake.Summary); n > 110 {
			t.Errorf("%s: %d letters", stake.Name, n)
		}
	}
}

func resolves[E engine.Listed](t *testing.T, from string, catalogue engine.Catalogue[E], keys ...engine.Key) {
	t.Helper()
	for _, key := range keys {
		if _, ok := catalogue.Keyed(key); key != "" && !ok {
			t.Errorf("%s links to %q, which is not listed", from, key)
		}
	}
}

func TestLinksResolve(t *testing.T) {
	backgrounds := basic.AllBackgrounds()
	for _, b := range backgrounds {
		resolves(t, b.Name, backgrounds, b.Link, b.Court.ReplacedBy)
		resolves(t, b.Name, basic.AllSkills(), engine.With(b.Supports, b.Roll)...)
		for _, invocation := range b.Invocations {
			resolves(t, b.Name, schema.Augments(), invocation.Play)
			resolves(t, b.Name, schema.Dangers(), invocation.Cancel)
		}
		if partner, linked := backgrounds.Keyed(b.Link); linked {
			want(t, b.Name+"'s link back", partner.Link, b.Key)
		}
		if b.Kind == schema.Knack {
			proficiency, ok := delvers.AllSkills().Keyed(b.DelverRoll)
			want(t, b.Name+" has a link and matching rolls", ok && proficiency.Core == b.Roll && b.Link != "", true)
		}
		want(t, b.Name+" has supporting skills", len(b.Supports) > 0, b.Kind == schema.Feat)
	}
	for _, proficiency := range delvers.AllSkills() {
		_, ok := basic.AllSkills().Keyed(proficiency.Core)
		want(t, proficiency.Name+" matches a skill", ok, true)
	}
	keys := func(tiles []schema.Tile) []engine.Key {
		return engine.Map(tiles, func(tile schema.Tile) engine.Key { return tile.Stake })
	}
	for _, ref := range schema.References() {
		resolves(t, ref.Name, schema.Dangers(), keys(ref.Dangers)...)
		resolves(t, ref.Name, schema.Augments(), keys(ref.Augments)...)
		for _, automatic := range ref.Automatic {
			resolves(t, ref.Name, schema.Dangers(), automatic.Stake)
		}
	}
	for _, pair := range basic.AllCraftPairs() {
		resolves(t, pair.Name, schema.Dangers(), pair.Flaw.Carries)
		resolves(t, pair.Name, schema.Augments(), pair.Improvement.Carries)
		want(t, "pair", pair.Flaw.Name+" / "+pair.Improvement.Name, pair.Name)
	}
}

func TestMisprintsAndOlderNames(t *testing.T) {
	want(t, "Lucky", named(t, basic.AllBackgrounds(), "Lucky").Name, "Luck")
	for old, name := range map[string]string{"Clarity": "Observation", "Preparation": "Advantage", "Veaxation": "Vexation"} {
		want(t, old, named(t, schema.Augments(), old).Name, name)
	}
	for _, r := range []schema.Rules{basic, delvers} {
		want(t, "Herbarry", named(t, r.AllSkills(), "Herbarry").Name, "Herbary")
		want(t, "Fire-Eating", named(t, r.AllSkills(), "Fire-Eating").Name, "Fire Eating")
	}
}

func TestDice(t *testing.T) {
	for i, face := range []schema.Face{schema.Minus, schema.Minus, schema.Blank, schema.Blank, schema.Plus, schema.Plus} {
		if got, err := schema.FaceOf(i + 1); got != face || err != nil {
			t.Errorf("FaceOf(%d) = %q, %v; want %q", i+1, got, err, face)
		}
	}
	for _, pips := range []int{0, 7, -1} {
		if _, err := schema.FaceOf(pips); err == nil {
			t.Errorf("FaceOf(%d) gave no error", pips)
		}
	}
	want(t, "plus is 5 or 6", slices.Equal(schema.Plus.Pips(), []int{5, 6}), true)
	want(t, "bold keeps", schema.Bold.Keeps(), schema.Plus)
	want(t, "cautious keeps", schema.Cautious.Keeps(), schema.Minus)
	for i := range schema.Dangers() {
		want(t, "danger's face", schema.Dangers()[i].Face, schema.Minus)
		want(t, "augment's face", schema.Augments()[i].Face, schema.Plus)
	}
}
