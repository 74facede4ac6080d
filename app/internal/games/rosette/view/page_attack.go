package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// attack takes the player through their turn: forming the Attack, waiting for the answer, and perhaps making it Sure.
func (p playerPage) attack() Section {
	part, c := p.Part, call{Call: p.Part.Own}
	if part.Said != rosette.Declared && part.Said != rosette.Settled {
		return p.forming()
	}
	section := Section{ID: "declared", Title: p.public.Attempt, Lines: []string{quoted(part.Aloud)}}
	for _, foe := range part.Foes {
		section.Lines = append(section.Lines, page.Prefixed(foe.Name+": ", foe.Answer))
	}
	boosts := c.supplies(nil, rosette.Sure)
	if !part.SureOpen || len(boosts) == 0 {
		section.Lines = append(section.Lines, "Now it is up to the defender and the Narrator.")
		section.Controls = []Control{view.NewButton("change", "Change my Attack", saying(rosette.Forming)).Toned(view.Quiet)}
		return section
	}
	section.Title, section.Tone = "Make it Sure?", view.Loud
	done := "No, leave it as it is"
	if _, sure := c.Filling(rosette.Sure); sure {
		done = "Done"
	}
	for i, foe := range part.Foes {
		if foe.Aimed != "" && foe.Answer == "" {
			section.Lines[i+1] = foe.Name + " does not boost."
		}
	}
	section.Parts = view.Filled(Section{
		ID: "sure", Controls: untipped(boosts),
		Lines: []string{fmt.Sprintf("You may still boost to %d, by spending something that fits.", c.doubled())},
	}, c.hindrances(), finish("settle", done, saying(rosette.Settled), nil))
	return section
}

// hindrances has the party's drawbacks apart from their boosts, each with what it does.
func (c call) hindrances() Section {
	ticks := explained(c.drawbacks())
	return Section{ID: "drawbacks", Title: "Drawbacks", Detail: "tick any that apply", Layout: view.Listed, Controls: ticks}
}

// cautions say what the Attack would spend for less than the player may expect.
func (p playerPage) cautions() (lines []string) {
	c := p.Part.Own
	_, free := c.Filling(rosette.Always)
	if _, bold := c.Filling(rosette.Bold); bold && free {
		lines = append(lines, "It is already boosted for free. Paying as well adds only Wear on a miss.")
	}
	_, edge := c.Filling(rosette.WithEdge)
	if (!edge || c.Kind == rosette.SplitAttack) && slices.ContainsFunc(p.Part.Foes, func(f scene.Foe) bool { return f.Triggered >= 0 }) {
		lines = append(lines, "Using an Affliction deals no Stress, unless you have an Edge and do not Split.")
	}
	return lines
}

func saying(said rosette.Progress) Action { return view.Draft(view.With(scene.Say, said)) }

func quoted(words string) string { return "“" + words + ".”" }

// finish is the last part of what is asked: perhaps a line to check, and the main button.
func finish(id view.ID, label string, action Action, refusal error, lines ...string) Section {
	return Section{ID: id, Lines: lines, Controls: []Control{view.NewButton(id, label, action).Toned(view.Loud).RefusedIf(refusal)}}
}

// doubled is the party's Attribute, boosted.
func (c call) doubled() int { return 2 * c.Sheet.Attributes.Score(c.Attribute) }

func (p playerPage) forming() Section {
	c := call{Call: p.Part.Own, on: func(move Move) Move { return view.With(scene.Form, move) }}
	with := Section{ID: "with", Title: "With", Controls: untipped(c.with().Controls)}
	at := Section{ID: "at", Parts: engine.Map(listed(p.Part.Foes), c.foe)}
	about := fmt.Sprintf("Spend something that fits, to double your number to %d. Spending now is Bold: even a miss "+
		"wears their Defense down. Or wait, and boost once they have decided.", c.doubled())
	boost := c.fold("Boost", about, c.boosts(rosette.Bold), rosette.Always, rosette.Bold, rosette.Sure, rosette.Succeeds)
	if len(c.Supplies[rosette.Always]) > 0 {
		boost.Lines = append(boost.Lines, "What is marked Free costs nothing, and is not Bold.")
	}
	boost.Parts, boost.Detail = view.Filled(c.hindrances()), cmp.Or(c.EdgeBoost, boost.Detail)
	edge := c.fold("Edge", "An advantage in the story, for 2 Stress in place of 1. Each works once a scene.",
		explained(c.supplies(nil, rosette.WithEdge)), rosette.WithEdge)
	edge.Layout, edge.Controls = view.Listed, append(edge.Controls, c.kind(rosette.SplitAttack).If(p.Part.CanSplit))
	var aloud string
	if p.Part.CanDeclare == nil {
		aloud = quoted(p.Part.Aloud)
	}
	return Section{
		ID: "forming", Title: "Your turn", Tone: view.Loud,
		Lines: []string{"You hit if your number reaches their Defense."},
		Parts: []Section{with, at, boost, edge,
			finish("declare", "Declare", saying(rosette.Declared), p.Part.CanDeclare, append(p.cautions(), aloud)...)},
	}
}

