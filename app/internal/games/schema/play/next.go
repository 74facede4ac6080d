package play

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// move is what comes next: the prompt at the head of the panel, and the main button at its foot.
type move struct {
	title, advice string
	// warns sets the prompt in the colour of caution.
	warns bool
	label string
	// do is nil while the next thing is to be done elsewhere, and the advice then says where.
	do func()
	// quiet keeps the button from being the loudest thing, since there is something else to do first.
	quiet bool
	// clickOnly keeps it from Enter, which may be meant for the dialog that has just closed.
	clickOnly bool
}

func (s *screen) nextMove() move {
	g := s.Group()
	if s.onSheet {
		return s.ownMove(g)
	}
	switch schema.PhaseOf(g) {
	case schema.PhaseStakes:
		return s.stakesMove(g)
	case schema.PhaseDice:
		return s.diceMove(g)
	case schema.PhaseFinished:
		over := slices.ContainsFunc(g.Table.Counters, func(c schema.Counter) bool { return c.Kind == schema.Countdown && c.Value == 0 })
		return move{label: either(g.Table.Roll.Chases() && !over, "The chase goes on: next roll", "Next roll"), do: func() { s.goTo("") }}
	default:
		return s.spendMove(g)
	}
}

func (s *screen) goTo(phase schema.Phase) { s.choose(with(schema.GoToPhase, phase)) }

func (s *screen) stakesMove(g schema.Group) move {
	roll := g.Table.Roll
	roller, _ := schema.RollerOf(g)
	m := move{title: "Lay the stakes", advice: "Click dangers for tokens, and augments to offer them. Or take ready stakes below."}
	switch state := schema.StateOf(g, roller.ID); {
	case state != "" && !schema.RollerHasBegun(g):
		return move{
			title: "Who rolls?", advice: roller.Title() + " is " + state + ". Pick someone along the top.",
			label: "Pick who rolls", warns: true,
		}
	case len(roll.Dice.Faces) > 0 && !schema.RerollOwed(g):
		m.label, m.do = "Back to spending", func() { s.goTo(schema.PhaseSpend) }
	case refillDue(g):
		return s.sessionMove(g)
	case len(s.matches(g)) > 0:
		return move{
			title: "Ready stakes fit", advice: "Say how risky it is, below, to lay them. Or click the tiles for stakes of your own.",
			label: "Read “" + s.matches(g)[0].Name + "”", do: s.readMatches, quiet: true,
		}
	case !roll.Laid() && roll.Attempt == "" && foeStands(g):
		fight := engine.Where(schema.References(), func(ref schema.Reference) bool { return ref.Strikes() })[0]
		m.title, m.advice = "A fight?", "A foe is here. Set up a fight, or click the tiles for other stakes."
		m.label, m.do = "Set up a fight", func() { s.setUp(fight) }
	case !roll.Laid():
		m.label = "No stakes yet"
	case schema.StyleOf(g) == "" && roll.Relaid:
		m = styleMove("The last roll's stakes are laid again. If they still fit, ask: bold or cautious?")
		m.title = "The same stakes?"
		if roll.Attempt != "" {
			m.advice = "These are the last roll's. Keep them, clear them, or take ready stakes below."
		}
	case schema.StyleOf(g) == "" && !counted(g):
		m = styleMove("Click their skill, on the left. Then ask how they go about it: Cautious or Bold.")
		m.title = "Which skill, and how?"
	case schema.StyleOf(g) == "":
		return styleMove("Lay any more stakes. Then ask how they go about it, and click Cautious or Bold.")
	default:
		m.label, m.do = "On to the dice", func() { s.goTo(schema.PhaseDice) }
	}
	return m
}

func foeStands(g schema.Group) bool {
	_, isFoe := g.Table.Foe(schema.TargetOf(g))
	return isFoe
}

// refillDue reports whether a roll is about to begin between sessions, with luck still spent from the last one.
func refillDue(g schema.Group) bool {
	spent := func(c schema.Character) bool { return c.LuckSpent+c.FeatPointsSpent > 0 }
	return !g.InSession() && len(g.Sessions) > 0 && !schema.RollerHasBegun(g) && slices.ContainsFunc(g.Characters, spent)
}

