package engine_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
)

func TestANameAloneFindsTheRuleAndAKeyFindsTheEntry(t *testing.T) {
	articles := engine.Compendium{
		{Entry: engine.Entry{Key: "luck", Name: "Luck"}}, {Entry: engine.Entry{Name: "Luck", Aliases: []string{"coin"}}},
	}
	for topic, want := range map[engine.Topic]int{
		{Name: "Luck"}: 1, {Name: "Luck", Key: "luck"}: 0, {Name: "Coins"}: 1, {Name: "Luck (dumb)"}: 1, {Name: "Fate"}: -1, {}: -1,
	} {
		if got := articles.Find(topic); got != want {
			t.Errorf("%+v finds %d, want %d", topic, got, want)
		}
	}
}
