package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestADoubleClickActsOnceAndACounterCountsBoth(t *testing.T) {
	turns, tokens := 0, 0
	token := kit.Plain.Button("Token", func() { tokens++ }).Counting()
	u := open(t, 400, kit.Column(kit.Plain.Button("Next turn", func() { turns++ }), token))
	u.DoubleClick("Next turn")
	u.DoubleClick("Token")
	if turns != 1 || tokens != 2 {
		t.Errorf("%d turns passed and %d tokens were laid", turns, tokens)
	}
	u.Click("Next turn", "Next turn")
	u.Quickly(func() { u.Click("Token", "Next turn") })
	if turns != 4 {
		t.Errorf("after three more deliberate clicks, %d turns have passed", turns)
	}
}

func TestTheSecondClickDoesNotFallThroughAClosedDialog(t *testing.T) {
	under := 0
	u := open(t, 600, kit.Plain.Button("Under", func() { under++ }).Counting())
	u.Window.Tell("Title", "")
	u.Settle()
	at := u.Middle(u.Button("Close")).AbsolutePosition
	u.DoubleClick("Close")
	if under != 0 {
		t.Error("the button under the dialog was clicked")
	}
	u.ClickAt(at)
	if under != 1 {
		t.Error("a later click in the same place did nothing")
	}
}

func TestARepeatedEnterCommitsOnce(t *testing.T) {
	commits, button := 0, kit.Plain.Button("Finish", nil)
	button.OnTapped = func() { commits++ }
	u := open(t, 400, kit.Column(button))
	u.Window.OnKey = func(fyne.KeyName) { commits++ }
	u.Quickly(func() { u.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn) })
	u.Window.Focus(button)
	u.Quickly(func() { u.Press(fyne.KeySpace, fyne.KeySpace) })
	if commits != 2 {
		t.Errorf("two runs of keys made %d commits", commits)
	}
	// A held key repeats after a delay of the user's choosing.
	button.KeyDown(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	button.KeyUp(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.Press(fyne.KeyReturn)
	if commits != 4 {
		t.Errorf("a held key and a new press made %d commits", commits-2)
	}
}

func TestARevealedFieldTakesTheKeyboardAndKeepsItThroughADoubleClick(t *testing.T) {
	name := kit.NewEntry("Name", "", nil)
	name.Hide()
	gap := kit.Column(kit.Fixed(90, kit.Stack()))
	gap.Hide()
	u := open(t, 400, kit.Column(gap, kit.Plain.Button("Afflict", func() { kit.ShowIf(true, gap, name) }), name))
	u.Window.OnKey = func(key fyne.KeyName) { t.Errorf("%s reached the screen", key) }
	u.DoubleClick("Afflict")
	u.Write("Bolt in the Thigh")
	if name.Text != "Bolt in the Thigh" {
		t.Errorf("the field holds %q", name.Text)
	}
}

func TestControlsShowOnlyInTheRowInUseAndNothingMoves(t *testing.T) {
	name, pencil, other := kit.Plain.Button("Name", nil), kit.Plain.Button("Edit", nil), kit.Plain.Button("Other", nil)
	u := open(t, 400, kit.Column(kit.OnHover(kit.Row(pencil, name), pencil), other))
	rest := name.Position()
	check := func(when string, concealed bool) {
		t.Helper()
		u.Settle()
		if drawn := strings.Contains(u.Text(), "Edit"); drawn == concealed || name.Position() != rest {
			t.Errorf("%s: drawn is %v, and its neighbour is at %v", when, drawn, name.Position())
		}
	}
	check("at rest", true)
	name.MouseIn(nil)
	check("under the pointer", false)
	name.MouseOut()
	check("once the pointer has left", true)
	u.Press(fyne.KeyTab)
	check("with the keyboard", false)
	u.Window.Focus(other)
	check("once the keyboard has left", true)
}

func TestUndoInADialogTakesBackTheFieldsTyping(t *testing.T) {
	u, heard := open(t, 600, kit.Column()), ""
	u.Window.Bind(&fyne.ShortcutUndo{}, func() { t.Error("the group's undo ran under a dialog") })
	u.Window.Ask("Title", 400, kit.NewEntry("Name", "", func(text string) { heard = text }))
	u.Type("Sea legs")
	u.Shortcut(&fyne.ShortcutUndo{})
	undone := heard
	u.Shortcut(&fyne.ShortcutRedo{})
	if undone != "Sea " || heard != "Sea legs" {
		t.Errorf("undo left %q, and redo %q", undone, heard)
	}
}

func TestAnEnterHardOnOneThatClosedSomethingCommitsNothingBehind(t *testing.T) {
	commits, field := 0, kit.NewEntry("Name", "", nil)
	button := kit.Plain.Button("Apply", func() { commits++ })
	u := open(t, 600, kit.Column(field, button))
	u.Window.OnKey = func(fyne.KeyName) { commits++ }
	field.OnKey = func(fyne.KeyName) bool {
		u.Window.Canvas().Unfocus()
		return true
	}
	for name, begin := range map[string]func(){
		"a dialog": func() { u.Window.Tell("Title", "") },
		"a field":  func() { u.Window.Focus(field) },
		"a dialog over a button": func() {
			u.Window.Focus(button)
			u.Window.Tell("Title", "")
		},
	} {
		commits = 0
		u.Window.Canvas().Unfocus()
		begin()
		u.Briskly(func() { u.Press(fyne.KeyReturn, fyne.KeyEnter) })
		if commits != 0 {
			t.Errorf("the second Enter after %s committed", name)
		}
		u.Briskly(func() { u.Press(fyne.KeyReturn) })
		begin()
		u.Press(fyne.KeyReturn, fyne.KeyReturn)
		if commits != 2 {
			t.Errorf("after %s, a third Enter and an unhurried second made %d commits", name, commits)
		}
	}
}

func TestAFieldThatHasLongBeenHiddenHasTheVeryNextLetter(t *testing.T) {
	name := kit.NewEntry("Name", "", nil)
	inner := kit.Row(kit.Grow(name))
	outer := kit.Column(inner)
	u := open(t, 400, kit.Column(outer))
	outer.Hide()
	// The end of a subtest drops the renderer, as Fyne does with one that it has not painted for a minute.
	t.Run("a minute passes", func(t *testing.T) { test.TempWidgetRenderer(t, inner) })
	u.Window.Handle(func() {
		outer.Show()
		u.Window.Focus(name)
	})
	if u.Window.Canvas().Focused() != name {
		t.Error("the field does not have the keyboard")
	}
}
