package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Room is what the whole table looks at.
type Room struct {
	// Headline says whose moment it is. Round and Next are "" between Conflicts.
	Headline, Round, Next string
	// Moment is the Attack that is Announced, or else the latest result, or else the Conflict's name.
	Moment    string
	Announced bool
	// Intents has a Goal and a Consequence as the facts of each side that has either.
	Intents []Section
	// Figures are the turn order, or else the party. With neither, Steps tells how an Attack goes.
	Figures []Figure
	Steps   Section
}

// Figure is one actor as the room sees them.
type Figure struct {
	ID                   view.ID
	Name                 string
	Player, HasTurn, Out bool
	Stress, Boxes        int
	// Defends is how they meet the announced Attack. Marks words their state, Afflictions and Wear.
	Defends, Marks string
	// Only a PC of the group has Focus and the questions of Secrets.
	Focus   view.Fact
	Secrets string
}

// RoomOf builds the room's view.
func RoomOf(public scene.Public) Room {
	room := Room{
		Headline: cmp.Or(public.Attempt, headline(public)), Announced: public.Aloud != "",
		Moment: cmp.Or(engine.Capitalised(public.Aloud), public.Result, public.Name),
	}
	actors := public.Party
	if public.Round > 0 {
		actors, room.Round = public.Order, fmt.Sprint("Round ", public.Round)
		if !public.Decided && public.Next >= 0 && public.Next != public.Turn {
			room.Next = "Next: " + actors[public.Next].Name
		}
	}
	for i, a := range actors {
		if room.Announced {
			// Beside an Attack that waits for an answer, a question would read as part of it.
			a.Questions = nil
		}
		room.Figures = append(room.Figures, figure(a, public.Round > 0 && !public.Decided && i == public.Turn))
	}
	for side, intent := range public.Intents {
		if !engine.Blank(intent.Goal + intent.Consequence) {
			room.Intents = append(room.Intents, Section{
				ID: view.ID("side").And(fmt.Sprint(side)), Title: intent.Name,
				Facts: []view.Fact{{Label: "Goal", Value: intent.Goal}, {Label: "Consequence", Value: intent.Consequence}},
			})
		}
	}
	if len(actors) == 0 && public.Round == 0 {
		room.Steps = Section{ID: "steps", Title: "How an Attack goes", Lines: []string{
			"Name an Attribute, a target and a Defense. Call any Edge now, and any Bold boost.",
			"The defender may boost, or block the Edge.",
			"An Attack that is not yet boosted may still be made Sure.",
			"Meeting the Defense deals 1 Stress, or 2 with an Edge. A Bold miss leaves Wear.",
		}}
	}
	return room
}

func headline(public scene.Public) string {
	switch {
	case public.Round == 0:
		return public.Title
	case public.Decided:
		return "Still standing: " + public.Standing
	case public.Turn < 0:
		return "Nobody is left to act"
	}
	return view.Brief(public.Order[public.Turn].Name) + "’s turn"
}

func figure(a scene.PublicActor, hasTurn bool) Figure {
	var marks []string
	if a.Out {
		marks = append(marks, "Incapacitated")
	} else if a.Immune {
		marks = append(marks, "Immune")
	}
	for _, affliction := range a.Afflictions {
		if affliction.Crossed {
			affliction.Name += " (used)"
		}
		marks = append(marks, affliction.Name)
	}
	for _, defense := range rosette.AllDefenses() {
		marks = append(marks, page.Prefixed(defense.Title()+" Wear ", page.Number(a.Wear.Of(defense))))
	}
	f := Figure{
		ID: view.ID(a.ID), Name: a.Name, Player: a.Role.Player(), HasTurn: hasTurn, Out: a.Out, Stress: a.Stress, Boxes: a.Boxes,
		Defends: a.Defends, Marks: engine.Join(" · ", marks...),
		Secrets: page.Prefixed("Secret (anyone may ask): ", strings.Join(a.Questions, "  ")),
	}
	if a.Role == rosette.PC {
		f.Focus = focusLeft(a.Focus)
	}
	return f
}

// Sections is the whole view for a page that knows no game.
func (r Room) Sections() []Section {
	filled := func(lines ...string) []string {
		return engine.Where(lines, func(line string) bool { return line != "" })
	}
	now := Section{ID: "now", Title: r.Headline, Detail: engine.Join(" · ", r.Round, r.Next), Lines: filled(r.Moment)}
	figures := Section{ID: "figures", Parts: engine.Map(r.Figures, func(f Figure) Section {
		boxes := view.Marks(view.Box, f.Stress, f.Boxes)
		section := Section{
			ID: f.ID, Title: f.Name, Detail: f.Focus.Value, Lines: filled(page.Prefixed("Defends ", f.Defends), f.Marks, f.Secrets),
			Facts: []view.Fact{{Label: "Stress", Value: fmt.Sprintf("%d / %d", f.Stress, f.Boxes), Marks: boxes}},
		}
		if f.HasTurn {
			section.Tone = view.Loud
		} else if f.Out {
			section.Tone = view.Quiet
		}
		return section
	})}
	return append([]Section{now}, view.Filled(append([]Section{figures, r.Steps}, r.Intents...)...)...)
}
