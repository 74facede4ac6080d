package sessions

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// LogButton opens the group's log.
func LogButton[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) *kit.Button {
	return kit.Quiet.WithIcon("Log", theme.HistoryIcon(), func() { showLog(open) }).Tip("Read the story so far, or add a line to it")
}

// logPage is how many lines the log shows at first, and adds for each look further back.
const logPage = 120

// showLog opens the story at its end, as a page to read, with a switch for the working and a field to go on with it.
func showLog[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) {
	var lines []campaign.Line
	shown := logPage
	rows, end, earlier := kit.NewRows(kit.Column().Gap(5), newLogRow), kit.Stack(), kit.Link.Button("Show earlier lines", nil)
	empty := kit.Body.In(kit.Muted).Wrapped("Nothing has happened yet. Once you play, every action is written down here.")
	scroll := kit.NewScroll(kit.Column(kit.Row(earlier), empty, rows.Box, kit.Fixed(1, end)).Pad(10, 24))
	show := func() {
		rows.Set(logRows(lines[max(len(lines)-shown, 0):]))
		kit.ShowIf(len(lines) > shown, earlier)
		kit.ShowIf(len(lines) == 0, empty)
	}
	earlier.OnTapped = func() {
		shown += logPage
		show()
	}
	working := bind.Draft(open.Group().Log.Len() > 0 && open.Group().Log.LatestStory() == "")
	toClipboard := kit.Plain.WithIcon("Copy", theme.ContentCopyIcon(), func() {
		texts := engine.Map(lines, func(line campaign.Line) string { return line.Text })
		fyne.CurrentApp().Clipboard().SetContent(strings.Join(texts, "\n"))
		open.Say("The story is on the clipboard.")
	})
	story := newStoryField(open, working.Show)
	story.entry.OnKey = scroll.Page
	done := kit.Primary.Button("", func() {
		story.entry.OnEnter()
		open.CloseDialog()
	}).Called("Close")
	story.typed.Watch(func(text string) {
		done.SetLabel("Close")
		if !engine.Blank(text) {
			done.SetLabel("Add and close")
		}
	})
	dialog := open.Framed(fyne.NewSize(900, 620),
		kit.Row(kit.Title.Line("The story so far")).Inset(14, 24, 10, 24),
		kit.Column(kit.Grow(scroll), kit.Column(story.entry).Pad(10, 20)),
		kit.Row(bind.Check(working, "Show the working", ""), kit.Spacer(), toClipboard, kit.Fixed(130, done)).Gap(8).Pad(10, 20),
	)
	dialog.OnEnter, dialog.OnKey, dialog.OnUndo = dialog.Close, scroll.Step, story.takeBack
	open.Focus(story.entry)
	working.Watch(func(all bool) {
		lines = open.Group().Log.Story()
		if all {
			lines = open.Group().Log.Lines()
		}
		show()
		open.Then(func() { scroll.Reveal(end) })
	})
}

// logRow is a line of the log, under its session's heading if it is the first of one.
type logRow struct {
	campaign.Line
	heading string
}

func logRows(lines []campaign.Line) []logRow {
	rows := make([]logRow, len(lines))
	for i, line := range lines {
		rows[i].Line = line
		if line.Session > 0 && (i == 0 || lines[i-1].Session != line.Session) {
			rows[i].heading = fmt.Sprintf("Session %d", line.Session)
		}
	}
	return rows
}

func newLogRow(int) (fyne.CanvasObject, func(logRow)) {
	heading, text := kit.Heading.Line(""), kit.Body.Wrapped("")
	words := kit.Column(text)
	return kit.Column(heading, words).Gap(4), func(row logRow) {
		heading.SetOrHide(row.heading)
		text.Set(row.Text, kit.Ink)
		words.Inset(0, 0, 0, 0)
		if row.Working {
			text.SetColour(kit.Muted)
			words.Inset(0, 0, 0, 18)
		}
	}
}
