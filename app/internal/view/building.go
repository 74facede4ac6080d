package view

import (
	"time"

	"github.com/tentfold/tentfold/engine"
)

// Building is how players make and advance their characters in a browser, for one state of a group.
// It is for one goroutine at a time, but for Download.
type Building[G any] interface {
	// Adding returns the group with a blank character, unless it is full.
	Adding(engine.ID) (G, error)
	// Leaf is one page of a character's builder. It reports false for a spot that is no longer there.
	Leaf(Seat, Spot) (Leaf[G], bool)
	// Asked is what other players ask of a character, for the page on which they play.
	Asked(Seat) []Section[G]
	// Room says who is ready, while that is news. It is Loud while a party is being made for its first session.
	Room() []Section[G]
	// Download is a character's sheet, and the name of its file.
	Download(engine.ID, Format, time.Time) (name string, data []byte, err error)
}

// Leaf is one page of the builder.
type Leaf[G any] struct {
	// Title is empty where it is the character's name.
	Title    string
	Sections []Section[G]
	// Jumps are the links that are always at hand.
	Jumps []Control[G]
	// Still is set for a page that is read and then left, and so does not follow the table.
	Still bool
	// Announcement is what concerns the player now. A screen reader says it when it changes.
	Announcement string
}

// Spot is a place in the builder. The zero value is the top of the form.
type Spot struct {
	// Open is the control whose page it is, and Entry what is being read there.
	Open  ID
	Entry engine.Key
	// Kind and Query narrow a list.
	Kind  engine.Key
	Query string
	// At is the section to be at, now or on coming back: its ID, after those of the sections around it.
	At ID
	// Answers are those that were last given to the page's questions, and refused.
	Answers []string
}

// GoTo asks a browser to turn to a spot. A [Text] that only asks this is a search, whose text is the spot's query.
type GoTo struct {
	Asks
	Spot
}

// Format is a kind of file that a sheet comes as.
type Format string

// The formats.
const (
	LetterPDF     Format = "letter"
	A4PDF         Format = "a4"
	CharacterFile Format = "file"
)

// Download asks a browser to fetch the sheet.
type Download struct {
	Asks
	Format
}

// Question is asked along with a [Button], whose action is told all the answers at once.
type Question struct {
	Label, Hint, Answer string
	// Options, when given, are the only answers.
	Options []string
}
