package app

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// schemaTour has runs of clicks that pass through Schema's screens and dialogs. Each goes on from where the last one ended.
var schemaTour = []string{
	"Characters > Choose background > Make up your own > Start from a listed one", "Make a party",
	"Group > House rules > Edit Backgrounds", "Edit Background categories", "Edit Skill list as text", "Edit Dangers", "Edit Augments",
	"Edit Condition clusters > Hurt", "Edit Stakes references", "Edit Fighting tricks", "Edit Crafting flaws and improvements",
	"Sessions", "Sharing", "Print",
	"Play > How a roll works", "Table > Cues…", "Table > Rest, treatment and time… > A season",
	"Prepared > Browse ready stakes… > Risk: Dire",
	"More people and places > Add a foe", "More people and places > Track an issue", "Add an automatic stake > Close the line", "Counter",
	"Edit Efficacy > More for the tile", "Close the line > Other", "End scene…",
	"More for the roll > Quick check, without dice…", "End session…",
	"Social > Edit Injury > More for the tile", "Close the line > Chase > Pursuer",
	"Craft > Affliction > Raise the pool > Bold > Chart the odds > More for the roll",
	"Efficacy > Finish the roll > Next roll", "Sweep > Add an assistant > Bao Voss > Save > Add an assistant > Zadie Kerimov > Save",
	"Add an assistant > Imre Tanaka > Save > Add an assistant > Ansa Okonkwo > Save",
	"Raise the pool > Enter a minus",
	"Step: Spend > Clear the board > Abandon the roll > Fight > Who is it?",
	"Disarm > Change injury", "Finish the roll > Prepared > Save these stakes as new…", "Prepared > Prepare rolls for later…",
	"Back to the board > My sheet > Take Hurt > Heal…", "Take Fatigued > More for Fatigued > Edit…", "How a roll works",
}

func fiveUnder(rules schema.Rules) schema.Group {
	g := schema.Group{Name: "Five", Rules: rules}
	names := []engine.ID{"Leocadia Finch", "Bao Voss", "Zadie Kerimov", "Imre Tanaka", "Ansa Okonkwo"}
	g.Characters = schema.Party(g, names, rand.New(rand.NewPCG(1, 5)))
	for i, name := range names {
		g.Characters[i].Name = string(name)
	}
	g, _ = schema.StartSession(g, "")
	return g
}

// tour opens a group at 120% text on a 1280x680 screen, and has look called after every click.
func tour(t *testing.T, g schema.Group, runs []string, look func(u *user, where string)) {
	t.Helper()
	data, err := schemagame.Game.Format().WriteGroup(g)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "five.tentfold")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	u := firstRun(t, path)
	u.Window.Resize(fyne.NewSize(1066, 566))
	for _, run := range runs {
		u.Window.Handle(u.Window.CloseDialogs)
		for click := range strings.SplitSeq(run, " > ") {
			u.Click(click)
			look(u, run)
		}
	}
}

func TestNoSchemaWordingIsCutAtALargeTextSize(t *testing.T) {
	scienceFiction, _, _ := schema.Rules{}.WithSkillList(schema.SkillLists()[1].Text, func() engine.Key { return engine.Key(newID()) })
	own := [][]string{
		{"Characters > Choose skill > Drive/Pilot/Helm/Crew", "Group > House rules > Edit Skills", "Edit Fields"},
		{"Group > House rules > Edit Proficiencies"},
	}
	for i, rules := range []schema.Rules{scienceFiction, {Delvers: true}} {
		tour(t, fiveUnder(rules), slices.Concat(own[i], schemaTour), func(u *user, where string) { u.SeeNothingCut(where) })
	}
}

func TestRenamedWordsAreRenamedEverywhere(t *testing.T) {
	rules := schema.Rules{LuckName: "Grit"}
	for key, name := range map[engine.Key]string{"kith": "Origins", "knack": "Gift", "boon": "Perk"} {
		rules.Categories = rules.Categories.Putting(schema.Category{Entry: engine.Entry{Key: key, Name: name}})
	}
	meant := regexp.MustCompile(`Name of luck|our word for \w+|(?i:ill luck)`)
	old := regexp.MustCompile(`(?i).{0,30}\b(luck|kiths?|knacks?|boons?|an Origins)\b.{0,30}`)
	seen := map[string]bool{}
	check := func(where, text string) {
		for _, found := range old.FindAllString(meant.ReplaceAllString(text, ""), -1) {
			if !seen[found] {
				seen[found] = true
				t.Errorf("%s says %q", where, found)
			}
		}
	}
	g := fiveUnder(rules)
	tour(t, g, append([]string{"Characters > Choose skill"}, schemaTour...), func(u *user, where string) {
		check(where, u.Text())
		for _, button := range u.buttons() {
			check(where, button.TipText())
		}
	})
	for _, printable := range append(schemagame.Game.Printables(g), schemagame.Game.Sheet(rules, g.Characters[0])) {
		check(printable.Name, printable.About+"\n"+pagetest.Text(printable.Pages(page.Options{Paper: page.Letter})))
	}
	for _, article := range schema.Compendium(g) {
		check(article.Name, article.Summary+"\n"+strings.Join(engine.Map(article.Body, engine.Passage.Text), "\n"))
	}
}
