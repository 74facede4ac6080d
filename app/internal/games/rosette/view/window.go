package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Window is all that a control can ask of the window.
type Window interface {
	// Look changes where the guide is looking. naming is the section whose field then takes the keyboard, if any.
	Look(looking Looking, naming view.ID)
	// Confirm asks before a control is used.
	Confirm(question, words, no string, yes Control)

	// These are about an actor.
	OpenSheet(engine.ID)
	SendCharacter(engine.ID)
	AskSecret(engine.ID)
	AskName(engine.ID)
	AskSprint(engine.ID)
	// AskAffliction takes a place among the actor's Afflictions, or their number for a new one.
	AskAffliction(id engine.ID, place int)
	// AskGain asks which Resource, Setback or Trait they gain. freely makes it the session's free Resource.
	AskGain(id engine.ID, section engine.Section, freely bool)
	// AskDetails asks what a use of a Trait needs to know.
	AskDetails(engine.ID, scene.Feat)

	// These are about the Conflict under way, or the party.
	AskIntents()
	AskNotes()
	AskEnding()
	AskHelper()
	AskNewcomer()
	AskRefresh()
	AskSceneEnd()

	// EditEntry opens a home-made entry in the house-rule editor.
	EditEntry(engine.Key)
	EditPlan(engine.ID)
	// SavePlan keeps one for any group, and SendPlan makes a file of it.
	SavePlan(rosette.Plan)
	SendPlan(rosette.Plan)
	// Started tells that a Conflict has begun.
	Started()
}

type request = view.Call[Window]

func ask(r request) Action { return view.Ask[group](r) }

func askAbout[A any](call func(Window, A), a A) Action { return ask(func(w Window) { call(w, a) }) }

func editAffliction(a *scene.Actor, i int) Action {
	return ask(func(w Window) { w.AskAffliction(a.ID, i) })
}

func look(looking Looking, naming view.ID) request { return func(w Window) { w.Look(looking, naming) } }
