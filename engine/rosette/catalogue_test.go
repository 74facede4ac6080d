package rosette_test

import (
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func TestCatalogueCounts(t *testing.T) {
	// Superlative, positive and negative Traits, Edges, then Common and Rare Resources and Setbacks.
	want := map[rosette.Setting][8]int{
		rosette.Core:           {12, 23, 19, 10, 7, 2, 5, 3},
		rosette.ScienceFiction: {0, 5, 0, 0, 8, 2, 0, 0},
		rosette.Fantasy:        {3, 9, 0, 0, 2, 1, 0, 0},
	}
	got := map[rosette.Setting][8]int{}
	for _, e := range core.Catalogue() {
		counts := got[e.Setting]
		counts[slices.Index(rosette.Kinds(), e.Kind)]++
		got[e.Setting] = counts
	}
	equal(t, "counts", got, want)
	equal(t, "races", len(engine.Where(core.Catalogue(), rosette.Entry.Racial)), 8)
	equal(t, "repeatable Traits", len(engine.Where(core.Catalogue(), func(e rosette.Entry) bool { return e.Repeatable })), 1)
	equal(t, "opposed pairs", len(engine.Where(core.Catalogue(), func(e rosette.Entry) bool { return len(e.Opposes) > 0 })), 11)
}

func TestEveryEntryIsComplete(t *testing.T) {
	catalogue := core.Catalogue()
	keys, names := map[engine.Key]bool{}, map[string]bool{}
	for _, e := range catalogue {
		expect := func(ok bool, fault string) {
			if !ok {
				t.Errorf("%s %s", e.Name, fault)
			}
		}
		expect(e.Key != "" && !keys[e.Key], "has no key of its own")
		keys[e.Key] = true
		for _, name := range engine.With(e.Aliases, e.Name) {
			expect(!names[engine.Fold(name)], "shares a name")
			names[engine.Fold(name)] = true
		}
		expect(e.Summary != "" && e.Page > 0 && len(e.Effects) > 0, "lacks a summary, page or effect")
		expect(utf8.RuneCountInString(e.Brief()) <= 170, "is too long for the sheet")
		expect(len(e.Questions) <= 2, "asks too much")
		for _, q := range e.Questions {
			expect(q.Prompt != "" && (len(q.Options)+len(q.Examples) > 0 || e.Has(rosette.UseCost)), "suggests no answer")
		}
		for _, opposition := range e.Opposes {
			other, _ := catalogue.Keyed(opposition.Trait)
			expect(other.Kind == rosette.PositiveTrait, "opposes no positive Trait")
		}
		for _, effect := range e.Effects {
			item, _ := catalogue.Keyed(effect.Gain.Item)
			expect(effect.Gain.Item == "" || item.Kind.Section() == resources, "grants no Resource")
			expect(!effect.WithStory || slices.ContainsFunc(e.Effects, func(story rosette.Effect) bool {
				return story.Kind == rosette.Story && story.Per == rosette.Session
			}), "shares a use that it lacks")
		}
		equal(t, e.Name+" saved and loaded", loaded[rosette.Entry](t, saved(t, e)), e)
	}
}

func TestEveryKindOfEffectIsUsed(t *testing.T) {
	for _, kind := range rosette.EffectKinds() {
		if !slices.ContainsFunc(core.Catalogue(), func(e rosette.Entry) bool { return e.Has(kind) }) {
			t.Errorf("no entry has %s", kind)
		}
	}
}

func TestSuggestionsAreDistinct(t *testing.T) {
	s := rosette.Suggested()
	for _, list := range [][]string{s.Names, s.Appearances, s.Skills, s.Quirks, s.Bonds, s.Partners, s.SecretQuestions} {
		distinct := slices.Compact(slices.Sorted(slices.Values(engine.Map(list, engine.Fold))))
		if len(list) == 0 || len(distinct) != len(list) {
			t.Errorf("empty or with repeats: %q", list)
		}
	}
}
