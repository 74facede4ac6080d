package play

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine/schema"
)

// openSample starts with Odile at Hurt 2, cautious, with 5 dice against two Injury tokens and a Mayhem.
func openSample(t *testing.T) (*uitest.User, *openGroup) {
	t.Helper()
	g, err := schemagame.Sample()
	if err != nil {
		t.Fatal(err)
	}
	u, open := uitest.OpenTab(t, g, Tab)
	open.Screens.Campaign.SessionRules = schema.SessionRules()
	return u, open
}

func openEmptyBoard(t *testing.T) (*uitest.User, *openGroup) {
	t.Helper()
	u, open := openSample(t)
	u.Click("Clear the board")
	return u, open
}

func budget(u *uitest.User, inputs int, task func()) {
	u.Helper()
	before := u.Inputs
	task()
	if u.Inputs-before > inputs {
		u.Errorf("took %d inputs, over the budget of %d", u.Inputs-before, inputs)
	}
}

func enter(u *uitest.User) { u.Press(fyne.KeyReturn) }

// unchanged fails if something done on the screen changes the group.
func unchanged(u *uitest.User, open *openGroup, act func()) {
	u.Helper()
	before := open.Group()
	act()
	if after := open.Group(); !reflect.DeepEqual(before, after) {
		u.Errorf("the table went from\n%+v\nto\n%+v", before.Table, after.Table)
	}
}

func TestTheSampleIsLegalAndFits(t *testing.T) {
	u, open := openSample(t)
	for _, c := range open.Group().Characters {
		if problems := schema.Check(open.Group().Rules, c); !problems.Legal() {
			t.Error(problems)
		}
	}
	for _, name := range []string{"Throw 5 dice", "Vexation", "Chart the odds", "End session…", "My sheet"} {
		if !u.InView(u.Button(name)) {
			t.Errorf("%s is out of view", name)
		}
	}
}

func TestClickBudgets(t *testing.T) {
	u, open := openSample(t)
	u.Click("Prepared")
	u.Choose("Save these stakes as new…")
	u.Fill("Name", "Roofs")
	u.Click("Save", "Chase", "Replace them", "Speed", "Finish the roll")
	budget(u, 2, func() {
		u.Click("Speed")
		enter(u)
	})
	u.See("Lead stays at 3 (the pursuers gain 1, and Speed wins back 1); Countdown 3 → 2")
	budget(u, 2, func() {
		u.Click("Pursuer")
		enter(u)
	})
	u.See("Lead B")
	budget(u, 1, func() { u.Click("Raise Countdown") })
	budget(u, 1, func() { u.Click("Reward Odile Varn") })
	u.See("Luck 3 → 4")
	budget(u, 1, func() { u.Click("Spend 1 Luck") })
	budget(u, 8, func() {
		u.Click("Big Sunniva", "Fight", "Injury", "Affliction", "Injury token 2", "Efficacy", "Advantage")
		enter(u)
	})
	u.See("Foe: Health 5 → 3", "Hurt 1")
	u.Window.Handle(func() { open.Undo() })
	if table := open.Group().Table; len(table.Roll.Tile("efficacy").Tokens) != 1 || table.Foes[0].Health() != 5 {
		t.Error("one undo did not bring the roll back")
	}
	enter(u)
	budget(u, 2, func() {
		u.Click("Prepared")
		u.Choose("Roofs")
	})
	budget(u, 3, func() { u.Click("Unarmed 3", "Call Boat hook", "Bold") })
	u.See("Throw 4 dice")
	budget(u, 1, func() { u.RightClick("Injury") })
	if standing := open.Group().Table.Roll.Standing(); standing != 2 {
		t.Errorf("%d dangers stand, want 2", standing)
	}
}

func TestEnteredDiceAreSpentBeforeTheRollEnds(t *testing.T) {
	u, open := openSample(t)
	u.See("after rerolls")
	u.Write("136")
	enter(u)
	u.See("Click tiles to cancel 1 danger and buy 1 augment")
	enter(u)
	u.See("You can still cancel 1 danger and buy 1 augment")
	u.Click("Injury", "Speed")
	if roll := open.Group().Table.Roll; len(roll.Tile("injury").Tokens) != 2 || roll.Standing() != 2 {
		t.Errorf("a click on a danger left %+v", roll.Dangers)
	}
	unchanged(u, open, func() { u.Click("Delay") })
	enter(u)
	u.See("What happened", "gains Speed; suffers Injury and Mayhem", "Hurt 2 → 3")
}

