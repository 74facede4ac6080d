package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// next is what comes next on the board.
func (b *builder) next() Prompt {
	next, deciding := b.nextStep(), b.deciding()
	if len(deciding) > 0 {
		names := engine.Map(deciding, func(who engine.ID) string { return view.Brief(schema.HolderName(b.g, who)) })
		next.Title, next.Tone, next.Main.Tone = "Waiting for "+engine.Series(names, "and"), view.Plain, view.Quiet
		next.Advice = "The board follows their phone. You can still answer for them here."
	}
	return next
}

func (b *builder) onPhone(who engine.ID) bool { return b.OnPhone != nil && who != "" && b.OnPhone(who) }

// deciding lists those on a phone whom the roll is waiting for.
func (b *builder) deciding() (who []engine.ID) {
	if b.onPhone(b.roller.ID) && b.rollerAsked() {
		who = append(who, b.roller.ID)
	}
	for _, a := range b.roll.AssistantsToThrow() {
		if b.onPhone(a.Who) && b.inPlay() {
			who = append(who, a.Who)
		}
	}
	return who
}

// inPlay reports whether there is a roll on the board that is still the players' to answer.
func (b *builder) inPlay() bool {
	return (b.roll.Laid() || b.roll.UnderWay()) && b.phase != schema.PhaseFinished && !b.roll.Revealed
}

func (b *builder) rollerAsked() bool {
	return b.inPlay() && b.phase != schema.PhaseResult && schema.StateOf(b.g, b.roller.ID) == ""
}

func (b *builder) nextStep() Prompt {
	if b.settling() {
		return b.nextForSpending()
	}
	switch b.phase {
	case schema.PhaseStakes:
		return b.nextForStakes()
	case schema.PhaseDice:
		return b.nextForDice()
	default:
		label := "Next roll"
		if b.roll.Chases() && !slices.ContainsFunc(b.g.Table.Counters, schema.Counter.RunOut) {
			label = "The chase goes on: next roll"
		}
		return Prompt{Main: b.onTo("", label)}
	}
}

// nextOnSheet is what comes next on My sheet.
func (b *builder) nextOnSheet() Prompt {
	switch {
	case schema.RerollOwed(b.g):
		return b.rerollPrompt()
	case b.refillDue():
		return b.sessionPrompt()
	case b.roll.Dice.Thrown():
		return prompt(b.roll.Dice.Tally(), "Tell the guide. Each minus cancels a danger, and each plus buys an augment.",
			b.main("put-away", "Put the dice away", b.Play("Put the dice away", schema.FinishOwnRoll)))
	}
	return b.throwPrompt("For dice from the scene or from the guide, use the plus below.")
}

func prompt(title, advice string, main Control) Prompt {
	return Prompt{Title: title, Advice: advice, Main: main}
}

// main is a prompt's button. Each thing that it can do has its own ID, so that a late tap cannot do another.
func (b *builder) main(id view.ID, label string, action Action) Control {
	return b.checked(view.NewButton("next/"+id, label, action).Toned(view.Loud))
}

// waiting is the button of a prompt whose next step is taken elsewhere.
func waiting(label string) Control { return Control{ID: "next/wait", Label: label, Tone: view.Loud} }

func (b *builder) goTo(phase schema.Phase) Action {
	return b.choose(view.With(schema.GoToPhase, phase))
}

func (b *builder) onTo(phase schema.Phase, label string) Control {
	return b.main("to-"+view.ID(phase), label, b.goTo(phase))
}

