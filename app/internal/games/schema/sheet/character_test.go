package sheet_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/engine/schema"
)

var setUps = []schema.Rules{{}, {Delvers: true}, schema.CourtOfThorns(schema.Rules{}), {WellEquipped: true, Signatures: true}}

func TestAnyStartingCharacterFitsOnePage(t *testing.T) {
	for seed := range uint64(240) {
		rules := setUps[seed%4]
		c := schema.Surprise(rules, schema.NewCharacter(rules, ""), rand.New(rand.NewPCG(seed, 0)))
		pages := sheet.Character(rules, c).Pages(page.Options{Paper: pagetest.Papers[seed/4%2]})
		pagetest.Check(t, pages)
		if len(pages) != 1 {
			t.Errorf("seed %d takes %d pages", seed, len(pages))
		}
		for _, pick := range c.Backgrounds {
			background, _ := rules.AllBackgrounds().Find(pick.Pick)
			pagetest.Says(t, pages, pick.Name, background.Brief())
		}
		for _, field := range c.Fields {
			pagetest.Says(t, pages, field.Name+" "+field.Skills[0].Title())
		}
	}
}

func TestBlanksAreOnePage(t *testing.T) {
	for _, rules := range setUps {
		for _, paper := range pagetest.Papers {
			pagetest.Says(t, sheet.Blank(rules).Pages(page.Options{Paper: paper}), "MY NAME IS", "CUES TO REWARD", "Backgrounds",
				"Conditions", "Page 1 of 1")
		}
	}
}

func TestTheTentReadsBothWaysOnceFolded(t *testing.T) {
	c := schema.Character{Cues: []string{"Dare me."}}
	c.Name = "Brannoch"
	sheet := sheet.Character(schema.Rules{}, c).Pages(page.Options{})[0]
	var creases []float64
	for _, op := range sheet.Ops {
		if shape, ok := op.(page.Shape); ok && shape.Pen == page.Crease {
			creases = append(creases, shape.Path[0].To.Y)
		}
	}
	if len(creases) != 2 || creases[1] != 2*creases[0] {
		t.Fatalf("creases at %v do not make two equal sides", creases)
	}
	var outward, inward []string
	for _, text := range sheet.Texts() {
		if text.Turned && text.At.Y < creases[0] {
			outward = append(outward, text.String)
		} else if !text.Turned && text.At.Y > creases[0] && text.At.Y < creases[1] {
			inward = append(inward, text.String)
		}
	}
	if got := strings.Join(outward, "|"); got != "MY NAME IS|Brannoch|CUES TO REWARD|Dare me." ||
		!strings.Contains(strings.Join(inward, "|"), "Dare me.") {
		t.Errorf("the table reads %q, and the owner %q", got, inward)
	}
}

func TestLongTextContinuesAndIsNeverCut(t *testing.T) {
	for _, rules := range setUps[:2] {
		c := schema.NewCharacter(rules, "")
		c.Name, c.Notes = pagetest.Prose("name", 40), pagetest.Prose("note", 1000)
		c.Cues = []string{pagetest.Prose("cue", 150), strings.Repeat("W", 120)}
		for n := range 14 {
			c.Conditions = append(c.Conditions,
				schema.Condition{Name: pagetest.Prose(string(rune('a'+n)), 3), Note: pagetest.Prose("why", 10*n), Gear: n%2 == 0})
		}
		pages := sheet.Character(rules, c).Pages(page.Options{})
		pagetest.Check(t, pages)
		pagetest.Says(t, pages, strings.Fields(c.Name+c.Notes+c.Cues[0]+c.Cues[1]+" n2. why129.")...)
	}
}

func TestF10TheStakesSheetSuitsBothPapers(t *testing.T) {
	for paper, size := range map[page.Paper][2]int{page.Letter: {792, 612}, page.A4: {841, 595}} {
		pages := sheet.Stakes(schema.Rules{}).Pages(page.Options{Paper: paper})
		if len(pages) != 1 || [2]int{int(pages[0].Width), int(pages[0].Height)} != size {
			t.Fatalf("%s: %d pages of %v by %v", paper, len(pages), pages[0].Width, pages[0].Height)
		}
		pagetest.Says(t, pages, strings.Fields(`AFFLICTION ALTERATION DELAY DISPLACEMENT EXPENSE FATIGUE INDISCRETION INJURY MAYHEM MENACE
			ADVANTAGE DURATION EFFICACY INCITEMENT OBSERVATION SCOPE SPEED STYLE SUBTLETY VEXATION Bold Cautious d6`)...)
	}
}
