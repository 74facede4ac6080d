package kit_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestAMenuWorksByKeyboardAndFollowsItsChoice(t *testing.T) {
	button, chosen := kit.Plain.Button("Open", nil), ""
	u := open(t, 500, kit.Column(kit.Spacer(), kit.Row(kit.Spacer(), button)))
	items := []*fyne.MenuItem{{Label: "A note", Disabled: true}, fyne.NewMenuItemSeparator()}
	for i := range 60 {
		label := fmt.Sprintf("%c%d", 'A'+i/10, i%10)
		items = append(items, fyne.NewMenuItem(label, func() { chosen = label }))
	}
	button.OnTapped = func() { u.Window.Menu(button, items...) }
	u.Window.Focus(button)
	for want, keys := range map[string][]fyne.KeyName{
		"A0": {}, "A2": {fyne.KeyDown, fyne.KeyDown}, "F9": {fyne.KeyUp}, "F8": {fyne.KeyEnd, fyne.KeyUp}, "E1": {fyne.KeyE, fyne.KeyE},
	} {
		u.Press(append([]fyne.KeyName{fyne.KeyReturn}, keys...)...)
		if !u.InView(u.Button(want)) {
			t.Errorf("%v leaves %s out of view", keys, want)
		}
		u.Press(fyne.KeyReturn)
		if chosen != want {
			t.Errorf("%v chose %s, want %s", keys, chosen, want)
		}
	}
	u.Click("Open")
	test.TapCanvas(u.Window.Canvas(), fyne.NewPos(20, 20))
	u.SeeNo("A note")
}

func TestTypingAWordFindsItsItem(t *testing.T) {
	button, chosen := kit.Plain.Button("Open", nil), ""
	u := open(t, 500, kit.Column(button))
	var items []*fyne.MenuItem
	for _, label := range []string{"Duende", "Insight", "Naiad", "Wealth", "Windcaller"} {
		items = append(items, fyne.NewMenuItem(label, func() { chosen = label }))
	}
	u.Window.Menu(button, items...)
	u.Press(fyne.KeyW, fyne.KeyI, fyne.KeyN, fyne.KeyD, fyne.KeyReturn)
	if chosen != "Windcaller" {
		t.Errorf("chose %s", chosen)
	}
}
