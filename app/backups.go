package app

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

const whenKept = "Mon 2 Jan 2006, 15:04:05"

// keptFiles is a dialog for looking at files that were put by, and bringing one back.
type keptFiles struct {
	title, about, none string
	files              []store.Kept
	// name is a file's line in the list.
	name func(store.Kept) (name, detail string)
	// present, if set, is the state that each file is compared with.
	present game.File
	// restorers are the buttons; the last is the main one.
	restorers []restorer
}

type restorer struct {
	label   string
	restore func(store.Kept, game.File)
}

func (a *app) showKept(k keptFiles) {
	if len(k.files) == 0 {
		a.Tell(k.title, k.none)
		return
	}
	var dialog *kit.Dialog
	var chosen store.Kept
	var file game.File
	holds, preview := kit.Small.In(kit.Ink).Wrapped(""), ui.NewPreview(a.host).ForLooking()
	differs := kit.Strong.Wrapped("")
	buttons := kit.Row().Gap(8)
	var main *kit.Button
	for i, r := range k.restorers {
		weight := map[bool]kit.Weight{true: kit.Primary, false: kit.Plain}[i == len(k.restorers)-1]
		main = weight.Button(r.label, func() {
			dialog.Close()
			r.restore(chosen, file)
		})
		buttons.Add(main)
	}
	list := kit.NewList(func() (fyne.CanvasObject, func(store.Kept)) {
		name, detail := kit.Strong.Line(""), kit.Small.Line("")
		return kit.Column(name, detail).Pad(4, 10), func(kept store.Kept) {
			first, second := k.name(kept)
			name.SetText(first)
			detail.SetText(second)
		}
	})
	list.OnChosen = func(i int, _ bool) {
		var err error
		chosen = k.files[i]
		file, _, err = game.Open(chosen.Path)
		a.Then(func() { list.Set(k.files, i) })
		main.SetEnabled(err == nil)
		if kit.ShowIf(err == nil, buttons, differs, preview.Box); err != nil {
			holds.SetText(err.Error())
			return
		}
		characters := file.Characters()
		names := engine.Map(characters[:min(len(characters), 30)], func(c game.Character) string { return kit.Brief(c.Name) })
		holds.SetText(page.Join(": ", fmt.Sprintf("%s, %s", file.Game().Title(), engine.Count(len(characters), "character")), strings.Join(names, ", ")))
		if kit.ShowIf(k.present != nil, differs); k.present != nil {
			differs.SetText(differences(file, k.present))
		}
		preview.Reset()
		preview.Show(page.Joined(file.Title(), engine.Map(characters, func(c game.Character) page.Printable { return c.Sheet })))
	}
	dialog = a.Panel(fyne.NewSize(960, 632), kit.Column(
		kit.Column(kit.Title.Line(k.title), kit.Small.Wrapped(k.about)).Inset(14, 20, 10, 20),
		kit.Divider(),
		kit.Grow(kit.Row(
			kit.Fixed(320, kit.Stack(list).Pad(6, 10)), kit.Divider(),
			kit.Grow(kit.Column(kit.Column(differs, holds).Inset(8, 14, 0, 14), kit.Grow(preview.Box)).On(kit.Sidebar)),
		).Stretch().Pad(0, 1)),
		kit.Divider(),
		kit.Row(kit.Spacer(), kit.Plain.Button("Close", func() { dialog.Close() }), buttons).Gap(8).Pad(12, 20),
	))
	dialog.OnKey = func(key fyne.KeyName) { list.Step(key) }
	dialog.OnEnter = func() {
		if buttons.Visible() {
			main.OnTapped()
		}
	}
	list.OnChosen(0, false)
	a.Focus(main)
}

// differences names the characters whose sheets are not as they are at present.
func differences(backup, present game.File) string {
	sheets := func(file game.File) map[string]string {
		texts := map[string]string{}
		for _, c := range file.Characters() {
			texts[kit.Brief(c.Name)] += c.Text()
		}
		return texts
	}
	then, now := sheets(backup), sheets(present)
	var changed, onlyThen, onlyNow []string
	for name, text := range then {
		if today, ok := now[name]; !ok {
			onlyThen = append(onlyThen, name)
		} else if today != text {
			changed = append(changed, name)
		}
	}
	for name := range now {
		if _, ok := then[name]; !ok {
			onlyNow = append(onlyNow, name)
		}
	}
	say := func(lead string, names []string) string {
		const most = 4
		if slices.Sort(names); len(names) > most {
			names = append(names[:most], fmt.Sprintf("%d more", len(names)-most))
		}
		if len(names) == 0 {
			return ""
		}
		return lead + strings.Join(names, ", ") + "."
	}
	return cmp.Or(page.Join(" ", say("Changed since: ", changed), say("Gone since: ", onlyThen), say("Added since: ", onlyNow)), "Every sheet is as it is now.")
}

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

func (a *app) showBin() {
	a.showKept(keptFiles{
		title: "Removed characters and groups", about: "Whatever you delete is kept here until you bring it back.",
		none: "Nothing has been deleted. A character or group that you delete is kept here.", files: a.home.Binned(),
		name: func(kept store.Kept) (string, string) {
			return store.Stem(kept.Path), kept.Time.Local().Format(whenKept)
		},
		restorers: []restorer{{"Bring back", func(kept store.Kept, file game.File) {
			if file.Kind() == game.GroupFile {
				a.asNewGroup(kept, file)
				a.Say("Brought back as " + kit.Brief(a.shell.table.title()) + ".")
			} else {
				a.openFiles([]string{kept.Path})
			}
			// It leaves the bin only once it is on disk again, and not while a question about it is open.
			if a.flush() == nil && a.Canvas().Overlays().Top() == nil {
				_ = os.Remove(kept.Path) // at worst it is listed twice
			}
		}}},
	})
}