func TestSignsAreReadFromWhatIsTyped(t *testing.T) {
	u, open := openSample(t)
	// On a French keyboard the 6 key types a minus sign.
	u.Press(fyne.Key6)
	u.Window.OnRune('-')
	u.Write("+0")
	if faces := open.Group().Table.Roll.Dice.Faces; !reflect.DeepEqual(faces, []schema.Face{schema.Minus, schema.Plus, schema.Blank}) {
		t.Errorf("the dice are %v", faces)
	}
}

func TestAResultStaysAndIsNotResolvedAgain(t *testing.T) {
	u, open := openSample(t)
	u.Click("Speed")
	u.DoubleClick("Finish the roll")
	u.See("What happened", "Countdown 4 → 3")
	unchanged(u, open, func() {
		for range 4 {
			enter(u)
		}
	})
	u.Click("The chase goes on: next roll")
	u.See("The same stakes?")
	unchanged(u, open, func() {
		u.Write("t")
		enter(u)
	})
}

func TestLookingLeavesTheRollAlone(t *testing.T) {
	u, open := openSample(t)
	u.Click("Throw 5 dice")
	unchanged(u, open, func() {
		u.Click("Tobiah Quill")
		u.See("Tide tables", "the roll is still Odile Varn's")
		u.Click("Call Tide tables")
		u.Press(fyne.KeyEscape)
		u.Click("Guest", "Back to the roller", "Die 1")
		u.Press(fyne.KeyEscape)
	})
	u.SeeNo("Tide tables")
}

func TestADeathIsUnmistakable(t *testing.T) {
	u, _ := openSample(t)
	// At Hurt 2, one level fills Hurt, three fill Injured and the fifth kills.
	u.Click("Injury", "Injury", "Injury", "Speed")
	u.See("Odile Varn will be dead", "Unconscious instead")
	enter(u)
	u.See("Odile Varn is dead.", "DEAD · Hurt 3, Injured 3")
	u.Click("The chase goes on: next roll")
	u.See("Who rolls?")
}

func TestAnAugmentIsOfferedAndThenBought(t *testing.T) {
	u, open := openEmptyBoard(t)
	u.DoubleClick("Style")
	if tile := open.Group().Table.Roll.Tile("style"); !tile.Offered || len(tile.Tokens) > 0 {
		t.Errorf("a double click left %+v", tile)
	}
	u.Click("Style")
	u.See("Gains Style", "click to lay a token")
}

func TestATokenThatAppearsUnderThePointerIsNotCancelled(t *testing.T) {
	u, open := openEmptyBoard(t)
	u.Click("Delay")
	at := u.Middle(u.Button("Delay token 1")).AbsolutePosition
	u.RightClick("Delay")
	for range 3 {
		u.ClickAt(at)
	}
	if standing := open.Group().Table.Roll.Standing(); standing != 3 {
		t.Errorf("three clicks laid %d tokens", standing)
	}
}

func TestAWordTypedAtTheBoardNamesTheRoll(t *testing.T) {
	for _, words := range []string{"try the 2 back doors", "bluff the cook", "sneak by"} {
		u, open := openSample(t)
		u.Fill("the attempt", "")
		enter(u)
		want := open.Group().Table.Roll
		want.Attempt = words
		u.Write(words)
		if got := open.Group().Table.Roll; !reflect.DeepEqual(got, want) {
			t.Errorf("%q left %+v", words, got)
		}
	}
}

func TestAFeintDoesNotShowUntilRevealed(t *testing.T) {
	var seen []string
	for _, token := range []string{"Injury 1 is empty", "Injury 2 is empty"} {
		u, _ := openSample(t)
		u.Click("Edit Injury", "More for the tile", "Show the feints: for the guide's eyes only",
			token, "Save", "Injury token 1")
		seen = append(seen, u.Text())
		enter(u)
		enter(u)
		u.See("Only a feint: Injury")
	}
	if seen[0] != seen[1] {
		t.Errorf("the screens differ:\n%s\n%s", seen[0], seen[1])
	}
}

