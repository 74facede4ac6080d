package app

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// wire makes the library, the dialogs and the screens' host, and gives each what it needs of the others.
func (a *app) wire() {
	a.library = library.New(library.Config{Home: a.home, Games: games.All, Now: a.now, NewID: a.newID, OnSaved: a.saved})
	a.files = &dialogs.Files{
		Window: a.Window, Clipboard: a.toolkit.Clipboard, View: a.view, Home: a.home.Folder,
		LastFolder:    func() string { return a.settings.Value.Folder },
		SetLastFolder: func(folder string) { a.settings.Change(func(s *settings) { s.Folder = folder }) },
		OnSent: func() {
			if group := a.shown(); group != nil {
				group.SaveIDs()
			}
		},
	}
	printer := &dialogs.Printer{Files: a.files, Folder: a.home.Prints, OnPrinted: a.refresh}
	a.groups = &dialogs.Groups{
		Files: a.files, Library: a.library, Shown: a.shown, Show: a.showAt, StartAnother: a.showStart, Removed: a.removed,
		Place: func() ui.Place { return *a.shell.place },
		TableView: func(read game.File) func(*kit.Drawing) {
			return a.games[a.gameIndex(read.Game())].tableView(read, false)
		},
	}
	a.host = &ui.Host{
		Window: a.Window, NewID: a.newID, Now: a.now, Random: a.random, Rehearsals: a.rehearsals,
		Paper:    func() page.Paper { return cmp.Or(a.settings.Value.Paper, a.localPaper) },
		SetPaper: func(paper page.Paper) { a.settings.Change(func(s *settings) { s.Paper = paper }) },
		Print:    printer.Print, OpenPDF: printer.OpenPDF, Export: printer.Export,
		ChooseGame: a.showStart, OpenFile: a.groups.AskToOpen, Import: a.groups.AskToImport,
		ChoosePortrait: a.files.ChoosePortrait, CropPortrait: a.files.CropPortrait,
		SaveText: a.files.SaveText, Marks: a.printMarks(), Seated: a.seated,
		Collection: dialogs.Collection(a.files, a.home),
	}
	a.groups.Host = a.host
}

// findSystemDialogs takes up the system's dialogs once they are known. Until then ours are used.
func (a *app) findSystemDialogs() {
	a.Background(func() func() {
		found := a.systemDialogs()
		return func() { a.files.System = found }
	})
}

// shown is the group in the window, or nil.
func (a *app) shown() library.Group {
	if a.shell == nil {
		return nil
	}
	return a.shell.group
}

// removed leaves a group that is off the list.
func (a *app) removed(path string) {
	a.settings.Change(func(s *settings) {
		if s.Group == path {
			s.Group = ""
		}
	})
	if a.shell != nil && a.shell.group.Path() == path {
		delete(a.screens, a.shell.group)
		a.stopServing()
		a.shell = nil
		a.resume()
	}
}

// dropFiles imports while the Group tab is in view, and otherwise opens.
func (a *app) dropFiles(_ fyne.Position, files []fyne.URI) {
	take := a.groups.Open
	if a.shell != nil && a.shell.place.Tab == ui.GroupTab {
		take = a.groups.Import
	}
	a.Handle(func() { take(engine.Map(files, fyne.URI.Path)) })
}
