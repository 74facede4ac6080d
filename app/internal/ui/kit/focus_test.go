package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestTheKeyboardLeavesAFieldThatIsHidden(t *testing.T) {
	row := kit.Row(kit.Grow(kit.NewEntry("Secret", "", nil)))
	u := open(t, 400, kit.Column(kit.Plain.Button("Before", nil), row, kit.Plain.Button("Add", nil)))
	u.Fill("Secret", "x")
	u.Window.Handle(row.Hide)
	if u.Window.Canvas().Focused() != u.Button("Add") {
		t.Errorf("the keyboard is in a %T", u.Window.Canvas().Focused())
	}
}

func TestClosingADialogScrollsBackToTheKeyboard(t *testing.T) {
	added, choose := kit.Column(), kit.Plain.Button("Choose", nil)
	u := open(t, 400, kit.NewScroll(kit.Column(added, choose)))
	choose.OnTapped = func() {
		u.Window.Tell("Picker", "")
		added.Add(kit.Fixed(900, kit.Stack()))
	}
	u.Window.Focus(choose)
	u.Press(fyne.KeyReturn, fyne.KeyEscape)
	if !u.InView(choose) {
		t.Error("the button that has the keyboard is out of view")
	}
}

func TestArrowsMoveDownADialogsRows(t *testing.T) {
	u, list := open(t, 600, kit.Column()), kit.Column()
	for _, name := range []string{"One", "Two", "Three"} {
		list.Add(kit.Row(kit.Grow(kit.Plain.Button(name, nil)), kit.Plain.Button("Remove "+name, nil)))
	}
	u.Window.Ask("Groups", 400, list)
	u.Window.Focus(list)
	u.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyUp)
	if u.Window.Canvas().Focused() != u.Button("Two") {
		t.Errorf("the keyboard is on %s", u.Window.Canvas().Focused().(*kit.Button).Name())
	}
}

func TestTheMouseSelectsByClicksAndPastTheEdge(t *testing.T) {
	entry := kit.NewEntry("Name", "", nil)
	u := open(t, 400, kit.Column(entry))
	click := func(x float32, times int) {
		entry.SetValue("one two three")
		for range times {
			entry.MouseDown(&desktop.MouseEvent{
				PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 15)}, Button: desktop.MouseButtonPrimary,
			})
		}
	}
	leaves := func(want string) {
		u.Type("X")
		if entry.Text != want {
			t.Errorf("the field holds %q, want %q", entry.Text, want)
		}
	}
	click(45, 2)
	leaves("one X three")
	click(20, 3)
	leaves("X")
	click(300, 1)
	entry.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-30, 15)}})
	u.Window.Canvas().Unfocus() // as Fyne does on a release over nothing
	entry.DragEnd()
	leaves("X")
}

func TestAPlainMessageGoesOnceTheUserMovesOn(t *testing.T) {
	u := open(t, 600, kit.Column(kit.Plain.Button("Buy", nil)))
	u.Window.Say("That is not a number.")
	u.Click("Buy")
	u.SeeNo("not a number")
	u.Window.Say("Deleted Mara.", kit.Action{Label: "Bring back"})
	u.Click("Buy")
	u.See("Deleted Mara.")
}

func TestOnlySomeShortcutsWorkUnderADialog(t *testing.T) {
	u, heard := open(t, 600, kit.Column()), ""
	u.Window.Bind(kit.Command(fyne.KeyN), func() { heard += "new" })
	u.Window.BindOverDialogs(kit.Command(fyne.KeyQ), func() { heard += "quit" })
	u.Window.Ask("Title", 400, kit.NewEntry("Field", "", nil))
	u.Settle()
	u.Shortcut(kit.Command(fyne.KeyN))
	u.Shortcut(kit.Command(fyne.KeyQ))
	if heard != "quit" {
		t.Errorf("heard %q", heard)
	}
}

func TestASpaceSurvivesAValueThatComesBackTrimmed(t *testing.T) {
	var entry *kit.Entry
	entry = kit.NewEntry("Topic", "", func(text string) { entry.SetValue(strings.TrimSpace(text)) })
	open(t, 400, kit.Column(entry)).Fill("Topic", "old sluice plans")
	if entry.Text != "old sluice plans" {
		t.Errorf("the field holds %q", entry.Text)
	}
}

func TestEnterInAFieldNeverGoesOnToAStepper(t *testing.T) {
	stepper := kit.NewStepper("XP", func(to int) { t.Errorf("the number went to %d", to) })
	stepper.SetValue(2, 1, 3)
	u := open(t, 400, kit.Column(kit.NewEntry("Name", "", nil), stepper.Box))
	u.Fill("Name", "Grit")
	u.Press(fyne.KeyReturn, fyne.KeyReturn)
}
