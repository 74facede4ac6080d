// Package play is the frame that both games' Play tabs share: the switch between
// the game's tracker and My sheet, and the line that says what happened last.
package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Views remembers which of the tab's two views is open, and whose sheet. Neither is a step to undo.
type Views[R any, C campaign.Character[C], T any] struct {
	open *ui.OpenGroup[R, C, T]
	// settled is set once the view has been shown or chosen; a second character then does not change it.
	settled, onSheet bool
	owner            engine.ID
}

// NewViews returns the views of a group's Play tab.
func NewViews[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) *Views[R, C, T] {
	return &Views[R, C, T]{open: open}
}

// OnSheet reports whether My sheet is the open view. A group with one character opens on it.
func (v *Views[R, C, T]) OnSheet() bool {
	if v.settled {
		return v.onSheet
	}
	return len(v.open.Group().Active()) == 1
}

// Settle keeps the view that is open. The tab calls it whenever it is shown.
func (v *Views[R, C, T]) Settle() {
	if v.open.TrackerSought {
		v.open.TrackerSought, v.settled, v.onSheet = false, true, false
	}
	if len(v.open.Group().Active()) > 0 {
		v.onSheet, v.settled = v.OnSheet(), true
	}
}

// Open goes to My sheet, or to the tracker.
func (v *Views[R, C, T]) Open(sheet bool) {
	v.settled, v.onSheet = true, sheet
	v.open.OnView()
}

// Character returns whose sheet it is: the one chosen, or else the one in the character form, or else the first.
func (v *Views[R, C, T]) Character() (character C, ok bool) {
	group := v.open.Group()
	for _, id := range []engine.ID{v.owner, v.open.Selected} {
		if c, found := group.Character(id); found {
			return c, true
		}
	}
	if all := group.Active(); len(all) > 0 {
		return all[0], true
	}
	return character, false
}

// Choose says whose sheet it is, without opening it.
func (v *Views[R, C, T]) Choose(id engine.ID) { v.owner = id }

// Switch builds the control that goes between the two views.
func (v *Views[R, C, T]) Switch(form *bind.Form) *kit.Box {
	tracker := kit.Quiet.Button("Board", func() { v.Open(false) }).Tip("Run the game for the whole table").LeavesFocus()
	sheet := kit.Quiet.Button("My sheet", func() { v.Open(true) }).Tip("Play one character, while someone else runs the game").
		LeavesFocus()
	form.Watch(func() {
		tracker.SetSelected(!v.OnSheet())
		sheet.SetSelected(v.OnSheet())
	})
	return kit.Row(tracker, sheet).Pad(1, 1).On(kit.Surface).Edged(kit.Line).Rounded(7)
}

// Chooser builds the menu that picks whose sheet it is. It shows only when there is a choice.
func (v *Views[R, C, T]) Chooser(form *bind.Form) *kit.Button {
	button := kit.Quiet.WithIcon("Another character", theme.MenuDropDownIcon(), nil).Called("Whose sheet")
	button.OnTapped = func() { v.open.Menu(button, engine.Map(bind.Listed(v.open.Group().Active()), v.choice)...) }
	form.Watch(func() { kit.ShowIf(len(v.open.Group().Active()) > 1, button) })
	return button
}

func (v *Views[R, C, T]) choice(c C) *fyne.MenuItem {
	shown, _ := v.Character()
	return &fyne.MenuItem{Label: kit.Brief(c.Who().Title()), Checked: shown.Who().ID == c.Who().ID, Action: func() {
		v.Choose(c.Who().ID)
		v.open.OnView()
	}}
}

// LastLineOf builds the line that tells the newest part of the story, which told gives, or says empty while there is none.
// It grows to so many lines of text, and needs a [kit.Grow] place in a row.
func LastLineOf(form *bind.Form, empty string, mostLines int, told func() string) *kit.Box {
	const height, lineHeight = 36, 17
	latest, story := bind.Derived(form, told), kit.Small.In(kit.Ink).Wrapped("")
	form.Watch(func() { story.SetText(cmp.Or(*latest, empty)) })
	lead, lines := form.When(func() bool { return *latest != "" }, kit.Label.Line("Last")), kit.NewScroll(story)
	return kit.Row(lead, kit.Grow(lines.UpTo(float32(mostLines*lineHeight))), kit.Column(kit.Fixed(height, kit.Stack()))).Gap(8)
}
