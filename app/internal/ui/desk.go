// Package ui holds the screens that know no game: the characters tab with its
// form and pickers, the page preview, and the group and print tabs.
//
// A screen reads the open group from a [Desk] and sends each change to it. The
// desk records the step, has it saved, and asks the tab in view to show the
// new state, which it does by updating its widgets in place.
package ui

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Host is what screens need from the world outside the rules.
type Host struct {
	*kit.Window
	NewID  func() engine.ID
	Now    func() time.Time
	Random *rand.Rand
	// Paper and SetPaper read and change the remembered paper size.
	Paper    func() page.Paper
	SetPaper func(page.Paper)
	// Print opens a PDF in the viewer; Export asks where to put it.
	Print, Export func(page.Printable, page.Options)
	// SaveText asks where to put a text file, under the controls in about, and then writes what text returns.
	SaveText func(title, name string, about fyne.CanvasObject, text func() string)
	// OpenFile asks for a file to bring in.
	OpenFile func()
	// Import asks for files to add to the open group.
	Import func()
	// ChoosePortrait asks for a picture, and gives it as a character's file holds it.
	ChoosePortrait func(use func([]byte))
	Marks          PrintMarks
}

// Desk is the open group, with its history.
type Desk[R any, C campaign.Character[C], T any] struct {
	*Host
	Book    Rulebook[R, C, T]
	Screens Screens[R, C, T]
	Send    Sending[C]
	// Discard puts a character by before it is deleted.
	Discard func(C) error
	History *engine.History[campaign.Group[R, C, T]]
	Place
	// OnChange is called after every change to the group, and OnView after one to the Place.
	OnChange, OnView func()

	// sought is a problem for the form to jump to when it next shows.
	sought *engine.Problem
}

// Group returns the present state.
func (d *Desk[R, C, T]) Group() campaign.Group[R, C, T] { return d.History.Now() }

// Do moves to a new state as one step that can be undone.
func (d *Desk[R, C, T]) Do(step engine.Step, group campaign.Group[R, C, T]) {
	d.History.Do(d.Stamped(step), group)
	d.OnChange()
}

// Try runs an action as one step, or shows why the rules refuse it. It reports whether it was done.
func (d *Desk[R, C, T]) Try(label string, action func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)) bool {
	group, err := action(d.Group())
	if err != nil {
		d.Say(err.Error())
		return false
	}
	d.Do(engine.Step{Label: label}, group)
	return true
}

// Amend changes and saves the state without making a step, as for a half-entered Attack or roll.
func (d *Desk[R, C, T]) Amend(group campaign.Group[R, C, T]) {
	d.History.Amend(group)
	d.OnChange()
}

// TryAmending is [Desk.Try] for an action that is no step.
func (d *Desk[R, C, T]) TryAmending(action func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)) bool {
	group, err := action(d.Group())
	if err != nil {
		d.Say(err.Error())
		return false
	}
	d.Amend(group)
	return true
}

// Select puts a character in the form.
func (d *Desk[R, C, T]) Select(id engine.ID) {
	d.Selected = id
	d.OnView()
}
