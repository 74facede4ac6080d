package page

import (
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Plain builds a sheet as plain text, for chat and screen readers.
type Plain struct{ strings.Builder }

// Line adds the parts that are not blank, joined by a separator.
func (p *Plain) Line(separator string, parts ...string) {
	if line := engine.Join(separator, parts...); line != "" {
		p.WriteString(line + "\n")
	}
}

// List adds a heading and its items, unless there are none.
func (p *Plain) List(heading string, items ...string) {
	items = engine.Where(items, written)
	if len(items) > 0 {
		p.WriteString("\n" + heading + "\n")
	}
	for _, item := range items {
		p.WriteString("- " + strings.ReplaceAll(item, "\n", "\n  ") + "\n")
	}
}

// Prefixed puts a label before a text, unless that is blank.
func Prefixed(label, text string) string {
	if !written(text) {
		return ""
	}
	return label + text
}

func written(text string) bool { return !engine.Blank(text) }

// Homemade is the word that marks an entry which is in no book, or "".
func Homemade(entry engine.Entry) string {
	if entry.Homemade {
		return "home-made"
	}
	return ""
}

// Asked words the choice that an entry needs, with its answers if only some will do and it does not name them itself.
func Asked(question engine.Question) string {
	if len(question.Options) == 0 || strings.Contains(question.Prompt, " or ") {
		return question.Prompt
	}
	return question.Prompt + " " + engine.Capitalised(strings.Join(question.Options, "; ")) + "."
}
