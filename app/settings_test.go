package app

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// plainScale starts a test without a scale of the user's own, and undoes what the app sets.
func plainScale(t *testing.T) {
	own := ownScale
	t.Cleanup(func() { ownScale = own })
	ownScale = ""
	t.Setenv(scaleVariable, "")
}

func TestSettingsTheWindowAndThePlaceAreRemembered(t *testing.T) {
	plainScale(t)
	u := firstRun(t, fixture("rosette"))
	u.app.Resize(fyne.NewSize(1440, 900))
	u.Shortcut(kit.Command(fyne.KeyComma))
	u.Click("Dark", "120%", "A4", "Done")
	if !u.Button("A4").Selected() || u.app.theme.Mode != kit.Dark || os.Getenv(scaleVariable) != "1.20" {
		t.Errorf("not applied at once: theme %q, scale %q", u.app.theme.Mode, os.Getenv(scaleVariable))
	}
	u.Click("Group", "House rules")

	t.Setenv(scaleVariable, "")
	u.restart()
	// The same 1440x900 on the screen, in units a fifth larger.
	if size := u.app.Canvas().Size(); int(size.Width+0.5) != 1200 || int(size.Height+0.5) != 750 || os.Getenv(scaleVariable) != "1.20" {
		t.Errorf("the window is %v at scale %q", size, os.Getenv(scaleVariable))
	}
	if !u.Button("House rules").Selected() {
		t.Error("the Group tab's page was forgotten")
	}
	u.menu("Settings…")
	for _, choice := range []string{"Dark", "120%", "A4"} {
		if !u.Button(choice).Selected() {
			t.Errorf("%s was forgotten", choice)
		}
	}
}

func TestTheThemeCanFollowADarkDesktop(t *testing.T) {
	u := firstRun(t)
	u.menu("Settings…")
	u.Click("Same as the system")
	chosen := u.app.theme.Mode
	u.restart()
	if chosen != kit.Dark || u.app.theme.Mode != kit.Dark {
		t.Errorf("the theme is %q, and after a restart %q", chosen, u.app.theme.Mode)
	}
}

func TestTextNeverOutgrowsALaptop(t *testing.T) {
	plainScale(t)
	u := firstRun(t)
	for range 3 {
		u.Shortcut(kit.Command(fyne.KeyEqual))
	}
	u.See("Text at 150% needs a larger window")
	if u.app.settings.Value.TextSize != 120 {
		t.Errorf("the text size is %v", u.app.settings.Value.TextSize)
	}
	u.app.Resize(fyne.NewSize(1600, 850))
	u.Shortcut(kit.Command(fyne.KeyEqual))
	if u.app.settings.Value.TextSize != 150 {
		t.Errorf("in a large window the text size is %v", u.app.settings.Value.TextSize)
	}
	u.Shortcut(kit.Command(fyne.Key0))
	if os.Getenv(scaleVariable) != "" {
		t.Errorf("the usual size leaves the scale at %q", os.Getenv(scaleVariable))
	}
}

func TestATextSizeMultipliesTheUsersOwnScale(t *testing.T) {
	for _, c := range []struct {
		text  textSize
		own   string
		saved float32
		want  string
	}{{100, "2", 0, "2"}, {120, "2", 1.5, "2.40"}, {120, "", 1.5, "1.80"}, {90, "auto", 1.5, "0.90"}, {110, "huge", 0, "1.10"}} {
		if got := scaleFor(c.text, c.own, c.saved); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}

func TestAbsurdSettingsAreForgotten(t *testing.T) {
	plainScale(t)
	for _, absurd := range []string{
		`{"window": {"width": 90000, "height": 700}, "text_size": 5000, "theme": "plaid", "paper": "scroll"}`,
		`{"window": {"width": -4, "height": 3}, "text_size": -100, "tab": "Attic", "page": "Loft"}`,
		`{"window": "wide", "text_size": 150}`,
	} {
		u := firstRun(t, fixture("rosette"))
		u.quit()
		if err := os.WriteFile(filepath.Join(u.home.Folder, "settings.json"), []byte(absurd), 0o600); err != nil {
			t.Fatal(err)
		}
		u.launch()
		if u.app.Canvas().Size() != fyne.NewSize(1280, 680) {
			t.Errorf("%s opens a window of %v", absurd, u.app.Canvas().Size())
		}
		u.menu("Settings…")
		if !u.Button("Light").Selected() || !u.Button("100%").Selected() || !u.Button("Letter").Selected() {
			t.Errorf("%s is not put right", absurd)
		}
	}
}

func TestTheStartScreenHasTheMenuAndStartsAnEmptyGroup(t *testing.T) {
	u := firstRun(t)
	u.Click("Schema")
	u.Press(fyne.KeyF10)
	u.Choose("Keyboard shortcuts")
	u.See("Playing Schema", "Throw the pool", "Rules reference")
	u.Press(escape)
	u.Click("Start a group")
	if !u.Button("Group").Selected() || len(u.schema().Characters) != 0 {
		t.Errorf("the new group has %d characters", len(u.schema().Characters))
	}
	u.Shortcut(kit.Command(fyne.KeyPageDown))
	if !u.Button("Play").Selected() {
		t.Error("the next tab is not Play")
	}
	u.Shortcut(kit.Command(fyne.KeyN))
	if !u.Button("Characters").Selected() || len(u.schema().Characters) != 1 {
		t.Error("a new character cannot be made from another tab")
	}
}
