package view

import (
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Panel is the guide's part of the step in hand. What belongs to another step is empty.
type Panel struct {
	Phase schema.Phase
	// Steps go to each step of the roll but the one that is On.
	Steps []Control
	// Notes are those of the prepared roll on the board.
	Notes, FaceDown, Outnumbered string
	Suggestions                  Suggestions
	OtherStakes                  Control

	// RealDice and TakeBack answer keys at any step, but show only while Entering.
	Entering              bool
	RealDice              []Control
	TakeBack, SkipToSpend Control
	Assistants            []AssistantsDie

	// Feints asks of each danger that stands whether it is real, once they are Revealed.
	Revealed bool
	Feints   []Section
	Preview  Preview
	// Result is the finished roll, which stays until the next one begins.
	Result schema.Result
	// Aftermath each keep a danger that came true among the people and places.
	Aftermath []Control
}

func (b *builder) panel() Panel {
	roll, staking := b.roll, b.phase == schema.PhaseStakes
	p := Panel{
		Phase: b.phase, Steps: b.steps(), Suggestions: b.suggestions(), RealDice: b.realDice(), Revealed: roll.Revealed,
		OtherStakes: view.NewButton("other-stakes", "Other stakes: clear the board", b.clearBoard()).
			If(staking && roll.Relaid && !roll.UnderWay()),
		Entering:    b.phase == schema.PhaseDice && !roll.Dice.Thrown() && !b.onPhone(b.roller.ID),
		SkipToSpend: b.button("skip-to-spend", "Skip to Spend", b.goTo(schema.PhaseSpend)).If(len(roll.Dice.Faces) == 0),
	}
	if entered := len(roll.Dice.Faces); entered > 0 {
		p.TakeBack = b.takeBack("take-back", entered-1)
	}
	p.SkipToSpend.Tip = "Go straight to spending, and keep count yourselves"
	if b.phase == schema.PhaseFinished {
		p.Result = b.g.Table.Last
		p.Aftermath = engine.Map(listed(p.Result.Aftermath), func(name string) Control {
			stake, _, _ := strings.Cut(name, ":")
			return Control{ID: "aftermath/" + view.ID(name), Label: "Add the " + stake + " to People and places",
				Tip:    "It can then hold conditions, and be kept after the scene",
				Action: b.Step("Keep the "+stake, view.With(schema.KeepAftermath, name))}
		})
		return p
	}
	if ref, _ := schema.ReferenceInPlay(b.g); ref.Homemade && !engine.Blank(ref.Summary) {
		p.Notes = ref.Summary
	}
	if staking && roll.FaceDown() {
		p.FaceDown = "A token marked ? may be a feint. You say which once the dice are spent."
	}
	if b.weighing() && b.counted() && !roll.FaceDown() {
		p.Outnumbered = schema.Outnumbered(b.g)
	}
	if roll.Revealed {
		p.Feints = b.feints()
	} else if !staking {
		p.Assistants = engine.Map(roll.Assistants, b.assistantsDie)
	}
	if b.settling() {
		p.Preview = b.preview()
	}
	return p
}

var steps = []schema.Phase{schema.PhaseStakes, schema.PhaseDice, schema.PhaseSpend, schema.PhaseResult}

func (b *builder) steps() []Control {
	here := b.phase
	if here == schema.PhaseFinished {
		here = schema.PhaseResult
	} else if here == schema.PhaseResult && aims(b.roll.Usable()) != "" && !b.onPhone(b.roller.ID) {
		here = schema.PhaseSpend
	}
	return engine.Map(steps, func(phase schema.Phase) Control {
		label := engine.Capitalised(phase)
		step := Control{ID: "step/" + view.ID(phase), Role: view.Choice, Label: label, Name: "Step: " + label, On: phase == here}
		if !step.On {
			step.Action = b.goTo(phase)
		}
		return b.checked(step)
	})
}

func (b *builder) feints() (questions []Section) {
	for _, tile := range b.roll.Dangers {
		stake, _ := b.g.Rules.FindStake(tile.Stake)
		for i, token := range tile.Tokens {
			id, name := view.ID("feint").And(string(stake.Key), strconv.Itoa(i)), TokenName(stake, i, len(tile.Tokens))
			answer := func(word string, feint bool) Control {
				set := view.With3(schema.SetFeint, stake.Key, i, feint)
				return view.NewChoice(id.And(word), engine.Capitalised(word), token.Feint == feint, b.Play("Reveal a danger", set)).
					Named(name + " is " + word)
			}
			if !token.Cancelled {
				answers := []Control{answer("real", false), answer("empty", true)}
				questions = append(questions, Section{ID: id, Title: name, Controls: answers})
			}
		}
	}
	return questions
}
