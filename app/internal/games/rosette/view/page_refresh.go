package view

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// refreshing has a lead arrange a refreshment with another player of the group. It is empty while they have nothing to get back.
func (p playerPage) refreshing() Section {
	r := p.Refreshing
	r.Tie = rosette.Tie{}
	i := slices.IndexFunc(p.Foils, func(foil scene.Partner) bool { return foil.ID == r.Foil })
	asking := func(asked bool) Action {
		changed := r
		changed.Asked = asked
		return arranging(changed)
	}
	switch {
	case len(p.Foils) == 0:
		return Section{}
	case i >= 0 && r.Asked:
		return Section{
			ID: "asked", Lines: []string{"Play the moment out with " + p.Foils[i].Name + ", who agrees to it on their own phone."},
			Controls: []Control{view.NewButton("asked/cancel", "Take it back", asking(false)).Toned(view.Quiet)},
		}
	}
	foils := Section{ID: "foils", Title: "With", Controls: engine.Map(listed(p.Foils), func(foil scene.Partner) Control {
		return staying(view.NewChoice(view.ID("foils").And(string(foil.ID)), foil.Name, foil.ID == r.Foil,
			p.arrangingWith(foil, foil.Best)))
	})}
	section := Section{
		ID: "arranging", Title: "Refresh my Skills", Folded: true, Parts: []Section{foils},
		Lines: []string{"Share a moment with another PC. You each spend Focus. Skills that fit it return, and any Tie between you."},
	}
	if i < 0 {
		return section
	}
	foil := p.Foils[i]
	on := Section{ID: "on", Title: "On their", Detail: "that many Skills return"}
	for _, x := range rosette.AllAttributes() {
		on.Add(staying(view.NewChoice(on.ID.And(string(x)), fmt.Sprint(x.Title(), " ", foil.Attributes.Score(x)), x == r.Attribute,
			p.arrangingWith(foil, x))))
	}
	picked := fmt.Sprintf("%d of %d picked", len(r.Skills), foil.Attributes.Score(r.Attribute))
	skills := Section{ID: "skills", Title: "Skills", Detail: picked, Controls: skillsToGetBack("arranging", p.Seat, r)}
	section.Parts = view.Filled(foils, on, skills, finish("ask", "Ask "+view.Brief(foil.Name), asking(true), nil))
	if r.Declined {
		return Section{ID: "declined", Lines: []string{p.declined()}, Parts: []Section{section}}
	}
	section.Detail = view.Brief(foil.Name) + " has not agreed yet"
	return section
}

// declined tells a lead that their foil has said no, or is "".
func (p playerPage) declined() string {
	foil, found := engine.First(p.Foils, func(foil scene.Partner) bool { return foil.ID == p.Refreshing.Foil })
	if !found || !p.Refreshing.Declined {
		return ""
	}
	return view.Brief(foil.Name) + " says not now to your refresh. No Focus was spent."
}

// arrangingWith proposes as many Skills as a foil's Attribute allows.
func (p playerPage) arrangingWith(foil scene.Partner, on rosette.Attribute) Action {
	return arranging(rosette.Refreshing{Lead: p.ID, Foil: foil.ID, Attribute: on, Skills: p.SpentSkills()})
}

func (p playerPage) askedToBeFoil() Section {
	r := p.Requests[0]
	id := view.ID("request").And(string(r.Lead))
	return Section{
		ID: id, Title: view.Brief(r.LeadName) + " would refresh with you", Tone: view.Loud,
		Lines: []string{fmt.Sprintf("Play a short moment together that draws on your %s. It costs you each a Focus. %s gets back %s.",
			r.Attribute.Title(), r.LeadName, engine.Series(engine.With(r.Skills, "any Tie between you"), "and"))},
		Controls: []Control{
			view.NewButton(id.And("decline"), "Not now", view.Draft(view.With2(scene.Decline, r.Lead, p.ID))),
			view.NewButton(id.And("agree"), "Agree", Play("Refresh with "+r.LeadName, view.With2(scene.Agree, r.Lead, p.ID))).
				Toned(view.Loud),
		},
	}
}
