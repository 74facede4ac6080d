package dialogs

import (
	"bytes"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Sending returns the dialogs that write parts of a group, as now gives it, for someone else.
func Sending[R any, C campaign.Character[C], T any](f *Files, g game.Game[R, C, T], now func() campaign.Group[R, C, T]) ui.Sending[C] {
	return ui.Sending[C]{
		Character: func(c C) {
			f.sendCharacter(c.Who().Title(), func(secrets bool) ([]byte, error) { return game.SendCharacter(g, now().Rules, c, secrets) })
		},
		Group: func() {
			about := kit.Body.Wrapped("One file with the house rules, the characters and the log. " +
				"Secret answers, session notes and everything prepared or in play stay here.")
			f.saveAs("Send the group", now().Title()+" for players", store.Ending, about, func() ([]byte, error) {
				return game.SendGroup(g, now())
			})
		},
		Rules: func() {
			about := kit.Body.Wrapped("One file with this group's name, options and home-made entries. " +
				"A player who opens it gets a group that plays by them.")
			f.saveAs("Send the house rules", now().Title()+" house rules", store.Ending, about, func() ([]byte, error) {
				return g.Format().WriteHouseRules(now())
			})
		},
	}
}

func (f *Files) sendCharacter(name string, encode func(secrets bool) ([]byte, error)) {
	secrets := false
	about := kit.Column(kit.Body.Wrapped("One small file, with any home-made entries that the character uses. " +
		"Mail it or post it in your chat. It opens only in Tentfold: for a player without that, use Export… and tick Fillable.")).Gap(4)
	with, _ := encode(true) // a failure shows itself when the file is saved
	without, _ := encode(false)
	if !bytes.Equal(with, without) {
		var check *kit.Check
		check = kit.NewCheck("Include Secret answers", "Leave this off for anyone who also plays.", func(on bool) {
			secrets = on
			check.SetValue(on)
		})
		about.Add(check.Button)
	}
	f.saveAs("Send "+kit.Brief(name), name, store.Ending, about, func() ([]byte, error) { return encode(secrets) })
}
