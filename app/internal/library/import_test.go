package library_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/engine"
)

func replace(question library.Question) {
	asked := question.(*library.CharacterQuestion)
	for _, clash := range asked.By(merge.Both) {
		clash.Choice = merge.Theirs
	}
	asked.Merge()
}

func (r *run) replacing(paths ...string) *library.Import {
	im := r.Import(engine.Step{Label: "Import"}, r.group, paths)
	for question, ok := im.Next(); ok; question, ok = im.Next() {
		replace(question)
	}
	im.Save()
	r.must(im.Err)
	return im
}

func TestAnImportMatchesWithinItsOwnFileAndIsOneStep(t *testing.T) {
	r := start(t, partyOf(1))
	im := r.replacing(r.sent(`{"tentfold": 1, "game": "rosette",
		"rules": {"entries": [{"key": "k", "name": "Tide Sense", "kind": "positive", "homemade": true}]},
		"group": {"characters": [{"name": "Ana", "traits": [{"name": "Tide Sense"}]}, {"name": "Bo"}, {"name": "Bo"}, {"name": "BO"}]}}`))
	got := engine.Map(im.Outcomes, func(o library.Outcome) string { return fmt.Sprint(o.Name, " ", o.Result, o.NewEntries) })
	want := []string{
		fmt.Sprint("Ana ", library.Added, []string{"Tide Sense"}), fmt.Sprint("Bo ", library.Added, []string{}),
		fmt.Sprint("Bo ", library.AlreadyThere, []string{}), fmt.Sprint("BO ", library.Updated, []string{}),
	}
	if !slices.Equal(got, want) || len(r.group.Now().Characters) != 3 || len(r.group.Moments()) != 2 {
		t.Errorf("got %q, in %d moments", got, len(r.group.Moments()))
	}
}

func TestAnAnswerKeepsWhatChangedWhileItsQuestionWasOpen(t *testing.T) {
	r := start(t, partyOf(2))
	im := r.Import(engine.Step{}, r.group, []string{r.sent(`{"tentfold": 1, "game": "rosette", "character": {"id": "1", "name": "New"}}`)})
	question, _ := im.Next()
	r.rename("Meanwhile")
	second := r.group.Now().Characters[1]
	second.Notes = "Also meanwhile"
	r.group.Do(engine.Step{}, r.group.Now().Putting(second))
	replace(question)
	im.Save()
	if all := r.group.Now().Characters; all[0].Name != "Meanwhile" || all[1].Name != "New" || all[1].Notes == "" {
		t.Errorf("the names are %q and %q", all[0].Name, all[1].Name)
	}
}
