package play

import (
	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// newEndings has a click for each thing that gives a player something back.
func (p *soloPanel) newEndings() *kit.Box {
	endings := kit.NewRows(kit.Column().Gap(5), func(int) (fyne.CanvasObject, func(rview.Control)) {
		title, does := kit.Strong.Line(""), kit.Small.Wrapped("")
		b := kit.Plain.Around(kit.Column(title, does).Pad(5, 12), nil)
		return b, func(ending rview.Control) {
			title.SetText(ending.Label)
			title.SetColour(kit.Ink)
			if ending.Refusal != nil {
				title.SetColour(kit.Muted)
			}
			does.SetOrHide(ending.Detail)
			p.controls.Chip(ending).ApplyTo(b)
		}
	})
	title, tracked := kit.Label.Line(""), newLines(kit.Small.In(kit.Caution))
	p.watch(func() {
		title.SetText(p.view.Endings.Title)
		tracked.Set(p.view.Endings.Lines)
		endings.Set(p.view.Endings.Controls)
	})
	return kit.Column(title, tracked.Box, endings.Box, p.refreshing().Inset(8, 0, 0, 0)).Gap(5).Pad(6, 12)
}

func (p *soloPanel) refreshing() *kit.Box {
	title, words, asLead := kit.Label.Term(""), newLines(kit.Small), newLines(kit.Body.Sized(13))
	partners, foil, scores := bind.Chips(), kit.Plain.Button("", nil), newSegments()
	skills := bind.Chips()
	box := kit.Column(title, words.Box, partners.Box, foil, skills.Box, asLead.Box, scores.Box).Gap(5)
	p.watch(func() {
		kit.ShowIf(!p.view.Refreshing.Empty(), box)
		if shown := p.view.Refreshing; !shown.Empty() {
			title.Set(shown.Title, shown.About)
			words.Set(shown.Lines)
			partners.Set(p.controls.Chips(shown.Parts[0].Controls))
			p.controls.Chip(shown.Parts[1].Controls[0]).ShowOn(foil)
			skills.Set(p.controls.Chips(shown.Parts[2].Controls))
			asLead.Set(shown.Parts[3].Lines)
			scores.Set(p.controls.Chips(shown.Parts[3].Controls))
		}
	})
	return box
}
