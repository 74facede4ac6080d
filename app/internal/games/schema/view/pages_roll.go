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

// myRoll is the roller's part of a roll, one step at a time.
func (p phone) myRoll() Section {
	dice := p.roll.Dice
	switch entered := len(dice.Faces); {
	case p.phase == schema.PhaseResult:
		again := p.button("again", "Change my mind", p.goTo(schema.PhaseSpend))
		return Section{ID: "now", Title: "Over to the guide", Lines: []string{"Any danger may yet turn out to be a feint."},
			Parts: view.Filled(p.outlook(), Section{ID: "next", Controls: []Control{again}})}
	case schema.RerollOwed(p.g):
		next := p.rerollPrompt()
		style := schema.StyleOf(p.g)
		advice := fmt.Sprintf("%s keeps each %s. The faded dice are thrown again.", style.Title(), style.Keeps())
		stakes := p.laid()
		stakes.Title, stakes.Folded = "The stakes", true
		return p.asking(next.Title, advice, p.announced(next.Main), p.myDice(), stakes, p.myLuck())
	case p.OnSheet && dice.Thrown():
		next := p.nextOnSheet()
		return p.asking(next.Title, next.Advice, next.Main, p.myDice(), p.myLuck())
	case dice.Thrown(), p.late() && (entered > 0 || p.roll.Spent() > 0 || p.pool().Sum() <= 0):
		return p.spending()
	case entered > 0, p.late():
		return p.entering()
	}
	return p.gathering()
}

// entering takes real dice. Its parts are the same from before the first die until after the last, so that nothing moves.
func (p phone) entering() Section {
	entered, pool := len(p.roll.Dice.Faces), min(p.pool().Sum(), schema.MostDice)
	byHand := faces("real", func(face schema.Face) Action {
		return p.Play("Enter a die", view.With2(schema.EnterDie, -1, face))
	})
	spend, back := p.onTo(schema.PhaseSpend, "Spend the dice"), p.secondThoughts()
	if entered == 0 {
		back.Controls = []Control{p.button("real/back", "Back", p.goTo(schema.PhaseDice))}
	}
	if entered < pool {
		spend.Refusal = engine.Refuse("Enter all your dice first.")
	} else {
		for i := range byHand.Controls {
			byHand.Controls[i].Refusal = engine.Refuse("All your dice are in.")
		}
	}
	marks := append(diceMarks(p.roll.Dice.Faces), slices.Repeat([]view.Mark{DieMark(schema.Blank, true)}, max(pool-entered, 0))...)
	dice := Section{ID: "dice", Facts: []view.Fact{{Label: schema.StyleOf(p.g).Title(), Marks: marks}}}
	now := p.asking("Your real dice", "Tap each face as it lies after your rerolls.", spend, byHand, dice, back, p.myLuck(), p.team())
	now.Detail = fmt.Sprintf("%d of %d", entered, pool)
	return now
}

// announced has a throw say what the dice give.
func (p phone) announced(throw Control) Control {
	throw.Action = throw.Action.Telling(func(_, after schema.Group) notice {
		return notice{Text: "Your dice give " + p.Group(after).Table.Roll.Dice.Tally() + "."}
	})
	return throw
}

func (p phone) teamNews() string {
	if len(p.roll.Assistants) == 0 {
		return ""
	}
	return p.room().Assistants + " So you roll Cautious, and your pluses buy nothing."
}

// team tells the roller what help does to their roll. They may decline it until a die is thrown.
func (p phone) team() Section {
	team := Section{ID: "team", Tone: view.Warning}
	if len(p.roll.Assistants) > 0 {
		team.Title, team.Lines = "You have help", []string{p.teamNews()}
		alone := p.arrange("Roll without help", schema.DeclineHelp)
		if decline := p.button("team/decline", "Roll without help", alone); decline.Enabled() {
			team.Controls = []Control{decline}
		}
	}
	return team
}

