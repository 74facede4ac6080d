package sessions

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// LogButton opens the group's log.
func LogButton[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) *kit.Button {
	return kit.Quiet.WithIcon("Log", theme.HistoryIcon(), func() { ShowLog(open.Window, open.Group().Log) }).
		Tip("Everything that has happened, newest last")
}

// ShowLog opens a log's story at its newest line, with a switch for the working. The
// selected line is repeated in full underneath, since a row shows two lines at most.
func ShowLog(window *kit.Window, log campaign.Log) {
	if log.Len() == 0 {
		window.Tell("Log", "Nothing has happened yet. Once you play, every action is written down here.")
		return
	}
	var lines []logRow
	list, whole := kit.NewList(newLogRow), kit.Body.Wrapped("")
	list.OnChosen = func(i int) {
		whole.SetText(lines[i].Text)
		list.Set(lines, i)
	}
	story := log.Story()
	working := bind.Draft(len(story) == 0)
	var dialog *kit.Dialog
	done := kit.Primary.Button("Close", func() { dialog.Close() })
	toggle := bind.Check(working, "Show the working", "")
	dialog = window.Panel(fyne.NewSize(1000, 620), kit.Column(
		kit.Row(kit.Grow(kit.Title.Line("Log")), toggle).Inset(14, 20, 10, 20),
		kit.Divider(),
		kit.Grow(kit.Stack(list).Pad(6, 10)),
		kit.Divider(),
		kit.Fixed(84, kit.Row(kit.Grow(kit.NewScroll(whole)), kit.Column(kit.Spacer(), done)).Stretch().Gap(16).Pad(12, 20)),
	))
	dialog.OnEnter = dialog.Close
	dialog.OnKey = func(key fyne.KeyName) { list.Step(key) }
	window.Focus(done)
	working.Watch(func(all bool) {
		lines = logRows(story)
		if all || len(story) == 0 {
			lines = logRows(log.Lines())
		}
		window.Then(func() { list.OnChosen(len(lines) - 1) })
	})
}

// logRow is a line of the log, with its session if it is the first of one.
type logRow struct {
	campaign.Line
	session string
}

func logRows(lines []campaign.Line) []logRow {
	rows := make([]logRow, len(lines))
	for i, line := range lines {
		rows[i].Line = line
		if line.Session > 0 && (i == 0 || lines[i-1].Session != line.Session) {
			rows[i].session = fmt.Sprintf("Session %d", line.Session)
		}
	}
	return rows
}

func newLogRow() (fyne.CanvasObject, func(logRow)) {
	const twoLines = 38
	session, text := kit.Label.Line(""), kit.Body.Wrapped("").Clipped()
	words := kit.Column(kit.Fixed(twoLines, text))
	return kit.Row(kit.Fixed(76, session), kit.Grow(words)).Start().Inset(3, 10, 0, 10), func(row logRow) {
		session.SetText(row.session)
		text.SetText(row.Text)
		text.SetColour(kit.Ink)
		words.Inset(0, 0, 0, 0)
		if row.Working {
			text.SetColour(kit.Muted)
			words.Inset(0, 0, 0, 18)
		}
	}
}
