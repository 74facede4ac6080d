package app

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// shortcut is a key that works anywhere in the window, and its line in the list of them.
type shortcut struct {
	keys, does string
	typed      []fyne.Shortcut
	act        func()
}

func (a *app) shortcuts() []shortcut {
	inGroup := func(act func(*shell)) func() {
		return func() {
			if a.shell != nil {
				act(a.shell)
			}
		}
	}
	onTab := func(pick func(ui.Tab) func()) func() {
		return inGroup(func(s *shell) {
			if act := pick(s.tab()); act != nil {
				act()
			}
		})
	}
	command := func(key fyne.KeyName) []fyne.Shortcut { return []fyne.Shortcut{kit.Command(key)} }
	shiftZ := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	shortcuts := []shortcut{
		{"Z", "Undo", []fyne.Shortcut{&fyne.ShortcutUndo{}}, inGroup((*shell).stepBack)},
		{"Y", "Redo", []fyne.Shortcut{&fyne.ShortcutRedo{}, shiftZ}, inGroup((*shell).stepForward)},
		{"N", "New character", command(fyne.KeyN), onTab(func(t ui.Tab) func() { return t.New })},
		{"F", "Search", command(fyne.KeyF), onTab(func(t ui.Tab) func() { return t.Find })},
		{"P", "Print what is in the preview", command(fyne.KeyP), onTab(func(t ui.Tab) func() { return t.Print })},
		{"O", "Open a file", command(fyne.KeyO), a.askForFile},
		{"G", "Switch group", command(fyne.KeyG), a.switchGroup},
		{"S", "Nothing: every change is saved already", command(fyne.KeyS), func() { a.Say("There is no need: every change is saved as you make it.") }},
		{"Q", "Quit", command(fyne.KeyQ), a.quit},
	}
	for i, key := range []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4} {
		shortcuts = append(shortcuts, shortcut{typed: command(key), act: inGroup(func(s *shell) {
			s.goTo(s.makers[min(i, len(s.makers)-1)].name)
		})})
	}
	return append(shortcuts, shortcut{keys: "1 to 4", does: "Go to a tab"})
}

func (a *app) bindShortcuts() {
	for _, s := range a.shortcuts() {
		for _, typed := range s.typed {
			a.Bind(typed, s.act)
		}
	}
	a.OnKey = func(key fyne.KeyName) {
		if a.shell != nil && a.shell.tab().OnKey != nil {
			a.shell.tab().OnKey(key)
		}
	}
	// Coming back to a field starts a new step.
	a.OnFocus = func() {
		if a.shell != nil {
			a.shell.table.history().EndRun()
		}
	}
}

func (a *app) showShortcuts() {
	modifier := "Ctrl+"
	if runtime.GOOS == "darwin" {
		modifier = "Cmd+"
	}
	list := kit.Column().Gap(6)
	add := func(keys, does string) {
		list.Add(kit.Row(kit.Fixed(130, kit.Strong.Line(keys)), kit.Grow(kit.Body.Wrapped(does))).Start())
	}
	for _, s := range a.shortcuts() {
		if s.keys != "" {
			add(modifier+s.keys, s.does)
		}
	}
	add("Tab", "Next control; with Shift, the one before")
	add("Enter", "Next field, or press the button that has the keyboard")
	add("Esc", "Leave a field, or close a dialog")
	a.Ask("Keyboard shortcuts", 540, list)
}
