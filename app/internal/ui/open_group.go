// Package ui is what a game's screens are handed: the open group, the options
// that they fill, and the [Screens] that they give back. The screens that know
// no game are in the packages under it.
//
// A screen reads the group from an [OpenGroup] and sends each change to it.
// That records the step, has it saved, and asks the tab in view to show the
// new state, which it does by updating its widgets in place.
package ui

import (
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// History is what screens use of a group's undo history. An [engine.History] is one.
type History[G any] interface {
	Now() G
	Do(engine.Step, G)
	Amend(G)
	EndRun()
	Undoable() (engine.Step, bool)
}

// OpenGroup is a group as its screens have it: the present state, and the ways to change it.
type OpenGroup[R any, C campaign.Character[C], T any] struct {
	*Host
	Book    Rulebook[R, C, T]
	Screens Screens[R, C, T]
	Send    Sending[C]
	// Discard puts a character by before it is deleted.
	Discard func(C) error
	History History[campaign.Group[R, C, T]]
	// Undo takes the last step back, as the window's own Undo does.
	Undo func()
	Place
	Order Order
	// OnChange is called after every change to the group, and OnView after one to the Place.
	OnChange, OnView func()

	// TrackerSought asks the Play tab to leave My sheet when it next shows.
	TrackerSought bool
	// Sought is a problem for the form to jump to when it next shows.
	Sought *engine.Problem
}

// Group returns the present state.
func (g *OpenGroup[R, C, T]) Group() campaign.Group[R, C, T] { return g.History.Now() }

// Compendium is the rules reference, as the group has amended it.
func (g *OpenGroup[R, C, T]) Compendium() engine.Compendium { return g.Screens.Compendium(g.Group()) }

// LastStep returns the step that Undo would take back, if there is one.
func (g *OpenGroup[R, C, T]) LastStep() (engine.Step, bool) { return g.History.Undoable() }

// Do moves to a new state as one step that can be undone.
func (g *OpenGroup[R, C, T]) Do(step engine.Step, group campaign.Group[R, C, T]) {
	g.History.Do(g.Stamped(step), group)
	g.OnChange()
}

// Controls sends actions to this group. answer does what they ask of the window, and may be nil.
func (g *OpenGroup[R, C, T]) Controls(answer func(view.Request)) bind.Controls[campaign.Group[R, C, T]] {
	return bind.Controls[campaign.Group[R, C, T]]{
		Form: &bind.Form{Waits: true}, Window: g.Window, Answer: answer,
		Dispatcher: view.Dispatcher[campaign.Group[R, C, T]]{Keeper: g, World: g.World()},
	}
}

// Try makes a move as one step, or shows why the rules refuse it. It reports whether it was done.
func (g *OpenGroup[R, C, T]) Try(label string, move view.Move[campaign.Group[R, C, T]]) bool {
	return g.Controls(nil).Run(view.Step(label, move))
}

// Amend changes and saves the state without making a step, as for a half-entered Attack or roll.
func (g *OpenGroup[R, C, T]) Amend(group campaign.Group[R, C, T]) {
	g.History.Amend(group)
	g.OnChange()
}

// Select puts a character in the form.
func (g *OpenGroup[R, C, T]) Select(id engine.ID) {
	g.Selected = id
	g.OnView()
}
