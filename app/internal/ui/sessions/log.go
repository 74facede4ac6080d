package sessions

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// LogButton opens the group's log.
func LogButton[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) *kit.Button {
	return kit.Quiet.WithIcon("Log", theme.HistoryIcon(), func() { ShowLog(open.Window, open.Group().Log) }).
		Tip("Everything that has happened, newest last")
}

// ShowLog opens a log at its newest line. The selected line is repeated in
// full underneath, since a row shows only as much as fits.
func ShowLog(window *kit.Window, log campaign.Log) {
	lines := log.Lines()
	if len(lines) == 0 {
		window.Tell("Log", "Nothing has happened yet. Once you play, every action is written down here.")
		return
	}
	list := kit.NewList(func() (fyne.CanvasObject, func(campaign.Line)) {
		session, text := kit.Small.Line(""), kit.Body.Line("")
		return kit.Row(kit.Fixed(76, session), kit.Grow(text)).Pad(3, 10), func(line campaign.Line) {
			if session.SetText(""); line.Session > 0 {
				session.SetText(fmt.Sprintf("Session %d", line.Session))
			}
			text.SetText(line.Text)
		}
	})
	whole := kit.Body.Wrapped("")
	list.OnChosen = func(i int, _ bool) {
		whole.SetText(lines[i].Text)
		list.Set(lines, i)
	}
	var dialog *kit.Dialog
	done := kit.Primary.Button("Close", func() { dialog.Close() })
	dialog = window.Panel(fyne.NewSize(1000, 620), kit.Column(
		kit.Row(kit.Title.Line("Log")).Inset(14, 20, 10, 20),
		kit.Divider(),
		kit.Grow(kit.Stack(list).Pad(6, 10)),
		kit.Divider(),
		kit.Fixed(84, kit.Row(kit.Grow(kit.NewScroll(whole)), kit.Column(kit.Spacer(), done)).Stretch().Gap(16).Pad(12, 20)),
	))
	dialog.OnEnter = dialog.Close
	dialog.OnKey = func(key fyne.KeyName) { list.Step(key) }
	window.Then(func() { list.OnChosen(len(lines)-1, false) })
}
