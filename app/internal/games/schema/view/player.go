package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Player is My sheet: one character's living sheet, with a roll of their own whose stakes the guide keeps.
type Player struct {
	Sheet  Sheet
	Roller Roller
	// Cues has the character's cues as its lines, and takes a reward for playing to someone else's.
	Cues Section
	// Harms each add a level of a condition, and Heal takes some off.
	Harms []Control
	Heal  Control
	// XP says how much is unspent.
	XP   string
	Send Control
}

// PlayerOf builds a player's view.
func PlayerOf(seat schema.Seat, viewer Viewer) Player {
	c, rules := seat.Character, seat.Rules
	b := newBuilder(seat.Group(), Scope{OnSheet: true, Owner: c.ID}, viewer)
	b.refillingSession = seat.RefillingSession
	cues := cmp.Or(engine.Join("\n", c.Cues...), "No cue is written yet. Add one on the Characters tab.")
	reward := b.checked(view.NewButton("reward", "I played to someone's cue: gain 1 "+rules.Luck(),
		b.Step("Take a reward", view.With(schema.TakeReward, c.ID))).Named("I was rewarded"))
	if reward.Refusal != nil {
		reward.Action = Action{}
	}
	return Player{
		Sheet: b.sheet(), Roller: b.rollerPart(b.nextOnSheet()),
		Cues:  Section{ID: "cues", Title: "Cues", Lines: strings.Split(cues, "\n"), Controls: []Control{reward}},
		Harms: engine.Map(listed(schema.CommonHarms(rules)), b.harm), XP: fmt.Sprintf("%d XP to spend", c.XP.Unspent()),
		Send: view.NewButton("send", "Send…", ask(Window.SendCharacter)).Tipped("Send this character as a file"),
		Heal: view.NewButton("heal", "Heal…", ask(Window.ShowRecovery)).Tipped("Rest, treatment or the passing of time"),
	}
}

func (b *builder) harm(name string) Control {
	harm := b.button("take/"+view.ID(name), name, b.Step("Take "+view.Brief(name), view.With2(schema.WriteOwnLine, b.shown.ID, name)))
	harm.Name, harm.Tip = "Take "+name, "Take one level of "+name
	if cluster, _, _ := b.g.Rules.StageOf(schema.Condition{Name: name}); b.g.Rules.Delvers && cluster.Sort == schema.SortDamage {
		harm.Label, harm.Tip = "1 damage", "Lose 1 health"
	}
	return harm
}
