package play

import (
	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

func (p *pane) prepareBar() fyne.CanvasObject {
	back := p.button(kit.Plain, &p.preparation.Back).LeavesFocus()
	hint := kit.Small.Line("Each is saved as you go. The board in play and the TV stay as they are.")
	return kit.Row(kit.Heading.Line("Preparing rolls"), kit.Grow(hint), back).Gap(12).Pad(7, 10).On(kit.CautionWash)
}

func (p *pane) prepareView() fyne.CanvasObject {
	v := &p.preparation
	lists := rows(p, kit.Column().Gap(4).Pad(4, 10), &v.Lists, func(p *pane, list *section) fyne.CanvasObject {
		return kit.Column(p.text(kit.Label.Line(""), &list.Title),
			rows(p, kit.Column().Gap(1), &list.Controls, (*pane).preparedRoll)).Gap(4)
	})
	add := p.labelled(kit.AddLink("", nil), &v.New)
	return p.columns(kit.Column(kit.Row(add).Pad(4, 4), kit.Grow(kit.NewScroll(lists))).On(kit.Sidebar), &v.Stakes, p.preparePanel(v))
}

func (p *pane) preparedRoll(c *control) fyne.CanvasObject {
	return p.acts(kit.Quiet.Around(kit.Column(p.text(kit.Body.Wrapped(""), &c.Label)).Pad(4, 8), nil), c).LeavesFocus()
}

func (p *pane) preparePanel(v *schemaview.Preparation) fyne.CanvasObject {
	notes := kit.NewNotes(v.Notes.Label, v.Notes.Hint, func(text string) { p.controls.Enter(v.Notes, view.Entered{Text: text}) })
	p.watch(func() { notes.SetValue(v.Notes.Text) })
	details := kit.Column(
		kit.Labelled(v.Kinds.Title, p.chips(&v.Kinds.Controls).Gap(5)), p.lines(kit.Small.Wrapped(""), &v.Kinds),
		kit.Labelled("Notes, for the guide only", notes), p.suggestions(&v.Suggestions),
		p.heading("Foes", kit.Stack(), &v.AddFoe), rows(p, kit.Column().Gap(2), &v.Foes, (*pane).foe),
	).Gap(6)
	others := kit.Row().Gap(5)
	for _, c := range []*control{&v.Print, &v.Duplicate, &v.Remove} {
		others.Add(kit.Grow(p.button(kit.Plain, c)))
	}
	return p.panel(kit.Grow(kit.NewScroll(details)), others, kit.Fixed(36, p.button(kit.Plain, &v.Lay).LeavesFocus()))
}