// asking is a step that waits for the player, with its main button last.
func (p phone) asking(title, advice string, main Control, parts ...Section) Section {
	parts = append(parts, Section{ID: "next", Controls: view.Present(main)})
	return Section{ID: "now", Title: title, Tone: view.Loud, Lines: []string{advice}, Parts: view.Filled(parts...)}
}

// gathering is all that comes before the dice: at a guide's table, first the stakes and the style, and then the pool.
func (p phone) gathering() Section {
	total, style := p.pool(), p.style()
	style.Title, style.Layout = "How do you go about it?", view.Tiled
	for i := range style.Controls {
		style.Controls[i].Marks = nil
	}
	if !p.OnSheet && (p.roll.Phase != schema.PhaseDice || schema.StyleOf(p.g) == "") {
		next := p.onTo(schema.PhaseDice, "On to the dice")
		if schema.StyleOf(p.g) == "" {
			next.Refusal = engine.Refuse("First choose Cautious or Bold.")
		}
		return p.asking("Your roll", cmp.Or(engine.Capitalised(p.roll.Attempt), "The guide has laid the stakes."), next,
			p.laid(), style, p.team())
	}
	skills := Section{ID: "skill", Title: "Which skill fits?", Controls: view.Present(p.familiarity())}
	for _, field := range slices.Backward(p.fields()) {
		skills.Controls = append(field.Controls, skills.Controls...)
	}
	for i, skill := range skills.Controls {
		if skill.Label == skill.Name {
			skills.Controls[i].Tip = ""
		}
	}
	skills.Add(p.otherSkills())
	pool := Section{ID: "pool", Controls: view.Present(p.extraDice().If(p.OnSheet))}
	if p.counted() {
		pool.Facts = []view.Fact{{Label: "Your pool", Value: engine.Count(total.Sum(), "die"), Detail: total.Working()}}
	}
	main := p.announced(p.main("throw", "Throw "+engine.Count(total.Sum(), "die"), p.throw("Throw the dice")))
	if p.roll.Style == schema.Bold && len(p.roll.Assistants) > 0 {
		// The new label also refuses a tap that was meant for a bold throw.
		main.Label += ", now Cautious"
	}
	switch {
	case schema.StyleOf(p.g) == "":
		main.Label, main.Refusal = "Throw the dice", engine.Refuse("First choose Cautious or Bold.")
	case total.Sum() == 0 && p.OnSheet:
		main.Label = "Throw the dice"
	case total.Sum() == 0:
		main = p.onTo(schema.PhaseSpend, "Go on with no dice")
		main.Tone = view.Plain
	case !p.OnSheet:
		pool.Controls = []Control{p.button("real", "I rolled real dice", p.goTo(schema.PhaseSpend))}
	}
	if p.OnSheet {
		now := p.asking("Roll", "The guide keeps the stakes. Tell them your minuses and pluses.", main,
			style, skills, p.helps(), p.invocations(), pool, p.myLuck())
		now.Tone = view.Plain
		return now
	}
	stakes := Section{ID: "earlier", Title: "Stakes and style", Detail: schema.StyleOf(p.g).Title(), Folded: true,
		Parts: view.Filled(p.laid(), style)}
	return p.asking("Gather your dice", "", main, stakes, skills, p.helps(), p.invocations(), pool, p.team())
}

// laid is the stakes, to be read.
func (p phone) laid() Section {
	if p.OnSheet {
		return Section{}
	}
	room := p.room()
	dangers, augments := room.Dangers, room.Augments
	dangers.Detail, augments.Detail = "happen unless a minus cancels them", "each is bought with a plus"
	augments.Parts = []Section{{ID: "others", Title: "Other augments", Folded: true, Facts: room.Unoffered}}
	return Section{ID: "stakes", Lines: engine.Where([]string{room.Automatic}, written),
		Parts: view.Filled(dangers, augments)}
}

// holders lists whose conditions the roller can draw on: their own, the scene's, the foes', and the issues of one kind.
func (p phone) holders(issues schema.CounterKind) []engine.ID {
	holders := append([]engine.ID{p.shown.ID, schema.SceneID}, engine.Map(p.g.Table.Foes, func(f schema.Foe) engine.ID { return f.ID })...)
	for _, issue := range p.g.Table.Counters {
		if issue.Kind == issues {
			holders = append(holders, issue.ID)
		}
	}
	return holders
}

