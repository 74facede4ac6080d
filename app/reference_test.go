package app

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/app/internal/ui/reference"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

const help = fyne.KeyF1

func TestEveryLinkBetweenArticlesLeadsToOne(t *testing.T) {
	for _, game := range allGameScreens() {
		for variant, name := range game.intro().variants {
			articles := game.compendium(variant)
			for i, article := range articles {
				if article.Summary == "" {
					t.Errorf("%s: %s has no summary", name, article.Name)
				}
				if found := articles.Find(article.Topic()); found != i {
					t.Errorf("%s: %s (%s) is hidden by %s", name, article.Name, article.Tag, articles[found].Tag)
				}
				terms := engine.Map(article.Terms, func(term engine.Entry) engine.Topic { return engine.Topic{Name: term.Name} })
				for _, link := range slices.Concat(article.See, article.Links(), terms) {
					if articles.Find(link) < 0 {
						t.Errorf("%s: %s leads to %q, which has no article", name, article.Name, link.Name)
					}
				}
			}
		}
	}
}

func listings[E engine.Listed](catalogue engine.Catalogue[E]) []engine.Entry {
	return engine.Map(catalogue, E.Listing)
}

func TestEveryCatalogueEntryHasItsArticle(t *testing.T) {
	check := func(articles engine.Compendium, entries ...[]engine.Entry) {
		for _, entry := range slices.Concat(entries...) {
			if i := articles.Find(entry.Topic()); i < 0 || articles[i].Summary != entry.Summary {
				t.Errorf("%s has no article of its own", entry.Name)
			}
		}
	}
	check(rosette.Compendium(rosette.Group{}), listings(rosette.Rules{}.Catalogue()))
	for _, r := range []schema.Rules{{}, {Delvers: true}, schema.CourtOfThorns(schema.Rules{})} {
		check(schema.Compendium(schema.Group{Rules: r}),
			listings(r.AllBackgrounds()), listings(r.AllFields()), listings(r.AllSkills()),
			listings(r.AllClusters()), listings(r.AllTricks()),
			listings(r.AllCraftPairs()), listings(schema.Dangers()), listings(schema.Augments()), listings(schema.References()))
	}
}

func TestTheReferenceHasATablesOwnEntriesAndNames(t *testing.T) {
	u := firstRun(t)
	renamed, _ := rosette.Rules{}.Catalogue().Named("Heavy Hitter")
	renamed.Name = "Bruiser"
	var rules rosette.Rules
	rules.Amendments = rules.Putting(renamed).Putting(rosette.Homemade("own", rosette.PositiveTrait, "Beekeeper", "*Bees* obey [you]."))
	reference.Open(u.Window, "", rosette.Compendium(rosette.Group{Rules: rules}), engine.Topic{})
	u.Type("heavy hitter")
	u.See("Bruiser", "The book calls this Heavy Hitter.")
	u.Fill("Search the rules", "bees obey")
	u.See("Beekeeper", "home-made", "*Bees* obey [you].")
	u.Press(escape)

	reference.Open(u.Window, "", schema.Compendium(schema.Group{Rules: schema.Rules{LuckName: "Essence"}}), engine.Topic{Name: "luck"})
	u.See("Essence", "The book calls this Luck.", "Count one more die")
}

func TestF1OpensTheRulesFromAnywhere(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema")
	u.Press(help)
	u.See("Rules reference", "Only players roll")
	u.Press(help, escape)
	u.SeeNo("Rules reference")

	u.Click("Rosette Diceless", "Make a character")
	u.Fill("Name", "Mara")
	u.Press(help)
	u.See("Share 7 points")
	u.Press(escape)
	u.Type(" Quill")
	if u.Entry("Name").Text != "Mara Quill" {
		t.Errorf("after the reference, the name is %q", u.Entry("Name").Text)
	}

	picker.Dialog{
		Title: "Choose one", Progress: func() (string, bool, engine.Key) { return "", false, "" },
		Offers: func() []builder.Offer {
			entry, _ := rosette.Rules{}.Catalogue().Named("Silver Tongue")
			return []builder.Offer{{Entry: entry.Entry, Take: func(engine.Pick) {}}}
		},
	}.Open(u.Window)
	u.Press(help)
	u.See("Rules reference", "Superlative Trait  ·  book page")
	u.Press(escape)
	u.See("Choose one")
}

func TestTheReferenceWorksByKeyboardAlone(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Rules")
	u.Type("wear")
	u.See("Wear adds up")
	u.Press(fyne.KeyTab, enter)
	u.See("Back to Wear", "Equal or higher hits")
	u.Press(fyne.KeyBackspace)
	u.See("Wear adds up")
	u.SeeNo("Back to")

	u.Press(fyne.KeyBackspace, fyne.KeyLeft)
	u.See("Common Setback  ·  book page")
	u.Type("qqqq")
	u.Press(fyne.KeyDown)
	u.See("Nothing matches")
}

func TestAClickOnATermLooksItUp(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	terms := uitest.All[*kit.Term](u.User)
	terms[slices.IndexFunc(terms, func(term *kit.Term) bool { return term.Topic().Name == "Quirks" })].Tapped(&fyne.PointEvent{})
	u.See("Rules reference", "Defy it:")

	// This paragraph opens with a link, on its first line.
	u.Fill("Search the rules", "what comes back")
	paragraphs := uitest.All[*kit.Prose](u.User)
	paragraphs[len(paragraphs)-1].Tapped(&fyne.PointEvent{Position: fyne.NewPos(20, 10)})
	u.See("Back to What comes back when", "Something you hold for now", "Never both")
}

