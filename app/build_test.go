package app

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

const legal = "This character is legal"

func TestBuildingARosetteCharacter(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	blank := u.Preview()
	u.Type("Marit Vane")
	if reflect.DeepEqual(blank.(*image.RGBA).Pix, u.Preview().(*image.RGBA).Pix) {
		t.Error("the preview did not follow the form")
	}
	u.Click("Mind 4", "Body 2")
	u.See("6 of 7", "Body 2 + Mind 4 − 1")
	u.Click("Charm 1", "Choose Superlative")
	u.take([]string{"deductive"}, []string{"surprised"}, []string{"acute"})
	u.Press(fyne.KeyRight, enter)
	u.See("Positive 2 of 3")
	u.take([]string{"good listener"}, []string{"not so strong"}, []string{"allergy", "lamp oil"})
	u.Click("Write 5 Skills.")
	for _, text := range []string{
		"Chemistry", "Forgery", "Law", "Rowing", "Tailing", "Hums", "Hoards", "Stoops", "Odo", "old rival", "Why did you leave?",
		"ZANZIBAR", "Odo",
	} {
		u.Type(text)
		u.Press(enter)
	}
	u.SeeNo(legal)
	u.Click("Choose Resource")
	u.take([]string{"evidence", "the fires"}, []string{"armor"})
	u.See(legal)
	u.SeeNo("ZANZIBAR")

	u.restart()
	u.See("Marit Vane", legal)
	c := u.rosette().Characters[0]
	want := []string{"Deductive Mind", "Extra Aware", "Acute Sense (sight)", "Good Listener", "Not So Strong", "Allergy (lamp oil)"}
	if got := engine.Map(c.Traits, rosette.Trait.Label); !slices.Equal(got, want) || c.Secrets[0].Answer != "ZANZIBAR" {
		t.Errorf("saved Traits %q and Secrets %v", got, c.Secrets)
	}

	u.Click("Print Secret answers")
	u.Shortcut(printKey)
	if name, text := u.printed(); name != "Marit Vane with secrets.pdf" || !strings.Contains(text, "ZANZIBAR") {
		t.Errorf("%s says %s", name, text)
	}
	u.Click("Print Secret answers")
	u.Shortcut(printKey)
	if name, text := u.printed(); name != "Marit Vane.pdf" || strings.Contains(text, "ZANZIBAR") || !strings.Contains(text, "lamp oil") {
		t.Errorf("%s says %s", name, text)
	}
	u.See("Saved as " + u.viewed[1])
}

func TestBuildingASchemaCharacter(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character")
	u.Press(enter, fyne.KeyTab, enter)
	u.take([]string{"ghosts"}, []string{"benefactor", "a princess"})
	u.Click("Take Empathy", "Choose skill")
	u.take([]string{"axe"}, []string{"shield"}, []string{"arcana"}, []string{"first aid"}, []string{"sneak"})
	u.Click("Melee 3")
	u.Fill("Name", "Toscaerwyn")
	u.See(legal, "which you have: 2 dice", "An invitation to start something personal")
	u.Fill("Cue 1", "Make me smile.")
	u.Fill("Item 2", "Ballista")
	u.Click("Item 2 rating 2", "Item 2 quality")
	u.Choose("Shoddy")

	c := u.schema().Characters[0]
	ratings := engine.Map(c.Fields, func(f schema.FieldPick) int { return f.Rating })
	gear := c.Gear()[0]
	if !slices.Equal(ratings, []int{2, 3, 2, 1, 1}) || c.Fields[1].Skills[0].Title() != "Axe" ||
		gear.Rating != 2 || gear.Quality != schema.Shoddy {
		t.Errorf("saved %+v", c)
	}
}

func TestBuildingADelver(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Delvers", "Make a character", "Choose background")
	u.take([]string{"human"}, []string{"lucky"}, []string{"fleet"})
	u.Click("Strength 3", "Dexterity 2", "Constitution 2", "Intelligence 1", "Wisdom 1", "Charisma 1", "Add a proficiency in Strength")
	for _, proficiency := range strings.Fields("might shield axe sneak throwing climbing running traps search carousing") {
		u.take([]string{proficiency})
	}
	u.Fill("Name", "Brannoch")
	u.Fill("Coin", "12 silver")
	u.See(legal, "Luck 7", "Health 8", "10 of 10")
	u.Shortcut(printKey)
	if _, text := u.printed(); !strings.Contains(text, "12 silver") || !strings.Contains(text, "/8") {
		t.Errorf("the sheet says %s", text)
	}
}

func TestSurpriseMeKeepsWhatWasChosen(t *testing.T) {
	for _, start := range [][]string{
		{"Core"}, {"Science fiction"}, {"Fantasy"}, {"Schema"}, {"Schema", "Delvers"}, {"Schema", "A Court of Thorns"},
	} {
		t.Run(strings.Join(start, " "), func(t *testing.T) {
			u := firstRun(t)
			u.Click(append(start, "Make a character")...)
			u.Fill("Name", "Kept")
			u.Click("Surprise me")
			u.See(legal, "Kept")
			u.undo()
			u.SeeNo(legal)
		})
	}
}

