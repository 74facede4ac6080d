package dialogs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

func (g *Groups) reader(kept store.Kept) func() (game.File, error) {
	return func() (game.File, error) { return g.Library.Read(kept.Path) }
}

func (g *Groups) backupVersions(backups []store.Kept) []version {
	return engine.Map(backups, func(kept store.Kept) version {
		return version{
			name:   cmp.Or(page.Prefixed("After: ", kept.Label()), "Before any recorded step"),
			detail: kept.Time.Local().Format(fullTime) + " · " + ago(g.Now().Sub(kept.Time)), read: g.reader(kept),
		}
	})
}

func ago(passed time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case passed < time.Minute:
		return "just now"
	case passed < 2*time.Hour:
		return engine.Count(int(passed/time.Minute), "minute") + " ago"
	case passed < 2*day:
		return engine.Count(int(passed/time.Hour), "hour") + " ago"
	}
	return engine.Count(int(passed/day), "day") + " ago"
}

func (g *Groups) asAnotherGroup() restorer {
	return restorer{"Open as another group", func(_ int, read game.File) { g.showCopy(read) }}
}

// ShowBackups lists a group's backups, to look at and go back to.
func (g *Groups) ShowBackups(group library.Group) {
	backups := g.Library.Home.BackupsOf(group.Path()).List()
	g.showVersions(versionList{
		title:    "Backups of " + kit.Brief(group.Title()),
		about:    "One is made every few minutes while you work. The latest are kept, then one for each day and each week.",
		none:     "There is no backup of this group yet. One is made when it is first changed.",
		versions: g.backupVersions(backups), present: group.File(),
		restorers: []restorer{g.asAnotherGroup(), {"Go back to this", func(i int, read game.File) {
			// An earlier group of the same name may have played the other game.
			if group.GoBack(g.Place().Stamped(engine.Step{Label: "Go back to a backup"}), read) != nil {
				g.showCopy(read)
				return
			}
			g.Show(group, ui.Place{})
			g.Say("Back to " + backups[i].Time.Local().Format(fullTime) + ". What you had is among the backups, and Undo returns to it.")
		}}},
	})
}

// offerBackups is for a group file that cannot be opened, which stays as it is.
func (g *Groups) offerBackups(path string) {
	none := "There is no good backup of this file. It has been left as it is, and may be mended in a text editor: " + path
	if library.Gone(path) {
		none = "There is no backup of this file, since it was never changed here."
	}
	g.showVersions(versionList{
		title: "Backups of " + filepath.Base(path),
		about: "The newest good backup is selected. Restoring it overwrites nothing.", none: none,
		versions: g.backupVersions(g.Library.GoodBackups(path)),
		restorers: []restorer{{"Restore as a new group", func(_ int, read game.File) {
			group := g.showCopy(read)
			// A missing file's name is free, so the restored group may have taken its place.
			if group.Path() == path {
				return
			}
			g.Tell("The group is restored",
				fmt.Sprintf("It is now kept in %s.\n\nPut %s aside, and Tentfold will stop warning of it. No file is destroyed.",
					group.Path(), filepath.Base(path)),
				kit.Action{Label: "Leave it"}, kit.Action{Label: "Put it aside", Do: func() { g.putAside(path) }})
		}}},
	})
}
