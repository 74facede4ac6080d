package ui

import (
	"time"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Campaign is what a game brings to the roster, the sessions page and the XP ledger.
type Campaign[R any, C campaign.Character[C], T any] struct {
	Start func(campaign.Group[R, C, T], campaign.Date) (campaign.Group[R, C, T], error)
	End   func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)
	Pay   func(R) campaign.Pay
	// Ending, if set, says what else the end of a session does.
	Ending string
	// Stalls lists what the shop's character can do with XP just now.
	Stalls func(*Shop[R, C, T]) []Stall
	// LooseTies is nil for a game without Ties.
	LooseTies func(campaign.Group[R, C, T]) []LooseTie[R, C, T]
}

// Today is the date for a session that starts now.
func (d *Desk[R, C, T]) Today() campaign.Date { return campaign.Date(d.Now().Format(time.DateOnly)) }

// editProfile changes one character's profile as one step.
func (d *Desk[R, C, T]) editProfile(label string, id engine.ID, change func(*campaign.Profile)) {
	if c, ok := d.Group().Character(id); ok {
		profile := c.Who()
		change(&profile)
		d.Do(engine.Step{Label: label, Character: id}, d.Group().Putting(c.WithProfile(profile)))
	}
}

// visit opens a character in the form, at a problem if one is given.
func (d *Desk[R, C, T]) visit(id engine.ID, problem *engine.Problem) {
	d.Tab, d.sought = CharactersTab, problem
	d.Select(id)
}
