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

// showRecap opens the recap of a session as a page to read, copy or save, under any news of that session.
func showRecap[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], number int, news string) {
	var form bind.Form
	group, everySession, notes := open.Group(), bind.At(&form, new(false)), bind.At(&form, new(false))
	recap := func() campaign.Recap {
		wanted := campaign.RecapOptions{First: number, Last: number, Notes: notes.Get()}
		if everySession.Get() {
			wanted.First, wanted.Last = 1, len(group.Sessions)
		}
		return group.Recap(wanted, open.Screens.Campaign.Standing)
	}
	text := func() string { return recap().String() }
	row := func(v *recapRow) *kit.Box { return v.draw(&form) }
	rows := bind.EveryRow(&form, kit.Column().Gap(3), func() []recapRow { return previewOf(recap()) }, row)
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
			bind.Check(everySession, "Every session", ""), bind.Check(notes, "Include my notes", ""),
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

func (v *recapRow) draw(f *bind.Form) *kit.Box {
	prose := kit.Column(
		f.Optional(kit.Heading.Line(""), &v.title), f.Optional(kit.Small.Wrapped(""), &v.about),
		f.Optional(kit.Strong.Wrapped(""), &v.heading), f.Optional(kit.Body.Wrapped(""), &v.text),
	).Gap(2).Inset(11, 0, 0, 0)
	listed := kit.Row(kit.Body.In(kit.Muted).Line("•"), kit.Grow(f.Text(kit.Body.Wrapped(""), &v.item))).Gap(8).Start()
	return kit.Column(f.When(func() bool { return v.item == "" }, prose), f.When(func() bool { return v.item != "" }, listed))
}
