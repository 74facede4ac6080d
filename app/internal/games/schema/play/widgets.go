package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

// entry is a field of the roll, on the screen itself. Enter hands the keys back to the roll.
func (s *screen) entry(name, hint string, typed func(string) action) *kit.Entry {
	entry := kit.NewEntry(name, hint, func(text string) { s.typing(name, s.inRoll(typed(text))) })
	entry.OnKey = func(key fyne.KeyName) bool {
		if kit.IsEnter(key) {
			s.Canvas().Unfocus()
			s.confirmed = s.Now()
		}
		return kit.IsEnter(key)
	}
	return entry
}

func item(label string, act func()) *fyne.MenuItem { return fyne.NewMenuItem(kit.Brief(label), act) }

func (s *screen) menu(label string, items func(schema.Group) []*fyne.MenuItem) *kit.Button {
	var button *kit.Button
	button = kit.Quiet.WithIcon(label, theme.MenuDropDownIcon(), func() { s.Menu(button, items(s.Group())...) })
	return button
}

func editButton(name string, tapped func()) *kit.Button {
	return kit.SmallButton(name, theme.DocumentCreateIcon(), tapped)
}

// widestChip keeps a user's long name from taking a line to itself.
const widestChip = 210

func chips() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Flow().Gap(4), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		button := kit.Chip.Button("", nil).Within(widestChip).Fitted()
		return button, func(c bind.Chip) { c.ShowOn(button) }
	})
}

// note is a line of a menu that is only to be read.
func note(words string) *fyne.MenuItem { return &fyne.MenuItem{Label: words, Disabled: true} }

// ofHeight holds a control in a row to a height, since each line above the tiles is taken from them.
func ofHeight(height float32, control fyne.CanvasObject) *kit.Box {
	return kit.Column(kit.Fixed(height, control))
}
