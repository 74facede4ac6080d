package app

import (
	"strings"
	"testing"
)

func TestAPartyJoinsAsShownInOneStep(t *testing.T) {
	u := firstRun(t)
	u.Click("Start a group", "Characters", "Make a party", "Invent others", "Cancel")
	if n := len(u.rosette().Characters); n != 0 {
		t.Fatalf("cancelling added %d", n)
	}
	u.Click("Make a party", "Raise characters")
	shown := u.Text()
	u.Click("Add the party")
	party := u.rosette().Characters
	u.Click("Copy who they are")
	copied := u.app.toolkit.Clipboard().Content()
	for _, c := range party {
		if c.Notes == "" || !strings.Contains(shown, c.Name) || !strings.Contains(shown, c.Notes) || !strings.Contains(copied, c.Notes) {
			t.Errorf("%s, %q, was not among:\n%s", c.Name, c.Notes, shown)
		}
	}
	u.See(legal)
	u.undo()
	if left := len(u.rosette().Characters); len(party) != 5 || left != 0 {
		t.Errorf("%d joined, and Undo left %d", len(party), left)
	}
}
