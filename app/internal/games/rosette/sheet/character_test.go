package sheet_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func withTraits(c rosette.Character, names ...string) rosette.Character {
	for _, name := range names {
		c = c.Taking(rosette.SectionTraits, engine.Pick{Name: name})
	}
	return c
}

// squares counts the shapes of one side, which tells Stress boxes from tick boxes.
func squares(p page.Page, side float64) (n int) {
	for _, op := range p.Ops {
		if shape, ok := op.(page.Shape); ok {
			if b := shape.Bounds(); b.Width-side-shape.Pen.Weight < 0.01 && b.Width > side && b.Height > side {
				n++
			}
		}
	}
	return n
}

func TestSheets(t *testing.T) {
	t.Run("R79 a sheet for the table", func(t *testing.T) {
		c := rosette.Character{Secrets: []rosette.Secret{{Question: "Who hid the key?", Answer: "ZANZIBAR"}}}
		for trait, boxes := range map[string]int{"Perfect Memory": 3, "Boundless Endurance": 4} {
			pages := sheet.Character(rosette.Rules{}, withTraits(c, trait)).Pages(page.Options{})
			pagetest.Says(t, pages, "Who hid the key?")
			if got := squares(pages[0], 12.5); got != boxes || strings.Contains(pagetest.Text(pages), "ZANZIBAR") {
				t.Errorf("%s: %d Stress boxes, want %d, in %s", trait, got, boxes, pagetest.Text(pages))
			}
		}
		if strings.Contains(sheet.Text(rosette.Rules{}, c), "ZANZIBAR") {
			t.Error("the plain text gives the answer")
		}
		pagetest.Says(t, sheet.Character(rosette.Rules{}, c).Pages(page.Options{Secrets: true}), "ZANZIBAR")
	})
}

func TestDefensesAndUsesAreWorkedOut(t *testing.T) {
	c := withTraits(rosette.Character{Attributes: rosette.Attributes{Mind: 4, Body: 2, Charm: 1}}, "Emotional Insight", "Extra Aware",
		"Good Listener")
	pagetest.Says(t, sheet.Character(rosette.Rules{}, c).Pages(page.Options{}),
		"5 VIGOR boosted 7 or 9", "4 WITS boosted 5 or 8", "2 NERVE boosted 3 or 4", "Boost Wits, 1/scene", "1/session", "as foil only")
}

func TestAnUndescribedTraitPrintsItsEffects(t *testing.T) {
	own := rosette.Homemade("own", rosette.PositiveTrait, "Sea Legs", "")
	own.Effects = []rosette.Effect{{Kind: rosette.AlwaysBoost, When: "you are at sea"}}
	rules := rosette.Rules{Amendments: engine.Amendments[rosette.Entry]{Entries: []rosette.Entry{own}}}
	const want = "You are always boosted when you are at sea."
	pagetest.Says(t, sheet.Character(rules, rosette.Character{}.Taking(rosette.SectionTraits, own.Pick())).Pages(page.Options{}), want)
	pagetest.Says(t, sheet.HouseRules(rosette.Group{Rules: rules}).Pages(page.Options{}), want)
}

func TestAnyStartingCharacterFitsOnePage(t *testing.T) {
	for seed := range uint64(240) {
		rules := rosette.Rules{Setting: rosette.Settings()[seed%3], FreeRace: seed%2 == 0}
		c := rosette.Surprise(rules, rosette.Character{}, rand.New(rand.NewPCG(seed, 0)), nil)
		pages := sheet.Character(rules, c).Pages(page.Options{Paper: pagetest.Papers[seed/6%2]})
		pagetest.Check(t, pages)
		if len(pages) != 1 {
			t.Errorf("seed %d takes %d pages", seed, len(pages))
		}
		for _, trait := range rosette.Holdings(rules, c, rosette.SectionTraits) {
			pagetest.Says(t, pages, trait.Name, trait.Entry.Brief())
		}
	}
}

