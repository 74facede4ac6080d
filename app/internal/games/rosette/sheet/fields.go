package sheet

import (
	"cmp"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// The fields of a character's sheet, besides one for each Attribute and Defense.
// A list's rows are numbered as the character stores them, and its empty lines carry on from there.
const (
	appearanceField page.FieldName = "appearance"
	focusField      page.FieldName = "focus"

	traitList      page.FieldName = "trait"
	resourceList   page.FieldName = "resource"
	setbackList    page.FieldName = "setback"
	edgeList       page.FieldName = "edge"
	skillList      page.FieldName = "skill"
	quirkList      page.FieldName = "quirk"
	tieList        page.FieldName = "tie"
	secretList     page.FieldName = "secret"
	stressList     page.FieldName = "stress"
	afflictionList page.FieldName = "affliction"
	foilFocusList  page.FieldName = "foil focus"

	bondPart    page.FieldName = "bond"
	knownByPart page.FieldName = "known by"
	answerPart  page.FieldName = "answer"
	spentPart   page.FieldName = "spent"
	wearPart    page.FieldName = "wear"
	effectPart  page.FieldName = "effect"
	freeUsePart page.FieldName = "free use"
)

var pickLists = map[engine.Section]page.FieldName{
	rosette.SectionTraits: traitList, rosette.SectionResources: resourceList,
	rosette.SectionSetbacks: setbackList, rosette.SectionEdges: edgeList,
}

// named stands in for the row of something that is worked out, and so has none. PDF gives a dot in a name a meaning.
func named(list page.FieldName, name string) page.FieldName {
	return list.Part("called").Part(page.FieldName(strings.ReplaceAll(name, ".", " ")))
}

func rowOf(held rosette.Held) page.FieldName {
	list := pickLists[held.Entry.Kind.Section()]
	if held.Row < 0 {
		return named(list, held.Name)
	}
	return list.Row(held.Row)
}

// uses says what the boxes of each row stand for.
func uses(rules rosette.Rules, c rosette.Character) map[page.FieldName]rosette.Source {
	all := map[page.FieldName]rosette.Source{}
	for i, skill := range c.Skills {
		all[skillList.Row(i)] = rosette.Source{Kind: rosette.FromSkill, Name: skill.Name}
	}
	for i, quirk := range c.Quirks {
		all[quirkList.Row(i)] = rosette.Source{Kind: rosette.FromQuirk, Name: quirk.Name}
	}
	for i, tie := range c.Ties {
		all[tieList.Row(i)] = rosette.Source{Kind: rosette.FromTie, Name: cmp.Or(tie.With, tie.Bond, string(tie.Character))}
	}
	for i, secret := range c.Secrets {
		all[secretList.Row(i)] = rosette.Source{Kind: rosette.FromReminder, Name: secret.Question}
	}
	for i, edge := range c.Edges {
		all[edgeList.Row(i)] = rosette.Source{Kind: rosette.FromEdge, Name: edge.Name}
	}
	view := rosette.View(rules, c)
	for _, edge := range view.Edges {
		all[named(edgeList, edge.Name)] = rosette.Source{Kind: rosette.FromEdge, Name: edge.Name}
	}
	for _, edge := range rules.UniversalEdges() {
		all[named(edgeList, edge.Name)] = rosette.Source{Kind: rosette.FromEdge, Name: edge.Name}
	}
	for _, held := range engine.With(view.Traits, engine.With(view.Resources, view.Setbacks...)...) {
		for _, use := range held.Entry.Uses() {
			all[rowOf(held).Part(effectPart).Row(use.Effect)] = sourceOf(held, use)
		}
		if !held.Entry.Has(rosette.UseCost) {
			continue
		}
		for _, costly := range view.Traits {
			if costly.Entry.Called(held.Choice) || engine.SameName(costly.Label(), held.Choice) {
				all[rowOf(held).Part(freeUsePart)] = rosette.Source{Kind: rosette.FromCostlyTrait, Name: costly.Label()}
			}
		}
	}
	return all
}

func sourceOf(held rosette.Held, use rosette.Use) rosette.Source {
	switch {
	case !use.Edge:
		return rosette.Source{Kind: rosette.FromEffect, Name: held.Label(), Place: use.Effect}
	case held.Entry.Effects[use.Effect].Kind == rosette.EdgeAgainst:
		return rosette.Source{Kind: rosette.FromSetback, Name: held.Name}
	}
	return rosette.Source{Kind: rosette.FromEdge, Name: held.Name}
}

// ticks are a row's boxes, with those ticked that the character has spent.
func (s sheet) ticks(row page.FieldName, boxes int) []page.Input {
	source, known := s.uses[row]
	spent := engine.Where(s.stored.Marks.Spent, func(spent rosette.Spent) bool { return known && spent.Source == source })
	return page.Ticks(row.Part(spentPart), "Tick once it is spent", boxes, len(spent))
}
