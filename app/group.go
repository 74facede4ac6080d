package app

import (
	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/printing"
	"github.com/tentfold/tentfold/engine"
)

// groupScreens is an open group of any game, with its screens and the user's place in them.
type groupScreens struct {
	group library.Group
	game  gameScreens
	place *ui.Place
	tabs  []tabMaker
	// open is a [ui.OpenGroup], of the game's types.
	open interface{ Compendium() engine.Compendium }
}

func (g *gameScreensOf[R, C, T]) screensFor(kept library.Group, a *app) *groupScreens {
	typed := kept.(*library.GroupOf[R, C, T])
	open := &ui.OpenGroup[R, C, T]{
		Host: a.host, Book: g.rules, Screens: g.screens, History: typed, Undo: a.inGroup((*shell).stepBack),
		Send: dialogs.Sending(a.files, g.rules, typed.Now), Discard: typed.KeepRemoved,
		Place: ui.Place{Tab: ui.CharactersTab}, OnView: a.refresh,
		OnChange: func() {
			// Shown first, so that a state which crashes the screen never reaches the file.
			a.refresh()
			typed.Save()
		},
	}
	tab := func(name ui.TabName, build func(*ui.OpenGroup[R, C, T]) ui.Tab) tabMaker {
		return tabMaker{name, func() ui.Tab { return build(open) }}
	}
	tabs := []tabMaker{tab(ui.CharactersTab, characters.New), tab(ui.GroupTab, group.New)}
	if g.screens.Play != nil {
		tabs = append(tabs, tab(ui.PlayTab, g.screens.Play))
	}
	return &groupScreens{group: kept, game: g, place: &open.Place, tabs: append(tabs, tab(ui.PrintTab, printing.New)), open: open}
}

// screensOf returns a group's screens, making them when it is first shown.
func (a *app) screensOf(kept library.Group) *groupScreens {
	if a.screens[kept] == nil {
		a.screens[kept] = a.games[a.gameIndex(kept.Game())].screensFor(kept, a)
	}
	return a.screens[kept]
}
