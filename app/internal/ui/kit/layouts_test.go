package kit

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAShortcutIsKnownByWhatItsKeyTypes(t *testing.T) {
	for _, test := range []struct {
		layout    string
		name      fyne.KeyName
		unshifted string
		shift     bool
		want      fyne.KeyName
	}{
		{"us", fyne.KeyMinus, "-", false, ""}, {"us", fyne.Key6, "6", false, ""}, {"us", fyne.KeyN, "n", true, ""},
		{"fr", fyne.Key6, "-", false, fyne.KeyMinus}, {"fr", fyne.KeyUnknown, ":", true, fyne.KeySlash},
		{"fr", fyne.Key1, "&", false, ""}, {"fr", fyne.Key2, "é", true, fyne.Key2},
		{"de", fyne.Key7, "7", true, fyne.KeySlash}, {"ch", fyne.Key1, "1", true, fyne.KeyPlus},
		{"cz", fyne.Key1, "+", false, fyne.KeyPlus}, {"cz", fyne.Key1, "+", true, fyne.Key1},
		{"cz", fyne.KeyUnknown, "ú", true, fyne.KeySlash}, {"ru", fyne.KeyBackslash, `\`, true, fyne.KeySlash},
	} {
		if got := meantKey(test.name, test.unshifted, test.shift); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

// The scancodes are those of X11's evdev table, PC scan code set 1, and Carbon's kVK_ANSI constants.
func TestALetterOfAnotherScriptIsKnownByItsKey(t *testing.T) {
	for _, test := range []struct {
		platform Platform
		codes    [4]int
	}{{Linux, [4]int{56, 28, 32, 58}}, {Windows, [4]int{48, 20, 24, 50}}, {MacOS, [4]int{11, 17, 31, 46}}} {
		restore := test.platform.Use()
		for i, want := range []fyne.KeyName{fyne.KeyB, fyne.KeyT, fyne.KeyO, fyne.KeyM} {
			if got := keyName(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: test.codes[i]}}); got != want {
				t.Errorf("scancode %d is %q, want %q", test.codes[i], got, want)
			}
		}
		restore()
	}
}
