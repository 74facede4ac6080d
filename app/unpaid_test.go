package app

import (
	"path/filepath"
	"testing"
)

func TestWhatIsAddedAfterAPurchaseHasToBePaidFor(t *testing.T) {
	u := firstRun(t, fixture("rosette"))
	u.Click("Spend XP")
	u.Fill("Points", "9")
	u.Click("Add", "Skill: Buy for 4 XP…")
	u.Type("Rowing")
	u.Click("Buy for 4 XP", "Done", "Add Skill")
	u.Type("Juggling")
	u.See("Not paid for: Juggling")
	u.SeeNo("legal and ready to print")
	u.Click("Remove")
	u.SeeNo("Unpaid")
	u.undo()
	u.Click("Pay 4 XP")
	u.See("legal and ready to print")

	u.Click("Spend XP", "Take back Buys the Skill Rowing")
	c := u.rosette().Characters[0]
	if len(c.Skills) != 6 || c.Skills[5].Name != "Juggling" || c.XP.Unspent() != 5 {
		t.Errorf("with %d XP, the Skills are %v", c.XP.Unspent(), c.Skills)
	}
}

func TestASchemaSwapIsTheTablesDecisionAndCanBeTakenBack(t *testing.T) {
	u := firstRun(t, fixture("schema"))
	old := u.schema().Characters[0].Backgrounds[0]
	u.Click("Spend XP", old.Label()+": Swap…")
	u.take([]string{"Wealth"})
	want := "Wren Halloway swaps " + old.Label() + " for Wealth. The table decided so."
	if got := u.schema().Log.Latest(); got != want {
		t.Errorf("the log says %q", got)
	}
	u.Click("Take back Swaps " + old.Label() + " for Wealth")
	if c := u.schema().Characters[0]; len(c.Backgrounds) != 2 || c.Backgrounds[0] != old || len(c.XP) > 0 || c.Advanced {
		t.Errorf("taking it back left %v and %v", c.Backgrounds, c.XP)
	}
}

func TestFirstNamesAreMatchedAndLinksFollowARename(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pair.tentfold")
	write(t, path, `{"tentfold": 1, "game": "rosette", "group": {"characters": [
		{"name": "Ysolde Marrowfen", "ties": [{"with": "Brannoch"}], "secrets": [{"question": "Why?", "known_by": "Brannoch"}]},
		{"name": "Brannoch Ironhand", "ties": [{"with": "Ysolde"}]}]}}`)
	u := firstRun(t, path)
	u.Click("Group")
	u.See("Suggested for “Brannoch”")
	u.Click("Link Ysolde Marrowfen")
	u.SeeNo("Loose Ties")
	u.Click("Characters")
	u.Fill("Name", "Ysa")
	all := u.rosette().Characters
	if len(all[0].Ties) != 1 || len(all[1].Ties) != 1 || all[0].Ties[0].Character != all[1].ID {
		t.Fatalf("the Ties are %v and %v", all[0].Ties, all[1].Ties)
	}
	renamed, other := all[0], all[1]
	if renamed.Name != "Ysa" {
		renamed, other = other, renamed
	}
	if other.Ties[0].With != "Ysa" || all[0].Secrets[0].KnownBy != all[1].Name {
		t.Errorf("%s is tied to %q, and the Secret is known by %q", other.Name, other.Ties[0].With, all[0].Secrets[0].KnownBy)
	}
}

func TestAConfidantWrittenInFullFollowsARename(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pair.tentfold")
	write(t, path, `{"tentfold": 1, "game": "rosette", "group": {"characters": [
		{"name": "Brannoch Ironhand"}, {"name": "Ysolde", "secrets": [{"question": "Why?", "known_by": "Brannoch Ironhand"}]}]}}`)
	u := firstRun(t, path)
	u.Fill("Name", "Bran")
	if got := u.rosette().Characters[1].Secrets[0].KnownBy; got != "Bran" {
		t.Errorf("the Secret is known by %q", got)
	}
}
