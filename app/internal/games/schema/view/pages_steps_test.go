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

const odileID, tobiahID engine.ID = "odile-varn", "tobiah-quill"

func (p game) page(who engine.ID) view.Page[schema.Group] {
	return schemaview.PagesOf(p.Group()).Player(view.Seat{Character: who, Guided: true})
}

// tap returns what the last tap told the player.
func (p game) tap(who engine.ID, names ...string) (told string) {
	p.Helper()
	for _, name := range names {
		told = p.Press(p, p.page(who), name).Notice.Text
	}
	return told
}

func (p game) amend(g schema.Group, err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	p.Amend(g)
}

func (p game) join() { p.amend(schema.Assist(p.Group(), tobiahID, schema.Pool{Extra: 1}, "speed")) }

func TestTheFacesHoldStillUntilTheDiceAreSpent(t *testing.T) {
	p := play(t)
	p.tap(odileID, "On to the dice", "I rolled real dice")
	first := p.page(odileID).Now[0]
	for range 5 {
		p.tap(odileID, "Minus")
		now := p.page(odileID).Now[0]
		if now.Title != first.Title || !slices.Equal(now.Lines, first.Lines) || now.Parts[0].Controls[0].Label != "1–2" {
			t.Fatalf("the card begins %q, %q, %+v", now.Title, now.Lines, now.Parts[0])
		}
	}
	if viewtest.Named[schema.Group](t, p.page(odileID), "Plus").Enabled() {
		t.Error("a pool of five takes a sixth die")
	}
}

func TestATeamIsForOneRollAndOneLeader(t *testing.T) {
	for name, then := range map[string]view.Move[schema.Group]{
		"next roll": schema.Finish, "guest": view.With(schema.ChooseGuest, ""),
		"another roller": view.With(schema.ChooseRoller, play(t).Group().Characters[2].ID),
	} {
		p := play(t)
		p.join()
		p.amend(then(p.Group()))
		if team := p.Group().Table.Roll.Assistants; len(team) > 0 {
			t.Errorf("%s: the team is still %+v", name, team)
		}
	}
}

func TestBothAreToldThatHelpMakesARollCautious(t *testing.T) {
	p := play(t)
	p.amend(schema.StateStyle(p.Group(), schema.Bold))
	p.tap(odileID, "On to the dice")
	if told := p.tap(tobiahID, "Speed"); !strings.Contains(told, "Cautious") {
		t.Errorf("the helper is told %q", told)
	}
	if page := p.page(odileID); viewtest.Has[schema.Group](page, "Throw 5 dice") || !strings.Contains(page.Announcement, "Cautious") {
		t.Errorf("the roller has the same button, or is told only %q", page.Announcement)
	}
	p.tap(odileID, "Roll without help")
	if style := schema.StyleOf(p.Group()); style != schema.Bold {
		t.Errorf("alone again, the roll is %s", style)
	}
}

func TestNobodyJoinsOnceTheDiceAreIn(t *testing.T) {
	p := play(t)
	p.press("Enter a minus")
	if _, err := schema.Assist(p.Group(), tobiahID, schema.Pool{Extra: 1}, "speed"); err == nil {
		t.Error("a helper joined after a real die")
	}
}

func TestAFeintShowsOnNoPageUntilTheRevealAndLastsOneRoll(t *testing.T) {
	p := play(t)
	p.press("Enter a minus", "Spend the dice")
	before := p.page(odileID)
	p.amend(schema.SetFeint(p.Group(), "mayhem", 0, true))
	if difference := viewtest.Difference(before, p.page(odileID)); difference != "" {
		t.Errorf("a feint changes the roller's page: %s", difference)
	}
	p.amend(schema.Reveal(p.Group()))
	shown := func(f view.Fact) bool { return f.Label == "Mayhem" && f.Detail == "Only a feint" }
	if !slices.ContainsFunc(p.page(odileID).Now[0].Facts, shown) {
		t.Errorf("the reveal shows %+v", p.page(odileID).Now)
	}
	p.amend(schema.Finish(p.Group()))
	if p.Group().Table.Roll.FaceDown() {
		t.Error("the next roll is face down too")
	}
}

func TestATapOnACancelledDangerTakesTheMinusBack(t *testing.T) {
	p := play(t)
	p.press("Enter a minus", "Spend the dice")
	p.tap(odileID, "Injury", "Injury", "Mayhem")
	if roll := p.Group().Table.Roll; roll.Spent() != 1 || !roll.Tile("mayhem").Tokens[0].Cancelled {
		t.Errorf("the dangers are %+v", roll.Dangers)
	}
}

func TestPagesSayThatTheSceneHasEnded(t *testing.T) {
	p := play(t)
	p.amend(schema.EndScene(p.Group(), schema.SceneEnd{}))
	said, shown := p.page(odileID).Announcement, schemaview.RoomOf(schema.Publish(p.Group())).Head.Detail
	if !strings.Contains(said, "scene has ended") || !strings.Contains(shown, "scene has ended") {
		t.Errorf("the phone says %q, and the room %q", said, shown)
	}
}

func TestAPlayerPaysWithASpendableCondition(t *testing.T) {
	p := play(t)
	c, _ := p.Group().Character(odileID)
	c.Conditions = engine.With(c.Conditions, schema.Condition{Name: "Inspired", Rating: 2, Spendable: true, Note: "by the song"})
	p.amend(schema.SetLuck(p.Group().Putting(c), odileID, 0))
	p.tap(odileID, "On to the dice", "Throw 5 dice", "Pay with Inspired 2", "Pay with Inspired 2")
	if viewtest.Has[schema.Group](p.page(odileID), "Skip the reroll") {
		t.Error("with no luck, and nothing put forward, the reroll can be skipped")
	}
	p.tap(odileID, "Pay with Inspired 2", "Skip the reroll")
	if left, _ := (schema.Ref{Holder: odileID, Name: "Inspired"}).Find(p.Group()); left.Rating != 1 {
		t.Errorf("what is left is %+v", left)
	}
}

func TestAPhoneAddsNoMoreConditionsThanItLists(t *testing.T) {
	p := play(t)
	var refusal error
	for i := 0; i < 40 && refusal == nil; i++ {
		_, refusal = p.Use(viewtest.Named[schema.Group](t, p.page(odileID), "Add a condition"),
			view.Entered{Text: "Odd" + strings.Repeat("x", i) + "a, Even" + strings.Repeat("y", i) + "b"})
	}
	c, _ := p.Group().Character(odileID)
	if held := len(c.PersonalConditions()); held < 29 || held > 30 {
		t.Errorf("Odile has %d conditions, and was told: %v", held, refusal)
	}
}

func TestAnIssuesPoolPaysToInvokeABackground(t *testing.T) {
	p := play(t)
	p.amend(schema.SetLuck(p.Group(), odileID, 0))
	p.amend(schema.PutCounter(p.Group(), schema.Counter{Name: "Favours", Kind: schema.IssuePool, Value: 2}))
	p.tap(odileID, "On to the dice", "Pay with Favours 2")
	invoke, found := engine.First(viewtest.Controls[schema.Group](p.page(odileID)), func(c schemaview.Control) bool {
		return strings.HasPrefix(string(c.ID), "invoke/") && c.Role == view.Button
	})
	if _, err := p.Use(invoke, view.Entered{}); !found || err != nil {
		t.Fatalf("nothing could be invoked: %v", err)
	}
	left, _ := engine.First(p.Group().Table.Counters, func(c schema.Counter) bool { return c.Name == "Favours" })
	if left.Value != 1 {
		t.Errorf("what is left is %+v", left)
	}
}
