package characters

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// unreadNote stands over the form of a character whose file held text that has no place on a sheet.
// The text may be secret, so it is shown only on request.
func unreadNote[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) *kit.Box {
	read := kit.Link.Button("Read it", func() {
		c, _ := open.Group().Character(open.Selected)
		profile := c.Who()
		text := strings.Join(profile.Unread, "\n\n")
		open.Tell("Kept from the file", text,
			kit.Action{Label: "Delete it", Do: func() {
				profile.Unread = nil
				open.Do(engine.Step{Label: "Delete the kept text", Character: profile.ID}, open.Group().Putting(c.WithProfile(profile)))
			}},
			kit.Action{Label: "Copy", Do: func() { fyne.CurrentApp().Clipboard().SetContent(text) }},
			kit.Action{Label: "Close"})
	})
	words := kit.Small.In(kit.Ink).Wrapped("Its file held text that fits nowhere. That is never printed or sent.")
	return kit.Centred(720, kit.Row(kit.Grow(words), read).Gap(8).Inset(5, 4, 5, 10).On(kit.AccentWash).Rounded(6)).Inset(0, 16, 8, 16)
}
