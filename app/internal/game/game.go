// Package game is what both programs ask of any game: to read and write its
// files, to check its characters, and to print them. It uses no Fyne.
//
// Each game is one file here, which ties its engine to its sheets. [Read]
// turns bytes into a [File], whose methods hide which game it is.
package game

import (
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Name is a game as files and commands spell it.
type Name string

// Any is the part of a game that needs none of its types.
type Any interface {
	Name() Name
	Title() string
	// Catalogue lists every printed entry.
	Catalogue() []Shelf
	// Handouts lists what can be printed without a character or house rules.
	Handouts() []Handout

	read(*jsonfile.Document) (File, error)
}

// Game is one game, with its house rules R, character C and play state T.
type Game[R any, C campaign.Character[C], T any] interface {
	Any
	// Variant names the setting or set-up that the rules follow, or is "" for the plain game.
	Variant(R) string
	New(R, engine.ID) C
	Check(R, C) engine.Problems
	Sheet(R, C) page.Printable
	// Needed is the rules without the home-made entries that a character does not depend on.
	Needed(R, C) R
	// Printables lists all that a group can print besides its character sheets, in the packet's order.
	Printables(campaign.Group[R, C, T]) []page.Printable

	// Adopting returns rules with the home-made entries of others that they lack.
	Adopting(rules, others R) R
	// Resolved brings the characters' picks up to date with the names in the group's rules.
	Resolved(campaign.Group[R, C, T]) campaign.Group[R, C, T]

	text(R, C) string
	// tidy makes a group that was read from a file fit to use, or says why it is not.
	tidy(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)
	// public is a character without its secrets, and restore gives one from a file what it merely lacks.
	public(C) C
	restore(arrival, resident C) C
	aspects() []aspect[C]
}

// All lists the games.
func All() []Any { return []Any{Rosette, Schema} }

// Named finds a game by its name or title, however that is spaced or capitalised.
func Named(name string) (Any, bool) {
	for _, game := range All() {
		if engine.SameName(name, string(game.Name())) || engine.SameName(name, game.Title()) {
			return game, true
		}
	}
	return nil, false
}

// Names lists the games' names.
func Names() []string {
	return engine.Map(All(), func(game Any) string { return string(game.Name()) })
}

// Shelf is the entries of a catalogue that stand under one heading.
type Shelf struct {
	Heading string
	Entries []engine.Entry
}

// shelve groups entries by heading, in order of first appearance.
func shelve[E engine.Listed](entries []E, heading func(E) string) []Shelf {
	var shelves []Shelf
	places := map[string]int{}
	for _, entry := range entries {
		name := heading(entry)
		if _, ok := places[name]; !ok {
			places[name] = len(shelves)
			shelves = append(shelves, Shelf{Heading: name})
		}
		shelves[places[name]].Entries = append(shelves[places[name]].Entries, entry.Listing())
	}
	return shelves
}

// Handout is a printable with the word that the command line knows it by.
type Handout struct {
	Word string
	page.Printable
}

// tonight says whether a printable is in the packet unless it is unticked.
func tonight(wanted bool, printable page.Printable) page.Printable {
	printable.Tonight = wanted
	return printable
}
