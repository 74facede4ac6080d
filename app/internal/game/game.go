// Package game is what both programs ask of any game: to read and write its
// files, to check its characters, and to print them. It uses no Fyne, and knows no game by name.
//
// [List.Read] turns bytes into a [File], whose methods hide which game it is.
package game

import (
	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// Any is the part of a game that needs none of its types.
type Any interface {
	Name() file.Game
	Title() string
	// Catalogue lists every printed entry.
	Catalogue() []Listing
	// Handouts lists what can be printed without a character or house rules.
	Handouts() []Handout
	// Contents is [NewContents] for this game.
	Contents(file.File) (File, error)
	// Accent is its colour on screen.
	Accent() palette.Hue
}

// Game is one game, with its house rules R, character C and play state T.
type Game[R any, C campaign.Character[C], T any] interface {
	Any
	Format() file.Format[R, C, T]
	// Variants lists what a new group can start from, the plain game first.
	Variants() []Variant[R]
	// Variant names the setting or set-up that the rules follow, or is "" for the plain game.
	Variant(R) string
	New(R, engine.ID) C
	Check(R, C) engine.Problems
	// Sheet and Blank carry, in their PDFs, what is needed to read them back.
	Sheet(R, C) page.Printable
	// SheetIn is Sheet with a group's stamp, so that it is merged by change when it comes back.
	SheetIn(campaign.Group[R, C, T], C) page.Printable
	Blank(R) page.Printable
	// Filled applies what was changed on a sheet to the character that it was made from.
	Filled(R, C, *form.Form) C
	// Needed is the rules without the home-made entries that a character does not depend on.
	Needed(R, C) R
	// Printables lists all that a group can print besides its character sheets, in the packet's order.
	Printables(campaign.Group[R, C, T]) []page.Printable

	// Pages is what players and the room see of a group in a browser.
	Pages(campaign.Group[R, C, T]) view.Pages[campaign.Group[R, C, T]]
	// Building is how players make and advance characters there.
	Building(campaign.Group[R, C, T]) view.Building[campaign.Group[R, C, T]]

	// Adopting returns rules with the home-made entries of others that they lack.
	Adopting(rules, others R) R
	// OwnEntries lists the entries that a table has made or changed, of the kinds that Adopting takes.
	OwnEntries(R) []engine.Entry
	// AdoptingHouseRules returns a group under the house rules that a file holds. Its own entries stay.
	AdoptingHouseRules(group, source campaign.Group[R, C, T]) campaign.Group[R, C, T]
	// DescribeRules says in a few short lines how a group departs from the book.
	DescribeRules(campaign.Group[R, C, T]) []string
	// Linked brings what characters say of each other up to date with their names, after a change.
	Linked(before, after campaign.Group[R, C, T]) campaign.Group[R, C, T]
	// Resolved brings the characters' picks up to date with the names in the group's rules.
	Resolved(campaign.Group[R, C, T]) campaign.Group[R, C, T]
	// Respelled mends the [engine.Slip] of a problem.
	Respelled(R, C, engine.Problem) C

	// Text is a character's sheet as plain text.
	Text(R, C) string
	// Public is a character without its secrets.
	Public(C) C
	WithoutNotes(C) C
	// Shown is a character without the typed text that its sheet has no place for, with or without marks. See [AsShown].
	Shown(rules R, c C, marks bool) C
	// SharedRules is the rules without the guide's own entries, but for any that the holders have.
	SharedRules(rules R, holders ...C) R
	// Completed gives a character from a file the links of the group's version that a sent copy may lack.
	Completed(imported, existing C) C
	// Parts lists what two copies of a character are merged by, besides the profile.
	Parts() []merge.Part[C]
}

// Variant is a setting or set-up that a new group can start from.
type Variant[R any] struct {
	Name, Pitch string
	Rules       R
}

// Preparing is a [Game] whose prepared scenes travel as files.
type Preparing[R any, C campaign.Character[C], T any] interface {
	// TakingPrepared returns the group with the scene that a file holds, under an ID if it is new.
	TakingPrepared(group, source campaign.Group[R, C, T], id engine.ID) campaign.Group[R, C, T]
}

// Listing is the entries of a catalogue that stand under one heading.
type Listing struct {
	Heading string
	Entries []engine.Entry
}

// UnderHeadings groups entries by heading, in order of first appearance.
func UnderHeadings[E engine.Listed](entries []E, heading func(E) string) []Listing {
	var listings []Listing
	places := map[string]int{}
	for _, entry := range entries {
		name := heading(entry)
		if _, ok := places[name]; !ok {
			places[name] = len(listings)
			listings = append(listings, Listing{Heading: name})
		}
		listings[places[name]].Entries = append(listings[places[name]].Entries, entry.Listing())
	}
	return listings
}

// Handout is a printable with the word that the command line knows it by.
type Handout struct {
	Word string
	page.Printable
}

// Tonight says whether a printable is in the packet unless it is unticked.
func Tonight(wanted bool, printable page.Printable) page.Printable {
	printable.Tonight = wanted
	return printable
}
