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

// recapOptions say what a recap holds.
type recapOptions struct{ everySession, notes bool }

// offerRecap is the button on the message that a session has ended.
func offerRecap[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], number int) kit.Action {
	return kit.Action{Label: "Read the recap…", Do: func() { showRecap(open, number, "") }}
}

// showRecap opens the recap of a session as a page to read, copy or save, under any news of that session.
func showRecap[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], number int, news string) {
	group, options := open.Group(), bind.Draft(recapOptions{})
	recap := func() campaign.Recap {
		wanted := campaign.RecapOptions{First: number, Last: number, Notes: options.Get().notes}
		if options.Get().everySession {
			wanted.First, wanted.Last = 1, len(group.Sessions)
		}
		return group.Recap(wanted, open.Screens.Campaign.Standing)
	}
	text := func() string { return recap().String() }
	rows := kit.NewRows(kit.Column().Gap(3), newRecapRow)
	options.Watch(func(recapOptions) { rows.Set(previewOf(recap())) })
	toClipboard := kit.Plain.WithIcon("Copy", theme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(text())
		open.Say("The recap is on the clipboard.")
	})
	save := kit.Plain.Button("Save as a file…", func() {
		open.CloseDialog()
		open.SaveText("Export a recap", group.Title()+" recap", kit.Body.Wrapped("The recap, as plain text."), text)
	})
	awards := kit.Link.Button("Change the awards…", func() {
		open.CloseDialog()
		awardXP(open, number)
	})
	kit.ShowIf(news != "", awards)
	done := kit.Primary.Button("Close", open.CloseDialog)
	scroll := kit.NewScroll(kit.Column(rows.Box).Inset(0, 24, 16, 24))
	dialog := open.Framed(fyne.NewSize(800, 620),
		kit.Row(kit.Title.Line("Recap"), kit.Grow(kit.Body.In(kit.Muted).Wrapped(news)), awards).Gap(16).Inset(14, 24, 10, 24),
		scroll,
		kit.Row(
			bind.Check(bind.Inside(options, func(o *recapOptions) *bool { return &o.everySession }), "Every session", ""),
			bind.Check(bind.Inside(options, func(o *recapOptions) *bool { return &o.notes }), "Include my notes", ""),
			kit.Spacer(), toClipboard, save, done,
		).Gap(8).Pad(10, 20),
	)
	dialog.OnKey, dialog.OnEnter = scroll.Step, dialog.Close
	open.Focus(done)
}

// recapRow is the head of a session, the start of a passage, or an item of a list.
type recapRow struct{ title, about, heading, text, item string }

// previewOf lays a recap out in rows, or for a long one its first pages.
func previewOf(recap campaign.Recap) (rows []recapRow) {
	for _, session := range recap.Sessions {
		rows = append(rows, recapRow{title: session.Title, about: session.About})
		for _, passage := range session.Passages {
			rows = append(rows, recapRow{heading: passage.Heading, text: passage.Text})
			for _, item := range passage.Items {
				rows = append(rows, recapRow{item: item})
			}
		}
	}
	const mostRows = 2 * logPage
	if more := len(rows) - mostRows; more > 1 {
		return append(rows[:mostRows], recapRow{about: fmt.Sprintf("The copy and the file have %d lines more.", more)})
	}
	return rows
}

func newRecapRow(int) (fyne.CanvasObject, func(recapRow)) {
	title, about := kit.Heading.Line(""), kit.Small.Wrapped("")
	heading, text, item := kit.Strong.Wrapped(""), kit.Body.Wrapped(""), kit.Body.Wrapped("")
	prose := kit.Column(title, about, heading, text).Gap(2).Inset(11, 0, 0, 0)
	listed := kit.Row(kit.Body.In(kit.Muted).Line("•"), kit.Grow(item)).Gap(8).Start()
	return kit.Column(prose, listed), func(row recapRow) {
		title.SetOrHide(row.title)
		about.SetOrHide(row.about)
		heading.SetOrHide(row.heading)
		text.SetOrHide(row.text)
		item.SetText(row.item)
		kit.ShowIf(row.item == "", prose)
		kit.ShowIf(row.item != "", listed)
	}
}
