package play

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	playui "github.com/tentfold/tentfold/app/internal/ui/play"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	openGroup = ui.OpenGroup[schema.Rules, schema.Character, schema.Table]
	views     = playui.Views[schema.Rules, schema.Character, schema.Table]
)

// tab holds the screen of the view that is open.
type tab struct {
	open    *openGroup
	views   *views
	content *kit.Box
	screen  *screen
	// preparing is the prepared roll that is open in place of the board, if any.
	preparing engine.Key
	// oddsCharted opens the odds' chart, and sessionOffered is set once the table has been told that no session is under way.
	oddsCharted, sessionOffered bool
}

// Tab makes the Play tab.
func Tab(open *ui.OpenGroup[schema.Rules, schema.Character, schema.Table]) ui.Tab {
	t := &tab{open: open, views: playui.NewViews(open, "Board"), content: kit.Stack()}
	t.rebuild()
	return ui.Tab{
		Content: kit.ReportingSize(t.content, func(fyne.Size) { t.rebuild() }),
		Show:    t.show,
		OnKey:   func(key fyne.KeyName) { t.screen.typedKey(key) },
		OnRune:  func(letter rune) { t.screen.typedRune(letter) },
	}
}

func (t *tab) show() {
	t.views.Settle()
	if !t.rebuild() {
		t.screen.show()
	}
}

// prepare opens a prepared roll, or with no key goes back to the board.
func (t *tab) prepare(key engine.Key) {
	t.preparing = key
	t.open.Canvas().Unfocus()
	t.open.OnView()
}

// rebuild makes a screen for the view and the size of the window, unless the present one suits them.
func (t *tab) rebuild() (built bool) {
	g := t.open.Group()
	if _, ok := g.Table.Prepared.Keyed(t.preparing); !ok && t.preparing != "" {
		t.preparing = ""
		if n := len(g.Table.Prepared); n > 0 {
			t.preparing = g.Table.Prepared[n-1].Key
		}
	}
	wanted := layout{
		sizes: sizesFor(t.open.Canvas().Size(), len(g.Attending())), preparing: t.preparing, unratedGear: g.Rules.UnratedGear(),
		onSheet: t.views.OnSheet() && t.preparing == "", noCharacters: len(g.Active()) == 0, houseWords: houseWords(g),
	}
	if t.screen != nil && t.screen.layout == wanted {
		return false
	}
	s := &screen{openGroup: t.open, tab: t, views: t.views, layout: wanted}
	t.screen = s
	top, body := s.partyBar, s.boardView
	if s.onSheet {
		top, body = s.sheetBar, s.sheetView
	} else if s.preparing != "" {
		top, body = s.prepareBar, s.prepareView
	}
	t.content.Set(kit.Column(top(), kit.Divider(), kit.Grow(body()), kit.Divider(), s.footer()))
	return true
}

// houseWords changes whenever the house rules change the tiles, or the word for luck.
func houseWords(g schema.Group) string {
	dangers, augments := g.Rules.StakesFor(g.Table.Roll.Board)
	return fmt.Sprint(len(dangers), len(augments), g.Rules.Stakes, g.Rules.Luck())
}

func (s *screen) boardView() fyne.CanvasObject {
	return kit.Row(
		kit.Fixed(s.sizes.side, s.side()), kit.Divider(), kit.Grow(s.board()), kit.Divider(), kit.Fixed(s.sizes.panel, s.rollPanel()),
	).Stretch()
}

func (s *screen) startSession() {
	s.openGroup.Try("Start the session", with(schema.StartSession, s.Today()))
}

func (s *screen) footer() fyne.CanvasObject {
	bar := &sessions.Bar[schema.Rules, schema.Character, schema.Table]{
		OpenGroup: s.openGroup,
		Rules:     schema.SessionRules(),
	}
	resume := kit.Link.Button("Resume", func() { s.openGroup.Try("Resume the action", with(schema.ResumeSession, s.Today())) }).
		Tip(s.Group().Rules.Reword("Start a session in the middle of paused action, without refilling luck"))
	const lines = 2
	last := playui.LastLineOf(s.openGroup, &s.controls, "What happens in play is told here.", lines, func() string {
		return schema.LatestStory(s.openGroup.Group())
	})
	help := kit.IconButton("How a roll works", theme.HelpIcon(), s.explain)
	footer := kit.Row(kit.Grow(last), sessions.LogButton(s.openGroup), help, bar.Build(), resume).Gap(4).Pad(1, 12).On(kit.Surface)
	s.watch(func(g schema.Group) {
		kit.ShowIf(!g.InSession() && len(g.Sessions) > 0, resume)
		bar.Show()
	})
	return footer
}