func TestASweepAsksForTheAssistantsDieAndTheFeints(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Sweep", "Add an assistant")
	u.Choose("Tobiah Quill")
	u.Click("Save")
	u.See("The team's chance to cancel")
	u.Write("11")
	u.Click("Delay", "Mayhem")
	u.See("The assistants' dice", "Throw for Tobiah Quill")
	u.Click("The die of Tobiah Quill", "A real die ended on plus (5–6)", "Reveal the feints")
	u.See("Real or empty?")
	if u.HasButton("Skip the reroll") || u.HasButton("Buy a reroll") || u.HasButton("Delay is empty") {
		t.Error("luck can still be spent, or a cancelled danger is asked about")
	}
	u.Click("Affliction is empty", "Finish the roll")
	u.See("avoids Delay and Mayhem; suffers Displacement and Indiscretion. Only a feint: Affliction.",
		"Tobiah Quill helps, and gains Advantage.")
}

func TestANamedFoeTakesTheUnnamedOnesPlace(t *testing.T) {
	u, open := openSample(t)
	u.Click("Fight", "More people and places", "Add a foe")
	u.Write("Excise man")
	u.Press(fyne.KeyEscape)
	u.Click("More people and places", "Add a foe")
	enter(u)
	u.Click("Efficacy", "Efficacy", "Efficacy", "Efficacy", "Finish the roll")
	u.See("Excise man is beaten.")
	u.SeeNo("Target", "Graze")
	if foes := open.Group().Table.Foes; len(foes) != 1 {
		t.Errorf("the foes are %+v", foes)
	}
}

func TestThePartyRestsInOneStep(t *testing.T) {
	u, open := openSample(t)
	u.Click("Table")
	u.Choose("Rest, treatment and time…")
	u.See("Odile Varn: Hurt 2 → 1")
	u.Click("All healing of Odile Varn's Hurt 2", "A week", "Rest")
	if latest := open.Group().Log.Latest(); latest != "Time passes: 1 week. Odile Varn: Hurt gone." {
		t.Errorf("logged %q", latest)
	}
}

func TestLoweringOneConditionAwayLeavesTheNext(t *testing.T) {
	u, open := openSample(t)
	at := u.Middle(u.Button("Lower Hurt")).AbsolutePosition
	for range 4 {
		u.ClickAt(at)
	}
	if held := open.Group().Characters[0].Conditions; len(held) != 2 {
		t.Errorf("Odile holds %+v", held)
	}
}

func TestAClusterIsMadeInTheForm(t *testing.T) {
	u, open := openSample(t)
	u.Click("Table")
	u.Choose("Condition clusters…")
	u.See("At Hurt 3, you may take this")
	u.Click("New cluster")
	u.Fill("Cluster", "Nerves")
	u.See("Give each condition a name.")
	u.Fill("Name", "Shaken")
	u.Fill("Weeks at 2", "6")
	u.Click("Save")
	cluster, stage, _ := open.Group().Rules.StageOf(schema.Condition{Name: "Shaken"})
	if cluster.Name != "Nerves" || !reflect.DeepEqual(stage.Terms, []int{0, 6}) {
		t.Errorf("Shaken is part of %q, and lasts %v", cluster.Name, stage.Terms)
	}
}

func TestGoingToAnotherClusterKeepsTheEdit(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Table")
	u.Choose("Condition clusters…")
	u.Click("Injured", "Raise Dice lost", "Scandal", "Hurt and Injured")
	u.See("Every roll loses 2 dice.")
}

func TestEnterSettlesADialogThatStartsWithANumber(t *testing.T) {
	u, _ := openEmptyBoard(t)
	u.Click("More for the roll", "Quick check, without dice…")
	enter(u)
	u.See("asked to show 3")
	u.SeeNo("Without paying")
}

func TestARollIsPlayedByKeyboard(t *testing.T) {
	u, open := openSample(t)
	// Down to Delay for three tokens, less one taken off; across to offer Efficacy; then one is cancelled and the other bought.
	u.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeySpace, fyne.KeySpace, fyne.KeySpace, fyne.KeyDelete)
	u.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyLeft, fyne.KeyLeft)
	u.Write("x")
	u.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeySpace)
	delay, efficacy := open.Group().Table.Roll.Tile("delay"), open.Group().Table.Roll.Tile("efficacy")
	if len(delay.Tokens) != 2 || !delay.Tokens[0].Cancelled || !efficacy.Offered || len(efficacy.Tokens) != 1 {
		t.Errorf("Delay is %+v and Efficacy %+v", delay, efficacy)
	}
	u.Press(fyne.KeyEscape, fyne.KeyReturn)
	u.See("gains Efficacy")
}

