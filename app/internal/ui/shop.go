package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Stall is a card of things to do with XP.
type Stall struct {
	Heading, About string
	Wares          []Ware
}

// Ware is one line of a [Stall].
type Ware struct {
	Name, About string
	// Refusal takes the place of About.
	Refusal error
	Deals   []Deal
}

// Deal is a button on a [Ware]. Its label shows the price.
type Deal struct {
	kit.Action
	// Refusal greys it out.
	Refusal error
}

// Shop is the dialog in which one character spends XP, beside that character's ledger.
type Shop[R any, C campaign.Character[C], T any] struct {
	*Desk[R, C, T]
	id      engine.ID
	stalls  *kit.Rows[Stall]
	ledger  *ledgerPanel[R, C, T]
	balance *kit.Text
	draft   *kit.Text
	undo    *kit.Button
	// steps counts those made here, which are all that the dialog's own Undo takes back.
	steps int
}

// spendXP opens a character's shop.
func spendXP[R any, C campaign.Character[C], T any](desk *Desk[R, C, T], id engine.ID) {
	s := &Shop[R, C, T]{Desk: desk, id: id, balance: kit.Title.In(kit.Accent).Line(""), draft: kit.Small.In(kit.Caution).Wrapped("")}
	s.stalls, s.ledger = kit.NewRows(kit.Column().Gap(12), stallCard), newLedgerPanel(s)
	s.undo = kit.Quiet.WithIcon("Undo", theme.ContentUndoIcon(), func() {
		s.History.Undo()
		s.OnChange()
		s.made(-1)
	}).Called("Undo").Within(420)
	var dialog *kit.Dialog
	done := kit.Primary.Button("Done", func() { dialog.Close() })
	dialog = desk.Panel(fyne.NewSize(1040, 640), kit.Column(
		kit.Row(kit.Grow(kit.Title.Line(s.Character().Who().Title())), s.balance).Gap(20).Inset(14, 20, 12, 20),
		kit.Divider(),
		kit.Grow(kit.Row(
			kit.Grow(kit.Stack(kit.NewScroll(kit.Column(s.draft, s.stalls.Box).Gap(10).Pad(14, 16))).On(kit.Paper)),
			kit.Divider(), kit.Fixed(380, s.ledger.box)).Stretch().Pad(0, 1)),
		kit.Divider(),
		kit.Row(s.undo, kit.Spacer(), done).Pad(10, 20),
	))
	dialog.OnEnter = dialog.Close
	s.made(0)
	desk.Focus(done)
}

// Character returns the one who is spending.
func (s *Shop[R, C, T]) Character() C {
	c, _ := s.Group().Character(s.id)
	return c
}

// Purse words the balance, for a picker's heading.
func (s *Shop[R, C, T]) Purse() string {
	return fmt.Sprintf("%d XP to spend", s.Character().Who().XP.Unspent())
}

// Short says why the character cannot afford a price, or is nil.
func (s *Shop[R, C, T]) Short(price int) error {
	return campaign.Advance[C]{Character: s.Character(), Cost: price}.Refusal()
}

// Make makes an advance that the rules allow, under rules that may have gained a home-made entry for it.
func (s *Shop[R, C, T]) Make(rules R, advance campaign.Advance[C]) error {
	group := s.Group()
	group.Rules = rules
	group, err := group.Advancing(advance)
	if err == nil {
		s.commit(s.label(advance), group)
	}
	return err
}

// Try makes an advance, or shows why the rules refuse it.
func (s *Shop[R, C, T]) Try(advance campaign.Advance[C]) {
	if err := s.Make(s.Group().Rules, advance); err != nil {
		s.Then(func() { s.Say(err.Error()) })
	}
}

