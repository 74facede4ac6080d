package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Player is one character's sheet to play from, while someone else runs the game.
type Player struct {
	Name, XP string
	Send     Control
	// Modes opens a solo Attack. While there is none, Solo is nil and Endings and Refreshing take its place.
	Modes               Section
	Solo                *Solo
	Endings, Refreshing Section

	// Attributes has a fact for each. Defenses has a part for each, with one fact and the count of its Wear.
	Attributes, Defenses Section
	Stress               Control
	Focus                Section
	// Afflictions has the control that adds one, and those that they have as its one part.
	Afflictions Section
	// Owed reminds them of any unnamed boosts and Edges.
	Owed Section
	// Uses has the boxes for what can be spent, by section of the sheet.
	Uses map[engine.Section]Section
	// Reminders has a part for each Trait, Resource and Setback.
	Reminders Section
}

// PlayerOf builds a player's view. The seat is one that plays alone.
func PlayerOf(seat scene.Seat) Player {
	a := seat.Actor
	p := Player{
		Send: view.NewButton("send", "Send…", askAbout(Window.SendCharacter, a.ID)).
			Tipped("Make a file of this character, for the Narrator"),
		Name: a.Name, XP: fmt.Sprint(seat.XP, " XP"), Modes: modes(seat), Attributes: attributes(a), Defenses: defenses(a),
		Stress: ownStress(a), Focus: focus(a), Afflictions: ownAfflictions(a),
		Uses: map[engine.Section]Section{}, Reminders: reminders(a),
	}
	for _, section := range rosette.Sections() {
		p.Uses[section] = uses(a, seat.Boxes, section)
	}
	if owed := owes(a); owed != "" {
		p.Owed = Section{ID: "owed", Tone: view.Warning, Lines: []string{owed + ". Mark the box of what you used."}}
	}
	if seat.Alone.Solo != nil {
		p.Solo = soloOf(*seat.Alone.Solo)
	} else {
		p.Endings, p.Refreshing = endings(seat, confirming), refreshing(seat)
	}
	return p
}

func ownStress(a *scene.Actor) Control {
	if a.Out() {
		return stress(a).Detailed("Incapacitated")
	}
	return stress(a)
}

func attributes(a *scene.Actor) Section {
	return Section{ID: "attributes", Facts: engine.Map(rosette.AllAttributes(), func(x rosette.Attribute) view.Fact {
		return view.Fact{Label: x.Title(), Value: strconv.Itoa(a.Sheet.Attributes.Score(x))}
	})}
}

func defenses(a *scene.Actor) Section {
	return Section{ID: "defenses", Title: "Defenses", Parts: engine.Map(rosette.AllDefenses(), func(d rosette.Defense) Section {
		pair := d.Attributes()
		totals := []int{a.Defense(d, pair[0]).Sum(), a.Defense(d, pair[1]).Sum()}
		slices.Sort(totals)
		return Section{ID: view.ID(d), Controls: []Control{wear(idOf(a), a, d)}, Facts: []view.Fact{{
			Label: d.Title(), Value: strconv.Itoa(a.Defense(d, "").Sum()),
			Detail: "boosted " + strings.Join(engine.Map(slices.Compact(totals), strconv.Itoa), " or "),
		}}}
	})}
}

// focus has a box for the PC's own Focus, and one for each that serves only a foil.
func focus(a *scene.Actor) Section {
	section, own := Section{ID: "focus", Title: "Focus"}, 1
	if a.Marks.FocusSpent {
		own = 0
	}
	add := func(what string, spent bool, own, asFoil int) {
		label, does := "Spend my "+what, " spends Focus"
		if spent {
			label, does = "My "+what, " gets back Focus"
		}
		section.Add(spentBox(view.NewButton(section.ID.And(strconv.Itoa(len(section.Controls))), label,
			Play(a.Name+does, view.With3(scene.SetFocus, a.ID, own, asFoil))).Named("My "+what).
			Tipped("Refreshing spends it. The end of a Conflict brings it back"), spent))
	}
	extra, asFoil := a.Sheet.Focus.Sum()-1, a.Focus()-own
	add("Focus", own == 0, 1-own, asFoil)
	for n := range min(extra, mostListed) {
		if n < extra-asFoil {
			add("extra Focus, as a foil", true, own, asFoil+1)
		} else {
			add("extra Focus, as a foil", false, own, asFoil-1)
		}
	}
	return section
}

func ownAfflictions(a *scene.Actor) Section {
	had := Section{ID: "afflictions/had"}
	for i, affliction := range listed(a.Marks.Afflictions) {
		name, id, tone := a.AfflictionName(i), had.ID.And(afflictionKey(a, i)), view.Warning
		if affliction.Crossed {
			tone = view.Quiet
		}
		had.Add(Control{
			ID: id, Label: name, Tone: tone, Tip: "Click to cross it out, rename it or remove it", Menu: []Control{
				crossing(id, a, i),
				view.NewButton(id.And("edit"), "Rename or remove…", editAffliction(a, i)),
			},
		})
	}
	return Section{
		ID: "afflictions", Title: "Afflictions", Detail: fmt.Sprintf("%d of %d slots", len(a.Marks.Afflictions), a.Track()),
		Controls: []Control{view.NewButton("afflictions/add", "+ Affliction", editAffliction(a, len(a.Marks.Afflictions)))},
		Parts:    []Section{had},
	}
}

// crossing crosses out Affliction i, or takes that back.
func crossing(id view.ID, a *scene.Actor, i int) Control {
	changed, label, step := a.Marks.Afflictions[i], "It was used against me: cross it out", "Cross out "
	if changed.Crossed {
		label, step = "It is still open", "Restore "
	}
	changed.Crossed = !changed.Crossed
	return view.NewButton(id.And(label), label, Play(step+a.AfflictionName(i), view.With3(scene.SetAffliction, a.ID, i, changed)))
}

func reminders(a *scene.Actor) Section {
	seen, held := namesakes{}, listed(slices.Concat(a.Sheet.Traits, a.Sheet.Resources, a.Sheet.Setbacks))
	return Section{
		ID: "reminders", Title: "Reminders",
		Controls: []Control{view.NewButton("reminders/use", "Use a Trait, or change Resources…", askAbout(Window.OpenSheet, a.ID))},
		Parts: engine.Map(held, func(h rosette.Held) Section {
			id := seen.next(view.ID("reminders").And(h.Label()))
			return Section{ID: id, Title: h.Label(), About: h.Entry.Topic(), Lines: []string{h.Entry.Brief()}}
		}),
	}
}
