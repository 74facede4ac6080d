package kit_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestOnAMacCommandGoesToTheEndsOfTheLineAndOptionByWords(t *testing.T) {
	defer kit.MacOS.Use()()
	entry := kit.NewEntry("Name", "", nil)
	u := open(t, 400, kit.Column(entry))
	u.Fill("Name", "one two three")
	for _, step := range []struct {
		held        fyne.KeyModifier
		key         fyne.KeyName
		typed, want string
	}{
		{fyne.KeyModifierAlt, fyne.KeyLeft, "a", "one two athree"}, {fyne.KeyModifierSuper, fyne.KeyLeft, "b", "bone two athree"},
		{fyne.KeyModifierSuper, fyne.KeyRight, "c", "bone two athreec"}, {fyne.KeyModifierSuper, fyne.KeyBackspace, "d", "d"},
	} {
		entry.TypedShortcut(&desktop.CustomShortcut{KeyName: step.key, Modifier: step.held})
		u.Type(step.typed)
		if entry.Text != step.want {
			t.Fatalf("after %s the field has %q, want %q", step.key, entry.Text, step.want)
		}
	}
	if kit.CommandKey() != "Cmd+" || !kit.IsDelete(fyne.KeyBackspace) {
		t.Errorf("shortcuts are shown with %q, or the key marked delete is not", kit.CommandKey())
	}
}

func TestASignIsWhatIsTypedAndNotWhereItsKeyIs(t *testing.T) {
	u := open(t, 400, kit.Column())
	var heard []fyne.KeyName
	u.Window.OnKey = func(key fyne.KeyName) { heard = append(heard, key) }
	// A French keyboard's minus is on the key that Fyne calls 6, and its underscore is what a US one has over minus.
	for name, typed := range map[fyne.KeyName]rune{fyne.Key6: '-', fyne.KeyMinus: '_'} {
		u.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		u.Window.Canvas().OnTypedRune()(typed)
	}
	if !slices.Equal(heard, []fyne.KeyName{fyne.Key6, fyne.KeyMinus}) {
		t.Errorf("the screen heard %q", heard)
	}
}
