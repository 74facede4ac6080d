package app

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// missingGroups lists the groups whose files have gone without being removed here.
func (a *app) missingGroups() []string {
	expected := a.settings.Elsewhere
	if last := a.settings.Group; last != "" && len(a.home.BackupsOf(last).List()) > 0 {
		expected = engine.With(expected, last)
	}
	return engine.Where(expected, gone)
}

func gone(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// lookForDamage reads the groups that are not open, off the UI thread, and names any that cannot be.
func (a *app) lookForDamage(missing []string) {
	closed := engine.Where(append(a.knownGroups(""), missing...), func(path string) bool { return a.tables[path] == nil })
	a.Background(func() func() {
		damage := map[string]error{}
		for _, path := range closed {
			if _, _, err := game.Open(path); err != nil {
				damage[path] = err
			}
		}
		return func() {
			if len(damage) == 0 {
				return
			}
			list := kit.Column(kit.Body.Wrapped("Tentfold has changed nothing on the disk.")).Gap(8)
			for _, path := range slices.Sorted(maps.Keys(damage)) {
				list.Add(a.damagedRow(path, damage[path]))
			}
			a.Ask(engine.Count(len(damage), "group")+" could not be opened", 680, list)
		}
	})
}

func (a *app) damagedRow(path string, err error) fyne.CanvasObject {
	name := filepath.Base(path)
	var row *kit.Box
	backups := kit.Link.Button("See its backups", func() {
		a.CloseDialogs()
		a.offerBackups(path)
	}).Called("Backups of " + name)
	remove := kit.Link.Button("Put it aside", func() {
		if _, err := a.putAside(path); err != nil {
			a.Say(err.Error())
			return
		}
		row.Hide()
	}).Tip("Take it off the list. The file is kept.").Called("Put aside " + name)
	heading, cause := name+" cannot be opened", err.Error()
	if gone(path) {
		heading, cause = name+" is missing", "It was in "+filepath.Dir(path)+". It may have been moved, or be on a drive that is not connected."
	}
	words := kit.Column(kit.Strong.Line(heading), kit.Small.In(kit.Ink).Wrapped(cause), kit.Row(backups, remove))
	row = kit.Row(kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Grow(words)).Start().Gap(10).Inset(10, 14, 2, 14).On(kit.BadWash).Rounded(10)
	return row
}
