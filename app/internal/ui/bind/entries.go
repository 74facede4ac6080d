package bind

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Typing is the step for keystrokes in a field, a run of which is undone together.
func Typing(name string) engine.Step { return view.TypingStep(name) }

// Text edits one line, in which a run of typing is one step.
func Text(f Field[string], name, placeholder string) *kit.Entry {
	entry := kit.NewEntry(name, placeholder, func(text string) { f.Set(Typing(name), text) })
	f.Watch(entry.SetValue)
	return entry
}

// Notes is [Text] for longer text.
func Notes(f Field[string], name, placeholder string) *kit.Notes {
	notes := kit.NewNotes(name, placeholder, func(text string) { f.Set(Typing(name), text) })
	f.Watch(notes.SetValue)
	return notes
}

// Words edits a list of names as one line, with commas between them.
func Words(f Field[[]string], name, placeholder string) *kit.Entry {
	return WordsBetween(f, ",", name, placeholder)
}

// WordsBetween is [Words] with another separator.
func WordsBetween(f Field[[]string], separator, name, placeholder string) *kit.Entry {
	parse := func(text string) []string {
		return engine.Where(engine.Map(strings.Split(text, separator), strings.TrimSpace), func(word string) bool { return word != "" })
	}
	entry := kit.NewEntry(name, placeholder, func(text string) { f.Set(Typing(name), parse(text)) })
	f.Watch(func(words []string) {
		// A separator or space that has just been typed must stay.
		if !slices.Equal(words, parse(entry.Text)) {
			entry.SetValue(strings.Join(words, separator+" "))
		}
	})
	return entry
}

// Flag is a [Check] for a variable of a dialog's, on a form of its own.
func Flag(on *bool, label, explanation string) *kit.Button {
	return Check(At(&Form{}, on), label, explanation)
}

// Check turns a field on and off.
func Check(f Field[bool], label, explanation string) *kit.Button {
	check := kit.NewCheck(label, explanation, func(on bool) { f.Put(label, on) })
	f.Watch(check.SetValue)
	return check.Button
}
