package builder

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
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
	Buttons []Button
}

// Spending is one character's spending of XP.
type Spending[R any, C campaign.Character[C], T any] struct {
	// Group returns the present state, and Do moves to another.
	Group func() campaign.Group[R, C, T]
	Do    func(engine.Step, campaign.Group[R, C, T])
	NewID func() engine.ID
	// Refuse shows why something was not done.
	Refuse   func(error)
	Counting campaign.Counting[R, C]
	// ID is the character's.
	ID engine.ID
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
		s.Refuse(err)
	}
}

// Offer gives a picker's entry its price and its refusal. One that is taken in spite of that is logged as the table's decision.
func (s *Spending[R, C, T]) Offer(offer Offer, quote func(engine.Pick) campaign.Advance[C]) Offer {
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

// Confirmation asks for a name, or for scores, before an advance is made.
type Confirmation struct {
	// Label is on the button that makes it.
	Title, Label string
	// Name and Hint are those of the text to type, if there is one.
	Name, Hint string
	Scores     Scores
	// Note, if set, says what would follow.
	Note    func(Given) string
	Refusal func(Given) error
	Do      func(Given)
}

// Given is the answer to a [Confirmation].
type Given struct {
	Text   string
	Scores []int
}

// Confirming completes a confirmation with the advance that its answer shapes.
func (s *Spending[R, C, T]) Confirming(asked Confirmation, quote func(Given) campaign.Advance[C]) Confirmation {
	asked.Refusal = func(given Given) error { return quote(given).Refusal() }
	asked.Do = func(given Given) { s.Try(quote(given)) }
	return asked
}

// Caution warns against spending on a character who has the given problems, or is empty.
func (s *Spending[R, C, T]) Caution(problems engine.Problems) string {
	unfinished := slices.ContainsFunc(problems, func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Missing })
	if !unfinished || s.Character().Who().Advanced {
		return ""
	}
	return "This character is still a draft. Make the free starting picks in the form before spending anything."
}

// TakeBack undoes a line of the ledger, as a step whose label starts with the verb.
func (s *Spending[R, C, T]) TakeBack(verb string, place int, line campaign.XP) {
	s.Repair(verb+" “"+line.For+"”", func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
		if ledger := s.Character().Who().XP; place >= len(ledger) || ledger[place] != line {
			return g, engine.Refuse("The ledger has changed meanwhile. Open it again.")
		}
		return g.TakingBack(s.Counting, s.ID, place)
	})
}

func (s *Spending[R, C, T]) label(advance campaign.Advance[C]) string {
	return view.Brief(advance.Character.Who().Title()) + " " + view.Brief(advance.What)
}

// Repair runs an action that the table has decided on, or shows why it cannot be done. It reports whether it was.
func (s *Spending[R, C, T]) Repair(label string, action func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)) bool {
	group, err := action(s.Group())
	if err != nil {
		s.Refuse(err)
		return false
	}
	s.Commit(label, group)
	return true
}

// Commit moves to a new state as one step.
func (s *Spending[R, C, T]) Commit(label string, group campaign.Group[R, C, T]) {
	s.Do(engine.Step{Label: label, Character: s.ID}, group)
}
