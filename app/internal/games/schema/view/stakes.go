package view

import (
	"cmp"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Stakes is the stakes sheet, with what is said above it.
type Stakes struct {
	Question string
	// Prepared lists all that is ready to lay.
	Attempt, Prepared, Clear Control
	// Scenes are the kinds of scene: the book's, and the first of the guide's own.
	Scenes []Control
	// Automatic stakes have their wording as the Detail, if the line has room for it.
	Automatic                             []Control
	AddAutomatic, AddCounter, PausedChase Control
	Naming                                Naming
	Strip                                 Strip
	Dangers, Augments                     Half
}

// Half is the dangers or the augments. Its Hint says what a click on a tile does just now.
type Half struct {
	Hint     string
	Spending bool
	Tiles    []Tile
}

func (b *builder) stakes() Stakes {
	inPlay, _ := schema.ReferenceInPlay(b.g)
	s := Stakes{
		Question: "What does " + schema.RollerName(b.g) + " try?",
		Attempt: Control{ID: "attempt", Role: view.Text, Label: "the attempt", Text: b.roll.Attempt, Hint: "A few words find ready stakes",
			Action: b.typing("the attempt", schema.SetAttempt)},
		Prepared: Control{ID: "prepared", Label: "Prepared", Tip: "Stakes that are ready to lay: your own, and the book's",
			On: inPlay.Homemade, Menu: b.readyMade()},
		Clear:  Control{ID: "clear", Label: "Clear the board", Tip: "Take all the stakes off, and give back what this roll has cost"},
		Scenes: b.scenes(), Strip: b.strip(), PausedChase: b.pausedChase(),
		AddAutomatic: view.NewButton("automatic/add", "Add an automatic stake", askAbout(Window.NameStake, NewAutomatic)).
			Tipped("Add an automatic stake"),
		Naming: b.naming(),
		AddCounter: view.NewButton("add-counter", "Counter", askAbout(Window.EditCounter, schema.Counter{})).
			Tipped("A number that is kept between rolls"),
	}
	if inPlay.Homemade && inPlay.Name != "" {
		s.Attempt.Hint = inPlay.Name
	}
	if b.preparing() {
		s.Question, s.Prepared.Label, s.Prepared.On = "What will they try?", "Start from", false
	}
	if b.roll.Laid() || schema.RollerHasBegun(b.g) {
		s.Clear.Action = b.clearBoard()
	}
	if b.roll.Chases() {
		s.AddCounter.Label, s.AddCounter.Tip = "Pursuer", "Another lead, or any other counter"
		s.AddCounter.Action = askAbout(Window.EditCounter, schema.NewLead(b.g))
	}
	for i, a := range b.roll.Automatic {
		s.Automatic = append(s.Automatic, view.NewButton(view.ID("automatic").And(strconv.Itoa(i)), b.g.Rules.TitleOf(a),
			ask(func(w Window) { w.EditAutomatic(i, a) })).Detailed(b.inFull(a)).Tipped(a.Wording))
	}
	s.Dangers, s.Augments = b.halves()
	return s
}

func (b *builder) halves() (dangers, augments Half) {
	spending := schema.Spending(b.g)
	left, right := b.g.Rules.StakesFor(b.roll.Board)
	dangers = Half{"click to lay a token", spending, engine.Map(left, b.tile)}
	augments = Half{"click to offer, again to buy", spending, engine.Map(right, b.tile)}
	if spending {
		dangers.Hint, augments.Hint = "click to cancel a token", "click to buy, again for more"
	} else if b.preparing() {
		augments.Hint = "click to offer"
	}
	if len(b.roll.Assistants) > 0 {
		augments.Hint = "the assistants gain these"
	}
	if b.phase == schema.PhaseFinished && b.roll.Laid() {
		dangers.Hint, augments.Hint = "laid again for the next roll", "laid again for the next roll"
	}
	return dangers, augments
}

// inFull words one of a roll's automatic stakes, if the line has room to word them all.
func (b *builder) inFull(a schema.Automatic) string {
	const longestOne, longestLine = 58, 66
	all, rules := b.roll.Automatic, b.g.Rules
	full := engine.Join(": ", rules.TitleOf(a), a.Wording)
	line := engine.Join(" ", engine.Map(all, func(other schema.Automatic) string { return cmp.Or(other.Wording, rules.TitleOf(other)) })...)
	switch {
	case len(all) == 1 && a.Named() && len(full) <= longestOne:
		return full
	case len(all) > 1 && len(line) <= longestLine && a.Levels <= 1:
		return a.Wording
	}
	return ""
}

// pausedChase stands for leads and countdowns while other stakes have the board.
func (b *builder) pausedChase() Control {
	if len(schema.CountersInPlay(b.g)) == len(b.g.Table.Counters) {
		return Control{}
	}
	chase := engine.Where(schema.References(), schema.Reference.Chases)[0]
	return Control{ID: "chase", Label: "Chase paused", Menu: []Control{
		b.button("chase/resume", "Go back to the chase", b.setUp(chase)),
		b.button("chase/end", "End the chase", b.Step("End the chase", schema.EndChase)),
	}}
}
