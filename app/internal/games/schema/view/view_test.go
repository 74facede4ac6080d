package view_test

import (
	"slices"
	"strings"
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
	viewer *schemaview.Viewer
}

func play(t *testing.T) game { return game{t, viewtest.NewTable(sample(t), 1), &schemaview.Viewer{}} }

func (p game) board() schemaview.Guide { return schemaview.GuideOf(p.Group(), *p.viewer) }

func (p game) sheet(who engine.ID) schemaview.Player {
	return schemaview.PlayerOf(schema.SeatOf(p.Group(), who), schemaview.Viewer{})
}

func (p game) press(names ...string) {
	p.Helper()
	for _, name := range names {
		w := &window{viewer: *p.viewer}
		w.answer(viewtest.NewTable(p.Group(), 0), p.Press(p, p.board(), name).Request)
		p.viewer.Naming = w.viewer.Naming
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

func TestStyleCostsLuckOnceStakesAreSeenWithIt(t *testing.T) {
	p := play(t)
	p.press("Clear the board", "Bold", "Cautious", "Delay")
	p.luck(3)
	if bold := viewtest.Named[schema.Group](t, p.board(), "Bold"); bold.Detail != "Switch for 1 Luck" {
		t.Errorf("Bold reads %q", bold.Detail)
	}
	p.press("Correct the style to bold, at no cost")
	p.luck(3)
	p.press("Cautious")
	p.luck(2)
}

func TestANearSkillGivesOneDieLess(t *testing.T) {
	p := seated(t, hero("Rapport", 3, "Intimidate"))
	p.write("the attempt", "haggle")
	p.press("Haggle, mild", "Intimidate 3")
	p.dice(2)
	p.press("Intimidate 3")
	p.dice(3)
}

func TestASecondClickOnAnAugmentLeavesTheStakesToBeLaid(t *testing.T) {
	p := seated(t, hero("Athletics", 2, "Running"))
	p.press("Running 2", "Efficacy", "Efficacy", "Injury", "Injury")
	if roll := p.Group().Table.Roll; roll.Standing() != 2 || p.board().Panel.Phase != schema.PhaseStakes {
		t.Errorf("the roll is %+v", roll)
	}
	p.press("Injury token 1", "Injury token 2")
	p.asks("Too much is spent", "Finish anyway")
}

func TestTheRoomHasAllThatAPlayerChoosesFrom(t *testing.T) {
	p := play(t)
	room := schemaview.RoomOf(schema.Publish(p.Group()))
	if augments := len(room.Augments.Facts) + len(room.Unoffered); augments != 10 || !strings.Contains(room.LuckBuys, "switch to bold") ||
		!strings.Contains(room.Outlook(), "Hurt 2 → 3, Injured 1 (or Unconscious instead)") {
		t.Errorf("the room has %d augments, %q and %q", augments, room.LuckBuys, room.Outlook())
	}
	p.press("Enter a minus", "Enter a minus", "Spend the dice", "Mayhem")
	if dice := schemaview.RoomOf(schema.Publish(p.Group())).Dice; dice[0].Used == dice[1].Used {
		t.Errorf("one minus is spent, and the dice are %+v", dice)
	}
}

func TestAnotherTrickTakesTheFirstOnesPlace(t *testing.T) {
	p := seated(t, hero("Melee", 1, "Axe"))
	p.press("Fight", "Axe 1", "Bold")
	p.enter("+")
	p.press("Advantage", "Pin/Grab/Trip", "Finish the roll")
	p.holds(p.Group().Table.Foes[0].ID, "Cannot flee next round")
}
