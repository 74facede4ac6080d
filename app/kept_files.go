package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/printing"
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
	// replaces is set if the main one replaces the open group, which Enter alone must not do.
	replaces bool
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
	holds, preview := kit.Small.In(kit.Ink).Wrapped(""), printing.NewPreview(a.host).ForLooking()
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
	leave := kit.Plain.Button("Close", func() { dialog.Close() })
	dialog = a.Panel(fyne.NewSize(960, 632), kit.Column(
		kit.Column(kit.Title.Line(k.title), kit.Small.Wrapped(k.about)).Inset(14, 20, 10, 20),
		kit.Divider(),
		kit.Grow(kit.Row(
			kit.Fixed(320, kit.Stack(list).Pad(6, 10)), kit.Divider(),
			kit.Grow(kit.Column(kit.Column(differs, holds).Inset(8, 14, 0, 14), kit.Grow(preview.Box)).On(kit.Sidebar)),
		).Stretch().Pad(0, 1)),
		kit.Divider(),
		kit.Row(kit.Spacer(), leave, buttons).Gap(8).Pad(12, 20),
	))
	dialog.OnKey = func(key fyne.KeyName) { list.Step(key) }
	dialog.OnEnter = func() {
		if buttons.Visible() {
			main.OnTapped()
		}
	}
	list.OnChosen(0, false)
	if a.Focus(main); k.replaces {
		dialog.OnEnter = dialog.Close
		a.Focus(leave)
	}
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