func (s *screen) sessionMove(g schema.Group) move {
	return move{
		title: "Between sessions", advice: "A new session refills " + g.Rules.Luck() + ". You can also lay stakes or roll without one.",
		label: fmt.Sprintf("Start session %d", len(g.Sessions)+1), do: s.startSession, clickOnly: true,
	}
}

func styleMove(advice string) move {
	return move{title: "Bold or cautious?", advice: advice, label: "Bold or cautious first"}
}

func (s *screen) diceMove(g schema.Group) move {
	roll := g.Table.Roll
	spend := func() { s.goTo(schema.PhaseSpend) }
	switch {
	case schema.RerollOwed(g):
		return s.rerollMove(g)
	case len(roll.Dice.Faces) > 0 && len(roll.AssistantsToThrow()) > 0:
		return s.assistantMove(g)
	case roll.Dice.Thrown():
		return move{title: "The dice are in", advice: "They give " + roll.Dice.Tally() + ".", label: "Spend the dice", do: spend}
	case len(roll.Dice.Faces) > 0:
		advice := "Enter each face as it lies after the rerolls. Backspace takes one back."
		return move{title: enteredSoFar(g), advice: advice, label: "Spend the dice", do: spend}
	case schema.StyleOf(g) != "" && counted(g) && schema.PoolOf(g).Sum() == 0:
		return move{
			title: "No dice", advice: "Call in a condition for some, or let every danger land.",
			label: "Go on without dice", do: spend,
		}
	}
	return s.throwMove(g, "Throw them here, or roll real dice and enter how they end up.")
}

func enteredSoFar(g schema.Group) string {
	entered := len(g.Table.Roll.Dice.Faces)
	if counted(g) && entered <= schema.PoolOf(g).Sum() {
		return fmt.Sprintf("%d of %s entered", entered, engine.Count(schema.PoolOf(g).Sum(), "die"))
	}
	return engine.Count(entered, "die") + " entered"
}

// throwMove leads up to the first throw.
func (s *screen) throwMove(g schema.Group, advice string) move {
	_, known := schema.RollerOf(g)
	switch dice := schema.PoolOf(g).Sum(); {
	case dice == 0 && known:
		return move{title: "Count the dice", advice: skillAdvice(g), label: "No dice yet"}
	case dice == 0:
		return move{title: "Count the dice", advice: "Set the guest's dice with the plus below.", label: "Count the dice first"}
	case schema.StyleOf(g) == "":
		return styleMove("Click Cautious or Bold. That decides which dice are rerolled.")
	default:
		return move{title: "Roll the dice", advice: advice, label: "Throw " + engine.Count(dice, "die"), do: func() { s.throwPool() }}
	}
}

// skillAdvice names the skill that suits ready stakes.
func skillAdvice(g schema.Group) string {
	action, _ := schema.Actions().Keyed(g.Table.Roll.Action)
	if knack, needed := g.Rules.AllBackgrounds().Keyed(action.Knack); needed {
		return "Invoke " + kit.Brief(knack.Name) + " on the left, which picks its skill."
	}
	if suited := action.SkillNames(g); len(suited) > 0 {
		return kit.Brief(suited[0]) + " fits best. Without it, dice come from a near skill, gear or scenery: click one."
	}
	return "Click a skill on the left, and then one condition or piece of gear, if any helps."
}

func (s *screen) throwPool() bool { return s.play("Throw the dice", throw(s.Random)) }

func (s *screen) rerollMove(g schema.Group) move {
	style := schema.StyleOf(g)
	return move{
		title: "The free reroll", advice: fmt.Sprintf("%s keeps each %s, shown dark. The rest are thrown again.",
			style.Title(), style.Keeps()),
		label: "Reroll " + engine.Count(schema.ToThrow(g), "die"), do: func() { s.play("Reroll", throw(s.Random)) },
	}
}

