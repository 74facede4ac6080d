package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Tile is one cell of the stakes sheet.
type Tile struct {
	Stake schema.Stake
	// Brief and Full are its wording for this scene or, failing that, what it means in any, at two lengths. Count is "×5" or a cap.
	Brief, Full, Count string
	// Live has tokens or is Offered. Pressing has a token that will take effect, and Settled has nothing left to decide.
	Live, Offered, Pressing, Settled bool
	// Nameable takes a typed line.
	Nameable bool
	// Click does what the step in hand calls for. Spend puts a die on it at any step, and Buy is that as a button of its own.
	Click, Spend, Buy, TakeOff, Edit Control
	Tokens                           []Control
}

func (b *builder) tile(stake schema.Stake) Tile {
	id, laid, spending := view.ID("tile").And(string(stake.Key)), b.roll.Tile(stake.Key), schema.Spending(b.g)
	said := cmp.Or(laid.Wording, laid.Lands.Line)
	t := Tile{
		Stake: stake, Brief: cmp.Or(said, stake.Gist, view.Brief(stake.Summary)), Full: cmp.Or(said, Meaning(stake)),
		Live: len(laid.Tokens) > 0 || laid.Offered, Offered: laid.Offered, Tokens: b.tokens(id, stake, laid),
		Spend:   b.spend(id.And("spend"), stake, laid),
		TakeOff: b.takeOff(id.And("take-off"), stake, laid),
		Edit: view.NewButton(id.And("edit"), "Edit "+stake.Name, askAbout(Window.EditTile, stake)).
			Tipped("Name its condition, and more"),
	}
	if does := laid.Lands.Does; does == "" || does == schema.Narrate || does == schema.Raise || does == schema.Lower {
		t.Edit.Action, t.Nameable = askAbout(Window.NameStake, stake.Key), true
	}
	// Beside a result, what is laid belongs to the next roll, and recedes.
	t.Settled = b.phase == schema.PhaseFinished || stake.Danger() && t.Live && firstStanding(laid) < 0
	t.Pressing = firstStanding(laid) >= 0 && !t.Settled
	if len(laid.Tokens) > 3 {
		t.Count = fmt.Sprintf("×%d", len(engine.Where(laid.Tokens, func(token schema.Token) bool { return !token.Cancelled })))
	}
	if laid.Cap > 0 {
		t.Count = engine.Join(" ", t.Count, fmt.Sprintf("≤%d", laid.Cap))
	}
	t.Click = Control{ID: id, Label: stake.Name, About: stake.Topic(), Counts: true, Second: t.TakeOff.Action}
	if !t.Live {
		t.Click.Tip = engine.Join(" ", cmp.Or(laid.Wording, stake.Summary), formerly(stake))
	}
	switch {
	case stake.Danger() && !spending:
		t.Click.Action = b.addToken(stake, "")
		t.Click = b.checkedIf(limited(laid), t.Click)
	case !stake.Danger() && (b.preparing() || !spending && !laid.Offered):
		// Offering and then buying are two commands, which a double click must not run together.
		t.Click.Action, t.Click.Counts = b.offer(stake, !laid.Offered), false
		t.Buy = t.Spend.If(!t.Live && !b.preparing())
		t.Buy.ID = id.And("buy")
	default:
		t.Click.Action, t.Click.Refusal = t.Spend.Action, t.Spend.Refusal
	}
	return t
}

// limited reports whether a tile's cap, its choices or its room could refuse another token.
func limited(tile schema.Tile) bool {
	return tile.Cap > 0 || tile.Lands.Does != "" || len(tile.Tokens) >= schema.MostTokens
}

// Meaning is what a stake means in any scene.
func Meaning(stake schema.Stake) string { return engine.Join(" ", stake.Summary, formerly(stake)) }

func formerly(stake schema.Stake) string {
	if stake.Formerly == "" {
		return ""
	}
	return "Also called " + stake.Formerly + "."
}

func firstStanding(tile schema.Tile) int {
	return slices.IndexFunc(tile.Tokens, func(t schema.Token) bool { return !t.Cancelled })
}

// spend cancels a danger's first standing token with a minus, or buys an augment with a plus. It reads no feint.
func (b *builder) spend(id view.ID, stake schema.Stake, laid schema.Tile) Control {
	switch i := firstStanding(laid); {
	case b.preparing():
		return Control{}
	case !stake.Danger():
		return b.checkedIf(limited(laid), view.NewButton(id, "Buy", b.addToken(stake, "")).Named("Buy "+stake.Name).
			Tipped("Spend a plus on it at once").RefusedIf(b.noPlus))
	case i < 0:
		why := "No " + stake.Name + " stands, so there is nothing to cancel."
		return view.NewButton(id, "Cancel "+stake.Name, offering(why, "Lay one now", b.addToken(stake, "")))
	default:
		return view.NewButton(id, "Cancel "+stake.Name, b.toggleCancel(stake.Name, laid, i)).RefusedIf(b.noMinus)
	}
}

