package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// SpendingCard is a card of things to do with XP.
type SpendingCard struct {
	Heading, About string
	Rows           []SpendingRow
}

// SpendingRow is one line of a [SpendingCard].
type SpendingRow struct {
	Name, About string
	// Refusal takes the place of About.
	Refusal error
	Buttons []SpendingButton
}

// SpendingButton is a button on a [SpendingRow]. Its label shows the price.
type SpendingButton struct {
	kit.Action
	// Refusal greys it out.
	Refusal error
}

// Spending is one character's spending of XP, for as long as its dialog is open.
type Spending[R any, C campaign.Character[C], T any] struct {
	*OpenGroup[R, C, T]
	// ID is the character's.
	ID engine.ID
	// OnStep hears of each step made.
	OnStep func()
}

// Character returns the one who is spending.
func (s *Spending[R, C, T]) Character() C {
	c, _ := s.Group().Character(s.ID)
	return c
}

// Balance words the balance, for a picker's heading.
func (s *Spending[R, C, T]) Balance() string {
	return fmt.Sprintf("%d XP to spend", s.Character().Who().XP.Unspent())
}

// CannotAfford says why the character cannot afford a price, or is nil.
func (s *Spending[R, C, T]) CannotAfford(price int) error {
	return campaign.Advance[C]{Character: s.Character(), Cost: price}.Refusal()
}

// Make makes an advance that the rules allow, under rules that may have gained a home-made entry for it.
func (s *Spending[R, C, T]) Make(rules R, advance campaign.Advance[C]) error {
	group := s.Group()
	group.Rules = rules
	group, err := group.Advancing(advance)
	if err == nil {
		s.Commit(s.label(advance), group)
	}
	return err
}

// Try makes an advance, or shows why the rules refuse it.
func (s *Spending[R, C, T]) Try(advance campaign.Advance[C]) {
	if err := s.Make(s.Group().Rules, advance); err != nil {
		s.Then(func() { s.Say(err.Error()) })
	}
}

// Offer gives a picker's entry its price and its refusal. One that is taken in spite of that is logged as the table's decision.
func (s *Spending[R, C, T]) Offer(offer picker.Offer, quote func(engine.Pick) campaign.Advance[C]) picker.Offer {
	plain := quote(offer.Entry.Pick())
	offer.Refusal, offer.Price = plain.Refusal(), "free"
	if plain.Cost > 0 {
		offer.Price = fmt.Sprintf("%d XP", plain.Cost)
	}
	offer.Tag += " · " + offer.Price
	offer.Take = func(pick engine.Pick) {
		advance := quote(pick)
		if offer.Refusal == nil {
			s.Try(advance)
			return
		}
		s.Repair(s.label(advance), func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) { return g.Overruling(advance) })
	}
	return offer
}

// Confirm asks about an advance that the controls in body shape. They call the function returned after each change.
func (s *Spending[R, C, T]) Confirm(title, label string, body fyne.CanvasObject, quote func() campaign.Advance[C]) (changed func()) {
	reason := kit.Small.In(kit.Caution).Wrapped("")
	dialog := s.Ask(title, 520, kit.Column(body, reason).Gap(8),
		kit.Action{Label: "Cancel"}, kit.Action{Label: label, Do: func() { s.Try(quote()) }})
	changed = func() {
		refusal := quote().Refusal()
		reason.SetText("")
		if refusal != nil {
			reason.SetText(refusal.Error())
		}
		dialog.Main.SetRefusal(refusal)
	}
	changed()
	return changed
}

func (s *Spending[R, C, T]) label(advance campaign.Advance[C]) string {
	return kit.Brief(advance.Character.Who().Title()) + " " + kit.Brief(advance.What)
}

// Repair runs an action that the table has decided on, or shows why it cannot be done. It reports whether it was.
func (s *Spending[R, C, T]) Repair(label string, action func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)) bool {
	group, err := action(s.Group())
	if err != nil {
		s.Say(err.Error())
		return false
	}
	s.Commit(label, group)
	return true
}

// Commit moves to a new state as one step.
func (s *Spending[R, C, T]) Commit(label string, group campaign.Group[R, C, T]) {
	s.Do(engine.Step{Label: label, Character: s.ID}, group)
	s.OnStep()
}