// helps lists the conditions that the roller could call in.
func (p phone) helps() Section {
	helps := Section{ID: "call", Title: "Does one thing help?", Detail: "it adds its dice"}
	for _, holder := range p.holders(schema.IssueCondition) {
		for i, c := range listed(schema.ConditionsOf(p.g, holder)) {
			at := c.On(holder)
			call := Control{ID: helps.ID.And(string(holder), strconv.Itoa(i), c.Name), Role: view.Choice, Label: view.Brief(c.Label()),
				On: schema.Called(p.g, at), Action: p.call(at)}
			if foe, ok := p.g.Table.Foe(holder); ok {
				call.Detail = "on " + view.Brief(foe.Name)
			}
			helps.Add(call.If(!engine.Blank(c.Name) && (c.Rating > 0 || c.Gear)))
		}
	}
	return helps
}

// paying has a tick for each spendable condition, to meet the roller's next cost.
func (p phone) paying(list view.ID) (ticks []Control) {
	for _, holder := range p.holders(schema.IssuePool) {
		for i, c := range listed(schema.ConditionsOf(p.g, holder)) {
			if c.Spendable && c.Rating > 0 {
				tick := p.payWith(list.And("pay", string(holder), strconv.Itoa(i), c.Name), c.On(holder))
				ticks = append(ticks, tick.Labelled("Pay with "+view.Brief(c.Label())).Detailed("in place of "+p.g.Rules.Luck()))
			}
		}
	}
	return ticks
}

// price is what the player's next purchase costs.
func (p phone) price() string {
	if c, found := p.roll.PayWith.Find(p.g); found && c.Spendable && c.Rating > 0 && !p.onlyLooking() {
		return "a level of " + view.Brief(c.Name)
	}
	return "1 " + p.g.Rules.Luck()
}

// invocations are the uses of the roller's backgrounds that can be taken now.
func (p phone) invocations() Section {
	section := Section{ID: "invoke", Title: "Invoke a background", Detail: p.price(), Folded: true, Layout: view.Listed}
	invocable := false
	for i := range listed(p.shown.Backgrounds) {
		invocable = invocable || schema.Invocable(p.g, p.shown, i)
		section.Add(p.invoking(section.ID, i, true)...)
	}
	// With no luck left, no use is listed until something is put forward.
	if invocable {
		section.Controls = append(p.paying(section.ID), section.Controls...)
	}
	return section
}

// invoking lists the uses of background i that the rules allow now: those that are part of a roll, or else the rest.
func (p phone) invoking(list view.ID, i int, inRoll bool) (uses []Control) {
	if !schema.Invocable(p.g, p.shown, i) {
		return nil
	}
	for _, use := range listed(schema.Uses(p.g, p.shown, i)) {
		if !inRoll && use.PartOfRoll() || inRoll && !use.PartOfRoll() && use.Dice == 0 {
			continue
		}
		name := view.Brief(use.Background.Name)
		control := Control{ID: list.And(strconv.Itoa(i), use.Label), Label: name, Tip: use.Label,
			Action: saying(p.Step("Invoke "+name, view.With(schema.Invoke, use)), "You invoke "+name+": "+use.Label+".")}
		if !inRoll {
			control.Label = "Invoke for " + p.price()
		}
		if use.When != "" {
			control.Tip += ", when " + use.When
		}
		if use.Active {
			control.Label, control.Action = "End "+name, p.Step("End "+name, view.With(schema.EndInvocation, use))
		}
		if control = p.checked(control); control.Enabled() {
			uses = append(uses, control)
		}
	}
	return uses
}

// faces has a button for each face of a real die, under its numbers on an ordinary one.
func faces(id view.ID, enter func(schema.Face) Action) Section {
	return Section{ID: id, Controls: engine.Map(schema.Faces(), func(face schema.Face) Control {
		return Control{ID: id.And(string(face)), Label: pipsOf(face), Name: engine.Capitalised(face), Counts: true,
			Marks: []view.Mark{DieMark(face, false)}, Action: enter(face)}
	})}
}

