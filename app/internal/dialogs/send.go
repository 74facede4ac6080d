package dialogs

import (
	"bytes"
	"strings"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Sending returns the dialogs that write parts of a group, as now gives it, for someone else.
func Sending[R any, C campaign.Character[C], T any](
	f *Files, g game.Game[R, C, T], now func() campaign.Group[R, C, T],
) ui.Sending[C] {
	return ui.Sending[C]{
		Character: func(c C) {
			at := time.Now()
			f.sendCharacter(c.Who().Title(), game.HeldBack(g, now().Rules, c), func(secrets bool) ([]byte, error) {
				return game.SendCharacter(g, now(), c, secrets, at)
			})
		},
		Group: func() {
			about := describeSending("One file with the house rules, the characters and the story in the log. "+
				"These stay here: all notes, Secret answers, the wording of XP lines, the sums in the log, "+
				"and everything prepared or in play.", game.HeldBack(g, now().Rules, now().Characters...))
			f.saveAs("Send the group", now().Title()+" for players", store.Ending, about, func() ([]byte, error) {
				return game.SendGroup(g, now(), time.Now())
			})
		},
		Rules: func() {
			about := describeSending("One file with this group's name, its options, and the home-made entries that are for players. "+
				"A player who opens it gets a group that plays by them.", game.HeldBack(g, now().Rules, now().Characters...))
			f.saveAs("Send the house rules", now().Title()+" house rules", store.Ending, about, func() ([]byte, error) {
				return game.SendRules(g, now())
			})
		},
	}
}

// describeSending says what goes in a file, and names the entries that do not.
func describeSending(goes string, heldBack []string) *kit.Box {
	about := kit.Column(kit.Body.Wrapped(goes)).Gap(6)
	if len(heldBack) > 0 {
		about.Add(kit.Strong.Wrapped(game.Few("Your own entries are not sent", engine.Map(heldBack, kit.Brief))))
	}
	return about
}

func (f *Files) sendCharacter(name string, heldBack []string, encode func(secrets bool) ([]byte, error)) {
	secrets := false
	about := describeSending("One small file, with the house rules that the character is played by. "+
		"Mail it or post it in your chat. It opens only in Tentfold: for a player without that, use Export… and tick Fillable.", heldBack)
	with, _ := encode(true) // a failure shows itself when the file is saved
	without, _ := encode(false)
	// They differ for anyone who has a Secret, even with no answer, since a cleared answer travels only with the tick.
	if !bytes.Equal(with, without) {
		const caution = "Leave this off for anyone who also plays. It adds “with secrets” to the name."
		about.Add(bind.Flag(&secrets, "Include Secret answers", caution))
	}
	f.askWhere("Send "+kit.Brief(name), name, store.Ending, func(folder, name string) {
		f.write(folder, sayingSecrets(name, secrets), store.Ending, func() ([]byte, error) { return encode(secrets) })
	}, about)
}

// sayingSecrets has a file's name say if it holds secrets, whatever the user called it, so that it is not handed round by mistake.
func sayingSecrets(name string, secrets bool) string {
	const warning, room = " with secrets", 90
	if !secrets || strings.Contains(strings.ToLower(store.SafeName(name)), warning) {
		return name
	}
	// A name that is too long loses its end, which must not be the warning.
	return strings.ToValidUTF8(name[:min(len(name), room)], "") + warning
}
