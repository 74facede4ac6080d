package group

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// spendingDialog is the dialog in which one character spends XP, beside that character's ledger.
type spendingDialog[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	spending *builder.Spending[R, C, T]
	form     *bind.Form
}

// SpendXP opens the dialog in which a character spends XP.
func SpendXP[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], id engine.ID) {
	s := &spendingDialog[R, C, T]{open, open.Spending(id), &bind.Form{}}
	// steps counts those made here, which are all that the dialog's own Undo takes back.
	steps := 0
	s.spending.Do = func(step engine.Step, group campaign.Group[R, C, T]) {
		open.Do(step, group)
		steps++
		s.form.Show()
	}
	undo := kit.Quiet.WithIcon("Undo", theme.ContentUndoIcon(), func() {
		if steps > 0 && s.MayUndo() {
			s.Undo()
			steps--
			s.form.Show()
		}
	}).Called("Undo").Within(420)
	balance, draft := kit.Title.In(kit.Accent).Line(""), kit.Small.In(kit.Caution).Wrapped("")
	s.form.Watch(func() {
		step, _ := s.LastStep()
		undo.SetLabel("Undo: " + step.Label)
		kit.ShowIf(steps > 0, undo)
		balance.SetText(s.spending.Balance())
		draft.SetOrHide(s.spending.Caution(s.Book.Check(s.Group().Rules, s.spending.Character())))
	})
	described := func() []builder.SpendingCard { return s.Screens.Builder.Spending(s.spending) }
	cards := bind.EveryRow(s.form, kit.Column().Gap(12), described, s.card)
	done, offers := kit.Primary.Button("Done", open.CloseDialog), kit.NewScroll(kit.Column(draft, cards.Box).Gap(10).Pad(14, 16))
	dialog := open.Framed(fyne.NewSize(1040, 640),
		kit.Row(kit.Grow(kit.Title.Line(s.spending.Character().Who().Title())), balance).Gap(20).Inset(14, 20, 12, 20),
		kit.Panes(kit.Grow(kit.Stack(offers).On(kit.Paper)), kit.Fixed(380, s.ledger())),
		kit.Row(undo, kit.Spacer(), done).Pad(10, 20),
	)
	dialog.OnEnter, dialog.OnUndo = dialog.Close, undo.OnTapped
	open.Focus(done)
}

func (s *spendingDialog[R, C, T]) card(v *builder.SpendingCard) *kit.Box {
	heading := kit.Column(s.form.Text(kit.Heading.Line(""), &v.Heading), s.form.Optional(kit.Small.Wrapped(""), &v.About)).Gap(2)
	return kit.Card(heading, bind.EveryRow(s.form, kit.Column().Gap(4), func() []builder.SpendingRow { return v.Rows }, s.row).Box)
}

func (s *spendingDialog[R, C, T]) row(v *builder.SpendingRow) *kit.Box {
	about, buttons := kit.Small.Wrapped(""), bind.Buttons(kit.Row().Gap(6), kit.Plain)
	s.form.Watch(func() {
		about.SetColour(kit.Muted)
		about.SetOrHide(v.About)
		if v.Refusal != nil {
			about.SetColour(kit.Caution)
			about.SetOrHide(v.Refusal.Error())
		}
		buttons.Set(engine.Map(v.Buttons, func(b builder.Button) bind.Chip {
			return bind.Chip{Label: b.Label, Name: v.Name + ": " + b.Label, Refusal: b.Refusal, Do: func() { picker.Press(s.Window, b) }}
		}))
	})
	words := kit.Column(s.form.Text(kit.Strong.Line(""), &v.Name), about)
	return kit.Row(kit.Grow(words), buttons.Box).Gap(10).Inset(5, 8, 5, 12).On(kit.Paper).Rounded(8)
}
