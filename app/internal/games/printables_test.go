package games_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
	"github.com/tentfold/tentfold/engine/schema"
)

// rosetteNight is the sample group, grown to a size with random characters.
func rosetteNight(tb testing.TB, seed uint64, size int) rosette.Group {
	tb.Helper()
	var g rosette.Group
	if err := json.Unmarshal(assets.RosetteSample, &g); err != nil {
		tb.Fatal(err)
	}
	g.Characters = engine.Map(g.Characters, func(c rosette.Character) rosette.Character { return rosette.Resolve(g.Rules, c) })
	random := rand.New(rand.NewPCG(seed, 1))
	for n := len(g.Characters); n < size; n++ {
		fresh := rosette.Character{Profile: campaign.Profile{ID: engine.ID(fmt.Sprint("pc", n)), Player: fmt.Sprint("Player ", n)}}
		g = g.Putting(rosette.Surprise(g.Rules, fresh, random, engine.Map(g.Characters, rosette.Character.Who)))
	}
	return g
}

func started(tb testing.TB, g rosette.Group) rosette.Group {
	tb.Helper()
	plan := g.Table.Plans[0]
	g, err := scene.Start(g, plan, rand.New(rand.NewPCG(1, 1)).Perm)
	if err == nil {
		g, err = scene.Summon(g, "helper", plan.Helpers[0])
	}
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// courtNight is five courtiers with a skill of their own, and two prepared rolls.
func courtNight(tb testing.TB, seed uint64) schema.Group {
	tb.Helper()
	rules, _, err := schema.InventSkill(schema.CourtOfThorns(schema.Rules{LuckName: "Poise"}), "fan",
		engine.Pick{Name: "Socialize"}, "Fan Language", "Say it all without a word.")
	if err != nil {
		tb.Fatal(err)
	}
	g, random := schema.Group{Name: "The Winter Court", Rules: rules}, rand.New(rand.NewPCG(seed, 2))
	for n := range 5 {
		c := schema.Surprise(rules, schema.NewCharacter(rules, engine.ID(fmt.Sprint("pc", n))), random)
		c.Player = fmt.Sprint("Player ", n)
		g = g.Putting(c)
	}
	g.Characters[0].Conditions = engine.With(g.Characters[0].Conditions, schema.Condition{Name: "Scandal", Rating: 2})
	ball := schema.Reference{Entry: engine.Entry{Key: "ball", Name: "The Masked Ball", Summary: "The duke already knows.", Homemade: true},
		Board: schema.Board{
			Feints:    true,
			Automatic: []schema.Automatic{{Stake: "expense", Wording: "A costume costs a month's rents."}},
			Dangers: []schema.Tile{
				{Stake: "indiscretion", Wording: "Your mask slips before the duchess.", Tokens: []schema.Token{{}, {Feint: true}}},
				{Stake: "menace", Wording: "The chamberlain takes offence.", Tokens: []schema.Token{{}}},
			},
			Augments: []schema.Tile{{Stake: "style", Offered: true, Cap: 2, Wording: "The queen asks who you are."}},
		}}
	chase, _ := schema.References().Keyed("chase-scenes")
	chase.Entry = engine.Entry{Key: "roofs", Name: "Over the Rooftops", Homemade: true}
	ball.Once = true
	g.Table.Prepared = []schema.Reference{ball, chase}
	return g
}

func printable(tb testing.TB, all []page.Printable, name string) []page.Page {
	tb.Helper()
	i := slices.IndexFunc(all, func(p page.Printable) bool { return strings.HasPrefix(p.Name, name) })
	if i < 0 {
		tb.Fatalf("there is no printable called %q", name)
	}
	return all[i].Pages(page.Options{})
}

// soundOnAnyPaper checks each printable's layout, its name, and that its guide-only mark is on every page or none.
func soundOnAnyPaper(t *testing.T, all []page.Printable) {
	t.Helper()
	names := map[string]bool{}
	for _, p := range all {
		if names[p.Name] || p.About == "" {
			t.Errorf("%.40q repeats a name, or does not say what it is for", p.Name)
		}
		names[p.Name] = true
		for _, paper := range pagetest.Papers {
			pages := p.Pages(page.Options{Paper: paper})
			for _, fault := range pagetest.Faults(pages) {
				t.Errorf("%.40s on %s: %s", p.Name, paper, fault)
			}
			for n := range pages {
				if marked := strings.Contains(pagetest.Text(pages[n:n+1]), "keep this page from the players"); marked != p.GuideOnly {
					t.Errorf("%.40s, page %d: marked is %v, but GuideOnly is %v", p.Name, n+1, marked, p.GuideOnly)
				}
			}
		}
	}
}

func TestEveryPrintableSuitsBothPapers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		soundOnAnyPaper(t, rosettegame.Game.Printables(started(t, rosetteNight(t, seed, 4+10*int(seed)))))
		soundOnAnyPaper(t, schemagame.Game.Printables(courtNight(t, seed)))
	}
	soundOnAnyPaper(t, rosettegame.Game.Printables(rosette.Group{}))
	soundOnAnyPaper(t, schemagame.Game.Printables(schema.Group{Rules: schema.Rules{Delvers: true}}))
}

