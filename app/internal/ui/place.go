package ui

import "github.com/tentfold/tentfold/engine"

// TabName is one of the window's tabs, as its button reads.
type TabName string

// The tabs, from left to right.
const (
	CharactersTab TabName = "Characters"
	GroupTab      TabName = "Group"
	PlayTab       TabName = "Play"
	PrintTab      TabName = "Print"
)

// PageName is one of the Group tab's pages, as its button reads.
type PageName string

// HouseRulesPage is the one page that other tabs lead to.
const HouseRulesPage PageName = "House rules"

// Place is where the user is in a group. Going elsewhere is no step to undo.
type Place struct {
	Tab  TabName
	Page PageName
	// Selected is the character in the form.
	Selected engine.ID
}

// Stamped returns a step marked as taken here, so that undoing it can lead back.
func (p Place) Stamped(step engine.Step) engine.Step {
	step.Screen, step.Page = string(p.Tab), string(p.Page)
	return step
}

// PlaceOf reads a step's stamp.
func PlaceOf(step engine.Step) Place {
	return Place{TabName(step.Screen), PageName(step.Page), step.Character}
}
