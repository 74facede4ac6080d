// Package builder describes the making and advancing of a character: the form's parts, its pickers, and what XP buys.
//
// A game describes these afresh for each state of a character, as values whose functions make the changes.
// The window draws them as widgets, and package browser as a player's page. It uses no Fyne, and knows no game.
package builder

import (
	"math/rand/v2"
	"reflect"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Game is one game's description.
type Game[R any, C campaign.Character[C], T any] struct {
	// Form lists the parts in the book's order. Which parts and blocks there are may depend on the set-up, but not on the character.
	Form func(Editor[R, C]) []Part
	// Surprise fills what is still open; others are the rest of the group.
	Surprise func(rules R, c C, random *rand.Rand, others []campaign.Profile) C
	// Spending lists what a character can do with XP just now.
	Spending func(*Spending[R, C, T]) []SpendingCard
	// Counting holds what a character has against its ledger.
	Counting campaign.Counting[R, C]
	// Confidences lists the Secrets that a character has been chosen to know. It and LooseTies are nil for a game without them.
	Confidences func(campaign.Group[R, C, T], engine.ID) []Confidence[R, C, T]
	LooseTies   func(campaign.Group[R, C, T]) []LooseTie[R, C, T]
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
	// Decline takes the partner's name off it.
	Decline func(campaign.Group[R, C, T]) campaign.Group[R, C, T]
}

// Confidence is a Secret as its confidant's page has it.
type Confidence[R any, C campaign.Character[C], T any] struct {
	Owner    campaign.Profile
	Question string
	// Decline takes the confidant's name off it.
	Decline func(campaign.Group[R, C, T]) campaign.Group[R, C, T]
}

// Editor is what a form is described from, and what its functions change.
type Editor[R any, C campaign.Character[C]] struct {
	// Now returns the rules and the character being edited, and Set changes them.
	Now func() (R, C)
	Set func(engine.Step, R, C)
	// Others lists the rest of the group.
	Others func() []campaign.Profile
	NewID  func() engine.ID
	// Say tells whoever is editing of something that a change did besides.
	Say func(string)

	section engine.Section
}

// In returns the editor for one section, to which undoing its steps leads back.
func (e Editor[R, C]) In(section engine.Section) *Editor[R, C] {
	e.section = section
	return &e
}

// Part describes the editor's section, with a line that explains it to someone without the book.
func (e *Editor[R, C]) Part(about string, blocks ...Block) Part {
	return Part{Section: e.section, About: about, Blocks: blocks}
}

// Edit changes the character as one step.
func (e *Editor[R, C]) Edit(label string, change func(R, C) C) {
	rules, c := e.Now()
	e.Commit(label, rules, change(rules, c))
}

// Commit changes the rules and the character as one step, as a home-made pick does.
func (e *Editor[R, C]) Commit(label string, rules R, c C) {
	e.Set(engine.Step{Label: label, Section: e.section}, rules, c)
}

// Type is [Editor.Edit] for a keystroke in the named field. A run of them is one
// step, whose label names the field and never repeats its text.
func (e *Editor[R, C]) Type(field string, change func(R, C) C) {
	rules, c := e.Now()
	step := view.TypingStep(field)
	step.Section, step.Run = e.section, step.Run+string(c.Who().ID)
	e.Set(step, rules, change(rules, c))
}

// Text describes a field for the text that place points to in a copy of the character.
func (e *Editor[R, C]) Text(name, hint string, place func(*C) *string) Text {
	_, c := e.Now()
	return Text{Name: name, Hint: hint, Value: *place(&c), Set: func(text string) {
		e.Type(name, func(_ R, c C) C {
			*place(&c) = text
			return c
		})
	}}
}

// Names describes the fields for the character's name and the player's.
func (e *Editor[R, C]) Names() Names {
	_, c := e.Now()
	field := func(name, hint string, place func(*campaign.Profile) *string) Text {
		return Text{Name: name, Label: name, Hint: hint, Value: *place(new(c.Who())), Set: func(text string) {
			e.Type(name, func(_ R, c C) C {
				profile := c.Who()
				*place(&profile) = text
				return c.WithProfile(profile)
			})
		}}
	}
	return Names{
		Name:     field("Name", "Your character's name", func(p *campaign.Profile) *string { return &p.Name }),
		Player:   field("Player", "You (optional)", func(p *campaign.Profile) *string { return &p.Player }),
		Portrait: c.Who().Portrait,
		SetPortrait: func(label string, picture []byte) {
			e.Edit(label, func(_ R, c C) C {
				profile := c.Who()
				profile.Portrait = picture
				return c.WithProfile(profile)
			})
		},
	}
}

// Notes describes the part for free text, which every form ends with.
func (e *Editor[R, C]) Notes(place func(*C) *string) Part {
	part := e.Part("Anything else that belongs on the sheet.", e.Text("Notes", "", place).Shaped(Long))
	part.NotInRules = true
	return part
}

// Agree records that the table accepts a problem, or no longer does.
func (e Editor[R, C]) Agree(problem engine.Problem, agreed bool) {
	label := "Agree to bend a rule"
	if !agreed {
		label = "Withdraw an agreement"
	}
	e.In(problem.Where).Edit(label, func(_ R, c C) C { return c.WithProfile(c.Who().Agreeing(problem.Rule, agreed)) })
}

// Surprise fills what is still open by a game's [Game.Surprise], and says so.
func (e Editor[R, C]) Surprise(fill func(R, C, *rand.Rand, []campaign.Profile) C, random *rand.Rand) {
	rules, c := e.Now()
	surprised := fill(rules, c, random, e.Others())
	if reflect.DeepEqual(c, surprised) {
		e.Say("Nothing is open to fill. Remove a pick, and Surprise me will choose another.")
		return
	}
	e.Commit("Surprise me", rules, surprised)
	e.Say("Filled in the rest. Your own choices are as they were.")
}