func (s *screen) assistantMove(g schema.Group) move {
	who := g.Table.Roll.AssistantsToThrow()[0].Who
	return move{
		title: "The assistants' dice", advice: "Each throws one bold die for their augment. Throw it here, or enter a real one.",
		label: "Throw for " + kit.Brief(schema.HolderName(g, who)), do: func() { s.throwAssisting(who) },
	}
}

func (s *screen) spendMove(g schema.Group) move {
	roll := g.Table.Roll
	m := move{title: "What will happen", label: "Finish the roll"}
	m.advice = joinWritten(" ", "Check the list below, then finish.", idlePluses(roll))
	m.do = func() { s.play("Finish the roll", schema.Finish) }
	revealing := roll.FaceDown() && roll.Standing() > 0
	if revealing {
		m.advice, m.label = "Next you say which dangers were only feints.", "Reveal the feints"
		m.do = func() { s.play("Reveal the feints", schema.Reveal) }
	}
	switch left := usable(roll); {
	case roll.Revealed:
		m.title, m.advice = "Real or empty?", "You decide, for each danger that stands. An empty one was a feint, and does nothing."
	case len(roll.AssistantsToThrow()) > 0:
		return s.assistantMove(g)
	case left != "" && schema.PhaseOf(g) == schema.PhaseSpend:
		m.title, m.advice, m.quiet = "Spend the dice", "Click tiles to "+left+anyAugment(roll), true
		m.do = func() { s.goTo(schema.PhaseResult) }
	case left != "":
		m.title, m.advice = "Not finished yet", "You can still "+left+anyAugment(roll)
		m.label, m.warns = either(revealing, "Reveal anyway", "Finish anyway"), true
	case len(roll.Dice.Faces) == 0 && schema.PhaseOf(g) == schema.PhaseSpend:
		m.title, m.advice = "Spend your real dice", "Click a danger for each minus, and an augment for each plus."
	}
	if downfalls := schema.PreviewDownfalls(g); len(downfalls) > 0 && !m.quiet && !m.warns && !roll.Revealed {
		m.advice, m.warns = "As it stands, "+kit.Brief(downfalls[0].Name)+" will be "+downfalls[0].State+".", true
	}
	return m
}

// usable words what the dice could still be spent on, or is "".
func usable(roll schema.Roll) string { return aims(roll.Usable()) }

func aims(dangers, augments int) string {
	return joinWritten(" and ", either(dangers > 0, "cancel "+engine.Count(dangers, "danger"), ""),
		either(augments > 0, "buy "+engine.Count(augments, "augment"), ""))
}

func anyAugment(roll schema.Roll) string {
	if _, pluses := roll.Usable(); pluses > 0 {
		return ", offered or not."
	}
	return joinWritten(" ", ".", idlePluses(roll))
}

// idlePluses says why a team's leader has pluses that cannot be spent, or is "".
func idlePluses(roll schema.Roll) string {
	return either(len(roll.Assistants) > 0 && slices.Contains(roll.Dice.Faces, schema.Plus), "A leader's pluses buy nothing.", "")
}

// ownMove is the next move on My sheet.
func (s *screen) ownMove(g schema.Group) move {
	switch dice := g.Table.Roll.Dice; {
	case schema.RerollOwed(g):
		return s.rerollMove(g)
	case refillDue(g):
		return s.sessionMove(g)
	case dice.Thrown():
		return move{
			title: dice.Tally(), advice: "Tell the guide. Each minus cancels a danger, and each plus buys an augment.",
			label: "Put the dice away", do: func() { s.play("Put the dice away", schema.FinishOwnRoll) },
		}
	}
	return s.throwMove(g, "For dice from the scene or from the guide, use the plus below.")
}

func randomFace(random *rand.Rand) schema.Face {
	return schema.Faces()[random.IntN(len(schema.Faces()))]
}

func throw(random *rand.Rand) action {
	return func(g schema.Group) (schema.Group, error) {
		faces := make([]schema.Face, min(schema.ToThrow(g), schema.MostDice))
		return schema.Throw(g, engine.Map(faces, func(schema.Face) schema.Face { return randomFace(random) }))
	}
}
