package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// InRoll follows each action on the roll in hand. The window drops any older offer, and goes back to the roller's sheet.
type InRoll struct {
	view.Asks
	// Played is set unless the action only chose something or set the stakes out.
	Played bool
	// Picked is the character who has just been handed the roll, if anyone has.
	Picked engine.ID
}

// Look asks for a character's sheet at the side of the board, or with no ID for the roller's.
type Look struct {
	view.Asks
	Who engine.ID
}

// Edit asks for the dialog that edits a value of its type, or adds it if it is new.
type Edit[T any] struct {
	view.Asks
	Value T
}

// NumberedAutomatic is an automatic stake with its place on the board.
type NumberedAutomatic struct {
	schema.Automatic
	Place int
}

// Name asks for the line in which a stake's condition is typed, or with no stake for it to be put away.
type Name struct {
	view.Asks
	Stake engine.Key
}

// WriteOn asks for the scene's line, ready for a condition on one of its people or places.
type WriteOn struct {
	view.Asks
	Name string
}

// Browse asks for the list of ready stakes, searched for some words and open at one of them.
type Browse struct {
	view.Asks
	Query string
	At    engine.Key
}

// Prepare asks to open a prepared roll in place of the board: the one with a key, or the Newest. With neither, it asks for the board.
type Prepare struct {
	view.Asks
	Key    engine.Key
	Newest bool
}

// Open asks for a dialog or a page that needs to be told nothing.
type Open struct {
	view.Asks
	Dialog Dialog
}

// Dialog is what an [Open] leads to.
type Dialog uint8

// The dialogs.
const (
	Cues Dialog = iota
	Recovery
	Clusters
	HouseRules
	QuickCheck
	PrintPrepared
	SceneEnd
	SendCharacter
)

func ask(request view.Request) Action { return view.Ask[schema.Group](request) }

func edit[T any](value T) Action { return ask(Edit[T]{Value: value}) }

func open(dialog Dialog) Action { return ask(Open{Dialog: dialog}) }

// offering is an action that only says why nothing was done, and offers to do it after all.
func offering(why, label string, action Action) Action {
	offer := Control{ID: "offer", Label: label, Action: action}
	return Action{Tell: func(_, _ schema.Group) notice { return notice{Text: why, Offer: offer} }}
}
