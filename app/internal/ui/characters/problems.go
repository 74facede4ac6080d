package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

func (p *part) problemNote(v *engine.Problem) *kit.Box {
	icon, words := kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Small.In(kit.Ink).Wrapped("")
	toggle, remedies := kit.Link.Button("", func() { p.agree(*v, !v.Agreed) }), bind.Buttons(kit.Row().Gap(4), kit.Link)
	// One button fits beside the words. Several go underneath.
	beside, under := kit.Row(), kit.Row()
	note := kit.Column(kit.Row(icon, kit.Grow(words), beside).Gap(8), under).Inset(5, 4, 5, 10).Rounded(6)
	p.Watch(func() {
		remedies.Set(engine.Map(p.remedies(*v), p.remedyChip))
		if remedies.Box.Visible() {
			beside.Set()
			under.Set(kit.Grow(kit.Stack()), remedies.Box, toggle)
		} else {
			under.Set()
			beside.Set(toggle)
		}
		picture, ink := ui.ProblemMark(*v)
		icon.Set(picture, ink)
		note.On(kit.Wash(ink))
		words.SetText(builder.Remark(*v))
		if v.Agreed {
			toggle.Tip("Count this as a problem again").SetLabel("Withdraw")
		} else {
			toggle.Tip("Your table has agreed to let this stand").SetLabel("Mark agreed")
		}
	})
	return note
}

func (p *part) remedyChip(remedy builder.Remedy) bind.Chip {
	if len(remedy.Ways) == 1 {
		return bind.Chip{Label: remedy.Label, Tip: remedy.Tip, Do: remedy.Ways[0].Do}
	}
	return bind.Chip{Label: remedy.Label + "…", Tip: remedy.Tip, Drop: func(under fyne.CanvasObject) {
		p.Menu(under, engine.Map(remedy.Ways, func(a builder.Button) *fyne.MenuItem { return fyne.NewMenuItem(a.Label, a.Do) })...)
	}}
}