func TestASessionStartsOnlyWhenAskedFor(t *testing.T) {
	g, _ := schemagame.Sample()
	g, _ = schema.EndSession(g)
	u, open := uitest.OpenTab(t, g, Tab)
	u.Click("Fight", "Delay", "Style", "More for Harbour fog")
	u.Choose("It gets in the way: lay 2 tokens on Affliction")
	u.RightClick("Delay")
	u.Click("Bold", "Throw 5 dice")
	if open.Group().InSession() {
		t.Fatal("a trial roll opened a session")
	}
	u.Click("Start session 2")
	if g := open.Group(); len(g.Sessions) != 2 || g.Characters[0].LuckSpent != 0 {
		t.Errorf("there are %d sessions, and %d luck is spent", len(g.Sessions), g.Characters[0].LuckSpent)
	}
}

func TestMySheetPlaysWithoutTheBoard(t *testing.T) {
	g, _ := schemagame.Sample()
	g.Characters = g.Characters[:1]
	u, open := uitest.OpenTab(t, g, Tab)
	u.See("Dare me to take the high way.")
	u.Click("Sneak 2", "Call Soft boots", "Bold", "Throw 3 dice")
	for range 2 {
		enter(u)
		if strings.HasPrefix(open.Group().Log.Latest(), "Odile Varn rolls Sneak boldly: ") {
			break
		}
	}
	u.See("Odile Varn rolls Sneak boldly: ")
	u.Click("Take Hurt", "Take Hurt")
	u.See("Injured", "−1 die")
	u.Click("Heal…", "Heal", "I was rewarded")
	u.SeeNo("−1 die")
	u.Write("better cut that")
	if after := open.Group(); !reflect.DeepEqual(after.Table.Roll, g.Table.Roll) ||
		schema.OnOwnSheet(after, g.Characters[0].ID).Table.Roll.Style != "" || after.Characters[0].LuckSpent != 1 {
		t.Errorf("the table is now %+v, with %d luck spent", after.Table, after.Characters[0].LuckSpent)
	}
	u.Click("Running the game? Go to the guide's board")
	u.See("Throw 5 dice")
}

func TestQuickEntersFinishNothing(t *testing.T) {
	u, open := openSample(t)
	u.Quickly(func() {
		u.Write("t")
		u.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	})
	if table := open.Group().Table; table.Roll.Dice.Throws != 2 || table.Last.Story != "" {
		t.Errorf("after %d throws, the last roll is %q", table.Roll.Dice.Throws, table.Last.Story)
	}
}

func TestOtherStakesDoNotReplaceAnUnfinishedRoll(t *testing.T) {
	u, open := openSample(t)
	u.Write("166")
	u.Click("Injury", "Speed", "Finish the roll")
	u.See("Not finished yet", "Finish anyway")
	unchanged(u, open, func() { u.Click("Big Sunniva", "Fight") })
	u.Click("Abandon the roll")
	u.See("Graze")
}

func TestASecondEnterAfterADialogThrowsNothing(t *testing.T) {
	u, open := openSample(t)
	u.Click("Pursuer")
	enter(u)
	unchanged(u, open, func() { u.Briskly(func() { enter(u) }) })
}

func TestAChaseIsEndedAndTheNextAttemptKept(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Speed", "Finish the roll", "Tobiah Quill")
	u.Write("ask the way")
	u.Click("Clear the board")
	u.SeeNo("Lead\n")
	u.Click("Chase paused")
	u.Choose("End the chase")
	u.See("ask the way")
	u.SeeNo("Countdown", "Chase paused")
	u.Click("My sheet")
	u.See("Ask me what the old maps say.")
}

func TestADelversSheetTakesHarmAsHealth(t *testing.T) {
	g := schema.Group{Rules: schema.Rules{Delvers: true}}
	u, open := uitest.OpenTab(t, g.Putting(schema.NewCharacter(g.Rules, "delver")), Tab)
	// With no Constitution, health is 6.
	for range 6 {
		u.Click("Take Hurt")
	}
	u.See("UNCONSCIOUS", "is unconscious.")
	u.Click("Heal…", "Heal")
	u.SeeNo("UNCONSCIOUS")
	if c := open.Group().Characters[0]; c.Damage != 5 || len(c.Conditions) > 0 {
		t.Errorf("%d damage, and %v", c.Damage, c.Conditions)
	}
}

