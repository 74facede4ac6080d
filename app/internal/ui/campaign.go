package ui

import (
	"time"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Campaign is what a game brings to the roster, the sessions page and the XP ledger.
type Campaign[R any, C campaign.Character[C], T any] struct {
	campaign.SessionRules[R, C, T]
	// Counting holds what a character has against its ledger.
	Counting campaign.Counting[R, C]
	// SpendingCards lists what a character can do with XP just now.
	SpendingCards func(*Spending[R, C, T]) []SpendingCard
	// Standing lists what a character carries into the next session, for the recap.
	Standing func(campaign.Group[R, C, T], C) []string
	// LooseTies is nil for a game without Ties.
	LooseTies func(campaign.Group[R, C, T]) []LooseTie[R, C, T]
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

// LooseTie is a Tie that is one-sided or unlinked, as the roster lists it.
type LooseTie[R any, C campaign.Character[C], T any] struct {
	Owner      campaign.Profile
	With, Bond string
	// Partner has no ID when the Tie names nobody in the group.
	Partner campaign.Profile
	// Returned is set when only the link is lacking. Secret is set for a Secret's confidant, who is listed with the Ties.
	Returned, Secret bool
	// Share links the Tie to a partner, who gains it if need be.
	Share func(campaign.Group[R, C, T], engine.ID) (campaign.Group[R, C, T], error)
}
