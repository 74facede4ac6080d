package rosette

import (
	"cmp"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Setting is a genre, which adds entries to the core lists and may withdraw some.
type Setting string

// The settings. Core is the zero value, so rules that name no setting equal
// rules that name it; files spell it "core".
const (
	Core           Setting = ""
	ScienceFiction Setting = "science-fiction"
	Fantasy        Setting = "fantasy"
)

const coreInFiles Setting = "core"

// Settings lists the settings in book order.
func Settings() []Setting { return []Setting{Core, ScienceFiction, Fantasy} }

// String is the setting as files spell it.
func (s Setting) String() string { return string(cmp.Or(s, coreInFiles)) }

// Title is the setting as a label: "Science fiction".
func (s Setting) Title() string { return engine.Capitalised(s.phrase()) }

func (s Setting) phrase() string { return strings.ReplaceAll(s.String(), "-", " ") }

// MarshalText writes the setting for a file.
func (s Setting) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a setting, however it is spaced or capitalised.
func (s *Setting) UnmarshalText(text []byte) error {
	err := words.Read(s, text, "a setting", coreInFiles, ScienceFiction, Fantasy)
	if *s == coreInFiles {
		*s = Core
	}
	return err
}