// Offer gives a picker's entry its price and its refusal. One that is taken in spite of that is logged as the table's decision.
func (s *Shop[R, C, T]) Offer(offer Offer, quote func(engine.Pick) campaign.Advance[C]) Offer {
	plain := quote(offer.Entry.Pick())
	if offer.Refusal, offer.Price = plain.Refusal(), "free"; plain.Cost > 0 {
		offer.Price = fmt.Sprintf("%d XP", plain.Cost)
	}
	offer.Tag += " · " + offer.Price
	offer.Take = func(pick engine.Pick) {
		advance := quote(pick)
		if offer.Refusal == nil {
			s.Try(advance)
			return
		}
		s.repair(s.label(advance), func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) { return g.Overruling(advance) })
	}
	return offer
}

// Confirm asks about an advance that the controls in body shape. They call the function returned after each change.
func (s *Shop[R, C, T]) Confirm(title, label string, body fyne.CanvasObject, quote func() campaign.Advance[C]) (changed func()) {
	reason := kit.Small.In(kit.Caution).Wrapped("")
	dialog := s.Ask(title, 520, kit.Column(body, reason).Gap(8), kit.Action{Label: "Cancel"}, kit.Action{Label: label, Do: func() { s.Try(quote()) }})
	changed = func() {
		refusal := quote().Refusal()
		if reason.SetText(""); refusal != nil {
			reason.SetText(refusal.Error())
		}
		dialog.Main.SetRefusal(refusal)
	}
	changed()
	return changed
}

func (s *Shop[R, C, T]) label(advance campaign.Advance[C]) string {
	return kit.Brief(advance.Character.Who().Title()) + " " + kit.Brief(advance.What)
}

func (s *Shop[R, C, T]) repair(label string, action func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)) bool {
	group, err := action(s.Group())
	if err != nil {
		s.Say(err.Error())
		return false
	}
	s.commit(label, group)
	return true
}

func (s *Shop[R, C, T]) commit(label string, group campaign.Group[R, C, T]) {
	s.Do(engine.Step{Label: label, Character: s.id}, group)
	s.made(1)
}

// made counts steps, and brings the dialog up to date.
func (s *Shop[R, C, T]) made(steps int) {
	s.steps += steps
	step, _ := s.History.Undoable()
	s.undo.SetLabel("Undo: " + step.Label)
	kit.ShowIf(s.steps > 0, s.undo)
	s.balance.SetText(s.Purse())
	c := s.Character()
	unfinished := slices.ContainsFunc(s.Book.Check(s.Group().Rules, c), func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Missing })
	if s.draft.SetOrHide(""); unfinished && !c.Who().Advanced {
		s.draft.SetOrHide("This character is still a draft. Make the free starting picks in the form before spending anything.")
	}
	s.stalls.Set(s.Screens.Campaign.Stalls(s))
	s.ledger.show(c.Who())
}

func stallCard(int) (fyne.CanvasObject, func(Stall)) {
	heading, about, wares := kit.Heading.Line(""), kit.Small.Wrapped(""), kit.NewRows(kit.Column().Gap(4), wareRow)
	return kit.Card(kit.Column(heading, about).Gap(2), wares.Box), func(stall Stall) {
		heading.SetText(stall.Heading)
		about.SetOrHide(stall.About)
		wares.Set(stall.Wares)
	}
}

func wareRow(int) (fyne.CanvasObject, func(Ware)) {
	name, about := kit.Strong.Line(""), kit.Small.Wrapped("")
	deals := kit.NewRows(kit.Row().Gap(6), func(int) (fyne.CanvasObject, func(Deal)) {
		button := kit.Plain.Button("", nil)
		return button, func(deal Deal) {
			button.OnTapped = deal.Do
			button.Called(name.Text() + ": " + deal.Label).SetLabel(deal.Label)
			button.SetRefusal(deal.Refusal)
		}
	})
	return kit.Row(kit.Grow(kit.Column(name, about)), deals.Box).Gap(10).Inset(5, 8, 5, 12).On(kit.Paper).Rounded(8), func(ware Ware) {
		name.SetText(ware.Name)
		about.SetColour(kit.Muted)
		if about.SetOrHide(ware.About); ware.Refusal != nil {
			about.SetColour(kit.Caution)
			about.SetOrHide(ware.Refusal.Error())
		}
		deals.Set(ware.Deals)
	}
}
