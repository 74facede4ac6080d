package app

import (
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/printing"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// table is an open group of any game.
type table interface {
	playable() playable
	file() *groupFile
	// title is the group's name, and subtitle its game and size.
	title() string
	subtitle() string
	// tabs builds the group's screens afresh.
	tabs() []tabMaker
	history() history
	// onTV is the drawing for the table window, or nil.
	onTV() func(*kit.Drawing)
	place() *ui.Place
	compendium() engine.Compendium
	// save has the present state written.
	save()
	encode() ([]byte, error)
	// become moves, as a step that can be undone, to the group in a file of the same game. It does not save.
	become(label string, file game.File)
	// fallBack returns to the state last saved, if a newer one got no further than the history.
	fallBack()
	// receive takes in a file of the same game.
	receive(*delivery, game.File)
}

// history is an [engine.History] of any game's groups.
type history interface {
	Undo() (engine.Step, bool)
	Redo() (engine.Step, bool)
	Undoable() (engine.Step, bool)
	Redoable() (engine.Step, bool)
	EndRun()
}

// tableOf implements [table] for one game's types.
type tableOf[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	groupFile
	app      *app
	game     *gameOf[R, C, T]
	rewriter *game.Rewriter[R, C, T]
	steps    *engine.History[campaign.Group[R, C, T]]
	// good is the last state that was shown without mishap.
	good campaign.Group[R, C, T]
}

// lay opens a group whose file at path holds data.
func (g *gameOf[R, C, T]) lay(a *app, group campaign.Group[R, C, T], path string, data []byte) *tableOf[R, C, T] {
	t := &tableOf[R, C, T]{app: a, game: g, rewriter: game.NewRewriter(g.Game)}
	t.steps = engine.NewHistory(group.Identified(a.newID))
	t.OpenGroup = &ui.OpenGroup[R, C, T]{
		Host: a.host, Book: g.Game, Screens: g.screens, History: t.steps, Undo: a.inGroup((*shell).stepBack),
		Place: ui.Place{Tab: ui.CharactersTab}, OnView: a.refresh,
		OnChange: func() {
			// Shown first, so that a state which crashes the screen never reaches the file.
			a.refresh()
			t.save()
		},
	}
	t.Send, t.Discard, t.good = t.sending(), t.discard, t.Group()
	a.keep(t, path, data)
	return t
}

func (t *tableOf[R, C, T]) playable() playable      { return t.game }
func (t *tableOf[R, C, T]) file() *groupFile        { return &t.groupFile }
func (t *tableOf[R, C, T]) title() string           { return t.Group().Title() }
func (t *tableOf[R, C, T]) history() history        { return t.steps }
func (t *tableOf[R, C, T]) place() *ui.Place        { return &t.Place }
func (t *tableOf[R, C, T]) encode() ([]byte, error) { return game.Write(t.game.Game, t.Group()) }

func (t *tableOf[R, C, T]) subtitle() string {
	group := t.Group()
	name := page.Join(", ", t.game.Title(), t.game.Variant(group.Rules))
	if name == group.Name {
		name = ""
	}
	return page.Join(" · ", name, engine.Count(len(group.Characters), "character"))
}

func (t *tableOf[R, C, T]) save() {
	// The group is a value, so the saver can encode it while newer ones are made.
	group := t.Group()
	t.good = group
	t.saver.Save(func() ([]byte, error) { return t.rewriter.Write(group) })
}

func (t *tableOf[R, C, T]) become(label string, file game.File) {
	contents, _ := file.(game.Contents[R, C, T])
	t.good = contents.Group.Identified(t.NewID)
	t.History.Do(t.Stamped(engine.Step{Label: label}), t.good)
}

func (t *tableOf[R, C, T]) fallBack() { t.History.Amend(t.good) }

// discard keeps a character, Secret answers and all, where it can be brought back after a restart.
func (t *tableOf[R, C, T]) discard(c C) error {
	data, err := game.SendCharacter(t.game.Game, t.Group().Rules, c, true)
	if err == nil {
		_, err = t.app.home.Bin(c.Who().Title(), data)
	}
	return err
}

func (t *tableOf[R, C, T]) tabs() []tabMaker {
	tab := func(name ui.TabName, build func(*ui.OpenGroup[R, C, T]) ui.Tab) tabMaker {
		return tabMaker{name, func() ui.Tab { return build(t.OpenGroup) }}
	}
	tabs := []tabMaker{tab(ui.CharactersTab, characters.New), tab(ui.GroupTab, group.New)}
	if t.Screens.Play != nil {
		tabs = append(tabs, tab(ui.PlayTab, t.Screens.Play))
	}
	return append(tabs, tab(ui.PrintTab, printing.New))
}
