package group

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// spendingDialog is the dialog in which one character spends XP, beside that character's ledger.
type spendingDialog[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	spending *builder.Spending[R, C, T]
	cards    *kit.Rows[builder.SpendingCard]
	ledger   *ledgerPanel[R, C, T]
	balance  *kit.Text
	draft    *kit.Text
	undo     *kit.Button
	// steps counts those made here, which are all that the dialog's own Undo takes back.
	steps int
}

// SpendXP opens the dialog in which a character spends XP.
func SpendXP[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], id engine.ID) {
	s := &spendingDialog[R, C, T]{balance: kit.Title.In(kit.Accent).Line(""), draft: kit.Small.In(kit.Caution).Wrapped("")}
	s.OpenGroup, s.spending = open, open.Spending(id)
	s.spending.Do = func(step engine.Step, group campaign.Group[R, C, T]) {
		open.Do(step, group)
		s.made(1)
	}
	s.cards, s.ledger = kit.NewRows(kit.Column().Gap(12), s.card), newLedgerPanel(open.Window, s.spending)
	s.undo = kit.Quiet.WithIcon("Undo", theme.ContentUndoIcon(), func() {
		if s.MayUndo() {
			s.Undo()
			s.made(-1)
		}
	}).Called("Undo").Within(420)
	done, cards := kit.Primary.Button("Done", open.CloseDialog), kit.NewScroll(kit.Column(s.draft, s.cards.Box).Gap(10).Pad(14, 16))
	dialog := open.Framed(fyne.NewSize(1040, 640),
		kit.Row(kit.Grow(kit.Title.Line(s.spending.Character().Who().Title())), s.balance).Gap(20).Inset(14, 20, 12, 20),
		kit.Panes(kit.Grow(kit.Stack(cards).On(kit.Paper)), kit.Fixed(380, s.ledger.box)),
		kit.Row(s.undo, kit.Spacer(), done).Pad(10, 20),
	)
	dialog.OnEnter = dialog.Close
	dialog.OnUndo = func() {
		if s.steps > 0 {
			s.undo.OnTapped()
		}
	}
	s.made(0)
	open.Focus(done)
}

// made counts steps, and brings the dialog up to date.
func (s *spendingDialog[R, C, T]) made(steps int) {
	s.steps += steps
	step, _ := s.LastStep()
	s.undo.SetLabel("Undo: " + step.Label)
	kit.ShowIf(s.steps > 0, s.undo)
	s.balance.SetText(s.spending.Balance())
	c := s.spending.Character()
	s.draft.SetOrHide(s.spending.Caution(s.Book.Check(s.Group().Rules, c)))
	s.cards.Set(s.Screens.Builder.Spending(s.spending))
	s.ledger.show(c.Who())
}

func (s *spendingDialog[R, C, T]) card(int) (fyne.CanvasObject, func(builder.SpendingCard)) {
	heading, about, rows := kit.Heading.Line(""), kit.Small.Wrapped(""), kit.NewRows(kit.Column().Gap(4), s.row)
	return kit.Card(kit.Column(heading, about).Gap(2), rows.Box), func(card builder.SpendingCard) {
		heading.SetText(card.Heading)
		about.SetOrHide(card.About)
		rows.Set(card.Rows)
	}
}

func (s *spendingDialog[R, C, T]) row(int) (fyne.CanvasObject, func(builder.SpendingRow)) {
	name, about := kit.Strong.Line(""), kit.Small.Wrapped("")
	buttons := kit.NewRows(kit.Row().Gap(6), func(int) (fyne.CanvasObject, func(builder.Button)) {
		button := kit.Plain.Button("", nil)
		return button, func(wanted builder.Button) {
			button.OnTapped = func() { picker.Press(s.Window, wanted) }
			button.Called(name.Text() + ": " + wanted.Label).SetLabel(wanted.Label)
			button.SetRefusal(wanted.Refusal)
		}
	})
	line := kit.Row(kit.Grow(kit.Column(name, about)), buttons.Box).Gap(10).Inset(5, 8, 5, 12).On(kit.Paper).Rounded(8)
	return line, func(row builder.SpendingRow) {
		name.SetText(row.Name)
		about.SetColour(kit.Muted)
		about.SetOrHide(row.About)
		if row.Refusal != nil {
			about.SetColour(kit.Caution)
			about.SetOrHide(row.Refusal.Error())
		}
		buttons.Set(row.Buttons)
	}
}
