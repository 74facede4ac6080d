package library_test

import (
	"testing"

	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func knowing(names ...string) func(*rosette.Character) {
	return func(c *rosette.Character) { c.Skills = skills(names...) }
}

func TestOneAnswerForAllMergesInEveryGroup(t *testing.T) {
	guide := withIlse(t)
	second, bo := *guide, guide.character()
	bo.ID = "bo"
	second.open = library.Create(guide.Library, rosettegame.Game, rosette.Group{Characters: []rosette.Character{bo}})
	both := []*rosetteLaptop{guide, &second}
	im := guide.Open(engine.Step{}, "", engine.Map(both, func(l *rosetteLaptop) string {
		player := atHome(t, l.send(false))
		player.change(knowing("Oars"))
		return player.send(false)
	}))
	for question, ok := im.Next(); ok; question, ok = im.Next() {
		question.(*library.CharacterQuestion).Merge()
	}
	im.Save()
	guide.must(guide.Flush())
	for _, l := range both {
		same(t, skills("Oars"), l.groupIn(l.Read(l.open.Path())).Characters[0].Skills)
	}
}

func TestAChangeThatBothSidesMadeCanBeTakenBackByOne(t *testing.T) {
	t.Parallel()
	for _, notes := range []string{"", "Only at the table"} {
		t.Run(notes, func(t *testing.T) {
			player := withIlse(t)
			guide := atHome(t, player.send(false))
			player.change(knowing("Law", "Maps", "Oars"))
			guide.change(func(c *rosette.Character) { c.Skills, c.Notes = skills("Law", "Maps", "Oars"), notes })
			guide.takeUnasked(player.send(false))
			player.change(knowing("Law", "Maps"))
			guide.takeUnasked(player.send(false))
			same(t, skills("Law", "Maps"), guide.character().Skills)
		})
	}
}

func TestACharacterWhoIsBroughtBackIsJustAsItWas(t *testing.T) {
	player := withIlse(t)
	guide := atHome(t, player.send(false))
	guide.change(knowing("Law", "Maps", "Oars"))
	player.do(scene.EndOwnSession(player.open.Now(), "2031-03-14"))
	for _, l := range []*rosetteLaptop{guide, player} {
		before := l.character()
		l.must(l.open.KeepRemoved(before))
		l.do(l.open.Now().Removing(before.ID), nil)
		im := l.Open(engine.Step{}, l.open.Path(), []string{l.Home.Binned()[0].Path})
		im.Save()
		same(t, before.XP, l.character().XP)
	}
	guide.takeUnasked(player.send(false))
	same(t, skills("Law", "Maps", "Oars"), guide.character().Skills)
}

func TestACharacterWhoIsBroughtBackIntoItsTwinLosesNothingLater(t *testing.T) {
	player := withIlse(t)
	guide := atHome(t, player.send(false))
	guide.change(knowing("Law", "Maps", "Oars"))
	guide.must(guide.open.KeepRemoved(guide.character()))
	guide.do(guide.open.Now().Removing("ilse"), nil)
	guide.take(player.send(false))
	guide.takeUnasked(guide.Home.Binned()[0].Path)
	guide.takeUnasked(player.send(false))
	same(t, skills("Law", "Maps", "Oars"), guide.character().Skills)
}

func TestARestoredGroupKnowsTheSheetsThatItSent(t *testing.T) {
	guide := withIlse(t)
	reply := guide.typeInto(guide.print(fillable), typed{"player": "Kim"})
	guide.change(knowing("Law"))
	guide.open.Save()
	binned, err := guide.Remove(guide.open)
	guide.must(err)
	read, err := guide.Read(binned)
	guide.must(err)
	guide.open = guide.Copy(read).(*rosetteGroup)
	guide.takeUnasked(reply)
	same(t, skills("Law"), guide.character().Skills)
	if guide.Copy(read).(*rosetteGroup).Now().ID == guide.open.Now().ID {
		t.Error("a second copy has the same ID")
	}
}

func TestAPlayersCopyOfAGroupKnowsWhereItStarted(t *testing.T) {
	guide, player := withIlse(t), newLaptop(t, rosettegame.Game, rosette.Rules{})
	player.open = player.Open(engine.Step{}, "", []string{guide.sendGroup()}).Last.(*rosetteGroup)
	guide.change(func(c *rosette.Character) { c.Appearance, c.Skills = "Scarred", skills("Law") })
	player.takeUnasked(guide.send(false))
	same(t, "Scarred", player.character().Appearance)
	same(t, skills("Law"), player.character().Skills)
}

func TestAFileFollowsItsSendersLastWhateverCameBetween(t *testing.T) {
	player := withIlse(t)
	guide := atHome(t, player.send(false))
	guide.change(knowing("Law"))
	guide.takeUnasked(guide.typeInto(guide.print(fillable), typed{"appearance": "Short"}))
	player.change(knowing("Law", "Maps", "Oars"))
	guide.takeUnasked(player.send(false))
	same(t, skills("Law", "Oars"), guide.character().Skills)
	same(t, "Short", guide.character().Appearance)
}
