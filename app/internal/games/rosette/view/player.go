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
	// Stress has one count, and says in its Detail if they are incapacitated.
	Stress, Focus Section
	// Afflictions has the control that adds one, and those that they have as its one part.
	Afflictions Section
	// Owed reminds them of any unnamed boosts and Edges.
	Owed Section
	// Uses has the boxes for what can be spent, by section of the sheet.
	Uses map[engine.Section]Section
	// Reminders has a part for each Trait, Resource and Setback.
	Reminders Section
}

// PlayerOf builds a player's view. partner is the Tie with whom they would refresh, if they have picked one.
func PlayerOf(seat scene.Seat, partner rosette.Tie) Player {
	a := seat.Actor
	p := Player{
		Send: Control{ID: "send", Label: "Send…", Tip: "Make a file of this character, for the Narrator", Action: view.Ask[group](Send{ID: a.ID})},
		Name: a.Name, XP: fmt.Sprint(seat.XP, " XP"), Modes: modes(seat), Attributes: Section{ID: "attributes"}, Defenses: defenses(a),
		Stress: Section{ID: "stress", Title: "Stress", Controls: []Control{stress(a)}}, Focus: focus(a), Afflictions: ownAfflictions(a),
		Uses: map[engine.Section]Section{}, Reminders: reminders(a),
	}
	for _, section := range rosette.Sections() {
		p.Uses[section] = uses(a, seat.Boxes, section)
	}
	for _, x := range rosette.AllAttributes() {
		p.Attributes.Facts = append(p.Attributes.Facts, view.Fact{Label: x.Title(), Value: strconv.Itoa(a.Sheet.Attributes.Score(x))})
	}
	if a.Out() {
		p.Stress.Detail = "Incapacitated"
	}
	if owed := owes(a); owed != "" {
		p.Owed = Section{ID: "owed", Tone: view.Warning, Lines: []string{owed + ". Mark the box of what you used."}}
	}
	if seat.Solo != nil {
		p.Solo = soloOf(*seat.Solo)
	} else {
		p.Endings, p.Refreshing = endings(seat), refreshing(seat, partner)
	}
	return p
}

// Sections is the whole view for a page that knows no game, with what is to be done now first.
func (p Player) Sections() []Section {
	sections := []Section{p.Modes}
	if solo := p.Solo; solo != nil {
		sections = append(append(sections, solo.Rows[:]...), solo.Affliction, solo.Result)
	}
	sections = append(sections, p.Owed, p.Attributes, p.Defenses, p.Stress, p.Focus, p.Afflictions)
	for _, section := range rosette.Sections() {
		sections = append(sections, p.Uses[section])
	}
	return view.Filled(append(sections, p.Reminders, p.Endings, p.Refreshing)...)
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
		section.Controls = append(section.Controls, spentBox(Control{
			ID: section.ID.And(strconv.Itoa(len(section.Controls))), Label: label, Name: "My " + what,
			Tip:    "Refreshing spends it. The end of a Conflict brings it back",
			Action: Play(a.Name+does, func(g group) (group, error) { return scene.SetFocus(g, a.ID, own, asFoil) }),
		}, spent))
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
		name, id := a.AfflictionName(i), had.ID.And(afflictionKey(a, i))
		tone, crossing, step := view.Warning, "It was used against me: cross it out", "Cross out "+name
		if affliction.Crossed {
			tone, crossing, step = view.Quiet, "It is still open", "Restore "+name
		}
		affliction.Crossed = !affliction.Crossed
		cross := Play(step, func(g group) (group, error) { return scene.SetAffliction(g, a.ID, i, affliction) })
		had.Controls = append(had.Controls, Control{
			ID: id, Label: name, Tone: tone, Tip: "Click to cross it out, rename it or remove it", Menu: []Control{
				{ID: id.And(crossing), Label: crossing, Action: cross},
				{ID: id.And("edit"), Label: "Rename or remove…", Action: editAffliction(a, i)},
			},
		})
	}
	return Section{
		ID: "afflictions", Title: "Afflictions", Detail: fmt.Sprintf("%d of %d slots", len(a.Marks.Afflictions), a.Track()),
		Controls: []Control{{ID: "afflictions/add", Label: "+ Affliction", Action: editAffliction(a, len(a.Marks.Afflictions))}},
		Parts:    []Section{had},
	}
}

func reminders(a *scene.Actor) Section {
	seen, held := namesakes{}, listed(slices.Concat(a.Sheet.Traits, a.Sheet.Resources, a.Sheet.Setbacks))
	return Section{
		ID: "reminders", Title: "Reminders",
		Controls: []Control{{ID: "reminders/use", Label: "Use a Trait, or change Resources…", Action: openFor(SheetDialog, a)}},
		Parts: engine.Map(held, func(h rosette.Held) Section {
			id := seen.next(view.ID("reminders").And(h.Label()))
			return Section{ID: id, Title: h.Label(), About: h.Entry.Topic(), Lines: []string{h.Entry.Brief()}}
		}),
	}
}
