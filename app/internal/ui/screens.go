package ui

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Rulebook is what shared screens ask of a game's rules.
type Rulebook[R any, C campaign.Character[C], T any] interface {
	New(R, engine.ID) C
	Check(R, C) engine.Problems
	// Respelled mends the [engine.Slip] of a problem.
	Respelled(R, C, engine.Problem) C
	SheetIn(campaign.Group[R, C, T], C) page.Printable
	Blank(R) page.Printable
	Printables(campaign.Group[R, C, T]) []page.Printable
	// Needed is the rules without the home-made entries that a character does not depend on.
	Needed(R, C) R
	// Resolved brings the characters' picks up to date with the names in the group's rules.
	Resolved(campaign.Group[R, C, T]) campaign.Group[R, C, T]
}

// Screens is what one game brings to the window.
type Screens[R any, C campaign.Character[C], T any] struct {
	// Pitch and Credit introduce the game on the start screen.
	Pitch, Credit string
	// Runner is the game's word for whoever runs it, and Withheld what a group is sent without.
	Runner, Withheld string
	// Builder describes the character form, and what XP buys.
	Builder builder.Game[R, C, T]
	// Options adds the game's optional rules to the group tab.
	Options func(*Options[R], R)
	// Editors, if set, are the further parts of the house rules that need the whole group.
	Editors func(*OpenGroup[R, C, T]) []Editor
	// Party invents a character for each ID, to join a group. Concept says who one of them is: a line, and perhaps a second of detail.
	Party   func(group campaign.Group[R, C, T], ids []engine.ID, random *rand.Rand) []C
	Concept func(C) string
	// Sketch describes a character in a few words, for lists.
	Sketch func(R, C) string
	// Campaign is the game's part in sessions and advancement.
	Campaign Campaign[R, C, T]
	// Play makes the tab for running the game at the table.
	Play func(*OpenGroup[R, C, T]) Tab
	// PlayKeys lists that tab's keys.
	PlayKeys []Key
	// Compendium is the rules reference, as a group has amended it.
	Compendium func(campaign.Group[R, C, T]) engine.Compendium
	// TV returns the drawing for the table window, or nil while nothing is being played.
	TV func(campaign.Group[R, C, T]) func(*kit.Drawing)
	// Sample returns a group of our own invention, in the middle of a scene.
	Sample func() (campaign.Group[R, C, T], error)
}

// Key is a line in the list of keyboard shortcuts.
type Key struct{ Keys, Does string }

// Tab is one of the window's screens.
type Tab struct {
	Content fyne.CanvasObject
	// Show brings the widgets up to date. It is called only while the tab is in view.
	Show func()
	// The rest are optional. GoTo points out what an undone or redone step changed.
	GoTo func(engine.Step)
	// OnKey hears keys that no widget has used.
	OnKey func(fyne.KeyName)
	// OnRune hears letters that no field has taken.
	OnRune func(rune)
	// New, Find and Print answer the usual shortcuts.
	New, Find, Print func()
}
