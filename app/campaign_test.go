package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

const plantedAnswer = "PLANTED-ANSWER"

// organising opens the roster of a group of legal characters, in which Kim plays the first two.
func organising(tb testing.TB, size int) *user {
	file, _, err := games.List.Open(fixture("rosette"))
	if err != nil {
		tb.Fatal(err)
	}
	group := groupIn(tb, rosettegame.Game, file)
	c := group.Characters[0]
	group.Name, group.Characters, c.Secrets[0].Answer = "Fridays", nil, plantedAnswer
	for i := range size {
		c.Profile = campaign.Profile{ID: engine.ID(fmt.Sprint("pc", i)), Name: fmt.Sprint("PC ", i+1)}
		c.Ties = []rosette.Tie{{With: "PC 2", Bond: "rival"}}
		if i < 2 {
			c.Player, c.Ties[0].With = "Kim", fmt.Sprint("PC ", 2-i)
		}
		group.Characters = append(group.Characters, c)
	}
	group.Characters[2].Skills = c.Skills[1:]
	data, err := rosettegame.Game.Format().WriteGroup(group)
	path := filepath.Join(tb.TempDir(), "fridays.tentfold")
	if err != nil || os.WriteFile(path, data, 0o600) != nil {
		tb.Fatal("the group could not be written", err)
	}
	u := firstRun(tb, path)
	u.Click("Group")
	return u
}

func (u *user) wantXP(want ...int) {
	u.Helper()
	if got := engine.Map(u.rosette().Characters, func(c rosette.Character) int { return c.XP.Unspent() }); !slices.Equal(got, want) {
		u.Fatalf("XP is %v, want %v", got, want)
	}
}

func TestTheRosterTicksRetiresAndLeadsToProblems(t *testing.T) {
	u := organising(t, 4)
	u.Fill("Group name", "Saturdays")
	u.Click("None", "PC 1", "PC 3")
	u.See("2 of 4 attending")
	u.Click("Retire PC 4", "All")
	u.See("3 of 3 attending", "On both sheets, unlinked", "One-sided")
	u.Click("Link PC 1", "Return PC 3")
	u.SeeNo("One-sided", "unlinked")
	u.See("a Secret known by Bram Okonkwo", "Matches nobody here")
	if g := u.rosette(); g.Name != "Saturdays" || g.Characters[1].Ties[1] != (rosette.Tie{With: "PC 3", Character: "pc2", Bond: "rival"}) {
		t.Errorf("%s has Ties %v", g.Name, g.Characters[1].Ties)
	}
	u.Click("Problems of PC 3")
	u.Type("Juggling")
	u.See("Retired", "legal and ready to print")
}

func TestOneActionAwardsEveryoneOnce(t *testing.T) {
	u := organising(t, 4)
	u.Click("PC 3", "PC 4", "Award XP…", "Raise share of PC 2", "Award XP")
	u.wantXP(1, 2, 0, 0)
	u.Click("Award XP…")
	u.See("Session 1 is already paid")
	u.Click("Summary from PC 3", "Save changes")
	u.wantXP(1, 2, 3, 0)
	u.Click("Award XP…", "We played session 2…", "Award XP")
	u.wantXP(3, 3, 3, 0)
	u.undo()
	u.wantXP(1, 2, 3, 0)
}

func TestASessionIsRecordedAndExported(t *testing.T) {
	u := organising(t, 3)
	u.Click("Sessions", "Start session")
	u.Fill("Date", "2031-03-1")
	u.See("Write it like")
	for name, text := range map[string]string{
		"Date": "2031-03-10", "Notes": "The duke lies", "Decisions": "No spiders", "Agenda items": "Snacks", "Who runs it": "Kim",
	} {
		u.Fill(name, text)
	}
	u.Click("End and award XP…", "Award XP", "Read the recap…")
	u.See("No spiders", "3 XP for PC 3")
	u.SeeNo("The duke lies")
	u.Click("Save as a file…")
	folder := t.TempDir()
	u.Fill("Folder", folder)
	u.Click("Save")
	data, err := os.ReadFile(filepath.Join(folder, "Fridays recap.txt"))
	for text, wanted := range map[string]bool{
		"2031-03-10": true, "No spiders": true, "Snacks": true, "3 XP for PC 3": true, "The duke lies": false, plantedAnswer: false,
	} {
		if strings.Contains(string(data), text) != wanted {
			t.Errorf("%q should be in the recap: %t (%v)\n%s", text, wanted, err, data)
		}
	}
	u.Click("Start session 2")
	u.See("Run by Kim\nSnacks")
}

func TestSpendingXPInRosette(t *testing.T) {
	u := organising(t, 3)
	u.Click("XP of PC 1")
	u.See("It costs 12 XP, and there is only 0 to spend.")
	u.Fill("Points", "9")
	u.Press(enter, enter)
	u.Click("Skill: Buy for 4 XP…")
	u.Type("Juggling")
	u.Press(enter)
	u.Click("Positive Trait: Buy for 5 XP…")
	u.take([]string{"Heavy Hitter"})
	u.See("0 XP to spend", "Buys the positive Trait Heavy Hitter")
	u.Click("Juggling: Swap…")
	u.Type("Mime")
	u.Click("Swap", "Mime: Lose for +4 XP")
	u.wantXP(4, 0, 0)
	u.Click("Undo", "Attributes: Move points…", "Mind 3", "Body 3", "Charm 3")
	u.See("have to total 7")
	u.Click("Charm 1", "Move them", "Done", "Characters")
	u.wantXP(0, 0, 0)
	u.See("legal and ready to print")
	u.SeeNo("too many")
	if c := u.rosette().Characters[0]; len(c.Skills) != 6 || c.Attributes != (rosette.Attributes{Mind: 3, Body: 3, Charm: 1}) {
		t.Errorf("the character has %v and %v", c.Skills, c.Attributes)
	}
}

func TestADelverIsCopiedFromPaperAndAdvances(t *testing.T) {
	u := firstRun(t, fixture("delver"))
	u.Click("Spend XP", "Past the starting counts")
	u.Fill("Points", "5")
	u.Click("Add", "Background: Buy for 4 XP…")
	u.take([]string{"Expertise"})
	u.Click("Proficiency: Choose…")
	u.take([]string{"Arcana"})
	u.See("1 XP to spend", "gives you 1 more for free")
	u.Click("Done", "Strength 3", "Dexterity 3", "Wisdom 3")
	u.See("Something here is not paid for")
	u.Click("Take it as it stands")
	u.See("legal and ready to print")
	u.SeeNo("too many")
}

func TestTheFormOffersToTakeAVeteranAsItStands(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.SeeNo("experienced one")
	u.Click("Add Skill")
	u.Type("Juggling")
	u.See("too many")
	u.Click("Take it as it stands")
	u.See("legal and ready to print", "Past the starting counts")
	u.SeeNo("too many")
}

func TestALongRosterBuildsOnlyWhatIsInView(t *testing.T) {
	u := organising(t, 400)
	if buttons := len(uitest.All[*kit.Button](u.User)); buttons > 150 {
		t.Errorf("the roster has %d buttons", buttons)
	}
	u.Fill("Search the roster", "PC 400")
	u.Click("PC 400")
	u.See("399 of 400 attending")
}

func BenchmarkTickingALongRoster(b *testing.B) {
	tick := organising(b, 400).Button("PC 1")
	for b.Loop() {
		tick.Tapped(nil)
	}
}