func (p phone) myDice() Section {
	faces, spent := p.roll.Dice.Faces, schema.SpentDice(p.g)
	if len(faces) == 0 {
		return Section{}
	}
	marks := diceMarks(faces)
	for i := range marks {
		marks[i].Used = spent[i]
	}
	return Section{ID: "dice", Facts: []view.Fact{{Label: "Your dice", Marks: marks}}}
}

// secondThoughts takes back what is spent or, before that, the last real die.
func (p phone) secondThoughts() Section {
	var undo Control
	if entered := len(p.roll.Dice.Faces); p.roll.Spent() > 0 {
		undo = view.NewButton("afresh", "Spend them differently", p.Play("Spend afresh", schema.Unassign))
	} else if entered > 0 && !p.roll.Dice.Thrown() {
		undo = p.takeBack("take-back", entered-1)
		undo.Label, undo.Number = "Take the last die back", entered
	}
	return Section{ID: "second-thoughts", Controls: view.Present(undo)}
}

// outlook is what finishing the roll would change.
func (p phone) outlook() Section {
	return Section{ID: "outlook", Title: outlookTitle, Facts: p.room().AsItStands, Layout: view.Listed}
}

func (p phone) myLuck() Section {
	buys := p.luckBuys()
	if p.roll.Dice.Thrown() {
		buys.Reroll = p.announced(buys.Reroll)
	}
	return Section{
		// Real dice are tapped in quickly, and a stray tap must not pay.
		Folded: !p.OnSheet && !p.roll.Dice.Thrown(),
		ID:     "luck-buys", Title: "For " + p.price(),
		Detail: fmt.Sprintf("you have %d %s", schema.LuckLeft(p.g.Rules, p.shown), p.g.Rules.Luck()),
		Controls: append(p.paying("luck-buys"), engine.Map(view.Present(buys.Switch, buys.Skip, buys.Reroll), func(c Control) Control {
			// The number tells a second purchase from a late tap on the first.
			c.Label, c.Number = engine.Capitalised(c.Label), len(p.roll.Paid)
			return c
		})...),
	}
}

func (p phone) meaning(stake schema.Stake) string {
	tile := p.roll.Tile(stake.Key)
	return cmp.Or(tile.Wording, tile.Lands.Line, stake.Gist, stake.Summary)
}

// augments has a control for each augment: those that are offered or bought, and the rest behind a fold.
func (p phone) augments(id view.ID, control func(view.ID, schema.Stake) Control) Section {
	section, others := Section{ID: id, Layout: view.Listed},
		Section{ID: "others", Title: "Other augments", Folded: true, Layout: view.Listed}
	for _, augment := range p.g.Rules.Augments() {
		list := &others
		if p.roll.Tile(augment.Key).Offered {
			list = &section
		}
		list.Add(control(id.And(string(augment.Key)), augment))
	}
	if len(section.Controls) == 0 {
		section.Controls, others.Controls = others.Controls, nil
	}
	section.Parts = view.Filled(others)
	return section
}

