package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
)

func (p *part) picks(v *builder.Picks) fyne.CanvasObject {
	rows := bind.EveryRow(p, kit.Column().Gap(6), func() []builder.Pick { return v.Rows }, p.pick).Box
	add := p.addLink(&v.Add).Called(v.Add.Called())
	var box *kit.Box
	switch {
	case v.Heading != "":
		box = kit.Column(kit.Row(kit.Fixed(84, kit.Strong.Line(v.Heading)), p.counter(&v.Quota).Box, add).Gap(8), rows).Gap(2)
		p.leads[v.Rule] = add
	case v.Totals != "":
		box = kit.Column(rows, kit.Row(add, kit.Grow(p.Text(kit.Small.In(kit.Ink).Wrapped("").Trailing(), &v.Totals)))).Gap(4)
	default:
		box = kit.Column(rows, kit.Row(add)).Gap(4)
	}
	return p.When(func() bool { return !v.Hidden }, box)
}

// pick is one that has been taken, with its summary and its follow-up choices.
func (p *part) pick(v *builder.Pick) *kit.Box {
	name, tag := kit.NewTerm(kit.Strong.Line("").Within(260), ""), p.Text(kit.Small.Line(""), &v.Tag)
	summary, offer := p.Optional(kit.Small.In(kit.Ink).Wrapped(""), &v.Summary), kit.AddLink("", func() { v.Offer.Do() })
	note := kit.Row(kit.Grow(p.Text(kit.Small.In(kit.Accent).Wrapped(""), &v.Note)), offer).Gap(8)
	answers := picker.NewAnswers(func(question int, answer string) { v.SetAnswer(question, answer) })
	remove := kit.RemoveButton(func() { v.Remove() })
	edit := kit.Link.WithIcon("Edit", theme.DocumentCreateIcon(), func() { p.editEntry(v.Homemade) }).
		Tip("Change its name, text or effects")
	words := kit.Column(kit.Row(name, kit.Grow(tag)).Gap(8), summary, answers.Rows.Box, note).Gap(3).Inset(4, 0, 2, 0)
	row := kit.Row(kit.Grow(words), edit, remove).Start().Gap(4).Inset(4, 4, 7, 12).On(kit.Paper).Rounded(8)
	p.Watch(func() {
		topic := engine.Topic{Name: v.Name, Key: v.Key}
		name.Set(v.Name, topic)
		row.About(topic)
		answers.Show(v.Pick, v.Questions)
		offer.SetLabel(v.Offer.Label)
		kit.ShowIf(v.Note != "", note)
		kit.ShowIf(v.Offer.Label != "", offer)
		kit.ShowIf(v.Homemade != "", edit.Called("Edit "+v.Name))
		kit.ShowIf(v.Remove != nil, remove.Called("Remove "+v.Name))
	})
	return row
}
