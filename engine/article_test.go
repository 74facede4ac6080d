package engine_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
)

func TestParsePassages(t *testing.T) {
	got := engine.ParsePassages("# Head\n\n1. *Pick* an [Edge], [or two|Split].\n- 2 * 3\n")
	want := []engine.Passage{
		engine.Heading("Head"),
		{Form: engine.NumberedStep, Lead: engine.Phrase{Text: "Pick"}, Rest: []engine.Phrase{
			{Text: "an "}, {Text: "Edge", Link: engine.Topic{Name: "Edge"}}, {Text: ", "}, {Text: "or two", Link: engine.Topic{Name: "Split"}}, {Text: "."},
		}},
		engine.Plain(engine.Bullet, engine.Phrase{}, "2 * 3"),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestANameAloneFindsTheRuleAndAKeyFindsTheEntry(t *testing.T) {
	articles := engine.Compendium{{Entry: engine.Entry{Key: "luck", Name: "Luck"}}, {Entry: engine.Entry{Name: "Luck", Aliases: []string{"coin"}}}}
	for topic, want := range map[engine.Topic]int{{Name: "Luck"}: 1, {Name: "Luck", Key: "luck"}: 0, {Name: "Coins"}: 1, {Name: "Luck (dumb)"}: 1, {Name: "Fate"}: -1, {}: -1} {
		if got := articles.Find(topic); got != want {
			t.Errorf("%+v finds %d, want %d", topic, got, want)
		}
	}
}
