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

// Rulebook is what shared screens ask of a game's rules.
type Rulebook[R any, C campaign.Character[C], T any] interface {
	New(R, engine.ID) C
	Check(R, C) engine.Problems
	Sheet(R, C) page.Printable
	Printables(campaign.Group[R, C, T]) []page.Printable
	// Needed is the rules without the home-made entries that a character does not depend on.
	Needed(R, C) R
	// Resolved brings the characters' picks up to date with the names in the group's rules.
	Resolved(campaign.Group[R, C, T]) campaign.Group[R, C, T]
}

// Screens is what one game brings to the window.
type Screens[R any, C campaign.Character[C], T any] struct {
	Hue kit.Hue
	// Pitch and Credit introduce the game on the start screen.
	Pitch, Credit string
	Variants      []Variant[R]
	// Form adds the game's parts to a character form, for the given rules.
	Form func(*Form[R, C], R)
	// Options adds the game's optional rules to the group tab.
	Options func(*Options[R], R)
	// Surprise fills what is still open; others are the rest of the group.
	Surprise func(rules R, c C, random *rand.Rand, others []campaign.Profile) C
	// Sketch describes a character in a few words, for lists.
	Sketch func(R, C) string
	// Campaign is the game's part in sessions and advancement.
	Campaign Campaign[R, C, T]
	// Play makes the tab for running the game at the table.
	Play func(*Desk[R, C, T]) Tab
	// PlayKeys lists that tab's keys.
	PlayKeys []Key
	// Compendium is the rules reference, as a group has amended it.
	Compendium func(campaign.Group[R, C, T]) engine.Compendium
	// TV returns the drawing for the table window, or nil while nothing is being played.
	TV func(campaign.Group[R, C, T]) func(*kit.Easel)
	// Sample returns a group of our own invention, in the middle of a scene.
	Sample func() (campaign.Group[R, C, T], error)
}

// Key is a line in the list of keyboard shortcuts.
type Key struct{ Keys, Does string }

// Variant is a setting or set-up that a new group can start from.
type Variant[R any] struct {
	Name, Pitch string
	Rules       R
}

// PlayTab is the name of the tab that [Screens.Play] makes.
const PlayTab = "Play"

// Tab is one of the window's screens.
type Tab struct {
	Content fyne.CanvasObject
	// Show brings the widgets up to date. It is called only while the tab is in view.
	Show func()
	// The rest are optional. GoTo points out what an undone or redone step changed.
	GoTo func(engine.Step)
	// OnKey hears keys that no widget has used.
	OnKey func(fyne.KeyName)
	// New, Find and Print answer the usual shortcuts.
	New, Find, Print func()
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
	// Selected is the character in the form, and Screen the tab in view. Neither is undone.
	Selected engine.ID
	Screen   string
	// Page is the page in view, on a tab that has several.
	Page string
	// OnChange is called after every change to the group, and OnView after one to Selected.
	OnChange, OnView func()

	// sought is a problem for the form to jump to when it next shows.
	sought *engine.Problem
}

// Group returns the present state.
func (d *Desk[R, C, T]) Group() campaign.Group[R, C, T] { return d.History.Now() }

// Do moves to a new state as one step that can be undone.
func (d *Desk[R, C, T]) Do(step engine.Step, group campaign.Group[R, C, T]) {
	step.Screen, step.Page = d.Screen, d.Page
	d.History.Do(step, group)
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

// Select puts a character in the form.
func (d *Desk[R, C, T]) Select(id engine.ID) {
	d.Selected = id
	d.OnView()
}

// Empty fills a screen that has nothing on it yet with what to do next.
func Empty(title, advice string, buttons ...fyne.CanvasObject) *kit.Box {
	words := kit.Column(kit.Title.Wrapped(title).Centred(), kit.Body.In(kit.Muted).Wrapped(advice).Centred()).Gap(6)
	middle := kit.Column(words, kit.Row(kit.Spacer(), kit.Row(buttons...).Gap(10), kit.Spacer())).Gap(20)
	return kit.Column(kit.Spacer(), Centred(480, middle), kit.Spacer()).Inset(0, 20, 60, 20)
}

// Centred keeps content in the middle of a wide place, and no wider than reads well.
func Centred(width float32, content fyne.CanvasObject) *kit.Box {
	return kit.Row(kit.Spacer(), kit.UpTo(width, content), kit.Spacer()).Stretch()
}
