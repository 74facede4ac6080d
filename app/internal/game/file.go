package game

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// version is the file format that this program writes, and the newest that it reads.
const version = 1

// Kind is what a file holds.
type Kind string

// The kinds of file.
const (
	CharacterFile Kind = "character"
	GroupFile     Kind = "group"
	RulesFile     Kind = "house rules"
)

// File is the contents of a file of any game. It is always a [Contents].
type File interface {
	Game() Any
	Kind() Kind
	// Title is the name of the group or the lone character.
	Title() string
	// Ignored lists the keys that were not understood.
	Ignored() []jsonfile.Fault
	Characters() []Character
	// Tonight lists what goes in a group's packet.
	Tonight() []page.Printable
	// Founding returns an empty group under the file's rules.
	Founding(name string) File
	// Importing returns the group with a file's characters added. One who is there but differs is taken only to replace.
	Importing(file File, replace bool, newID func() engine.ID) (File, []Outcome, error)
	// Bytes returns the group as its file.
	Bytes() ([]byte, error)
}

// Character is one character of a [File], with what can be asked about it.
type Character struct {
	Name  string
	Check func() engine.Problems
	Text  func() string
	Sheet page.Printable
}

// Contents is a file of one game. A lone character, or none, is held as a group too.
type Contents[R any, C campaign.Character[C], T any] struct {
	Group campaign.Group[R, C, T]

	game    Game[R, C, T]
	kind    Kind
	ignored []jsonfile.Fault
}

// Game implements [File].
func (f Contents[R, C, T]) Game() Any { return f.game }

// Kind implements [File].
func (f Contents[R, C, T]) Kind() Kind { return f.kind }

// Ignored implements [File].
func (f Contents[R, C, T]) Ignored() []jsonfile.Fault { return f.ignored }

// Title implements [File].
func (f Contents[R, C, T]) Title() string {
	if f.kind == CharacterFile {
		return f.Group.Characters[0].Who().Title()
	}
	return f.Group.Title()
}

// Characters implements [File].
func (f Contents[R, C, T]) Characters() []Character {
	rules := f.Group.Rules
	return engine.Map(f.Group.Characters, func(c C) Character {
		return Character{
			Name:  c.Who().Title(),
			Check: func() engine.Problems { return f.game.Check(rules, c) },
			Text:  func() string { return f.game.text(rules, c) },
			Sheet: f.game.Sheet(rules, c),
		}
	})
}

// Tonight implements [File].
func (f Contents[R, C, T]) Tonight() []page.Printable {
	group := f.Group
	sheets := engine.Map(group.Attending(), func(c C) page.Printable { return f.game.Sheet(group.Rules, c) })
	return append(sheets, engine.Where(f.game.Printables(group), func(p page.Printable) bool { return p.Tonight })...)
}

// header is read first and alone, so that a newer file is known as newer whatever else it holds.
type header struct {
	Version int    `json:"tentfold"`
	Game    string `json:"game"`
}

type layout[R any, C campaign.Character[C], T any] struct {
	header
	Rules     R                        `json:"rules,omitzero"`
	Character *C                       `json:"character,omitempty"`
	Group     *campaign.Group[R, C, T] `json:"group,omitempty"`
}

// Open reads the file at path, and also returns its bytes. Errors name the file.
func Open(path string) (File, []byte, error) {
	data, err := store.Read(path)
	if err != nil {
		return nil, nil, err
	}
	file, err := Read(data)
	if err != nil {
		return nil, data, fmt.Errorf("%s: %w", path, err)
	}
	return file, data, nil
}

// Read recognises a file by its content.
func Read(data []byte) (File, error) {
	document, err := jsonfile.Parse(data)
	if err != nil {
		return nil, err
	}
	stamp, _, err := jsonfile.Decode[struct {
		Version int `json:"tentfold"`
	}](document)
	switch {
	case err != nil:
		return nil, err
	case stamp.Version > version:
		return nil, document.FaultAt("tentfold", fmt.Sprintf("this file is from a newer Tentfold (format %d; this one reads up to %d), so update to open it", stamp.Version, version))
	case stamp.Version < 1:
		return nil, document.FaultAt("tentfold", fmt.Sprintf(`this is not a Tentfold file, which starts with "tentfold": %d`, version))
	}
	head, _, err := jsonfile.Decode[header](document)
	if err != nil {
		return nil, err
	}
	game, ok := Named(head.Game)
	if !ok {
		return nil, document.FaultAt("game", fmt.Sprintf(`"game" must be %s, not %.40q`, engine.Series(Names(), "or"), head.Game))
	}
	return game.read(document)
}

func read[R any, C campaign.Character[C], T any](game Game[R, C, T], document *jsonfile.Document) (File, error) {
	stored, ignored, err := jsonfile.Decode[layout[R, C, T]](document)
	if err != nil {
		return nil, err
	}
	f := Contents[R, C, T]{game: game, kind: RulesFile, ignored: ignored}
	switch {
	case stored.Character != nil && stored.Group != nil:
		return nil, document.FaultAt("group", `a file holds a "character" or a "group", not both`)
	case stored.Character != nil:
		f.kind, f.Group.Characters = CharacterFile, []C{*stored.Character}
	case stored.Group != nil:
		f.kind, f.Group = GroupFile, *stored.Group
	}
	f.Group.Rules = stored.Rules
	for i, c := range f.Group.Characters {
		if profile := c.Who(); len(profile.Portrait) > 0 {
			if profile.Portrait, err = portrait.Fit(profile.Portrait); err != nil {
				return nil, document.FaultAt(string(f.kind), fmt.Sprintf(`the "portrait" of %.40q: %v`, profile.Title(), err))
			}
			f.Group.Characters[i] = c.WithProfile(profile)
		}
	}
	if f.Group, err = game.tidy(f.Group); err != nil {
		return nil, document.FaultAt("rules", err.Error())
	}
	return f, nil
}

// Write returns a group as the bytes of its file.
func Write[R any, C campaign.Character[C], T any](game Game[R, C, T], group campaign.Group[R, C, T]) ([]byte, error) {
	return write(game, layout[R, C, T]{Rules: group.Rules, Group: &group})
}

func write[R any, C campaign.Character[C], T any](game Game[R, C, T], file layout[R, C, T]) ([]byte, error) {
	file.header = header{version, string(game.Name())}
	return jsonfile.Write(file)
}
