package app

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/assets/licences"
)

func (u *user) openAbout() {
	u.Click("Make a character", "Menu")
	u.Choose("About Tentfold")
}

func TestAboutGivesTheVersionAndCredits(t *testing.T) {
	u := firstRun(t)
	u.openAbout()
	u.See("Version "+assets.Version, "Avery-Weir", "Levi Kornelsen")
	u.Button("rosetterpg.com")
	u.Button("levikornelsen.itch.io")
	u.Press(enter)
	u.SeeNo("Version")
}

func TestEveryLicenceCanBeReadToItsEnd(t *testing.T) {
	letters := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
	}
	u := firstRun(t)
	u.openAbout()
	u.Click("Third-party licences")
	for _, work := range licences.All() {
		if !strings.Contains(letters(u.Text()), letters(work.Licence)) {
			t.Fatalf("the licence of %s is not whole in:\n%s", work.Name, u.Text())
		}
		for _, text := range uitest.All[*kit.Text](u.User) {
			if length := utf8.RuneCountInString(text.Text()); length > 2000 {
				t.Errorf("%s has a paragraph of %d letters, which would be cut", work.Name, length)
			}
		}
		u.Press(fyne.KeyDown)
	}

	u.Fill("Search", "cobra")
	u.See("github.com/spf13/cobra", "Apache License")
	var end *kit.Text
	for _, text := range uitest.All[*kit.Text](u.User) {
		if strings.HasPrefix(text.Text(), "9. Accepting Warranty") {
			end = text
		}
	}
	if u.InView(end) {
		t.Fatal("the end is in view before paging")
	}
	for range 10 {
		u.Press(fyne.KeyPageDown)
	}
	if !u.InView(end) {
		t.Error("Page Down did not reach the end")
	}

	u.Fill("Search", "geelnard")
	u.See("GLFW", "Camilla Löwy")
	u.Fill("Search", "zzzz")
	u.See("Nothing matches")
	u.SeeNo("Camilla")
}
