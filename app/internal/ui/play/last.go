package play

import (
	"cmp"

	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// LastLineOf builds the line that tells the newest part of the story, which told gives, or says empty while there is none.
// Undo stands beside it. It grows to so many lines of text, and needs a [kit.Grow] place in a row.
func LastLineOf[R any, C campaign.Character[C], T any](
	open *ui.OpenGroup[R, C, T], form *bind.Form, empty string, mostLines int, told func() string,
) *kit.Box {
	const height, lineHeight = 36, 17
	lead, story := kit.Label.Line("Last"), kit.Small.In(kit.Ink).Wrapped("")
	form.Watch(func() {
		latest := told()
		story.SetText(cmp.Or(latest, empty))
		kit.ShowIf(latest != "", lead)
	})
	return kit.Row(lead, kit.Grow(kit.NewScroll(story).UpTo(float32(mostLines*lineHeight))), undoButton(open, form),
		kit.Column(kit.Fixed(height, kit.Stack()))).Gap(8)
}

// undoButton builds an Undo that names its step, since not every step is part of the story.
func undoButton[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], form *bind.Form) *kit.Button {
	// A longer label would be cut short, so only the tooltip has it.
	const longestLabel = 18
	undo := kit.Quiet.WithIcon("", theme.ContentUndoIcon(), func() { open.Undo() }).Within(190).Called("Undo the last step")
	form.Watch(func() {
		step, undoable := open.LastStep()
		undo.SetLabel("Undo")
		if len(step.Label) <= longestLabel {
			undo.SetLabel("Undo: " + step.Label)
		}
		undo.Tip("Undo: " + step.Label)
		// A bare Undo would seem to be about the line, so it is not shown for a step taken on another tab or in a form.
		elsewhere := ui.PlaceOf(step).Tab != open.Tab || step.Section != ""
		kit.ShowIf(undoable && (len(step.Label) <= longestLabel || !elsewhere), undo)
	})
	return undo
}
