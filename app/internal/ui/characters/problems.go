package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

func (p *part) problemNote() (fyne.CanvasObject, func(engine.Problem)) {
	icon, words, toggle := kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Small.In(kit.Ink).Wrapped(""), kit.Link.Button("", nil)
	remedies := kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(builder.Remedy)) { return p.remedyButton() })
	// One button fits beside the words. Several go underneath.
	beside, under := kit.Row(), kit.Row()
	note := kit.Column(kit.Row(icon, kit.Grow(words), beside).Gap(8), under).Inset(5, 4, 5, 10).Rounded(6)
	return note, func(problem engine.Problem) {
		offered := p.remedies(problem)
		remedies.Set(offered)
		if len(offered) > 0 {
			beside.Set()
			under.Set(kit.Grow(kit.Stack()), remedies.Box, toggle)
		} else {
			under.Set()
			beside.Set(toggle)
		}
		picture, ink := ui.ProblemMark(problem)
		icon.Set(picture, ink)
		note.On(kit.Wash(ink))
		toggle.OnTapped = func() { p.agree(problem, !problem.Agreed) }
		words.SetText(builder.Remark(problem))
		if problem.Agreed {
			toggle.Tip("Count this as a problem again").SetLabel("Withdraw")
		} else {
			toggle.Tip("Your table has agreed to let this stand").SetLabel("Mark agreed")
		}
	}
}

func (p *part) remedyButton() (fyne.CanvasObject, func(builder.Remedy)) {
	button := kit.Link.Button("", nil)
	return button, func(remedy builder.Remedy) {
		button.Tip(remedy.Tip).SetLabel(remedy.Label)
		button.OnTapped = remedy.Ways[0].Do
		if len(remedy.Ways) > 1 {
			button.SetLabel(remedy.Label + "…")
			button.OnTapped = func() {
				p.Menu(button, engine.Map(remedy.Ways, func(a builder.Button) *fyne.MenuItem { return fyne.NewMenuItem(a.Label, a.Do) })...)
			}
		}
	}
}
