package dialogs

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// ShowRemoved lists what has been deleted, to bring it back.
func (g *Groups) ShowRemoved() {
	binned := g.Library.Home.Binned()
	g.showVersions(versionList{
		title: "Removed characters and groups", about: "Whatever you delete is kept here until you bring it back.",
		none: "Nothing has been deleted. A character or group that you delete is kept here.",
		versions: engine.Map(binned, func(kept store.Kept) version {
			return version{name: store.Stem(kept.Path), detail: kept.Time.Local().Format(fullTime), read: g.reader(kept)}
		}),
		restorers: []restorer{{"Bring back", func(i int, read game.File) { g.bringBack(binned[i], read) }}},
	})
}

// bringBack takes a file out of the bin only once all of it is back, and not while a question about it is open.
func (g *Groups) bringBack(kept store.Kept, read game.File) {
	if read.Kind() != file.Group {
		if done := g.openAs("Bring back "+kit.Brief(read.Title()), []string{kept.Path}); done {
			g.Library.Unbin(kept)
		}
		return
	}
	group := g.showCopy(read)
	g.Say("Brought back as " + kit.Brief(group.Title()) + ".")
	g.Library.Unbin(kept)
}

// putAside takes a file that cannot be opened off the list, and reports whether it could.
func (g *Groups) putAside(path string) bool {
	if _, err := g.Library.PutAside(path); err != nil {
		g.Say(err.Error())
		return false
	}
	g.Removed(path)
	return true
}

func (g *Groups) remove(group library.Group) {
	nowAt, err := g.Library.Remove(group)
	if err != nil {
		g.Tell("The group could not be removed", err.Error())
		return
	}
	g.Removed(group.Path())
	g.Say(fmt.Sprintf("Removed %s. Its file is %s", kit.Brief(group.Title()), nowAt), kit.Action{Label: "Bring back", Do: func() {
		back, err := g.Library.BringBack(group)
		if err != nil {
			g.Tell("That could not be opened", err.Error())
			return
		}
		g.Show(back, ui.Place{})
	}})
}
