package game

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/portrait"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// File is the contents of a file of any game. [GroupIn] gives them in that game's types.
type File interface {
	Game() Any
	Kind() file.Kind
	// ForPlayers reports whether it is a group that was written to be sent, and so must never be written to.
	ForPlayers() bool
	// Title is the name of the group or the lone character.
	Title() string
	// Warnings lists what was left out, or may have been misread.
	Warnings() []file.Fault
	Characters() []Character
	// Tonight lists what goes in a group's packet.
	Tonight() []page.Printable
	// Log is what has happened in a group.
	Log() campaign.Log

	// filled applies a sheet's fields over the character or the house rules that it carries.
	filled(allRules File, returned pdf.Returned) (File, error)
}

// Character is one character of a [File], with what can be asked about it.
type Character struct {
	ID   engine.ID
	Name string
	// Attending is set unless the character is absent or retired.
	Attending bool
	Check     func() engine.Problems
	Text      func() string
	Sheet     page.Printable
}

// contents is a file of one game. A lone character, or none, is held as a group too.
type contents[R any, C campaign.Character[C], T any] struct {
	group      campaign.Group[R, C, T]
	game       Game[R, C, T]
	kind       file.Kind
	warnings   []file.Fault
	forPlayers bool
	// reply is set if the file is a sheet's PDF.
	reply reply[C]
}

// NewContents makes a file that the engine has read fit for the programs: its portraits become small squares.
func NewContents[R any, C campaign.Character[C], T any](g Game[R, C, T], read file.File) (File, error) {
	group, err := g.Format().Group(read)
	if err != nil {
		return nil, err
	}
	for i, c := range group.Characters {
		profile := c.Who()
		if len(profile.Portrait) == 0 {
			continue
		}
		profile.Portrait, err = portrait.Fit(profile.Portrait)
		if err != nil {
			cause := fmt.Sprintf(`the "portrait" of %.40q is left out: %v`, profile.Title(), err)
			read.Warnings = append(read.Warnings, file.Fault{Line: read.Line, Cause: cause})
		}
		group.Characters[i] = c.WithProfile(profile)
	}
	return contents[R, C, T]{group: group, game: g, kind: read.Kind, warnings: read.Warnings, forPlayers: read.ForPlayers}, nil
}

// FileOf is a group as its file would hold it.
func FileOf[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T]) File {
	return contents[R, C, T]{group: group, game: g, kind: file.Group}
}

// GroupIn returns what a file holds, unless it is another game's.
func GroupIn[R any, C campaign.Character[C], T any](g Game[R, C, T], f File) (campaign.Group[R, C, T], error) {
	typed, ok := f.(contents[R, C, T])
	if !ok {
		return typed.group, fmt.Errorf("this is a %s file, but this group plays %s", f.Game().Title(), g.Title())
	}
	return typed.group, nil
}

func (f contents[R, C, T]) Game() Any              { return f.game }
func (f contents[R, C, T]) Kind() file.Kind        { return f.kind }
func (f contents[R, C, T]) ForPlayers() bool       { return f.forPlayers }
func (f contents[R, C, T]) Warnings() []file.Fault { return f.warnings }
func (f contents[R, C, T]) Log() campaign.Log      { return f.group.Log }

func (f contents[R, C, T]) Title() string {
	if f.kind == file.Character {
		return f.group.Characters[0].Who().Title()
	}
	return f.group.Title()
}

func (f contents[R, C, T]) Characters() []Character {
	rules := f.group.Rules
	return engine.Map(f.group.Characters, func(c C) Character {
		return Character{
			ID:        c.Who().ID,
			Name:      c.Who().Title(),
			Attending: !c.Who().Absent && !c.Who().Retired,
			Check:     func() engine.Problems { return f.game.Check(rules, c) },
			Text:      func() string { return f.game.Text(rules, c) },
			Sheet:     f.game.SheetIn(f.group, c),
		}
	})
}

func (f contents[R, C, T]) Tonight() []page.Printable {
	group := f.group
	sheets := engine.Map(group.Attending(), func(c C) page.Printable { return f.game.SheetIn(group, c) })
	return append(sheets, engine.Where(f.game.Printables(group), func(p page.Printable) bool { return p.Tonight })...)
}
