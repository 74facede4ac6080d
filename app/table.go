package app

import (
	"fmt"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/jsonfile"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// table is an open group of any game.
type table interface {
	playable() playable
	file() *groupFile
	// title is the group's name, and subtitle its game and size.
	title() string
	subtitle() string
	// tabs builds the group's screens afresh.
	tabs() []tabMaker
	history() history
	// place points to the tab in view and the character in the form.
	place() (tab *string, character *engine.ID)
	// save has the present state written.
	save()
	encode() ([]byte, error)
	// receive takes in a file of the same game.
	receive(*delivery, game.File)
}

// history is an [engine.History] of any game's groups.
type history interface {
	Undo() (engine.Step, bool)
	Redo() (engine.Step, bool)
	Undoable() (engine.Step, bool)
	Redoable() (engine.Step, bool)
	EndRun()
}

// groupFile is where a table is kept, and how that is going.
type groupFile struct {
	path  string
	saver *store.Saver
	// failure is why the latest change is not on disk, if it is not.
	failure error
	// ignored lists the keys that were not understood, until the user has been told.
	ignored []jsonfile.Fault
}

// tableOf implements [table] for one game's types.
type tableOf[R any, C campaign.Character[C], T any] struct {
	*ui.Desk[R, C, T]
	groupFile
	app  *app
	game *gameOf[R, C, T]
}

// lay opens a group whose file at path holds data.
func (g *gameOf[R, C, T]) lay(a *app, group campaign.Group[R, C, T], path string, data []byte) *tableOf[R, C, T] {
	t := &tableOf[R, C, T]{app: a, game: g}
	t.Desk = &ui.Desk[R, C, T]{
		Host: a.host, Book: g.Game, Screens: g.screens, History: engine.NewHistory(group.Identified(a.newID)),
		Screen: ui.CharactersTab, OnView: a.refresh,
		OnChange: func() {
			t.save()
			a.refresh()
		},
	}
	t.Send = t.sending()
	a.keep(t, path, data)
	return t
}

// keep makes path a table's file from now on; it is known to hold data.
func (a *app) keep(t table, path string, data []byte) {
	file := t.file()
	delete(a.tables, file.path)
	a.tables[path] = t
	*file = groupFile{path: path}
	file.saver = store.NewSaver(path, data, func(status store.Status) {
		a.Later(func() {
			if file.path != path {
				return
			}
			file.failure = status.Err
			if a.shell != nil {
				a.shell.showStatus()
			}
			if status.SetAside != "" {
				a.Tell("This group was changed elsewhere", fmt.Sprintf(
					"Another program, or another Tentfold, changed %s while it was open here. Nothing is lost: that version is now beside it, as %s.",
					path, filepath.Base(status.SetAside)),
					kit.Action{Label: "Open that version", Do: func() { a.openFiles([]string{status.SetAside}) }}, kit.Action{Label: "Carry on here"})
			}
		})
	})
}

func (t *tableOf[R, C, T]) playable() playable           { return t.game }
func (t *tableOf[R, C, T]) file() *groupFile             { return &t.groupFile }
func (t *tableOf[R, C, T]) title() string                { return t.Group().Title() }
func (t *tableOf[R, C, T]) history() history             { return t.History }
func (t *tableOf[R, C, T]) place() (*string, *engine.ID) { return &t.Screen, &t.Selected }
func (t *tableOf[R, C, T]) encode() ([]byte, error)      { return game.Write(t.game.Game, t.Group()) }

func (t *tableOf[R, C, T]) subtitle() string {
	group := t.Group()
	name := page.Join(", ", t.game.Title(), t.game.Variant(group.Rules))
	if name == group.Name {
		name = ""
	}
	return page.Join(" · ", name, engine.Count(len(group.Characters), "character"))
}

func (t *tableOf[R, C, T]) save() {
	// The group is a value, so the saver can encode it while newer ones are made.
	group := t.Group()
	t.saver.Save(func() ([]byte, error) { return game.Write(t.game.Game, group) })
}

func (t *tableOf[R, C, T]) tabs() []tabMaker {
	tab := func(name string, build func(*ui.Desk[R, C, T]) ui.Tab) tabMaker {
		return tabMaker{name, func() ui.Tab { return build(t.Desk) }}
	}
	tabs := []tabMaker{tab(ui.CharactersTab, ui.Characters), tab(ui.GroupTab, ui.Group)}
	if t.Screens.Play != nil {
		tabs = append(tabs, tab(ui.PlayTab, t.Screens.Play))
	}
	return append(tabs, tab(ui.PrintTab, ui.Printing))
}