func TestAnOrdinaryNightWastesNoPaper(t *testing.T) {
	t.Parallel()
	// A court has both of the book's clusters in full, which take the back of its handout.
	want := map[string]int{
		"Schema Table handout": 2, "Schema House rules": 2, "Rosette Table handout": 2, "Rosette Turn cards": 2, "Rosette Pocket sheets": 5,
	}
	for title, all := range map[string][]page.Printable{
		"Rosette": rosettegame.Game.Printables(started(t, rosetteNight(t, 1, 6))),
		"Schema":  schemagame.Game.Printables(courtNight(t, 1)),
	} {
		for _, p := range all {
			for _, paper := range pagetest.Papers {
				if got, most := len(p.Pages(page.Options{Paper: paper})), max(want[title+" "+p.Name], 1); got > most {
					t.Errorf("%s takes %d pages of %s, want %d at most", p.Name, got, paper, most)
				}
			}
		}
	}
}

func TestCardsAndPocketSheetsAreNeverBackToBack(t *testing.T) {
	t.Parallel()
	all := rosettegame.Game.Printables(rosetteNight(t, 1, 12))
	for _, name := range []string{"Turn cards", "Pocket sheets"} {
		parts := engine.Where(all, func(p page.Printable) bool { return p.Name == name })
		alone, leaves := parts[0].Pages(page.Options{}), page.Packet("", parts, true).Pages(page.Options{})
		if len(alone) < 2 || len(leaves) != 2*len(alone)-1 {
			t.Fatalf("%s: %d pages take %d sides", name, len(alone), len(leaves))
		}
		for i := 1; i < len(leaves); i += 2 {
			if first := leaves[i].Texts()[0].String; first != "Notes" {
				t.Errorf("%s: side %d starts with %q, want a page for notes", name, i+1, first)
			}
		}
	}
}

func TestHouseEdgesKeepTheHandoutToOneLeaf(t *testing.T) {
	t.Parallel()
	var g rosette.Group
	for n := range 4 {
		g.Rules.Entries = append(g.Rules.Entries,
			rosette.Homemade(engine.Key(fmt.Sprint(n)), rosette.UniversalEdge, fmt.Sprint("Trick ", n), pagetest.Prose("w", 12)))
	}
	pages := printable(t, rosettegame.Game.Printables(g), "Table handout")
	pagetest.Says(t, pages, "Trick 3")
	if len(pages) != 2 {
		t.Errorf("the handout takes %d pages, want 2", len(pages))
	}
}

