package sheet_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// textOf is the first text on a page that says just this.
func textOf(t *testing.T, side page.Page, says string) page.Text {
	t.Helper()
	i := slices.IndexFunc(side.Texts(), func(text page.Text) bool { return text.String == says })
	if i < 0 {
		t.Fatalf("the page does not say %q", says)
	}
	return side.Texts()[i]
}

// valuesOf lists the values of a sheet's fields whose names start and end so.
func valuesOf(printable page.Printable, start, end string) (values []string) {
	for _, side := range printable.Pages(page.Options{Fillable: true}) {
		for _, field := range side.Fields() {
			if name := string(field.Name); strings.HasPrefix(name, start) && strings.HasSuffix(name, end) {
				values = append(values, field.Value)
			}
		}
	}
	return values
}

func TestThereAreAlwaysThreeEmptyConditions(t *testing.T) {
	for seed := range uint64(32) {
		rules := setUps[seed%4]
		c := schema.Surprise(rules, schema.NewCharacter(rules, ""), rand.New(rand.NewPCG(seed, 0)))
		for n := range seed / 2 {
			c.Conditions = engine.With(c.Conditions, schema.Condition{Name: fmt.Sprint("State ", n), Rating: 1})
		}
		printable := sheet.Character(rules, c)
		if empty := engine.Where(valuesOf(printable, "condition", "rating"), engine.Blank); len(empty) < 3 {
			t.Errorf("seed %d has %d empty conditions", seed, len(empty))
		}
		if pages := printable.Pages(page.Options{}); seed/2 <= 3 && len(pages) > 1 {
			t.Errorf("seed %d takes %d pages after a session", seed, len(pages))
		}
	}
}

func TestTheWoundTrackCountsEveryWound(t *testing.T) {
	hurt, injured := schema.Condition{Name: "Hurt", Rating: 3}, schema.Condition{Name: "Injured", Rating: 1}
	for _, test := range []struct {
		held            []schema.Condition
		crossed, blocks int
	}{
		{nil, 0, 0},
		{[]schema.Condition{hurt, injured}, 4, 0},
		{[]schema.Condition{hurt, {Name: "Injured", Rating: 3}, {Name: "Dead"}}, 7, 0},
		{[]schema.Condition{hurt, {Name: "Burned", Rating: 2, Sort: schema.SortDamage}}, 5, 2},
		{[]schema.Condition{{Name: "Hurt", Rating: 1, Note: "a bite"}}, 1, 1},
		{[]schema.Condition{{Name: "Hurt", Rating: 1}, injured}, 4, 2},
	} {
		printable := sheet.Character(schema.Rules{}, schema.Character{Conditions: test.held})
		boxes, written := valuesOf(printable, "wound", ""), func(value string) bool { return value != "" }
		crossed, blocks := engine.Where(boxes, written), engine.Where(valuesOf(printable, "condition", "rating"), written)
		if len(boxes) != 7 || len(crossed) != test.crossed || len(blocks) != test.blocks {
			t.Errorf("%v: %d of %d boxes are crossed, beside %d blocks", test.held, len(crossed), len(boxes), len(blocks))
		}
		pagetest.Says(t, printable.Pages(page.Options{}), "HURT", "INJURED −1 die", "DEAD")
	}
	if boxes := valuesOf(sheet.Blank(setUps[1]), "wound", ""); len(boxes) > 0 {
		t.Error("a delver has wounds as well as health")
	}
}

func TestSkillsAndOutwardCuesStandOut(t *testing.T) {
	c := schema.Character{
		Cues:   []string{"Remind me of what I owe you.", "A noble fallen on hard times.", "Ask my advice, then ignore it."},
		Fields: []schema.FieldPick{{Pick: engine.Pick{Name: "Lore"}, Skills: []schema.SkillPick{{Pick: engine.Pick{Name: "Law"}}}}},
	}
	for _, paper := range pagetest.Papers {
		side := sheet.Character(schema.Rules{}, c).Pages(page.Options{Paper: paper})[0]
		skill, field := textOf(t, side, "Law").Style, textOf(t, side, "Lore").Style
		if skill.Face != page.Bold || skill.Size < field.Size+2 {
			t.Errorf("the skill is in %v, and its field in %v", skill, field)
		}
		for _, cue := range c.Cues {
			if outward := textOf(t, side, cue); !outward.Turned || outward.Style.Size < 16 {
				t.Errorf("the table reads %q at %v pt", cue, outward.Style.Size)
			}
		}
	}
}

func TestHouseRulesSayWhatAKnackRollsWithoutItsSkill(t *testing.T) {
	rules, _, err := schema.Rules{}.WithSkillList("Lore: History\nAwareness: Search", func() engine.Key { return "new" })
	if err != nil {
		t.Fatal(err)
	}
	pages := sheet.HouseRules(schema.Group{Rules: rules}).Pages(page.Options{})
	pagetest.Says(t, pages, "With no Arcana here, roll Lore less one die.", "With no Handling here, only a condition gives dice.",
		"Rolls Search.", "from the Boons, Kiths, Feats and Knacks below")
	if text := pagetest.Text(pages); strings.Contains(text, "delver") || strings.Contains(text, "our ruling") {
		t.Error("the page speaks of delvers, or gives Tentfold's rulings as the guide's")
	}
}