func TestAFoesHealthIsTypedAndItsConditionsStayInSight(t *testing.T) {
	u, open := openSample(t)
	u.Window.Resize(laptops[len(laptops)-1])
	u.Click("Fight", "Who is it?")
	u.Write("Sergeant")
	u.Press(fyne.KeyTab)
	u.Write("x")
	u.See("“Full health” takes a number from 0 to")
	u.Press(fyne.KeyBackspace)
	u.Write("12")
	u.Click("Raise Full health", "Save", "Disarm", "Finish the roll")
	foe := open.Group().Table.Foes[0]
	if foe.Pool != 13 || !u.InView(u.Button("Call "+foe.Conditions[0].Name)) {
		t.Errorf("the foe is %+v, or its condition is out of sight", foe)
	}
}

func TestAnAugmentThatIsNotOfferedIsBoughtInOneClick(t *testing.T) {
	u, _ := openSample(t)
	budget(u, 1, func() { u.Click("Buy Style") })
	u.See("Gains Style")
}

func TestRestOffersOnlyHarmUntilAskedForMore(t *testing.T) {
	g, _ := schemagame.Sample()
	g, _ = schema.PutCondition(g, schema.Ref{Holder: g.Characters[1].ID}, schema.Condition{Name: "Owes a favour", Rating: 1})
	u, _ := uitest.OpenTab(t, g, Tab)
	u.Click("Table", "Rest, treatment and time…")
	u.SeeNo("Owes a favour")
	u.Click("Lower other conditions too", "All healing of Tobiah Quill's Owes a favour 1")
	u.See("Owes a favour gone")
	u.Click("Lower other conditions too")
	u.SeeNo("Owes a favour")
}

func TestSpentLuckLeadsToANewSession(t *testing.T) {
	g, _ := schemagame.Sample()
	g, _ = schema.EndScene(g, schema.SceneEnd{Abandon: true})
	g, _ = schema.EndSession(g)
	u, open := uitest.OpenTab(t, g, Tab)
	u.See("A new session refills Luck.")
	unchanged(u, open, func() { enter(u) })
	u.Click("Start session 2")
	if spent := open.Group().Characters[0].LuckSpent; spent != 0 {
		t.Errorf("%d luck is still spent", spent)
	}
}

func TestTheStyleIsSwitchedForLuckAndLocked(t *testing.T) {
	u, _ := openSample(t)
	u.See("Switch for 1 Luck")
	u.Click("Bold", "More for the roll", "Allow only a bold roll")
	u.See("The guide has locked this roll as bold.")
	u.Click("Step: Spend")
	u.See("Luck 3 → 2")
}

func TestAFoeOnAnEmptyBoardLeadsToAFight(t *testing.T) {
	u, open := openEmptyBoard(t)
	u.Click("More people and places", "Add a foe")
	u.Write("Robot")
	enter(u)
	unchanged(u, open, func() { u.Briskly(func() { enter(u) }) })
	u.Click("Set up a fight", "Step: Spend")
	u.See("Robot: Health 5 → 4")
}

func TestADoubleClickEntersNoMoreDiceThanThePool(t *testing.T) {
	u, open := openSample(t)
	u.Write("11")
	for _, want := range []int{4, 5} {
		u.DoubleClick("Enter a plus")
		if faces := open.Group().Table.Roll.Dice.Faces; len(faces) != want {
			t.Errorf("the dice are %v, want %d of them", faces, want)
		}
	}
}

func TestTypingGoesToTheTileJustClickedAndEnterOpensNothing(t *testing.T) {
	u, open := openSample(t)
	u.Click("Clear the board")
	u.Fill("the attempt", "family dinner")
	enter(u)
	if len(open.Canvas().Overlays().List()) > 0 {
		t.Fatal("Enter after the title opened a dialog")
	}
	u.Click("Expense")
	u.Write("the egg might break")
	if roll := open.Group().Table.Roll; roll.Attempt != "family dinner" || roll.Tile("expense").Lands.Line != "the egg might break" {
		t.Errorf("the title is %q, and Expense %+v", roll.Attempt, roll.Tile("expense"))
	}
	enter(u)
	u.Click("Injury", "Injury", "Injury", "Injury", "Injury")
	u.Press(fyne.KeyEscape)
	g, _ := schema.Cancel(open.Group(), "injury", 0)
	open.Amend(g)
	u.See("×4")
}
