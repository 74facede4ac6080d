package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
)

func (p *part) picks(shown builder.Picks) (fyne.CanvasObject, func(builder.Picks)) {
	rows, counter, totals := p.pickRows(), kit.NewBadge(), kit.Small.In(kit.Ink).Wrapped("")
	add := kit.AddLink(shown.Add.Label, func() { p.press(shown.Add) }).Called(shown.Add.Called())
	var box *kit.Box
	switch {
	case shown.Heading != "":
		box = kit.Column(kit.Row(kit.Fixed(84, kit.Strong.Line(shown.Heading)), counter.Box, add).Gap(8), rows.Box).Gap(2)
		p.leads[shown.Rule] = add
	case shown.Totals != "":
		box = kit.Column(rows.Box, kit.Row(add, kit.Grow(totals.Trailing()))).Gap(4)
	default:
		box = kit.Column(rows.Box, kit.Row(add)).Gap(4)
	}
	return box, func(now builder.Picks) {
		shown = now
		showQuota(counter, now.Quota)
		rows.Set(now.Rows)
		totals.SetText(now.Totals)
		kit.ShowIf(!now.Hidden, box)
		p.wants(add, now.Add.Wanted)
	}
}

// pickRows returns a list of picks, each with its summary and its follow-up choices.
func (p *part) pickRows() *kit.Rows[builder.Pick] {
	return kit.NewRows(kit.Column().Gap(6), func(int) (fyne.CanvasObject, func(builder.Pick)) {
		var shown builder.Pick
		name, tag, summary := kit.NewTerm(kit.Strong.Line("").Within(260), ""), kit.Small.Line(""), kit.Small.In(kit.Ink).Wrapped("")
		note, offer := kit.Small.In(kit.Accent).Wrapped(""), kit.AddLink("", func() { shown.Offer.Do() })
		noteRow := kit.Row(kit.Grow(note), offer).Gap(8)
		answers := picker.NewAnswers(func(question int, answer string) { shown.SetAnswer(question, answer) })
		remove := kit.RemoveButton(func() { shown.Remove() })
		edit := kit.Link.WithIcon(
			"Edit",
			theme.DocumentCreateIcon(),
			func() { p.editEntry(shown.Homemade) },
		).Tip(
			"Change its name, text or effects",
		)
		words := kit.Column(kit.Row(name, kit.Grow(tag)).Gap(8), summary, answers.Rows.Box, noteRow).Gap(3).Inset(4, 0, 2, 0)
		row := kit.Row(kit.Grow(words), edit, remove).Start().Gap(4).Inset(4, 4, 7, 12).On(kit.Paper).Rounded(8)
		return row, func(now builder.Pick) {
			shown = now
			topic := engine.Topic{Name: shown.Name, Key: shown.Key}
			name.Set(shown.Name, topic)
			row.About(topic)
			tag.SetText(shown.Tag)
			summary.SetOrHide(shown.Summary)
			answers.Show(shown.Pick, shown.Questions)
			note.SetText(shown.Note)
			offer.SetLabel(shown.Offer.Label)
			kit.ShowIf(shown.Note != "", noteRow)
			kit.ShowIf(shown.Offer.Label != "", offer)
			kit.ShowIf(shown.Homemade != "", edit.Called("Edit "+shown.Name))
			kit.ShowIf(shown.Remove != nil, remove.Called("Remove "+shown.Name))
		}
	})
}
