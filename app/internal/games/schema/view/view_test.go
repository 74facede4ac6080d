package view_test

import (
	"slices"
	"testing"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// game plays the sample through its views. Odile is at Hurt 2 and cautious, with 5 dice against two Injury tokens and a Mayhem.
type game struct {
	*testing.T
	*viewtest.Table[schema.Group]
}

func play(t *testing.T) game { return game{t, viewtest.NewTable(sample(t), 1)} }

func (p game) board() schemaview.Guide { return schemaview.GuideOf(p.Group(), schemaview.Viewer{}) }

func (p game) sheet(who engine.ID) schemaview.Player {
	return schemaview.PlayerOf(schema.SeatOf(p.Group(), who), schemaview.Viewer{})
}

func (p game) press(names ...string) {
	p.Helper()
	for _, name := range names {
		p.Press(p, p.board(), name)
	}
}

func (p game) next() {
	p.Helper()
	p.Press(p, p.board().Roller.Next, p.board().Roller.Next.Main.Label)
}

func (p game) asks(title, button string) {
	p.Helper()
	if next := p.board().Roller.Next; next.Title != title || next.Main.Label != button {
		p.Errorf("the prompt is %q with %q, want %q with %q", next.Title, next.Main.Label, title, button)
	}
}

func TestThePromptLeadsThroughARoll(t *testing.T) {
	p := play(t)
	p.press("Clear the board")
	p.asks("Lay the stakes", "No stakes yet")
	if p.board().Roller.Next.Main.Enabled() {
		t.Error("an empty board can go on")
	}
	p.press("Delay")
	p.asks("Which skill, and how?", "Bold or cautious first")
	p.press("Acrobatics 3", "Bold")
	p.asks("Roll the dice", "Throw 3 dice")
	p.press("Enter a minus", "Enter a plus")
	p.asks("2 of 3 dice entered", "Spend the dice")
	p.next()
	p.next()
	p.asks("Not finished yet", "Finish anyway")
	p.press("Delay", "Speed")
	p.asks("What will happen", "Finish the roll")
	p.next()
	if roller := p.board().Roller; roller.EnterPresses || roller.Next.Main.Label != "Next roll" {
		t.Errorf("after the roll comes %+v", roller.Next)
	}
}

func TestStyleIsAskedAfresh(t *testing.T) {
	for _, presses := range [][]string{{"Fight"}, {"Speed", "Finish the roll"}} {
		p := play(t)
		p.press(presses...)
		if style := schema.StyleOf(p.Group()); style != "" {
			t.Errorf("after %q the style is still %s", presses, style)
		}
	}
}

func TestAPenaltyAloneMakesNoPool(t *testing.T) {
	p := play(t)
	p.press("Step: Spend", "Finish the roll", "Clear the board", "Delay", "Bold")
	p.asks("Count the dice", "No dice yet")
	if warning := p.board().Panel.Outnumbered; warning != "" {
		t.Error(warning)
	}
	p.press("Acrobatics 3")
	p.asks("Roll the dice", "Throw 2 dice")
}

func TestOnlyWhatCanBeInvokedIsOffered(t *testing.T) {
	p := play(t)
	luck, _ := p.Group().Rules.AllBackgrounds().Named("Luck")
	p.Amend(p.Group().Putting(schema.AddBackground(p.Group().Characters[0], luck)))
	if viewtest.Has[schema.Group](p.board(), "Luck") || !viewtest.Has[schema.Group](p.board(), "Contacts") {
		t.Error("Luck is offered, or Contacts is not")
	}
}

func TestTwoPlayersRollAtOnce(t *testing.T) {
	p := play(t)
	p.Press(t, p.sheet("odile-varn"), "Sneak 2")
	p.Press(t, p.sheet("big-sunniva"), "Unarmed 3")
	p.Press(t, p.sheet("odile-varn"), "Bold")
	p.Press(t, p.sheet("big-sunniva"), "Cautious")
	for who, want := range map[engine.ID]string{"odile-varn": "Throw 2 dice", "big-sunniva": "Throw 3 dice"} {
		if got := p.sheet(who).Roller.Next.Main.Label; got != want {
			t.Errorf("%s is offered %q, want %q", who, got, want)
		}
	}
	p.asks("Roll the dice", "Throw 5 dice")
}

func TestTheRoomSeesAFeintOnlyOnceItIsRevealed(t *testing.T) {
	p := play(t)
	feinted, _ := schema.SetFeint(p.Group(), "mayhem", 0, true)
	p.Amend(feinted)
	mayhem := func() view.Shape {
		dangers := schemaview.RoomOf(schema.Publish(p.Group())).Dangers.Facts
		return dangers[slices.IndexFunc(dangers, func(f view.Fact) bool { return f.Label == "Mayhem" })].Marks[0].Shape
	}
	p.press("Step: Spend")
	before := mayhem()
	p.press("Reveal the feints")
	if before != view.Token || mayhem() != view.EmptyToken {
		t.Errorf("the token went from %s to %s", before, mayhem())
	}
}
