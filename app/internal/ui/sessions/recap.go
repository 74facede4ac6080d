package sessions

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// recapOptions say what a recap holds.
type recapOptions struct{ everySession, notes bool }

// showRecap opens the recap of the session in view as a page to read, copy or save.
func (s *sessionsPage[R, C, T]) showRecap() {
	group, options := s.Group(), bind.Draft(recapOptions{})
	recap := func() string {
		if options.Get().everySession {
			return group.Recap(campaign.RecapOptions{Last: len(group.Sessions), Notes: options.Get().notes}, nil).String()
		}
		return group.Recap(campaign.RecapOptions{First: s.number, Last: s.number, Notes: options.Get().notes}, nil).String()
	}
	rows := kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(string)) {
		text := kit.Body.Wrapped("")
		return text, text.SetText
	})
	options.Watch(func(recapOptions) { rows.Set(previewOf(recap())) })
	var dialog *kit.Dialog
	toClipboard := kit.Plain.WithIcon("Copy", theme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(recap())
		s.Say("The recap is on the clipboard.")
	})
	save := kit.Primary.Button("Save as a file…", func() {
		dialog.Close()
		s.SaveText("Export a recap", group.Title()+" recap", kit.Body.Wrapped("The recap, as plain text."), recap)
	})
	scroll := kit.NewScroll(kit.Column(rows.Box).Pad(10, 24))
	dialog = s.Panel(fyne.NewSize(900, 620), kit.Column(
		kit.Row(kit.Title.Line("Recap")).Inset(14, 24, 10, 24), kit.Divider(), kit.Grow(scroll), kit.Divider(),
		kit.Row(
			bind.Check(bind.Inside(options, func(o *recapOptions) *bool { return &o.everySession }), "Every session", ""),
			bind.Check(bind.Inside(options, func(o *recapOptions) *bool { return &o.notes }), "Include my notes", ""),
			kit.Spacer(), kit.Plain.Button("Close", func() { dialog.Close() }), toClipboard, save,
		).Gap(8).Pad(10, 20),
	))
	dialog.OnKey = scroll.Step
	s.Focus(save)
}

// previewOf is a recap's lines, or for a long one its first pages.
func previewOf(recap string) []string {
	const mostLines = 2 * logPage
	lines := strings.Split(strings.TrimSpace(recap), "\n")
	if more := len(lines) - mostLines; more > 1 {
		return append(lines[:mostLines], fmt.Sprintf("The copy and the file have %d lines more.", more))
	}
	return lines
}
