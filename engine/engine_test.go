package engine_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
)

func TestNamesMatchHoweverTheyAreTyped(t *testing.T) {
	for _, pair := range [][2]string{
		{"J'accuse", " j’ACCUSE"}, {"Fleet-Foot", "fleet  foot"}, {"Fire Eating", "Fire\u00a0Eating\u200b"}, {"Zoë", "Zoe\u0308"},
	} {
		if !engine.SameName(pair[0], pair[1]) {
			t.Errorf("%q and %q should be one name", pair[0], pair[1])
		}
	}
	if engine.SameName("Extra Strong", "Not So Strong") {
		t.Error("different names match")
	}
	if got := engine.Nearest("Exta Awear", []string{"Not So Aware", "Extra Aware", "Extra Quick"}); got != "Extra Aware" {
		t.Errorf("nearest = %q", got)
	}
}

func TestATotalShowsItsWorking(t *testing.T) {
	total := engine.Total{}.Plus("Body", 2).Plus("Mind", 4).Plus("", -1).Plus("nothing", 0).Plus("boost", 4).Plus("Wear", -1)
	if got, want := total.String(), "Body 2 + Mind 4 − 1 + boost 4 − Wear 1 = 8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := total.Plus("Wear", -20).AtLeast(0).Sum(); got != 0 {
		t.Errorf("a floored total adds up to %d", got)
	}
}

func TestAQuotaTellsUnfinishedFromBroken(t *testing.T) {
	for _, c := range []struct {
		quota engine.Quota
		want  []engine.Severity
	}{
		{engine.Quota{Have: 2, Want: 3}, []engine.Severity{engine.Missing}},
		{engine.Quota{Have: 3, Want: 3}, nil},
		{engine.Quota{Have: 4, Want: 3}, []engine.Severity{engine.Broken}},
		{engine.Quota{Have: 4, Want: 1, AtLeast: true}, nil},
	} {
		problems := c.quota.Check("Skills", "skill-count", "Skill")
		if got := engine.Map(problems, func(p engine.Problem) engine.Severity { return p.Severity }); !slices.Equal(got, c.want) {
			t.Errorf("%v gives %v, want %v", c.quota, got, c.want)
		}
		if !problems.Agreeing([]engine.Rule{"skill-count"}).Legal() {
			t.Errorf("%v is illegal even when agreed", c.quota)
		}
	}
}

func TestListHelpersLeaveOlderStatesAlone(t *testing.T) {
	old := append(make([]int, 0, 8), 1, 2, 3)
	a, b := engine.With(old, 4), engine.With(old, 5)
	got := [][]int{a, b, engine.Without(old, 0), engine.Replaced(old, 1, 9), engine.Without([]int{1}, 0), old}
	if diff := cmp.Diff([][]int{{1, 2, 3, 4}, {1, 2, 3, 5}, {2, 3}, {1, 9, 3}, nil, {1, 2, 3}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAmendmentsRenameWithoutLosingAPick(t *testing.T) {
	printed := engine.Catalogue[engine.Entry]{{Key: "luck", Name: "Luck", Aliases: []string{"Lucky"}}}
	held := printed.Resolve(engine.Pick{Name: "lucky"})
	amended := engine.Amendments[engine.Entry]{}.Putting(engine.Entry{Key: "luck", Name: "Blessed"}).
		Putting(engine.Entry{Name: "Keyless"}).Over(printed)
	if got := amended.Resolve(held); got != (engine.Pick{Key: "luck", Name: "Blessed"}) || printed[0].Name != "Luck" {
		t.Errorf("the pick is now %v, and the printed entry %q", got, printed[0].Name)
	}
	if entry, ok := amended.Find(engine.Pick{Name: "Stranger"}); ok {
		t.Errorf("a pick with no key was taken for %q", entry.Name)
	}
}

func TestAGlossaryFindsWholeWordsOnly(t *testing.T) {
	glossary := engine.Glossary{{Name: "Edge"}, {Name: "Tie"}, {Name: "Boost", Aliases: []string{"boosted"}}}
	got := engine.Map(glossary.UsedIn("Always boosted; blocks Edges, and abilities."), func(e engine.Entry) string { return e.Name })
	if !slices.Equal(got, []string{"Edge", "Boost"}) {
		t.Errorf("found %q", got)
	}
}

func TestARunOfTypingIsOneStep(t *testing.T) {
	h := engine.NewHistory("")
	typing := engine.Step{Label: "Edit Name", Run: "name"}
	h.Do(typing, "M")
	h.Do(typing, "Ma")
	h.EndRun()
	h.Do(typing, "Mara")
	var states []string
	for _, ok := h.Undo(); ok; _, ok = h.Undo() {
		states = append(states, h.Now())
	}
	if !slices.Equal(states, []string{"Ma", ""}) {
		t.Errorf("undo went through %q", states)
	}
	if step, _ := h.Redo(); step != typing || h.Now() != "Ma" {
		t.Errorf("redo gave %q by %v", h.Now(), step)
	}
	h.Do(typing, "Max")
	if _, ok := h.Redoable(); ok {
		t.Error("a new change left something to redo")
	}
}

func TestUndoingApplyBringsBackWhatWasHalfEntered(t *testing.T) {
	h := engine.NewHistory("idle")
	h.Amend("half entered")
	h.Do(engine.Step{Label: "Apply"}, "applied")
	h.Undo()
	if _, more := h.Undoable(); h.Now() != "half entered" || more {
		t.Errorf("state %q, more to undo: %v", h.Now(), more)
	}
}

func TestHistoryIs500StepsDeep(t *testing.T) {
	h := engine.NewHistory(0)
	for n := 1; n <= 620; n++ {
		h.Do(engine.Step{Label: strconv.Itoa(n)}, n)
	}
	for _, ok := h.Undo(); ok; {
		_, ok = h.Undo()
	}
	if h.Now() != 120 {
		t.Errorf("the oldest state is %d, want 120", h.Now())
	}
}
