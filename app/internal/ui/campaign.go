package ui

import (
	"time"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Campaign is what a game brings to the roster, the sessions page and the XP ledger.
type Campaign[R any, C campaign.Character[C], T any] struct {
	campaign.SessionRules[R, C, T]
	// Standing lists what a character carries into the next session, for the recap.
	Standing func(campaign.Group[R, C, T], C) []string
}

// Today is the date for a session that starts now.
func (h *Host) Today() campaign.Date {
	return campaign.Date(h.Now().Format(time.DateOnly))
}

// EditProfile changes one character's profile as one step.
func (g *OpenGroup[R, C, T]) EditProfile(label string, id engine.ID, change func(*campaign.Profile)) {
	if c, ok := g.Group().Character(id); ok {
		profile := c.Who()
		change(&profile)
		g.Do(engine.Step{Label: label, Character: id}, g.Group().Putting(c.WithProfile(profile)))
	}
}

// GoToCharacter opens a character in the form, at a problem if one is given.
func (g *OpenGroup[R, C, T]) GoToCharacter(id engine.ID, problem *engine.Problem) {
	g.Tab, g.Sought = CharactersTab, problem
	g.Select(id)
}

// GoToHouseRules turns to that page of the Group tab.
func (g *OpenGroup[R, C, T]) GoToHouseRules() {
	g.Tab, g.Page = GroupTab, HouseRulesPage
	g.OnView()
}

// Spending is a character's spending of XP, in steps of this group.
func (g *OpenGroup[R, C, T]) Spending(id engine.ID) *builder.Spending[R, C, T] {
	return &builder.Spending[R, C, T]{
		ID: id, Group: g.Group, Do: g.Do, NewID: g.NewID, Counting: g.Screens.Builder.Counting,
		Refuse: func(err error) { g.Then(func() { g.Say(err.Error()) }) },
	}
}
