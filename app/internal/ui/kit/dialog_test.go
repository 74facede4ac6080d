package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestEnterTakesTheMainActionWhateverTheBodyStartsWith(t *testing.T) {
	var pressed string
	first := func() *kit.Button { return kit.Plain.Button("First", func() { pressed = "First" }) }
	for name, body := range map[string]func() fyne.CanvasObject{
		"a button":             func() fyne.CanvasObject { return first() },
		"a button and a field": func() fyne.CanvasObject { return kit.Column(first(), kit.NewEntry("Name", "", nil)) },
		"notes":                func() fyne.CanvasObject { return kit.NewNotes("Notes", "", nil) },
	} {
		u := open(t, 600, kit.Column())
		pressed = ""
		u.Window.Ask("Title", 400, body(), kit.Action{Label: "Cancel"}, kit.Action{Label: "Main", Do: func() { pressed = "Main" }})
		u.Press(fyne.KeyReturn)
		if pressed != "Main" {
			t.Errorf("with %s, Enter pressed %q", name, pressed)
		}
	}
}

func TestPageDownScrollsALongDialog(t *testing.T) {
	u, end := open(t, 600, kit.Column()), kit.Body.Line("The end")
	u.Window.Ask("Title", 400, kit.Column(kit.Body.Wrapped(strings.Repeat("Line\n", 16)), end))
	u.Settle()
	if u.InView(end) {
		t.Fatal("the dialog does not need scrolling")
	}
	u.Press(fyne.KeyPageDown)
	if !u.InView(end) {
		t.Error("the end is still out of view")
	}
}

func TestTheSpaceThatOpensADialogIsNotTypedInIt(t *testing.T) {
	name, opener := kit.NewEntry("Name", "", nil), kit.Plain.Button("Open", nil)
	u := open(t, 600, kit.Column(opener))
	opener.OnTapped = func() { u.Window.Ask("Title", 400, name) }
	u.Window.Focus(opener)
	// A real keyboard sends the key, and then its letter.
	u.Press(fyne.KeySpace)
	u.Type(" a b")
	if name.Value() != "a b" {
		t.Errorf("the field holds %q", name.Value())
	}
}

func TestEnterCommitsADialogOnlyFromItsLastField(t *testing.T) {
	u, committed := open(t, 600, kit.Column()), ""
	question, knower := kit.NewEntry("Question", "", nil), kit.NewEntry("Known by", "", nil)
	u.Window.Ask("Secret", 400, kit.Column(question, kit.NewCheck("Tick", "", nil).Button, knower),
		kit.Action{Label: "Add", Do: func() { committed = question.Text + knower.Text }})
	u.Type("Why?")
	u.Press(fyne.KeyReturn)
	u.Write(" Bo")
	u.Press(fyne.KeyReturn)
	if committed != "Why? Bo" {
		t.Errorf("it committed %q", committed)
	}
}

func TestEscapeKeepsWhatWasTypedInADialog(t *testing.T) {
	u := open(t, 600, kit.Column())
	ask := func(name string) string {
		field := kit.NewEntry("Name", "", nil)
		field.SetValue(name)
		u.Window.Ask("Rename", 400, field, kit.Action{Label: "Cancel"}, kit.Action{Label: "Rename"})
		return u.Entry("Name").Text
	}
	ask("Ada")
	u.Type(" Quill")
	u.Press(fyne.KeyEscape)
	if shown := ask("Ada"); shown != "Ada Quill" {
		t.Errorf("after Escape it shows %q", shown)
	}
	u.Click("Cancel")
	if shown := ask("Ada"); shown != "Ada" {
		t.Errorf("after Cancel it shows %q", shown)
	}
	u.Type(" Quill")
	u.Press(fyne.KeyEscape)
	if shown := ask("Bo"); shown != "Bo" {
		t.Errorf("for someone else it shows %q", shown)
	}
}