func TestEveryTermOnScreenLeadsToAnArticle(t *testing.T) {
	type topical interface {
		fyne.CanvasObject
		Topic() engine.Topic
	}
	for _, route := range [][]string{
		{"Rosette Diceless", "Try a sample scene", "Characters", "Play", "Bold", "Edge", "End Conflict…"},
		{
			"Rosette Diceless", "Fantasy", "Make a character", "Surprise me", "Play", "I attack", "I defend", "Board",
			"Challenge", "Prepare a Conflict",
		},
		{"Schema", "Try a sample scene", "Fight", "Craft", "Characters"},
		{"Schema", "Delvers", "Make a character", "Surprise me", "Play"},
	} {
		u, seen := firstRun(t), 0
		for _, click := range route {
			u.Click(click)
			articles := u.app.compendium()
			for _, lead := range uitest.All[topical](u.User) {
				if topic := lead.Topic(); topic.Name != "" {
					seen++
					if articles.Find(topic) < 0 {
						t.Errorf("%v: after %s, %q has no article", route, click, topic.Name)
					}
				}
			}
		}
		if seen < 10 {
			t.Errorf("%v: only %d things lead to the rules", route, seen)
		}
	}
}

func TestF1LooksUpTheTileUnderThePointer(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Try a sample scene")
	u.Button("Mayhem").MouseIn(nil)
	u.Press(help)
	u.See("Danger  ·  book page 24", "You leave wreckage")
}

// Each question is listed under the article that holds the book's answer to it.
func TestOrdinaryQuestionsLeadToTheirRule(t *testing.T) {
	type questions map[string][]string
	check := func(articles engine.Compendium, all questions) {
		for want, asked := range all {
			for _, question := range asked {
				found := engine.Map(articles.Search(question), func(a engine.Article) string { return a.Name })
				if len(found) == 0 || found[0] != want {
					t.Errorf("%q finds %q, want %s first", question, found[:min(len(found), 4)], want)
				}
			}
		}
	}
	check(rosette.Compendium(rosette.Group{}), questions{
		"Turn order":              {"who goes first", "initiative", "Whose turn is it?", "how far can I move"},
		"Incapacitated":           {"flee", "run away", "can I surrender?", "what happens when I am knocked out"},
		"Tie":                     {"help an ally", "can I assist someone", "helping a friend"},
		"What comes back when":    {"heal", "how do I heal", "healing", "when does stress clear", "resting"},
		"Boost":                   {"boost twice", "do boosts stack?", "what is a boost"},
		"Stress":                  {"hit points", "how much health do I have", "damage"},
		"Refreshing Skills":       {"how do I get my skills back", "I am out of skills"},
		"Earning and spending XP": {"how do I level up", "learn a new skill", "I missed a session"},
		"Split Attack":            {"attack multiple targets", "area attack"},
		"Running a Conflict":      {"how does combat work", "starting a fight"},
		"Holding a Contest":       {"pvp", "opposed roll"},
		"Making an Adversary":     {"how do I make a monster"},
		"Extras and Experts":      {"minions"},
		"Defense":                 {"how do I dodge", "defence"},
		"Narrator":                {"who is the GM"},
		"X-Card":                  {"safety tools", "I feel uncomfortable"},
		"Wear":                    {"how does wear work"},
		"Consequence":             {"what if we lose"},
		"Block":                   {"how do I stop an edge"},
		"Innocuous":               {"stealth"},
	})
	check(schema.Compendium(schema.Group{}), questions{
		"Hurt and Injured": {"death", "heal", "how do I heal", "can I die", "hit points", "taking damage"},
		"Running a fight": {"who goes first", "initiative", "how do I attack",
			"how does combat work", "do enemies roll in a fight"},
		"Running a chase":         {"flee", "running away"},
		"Running a sweep":         {"help an ally", "teamwork", "group roll"},
		"Pool":                    {"how many dice do I roll", "untrained", "what if I have no skill"},
		"Dice":                    {"can I use normal dice", "d6"},
		"Reroll":                  {"can I roll again"},
		"Luck":                    {"how do I get luck back", "fate points"},
		"Earning and spending XP": {"level up", "how do I raise a skill"},
		"Setting stakes":          {"difficulty", "how many dangers"},
		"Knack":                   {"casting a spell", "magic"},
		"Kith":                    {"what race can I be"},
		"Gear":                    {"armour", "inventory"},
		"Guide":                   {"game master"},
		"Feint":                   {"fake dangers"},
		"Show Me Three":           {"succeed without rolling"},
		"Crafting an item":        {"how do I make an item"},
		"Sneak":                   {"stealth"},
	})
	check(schema.Compendium(schema.Group{Rules: schema.Rules{Delvers: true}}), questions{"Health": {"heal"}})
}

func TestEverydayWordsBelongToAnArticleAndAreNoAliases(t *testing.T) {
	check := func(everyday engine.Everyday, articles engine.Compendium) {
		for name := range everyday {
			if !slices.ContainsFunc(articles, func(a engine.Article) bool { return a.Name == name }) {
				t.Errorf("no article is called %q", name)
			}
		}
	}
	check(rosette.Everyday(), rosette.Compendium(rosette.Group{}))
	check(schema.Everyday(),
		slices.Concat(schema.Compendium(schema.Group{}), schema.Compendium(schema.Group{Rules: schema.Rules{Delvers: true}})))
	if skill, ok := (schema.Rules{}).AllSkills().Named("stealth"); ok {
		t.Errorf("a file's “stealth” would be read as %s", skill.Name)
	}
}
