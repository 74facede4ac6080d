package sheet_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games/rosette/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestEveryReadyConflictFitsAPageWithSevenPCs(t *testing.T) {
	for seed, ready := range rosette.ReadyConflicts() {
		g, random := rosette.Group{Rules: rosette.Rules{Setting: ready.Setting, FreeRace: true}}, rand.New(rand.NewPCG(uint64(seed), 1))
		for n := range 7 {
			fresh := rosette.Character{Profile: campaign.Profile{ID: engine.ID(fmt.Sprint(n))}}
			g = g.Putting(rosette.Surprise(g.Rules, fresh, random, nil))
		}
		for _, paper := range pagetest.Papers {
			pages := sheet.Conflict(g, ready.Plan).Pages(page.Options{Paper: paper})
			pagetest.Check(t, pages)
			pagetest.Says(t, pages, ready.Notes, g.Characters[6].Name, "for 7 PCs", "VIGOR", "Wear", "Credible Threat", "Useful Trait")
			if len(pages) != 1 {
				t.Errorf("%s takes %d pages of %s", ready.Name, len(pages), paper)
			}
		}
	}
}

func TestAConflictSheetSaysWhatChangesAResult(t *testing.T) {
	c := rosette.Character{Profile: campaign.Profile{ID: "pc", Name: "Odile"}}
	for _, name := range []string{"Inner Peace", "Extra Quick", "Multitasker", "Inherent Attack", "Good Listener", "Not So Strong"} {
		c = c.Taking(rosette.SectionTraits, engine.Pick{Name: name})
	}
	c = rosette.Resolve(rosette.Rules{}, c.Taking(rosette.SectionSetbacks, engine.Pick{Name: "Wanted"}))
	pages := sheet.Conflict(rosette.Group{}.Putting(c), rosette.ReadyConflicts()[0].Plan).Pages(page.Options{})
	pagetest.Says(t, pages, "Inner Peace blocks Edges and takes no Wear on Nerve.", "Extra Quick boosts Vigor once.",
		"Multitasker boosts a Split on 3.", "Boosted: Inherent Attack.", "No boost: Not So Strong.", "Edge on them: Wanted.",
		"OTHER Useful Trait Extra Coordinated Weapon")
	if strings.Contains(pagetest.Text(pages), "Good Listener") {
		t.Error("a Trait that changes no Attack is listed")
	}
}

func TestTheHandoutCoversSecretsXPAndExtras(t *testing.T) {
	for _, paper := range pagetest.Papers {
		pagetest.Says(t, sheet.Handout(rosette.Rules{}).Pages(page.Options{Paper: paper}), "Reveal its answer", "A session earns 3",
			"4 for a Skill or Quirk, 5 for a positive Trait, 12 for a superlative", "Hitting only Extras does not spend it", "Page 2 of 2",
			"When only one side can act", "fight on after the Adversary falls", "as many targets as the story allows")
	}
}

func TestHouseRulesGiveTheRulesOfWhatWasChanged(t *testing.T) {
	rules := rosette.Rules{Setting: rosette.Fantasy, HighPowered: true}
	quick, _ := rules.Catalogue().Keyed("extra-quick")
	quick.Effects = engine.With(quick.Effects, rosette.Effect{Kind: rosette.Turn, Band: rosette.First})
	own := rosette.Homemade("tide", rosette.PositiveTrait, "Tide Sense", "You feel the water turn.")
	own.Effects = []rosette.Effect{{Kind: rosette.NoWear, Defense: rosette.Wits}}
	rules.Entries = []rosette.Entry{quick, own}
	pages := sheet.HouseRules(rosette.Group{Rules: rules}).Pages(page.Options{})
	pagetest.Check(t, pages)
	pagetest.Says(t, pages, "You go first in a Conflict.", "You feel the water turn. In play: You take no Wear on Wits.",
		"Choose a miracle that you can work once a scene", "Each of your Ties has two uses")
	if strings.Contains(pagetest.Text(pages), "Always Prepared") {
		t.Error("a Trait that is as the book has it is listed")
	}
}

func TestABandOfExtrasIsOneGroupOnPaper(t *testing.T) {
	var g rosette.Group
	for n := range 7 {
		g = g.Putting(rosette.Character{Profile: campaign.Profile{ID: engine.ID(fmt.Sprint(n)), Name: fmt.Sprint("PC ", n)}})
	}
	rats := rosette.Helper{NPC: rosette.NPC{Name: "Rats"}, Extras: true, Levels: 67}
	plan := scene.Completed(rosette.Plan{ID: "rats", Helpers: []rosette.Helper{rats},
		Adversary: rosette.Adversary{Difficulty: rosette.Medium, MoreStress: -2}})
	g.Table.Plans = []rosette.Plan{plan}
	// 3 Stress for each of 7 PCs, less 2, is 19. All but the last buy 3 Extras each.
	pagetest.Says(t, sheet.Conflict(g, plan).Pages(page.Options{}), "MEDIUM −2, 8 SKILLS", "only 54 of the 67", "64 65 66 67")

	rats.Levels = 54
	g, err := scene.Start(g, plan, rand.New(rand.NewPCG(1, 1)).Perm)
	if err == nil {
		g, err = scene.Summon(g, "rat", rats)
	}
	if err != nil {
		t.Fatal(err)
	}
	live, cards := sheet.LiveConflict(g).Pages(page.Options{}), sheet.TurnCards(g).Pages(page.Options{})
	pagetest.Check(t, live)
	pagetest.Says(t, live, "Rats 54 Extras", "52 53 54")
	if n := strings.Count(pagetest.Text(cards), "Rats"); n != 1 || len(live) != 1 {
		t.Errorf("the Rats have %d cards, and the Conflict under way has %d pages", n, len(live))
	}
}
