package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// sheet is the player's character. Only one who plays alone sets their own Wear, Focus and Afflictions, or ends anything.
func (p playerPage) sheet() []Section {
	a := p.Actor
	numbers := Section{ID: "numbers", Parts: []Section{attributes(a), {ID: "defenses"}, p.condition()}}
	worn := Section{ID: "wear", Title: "Wear", Folded: true}
	for _, defense := range defenses(a).Parts {
		numbers.Parts[1].Facts = append(numbers.Parts[1].Facts, defense.Facts...)
		worn.Add(defense.Controls...)
	}
	notes := Section{ID: "notes", Title: "Notes", Folded: true, Lines: engine.NonBlank([]string{a.Sheet.Notes})}
	sections := []Section{numbers, p.spending(), p.holdings(), notes}
	if p.Alone != nil {
		sections[0].Parts = engine.With(numbers.Parts, worn)
		alone := refreshing(p.Seat)
		alone.Folded, alone.Title = true, "Refreshing with someone who is not here"
		sections = append(sections, p.endings(), alone)
	}
	return view.Filled(sections...)
}

// spending has a box for all that can be spent. In the Narrator's Conflict it is only to be read, since Apply does the spending.
func (p playerPage) spending() Section {
	section := Section{ID: "spending", Title: "To spend"}
	for _, part := range []engine.Section{
		rosette.SectionSkills, rosette.SectionQuirks, rosette.SectionTies, rosette.SectionSecrets, rosette.SectionTraits,
		rosette.SectionEdges,
	} {
		boxes, edges := uses(p.Actor, p.Boxes, part), part == rosette.SectionEdges
		if p.Alone != nil || p.Busy == nil {
			boxes.Controls, boxes.Folded = untipped(boxes.Controls), edges
			section.Parts = append(section.Parts, view.Filled(boxes)...)
			continue
		}
		labels := func(spent bool) string {
			some := engine.Where(boxes.Controls, func(c Control) bool { return c.On == spent })
			return strings.Join(engine.Map(some, func(c Control) string { return c.Label }), " · ")
		}
		lines := []string{labels(false), page.Prefixed("Spent: ", labels(true))}
		if edges {
			lines = lines[1:]
		}
		boxes.Lines, boxes.Controls = engine.NonBlank(lines), nil
		section.Parts = append(section.Parts, view.Filled(boxes)...)
	}
	return section
}

// condition is Stress, Focus, XP and Afflictions.
func (p playerPage) condition() Section {
	a := p.Actor
	section := Section{ID: "condition", Controls: []Control{ownStress(a)}}
	afflictions := Section{ID: "afflictions", Title: "Afflictions"}
	for i, affliction := range listed(a.Marks.Afflictions) {
		id, name := afflictions.ID.And(afflictionKey(a, i)), a.AfflictionName(i)
		naming := p.naming(id.And("name"), "Name your Affliction", i, affliction.Crossed)
		naming.Text = affliction.Name
		fact := view.Fact{Label: name, Tone: view.Warning}
		if affliction.Crossed {
			fact = view.Fact{Label: name + ", crossed out", Tone: view.Quiet}
		}
		switch {
		case p.Alone != nil:
			remove := view.NewButton(id.And("remove"), "Remove it", Play("Remove "+name, view.With2(scene.RemoveAffliction, a.ID, i)))
			menu := view.NewMenu(id, fact.Label, view.Present(naming, crossing(id, a, i), remove))
			afflictions.Add(menu)
		case engine.Blank(affliction.Name):
			afflictions.Add(naming)
		default:
			afflictions.Facts = append(afflictions.Facts, fact)
			afflictions.Add(view.NewMenu(id, "Rename “"+name+"”", []Control{naming}))
		}
	}
	standing := Section{ID: "standing", Tone: view.Quiet, Lines: []string{fmt.Sprint(focusLeft(a.Focus()).Value, " · ", p.XP, " XP")}}
	if p.Alone != nil {
		standing.Controls = untipped(focus(a).Controls)
		next := len(a.Marks.Afflictions)
		afflictions.Add(p.naming("afflictions/add", "Write in an Affliction", next, false).If(next < a.Track()))
	}
	section.Parts = view.Filled(afflictions, standing)
	return section
}

// naming writes a name on Affliction i.
func (p playerPage) naming(id view.ID, label string, i int, crossed bool) Control {
	return Control{
		ID: id, Role: view.Text, Label: label, Hint: "e.g. Sprained wrist",
		Action: playWith("Name an Affliction", func(g group, in view.Input) (group, error) {
			return scene.SetAffliction(g, p.ID, i, rosette.Affliction{Name: strings.TrimSpace(in.Text), Crossed: crossed})
		}),
	}
}

// endings puts what the window would ask about behind a second tap.
func (p playerPage) endings() Section {
	section := endings(p.Seat, func(ending, yes Control) Control {
		ending.Action, ending.Menu = Action{}, view.Present(yes.Labelled("End it for everyone").If(ending.Refusal == nil))
		return ending
	})
	section.Folded, section.Layout, section.Lines = true, view.Listed, nil
	for i, control := range section.Controls {
		section.Controls[i].Tip, section.Controls[i].Detail = control.Detail, ""
	}
	return section
}