func TestAnUnavailablePickSaysWhyAndStaysFlagged(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character", "Group", "House rules", "A Knack needs its Kith", "Characters", "Choose background")
	u.Type("medium")
	u.See("Ghul", "Take it anyway")
	u.Press(enter)
	if len(u.schema().Characters[0].Backgrounds) > 0 {
		t.Fatal("one Enter bent the rule")
	}
	u.Fill("Search", "ghul")
	u.take([]string{""}, []string{"medium"})
	u.SeeNo("Take Ghul for Medium.")
	u.Click("Remove Ghul")
	u.Button("Remove Medium")
	u.RightClick("Take Ghul for Medium.")
	u.Choose("Mark agreed")
	u.See("Agreed at the table")
}

func TestAnEntryOfOnesOwnIsKeptAndPrinted(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "Choose Positive")
	u.take([]string{"Tide Sense", "You always know the tide."})
	u.Press(escape)
	u.restart()
	u.See("Tide Sense", "1 of 3")
	u.Shortcut(printKey)
	if _, text := u.printed(); !strings.Contains(text, "You always know the tide.") {
		t.Errorf("the sheet says %s", text)
	}
}

func TestAToDoItemJumpsToItsPlace(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	question := u.Entry("Secret 1 question")
	if u.InView(question) {
		t.Fatal("the field is in view before the jump")
	}
	u.Click("Add 1 Secret.")
	if !u.InView(question) || u.Window.Canvas().Focused() != question {
		t.Error("the jump did not reach the field")
	}
	u.Click("Pick 2 negative Traits.")
	if u.Window.Canvas().Focused() != u.Button("Choose Negative") {
		t.Error("the jump did not reach the negative Traits")
	}
}

func TestIdeasFillTheNextEmptyRow(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	u.Fill("Skill 1", "Mine")
	ideas := rosette.Suggested().Skills
	u.Click("Skill ideas", ideas[0], ideas[1], ideas[2], ideas[1], "Done")
	got := engine.Map(u.rosette().Characters[0].Skills, func(s rosette.Skill) string { return s.Name })
	if want := []string{"Mine", ideas[0], ideas[2]}; !slices.Equal(got, want) {
		t.Errorf("Skills are %q, want %q", got, want)
	}
}

func TestAHomeMadeBackgroundStartsFromAPrintedOne(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Make a character", "Choose background", "Boon")
	u.take([]string{"Zephyrborn"})
	u.set("Start from a listed one", "Luck")
	u.set("Add an effect", "1 more maximum luck")
	u.Click("Take", "Close")
	g := u.schema()
	printed, _ := g.Rules.AllBackgrounds().Named("Luck")
	own, _ := g.Rules.AllBackgrounds().Named("Zephyrborn")
	if !strings.Contains(own.Summary, printed.Brief()) || !strings.Contains(own.Summary, "+1 maximum Luck") {
		t.Errorf("the sheet would say %q", own.Summary)
	}
	if printed.MaxLuck == 0 || own.MaxLuck != printed.MaxLuck+1 || !own.Homemade || g.Characters[0].Backgrounds[0].Key != own.Key {
		t.Errorf("from %+v came %+v", printed, own)
	}
}

func TestCharactersAreListedByNameOrByPlayer(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character")
	names := []string{"Guard 10", "Éloïse", "Guard 2"}
	for i, player := range []string{"Bo", "Cy", "Al"} {
		if i > 0 {
			u.Click("New character")
		}
		u.Fill("Name", names[i])
		u.Fill("Player", player)
	}
	listedAs := func(want ...string) {
		t.Helper()
		got := engine.Where(engine.Map(u.buttons(), (*kit.Button).Name), func(name string) bool { return slices.Contains(names, name) })
		if !slices.Equal(got, want) {
			t.Errorf("listed as %q, want %q", got, want)
		}
	}
	listedAs("Éloïse", "Guard 2", "Guard 10")
	u.set("Sort", "By player")
	listedAs("Guard 2", "Guard 10", "Éloïse")
	u.Fill("Search characters", "eloise")
	listedAs("Éloïse")
}

func TestAPickerSaysWhatComesNextAndWhatASkillWouldBeRated(t *testing.T) {
	u := firstRun(t)
	u.Click("Make a character", "Choose Superlative")
	u.Press(enter, enter)
	u.See("You took", "Next: Positive.")
	u.SeeNo("You already have")

	u = firstRun(t)
	u.Click("Schema", "Make a character", "Choose skill")
	u.Type("Climbing")
	u.See("It would be rated 3")
	u.Press(enter)
	u.Type("Swimming")
	u.See("share your Athletics rating of 3")
	u.Fill("Search", "sword")
	u.Press(enter)
	u.See("You took Sword.")
}

func TestABlankCharacterCanBeLeftForAnotherGame(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("New character")
	u.Type("Mara")
	if u.HasButton("Another game…") {
		t.Error("a character with a name can be dropped as blank")
	}
	u.Click("New character", "Another game…")
	u.See("Which game are you playing?")
	u.restart()
	if all := u.rosette().Characters; len(all) != 2 {
		t.Errorf("%d characters are left", len(all))
	}
}
