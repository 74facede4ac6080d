package characters

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// list draws a list that the player writes out.
func (p *part) list(first builder.List) (fyne.CanvasObject, func(builder.List)) {
	shown := first
	var rows *kit.Rows[builder.Row]
	// Enter after the last item starts another, once that one is filled in.
	addAfter := func(i int) bool {
		if i != len(shown.Rows)-1 || shown.Rows[i].Blank {
			return false
		}
		shown.Add()
		p.Focus(rows.Row(i + 1))
		return true
	}
	rows = kit.NewRows(kit.Grid(max(first.Columns, 1)).Gap(8), func(i int) (fyne.CanvasObject, func(builder.Row)) {
		if !first.Endless {
			return p.listRow(shown.Rows[i], first.Abreast, nil)
		}
		return p.listRow(shown.Rows[i], first.Abreast, func() bool { return addAfter(i) })
	})
	links := kit.Row(kit.AddLink("Add "+first.Noun, func() {
		i := shown.Open
		if i == len(shown.Rows) {
			shown.Add()
		}
		p.Focus(rows.Row(i))
	})).Gap(4)
	if len(first.Ideas) > 0 {
		links.Add(kit.Link.Button("Ideas…", func() { p.showIdeas(&shown) }).Called(first.Noun + " ideas"))
	}
	return kit.Column(rows.Box, links).Gap(4), func(now builder.List) {
		shown = now
		rows.Set(now.Rows)
	}
}

func (p *part) listRow(shown builder.Row, abreast bool, onEnter func() bool) (fyne.CanvasObject, func(builder.Row)) {
	var fields []fyne.CanvasObject
	var follow bind.Form
	for i, text := range shown.Texts {
		field, hooks, show := p.text(text)
		if text.Paste != nil {
			hooks.OnEnter = onEnter
		}
		fields = append(fields, field)
		follow.Watch(func() { show(shown.Texts[i]) })
	}
	content := fields[0]
	switch {
	case shown.Note.Name != "":
		content = p.ratedRow(fields[0], &shown, &follow)
	case abreast:
		content = kit.Row(kit.Grow(fields[0]), kit.Grow(fields[1])).Gap(8)
	case len(fields) > 1:
		content = kit.Column(fields...).Gap(8)
	}
	remove := kit.RemoveButton(func() { shown.Remove() }).Called("Remove " + shown.Name).SkipTab()
	cross := kit.Column(remove)
	if shown.Texts[0].Label != "" {
		cross.Inset(20, 0, 0, 0)
	}
	// The cross keeps its room while hidden, so that fields do not jump as typing starts.
	return kit.Row(kit.Grow(content), kit.Fixed(30, cross)).Gap(2).Start(), func(now builder.Row) {
		shown = now
		kit.ShowIf(now.Remove != nil, remove)
		follow.Show()
	}
}

// ratedRow has the name and the rating on one line, and the quality and the note on the next.
func (p *part) ratedRow(name fyne.CanvasObject, row *builder.Row, follow *bind.Form) fyne.CanvasObject {
	note, hooks, showNote := p.text(row.Note)
	hooks.PassedByEnter = true
	pips := kit.NewPips(row.Rating.Name, row.Rating.Most, func(to int) { row.Rating.Set(to) })
	follow.Watch(func() {
		showNote(row.Note)
		pips.SetValue(row.Rating.Value)
		kit.ShowIf(!row.Rating.Hidden, pips.Box)
	})
	if len(row.Quality.Options) > 0 {
		quality := kit.NewDropdown(row.Quality.Label, row.Quality.Options, func(i int) { row.Quality.Choose(i) })
		follow.Watch(func() { quality.Select(row.Quality.Chosen) })
		note = kit.Row(kit.Fixed(102, quality.Button), kit.Grow(note)).Gap(6)
	}
	return kit.Column(kit.Row(kit.Grow(name), pips.Box).Gap(6), note).Gap(4).Inset(0, 0, 8, 0)
}

func (p *part) showIdeas(list *builder.List) {
	body := kit.Column(kit.Small.Wrapped("Click any that you like, and reword them afterwards if you wish.")).Gap(10)
	var chosen bind.Form
	for _, ideas := range list.Ideas {
		if ideas.Kind != "" {
			body.Add(kit.Column(kit.Strong.Line(ideas.Kind), kit.Small.Wrapped(ideas.Explanation)).Inset(6, 0, 0, 0))
		}
		chips := kit.Flow().Gap(6)
		for _, idea := range ideas.List {
			chip := kit.Chip.Button(idea, func() {
				list.ToggleIdea(idea)
				chosen.Show()
			}).Within(700)
			chosen.Watch(func() { chip.SetSelected(list.HasIdea(idea)) })
			chips.Add(chip)
		}
		body.Add(chips)
	}
	p.Ask(list.Noun+" ideas", 780, body, kit.Action{Label: "Done"})
}
