package app

import (
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine/schema"
)

func TestAHackedSchemaIsPlayedPrintedAndSent(t *testing.T) {
	guide := firstRun(t)
	guide.Click("Schema", "Start a group")
	guide.Type("Far Ferry")
	guide.Press(enter, enter)
	guide.Click("Characters", "Make a character", "Play", "Group", "House rules",
		"Edit Skill list as text", "Start from: Science fiction", "Start from: Modern")
	guide.undo()
	guide.See("Zero Gravity", "Fields no longer offered")
	guide.Click("Use this list", "Edit Dangers")
	guide.Fill("Search", "injury")
	guide.Fill("Name", "Hull Breach")
	guide.Click("New danger")
	guide.Type("Radiation")
	guide.Fill("What it does", "The dosimeter ticks.")
	guide.Click("Done")
	guide.Fill("Name of luck", "Grit")

	guide.Click("Edit Stakes references", "Start from it: "+schema.References()[0].Name, "Radiation")
	guide.See("Hull Breach")
	guide.set("Prepared", "Save these stakes as new…")
	guide.Fill("Name", "Spacewalk")
	guide.Fill("Notes", "The tether is cut.")
	guide.set("Kept as", "Reference")
	guide.Click("Save", "Print", "Stakes sheet")
	guide.Shortcut(printKey)
	if _, text := guide.printed(); !strings.Contains(text, "HULL BREACH") || !strings.Contains(text, "The dosimeter ticks.") {
		t.Errorf("the stakes sheet says %s", text)
	}
	guide.Click("Group", "House rules", "Edit Condition clusters", "Cancel", "Sharing", "Send house rules…")
	sent := guide.saveIn()
	if strings.Contains(contents(t, sent), "tether") {
		t.Error("the guide's notes were sent")
	}

	u := firstRun(t, sent)
	u.See("“Far Ferry”", "luck is called Grit", "Stakes: Hull Breach (for Injury), Radiation (new)", "References: Spacewalk",
		"Its own skill list, in these fields: Athletics, Awareness, Command")
	if laid := u.schema().Table.Prepared[0].Tile("own-danger-1").Tokens; len(laid) != 1 {
		t.Errorf("the reference lays %v on Radiation", laid)
	}
	u.Click("Make a character", "Choose background")
	u.Type("wealth")
	u.See("Spend 1 Grit")

	u = firstRun(t, fixture("schema"))
	u.Click("Group", "Sharing", "Import files…")
	u.browseTo(sent)
	u.See("From Far Ferry", "References: Spacewalk")
	u.Click("Use them")
	if g := u.schema(); g.Name == "Far Ferry" || len(g.Table.Prepared) != 1 || len(g.Rules.Dangers()) != 11 {
		t.Errorf("after the import: %+v", g)
	}
}

func TestTheTableMenuLeadsToTheNameOfLuck(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema", "Try a sample scene")
	u.set("Table", "House rules…")
	u.Fill("Name of luck", "Grit")
	u.Press(enter, enter)
	u.Click("Play")
	u.See("Grit")
}
