package library_test

import (
	"errors"
	"testing"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func (l *laptop[R, C, T]) sendGroup() string {
	data, err := game.SendGroup(l.game, l.open.Now(), l.clock)
	l.must(err)
	return l.sent(string(data))
}

func TestAGroupThatWasSentIsNeverWrittenTo(t *testing.T) {
	guide := withIlse(t)
	path, reply := guide.sendGroup(), atHome(t, guide.send(false)).send(false)
	before := guide.text(path)
	im := guide.Open(engine.Step{}, "", []string{path})
	guide.must(im.Err)
	same(t, []string{"Players' copy of Rosette Diceless"}, im.Copied)
	guide.group = im.Last.(*rosetteGroup)
	guide.rename("Private")
	guide.restart()
	same(t, im.Copied, guide.Open(engine.Step{}, "", []string{path}).CopiedBefore)
	_, err := guide.Load(path)
	for _, err := range []error{err, guide.ImportInto(path, []string{reply}, replace).Err} {
		if !errors.Is(err, library.ErrForPlayers) {
			t.Errorf("editing it gave %v", err)
		}
	}
	same(t, before, guide.text(path))
	// The copy knows the character too, but did not send it.
	same(t, guide.open.Path(), guide.Open(engine.Step{}, guide.group.Path(), []string{reply}).Last.Path())
}

func TestRulesThatAGroupHasLeadToIt(t *testing.T) {
	guide := withIlse(t)
	group := guide.open.Now()
	group.Rules.Entries = []rosette.Entry{
		rosette.Homemade("eel", rosette.PositiveTrait, "Eel", ""), rosette.Homemade("sea", rosette.NegativeTrait, "Seasick", ""),
	}
	group.Rules.Entries[0].For = rosette.ForNarrator
	guide.do(group, nil)
	same(t, []string{"Eel"}, game.HeldBack(guide.game, group.Rules, group.Characters...))
	data, err := game.SendRules(guide.game, group)
	guide.must(err)
	rules, player := guide.sent(string(data)), start(t, rosette.Group{Name: "By the book"})
	copied := player.Open(engine.Step{}, "", []string{guide.sendGroup()}).Last
	for l, want := range map[*library.Library]library.Group{player.Library: copied, guide.Library: guide.open} {
		im := l.Open(engine.Step{}, player.group.Path(), []string{rules})
		if _, asks := im.Next(); asks || im.Last != want || len(im.Started) > 0 || len(im.RulesInUse) != 1 {
			t.Errorf("the rules led to %s, not %s", im.Last.Title(), want.Title())
		}
	}
}

func TestAMergeTellsOnlyOfNewProblems(t *testing.T) {
	guide := withIlse(t)
	sheet := guide.print(fillable)
	_, outcome := guide.take(guide.typeInto(sheet, typed{"appearance": "Short"}))
	if problems := outcome.Check(); len(problems) > 0 || len(guide.game.Check(rosette.Rules{}, guide.character())) == 0 {
		t.Errorf("a new Appearance brought %v", problems)
	}
	if _, outcome = guide.take(guide.typeInto(sheet, typed{"trait 1": "No such Trait"})); len(outcome.Check()) == 0 {
		t.Error("an unknown Trait is not reported")
	}
}