// boosts lists what could boost the party, and says which of it is free.
func (c call) boosts(paid rosette.Slot) []Control {
	c.Supplies = maps.Clone(c.Supplies)
	c.Supplies[rosette.Always] = engine.Map(c.Supplies[rosette.Always], func(o scene.Option) scene.Option {
		o.Fits = engine.Join(": ", "Free", o.Fits)
		return o
	})
	return untipped(c.supplies(c.outright(), rosette.Always, paid))
}

// explained is for a list, in which each control's tip says all that its detail would.
func explained(controls []Control) []Control {
	return engine.Map(controls, func(c Control) Control {
		c.Detail, c.Menu = "", explained(c.Menu)
		c.Tip = strings.TrimPrefix(c.Tip, c.Label+". ")
		return c
	})
}

// fold puts away what could supply some slots, and says beside its title what does. One that
// the Narrator has filled without naming anything has a tick of its own, to take that back.
func (c call) fold(title, about string, supplies []Control, slots ...rosette.Slot) Section {
	section := Section{ID: view.ID(title), Title: title, Detail: "none", Folded: true, Lines: []string{about}, Controls: supplies}
	for _, slot := range slots {
		source, filled := c.Filling(slot)
		i := slices.IndexFunc(c.Options[slot], func(o scene.Option) bool { return o.Source == source })
		if !filled || i < 0 {
			continue
		}
		section.Detail = c.Options[slot][i].Label
		if source.Kind == rosette.Unnamed {
			section.Add(c.slot(slot))
		}
	}
	return section
}

// foe has a choice for each Defense of someone who could be attacked, and a tick for each Affliction that could be used against them.
func (c call) foe(foe scene.Foe) Section {
	section := Section{ID: view.ID(foe.ID), Title: "At " + foe.Name}
	for _, d := range rosette.AllDefenses() {
		control := view.NewChoice(section.ID.And("aim", string(d)), d.Title(), foe.Aimed == d, c.enter(view.With2(scene.Aim, foe.ID, d))).
			Named(foe.Name + " " + d.Title())
		if foe.Role.Player() {
			control.Detail = fmt.Sprint(foe.Defenses.Of(d))
		}
		section.Add(control)
	}
	seen := namesakes{}
	for i, affliction := range listed(foe.Afflictions) {
		section.Add(view.NewTick(seen.next(section.ID.And("use", affliction.Name)), "Use “"+affliction.Name+"”", foe.Triggered == i,
			c.enter(view.With2(scene.Trigger, foe.ID, i))).
			Tipped("A certain hit, but for 1 Stress less: it takes an Edge to deal any.").If(!affliction.Crossed))
	}
	return section
}

// challenge is the player's side of a Narrated Challenge or a Contest.
func (p playerPage) challenge() Section {
	c := call{Call: p.Part.Own}
	return Section{ID: "challenge", Title: p.public.Attempt, Tone: view.Loud, Lines: []string{quoted(p.Part.Aloud)}, Parts: []Section{
		{ID: "with", Title: "With", Controls: untipped(c.with().Controls)},
		{
			ID: "boost", Title: "Boost",
			Lines:    []string{fmt.Sprintf("Spend something that fits, to double your number to %d.", c.doubled())},
			Controls: c.boosts(rosette.Boosts), Parts: view.Filled(c.hindrances()),
		},
	}}
}
