package view

import "github.com/tentfold/tentfold/engine"

// Section is a part of a view. It is laid out from the top: title, lines, facts, controls, and then its parts.
type Section[G any] struct {
	ID ID
	// Title heads it, and Detail is a few words beside that.
	Title, Detail string
	// About is where the title leads in the rules reference.
	About engine.Topic
	Tone  Tone
	// Lines are sentences to read.
	Lines    []string
	Facts    []Fact
	Controls []Control[G]
	Parts    []Section[G]
	// Folded keeps all but its title out of the way until it is asked for.
	Folded bool
	Layout Layout
}

// Layout is how a page sets out a section's controls and parts.
type Layout uint8

// The layouts.
const (
	// Wrapped runs controls along a line, and explains those that are on.
	Wrapped Layout = iota
	// Listed gives each control a line of its own, with its tip.
	Listed
	// Tiled sets controls, with their tips, and parts side by side as cards.
	Tiled
	// Card sets a section apart from its neighbours, and Beside keeps its last control at the side of the rest.
	Card
	Beside
)

// Add appends controls.
func (s *Section[G]) Add(controls ...Control[G]) { s.Controls = append(s.Controls, controls...) }

// Empty reports whether the section has nothing to show under its title.
func (s Section[G]) Empty() bool {
	return len(s.Lines)+len(s.Facts)+len(Present(s.Controls...))+len(Filled(s.Parts...)) == 0
}

// Gist is the section's title and its first line, to be said aloud.
func (s Section[G]) Gist() string { return engine.Join(". ", s.Title, engine.With(s.Lines, "")[0]) }

// Filled returns the sections that are not empty.
func Filled[G any](sections ...Section[G]) []Section[G] {
	return engine.Where(sections, func(s Section[G]) bool { return !s.Empty() })
}

// Find returns the control that has an ID, wherever it is in some sections.
func Find[G any](sections []Section[G], id ID) (Control[G], bool) {
	for _, section := range sections {
		if control, found := findAmong(section.Controls, id); found {
			return control, true
		}
		if control, found := Find(section.Parts, id); found {
			return control, true
		}
	}
	return Control[G]{}, false
}

func findAmong[G any](controls []Control[G], id ID) (Control[G], bool) {
	for _, control := range Present(controls...) {
		if control.ID == id {
			return control, true
		}
		if item, found := findAmong(control.Menu, id); found && control.Refusal == nil {
			return item, true
		}
	}
	return Control[G]{}, false
}

// Fact is something to be read at a glance, such as "Vigor 4" or a row of Stress boxes.
type Fact struct {
	Label, Value string
	// Detail explains it.
	Detail string
	Tone   Tone
	Marks  []Mark
}

// Prompt is what comes next: what is asked, and the control that moves play on.
type Prompt[G any] struct {
	Title, Advice string
	Tone          Tone
	// Main has no action while the next thing is to be done elsewhere, and the advice then says where.
	Main Control[G]
}
