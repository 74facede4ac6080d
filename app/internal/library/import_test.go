package library_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (r *run) replacing(paths ...string) *library.Import {
	im := r.Import(engine.Step{Label: "Import"}, r.group, paths)
	for question, ok := im.Next(); ok; question, ok = im.Next() {
		question.(*library.CharacterQuestion).Replace()
	}
	im.Save()
	r.must(im.Err)
	return im
}

func TestAnAnswerStaysWithItsQuestionOrItsLossIsSaid(t *testing.T) {
	const asked, answer = "Who really wrote the letter?", "Her editor."
	for _, test := range []struct{ secrets, answers, said string }{
		{`{"question": "who really wrote the letter?", "known_by": "Ana"}`, answer, ""},
		{`{"question": "Who wrote that letter", "known_by": "Bram O."}`, answer, "keeps its answer"},
		{`{"question": "Where is the key?", "known_by": "Bram"}`, "", "its answer is gone"},
		{`{"question": "Who really wrote the will?", "known_by": "Bram"}`, "", "its answer is gone"},
		{`{"question": "Where is the key?", "known_by": "Bram"}, {"question": "` + asked + `"}`, "|" + answer, ""},
		{`{"question": "` + asked + `", "answer": "Nobody."}`, "Nobody.", "replaced the answer"},
		{``, "", "its answer is gone"},
	} {
		r := start(t, rosette.Group{Characters: []rosette.Character{{
			Profile: campaign.Profile{ID: "iso", Name: "Isolde"},
			Secrets: []rosette.Secret{{Question: asked, KnownBy: "Bram", Answer: answer}},
		}}})
		im := r.replacing(r.sent(`{"tentfold": 1, "game": "rosette", "character": {"id": "iso", "secrets": [` + test.secrets + `]}}`))
		answers := strings.Join(engine.Map(r.group.Now().Characters[0].Secrets, func(s rosette.Secret) string { return s.Answer }), "|")
		said := strings.Join(im.Outcomes[0].SecretChanges, "\n")
		if answers != test.answers || !strings.Contains(said, test.said) ||
			(said == "") != (test.said == "") || strings.Contains(said, answer) {
			t.Errorf("%s: the answers are %q, and it said %q", test.secrets, answers, said)
		}
	}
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
	question.(*library.CharacterQuestion).Replace()
	im.Save()
	if all := r.group.Now().Characters; all[0].Name != "Meanwhile" || all[1].Name != "New" {
		t.Errorf("the names are %q and %q", all[0].Name, all[1].Name)
	}
}
