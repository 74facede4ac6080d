package kit_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

func open(t *testing.T, width float32, content fyne.CanvasObject) *uitest.User {
	toolkit, u := test.NewTempApp(t), uitest.NewUser(t)
	toolkit.Settings().SetTheme(kit.Theme{})
	u.Window = kit.NewWindow(toolkit.NewWindow(""), fyne.Size{}, u.Threads())
	t.Cleanup(u.Window.Close)
	u.Window.Resize(fyne.NewSize(width, 400))
	u.Window.SetScreen(content)
	u.Settle()
	return u
}

func TestNotesKeepWhatIsTypedWhereverLinesWrap(t *testing.T) {
	const sentence = "Note 1: she walked the long road from the marsh and owes the ferryman a silver coin. More"
	for width := float32(120); width < 560; width += 37 {
		var heard string
		u := open(t, width, kit.Column(kit.NewNotes("Notes", "", func(text string) { heard = text })))
		u.Fill("Notes", sentence)
		if heard != sentence {
			t.Errorf("at width %v the text became %q", width, heard)
		}
	}
}

// The model is a list of letters and a place in it, which knows nothing of lines.
func TestFieldsEditAsAPlainListOfLettersWould(t *testing.T) {
	editAtRandom(t, kit.NewNotes("Field", "", nil), "  abWé林\n")
	editAtRandom(t, kit.NewEntry("Field", "", nil), "  abWé林i")
	editAtRandom(t, kit.NewEntry("Field", "", nil).Concealed(), "  abWé林i")
}

func editAtRandom(t *testing.T, field kit.Field, letters string) {
	u := open(t, 140, kit.Column(field))
	u.Fill("Field", "")
	random := rand.New(rand.NewPCG(1, 0))
	var model []rune
	at := 0
	for range 3000 {
		press := func(key fyne.KeyName) { field.TypedKey(&fyne.KeyEvent{Name: key}) }
		switch roll := random.IntN(12); roll {
		case 0:
			press(fyne.KeyLeft)
			at = max(at-1, 0)
		case 1:
			press(fyne.KeyRight)
			at = min(at+1, len(model))
		case 2:
			press(fyne.KeyBackspace)
			model, at = slices.Delete(model, max(at-1, 0), at), max(at-1, 0)
		case 3:
			press(fyne.KeyDelete)
			model = slices.Delete(model, at, min(at+1, len(model)))
		default:
			letter := []rune(letters)[roll-4]
			field.TypedRune(letter)
			model, at = slices.Insert(model, at, letter), at+1
		}
		if field.Value() != string(model) {
			t.Fatalf("the field holds %q, want %q", field.Value(), string(model))
		}
	}
}

func TestNotesSelectCutAndPaste(t *testing.T) {
	notes := kit.NewNotes("Notes", "", nil)
	u, clipboard := open(t, 400, kit.Column(notes)), test.NewClipboard()
	u.Fill("Notes", "one two\nthree")
	u.Press(fyne.KeyUp, fyne.KeyEnd)
	u.Shortcut(&desktop.CustomShortcut{KeyName: fyne.KeyLeft, Modifier: fyne.KeyModifierControl | fyne.KeyModifierShift})
	u.Shortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	u.Press(fyne.KeyDown, fyne.KeyHome)
	u.Shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if got := notes.Value(); got != "one \ntwothree" {
		t.Errorf("got %q", got)
	}
	clipboard.SetContent(strings.Repeat("x", 60_000))
	u.Shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	u.See("too long to paste", "twothree")
}

func TestALongLineScrollsToItsCaretAndBack(t *testing.T) {
	entry := kit.NewEntry("Name", "", nil)
	u, long := open(t, 200, kit.Column(entry)), strings.Repeat("word ", 400)
	typeAt := func(x float32, letter rune) {
		entry.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 15)}, Button: desktop.MouseButtonPrimary})
		entry.TypedRune(letter)
	}
	entry.SetValue(long)
	typeAt(1, '<')
	u.Press(fyne.KeyEnd)
	typeAt(199, '>')
	if entry.Text != "<"+long+">" {
		t.Errorf("the marks landed at %d and %d", strings.Index(entry.Text, "<"), strings.Index(entry.Text, ">"))
	}
	for _, drawn := range test.WidgetRenderer(entry).Objects() {
		if drawn.Size().Width > 210 {
			t.Errorf("a %T is %v wide", drawn, drawn.Size().Width)
		}
	}
}

func TestAConcealedTextStaysOffTheClipboardUntilItIsShown(t *testing.T) {
	u, clipboard := open(t, 400, kit.Column(kit.NewEntry("Answer", "", nil).Concealed())), test.NewClipboard()
	u.Fill("Answer", "the butler")
	for _, want := range []string{"", "the butler"} {
		u.Shortcut(&fyne.ShortcutSelectAll{})
		u.Shortcut(&fyne.ShortcutCopy{Clipboard: clipboard})
		if clipboard.Content() != want {
			t.Errorf("the clipboard holds %q, want %q", clipboard.Content(), want)
		}
		u.Click("Show or hide")
	}
}

// Fyne's shaper is the outside truth for a width, kerning included. It also joins "fi" and "ti", so those are left out.
func TestOurWidthsAreTheShapers(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(kit.Theme{})
	for _, kind := range []kit.Type{kit.Body, kit.Strong, kit.Title} {
		for _, text := range []string{"AVATAR Yoyo, Wavy", "Łucja Мирослава 123"} {
			ours, theirs := kind.Line(text).MinSize().Width, fyne.MeasureText(text, kind.Size, kind.Style).Width
			if ours < theirs-1 || ours > theirs+2 {
				t.Errorf("%q at %v is %v wide, not %v", text, kind, ours, theirs)
			}
		}
	}
}

func TestAPageOfProseIsNotPastedOntoOneLine(t *testing.T) {
	entry := kit.NewEntry("Name", "", nil)
	u, clipboard := open(t, 400, kit.Column(entry)), test.NewClipboard()
	u.Fill("Name", "Mara")
	clipboard.SetContent(strings.Repeat("word ", 400))
	u.Shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	u.See("500 letters at most")
	if entry.Text != "Mara" {
		t.Errorf("the field holds %q", entry.Text)
	}
}

func TestUsersTextNeverWidensTheWindow(t *testing.T) {
	page := strings.Repeat("unbroken", 200) + strings.Repeat(" word", 2000)
	notes, after := kit.NewNotes("Notes", "", nil), kit.Plain.Button("After", nil)
	notes.SetValue(page)
	u := open(t, 500, kit.Column(kit.Row(kit.Grow(kit.Body.Line(page)), kit.Plain.Button(page, nil), after), notes))
	if !u.InView(after) || !u.InView(notes) || u.Window.Canvas().Size().Width != 500 {
		t.Errorf("in a window of %v, the last button is %v at %v, and the notes %v",
			u.Window.Canvas().Size(), after.Size(), after.Position(), notes.Size())
	}
}

func TestDialogsAnswerEnterAndEscape(t *testing.T) {
	u, done := open(t, 700, kit.Column()), 0
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn} {
		u.Window.Ask("Title", 400, kit.NewEntry("Field", "", nil),
			kit.Action{Label: "Cancel"}, kit.Action{Label: "Go", Do: func() { done++ }})
		u.Type("typed")
		u.Press(key)
		u.SeeNo("Title")
	}
	if done != 1 {
		t.Errorf("the main action ran %d times", done)
	}
}
