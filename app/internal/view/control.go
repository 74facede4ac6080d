package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// ID tells a control or a section from the others in its view. It is made of what the thing is about,
// never of where it stands or of its state, so that it stays the same while the view changes around it.
type ID string

// And returns the ID of something that belongs to this one.
func (id ID) And(parts ...string) ID { return id + "/" + ID(strings.Join(parts, "/")) }

// Role is what kind of control it is.
type Role uint8

// The roles.
const (
	// Button does something.
	Button Role = iota
	// Choice is one of a set, of which the chosen one is On.
	Choice
	// Tick turns something on or off.
	Tick
	// Count is a Number from Least to Most. Its action is told the number wanted.
	Count
	// Text is a typed line. Its action is told the whole text.
	Text
)

// Tone is how much something stands out, and why.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	// Loud is the next step: one to a view.
	Loud
	// Quiet recedes.
	Quiet
	// Warning is a danger, or something amiss.
	Warning
	// Good is a gain.
	Good
)

// Control is one thing that a viewer can do. One with no Label is absent.
type Control[G any] struct {
	ID   ID
	Role Role
	// Label is on its face. Name tells it from others with the same label, and Tip explains it.
	Label, Name, Tip string
	// Detail is a few words to show with the label, where there is room.
	Detail string
	// About is its article in the rules reference.
	About engine.Topic
	Tone  Tone
	// Marks are drawn on it, such as the tokens on a tile.
	Marks []Mark
	// Counts is for a token or a box, which acts on every click of a quick run.
	Counts bool

	// On is the state of a [Choice] or a [Tick].
	On bool
	// Number, Least and Most are the state of a [Count].
	Number, Least, Most int
	// Text is the state of a [Text], and Hint what it shows while that is empty.
	Text, Hint string
	// Long is set for a text that has lines of its own.
	Long bool
	// Questions are answered before a [Button] is pressed.
	Questions []Question

	// Refusal greys it out, and says why.
	Refusal error
	// Action answers a click, and Second a right-click.
	Action, Second Action[G]
	// Menu, in place of an action, holds the controls that it drops down. An absent one among them is a dividing line.
	Menu []Control[G]
}

// NewButton returns a control that does something.
func NewButton[G any](id ID, label string, action Action[G]) Control[G] {
	return Control[G]{ID: id, Label: label, Action: action}
}

// NewChoice returns a [Choice].
func NewChoice[G any](id ID, label string, on bool, action Action[G]) Control[G] {
	return Control[G]{ID: id, Role: Choice, Label: label, On: on, Action: action}
}

// NewTick returns a [Tick].
func NewTick[G any](id ID, label string, on bool, action Action[G]) Control[G] {
	return Control[G]{ID: id, Role: Tick, Label: label, On: on, Action: action}
}

// NewMenu returns a control that drops down others.
func NewMenu[G any](id ID, label string, items []Control[G]) Control[G] {
	return Control[G]{ID: id, Label: label, Menu: items}
}

// Labelled returns the control with another label.
func (c Control[G]) Labelled(label string) Control[G] {
	c.Label = label
	return c
}

// Named returns the control with a name.
func (c Control[G]) Named(name string) Control[G] {
	c.Name = name
	return c
}

// Detailed returns the control with a detail.
func (c Control[G]) Detailed(detail string) Control[G] {
	c.Detail = detail
	return c
}

// Tipped returns the control with a tip.
func (c Control[G]) Tipped(tip string) Control[G] {
	c.Tip = tip
	return c
}

// Explained returns the control with an article.
func (c Control[G]) Explained(article engine.Topic) Control[G] {
	c.About = article
	return c
}

// Toned returns the control in a tone.
func (c Control[G]) Toned(tone Tone) Control[G] {
	c.Tone = tone
	return c
}

// RefusedIf returns the control greyed out, unless the refusal is nil.
func (c Control[G]) RefusedIf(refusal error) Control[G] {
	c.Refusal = refusal
	return c
}

// AddToMenu appends items to its menu.
func (c *Control[G]) AddToMenu(items ...Control[G]) { c.Menu = append(c.Menu, items...) }

// Shown reports whether the control is there at all.
func (c Control[G]) Shown() bool { return c.Label != "" }

// Enabled reports whether using the control does anything.
func (c Control[G]) Enabled() bool { return c.Shown() && c.Refusal == nil && !c.Action.IsZero() }

// Called is what tells the control from the others: its name, or else its label.
func (c Control[G]) Called() string { return cmp.Or(c.Name, c.Label) }

// Checked returns the control greyed out, with the reason, if the rules would refuse its action in a group.
func (c Control[G]) Checked(group G) Control[G] {
	if c.Refusal == nil {
		c.Refusal = c.Action.Refusal(group, Entered{Number: c.Number, Text: c.Text})
	}
	return c
}

// If returns the control where a condition holds, and otherwise an absent one.
func (c Control[G]) If(condition bool) Control[G] {
	if !condition {
		return Control[G]{}
	}
	return c
}

// Present returns the controls that are shown.
func Present[G any](controls ...Control[G]) []Control[G] {
	return engine.Where(controls, Control[G].Shown)
}

// Toggled takes an item out of a list, or else adds it, as a click on its [Tick] does.
func Toggled[E comparable](list []E, item E) []E {
	if i := slices.Index(list, item); i >= 0 {
		return engine.Without(list, i)
	}
	return engine.With(list, item)
}
