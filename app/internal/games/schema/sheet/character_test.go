package sheet_test

import (
	"cmp"
	"fmt"
	"math"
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
		if blocks := strings.Count(pagetest.Text(pages), "NOTE "); blocks < 3 || !rules.UnratedGear() && blocks < 9 {
			t.Errorf("seed %d has %d condition blocks", seed, blocks)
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
			creases = append(creases, slices.Collect(shape.Segments())[0].To.Y)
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

func TestTheStakesSheetSuitsBothPapers(t *testing.T) {
	for paper, size := range map[page.Paper][2]int{page.Letter: {792, 612}, page.A4: {841, 595}} {
		pages := sheet.Stakes(schema.Rules{}).Pages(page.Options{Paper: paper})
		if len(pages) != 1 || [2]int{int(pages[0].Width), int(pages[0].Height)} != size {
			t.Fatalf("%s: %d pages of %v by %v", paper, len(pages), pages[0].Width, pages[0].Height)
		}
		pagetest.Says(t, pages, strings.Fields(`AFFLICTION ALTERATION DELAY DISPLACEMENT EXPENSE FATIGUE INDISCRETION INJURY MAYHEM MENACE
			ADVANTAGE DURATION EFFICACY INCITEMENT OBSERVATION SCOPE SPEED STYLE SUBTLETY VEXATION Bold Cautious d6`)...)
	}
}

func TestAConditionPrintsItsEffectAndMarksOnlyIfAsked(t *testing.T) {
	c := schema.Character{LuckSpent: 2, Conditions: []schema.Condition{
		{Name: "Injured", Rating: 2}, {Name: "Rage", Rating: 1, Spendable: true, Trouble: "You strike a friend."},
	}}
	printable := sheet.Character(schema.Rules{}, c)
	plain, marked := printable.Pages(page.Options{}), printable.Pages(page.Options{Marks: true})
	pagetest.Says(t, plain, "Every roll loses 1 die.", "A level pays for 1 Luck.", "At 3: You strike a friend.")
	if strokes := len(marked[0].Ops) - len(plain[0].Ops); printable.Marks == "" || strokes != 4 {
		t.Errorf("two crosses take 4 strokes, not %d", strokes)
	}
}

func TestEmptyBlocksGiveWayToWhatIsWritten(t *testing.T) {
	for seed := range uint64(40) {
		rules := setUps[seed%2]
		c := schema.Surprise(rules, schema.NewCharacter(rules, ""), rand.New(rand.NewPCG(seed, 0)))
		c.Notes = "One\nTwo\nThree\nFour"
		if pages := sheet.Character(rules, c).Pages(page.Options{}); len(pages) != 1 {
			t.Errorf("seed %d: four lines of notes take %d pages", seed, len(pages))
		}
	}
}

func TestTheStakesCanBeReadAcrossATable(t *testing.T) {
	for _, paper := range pagetest.Papers {
		pages := sheet.Stakes(schema.Rules{}).Pages(page.Options{Paper: paper})
		var large []page.Op
		for _, text := range pages[0].Texts() {
			if text.Style.Size >= 11 {
				large = append(large, text)
			}
		}
		for _, stake := range slices.Concat(schema.Dangers(), schema.Augments()) {
			pagetest.Says(t, []page.Page{{Ops: large}}, strings.ToUpper(stake.Name)+stake.Summary)
		}
	}
}

func TestAPreparedRollKeepsEvenRowsAndEveryWording(t *testing.T) {
	for _, ref := range schema.References() {
		for _, paper := range pagetest.Papers {
			pages := sheet.PreparedRoll(schema.Rules{}, ref).Pages(page.Options{Paper: paper})
			pagetest.Check(t, pages)
			for _, stake := range slices.Concat(schema.Dangers(), schema.Augments()) {
				pagetest.Says(t, pages[:1], cmp.Or(ref.Tile(stake.Key).Wording, stake.Summary))
			}
			var feet []float64
			for _, op := range pages[0].Ops {
				if shape, ok := op.(page.Shape); ok && !shape.Filled && shape.Bounds().Width > 150 && shape.Bounds().Width < 200 {
					feet = append(feet, shape.Bounds().Y+shape.Bounds().Height-shape.Pen.Weight/2)
				}
			}
			if len(feet) != 20 {
				t.Fatalf("%s on %s has %d cells", ref.Name, paper, len(feet))
			}
			for i, foot := range feet {
				if math.Abs(foot-feet[0]-float64(i/4)*(feet[4]-feet[0])) > 0.01 {
					t.Errorf("%s on %s has cells that end at %v", ref.Name, paper, feet)
				}
			}
		}
	}
}

func TestTheHandoutHasScandalOnlyWhereItIsUsed(t *testing.T) {
	slandered := []schema.Character{{Conditions: []schema.Condition{{Name: "Slander", Rating: 1}}}}
	for name, test := range map[string]struct {
		group schema.Group
		want  bool
	}{
		"the basic game":        {schema.Group{}, false},
		"Delvers":               {schema.Group{Rules: setUps[1]}, false},
		"a court":               {schema.Group{Rules: setUps[2]}, true},
		"a slandered character": {schema.Group{Characters: slandered}, true},
	} {
		if got := strings.Contains(pagetest.Text(sheet.Handout(test.group).Pages(page.Options{})), "Disgrace"); got != test.want {
			t.Errorf("%s: Scandal is shown: %v", name, got)
		}
	}
}

func TestAddedClustersNeverSpillAFewWordsFromTheHandout(t *testing.T) {
	g := schema.Group{Rules: setUps[2]}
	for n := range 4 {
		g.Rules.Clusters.Entries = append(g.Rules.Clusters.Entries, schema.Cluster{
			Entry:  engine.Entry{Key: engine.Key(fmt.Sprint(n)), Name: fmt.Sprint("Dread ", n)},
			Stages: []schema.Stage{{Name: "Uneasy", Summary: "You jump at shadows."}, {Name: "Afraid", Penalty: 1}},
		})
		pages := sheet.Handout(g).Pages(page.Options{})
		pagetest.Check(t, pages)
		pagetest.Says(t, pages[len(pages)-1:], "Hurt and Injured", "Disgrace", fmt.Sprint("Dread ", n))
	}
}

func TestHouseRulesAreEnoughToMakeACharacterOnOneLeaf(t *testing.T) {
	for _, rules := range setUps {
		for _, paper := range pagetest.Papers {
			pages := sheet.HouseRules(schema.Group{Rules: rules}).Pages(page.Options{Paper: paper})
			pagetest.Check(t, pages)
			pagetest.Says(t, pages, "3, 2, 2, 1, 1 and 1", "cues", "Start with 5 Luck", "earns 2 XP", "Rolls Empathy", "Page 2 of 2")
			for _, offer := range schema.BackgroundOffers(rules, schema.Character{}) {
				pagetest.Says(t, pages, offer.Entry.Name,
					strings.TrimSuffix(page.BookText(offer.Entry.Entry), " A delver takes any two proficiencies."))
			}
		}
	}
	for want, rules := range map[string]schema.Rules{
		"Knacks below. Take at most one Kith, and at most one Knack. 2 Pick 6 skills":                               {},
		"Pick 3 backgrounds from the Boons, Kiths, Feats and Knacks below. Take one Kith, or two for mixed descent": {Delvers: true},
		"6 + Constitution":      {Delvers: true},
		"Then add 2 more Boons": setUps[2],
		"Pick 1 background from the Boons and Feats below. 2": {NoKiths: true, NoKnacks: true, OneBackground: true},
		"Pick 3 skills, and rate them 3, 3 and":               {Ratings: []int{3, 1, 3}},
		"Needs Ghul, or descent":                              {KnackNeedsKith: true},
		"Needs Running":                                       {FeatsNeedSkill: true},
		"A background costs 3.":                               {FlatBackgrounds: true},
	} {
		pagetest.Says(t, sheet.HouseRules(schema.Group{Rules: rules}).Pages(page.Options{}), want)
	}
}

func TestTheHandoutListsSkillsByField(t *testing.T) {
	for _, paper := range pagetest.Papers {
		options := page.Options{Paper: paper}
		pagetest.Says(t, sheet.Handout(schema.Group{}).Pages(options), "Awareness: Alertness, Empathy", "Subterfuge:", "Page 1 of 1")
		pagetest.Says(t, sheet.Handout(schema.Group{Rules: setUps[1]}).Pages(options), "Strength: Might", "Page 1 of 1")
	}
}
