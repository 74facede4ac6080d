package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Dialog is one that a control can ask the window to [Open].
type Dialog int

// The dialogs. The first five are about an actor, and the planner about a plan.
const (
	SheetDialog Dialog = iota
	AfflictionDialog
	SecretDialog
	NameDialog
	SprintDialog
	Planner
	IntentsDialog
	NotesDialog
	EndingDialog
	HelperDialog
	NewcomerDialog
	RefreshDialog
	SceneEndDialog
)

// The requests that controls make of the window.
type (
	// Open asks for a dialog. Affliction is a place among the actor's, or their number for a new one.
	Open struct {
		view.Asks
		Dialog     Dialog
		ID         engine.ID
		Affliction int
	}
	// Look changes where the guide is looking. Naming is the section whose field then takes the keyboard, if any.
	Look struct {
		view.Asks
		Looking Looking
		Naming  view.ID
	}
	// Send makes a file of a character.
	Send struct {
		view.Asks
		ID engine.ID
	}
	// Gain asks which Resource, Setback or Trait an actor gains. Freely makes it the session's free Resource.
	Gain struct {
		view.Asks
		ID      engine.ID
		Section engine.Section
		Freely  bool
	}
	// Perform asks for the details that a use of a Trait needs.
	Perform struct {
		view.Asks
		ID   engine.ID
		Feat scene.Feat
	}
	// EditEntry opens a home-made entry in the house-rule editor.
	EditEntry struct {
		view.Asks
		Key engine.Key
	}
	// Keep saves a plan for any group or, with Send, makes a file of it.
	Keep struct {
		view.Asks
		Plan rosette.Plan
		Send bool
	}
	// Confirm asks before a control is used.
	Confirm struct {
		view.Asks
		Question, Words, No string
		Yes                 Control
	}
	// Started tells that a Conflict has begun.
	Started struct{ view.Asks }
)

func open(dialog Dialog) Action { return view.Ask[group](Open{Dialog: dialog}) }

func openFor(dialog Dialog, a *scene.Actor) Action {
	return view.Ask[group](Open{Dialog: dialog, ID: a.ID})
}

func editAffliction(a *scene.Actor, i int) Action {
	return view.Ask[group](Open{Dialog: AfflictionDialog, ID: a.ID, Affliction: i})
}