// holdings says what each Trait, Resource and Setback does, and has what can be done with it outside a Challenge.
func (p playerPage) holdings() Section {
	section := Section{ID: "holdings", Title: "Traits and Resources", Folded: true}
	seen := namesakes{}
	for _, held := range listed(slices.Concat(p.Sheet.Setbacks, p.Sheet.Traits, p.Sheet.Resources)) {
		item := Section{ID: seen.next(section.ID.And(held.Name)), Title: held.Label(), Lines: []string{held.Entry.Brief()}}
		for _, feat := range engine.Where(p.Feats, func(feat scene.Feat) bool { return feat.Source.Name == held.Label() }) {
			item.Add(p.feat(idOfSource(item.ID, feat.Source), feat))
		}
		item.Controls = view.Present(append(item.Controls, p.sprint(item.ID, held), p.riddance(item.ID, held),
			p.describing(item.ID, held))...)
		section.Parts = append(section.Parts, item)
	}
	free := Control{ID: "free", Label: "Take this session's free Resource"}
	if p.CanChangeFreely() == nil {
		free.Menu = p.gains(free.ID, rosette.CommonResource,
			func(pick engine.Pick) Move { return view.With2(scene.GainFreely, p.ID, pick) })
	}
	section.Controls = view.Present(free.If(len(free.Menu) > 0))
	return section
}

// gains has a control for each Resource of a kind.
func (p playerPage) gains(id view.ID, kind rosette.Kind, gain func(engine.Pick) Move) (controls []Control) {
	for _, entry := range engine.Where(p.resources, func(e rosette.Entry) bool { return e.Kind == kind }) {
		controls = append(controls, view.NewButton(id.And(string(entry.Key)), entry.Name, Play("Gain "+entry.Name, gain(entry.Pick()))).
			Tipped(entry.Brief()))
	}
	return controls
}

// feat uses a Trait. Where that needs a price, a person or a Resource, it is a menu of those.
func (p playerPage) feat(id view.ID, feat scene.Feat) Control {
	control := Control{ID: id, Label: "Use " + feat.Label, Tip: feat.Hint, Refusal: feat.Refusal}
	if feat.Refusal != nil {
		return control
	}
	if !feat.Costs {
		return p.using(control, feat, scene.Details{})
	}
	control.Menu = []Control{
		p.using(Control{ID: id.And("stress"), Label: "For 1 Stress"}, feat, scene.Details{}),
		p.using(Control{ID: id.And("affliction"), Label: "For an Affliction"}, feat, scene.Details{PayAffliction: true}),
	}
	return control
}

func (p playerPage) using(control Control, feat scene.Feat, details scene.Details) Control {
	perform := func(details scene.Details) Move { return view.With3(scene.Perform, p.ID, feat.Source, details) }
	control.Action = Play("Use "+feat.Label, perform(details))
	plain := view.NewButton(control.ID.And("plain"), "On whoever I attack next", control.Action)
	switch {
	case feat.Gives != "":
		control.Menu = p.gains(control.ID, feat.Gives, func(pick engine.Pick) Move {
			return perform(scene.Details{Resource: pick, PayAffliction: details.PayAffliction})
		})
		control.Menu = view.Present(append(control.Menu, plain.Labelled("With no Resource").If(feat.Optional))...)
	case feat.Aimed:
		control.Menu = []Control{plain}
		for _, other := range p.others() {
			details.Against = other.ID
			control.AddToMenu(view.NewButton(control.ID.And(string(other.ID)), "On "+other.Name,
				Play("Use "+feat.Label, perform(details))))
		}
	default:
		return control
	}
	control.Action = Action{}
	return control
}

func (p playerPage) others() []scene.PublicActor {
	all := slices.Concat(p.public.Order, p.public.Party)
	return listed(engine.Where(all, func(other scene.PublicActor) bool { return other.ID != p.ID && !other.Out }))
}

func (p playerPage) sprint(id view.ID, held rosette.Held) Control {
	if !p.CanSprint || !held.Entry.Has(rosette.MoveTurn) {
		return Control{}
	}
	control := Control{ID: id.And("sprint"), Label: "Move my turn"}
	place := func(label string, after engine.ID) {
		control.AddToMenu(view.NewButton(control.ID.And(string(after)), label,
			Play("Move "+p.Name+"'s turn", view.With2(scene.Sprint, p.ID, after))))
	}
	place("First", "")
	for _, other := range p.others() {
		place("After "+other.Name, other.ID)
	}
	return control
}

// riddance is a menu of the ways to be rid of a Common Setback.
func (p playerPage) riddance(id view.ID, held rosette.Held) Control {
	if held.Entry.Kind != rosette.CommonSetback {
		return Control{}
	}
	control, seen := Control{ID: id.And("rid"), Label: "Be rid of it"}, namesakes{}
	control.Menu = view.Present(view.NewButton(control.ID.And("free"), "As this session's free change",
		Play("Remove "+held.Name+" for free", view.With2(scene.RemoveFreely, p.ID, held.Label()))).If(p.CanChangeFreely() == nil))
	for _, resource := range listed(engine.Where(p.Sheet.Resources, func(h rosette.Held) bool { return !h.Entry.Kind.Rare() })) {
		control.AddToMenu(view.NewButton(seen.next(control.ID.And(resource.Label())), "By giving up "+resource.Label(),
			Play("Trade "+resource.Name, view.With3(scene.Trade, p.ID, resource.Label(), held.Label()))))
	}
	return control.If(len(control.Menu) > 0)
}

// describing asks what a Resource that was taken with a tap has left unsaid.
func (p playerPage) describing(id view.ID, held rosette.Held) Control {
	if held.Entry.Kind.Section() != rosette.SectionResources || held.Row < 0 || held.Choice != "" || len(held.Entry.Questions) == 0 {
		return Control{}
	}
	return Control{
		ID: id.And("describe"), Role: view.Text, Label: held.Entry.Questions[0].Prompt,
		Action: playWith("Describe "+held.Name, func(g group, in view.Input) (group, error) {
			return scene.Describe(g, p.ID, held.Label(), in.Text)
		}),
	}
}
