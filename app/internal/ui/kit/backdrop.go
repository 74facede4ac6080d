package kit

import "fyne.io/fyne/v2"

// backdrop lies behind a screen or a dialog and takes the clicks that nothing else does.
// Fyne drops the keyboard at a click on anything that cannot take it, which the second half
// of a double click must not do; so this poses as a control, and decides for itself.
type backdrop struct {
	unseen
	tapped func(*fyne.PointEvent)
}

func newBackdrop(tapped func(*fyne.PointEvent)) *backdrop {
	b := &backdrop{tapped: tapped}
	b.ExtendBaseWidget(b)
	return b
}

func (b *backdrop) Tapped(event *fyne.PointEvent)          { b.tapped(event) }
func (b *backdrop) TappedSecondary(event *fyne.PointEvent) { b.tapped(event) }
func (b *backdrop) FocusGained()                           {}
func (b *backdrop) FocusLost()                             {}
func (b *backdrop) TypedRune(rune)                         {}
func (b *backdrop) TypedKey(*fyne.KeyEvent)                {}
func (b *backdrop) Enable()                                {}
func (b *backdrop) Disable()                               {}
func (b *backdrop) Disabled() bool                         { return true }
