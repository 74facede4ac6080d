package app

import (
	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/printing"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// groupScreens is an open group of any game, with its screens and the user's place in them.
type groupScreens interface {
	group() library.Group
	game() gameScreens
	// tabs builds the group's screens afresh.
	tabs() []tabMaker
	place() *ui.Place
	compendium() engine.Compendium
}

// groupScreensOf implements [groupScreens] for one game's types.
type groupScreensOf[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	kept   library.Group
	ofGame gameScreens
}

func (g *gameScreensOf[R, C, T]) screensFor(kept library.Group, a *app) (groupScreens, bool) {
	typed, ok := kept.(*library.GroupOf[R, C, T])
	if !ok {
		return nil, false
	}
	return &groupScreensOf[R, C, T]{kept: kept, ofGame: g, OpenGroup: &ui.OpenGroup[R, C, T]{
		Host: a.host, Book: g.rules, Screens: g.screens, History: typed, Undo: a.inGroup((*shell).stepBack),
		Send: dialogs.Sending(a.files, g.rules, typed.Now), Discard: typed.KeepRemoved,
		Place: ui.Place{Tab: ui.CharactersTab}, OnView: a.refresh,
		OnChange: func() {
			// Shown first, so that a state which crashes the screen never reaches the file.
			a.refresh()
			typed.Save()
		},
	}}, true
}

// screensOf returns a group's screens, making them when it is first shown.
func (a *app) screensOf(kept library.Group) groupScreens {
	if _, ok := a.screens[kept]; !ok {
		for _, g := range a.games {
			if screens, ok := g.screensFor(kept, a); ok {
				a.screens[kept] = screens
			}
		}
	}
	return a.screens[kept]
}

func (s *groupScreensOf[R, C, T]) group() library.Group { return s.kept }
func (s *groupScreensOf[R, C, T]) game() gameScreens    { return s.ofGame }
func (s *groupScreensOf[R, C, T]) place() *ui.Place     { return &s.Place }
func (s *groupScreensOf[R, C, T]) compendium() engine.Compendium {
	return s.Screens.Compendium(s.Group())
}

func (s *groupScreensOf[R, C, T]) tabs() []tabMaker {
	tab := func(name ui.TabName, build func(*ui.OpenGroup[R, C, T]) ui.Tab) tabMaker {
		return tabMaker{name, func() ui.Tab { return build(s.OpenGroup) }}
	}
	tabs := []tabMaker{tab(ui.CharactersTab, characters.New), tab(ui.GroupTab, group.New)}
	if s.Screens.Play != nil {
		tabs = append(tabs, tab(ui.PlayTab, s.Screens.Play))
	}
	return append(tabs, tab(ui.PrintTab, printing.New))
}
