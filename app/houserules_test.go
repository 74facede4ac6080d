package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

func (u *user) set(dropdown, answer string) {
	u.Helper()
	u.Click(dropdown)
	u.Choose(answer)
}

func TestAHomeMadeTraitWorksLikeAPrintedOne(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "Group", "House rules", "Edit Traits", "New Trait")
	u.Type("Ox Heart")
	u.Fill("What it does", "You outlast anyone.")
	u.Click("Add Effect", "Add Effect")
	u.set("Effect 1 Does", "One more Stress box")
	u.set("Effect 2 Does", "Boosts a Defense")
	u.set("Effect 2 Defense", "Nerve")
	u.set("Effect 2 How often", "Once a scene")
	u.Click("Done", "Characters", "Choose Positive")
	u.take([]string{"outlast"})
	u.Press(escape)
	u.See("4 Stress boxes")
	u.Shortcut(printKey)
	if _, text := u.printed(); !strings.Contains(text, "Boost Nerve, 1/scene") {
		t.Errorf("the sheet says %s", text)
	}

	u.Click("Edit Ox Heart", "Delete")
	u.See("so it stays")
}

func TestRenamingAndHidingTakeNothingFromACharacter(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Group", "House rules", "Edit Traits")
	u.Fill("Search", "silver tongue")
	u.Fill("Name", "Golden Throat")
	u.Click("Hide from pickers", "Done")
	u.restart()
	u.Click("Characters")
	u.See("Golden Throat", legal)
	u.Click("New character", "Choose Superlative")
	u.Type("golden")
	if u.HasButton("Golden Throat") {
		t.Error("a hidden Trait is still offered")
	}
	u.Press(escape)

	u.Click("Group", "House rules", "Edit Traits")
	u.Fill("Search", "golden")
	u.Click("Back to the book", "Done")
	if group := u.rosette(); group.Characters[0].Traits[0].Name != "Silver Tongue" || len(group.Rules.Entries)+len(group.Rules.Hidden) > 0 {
		t.Errorf("after going back: %v, under %+v", group.Characters[0].Traits[0], group.Rules)
	}
}

func TestStartingCountsAndOptionsBindTheForm(t *testing.T) {
	u := firstRun(t)
	u.Click("Fantasy", "Make a character", "Group", "House rules", "Raise Attribute points", "Raise Skills", "Lower Negative Traits",
		"Free racial Trait", "High-powered fantasy", "Characters", "Surprise me")
	u.See(legal, "8 of 8", "6 of 6", "Racial")
	bard, _ := u.rosette().Rules.Catalogue().Named("True Bard")
	if uses := bard.Uses(); len(uses) != 1 || uses[0].Per != rosette.Scene || !strings.Contains(bard.Summary, "Once a scene") {
		t.Errorf("a high-powered bard has %v: %s", uses, bard.Summary)
	}

	for _, variant := range []struct{ name, more, sees string }{
		{"Basic", "Raise Skills rated 3", "7 of 7"}, {"Delvers", "Raise Abilities rated 3", "12 of 12"},
	} {
		u = firstRun(t)
		u.Click("Schema", variant.name, "Make a character", "Group", "House rules", variant.more, "Raise Luck", "Lower Backgrounds")
		u.Fill("Name of luck", "Essence")
		u.Click("Characters", "Surprise me")
		u.See(legal, variant.sees, "Essence")
	}
}

func TestHouseRulesTravelAsOneFile(t *testing.T) {
	guide := firstRun(t)
	guide.Click("Schema", "Make a character", "Group", "House rules", "Apply the preset", "Edit Backgrounds")
	guide.Fill("Search", "privileges")
	guide.Click("Copy")
	guide.Type("Herald's Tabard")
	guide.Fill("Question 1 Only these answers", "safe conduct; free speech")
	guide.Click("Done", "Sharing", "Send house rules…")
	sent := guide.saveIn()

	u := firstRun(t, sent)
	u.Click("Make a character", "Choose background")
	u.See("0 of 4")
	u.Type("tabard")
	u.Click("free speech", "Take")

	u = firstRun(t, fixture("schema"))
	u.Click("Group", "Sharing", "Import files…")
	u.browseTo(sent)
	u.Click("Use them")
	if group := u.schema(); !group.Rules.Court.ExtraBoons || len(group.Characters[0].Backgrounds) != 2 {
		t.Errorf("after the import: %+v", group)
	}
}

func TestSkillLists(t *testing.T) {
	t.Run("S08 fields can be split and added, and familiarity follows them", func(t *testing.T) {
		u := firstRun(t)
		u.Click("Schema", "Make a character", "Group", "House rules", "Edit Fields")
		u.Fill("Search", "drive")
		u.Click("Hide from pickers")
		for _, field := range []string{"Riding", "Piloting", "Cooking"} {
			u.Click("New field")
			u.Type(field)
		}
		u.Click("Done", "Edit Skills")
		lists := map[string]string{
			"Riding": "Horse,Giant Snail,Tiger,Stalker,Paddler", "Piloting": "Coracle,Oarboat,Sailing Ship,Sand Ship",
			"Cooking":     "Velnic,Ganthan,Weund,Apalu,Kiama,Tocion",
			"Melee":       "Wrestling,Dance,Kickboxing,Knifework,Haft-arms,Axe-fighting",
			"Performance": "Drum,Horn,Flute,Lithophone,Rattle,Harp",
		}
		for field, skills := range lists {
			for i, skill := range strings.Split(skills, ",") {
				if i > 0 {
					u.Click("Copy")
					u.Type(skill)
					continue
				}
				u.Click("New skill")
				u.Type(skill)
				u.set("Belongs to", field)
			}
		}

		rules, c := u.schema().Rules, schema.Character{}
		var fields []engine.Key
		for _, offer := range schema.SkillOffers(rules, c) {
			fields = append(fields, offer.Entry.Field)
		}
		skill := func(name string) schema.Skill {
			found, _ := rules.AllSkills().Named(name)
			return found
		}
		c = schema.AddSkill(rules, schema.AddSkill(rules, c, skill("Horse")), skill("Harp"))
		dice := engine.Map([]string{"Horse", "Giant Snail", "Coracle", "Harp", "Singing"}, func(name string) int {
			return schema.SkillDice(rules, c, skill(name), "", true).Sum()
		})
		if n := len(slices.Compact(fields)); n != 20 || !slices.Equal(dice, []int{3, 2, 0, 2, 1}) {
			t.Errorf("%d fields, and dice %v", n, dice)
		}
	})
}

func TestTheEditorSaysWhenAnotherRuleWithholdsAnEntry(t *testing.T) {
	u := firstRun(t, fixture("schema"))
	u.Click("Group", "House rules", "Edit Backgrounds")
	u.Type("Signature Condition")
	u.Click("Copy")
	u.Fill("Name", "Sabre")
	u.See("Not offered to players: Sabre is a Signature, and this game has none.")
	u.Click("Done", "Signatures", "Edit Backgrounds")
	u.Type("Sabre")
	u.SeeNo("Not offered")

	u.Click("Done", "Edit Fields")
	u.Type("Socialize")
	u.Click("Hide from pickers", "Done", "Edit Skills")
	u.Type("Oratory")
	u.See("Not offered to players: its field, Socialize, is hidden.")
}

func TestTheTableMenuLeadsToTheHouseRulesAfterAnotherPageWasOpen(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Try a sample scene", "Group", "Sharing", "Play", "Table")
	u.Choose("House rules…")
	u.See("Name of luck")
}
