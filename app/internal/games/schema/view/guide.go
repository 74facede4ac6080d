package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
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
	Cards       []Card
	More, Guest Control
}

// Card is one of the party. Pick has their name, their conditions as its Detail, and a Tone for how badly off they are.
type Card struct {
	// Cue has their cues, and under those everyone whom they could reward.
	Pick, Reward, Cue Control
	Luck, MostLuck    int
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
		Guest: view.NewChoice("guest", "Guest", b.roller.ID == "", b.pickGuest()).
			Tipped("An ally or a visitor rolls, with dice that you count yourself"),
	}
	if len(here) > MostCards {
		party.More = Control{ID: "party", Label: "More", Menu: engine.Map(atMost(here, 2*MostListed), func(c schema.Character) Control {
			return view.NewButton("party/"+view.ID(c.ID), engine.Join(": ", view.Brief(c.Title()), b.standing(c)), b.pick(c))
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
	card.Pick = view.NewChoice(id, c.Title(), c.ID == b.roller.ID, b.pick(c)).Detailed(cmp.Or(standing, "Unharmed")).
		Tipped(engine.Join("\n", fmt.Sprintf("%s %d of %d", luck, card.Luck, card.MostLuck), standing))
	if schema.StateOf(b.g, c.ID) != "" {
		card.Pick.Tone = view.Warning
		return card
	}
	if len(c.PersonalConditions())+c.Damage == 0 {
		card.Pick.Tone = view.Quiet
	}
	if slices.Contains(b.deciding(), c.ID) {
		card.Pick.Detail, card.Pick.Tone = engine.Join(" · ", "Deciding…", standing), view.Good
	}
	card.Cue = Control{ID: id.And("cue"), Label: "Cue", Name: "Cue of " + c.Title(), Tip: engine.Join("\n", c.Cues...)}
	for i, cue := range listed(c.Cues) {
		card.Cue.AddToMenu(Control{ID: card.Cue.ID.And(strconv.Itoa(i)), Label: view.Brief(cue)})
	}
	card.Cue.Menu = append(append(card.Cue.Menu, divider), b.rewards(card.Cue.ID, c.ID)...)
	card.Reward = view.NewButton(id.And("reward"), "+1 "+luck,
		b.Step("Reward "+view.Brief(c.Title()), view.With(schema.AwardCue, schema.Award{To: c.ID}))).Named("Reward " + c.Title()).
		Tipped("Give 1 " + luck + " for playing to someone's cue").RefusedIf(b.roomForLuck(c.ID)).If(card.Luck < card.MostLuck)
	return card
}

func (b *builder) roomForLuck(who engine.ID) error {
	if _, known := b.luckRoom[who]; !known {
		_, b.luckRoom[who] = schema.AwardCue(b.g, schema.Award{To: who})
	}
	return b.luckRoom[who]
}

// rewards each give another character a point of luck for playing to the giver's cue.
func (b *builder) rewards(list view.ID, giver engine.ID) (all []Control) {
	for i := range atMost(b.g.Characters, 2*MostListed) {
		c := &b.g.Characters[i]
		if c.ID == giver || c.Absent || c.Retired {
			continue
		}
		award, name := schema.Award{From: giver, To: c.ID}, view.Brief(c.Title())
		reward := Control{ID: list.And("for", string(c.ID)), Label: "Reward " + name, Refusal: b.roomForLuck(c.ID),
			On: slices.Contains(b.g.Table.Awards, award), Action: b.Step("Reward "+name, view.With(schema.AwardCue, award))}
		all = append(all, b.checkedIf(reward.On, reward))
	}
	return all
}

// pick hands the roll to a character, unless that would lose part of it or they cannot act: then it only shows their sheet.
func (b *builder) pick(c schema.Character) Action {
	if c.ID == b.roller.ID || schema.RollerHasBegun(b.g) || schema.StateOf(b.g, c.ID) != "" {
		return askAbout(Window.Look, c.ID)
	}
	return b.choose(view.With(schema.ChooseRoller, c.ID)).Asking(following(false, c.ID))
}

func (b *builder) pickGuest() Action {
	guest := view.With(schema.ChooseGuest, "")
	switch {
	case b.roller.ID == "":
		return askAbout(Window.Look, "")
	case schema.RollerHasBegun(b.g):
		return offering(b.rollerName()+" is in the middle of a roll.", "A guest rolls instead", b.arrange("Change the roller", guest))
	}
	return b.choose(guest)
}

func (b *builder) rollerName() string { return view.Brief(schema.RollerName(b.g)) }
