package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Answer is all the ways in which a defender can meet an Attack, in few enough controls for one row.
type Answer struct {
	// Totals are the boosted Defenses, the lower first. The second is absent if they are equal.
	Totals [2]Control
	// BoostWith is a menu of what could pay. It is On, and named after that, once something does.
	BoostWith              Control
	Block, Afflict, Others Control
	// Drawbacks is a menu of those that could bear on their boost, or is absent. It is On if one does.
	Drawbacks Control
}

// answer puts any rulings that it is given, such as overruling the result, first among the Others.
func (c call) answer(rulings ...scene.Option) Answer {
	others := engine.Map(append(rulings, c.outright()...), c.option)
	for _, slot := range []rosette.Slot{rosette.Blocks, rosette.Boosts} {
		for _, o := range engine.Where(c.Supplies[slot], func(o scene.Option) bool { return o.Seldom }) {
			others = append(others, c.option(o).Labelled(engine.Capitalised(slot)+": "+o.Label))
		}
	}
	drawbacks := c.drawbacks()
	ticked := slices.ContainsFunc(drawbacks, func(tick Control) bool { return tick.On })
	return Answer{
		Drawbacks: Control{
			ID: idOf(c.Actor).And("drawbacks"), Label: "!", Name: c.Name + "'s drawbacks", Tone: view.Warning, On: ticked, Menu: drawbacks,
			Tip: engine.Join("\n", engine.Map(drawbacks, func(tick Control) string { return tick.Label + ": " + tick.Detail })...),
		}.If(len(drawbacks) > 0),
		Totals: c.totals(), BoostWith: c.boostWith(), Block: c.block(),
		Afflict: c.slot(rosette.Afflicted).Named(c.Name + " takes an Affliction").If(!c.Role.Helper()),
		Others: Control{
			ID: idOf(c.Actor).And("others"), Label: "More", Name: c.Name + " defends with",
			Tip: "Secrets, sacrifices and the rarer ways, or overrule the result", Menu: others,
			On: slices.ContainsFunc(others, func(other Control) bool { return other.On }),
		},
	}
}

func (c call) totals() (totals [2]Control) {
	for i, way := range c.Doublings {
		attribute := way.Attribute.Title()
		totals[i] = c.keepingNamed(Control{
			ID: idOf(c.Actor).And("doubles", attribute), Role: view.Tick, On: way.Chosen, Refusal: way.Refusal,
			Label: fmt.Sprintf("%d by %s", way.Total, attribute), Name: c.Name + " doubles " + attribute,
			Tip:    "Boost " + c.Target.Defense.Title() + " by doubling " + attribute + ": whichever Attribute fits how they defend",
			Action: c.enter(view.With2(scene.Double, c.ID, way.Attribute)),
		}, rosette.Boosts)
	}
	return totals
}

func (c call) boostWith() Control {
	control := view.NewMenu(idOf(c.Actor).And("boosts-with"), "a Skill…", c.usualSupplies(rosette.Boosts)).Named(c.Name + " boosts with").
		Tipped("Name the Skill, Quirk, Tie or Trait that boosts")
	for _, o := range c.Supplies[rosette.Boosts] {
		if o.Chosen {
			control.Label, control.Tip, control.On = o.Label, "Boosted with "+o.Label+". Click to change that", true
		}
	}
	if slices.ContainsFunc(c.Doublings, func(way scene.Doubling) bool { return way.Chosen }) {
		control.AddToMenu(Control{}, c.none(rosette.Boosts).Labelled("No boost"))
	} else if len(control.Menu) == 0 {
		control.Menu = []Control{{ID: control.ID.And("empty"), Label: "Nothing here has a name. Click a total to boost."}}
	}
	return control
}

// block asks what blocks, if the defender has something that might. It is absent when there is no Edge to block.
func (c call) block() Control {
	control := c.slot(rosette.Blocks).Named(c.Name + " blocks")
	if control.On {
		control.Action = c.none(rosette.Blocks).Action
	} else if named := c.usualSupplies(rosette.Blocks); len(named) > 0 {
		heading := Control{ID: control.ID.And("heading"), Label: "Block the Edge with:"}
		unnamed := view.NewButton(control.ID.And("unnamed"), "Something else", control.Action)
		control.Menu, control.Action = slices.Concat([]Control{heading}, named, []Control{{}, unnamed}), Action{}
	}
	return control.If(control.Refusal == nil)
}

// usualSupplies is a menu of what a defender could name. Traits and Resources lead, above a dividing line.
func (c call) usualSupplies(slot rosette.Slot) []Control {
	var prompts, rest []Control
	for _, o := range engine.Where(c.Supplies[slot], func(o scene.Option) bool { return !o.Seldom }) {
		if o.Prompt {
			prompts = append(prompts, c.option(o))
		} else {
			rest = append(rest, c.option(o))
		}
	}
	if len(prompts) > 0 && len(rest) > 0 {
		prompts = append(prompts, Control{})
	}
	return append(prompts, rest...)
}

// afflictionName has the field for the Affliction that a defender is about to take, and then a choice
// for each idea. It is empty while they take none.
func (c call) afflictionName(ideas []string) Section {
	if _, afflicted := c.Filling(rosette.Afflicted); !afflicted {
		return Section{}
	}
	return c.afflictionFields(ideas)
}

func (c call) afflictionFields(ideas []string) Section {
	naming := func(name string) Action { return c.enter(view.With2(scene.NameAffliction, c.ID, name)) }
	id, seen := afflictionField(c.Actor), namesakes{}
	controls := []Control{{
		ID: id.And("typed"), Role: view.Text, Label: "Name of the Affliction", Name: c.Name + " names the Affliction",
		Text: c.Target.Affliction, Hint: "Name it now, or later",
		Action: view.DraftWith(func(g group, in view.Input) (group, error) { return naming(in.Text).Run(g, in) }),
	}}
	for _, idea := range listed(ideas) {
		controls = append(controls, view.NewChoice(seen.next(id.And(idea)), idea, idea == c.Target.Affliction, naming(idea)))
	}
	return Section{ID: id, Title: c.Name + "'s Affliction", Controls: controls}
}

func afflictionField(a *scene.Actor) view.ID { return idOf(a).And("affliction-name") }
