package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Window is all that a control can ask of the window.
type Window interface {
	// FollowRoll comes after each action on the roll in hand. The window drops any older offer, and goes back to the roller's sheet.
	// played is set unless the action only chose something or set the stakes out. picked has just been handed the roll, if anyone has.
	FollowRoll(played bool, picked engine.ID)
	// Look shows a character's sheet at the side of the board, or with no ID the roller's.
	Look(engine.ID)
	// NameStake opens the line in which a stake's condition is typed, or with no stake puts it away.
	NameStake(engine.Key)
	// WriteOn readies the scene's line for a condition on one of its people or places.
	WriteOn(name string)
	// Browse lists the ready stakes, searched for some words and open at one of them.
	Browse(query string, at engine.Key)

	// Prepare opens a prepared roll in place of the board, or with no key goes back to the board.
	Prepare(engine.Key)
	PrepareNewest()
	PrintPrepared()
	// Removed follows the removal of a prepared roll, to offer its Undo.
	Removed(name string)

	// These edit a value, or add it if it is new.
	EditTile(schema.Stake)
	EditAutomatic(place int, automatic schema.Automatic)
	EditFoe(schema.Foe)
	EditCounter(schema.Counter)
	EditCondition(schema.Ref)
	SaveStakes(schema.Reference)
	Assist(engine.ID)

	ShowCues()
	ShowRecovery()
	ShowClusters(engine.Key)
	GoToHouseRules()
	QuickCheck()
	EndScene()
	SendCharacter()
}

type request = view.Call[Window]

func ask(r request) Action { return view.Ask[schema.Group](r) }

func askAbout[A any](call func(Window, A), a A) Action { return ask(func(w Window) { call(w, a) }) }

func following(played bool, picked engine.ID) request {
	return func(w Window) { w.FollowRoll(played, picked) }
}

func browse(query string, at engine.Key) Action { return ask(func(w Window) { w.Browse(query, at) }) }

// offering is an action that only says why nothing was done, and offers to do it after all.
func offering(why, label string, action Action) Action {
	offer := view.NewButton("offer", label, action)
	return Action{Tell: func(_, _ schema.Group) notice { return notice{Text: why, Offer: offer} }}
}
