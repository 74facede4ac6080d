package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
)

// tracker runs a Conflict: the board, and beside it the panel with the Attack being entered.
type tracker struct {
	*screen
	form bind.Form
	box  *kit.Box
	view rview.Tracker

	board     *board
	panel     *panel
	laidWidth float32
	// main is all but the panel.
	main *kit.Box
}

func newTracker(s *screen) *tracker {
	t := &tracker{screen: s, box: kit.Row().Stretch()}
	t.board, t.panel = newBoard(t), newPanel(t)
	notes, notesButton := t.notes()
	footer := kit.Row(
		kit.Grow(t.lastLine(&t.form, "")), sessions.LogButton(s.openGroup),
		kit.IconButton("How the tracker works", theme.HelpIcon(), t.explain),
	).Gap(2).Inset(4, 6, 5, 14).On(kit.Surface)
	room := kit.ReportingSize(kit.Column(kit.Grow(t.board.rows), t.notice(), notes, t.lately()).Gap(4), t.board.fitHeight)
	t.main = kit.Column(t.header(notesButton), t.board.headings(), kit.Grow(kit.Stack(room).Inset(0, 8, 2, 2)), kit.Divider(), footer)
	return t
}

func (t *tracker) show() fyne.CanvasObject {
	t.view = rview.TrackerOf(t.Group(), t.view.Looking, t.Seated)
	if width := t.panelWidth(); width != t.laidWidth {
		t.laidWidth = width
		t.box.Set(kit.Grow(t.main), kit.Divider(), kit.Fixed(width, t.panel.box))
	}
	t.board.show()
	t.form.Show()
	t.panel.show()
	return t.box
}

// look turns the viewer's attention elsewhere.
func (t *tracker) look(looking rview.Looking) {
	if looking != t.view.Looking {
		t.view.Looking = looking
		t.screen.show()
	}
}

// notice is the strip under the board that asks the Narrator something.
func (t *tracker) notice() *kit.Box {
	text, chips := kit.Strong.Wrapped(""), bind.Buttons(kit.Row().Gap(6), kit.Chip)
	strip := kit.Row(kit.Grow(text), chips.Box).Gap(8).Inset(5, 6, 5, 12).On(kit.CautionWash).Rounded(8)
	box := kit.Stack(strip).Inset(0, 0, 0, gutterWidth)
	t.form.Watch(func() {
		text.SetText(strings.Join(t.view.Notice.Lines, " "))
		chips.Set(t.controls.Chips(t.view.Notice.Controls))
		kit.ShowIf(!t.view.Notice.Empty(), box)
	})
	return box
}

// lately is the end of the story, which a large window has room for.
func (t *tracker) lately() *kit.Box {
	const mostRows = 7
	lines := newLines(kit.Body.In(kit.Muted))
	card := kit.Column(kit.Label.Line("Lately"), lines.Box).Gap(6).Pad(12, 16).On(kit.Sidebar).Rounded(8)
	box := kit.Stack(card).Inset(0, 0, 0, gutterWidth)
	t.form.Watch(func() {
		lines.Set(t.view.Lately)
		kit.ShowIf(len(t.view.Lately) > 0 && t.roomy() && len(t.view.Order) <= mostRows, box)
	})
	return box
}
