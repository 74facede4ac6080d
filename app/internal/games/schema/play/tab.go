package play

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	playui "github.com/tentfold/tentfold/app/internal/ui/play"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type openGroup = ui.OpenGroup[schema.Rules, schema.Character, schema.Table]

// tab holds the screen that is open.
type tab struct {
	open    *openGroup
	views   *playui.Views[schema.Rules, schema.Character, schema.Table]
	viewer  schemaview.Viewer
	content *kit.Box
	screen  *screen
	// preparing is the prepared roll that is open in place of the board, if any.
	preparing engine.Key
	// sessionOffered is set once the table has been told that no session is under way.
	sessionOffered bool
}

// Tab makes the Play tab.
func Tab(open *ui.OpenGroup[schema.Rules, schema.Character, schema.Table]) ui.Tab {
	t := &tab{open: open, views: playui.NewViews(open), content: kit.Stack()}
	t.viewer.OnPhone = func(who engine.ID) bool { return open.Seated != nil && open.Seated(who) }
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

func (t *tab) newestPrepared() engine.Key {
	if all := t.open.Group().Table.Prepared; len(all) > 0 {
		return all[len(all)-1].Key
	}
	return ""
}

// rebuild makes a screen for the view and the size of the window, unless the present one suits them.
func (t *tab) rebuild() (built bool) {
	g := t.open.Group()
	if _, ok := g.Table.Prepared.Keyed(t.preparing); !ok && t.preparing != "" {
		t.preparing = t.newestPrepared()
	}
	wanted := layout{
		sizes: sizesFor(t.open.Canvas().Size(), g.AttendingCount()), preparing: t.preparing, unratedGear: g.Rules.UnratedGear(),
		onSheet: t.views.OnSheet() && t.preparing == "", noCharacters: len(g.Active()) == 0, houseWords: houseWords(g),
	}
	if t.screen != nil && t.screen.layout == wanted {
		return false
	}
	s := &screen{openGroup: t.open, tab: t, layout: wanted}
	s.Controls, t.screen, t.viewer.LookingAt = t.open.Controls(view.AnsweredBy[schemaview.Window](s)), s, ""
	s.Steady = true
	s.describe()
	top, body := s.partyBar, s.boardView
	if s.onSheet {
		top, body = s.sheetBar, s.sheetView
	} else if s.preparing != "" {
		top, body = s.prepareBar, s.prepareView
	}
	content := kit.Column(top(), kit.Divider(), kit.Grow(body()), kit.Divider(), s.footer())
	s.Show()
	t.content.Set(content)
	return true
}

// houseWords changes whenever the house rules change the tiles, or the word for luck.
func houseWords(g schema.Group) string {
	dangers, augments := g.Rules.StakesFor(g.Table.Roll.Board)
	return fmt.Sprint(len(dangers), len(augments), g.Rules.Stakes, g.Rules.Luck())
}

func (s *screen) boardView() fyne.CanvasObject {
	return s.columns(s.side(), &s.guide.Stakes, s.rollPanel())
}

// columns sets a stakes sheet between a side and a panel.
func (s *screen) columns(side fyne.CanvasObject, stakes *schemaview.Stakes, panel fyne.CanvasObject) fyne.CanvasObject {
	return kit.Row(kit.Fixed(s.sizes.side, side), kit.Divider(), kit.Grow(s.board(stakes)), kit.Divider(), kit.Fixed(s.sizes.panel, panel)).
		Stretch()
}

func (s *screen) footer() fyne.CanvasObject {
	const lines = 2
	last := playui.LastLineOf(s.Form, "What happens in play is told here.", lines, func() string { return s.frame.Last })
	help, bar := kit.IconButton("How a roll works", theme.HelpIcon(), s.explain), sessions.Bar(s.openGroup, s.Form)
	return kit.Row(kit.Grow(last), sessions.LogButton(s.openGroup), help, bar, s.Button(kit.Link, &s.frame.Resume)).
		Gap(4).Pad(1, 12).On(kit.Surface)
}
