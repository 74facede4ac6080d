package dialogs

import (
	"maps"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// LookForDamage reads the groups that are not open, off the UI thread, and names any that cannot be, or are missing.
func (g *Groups) LookForDamage(missing []string) {
	find := g.Library.FindDamage(missing)
	g.Background(func() func() {
		damage := find()
		return func() {
			if len(damage) == 0 {
				return
			}
			list := kit.Column(kit.Body.Wrapped("Tentfold has changed nothing on the disk.")).Gap(8)
			for _, path := range slices.Sorted(maps.Keys(damage)) {
				list.Add(g.damagedRow(path, damage[path]))
			}
			title := engine.Count(len(damage), "group") + " could not be opened"
			show := func() { g.Ask(title, 680, list) }
			if g.HasBeenTypedIn() {
				g.Say(title+".", kit.Action{Label: "Details", Do: show})
				return
			}
			show()
		}
	})
}

func (g *Groups) damagedRow(path string, err error) fyne.CanvasObject {
	name := filepath.Base(path)
	var row *kit.Box
	backups := kit.Link.Button("See its backups", func() {
		g.CloseDialogs()
		g.offerBackups(path)
	}).Called("Backups of " + name)
	remove := kit.Link.Button("Put it aside", func() {
		if g.putAside(path) {
			row.Hide()
		}
	}).Tip("Take it off the list. The file is kept.").Called("Put aside " + name)
	heading, cause := name+" cannot be opened", err.Error()
	if library.Gone(path) {
		heading = name + " is missing"
		cause = "It was in " + filepath.Dir(path) + ". It may have been moved, or be on a drive that is not connected."
	}
	words := kit.Column(kit.Strong.Line(heading), kit.Small.In(kit.Ink).Wrapped(cause), kit.Row(backups, remove))
	row = kit.Row(kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Grow(words)).Start().Gap(10).
		Inset(10, 14, 2, 14).On(kit.BadWash).Rounded(10)
	return row
}
