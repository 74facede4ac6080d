package characters

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// unreadNote stands over the form of a character whose file held text that has no place on a sheet.
// The text may be secret, so it is shown only on request.
func (s *tab[R, C, T]) unreadNote() fyne.CanvasObject {
	read := kit.Link.Button("Read it", func() {
		who := s.character.Who()
		text := strings.Join(who.Unread, "\n\n")
		s.Tell("Kept from the file", text,
			kit.Action{Label: "Delete it", Do: func() {
				s.EditProfile("Delete the kept text", who.ID, func(p *campaign.Profile) { p.Unread = nil })
			}},
			kit.Action{Label: "Copy", Do: func() { fyne.CurrentApp().Clipboard().SetContent(text) }},
			kit.Action{Label: "Close"})
	})
	words := kit.Small.In(kit.Ink).Wrapped("Its file held text that fits nowhere. That is never printed or sent.")
	return s.controls.When(func() bool { return len(s.character.Who().Unread) > 0 }, noteOverForm(words, read))
}
