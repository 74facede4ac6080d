package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Guide is the board, which reads from left to right as a roll does: who rolls and with what, the stakes, then the step in hand.
type Guide struct {
	Party  Party
	Side   Side
	Stakes Stakes
	Roller Roller
	Panel  Panel
}

// GuideOf builds the guide's view.
func GuideOf(g schema.Group, viewer Viewer) Guide {
	b := newBuilder(g, Scope{}, viewer)
	return Guide{Party: b.party(), Side: b.side(), Stakes: b.stakes(), Roller: b.rollerPart(b.next()), Panel: b.panel()}
}

// Party shows how everyone stands, and picks who rolls.
type Party struct {
	Cards             []Card
	More, Guest, Cues Control
}

// Card is one of the party. Pick has their name, their conditions as its Detail, and a Tone for how badly off they are.
type Card struct {
	Pick, Reward   Control
	Luck, MostLuck int
}

// MostCards of the party are along the top; the rest are in a menu.
const MostCards = 6

func (b *builder) party() Party {
	here := b.g.Attending()
	shown := atMost(here, MostCards)
	if b.roller.ID != "" && !slices.ContainsFunc(shown, func(c schema.Character) bool { return c.ID == b.roller.ID }) {
		shown = engine.With(atMost(shown, MostCards-1), b.roller)
	}
	party := Party{
		Cards: engine.Map(shown, b.card),
		Guest: Control{ID: "guest", Role: view.Choice, Label: "Guest", On: b.roller.ID == "", Action: b.pickGuest(),
			Tip: "An ally or a visitor rolls, with dice that you count yourself"},
		Cues: Control{ID: "cues", Label: "Cues", Tip: "Everyone's cues, and who has rewarded whom", Action: open(Cues)},
	}
	if len(here) > MostCards {
		party.More = Control{ID: "party", Label: "More", Menu: engine.Map(atMost(here, 2*MostListed), func(c schema.Character) Control {
			return b.button("party/"+view.ID(c.ID), engine.Join(": ", view.Brief(c.Title()), b.standing(c)), b.pick(c))
		})}
	}
	return party
}

// standing is a character's state and conditions, in a line.
func (b *builder) standing(c schema.Character) string {
	return engine.Join(" · ", strings.ToUpper(schema.StateOf(b.g, c.ID)), schema.Summary(b.g, c))
}

func (b *builder) card(c schema.Character) Card {
	id, luck, standing := view.ID("card").And(string(c.ID)), b.g.Rules.Luck(), b.standing(c)
	card := Card{Luck: schema.LuckLeft(b.g.Rules, c), MostLuck: schema.MaxLuck(b.g.Rules, c).Sum()}
	card.Pick = Control{
		ID: id, Role: view.Choice, Label: c.Title(), Detail: cmp.Or(standing, "Unharmed"), On: c.ID == b.roller.ID, Action: b.pick(c),
		Tip: engine.Join("\n", fmt.Sprintf("%s %d of %d", luck, card.Luck, card.MostLuck), standing),
	}
	if schema.StateOf(b.g, c.ID) != "" {
		card.Pick.Tone = view.Warning
		return card
	}
	if len(c.PersonalConditions())+c.Damage == 0 {
		card.Pick.Tone = view.Quiet
	}
	card.Reward = b.checked(Control{
		ID: id.And("reward"), Label: "+1 " + luck, Name: "Reward " + c.Title(), Tip: "Give 1 " + luck + " for playing to someone's cue",
		Action: b.Step("Reward "+view.Brief(c.Title()), view.With(schema.AwardCue, schema.Award{To: c.ID})),
	}).If(card.Luck < card.MostLuck)
	return card
}

// pick hands the roll to a character, unless that would lose part of it or they cannot act: then it only shows their sheet.
func (b *builder) pick(c schema.Character) Action {
	if c.ID == b.roller.ID || schema.RollerHasBegun(b.g) || schema.StateOf(b.g, c.ID) != "" {
		return ask(Look{Who: c.ID})
	}
	return b.choose(view.With(schema.ChooseRoller, c.ID)).Asking(InRoll{Picked: c.ID})
}

func (b *builder) pickGuest() Action {
	guest := view.With(schema.ChooseGuest, "")
	switch {
	case b.roller.ID == "":
		return ask(Look{})
	case schema.RollerHasBegun(b.g):
		return offering(b.rollerName()+" is in the middle of a roll.", "A guest rolls instead", b.arrange("Change the roller", guest))
	}
	return b.choose(guest)
}

func (b *builder) rollerName() string { return view.Brief(schema.RollerName(b.g)) }
