package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// Platform is how one system's keyboard and wheel behave.
type Platform struct {
	// command is the key that shortcuts are held with, and commandName how it is written.
	command     fyne.KeyModifier
	commandName string
	// mac is set where Command and an arrow go to the end of the line, and the key marked delete is Backspace.
	mac bool
	// wheelStride multiplies Fyne's scrolling, whose notch is a line and a half. A trackpad's is right as it is.
	wheelStride float32
	// letters gives the letter that a US keyboard has at each scancode.
	letters map[int]rune
}

// The platforms.
var (
	Linux   = Platform{command: fyne.KeyModifierControl, commandName: "Ctrl+", wheelStride: 2.5, letters: pcLetters(8)}
	Windows = Platform{command: fyne.KeyModifierControl, commandName: "Ctrl+", wheelStride: 2.5, letters: pcLetters(0)}
	MacOS   = Platform{
		command: fyne.KeyModifierSuper, commandName: "Cmd+", mac: true, wheelStride: 1,
		letters: lettersFrom(map[int]string{0: "ASDFHGZXCV BQWERYT", 31: "OU IP LJ K    NM"}),
	}
)

var platform = platformNamed(runtime.GOOS)

func platformNamed(system string) Platform {
	switch system {
	case "darwin":
		return MacOS
	case "windows":
		return Windows
	}
	return Linux
}

// Use makes the kit behave as on this platform, so that another's ways can be tested, and returns the way back.
func (p Platform) Use() (restore func()) {
	before := platform
	platform = p
	return func() { platform = before }
}

// pcLetters are a PC keyboard's. X11 adds an offset to its scancodes.
func pcLetters(offset int) map[int]rune {
	return lettersFrom(map[int]string{16 + offset: "QWERTYUIOP", 30 + offset: "ASDFGHJKL", 44 + offset: "ZXCVBNM"})
}

// lettersFrom reads runs of scancodes, each under its first. A space is a key that is no letter.
func lettersFrom(runs map[int]string) map[int]rune {
	letters := map[int]rune{}
	for first, run := range runs {
		for i, letter := range run {
			if letter != ' ' {
				letters[first+i] = letter
			}
		}
	}
	return letters
}

// IsDelete reports whether a key is the one marked delete.
func IsDelete(key fyne.KeyName) bool {
	return key == fyne.KeyDelete || platform.mac && key == fyne.KeyBackspace
}

// CommandKey is how the key that [Command] holds is written, up to the key held with it.
func CommandKey() string { return platform.commandName }