func TestWhatIsInThePacketByDefault(t *testing.T) {
	t.Parallel()
	check := func(all []page.Printable, want ...string) {
		t.Helper()
		got := engine.Map(engine.Where(all, func(p page.Printable) bool { return p.Tonight }), func(p page.Printable) string {
			return p.Name
		})
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	g := rosetteNight(t, 1, 4)
	check(rosettegame.Game.Printables(g), "Roster", "Turn cards", "Table handout",
		"Conflict: The Drowned Archive", "Conflict: The Mayor's Inquiry")
	g.Rules.Hidden = []engine.Key{"cover"}
	check(rosettegame.Game.Printables(started(t, g)),
		"Roster", "Turn cards", "Table handout", "House rules", "Conflict under way: The Drowned Archive", "Conflict: The Mayor's Inquiry")
	check(schemagame.Game.Printables(schema.Group{}), "Party page", "Stakes sheet", "Table handout", "Advice on stakes")
	check(schemagame.Game.Printables(courtNight(t, 1)), "Party page", "Stakes sheet", "Table handout", "House rules",
		"Prepared roll: The Masked Ball", "Stakes for Over the Rooftops", "Feints and notes", "Advice on stakes")
}

func TestRosettePrintablesSayWhatTheTableNeeds(t *testing.T) {
	t.Parallel()
	g := rosetteNight(t, 1, 4)
	g.Characters[0].Traits = []rosette.Trait{{Pick: engine.Pick{Name: "Deft Sprinter"}}}
	g.Characters[0].Secrets = []rosette.Secret{{Question: "Who rang the bell?", Answer: "MARKED"}}
	g.Characters[3].Absent = true
	g.Rules.Entries = []rosette.Entry{rosette.Homemade("tide", rosette.PositiveTrait, "Tide Sense", "You feel the water turn.")}
	g.Rules.Hidden, g.Rules.More.Skills, g.Rules.HighPowered = []engine.Key{"cover"}, 2, true
	all := rosettegame.Game.Printables(g)
	pagetest.Says(t, printable(t, all, "Roster"), "3 characters expected", "Who rang the bell?", "Not expected", g.Characters[3].Name)
	pagetest.Says(t, printable(t, all, "Turn cards"), "GOES FIRST", "The Flood", "The Looter",
		"EACH ACTS IN TURN Eel", "The Water Board", "Goes last")
	pagetest.Says(t, printable(t, all, "Conflict: The Drowned"), "Carry the town charter", "Each PC gains Wanted", "9 for 3 PCs",
		"MEDIUM, 8 SKILLS 6 9 12 15 18 21 24", "Undertow", "Body, Crisis, with Drama", "The Looter", "tick it if they win",
		"opened on purpose")
	pagetest.Says(t, printable(t, all, "House rules"), "Tide Sense", "You feel the water turn.",
		"Withdrawn", "Cover", "7 Skills usually 5", "High-powered")
	pagetest.Says(t, printable(t, all, "Pocket sheets"), "Who rang the bell?", "Deft Sprinter", "VIGOR")
	pagetest.Says(t, printable(t, all, "Table handout"), "Core principles", "Sure Attack",
		"Prior Research", "Defy it", "TN 3", "TN 6", "TN 9",
		"Except.", "Unless.", "Hand signals", "John Stavropoulos", "Narrating a Conflict", "Opening the meeting", "Closing the meeting")
	for _, p := range all {
		text := pagetest.Text(p.Pages(page.Options{Secrets: true}))
		if strings.Contains(text, "MARKED") || !p.GuideOnly && strings.Contains(text, "opened on purpose") {
			t.Errorf("%s gives away a Secret's answer or the Narrator's notes", p.Name)
		}
	}

	g = started(t, g)
	g.Characters[1].Marks.Afflictions = []rosette.Affliction{{Name: "Soaked", Crossed: true}}
	pagetest.Says(t, printable(t, rosettegame.Game.Printables(g), "Conflict under way"), "has the turn", "Soaked (crossed out)", "ROUND")
}

func TestSchemaPrintablesSayWhatTheTableNeeds(t *testing.T) {
	t.Parallel()
	g := courtNight(t, 1)
	g.Rules.More.Luck = 1
	all := schemagame.Game.Printables(g)
	pagetest.Says(t, printable(t, all, "Party page"), "Scandal 2", g.Characters[4].Name, g.Characters[4].Cues[0])
	pagetest.Says(t, printable(t, all, "Prepared roll: The Masked"), "×2", "Your mask slips", "At most 2", "A costume costs", "VEXATION")
	pagetest.Says(t, printable(t, all, "Stakes for Over"), "Lead · starts at 3", "Countdown · starts at 4")
	pagetest.Says(t, printable(t, all, "Feints and notes"), "The duke already knows.", "Indiscretion real, FEINT")
	pagetest.Says(t, printable(t, all, "House rules"), "Fan Language", "Head of House",
		"Poise is our word for luck", "Start with 6 Poise, plus any")
	pagetest.Says(t, printable(t, all, "Table handout"), "for 1 Poise", "Fan Language", "Comatose", "Disgrace", "every season")
	plain := printable(t, schemagame.Game.Printables(schema.Group{}), "Table handout")
	pagetest.Says(t, plain, "Hurt 1–3 → Injured 1–3 → Dead")
	if len(plain) != 1 {
		t.Errorf("a plain group's handout takes %d pages", len(plain))
	}
	pagetest.Says(t, printable(t, all, "Condition trees"), "Unconscious", "At Injured 1 to 2", "Penance", "Slander", "Barbed")
	pagetest.Says(t, printable(t, all, "Stakes for Crafting"), "Jury-rigged", "Durable")
	pagetest.Says(t, printable(t, all, "Stakes for Fighting"), "Disarm", "Graze")
	pagetest.Says(t, printable(t, all, "Stakes for Sweeps"), "four assistants")
	// One cautious die shows a minus 1/3 + 2/3 × 1/3 of the time, and a bold one 2/3 × 1/3.
	pagetest.Says(t, printable(t, all, "Advice"), "1 die 56% 22%")
	if text := pagetest.Text(printable(t, all, "House rules")); strings.Contains(text, "Benefactor. You") {
		t.Error("a dropped boon is still listed")
	}

	open := courtNight(t, 1)
	open.Rules = g.Rules
	ball := &open.Table.Prepared[0]
	ball.Summary, ball.Feints, ball.Dangers[0].Tokens[1].Feint = "", false, false
	openAll := schemagame.Game.Printables(open)
	for _, p := range all {
		if !p.GuideOnly && pagetest.Text(p.Pages(page.Options{})) != pagetest.Text(printable(t, openAll, p.Name)) {
			t.Errorf("%s changes with the feints or the guide's notes", p.Name)
		}
	}
}

// whole fails unless every word of each long text is on some page, wherever the pages broke.
func whole(t *testing.T, pages []page.Page, texts ...string) {
	t.Helper()
	printed := pagetest.Text(pages)
	for _, word := range strings.Fields(strings.Join(texts, " ")) {
		if !strings.Contains(printed, word) {
			t.Fatalf("%q was cut", word)
		}
	}
}

func TestVeryLongTextsRunOn(t *testing.T) {
	t.Parallel()
	long := func(tag string) string { return pagetest.Prose(tag, 500) }
	word := strings.Repeat("W", 120)

	g := rosetteNight(t, 1, 5)
	g.Name = word
	c, plan := &g.Characters[0], &g.Table.Plans[0]
	c.Name, c.Player, c.Notes, c.Ties[0].Bond, c.Secrets[0].Question = long("n"), word, long("o"), long("b"), long("q")
	plan.Name, plan.Notes, plan.Intents[0].Goal, plan.Adversary.Name, plan.Adversary.Skills[0] = long("p"),
		long("t"), long("g"), long("a"), long("s")
	plan.Helpers[0].Name, plan.Helpers[1].Levels, plan.Adversary.Attributes.Body = long("h"), 1<<40, 1<<40
	g.Rules.Entries = []rosette.Entry{rosette.Homemade("own", rosette.UniversalEdge, word, long("e"))}
	all := rosettegame.Game.Printables(g)
	soundOnAnyPaper(t, all)
	whole(t, printable(t, all, "Roster"), long("n"), long("b"), long("q"))
	whole(t, printable(t, all, "Pocket sheets"), long("n"), long("o"), long("b"), long("q"))
	whole(t, printable(t, all, "Conflict: p0"), long("p"), long("t"), long("g"), long("a"), long("s"), long("h"))
	whole(t, printable(t, all, "House rules"), long("e"))

	court := courtNight(t, 1)
	court.Rules.LuckName, court.Characters[0].Cues = word, []string{long("c")}
	ball := &court.Table.Prepared[0]
	ball.Name, ball.Summary, ball.Dangers[0].Wording, ball.Automatic[0].Wording = long("r"), long("m"), long("w"), long("u")
	ball.Counters, ball.Foes = []schema.Counter{{Name: long("k"), Value: 1 << 40}}, []schema.Foe{{Name: word, Pool: 30}, {Name: "Mob"}}
	court.Rules.Clusters.Entries = []schema.Cluster{{Entry: engine.Entry{Key: "dread", Name: long("d")}, Stages: []schema.Stage{
		{Name: word, Summary: long("x")}, {Name: "Two"}, {Name: "Three"}, {Name: "Four"},
	}}}
	all = schemagame.Game.Printables(court)
	soundOnAnyPaper(t, all)
	whole(t, printable(t, all, "Party page"), long("c"))
	whole(t, printable(t, all, "Prepared roll: r0"), long("r"), long("w"), long("u"), long("k"))
	whole(t, printable(t, all, "Feints and notes"), long("m"))
	whole(t, printable(t, all, "Condition trees"), long("d"), long("x"), "Four")
}
