package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const (
	attackChanged = "The Attack has changed since you answered"
	attackDropped = attackChanged + ", so your answer is dropped. It cost you nothing."
)

// defense asks a player how they meet an Attack, and is quiet once they are done.
func (p playerPage) defense() Section {
	part, c := p.Part, call{Call: p.Part.Own}
	section := Section{ID: "defense", Title: p.attacked(), Tone: view.Loud, Lines: []string{engine.Join(": ", part.Name, part.Aloud) + "."}}
	if part.Reasked {
		// One line, since a screen reader is told only the first.
		section.Lines[0] += " " + attackChanged + ", so answer again."
	}
	deciding := func(decided bool) Action { return view.Draft(view.With2(scene.Decide, []engine.ID{p.ID}, decided)) }
	if c.Target.Decided {
		section.Tone, section.Lines = view.Plain, []string{"Your answer is in. " + p.standing()}
		section.Controls = []Control{view.NewButton("change", "Change my answer", deciding(false)).Toned(view.Quiet)}
		return section
	}
	if c.Kind == rosette.CrisisAttack {
		section.Parts = append(section.Parts, Section{
			ID: "resist", Title: "How do you resist?", Lines: []string{"Vigor is by force, Wits by cunning, and Nerve by daring."},
			Controls: engine.Map(untipped(c.attacked(c.withScore)), staying),
		})
	}
	if c.Target.ID == "" {
		return section
	}
	numbers := Section{ID: "numbers", Facts: []view.Fact{
		{Label: "Attack", Value: strconv.Itoa(part.Total)},
		{Label: c.Target.Defense.Title(), Value: strconv.Itoa(part.Against), Tone: view.Good, Detail: "it misses you"},
	}}
	if part.Hit {
		numbers.Facts[1].Tone, numbers.Facts[1].Detail = view.Warning, "it hits you"
	}
	section.Parts = view.Filled(append(section.Parts,
		numbers, c.defenseBoost(part.TooLate), c.blocking(), c.afflicting(part.Hit),
		finish("done", "Done", deciding(true), nil, p.standing()))...)
	return section
}

func (p playerPage) attacked() string {
	by := p.public.Order[p.public.Turn].Name
	if p.Part.Own.Kind == rosette.CrisisAttack {
		return view.Brief(by) + " brings on a crisis"
	}
	return view.Brief(by) + " attacks you"
}

func (p playerPage) standing() string { return "As it stands, " + p.Part.Verdict + "." }

func (c call) withScore(d rosette.Defense) string {
	return fmt.Sprint(d.Title(), " ", c.Defense(d, "").Sum())
}

// defenseBoost offers the two Attributes to double only once something pays for that.
func (c call) defenseBoost(tooLate error) Section {
	best := c.Doublings[len(c.Doublings)-1]
	section := c.fold("Boost", "Spend something that fits how you defend.", untipped(c.supplies(c.outright(), rosette.Boosts)),
		rosette.Boosts, rosette.Succeeds)
	if tooLate != nil {
		section.Lines = []string{tooLate.Error()}
		section.Detail = strings.Replace(section.Detail, "none", "too late: it is Sure", 1)
		return section
	}
	if section.Detail == "none" {
		section.Detail = fmt.Sprintf("could raise %s to %d", c.Target.Defense.Title(), best.Total)
	}
	if totals := c.totals(); len(c.Doublings) > 1 && (totals[0].On || totals[1].On) {
		ways := engine.Map(untipped([]Control{totals[1], totals[0]}), func(way Control) Control {
			way.Role, way.ID, way.Name = view.Choice, way.ID.And("way"), ""
			return staying(way)
		})
		section.Parts = []Section{{ID: "doubling", Lines: []string{"Which Attribute does it double?"}, Controls: ways}}
	}
	section.Parts = view.Filled(append(section.Parts, c.hindrances())...)
	return section
}

// blocking is empty unless there is an Edge, and something that could block it.
func (c call) blocking() Section {
	if c.slot(rosette.Blocks).Refusal != nil {
		return Section{}
	}
	section := c.fold("Block the Edge", "Something of yours that gets in its way takes the Edge off this Attack.",
		explained(c.supplies(nil, rosette.Blocks)), rosette.Blocks)
	if len(section.Controls) == 0 {
		return Section{}
	}
	if section.Detail == "none" {
		section.Detail = ""
	}
	section.Layout = view.Listed
	return section
}

func (c call) afflicting(hit bool) Section {
	tick := c.slot(rosette.Afflicted)
	if tick.Refusal != nil || !hit && !tick.On {
		return Section{}
	}
	tick.Label, tick.Tip = "Take an Affliction", "A lasting trouble in place of 1 Stress. It can be used against you once."
	section := Section{ID: "afflict", Layout: view.Listed, Controls: []Control{tick}}
	if tick.On {
		name := c.afflictionName(nil).Controls[0]
		name.Hint = "e.g. Sprained wrist"
		section.Add(name)
	}
	return section
}