// spending cancels dangers and buys augments.
func (p phone) spending() Section {
	minuses, pluses := p.roll.Usable()
	dangers := Section{ID: "cancel", Title: "Cancel dangers", Detail: engine.Count(minuses, "minus") + " to spend", Layout: view.Listed}
	if left := p.roll.Unspent(schema.Minus); left > minuses {
		dangers.Detail = fmt.Sprintf("%s left, %d spare", engine.Count(left, "minus"), left-minuses)
	}
	for _, tile := range p.roll.Dangers {
		if stake, _ := p.g.Rules.FindStake(tile.Stake); len(tile.Tokens) > 0 {
			dangers.Add(p.cancelling(dangers.ID.And(string(stake.Key)), stake, tile)...)
		}
	}
	var augments Section
	if len(p.roll.Assistants) == 0 && slices.Contains(p.roll.Dice.Faces, schema.Plus) {
		augments = p.augments("buy", p.buying)
		augments.Title, augments.Detail = "Buy augments", engine.Count(pluses, "plus")+" to spend"
	}
	outlook := p.outlook()
	outlook.Lines = engine.Where([]string{p.room().Assistants}, written)
	for _, change := range p.changes() {
		if change.OnRoller {
			outlook.Add(p.wayOuts(view.ID("change").And(string(change.Source)), change)...)
		}
	}
	// The advice never changes length, or the dangers would move under the finger.
	done, advice := p.onTo(schema.PhaseResult, "Done"), "Tap to spend. Tap a cancelled danger to take its minus back."
	if len(p.roll.Assistants) > 0 {
		advice += " You lead a team, so your pluses buy nothing."
	}
	if !p.guided {
		done = p.main("finish", "Finish the roll", p.Play("Finish the roll", schema.Finish))
	}
	if minuses+pluses > 0 {
		done.Detail, done.Tone = "with dice unspent", view.Plain
	}
	return p.asking("Spend your dice", advice, done, p.myDice(), p.myLuck(), dangers, augments, outlook, p.secondThoughts())
}

// noDie keeps a phone from spending dice that were never entered, as the guide's board may.
func (p phone) noDie(refusal error) error {
	if len(p.roll.Dice.Faces) == 0 {
		return engine.Refuse("You have no dice to spend.")
	}
	return refusal
}

// cancelling is one control for a danger or, where its tokens stand for different things, one for each.
func (p phone) cancelling(id view.ID, stake schema.Stake, tile schema.Tile) []Control {
	marks := engine.Map(tile.Tokens, func(token schema.Token) view.Mark {
		mark, _ := p.tokenMark(stake, token)
		return mark
	})
	cancel := func(id view.ID, label, tip string, marks []view.Mark, i int) Control {
		stands := i >= 0 && !tile.Tokens[i].Cancelled
		control := Control{ID: id, Label: label, Tip: tip, Marks: marks, Number: i, Tone: view.Warning, On: stands}
		// One that cannot be tapped is only to be read, so that its wording stays in sight.
		if stands && p.noDie(p.noMinus) == nil || i >= 0 && !stands && !tile.Tokens[i].Invoked {
			control.Action = p.toggleCancel(stake.Name, tile, i)
		}
		return control
	}
	var each []Control
	for _, choice := range schema.Choices(p.g, stake.Key) {
		if i := slices.IndexFunc(tile.Tokens, func(t schema.Token) bool { return t.Choice == choice.Key }); i >= 0 {
			each = append(each, cancel(id.And(string(choice.Key)), choice.Name, choice.Summary, marks[i:i+1], i))
		}
	}
	if len(each) == len(tile.Tokens) {
		return each
	}
	i := firstStanding(tile)
	if paid := slices.IndexFunc(tile.Tokens, func(t schema.Token) bool { return t.Cancelled && !t.Invoked }); paid >= 0 &&
		(i < 0 || p.noDie(p.noMinus) != nil) {
		i = paid
	}
	return append(each, cancel(id, stake.Name, p.meaning(stake), marks, i))
}

func (p phone) buying(id view.ID, augment schema.Stake) Control {
	tile := p.roll.Tile(augment.Key)
	control := Control{ID: id, Label: augment.Name, Tip: p.meaning(augment), Marks: view.Marks(view.Token, 0, len(tile.Tokens)),
		On: len(tile.Tokens) > 0, Number: len(tile.Tokens), Tone: view.Good}
	if p.noDie(p.noPlus) != nil {
		return control
	}
	for _, choice := range listed(schema.Choices(p.g, augment.Key)) {
		control.AddToMenu(p.checked(Control{ID: id.And(string(choice.Key)), Label: choice.Name, Tip: choice.Summary,
			On: choice.Taken > 0, Number: choice.Taken, Action: p.addToken(augment, choice.Key)}))
	}
	if len(control.Menu) == 0 {
		control.Action = p.addToken(augment, "")
	}
	return p.checkedIf(limited(tile), control)
}
