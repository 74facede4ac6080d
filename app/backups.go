package app

import (
	"fmt"
	"path/filepath"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

func (a *app) backupsOf(path, title string, restorers ...restorer) keptFiles {
	return keptFiles{
		title: title, files: a.home.BackupsOf(path).List(), restorers: restorers,
		about: "One is made every few minutes while you work. The latest are kept, then one for each day and each week.",
		none:  "There is no backup of this group yet. One is made when it is first changed.",
		name: func(kept store.Kept) (string, string) {
			return kept.Time.Local().Format(whenKept), ago(a.now().Sub(kept.Time).Minutes())
		},
	}
}

func ago(minutes float64) string {
	switch {
	case minutes < 1:
		return "Just now"
	case minutes < 120:
		return engine.Count(int(minutes), "minute") + " ago"
	case minutes < 48*60:
		return engine.Count(int(minutes/60), "hour") + " ago"
	}
	return engine.Count(int(minutes/60/24), "day") + " ago"
}

func (a *app) asNewGroup(_ store.Kept, file game.File) { a.show(a.playableFor(file).copyOf(a, file)) }

func (a *app) showBackups() {
	if a.shell == nil {
		a.Say("Open a group first, to see its backups.")
		return
	}
	t := a.shell.table
	backups := a.backupsOf(t.file().path, "Backups of "+kit.Brief(t.title()),
		restorer{"Open as another group", a.asNewGroup},
		restorer{"Go back to this", func(kept store.Kept, file game.File) {
			// The present state becomes a backup too, so that going back outlasts undo.
			if data, err := t.encode(); err == nil {
				t.file().saver.BackUp(data)
			}
			if file.Game() != t.playable().rulebook() {
				a.asNewGroup(kept, file)
				return
			}
			t.become("Go back to a backup", file)
			t.save()
			a.refresh()
			a.Say("Back to " + kept.Time.Local().Format(whenKept) + ". What you had is among the backups, and Undo returns to it.")
		}})
	backups.replaces = true
	if data, err := t.encode(); err == nil {
		backups.present, _ = game.Read(data) // without it, the comparison is left out
	}
	a.showKept(backups)
}

// offerBackups is for a group file that cannot be opened, which stays as it is.
func (a *app) offerBackups(path string) {
	backups := a.backupsOf(path, "Backups of "+filepath.Base(path), restorer{"Restore as a new group", func(kept store.Kept, file game.File) {
		// A missing file's name is free, so the restored group may have taken its place.
		if a.asNewGroup(kept, file); a.shell.table.file().path == path {
			return
		}
		a.Tell("The group is restored", fmt.Sprintf("It is now kept in %s.\n\nPut %s aside, and Tentfold will stop warning of it. No file is destroyed.",
			a.shell.table.file().path, filepath.Base(path)), kit.Action{Label: "Leave it"}, kit.Action{Label: "Put it aside", Do: func() {
			if _, err := a.putAside(path); err != nil {
				a.Say(err.Error())
			}
		}})
	}})
	backups.about = "The newest good backup is selected. Restoring it overwrites nothing."
	backups.none = "There is no good backup of this file. It has been left as it is, and may be mended in a text editor: " + path
	if gone(path) {
		backups.none = "There is no backup of this file, since it was never changed here."
	}
	backups.files = engine.Where(backups.files, func(kept store.Kept) bool {
		_, _, err := game.Open(kept.Path)
		return err == nil
	})
	a.showKept(backups)
}