func (b *builder) nextForStakes() Prompt {
	const title, advice = "Lay the stakes", "Click dangers for tokens, and augments to offer them. Or take ready stakes below."
	_, foeStands := b.g.Table.Foe(schema.TargetOf(b.g))
	switch state, matches := schema.StateOf(b.g, b.roller.ID), b.matches(); {
	case state != "" && !schema.RollerHasBegun(b.g):
		advice := b.roller.Title() + " is " + state + ". Pick someone along the top."
		return Prompt{Title: "Who rolls?", Advice: advice, Tone: view.Warning, Main: waiting("Pick who rolls")}
	case len(b.roll.Dice.Faces) > 0 && !schema.RerollOwed(b.g):
		return prompt(title, advice, b.onTo(schema.PhaseSpend, "Back to spending"))
	case b.refillDue():
		return b.sessionPrompt()
	case matches.Shown():
		matches.ID, matches.Tone = "next/read", view.Quiet
		return prompt("Ready stakes fit", "Say how risky it is, below, to lay them. Or click the tiles for stakes of your own.", matches)
	case !b.roll.Laid() && b.roll.Attempt == "" && foeStands:
		fight := engine.Where(schema.References(), schema.Reference.Strikes)[0]
		return prompt("A fight?", "A foe is here. Set up a fight, or click the tiles for other stakes.",
			b.main("fight", "Set up a fight", b.setUp(fight)))
	case !b.roll.Laid():
		return prompt(title, advice, waiting("No stakes yet"))
	case schema.StyleOf(b.g) != "":
		return prompt(title, advice, b.onTo(schema.PhaseDice, "On to the dice"))
	case b.roll.Relaid:
		return prompt("The same stakes?", "The last roll's stakes are laid again. If they still fit, ask: bold or cautious?", styleFirst)
	case !b.counted():
		return prompt("Which skill, and how?", "Click their skill, on the left. Then ask how they go about it: Cautious or Bold.",
			styleFirst)
	default:
		return prompt("Bold or cautious?", "Lay any more stakes. Then ask how they go about it, and click Cautious or Bold.", styleFirst)
	}
}

var styleFirst = waiting("Bold or cautious first")

// refillDue reports whether a roll is about to begin between sessions, with luck still spent from the last one.
func (b *builder) refillDue() bool { return b.refillingSession > 0 && !schema.RollerHasBegun(b.g) }

func (b *builder) sessionPrompt() Prompt {
	start := StartSession(b.refillingSession)
	start.Tone = view.Loud
	return prompt("Between sessions", "A new session refills "+b.g.Rules.Luck()+". You can also lay stakes or roll without one.", start)
}

func (b *builder) nextForDice() Prompt {
	dice, pool, spend := b.roll.Dice, b.pool().Sum(), b.onTo(schema.PhaseSpend, "Spend the dice")
	switch entered := len(dice.Faces); {
	case schema.RerollOwed(b.g):
		return b.rerollPrompt()
	case entered > 0 && len(b.roll.AssistantsToThrow()) > 0:
		return b.assistantPrompt()
	case dice.Thrown():
		return prompt("The dice are in", "They give "+dice.Tally()+".", spend)
	case entered > 0:
		title := engine.Count(entered, "die") + " entered"
		if b.counted() && entered <= pool {
			title = fmt.Sprintf("%d of %s entered", entered, engine.Count(pool, "die"))
		}
		if dice.Bought > 0 && entered >= pool {
			return prompt(title, "The reroll is paid for. Click a die below to correct its face.", spend)
		}
		return prompt(title, "Enter each face as it lies after the rerolls. Backspace takes one back.", spend)
	case dice.Skipped || dice.Bought > 0:
		return prompt(b.g.Rules.Luck()+" is paid", "Enter the real dice as they end up, or go straight to spending them.", spend)
	case schema.StyleOf(b.g) != "" && b.counted() && pool == 0:
		spend.Label = "Go on without dice"
		return prompt("No dice", "Call in a condition for some, or let every danger land.", spend)
	}
	return b.throwPrompt("Throw them here, or roll real dice and enter how they end up.")
}

// throwPrompt leads up to the first throw.
func (b *builder) throwPrompt(advice string) Prompt {
	switch dice := b.pool().Sum(); {
	case dice == 0 && b.roller.ID != "":
		return prompt("Count the dice", b.skillAdvice(), waiting("No dice yet"))
	case dice == 0:
		return prompt("Count the dice", "Set the guest's dice with the plus below.", waiting("Count the dice first"))
	case schema.StyleOf(b.g) == "":
		return prompt("Bold or cautious?", "Click Cautious or Bold. That decides which dice are rerolled.", styleFirst)
	default:
		return prompt("Roll the dice", advice, b.main("throw", "Throw "+engine.Count(dice, "die"), b.throw("Throw the dice")))
	}
}

