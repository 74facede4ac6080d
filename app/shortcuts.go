package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// shortcut is a key that works anywhere in the window, and its line in the list of them. One with no keys shares the line before it.
type shortcut struct {
	keys, does string
	typed      []fyne.Shortcut
	act        func()
}

func command(keys ...fyne.KeyName) (typed []fyne.Shortcut) {
	for _, key := range keys {
		typed = append(typed, kit.Command(key))
	}
	return typed
}

func shifted(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: kit.Command(key).Modifier | fyne.KeyModifierShift}
}

func (a *app) inGroup(act func(*shell)) func() {
	return func() {
		if a.shell != nil {
			act(a.shell)
		}
	}
}

func (a *app) shortcuts() []shortcut {
	onTab := func(pick func(ui.Tab) func()) func() {
		return a.inGroup(func(s *shell) {
			if act := pick(s.tab()); act != nil {
				act()
			}
		})
	}
	tab := func(i int) func() {
		return a.inGroup(func(s *shell) { s.goTo(s.tabs[min(i, len(s.tabs)-1)].name) })
	}
	return []shortcut{
		{"Z", "Undo", []fyne.Shortcut{&fyne.ShortcutUndo{}}, a.inGroup((*shell).stepBackByKey)},
		{"Y", "Redo; so does Undo with Shift", []fyne.Shortcut{&fyne.ShortcutRedo{}, shifted(fyne.KeyZ)}, a.inGroup((*shell).stepForward)},
		{"H", "History: go back to any step", command(fyne.KeyH), a.showHistory},
		{"N", "New character, or Conflict in play", command(fyne.KeyN), a.newCharacter},
		{"Shift+N", "New group", []fyne.Shortcut{shifted(fyne.KeyN)}, a.inGroup(func(*shell) { a.showStart() })},
		{"O", "Open a file", command(fyne.KeyO), a.groups.AskToOpen},
		{"G", "Switch group", command(fyne.KeyG), a.groups.Switch},
		{"F", "Search the list in view", command(fyne.KeyF), onTab(func(t ui.Tab) func() { return t.Find })},
		{"P", "Print what is in the preview", command(fyne.KeyP), onTab(func(t ui.Tab) func() { return t.Print })},
		{"S", "Nothing: it is all saved already", command(fyne.KeyS), func() {
			a.Say("There is no need: every change is saved as you make it.")
		}},
		{"1 to 4", "Go to a tab", command(fyne.Key1), tab(0)},
		{typed: command(fyne.Key2), act: tab(1)},
		{typed: command(fyne.Key3), act: tab(2)},
		{typed: command(fyne.Key4), act: tab(3)},
		{"PgDn, PgUp", "Next tab, or the one before", command(fyne.KeyPageDown), a.inGroup(func(s *shell) { s.turn(1) })},
		{typed: command(fyne.KeyPageUp), act: a.inGroup(func(s *shell) { s.turn(-1) })},
		{"Plus, Minus", "Larger or smaller text", append(command(fyne.KeyPlus, fyne.KeyEqual), shifted(fyne.KeyEqual)), func() {
			a.stepTextSize(1)
		}},
		{typed: command(fyne.KeyMinus), act: func() { a.stepTextSize(-1) }},
		{"0", "Text at its usual size", command(fyne.Key0), func() { a.setTextSize(usualText) }},
		{"Comma", "Settings", command(fyne.KeyComma), a.showSettings},
		{"/", "This list", command(fyne.KeySlash), a.showShortcuts},
		{"Q, W", "Quit", command(fyne.KeyQ, fyne.KeyW), a.quit},
	}
}

// newCharacter works from any tab, and from the start screen.
func (a *app) newCharacter() {
	if a.shell == nil {
		a.starting.makeCharacter()
		return
	}
	if a.shell.tab().New == nil {
		a.shell.goTo(ui.CharactersTab)
	}
	a.shell.tab().New()
}

func (a *app) bindShortcuts() {
	for _, s := range a.shortcuts() {
		for _, typed := range s.typed {
			a.Bind(typed, s.act)
		}
	}
	a.OnLookUp = a.lookUp
	a.BindOverDialogs(kit.Command(fyne.KeyQ), a.quit)
	a.OnKey = func(key fyne.KeyName) {
		switch {
		case key == fyne.KeyF10:
			a.showMenu()
		case key == fyne.KeyF11:
			a.noteWindow()
			a.SetFullScreen(!a.FullScreen())
		case a.shell != nil && a.shell.tab().OnKey != nil:
			a.shell.tab().OnKey(key)
		}
	}
	a.OnRune = func(letter rune) {
		if a.shell != nil && a.shell.tab().OnRune != nil {
			a.shell.tab().OnRune(letter)
		}
	}
	// Coming back to a field starts a new step.
	a.OnFocus = a.inGroup(func(s *shell) { s.group.EndRun() })
}

func (a *app) showShortcuts() {
	modifier := kit.CommandKey()
	anywhere := []ui.Key{{Keys: "F1", Does: "Rules reference"}, {Keys: "F10", Does: "Menu"}, {Keys: "F11", Does: "Full screen"}}
	for _, s := range a.shortcuts() {
		if s.keys != "" {
			anywhere = append(anywhere, ui.Key{Keys: modifier + s.keys, Does: s.does})
		}
	}
	game := a.game()
	list := func(title string, keys []ui.Key) fyne.CanvasObject {
		rows := kit.Column(kit.Heading.Line(title)).Gap(4)
		for _, key := range keys {
			rows.Add(kit.Row(kit.Fixed(130, kit.Strong.Line(key.Keys)), kit.Grow(kit.Body.Wrapped(key.Does))).Start())
		}
		return rows
	}
	columns := kit.Row(kit.Grow(list("On any screen", anywhere)), kit.Grow(kit.Column(
		list("In forms, lists and dialogs", []ui.Key{
			{Keys: "Tab", Does: "Next control; with Shift, the one before"},
			{Keys: "Enter", Does: "Next field, or a dialog's main button"},
			{Keys: "Space", Does: "Press the button that has the keyboard"},
			{Keys: "Esc", Does: "Leave a field, or close a dialog"},
			{Keys: "↑ ↓ ← →", Does: "Move in a list, or along a row of choices"},
			{Keys: "1 to 5", Does: "Set the rating that has the keyboard"},
			{Keys: modifier + "X, C, V, A", Does: "Cut, copy, paste, select all"},
		}),
		list("Playing "+game.game().Title(), game.playKeys()),
	).Gap(14))).Gap(24).Start()
	a.Ask("Keyboard shortcuts", 900, columns)
}
