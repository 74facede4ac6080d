package play

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine/schema"
)

func openSample(t *testing.T) (*uitest.User, *openGroup) {
	t.Helper()
	g, err := Sample()
	if err != nil {
		t.Fatal(err)
	}
	return uitest.OpenTab(t, g, Tab)
}

func budget(u *uitest.User, inputs int, task func()) {
	u.Helper()
	before := u.Inputs
	if task(); u.Inputs-before > inputs {
		u.Errorf("took %d inputs, over the budget of %d", u.Inputs-before, inputs)
	}
}

func TestTheSampleIsLegalAndFits(t *testing.T) {
	u, d := openSample(t)
	for _, c := range d.Group().Characters {
		if problems := schema.Check(d.Group().Rules, c); !problems.Legal() {
			t.Error(problems)
		}
	}
	u.See("5 dice", "Hurt 2 → 3, Injured 1")
	for _, name := range []string{"Finish the roll", "Vexation", "Throw", "Odds with 3", "End session…"} {
		if !u.InView(u.Button(name)) {
			t.Errorf("%s is out of view", name)
		}
	}
}

func TestClickBudgets(t *testing.T) {
	u, d := openSample(t)
	budget(u, 2, func() { u.Click("Speed"); u.Press(fyne.KeyReturn) })
	u.See("Lead 3 → 3; Countdown 4 → 3")
	budget(u, 2, func() { u.Click("Counter"); u.Press(fyne.KeyReturn) })
	u.See("Lead B")
	budget(u, 1, func() { u.Click("Reward Odile Varn") })
	u.See("Luck 4/5")
	u.Click("Mine")
	u.Choose("Save these stakes as new…")
	u.Fill("Name", "Roofs")
	u.Click("Save")
	budget(u, 8, func() {
		u.Click("Big Sunniva", "Fight", "Injury", "Affliction", "Injury token 2", "Efficacy", "Advantage")
		u.Press(fyne.KeyReturn)
	})
	u.See("Foe: Health 5 → 3", "Hurt 1")
	if d.Undo(); len(d.Group().Table.Roll.Tile("efficacy").Tokens) != 1 || d.Group().Table.Foes[0].Health() != 5 {
		t.Error("one undo did not bring the roll back")
	}
	budget(u, 3, func() { u.Click("Unarmed 3", "Call Boat hook", "Bold") })
	u.See("4 dice")
	budget(u, 2, func() { u.Click("Mine"); u.Choose("Roofs") })
	budget(u, 1, func() { u.Click("Hinder with Harbour fog") })
	budget(u, 1, func() { u.RightClick("Injury") })
	if standing := d.Group().Table.Roll.Standing(); standing != 4 {
		t.Errorf("%d dangers stand, want 4", standing)
	}
}

func TestAFeintDoesNotShowUntilRevealed(t *testing.T) {
	var seen []string
	for _, token := range []string{"Token 1 is empty", "Token 2 is empty"} {
		u, d := openSample(t)
		u.Click("Edit Injury", "Feints: for the guide's eyes only", token, "Save", "Injury token 1")
		step, _ := d.History.Undoable()
		seen = append(seen, u.Text()+step.Label)
		u.Press(fyne.KeyReturn, fyne.KeyReturn)
		u.See("feints: Injury")
	}
	if seen[0] != seen[1] {
		t.Errorf("the screens differ:\n%s\n%s", seen[0], seen[1])
	}
}

func TestAClusterIsMadeInTheForm(t *testing.T) {
	u, d := openSample(t)
	u.Click("Table")
	u.Choose("Condition clusters…")
	u.See("At Hurt 3, you may take this")
	u.Click("New cluster")
	u.Fill("Cluster", "Nerves")
	u.See("Give each condition a name.")
	u.Fill("Name", "Shaken")
	u.Click("Save")
	if cluster, _, _ := d.Group().Rules.StageOf(schema.Condition{Name: "Shaken"}); cluster.Name != "Nerves" {
		t.Errorf("Shaken is part of %q", cluster.Name)
	}
}

func TestEnterSettlesADialogThatStartsWithANumber(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Show me…")
	u.Press(fyne.KeyReturn)
	u.See("asked to show 3")
	u.SeeNo("Show me three")
	u.Click("Table")
	u.Choose("Time passes…")
	u.Press(fyne.KeyReturn)
	u.See("Time passes: 1 week.")
	u.SeeNo("Let it pass")
}

func TestARollIsPlayedByKeyboard(t *testing.T) {
	u, d := openSample(t)
	// Down to Delay for three tokens, less one taken off and one cancelled; then across to Efficacy.
	u.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeySpace, fyne.KeySpace, fyne.KeySpace, fyne.KeyDelete, fyne.KeyX)
	u.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyO, fyne.KeySpace)
	roll := d.Group().Table.Roll
	if delay, efficacy := roll.Tile("delay"), roll.Tile("efficacy"); len(delay.Tokens) != 2 || !delay.Tokens[0].Cancelled || !efficacy.Offered || len(efficacy.Tokens) != 1 {
		t.Errorf("Delay is %+v and Efficacy %+v", delay, efficacy)
	}
	u.Press(fyne.KeyEscape, fyne.KeyReturn)
	u.See("gains Efficacy")
}

func TestPreparingARollOpensNoSession(t *testing.T) {
	g, _ := Sample()
	g, _ = schema.EndSession(g)
	u, d := uitest.OpenTab(t, g, Tab)
	u.Click("Fight", "Delay", "Offer Style", "Hinder with Harbour fog")
	if u.RightClick("Delay"); d.Group().InSession() {
		t.Fatal("laying stakes opened a session")
	}
	u.Click("Throw")
	u.See("Session 2")
	u.SeeNo("Luck 3/5")
}

func TestChangingTheRollerSaysThatDiceWereDropped(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Throw", "Odile Varn")
	u.SeeNo("starts afresh")
	u.Click("Tobiah Quill")
	u.See("Odile Varn's dice are put away")
}

func TestAConditionIsNamedFromSuggestions(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Affliction", "Names for affliction")
	u.Choose("Tangled")
	u.Click("Expense", "Names for expense")
	u.Choose("Soft boots")
	u.See("Tangled 1", "Soft boots")
}

func TestGoingToAnotherClusterKeepsTheEdit(t *testing.T) {
	u, _ := openSample(t)
	u.Click("Table")
	u.Choose("Condition clusters…")
	u.Click("Injured", "Raise Dice lost", "Scandal", "Hurt and Injured")
	u.See("Every roll loses 2 dice.")
}