// skillAdvice names the skill that suits ready stakes.
func (b *builder) skillAdvice() string {
	action, _ := schema.Actions().Keyed(b.roll.Action)
	if knack, needed := b.g.Rules.AllBackgrounds().Keyed(action.Knack); needed {
		return "Invoke " + view.Brief(knack.Name) + " on the left, which picks its skill."
	}
	if suited := action.SkillNames(b.g); len(suited) > 0 {
		return view.Brief(suited[0]) + " fits best. Without it, dice come from a skill marked −1, gear or scenery."
	}
	return "Click a skill on the left, and then one condition or piece of gear, if any helps."
}

func (b *builder) rerollPrompt() Prompt {
	style := schema.StyleOf(b.g)
	return prompt("The free reroll", fmt.Sprintf("%s keeps each %s, shown dark. The rest are thrown again.", style.Title(), style.Keeps()),
		b.main("reroll", "Reroll "+engine.Count(schema.ToThrow(b.g), "die"), b.throw("Reroll")))
}

func (b *builder) assistantPrompt() Prompt {
	who := b.roll.AssistantsToThrow()[0].Who
	return prompt("The assistants' dice", "Each throws one bold die for their augment. Throw it here, or enter a real one.",
		b.main("throw-for/"+view.ID(who), "Throw for "+view.Brief(schema.HolderName(b.g, who)), b.throwAssisting(who)))
}

func (b *builder) nextForSpending() Prompt {
	idle, ending, anyway := "", ".", "Finish anyway"
	if len(b.roll.Assistants) > 0 && slices.Contains(b.roll.Dice.Faces, schema.Plus) {
		idle = " A leader's pluses buy nothing."
	}
	p := prompt("What will happen", "Check the list below, then finish."+idle,
		b.main("finish", "Finish the roll", b.Play("Finish the roll", schema.Finish)))
	if b.roll.FaceDown() && b.roll.Standing() > 0 {
		p.Advice, anyway = "Next you say which dangers were only feints.", "Reveal anyway"
		p.Main = b.main("reveal", "Reveal the feints", b.Play("Reveal the feints", schema.Reveal))
	}
	minuses, pluses := b.roll.Usable()
	if pluses > 0 {
		ending = ", offered or not."
	}
	switch left := aims(minuses, pluses); {
	case b.roll.Revealed && p.Main.Refusal == nil:
		return prompt("Real or empty?", "You decide, for each danger that stands. An empty one was a feint, and does nothing.", p.Main)
	case len(b.roll.AssistantsToThrow()) > 0:
		return b.assistantPrompt()
	case schema.Overspent(b.g) != "":
		p.Main.Label = anyway
		return Prompt{Title: "Too much is spent", Advice: schema.Overspent(b.g), Tone: view.Warning, Main: p.Main}
	case b.phase == schema.PhaseResult && b.onPhone(b.roller.ID):
		p.Title = b.rollerName() + " is done"
	case b.early():
		p.Advice = "An augment is bought. To throw dice here first, click its token to take it back."
	case left != "" && b.phase == schema.PhaseSpend:
		main := b.onTo(schema.PhaseResult, p.Main.Label)
		main.Tone = view.Quiet
		return prompt("Spend the dice", "Click tiles to "+left+ending+idle, main)
	case left != "":
		p.Main.Label = anyway
		return Prompt{Title: "Not finished yet", Advice: "You can still " + left + ending + idle, Tone: view.Warning, Main: p.Main}
	case len(b.roll.Dice.Faces) == 0 && b.phase == schema.PhaseSpend:
		p.Title, p.Advice = "Spend your real dice", "Click a danger for each minus, and an augment for each plus."
	}
	for _, change := range b.changes() {
		if change.Excess > 0 && !change.Edit.Skipped {
			left := engine.Count(change.Excess, "level")
			p.Advice, p.Tone = change.Cause+" has "+left+" left over. Name another condition, or let it go.", view.Warning
		} else if change.Wants != "" && !change.Edit.Skipped {
			p.Advice, p.Tone = change.Wants, view.Warning
		}
	}
	if downfalls := schema.PreviewDownfalls(b.g); len(downfalls) > 0 {
		p.Advice, p.Tone = "As it stands, "+view.Brief(downfalls[0].Name)+" will be "+downfalls[0].State+".", view.Warning
	}
	return p
}
