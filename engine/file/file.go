// Package file reads and writes every kind of .tentfold file: a character, a group, house rules, or a Conflict.
//
// [Read] recognises a file by its content, and the [Format] of its game, [Rosette] or
// [Schema], gives what it holds and writes new ones. Nothing is written that would not be read.
package file

import (
	"errors"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/jsonfile"
)

const (
	// version is the format that is written, and the newest that is read.
	version = 1
	// MaxSize is the most bytes that a file may have. It is far above any real group's.
	MaxSize = 64 << 20
)

// ErrNewer is matched, by [errors.Is], for a file in a format that this version does not know. Leave such a file alone.
var ErrNewer = errors.New("this file is from a newer Tentfold")

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MB", MaxSize>>20)

// Game is a game as files spell it.
type Game string

// Kind is what a file holds.
type Kind string

// The kinds of file.
const (
	Character Kind = "character"
	Group     Kind = "group"
	Rules     Kind = "house rules"
	// Conflict is a prepared Rosette Conflict, or only its Adversary.
	Conflict Kind = "conflict"
)

// Fault is something wrong at one line of a file: why it is refused, or a warning.
// It has a Line, which is 0 where none is known, and a Cause.
type Fault = jsonfile.Fault

// File is a file of either game that has been read. [Format.Group] gives what it holds.
type File struct {
	Game Game
	Kind Kind
	// ForPlayers marks a group that was written to be sent. Whoever edits it should do so in a copy.
	ForPlayers bool
	// Line is where the character or group begins.
	Line int
	// Warnings name what was left out or may have been misread, and would be lost by writing the file again.
	Warnings []Fault

	group anyGroup
}

// anyGroup is a campaign.Group of the file's game.
type anyGroup interface{ Title() string }

// anyFormat is a [Format] of either game.
type anyFormat interface {
	Game() Game
	Title() string
	decode(*jsonfile.Document) (File, error)
}

// header is read first and alone, so that a newer file is known as newer whatever else it holds.
type header struct {
	Version int  `json:"tentfold"`
	Game    Game `json:"game"`
}

// Read recognises a file by its content. It forgives what has only one meaning, such as
// letter case in keys or quoted numbers, and otherwise returns a [Fault].
func Read(data []byte) (File, error) {
	if len(data) > MaxSize {
		return File{}, errTooLarge
	}
	return read(data)
}

// read has no limit on size, since a file that is written is read back before it is made to fit.
func read(data []byte) (File, error) {
	document, err := jsonfile.Parse(data)
	if err != nil {
		return File{}, err
	}
	if err := checkVersion(document); err != nil {
		return File{}, err
	}
	head, _, err := jsonfile.Decode[header](document)
	if err != nil {
		return File{}, err
	}
	formats := []anyFormat{Rosette, Schema}
	for _, format := range formats {
		if engine.HasName([]string{string(format.Game()), format.Title()}, string(head.Game)) {
			return format.decode(document)
		}
	}
	names := engine.Map(formats, func(format anyFormat) string { return string(format.Game()) })
	return File{}, document.FaultAt("game", fmt.Sprintf(`"game" must be %s, not %.40q`, engine.Series(names, "or"), head.Game))
}

func checkVersion(document *jsonfile.Document) error {
	stamp, _, err := jsonfile.Decode[struct {
		Version int `json:"tentfold"`
	}](document)
	switch {
	case err != nil:
		return err
	case stamp.Version > version:
		cause := fmt.Sprintf("%v (format %d; this one reads up to %d), so update to open it", ErrNewer, stamp.Version, version)
		return newerFault{document.FaultAt("tentfold", cause)}
	case stamp.Version < 1:
		return document.FaultAt("tentfold", fmt.Sprintf(`this is not a Tentfold file, which starts with "tentfold": %d`, version))
	}
	return nil
}

type newerFault struct{ Fault }

func (f newerFault) Unwrap() []error { return []error{f.Fault, ErrNewer} }
