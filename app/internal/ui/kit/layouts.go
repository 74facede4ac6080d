package kit

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Fyne names a digit's key by its place, and has no name for a key whose letter is not Latin.
// So signs are taken from what is typed, and those letters from the place of their key.

// signKeys are the signs that are commands, under the names that screens hear them by.
var signKeys = map[rune]fyne.KeyName{'+': fyne.KeyPlus, '=': fyne.KeyEqual, '-': fyne.KeyMinus, '−': fyne.KeyMinus}

func isSignKey(key fyne.KeyName) bool {
	return key == fyne.KeyPlus || key == fyne.KeyEqual || key == fyne.KeyMinus
}

// keyName is Fyne's name for a key or, if it has none, the letter that a US keyboard has there.
func keyName(key *fyne.KeyEvent) fyne.KeyName {
	if letter, ok := platform.letters[key.Physical.ScanCode]; ok && key.Name == fyne.KeyUnknown {
		return fyne.KeyName(letter)
	}
	return key.Name
}

// Latin gives a letter that has just been typed as itself or, if it is of another script, as the letter of its key.
func (w *Window) Latin(letter rune) rune {
	if unicode.IsLetter(letter) && !unicode.Is(unicode.Latin, letter) && len(w.held.name) == 1 {
		return unicode.ToLower(rune(w.held.name[0]))
	}
	return letter
}

// With Command held nothing is typed, and the system tells only what a key gives without Shift.
// From that, these know the signs of the French, German, Swiss, Czech and Russian layouts.
var (
	plainSigns = map[string]fyne.KeyName{
		"+": fyne.KeyPlus, "-": fyne.KeyMinus, "=": fyne.KeyEqual, ",": fyne.KeyComma, "/": fyne.KeySlash,
	}
	shiftedSigns = map[string]fyne.KeyName{
		":": fyne.KeySlash, "7": fyne.KeySlash, "ú": fyne.KeySlash, `\`: fyne.KeySlash, "1": fyne.KeyPlus,
	}
)

// meantKey is the sign or digit that a key gives in the present layout, or "" if Fyne's name for it will do.
func meantKey(name fyne.KeyName, unshifted string, shift bool) fyne.KeyName {
	digit := len(name) == 1 && name >= fyne.Key0 && name <= fyne.Key9
	switch {
	case !shift && plainSigns[unshifted] != name:
		return plainSigns[unshifted]
	case shift && digit && unshifted != "" && unshifted != string(name):
		return name
	case shift:
		return shiftedSigns[unshifted]
	}
	return ""
}

// layoutShortcut runs the shortcut that a key with Command means in the present layout, and reports whether it had one.
func (w *Window) layoutShortcut(key *fyne.KeyEvent) bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	if !ok || w.KeyText == nil {
		return false
	}
	held := driver.CurrentKeyModifiers()
	if held&^fyne.KeyModifierShift != platform.command {
		return false
	}
	meant := meantKey(key.Name, w.KeyText(key.Physical.ScanCode), held != platform.command)
	return meant != "" && w.typedShortcut(Command(meant))
}
