package app

import (
	"bytes"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (t *tableOf[R, C, T]) sending() ui.Sending[C] {
	g := t.game.Game
	return ui.Sending[C]{
		Character: t.sendCharacter,
		Group: func() {
			about := kit.Column(kit.Body.Wrapped("One file with the house rules, the characters and the log. Secret answers, session notes and everything prepared or in play stay here."))
			t.app.send("Send the group", t.title()+" for players", about, func() ([]byte, error) { return game.SendGroup(g, t.Group()) })
		},
		Rules: func() {
			about := kit.Column(kit.Body.Wrapped("One file with this group's options and home-made entries. A player who opens it gets a group that plays by them."))
			t.app.send("Send the house rules", t.title()+" house rules", about, func() ([]byte, error) { return game.SendRules(g, t.Group().Rules) })
		},
	}
}

func (t *tableOf[R, C, T]) sendCharacter(c C) {
	secrets := false
	encode := func(secrets bool) ([]byte, error) {
		return game.SendCharacter(t.game.Game, t.Group().Rules, c, secrets)
	}
	about := kit.Column(kit.Body.Wrapped("One small file, with any home-made entries that the character uses. Mail it or post it in your chat.")).Gap(4)
	with, _ := encode(true) // a failure shows itself when the file is saved
	if without, _ := encode(false); !bytes.Equal(with, without) {
		var check *kit.Check
		check = kit.NewCheck("Include Secret answers", "Leave this off for anyone who also plays.", func(on bool) {
			secrets = on
			check.SetValue(on)
		})
		about.Add(check.Button)
	}
	t.app.send("Send "+kit.Brief(c.Who().Title()), c.Who().Title(), about, func() ([]byte, error) { return encode(secrets) })
}

func (a *app) send(title, name string, about *kit.Box, encode func() ([]byte, error)) {
	a.saveAs(title, name, store.Ending, about, encode)
}