func TestTheBlankIsOnePage(t *testing.T) {
	for _, paper := range pagetest.Papers {
		pages := sheet.Blank(rosette.Rules{}).Pages(page.Options{Paper: paper})
		pagetest.Says(t, pages[:1], "Traits (1S, 3+, 2−)", "Skills (5)", "Quirks (3)", "Ties (1+)", "Resources/Setbacks", "Secrets",
			"Focus", "XP", "Page 1 of 1")
	}
}

func TestLongTextContinuesAndIsNeverCut(t *testing.T) {
	word, note := strings.Repeat("W", 120), pagetest.Prose("note", 1000)+"ENDMARK"
	c := rosette.Character{Notes: note, Skills: []rosette.Skill{{Name: word}}, Appearance: pagetest.Prose("look", 200)}
	c.Name = "A " + word
	traits := engine.Map(rosette.Rules{}.Catalogue()[:12], func(e rosette.Entry) string { return e.Name })
	for _, paper := range pagetest.Papers {
		pages := sheet.Character(rosette.Rules{}, withTraits(c, traits...)).Pages(page.Options{Paper: paper})
		pagetest.Check(t, pages)
		pagetest.Says(t, pages, append(append(strings.Fields(note), traits...), word, c.Name, c.Appearance)...)
	}
}

func TestMarksAreShownOnlyIfAsked(t *testing.T) {
	c := rosette.Character{Skills: []rosette.Skill{{Name: "Law"}, {Name: "Rowing"}}}
	if sheet.Character(rosette.Rules{}, c).Marks != "" {
		t.Error("a fresh sheet offers to show marks")
	}
	c.Marks = rosette.Marks{
		Stress: 2, FocusSpent: true, Afflictions: []rosette.Affliction{{Name: "Soaked"}, {Name: "Dizzy", Crossed: true}},
		Spent: []rosette.Spent{{Source: rosette.Source{Kind: rosette.FromSkill, Name: "Rowing"}, Per: rosette.Session}},
	}
	printable := sheet.Character(rosette.Rules{}, c)
	if printable.Marks == "" || strings.Contains(pagetest.Text(printable.Pages(page.Options{})), "Soaked") {
		t.Error("marks are not offered, or are shown unasked")
	}
	pagetest.Says(t, printable.Pages(page.Options{Marks: true}), "Soaked", "Dizzy (crossed out)")
	var ticked []page.FieldName
	for _, field := range printable.Pages(page.Options{Fillable: true})[0].Fields() {
		if field.Kind == page.TickInput && field.Value == page.On {
			ticked = append(ticked, field.Name)
		}
	}
	if want := []page.FieldName{"stress 1", "stress 2", "focus", "skill 2 spent 1"}; !slices.Equal(ticked, want) {
		t.Errorf("%q are ticked, want %q", ticked, want)
	}
}

func TestATurnCardHasAPCsNumbers(t *testing.T) {
	c := rosette.Character{Attributes: rosette.Attributes{Mind: 4, Body: 2, Charm: 1}}
	pagetest.Says(t, sheet.TurnCards(rosette.Group{Characters: []rosette.Character{c}}).Pages(page.Options{}),
		"4 MIND 2 BODY 1 CHARM 5 VIGOR 4 WITS 2 NERVE")
}

func TestHouseRulesNameWhatIsWithdrawn(t *testing.T) {
	for _, setting := range rosette.Settings() {
		rules := rosette.Rules{Setting: setting, Amendments: engine.Amendments[rosette.Entry]{Hidden: []engine.Key{"cover"}}}
		pages := sheet.HouseRules(rosette.Group{Rules: rules}).Pages(page.Options{})
		pagetest.Says(t, pages, "Withdrawn", "Edges: Cover.", "Page 1 of 1")
		if times := strings.Count(pagetest.Text(pages), "Cover"); times != 1 {
			t.Errorf("a withdrawn Edge is named %d times", times)
		}
	}
}
