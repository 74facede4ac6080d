package games_test

import (
	"maps"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func wounded(conditions ...schema.Condition) page.Printable {
	return schemagame.Game.Sheet(schema.Rules{}, schema.Character{Conditions: conditions})
}

func conditionsOf(c schema.Character) string {
	return engine.Join(", ", engine.Map(c.Conditions, schema.Condition.Label)...)
}

func TestTheWoundTrackIsReadBack(t *testing.T) {
	t.Parallel()
	hurt := schema.Condition{Name: "Hurt", Rating: 2}
	dead := wounded(schema.Condition{Name: "Hurt", Rating: 3}, schema.Condition{Name: "Injured", Rating: 3}, schema.Condition{Name: "Dead"})
	for _, test := range []struct {
		sheet  page.Printable
		values typed
		want   string
	}{
		{schemagame.Game.Blank(schema.Rules{}), typed{"wound 1": page.On, "wound 2": page.On}, "Hurt 2"},
		{wounded(hurt), typed{"wound 3": page.On, "wound 4": page.On}, "Hurt 3, Injured 1"},
		{wounded(), typed{"wound 5": page.On}, "Hurt 3, Injured 2"},
		{wounded(hurt), typed{"wound 7": page.On}, "Hurt 3, Injured 3, Dead"},
		{wounded(hurt), typed{"wound 1": ""}, "Hurt 1"},
		{wounded(hurt), typed{"wound 1": "", "wound 2": ""}, ""},
		{dead, typed{"wound 7": "", "wound 6": ""}, "Hurt 3, Injured 2"},
		{wounded(hurt), typed{"condition 2": "Hurt 3"}, "Hurt 3"},
		{wounded(hurt), typed{"condition 2": "Hurt 3", "wound 3": page.On}, "Hurt 3"},
		{wounded(hurt), typed{"condition 2": "Fatigued 1", "condition 4": "Rope 1"}, "Hurt 2, Fatigued 1, Rope 1"},
		{wounded(schema.Condition{Name: "Burned", Rating: 2, Sort: schema.SortDamage}), typed{"wound 2": ""}, "Burned 1"},
	} {
		if got := conditionsOf(filledIn(t, schemagame.Game, test.sheet, test.values)); got != test.want {
			t.Errorf("%v gives %q, want %q", test.values, got, test.want)
		}
	}
}

// Version 0.2.0 had no track, and gave Hurt a block like any other condition.
func TestAWoundInABlockOfAnOlderSheetIsReadBack(t *testing.T) {
	t.Parallel()
	carried, err := wounded(schema.Condition{Name: "Hurt", Rating: 2}).Carries(fillable)
	if err != nil {
		t.Fatal(err)
	}
	sent := typed{"condition 1": "Hurt", "condition 1 rating": "2", "condition 1 note": ""}
	for want, changes := range map[string]typed{
		"Hurt 2": nil, "Hurt 3": {"condition 1 rating": "3"}, "": {"condition 1": "", "condition 1 rating": ""},
	} {
		values := maps.Clone(sent)
		maps.Copy(values, changes)
		read, err := games.List.Returned(pdf.Returned{Carried: carried, Sent: sent, Values: values})
		if err != nil || len(read.Warnings()) > 0 {
			t.Fatalf("%v %v", err, read)
		}
		equal(t, want, conditionsOf(groupIn(t, schemagame.Game, read).Characters[0]))
	}
}
