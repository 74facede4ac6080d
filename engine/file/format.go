package file

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/jsonfile"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

// Format is the files of one game, with its house rules R, character C and play state T.
type Format[R any, C campaign.Character[C], T any] struct {
	game  Game
	title string
	// resolve gives a character's picks their keys and present names.
	resolve func(R, C) C
	// counting gives a baseline to an advanced character who was stored without one.
	counting campaign.Counting[R, C]
	// mend makes a group that was read fit to use, or says why its rules are not.
	mend func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)
	// shared is the part of a table that goes with house rules, and table is one with what a file has prepared.
	shared func(T) prepared
	table  func(prepared) T
}

// The format of each game.
var (
	Rosette = Format[rosette.Rules, rosette.Character, rosette.Table]{
		game: "rosette", title: "Rosette Diceless", resolve: rosette.Resolve, counting: rosette.Counting(),
		mend: func(group rosette.Group) (rosette.Group, error) {
			group.Log = rosette.SumsApart(group.Log)
			return rosette.Withholding(rosette.Linked(group, group)), group.Rules.Validate()
		},
		shared: func(rosette.Table) prepared { return prepared{} },
		table: func(p prepared) (table rosette.Table) {
			if p.Conflict != nil {
				table.Plans = []rosette.Plan{*p.Conflict}
			}
			return table
		},
	}
	Schema = Format[schema.Rules, schema.Character, schema.Table]{
		game: "schema", title: "Schema", resolve: schema.Resolve, counting: schema.Counting(),
		mend:   func(group schema.Group) (schema.Group, error) { return schema.Mend(group), group.Rules.Validate() },
		shared: func(table schema.Table) prepared { return prepared{References: schema.SharedReferences(table)} },
		table:  func(p prepared) schema.Table { return schema.Table{Prepared: p.References} },
	}
)

// Game is the game as files spell it.
func (f Format[R, C, T]) Game() Game { return f.game }

// Title is the game's full name.
func (f Format[R, C, T]) Title() string { return f.title }

// Group returns what a file of this game holds. A lone character comes as a
// group of one, house rules as a group of none, and a Conflict as the only plan of one.
func (f Format[R, C, T]) Group(file File) (campaign.Group[R, C, T], error) {
	group, ok := file.group.(campaign.Group[R, C, T])
	if !ok {
		return group, fmt.Errorf("this file's game is %q, not %q", file.Game, f.game)
	}
	return group, nil
}

type layout[R any, C campaign.Character[C], T any] struct {
	header
	ForPlayers bool                     `json:"for_players,omitempty"`
	Rules      R                        `json:"rules,omitzero"`
	Character  *C                       `json:"character,omitempty"`
	Group      *campaign.Group[R, C, T] `json:"group,omitempty"`
	// GroupName comes with house rules.
	GroupName string `json:"group_name,omitempty"`
	prepared
}

// prepared is what a file that is no group holds for play: a Conflict, or the references that come with house rules.
type prepared struct {
	Conflict   *rosette.Plan      `json:"conflict,omitempty"`
	References []schema.Reference `json:"references,omitempty"`
}

func (f Format[R, C, T]) decode(document *jsonfile.Document) (File, error) {
	stored, warnings, err := jsonfile.Decode[layout[R, C, T]](document)
	if err != nil {
		return File{}, err
	}
	group, kind := campaign.Group[R, C, T]{Name: stored.GroupName, Table: f.table(stored.prepared)}, Rules
	switch {
	case stored.Character != nil && stored.Group != nil:
		return File{}, document.FaultAt("group", `a file holds a "character" or a "group", not both`)
	case stored.Conflict != nil:
		if f.game != Rosette.game || stored.Character != nil || stored.Group != nil {
			return File{}, document.FaultAt("conflict", `a "conflict" stands alone in a file of Rosette Diceless`)
		}
		kind, group.Name = Conflict, cmp.Or(stored.Conflict.Name, stored.Conflict.Adversary.Name)
	case stored.Character != nil:
		kind, group = Character, campaign.Group[R, C, T]{Characters: []C{*stored.Character}}
	case stored.Group != nil:
		kind, group = Group, *stored.Group
	}
	warnings = append(warnings, clearRepeatedIDs(document, group.Characters)...)
	group.Rules = stored.Rules
	group.Characters = engine.Map(group.Characters, func(c C) C {
		return campaign.Counted(f.counting, group.Rules, f.resolve(group.Rules, c))
	})
	group, err = f.mend(group)
	if err != nil {
		return File{}, document.FaultAt("rules", err.Error())
	}
	return File{
		Game: f.game, Kind: kind, Line: document.LineOf(string(kind)), group: group, ForPlayers: stored.ForPlayers && kind == Group,
		Warnings: warnings,
	}, nil
}

// clearRepeatedIDs leaves an ID with the first character who has it, so that a copy made by hand is not taken for its original.
func clearRepeatedIDs[C campaign.Character[C]](document *jsonfile.Document, characters []C) (warnings []Fault) {
	owners := map[engine.ID]string{}
	for i, c := range characters {
		profile := c.Who()
		owner, repeated := owners[profile.ID]
		if !repeated || profile.ID == "" {
			owners[profile.ID] = profile.Title()
			continue
		}
		characters[i] = campaign.WithID(c, "")
		if len(warnings) < jsonfile.MostWarnings {
			cause := fmt.Sprintf("%.60q has the same \"id\", %.60q, as %.60q, and so gets a new one", profile.Title(), profile.ID, owner)
			warnings = append(warnings, Fault{Line: document.LineOfItem(i, "group", "characters"), Cause: cause})
		}
	}
	return warnings
}