// toggleCancel spends a minus on token i, or takes the minus back.
func (b *builder) toggleCancel(name string, laid schema.Tile, i int) Action {
	label := "Cancel " + name
	if laid.Tokens[i].Cancelled {
		label = "Restore " + name
	}
	return b.Play(label, view.With2(schema.Cancel, laid.Stake, i))
}

func (b *builder) addToken(stake schema.Stake, choice engine.Key) Action {
	if stake.Danger() {
		return b.arrange("Lay "+stake.Name+" token", view.With2(schema.Lay, stake.Key, choice))
	}
	return b.Play("Buy "+stake.Name, view.With2(schema.Buy, stake.Key, choice))
}

func (b *builder) offer(augment schema.Stake, offered bool) Action {
	label := "Withdraw " + augment.Name
	if offered {
		label = "Offer " + augment.Name
	}
	return b.arrange(label, view.With2(schema.SetOffered, augment.Key, offered))
}

// takeOff lifts a tile's last token, or failing that its offer. On an empty tile it has no action.
func (b *builder) takeOff(id view.ID, stake schema.Stake, laid schema.Tile) Control {
	control := Control{ID: id, Label: "Take off " + stake.Name, Tip: "Stop offering it", Counts: true}
	if len(laid.Tokens) > 0 {
		control.Tip, control.Action = "Take a token off", b.lift(stake, len(laid.Tokens)-1)
	} else if laid.Offered {
		control.Action = b.offer(stake, false)
	}
	return control
}

func (b *builder) lift(stake schema.Stake, i int) Action {
	return b.arrange("Take off "+stake.Name+" token", view.With2(schema.Lift, stake.Key, i))
}

// tokens are as the whole table may see them: a feint shows only once revealed. One that no die of the roller's bought is On.
func (b *builder) tokens(tile view.ID, stake schema.Stake, laid schema.Tile) (row []Control) {
	choices := schema.Choices(b.g, stake.Key)
	for i, token := range laid.Tokens {
		control := Control{
			ID: tile.And(strconv.Itoa(i)), Label: fmt.Sprintf("%s token %d", stake.Name, i+1), Tone: toneOf(stake.Face), Counts: true,
			On: !stake.Danger() && (token.Invoked || token.Assisted), Action: b.lift(stake, i), Second: b.lift(stake, i),
		}
		mark, tip := b.tokenMark(stake, token)
		if b.preparing() {
			tip = "Click to take it off"
		} else if stake.Danger() {
			control.Action = b.toggleCancel(stake.Name, laid, i)
		}
		if b.phase == schema.PhaseFinished {
			control.Tone = view.Quiet
		}
		about := token.From
		if j := slices.IndexFunc(choices, func(c schema.Choice) bool { return c.Key == token.Choice }); j >= 0 {
			about = choices[j].Name
		}
		control.Marks, control.Tip = []view.Mark{mark}, engine.Join(". ", about, tip)
		row = append(row, b.checkedIf(stake.Danger() && b.roll.UnderWay() || b.roll.Revealed, control))
	}
	return row
}

func (b *builder) tokenMark(stake schema.Stake, token schema.Token) (_ view.Mark, tip string) {
	switch {
	case !stake.Danger():
		return view.Mark{Shape: view.Token}, "Click to take it back"
	case b.roll.Revealed && token.Feint:
		return view.Mark{Shape: view.EmptyToken}, "A feint: it does nothing"
	case token.Cancelled:
		return view.Mark{Shape: view.Token, Used: true}, "Cancelled. Click to take the minus back"
	case b.roll.FaceDown():
		return view.Mark{Shape: view.HiddenToken}, "It may be a feint: you say so at the reveal. Click to cancel it with a minus"
	}
	return view.Mark{Shape: view.Token}, "Click to cancel it with a minus"
}

// toneOf is the tone of the half of the sheet that a face is spent on.
func toneOf(face schema.Face) view.Tone {
	if face == schema.Minus {
		return view.Warning
	}
	return view.Good
}

// TokenName tells token i from the others on its tile.
func TokenName(stake schema.Stake, i, of int) string {
	if of == 1 {
		return stake.Name
	}
	return fmt.Sprintf("%s %d", stake.Name, i+1)
}
