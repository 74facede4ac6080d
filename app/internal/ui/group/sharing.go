package group

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// sharing is the page of the group tab for files in and out.
func sharing[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	card := func(heading, about string, button fyne.CanvasObject) fyne.CanvasObject {
		return kit.Card(kit.Row(
			kit.Grow(kit.Column(kit.Heading.Line(heading), kit.Small.Wrapped(about)).Gap(2)), kit.Fixed(190, button),
		).Gap(20))
	}
	cards := kit.Column(
		card("Take in players' files", "Pick any number at once, or drop them here. A character who is here already "+
			"is never doubled or replaced unasked: you see what differs, and choose. A house-rules file works too.",
			kit.Primary.WithIcon("Import files…", theme.FolderOpenIcon(), open.Import)),
		card("A player without Tentfold", "They fill in a PDF with a browser. Import it here when it comes back.",
			kit.Plain.Button("Export a fillable sheet…", func() {
				blank := open.Book.Blank(open.Group().Rules).Of(open.Group().ID)
				open.Export(blank, page.Options{Paper: open.Paper(), Date: open.Now(), Fillable: true})
			})),
		card("Send the house rules", "Give this to players before they build, so that they pick from your lists.",
			kit.Plain.WithIcon("Send house rules…", theme.MailSendIcon(), open.Send.Rules)),
		card("Send the whole group", "Everyone's characters, without "+open.Screens.Withheld+
			". To send one character, click the arrow beside Spend XP on the Characters tab.",
			kit.Plain.WithIcon("Send group…", theme.MailSendIcon(), open.Send.Group)),
	).Gap(12)
	return ui.Tab{Content: kit.NewScroll(kit.Centred(760, cards).Pad(16, 16)), Show: func() {}}
}
