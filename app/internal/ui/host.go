package ui

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Host is what screens need from the world outside the rules.
type Host struct {
	*kit.Window
	NewID  func() engine.ID
	Now    func() time.Time
	Random *rand.Rand
	// Rehearsals is how many times an estimate plays a scene.
	Rehearsals int
	// Paper and SetPaper read and change the remembered paper size.
	Paper    func() page.Paper
	SetPaper func(page.Paper)
	// Print opens the system's print dialog. OpenPDF opens a PDF in the viewer, and Export asks where to put one.
	Print, OpenPDF, Export func(page.Printable, page.Options)
	// SaveText asks where to put a text file, under the controls in about, and then writes what text returns.
	SaveText func(title, name string, about fyne.CanvasObject, text func() string)
	// ChooseGame goes to the start screen.
	ChooseGame func()
	// OpenFile asks for a file to bring in.
	OpenFile func()
	// Import asks for files to add to the open group.
	Import func()
	// ChoosePortrait asks for a picture, and gives it as a character's file holds it.
	ChoosePortrait func(use func([]byte))
	// CropPortrait asks for another crop of a portrait.
	CropPortrait func(current []byte, use func([]byte))
	// Seated reports whether a character's player answers from a browser.
	Seated     func(engine.ID) bool
	Marks      PrintMarks
	Collection Collection
}

// World is what actions take from outside the rules.
func (h *Host) World() view.World {
	return view.World{Today: h.Today, NewID: h.NewID, Random: h.Random}
}

// Collection is the files that all groups share, each holding something prepared.
type Collection struct {
	Files func() []CollectedFile
	Add   func(name string, data []byte) error
	// Send asks where to write such a file for someone else.
	Send func(name, about string, encode func() ([]byte, error))
}

// CollectedFile is one file of the [Collection], or why it could not be read.
type CollectedFile struct {
	Name   string
	Data   []byte
	Err    error
	Remove func() error
}

// PrintMarks remembers how each character's sheet looked when it was last printed. They are not undone.
type PrintMarks struct {
	Get func(engine.ID) string
	// Set, given "", clears a mark.
	Set func(engine.ID, string)
}

// Sending asks where to write a file for someone else, and writes it.
type Sending[C any] struct {
	Character    func(C)
	Group, Rules func()
}
