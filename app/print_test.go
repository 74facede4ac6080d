package app

import (
	"os"
	"strings"
	"testing"
)

func TestALongPrintShowsItsProgressAndCanBeCancelled(t *testing.T) {
	u := organising(t, 70)
	u.Click("Print")
	for _, cancel := range []func(){func() { u.Click("Cancel") }, func() { u.Press(escape) }} {
		u.While(func() {
			u.Click("Print tonight's packet")
			u.See("Making the PDF", "0 of 7")
			cancel()
		})
		u.See("Cancelled")
		if made, _ := os.ReadDir(u.home.Prints); len(made) > 0 || len(u.viewed) > 0 || len(u.app.settings.Value.Printed) > 0 {
			t.Fatalf("a cancelled print left %v, opened %v and marked %v", made, u.viewed, u.app.settings.Value.Printed)
		}
	}
	u.Click("Print tonight's packet")
	u.SeeNo("Making the PDF")
	if _, text := u.printed(); !strings.Contains(text, "PC 70") {
		t.Error("the packet lacks its last sheet")
	}
}
