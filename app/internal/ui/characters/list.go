package characters

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// list draws a list that the player writes out.
func (p *part) list(v *builder.List) *kit.Box {
	var rows *kit.Rows[builder.Row]
	built := 0
	rows = bind.EveryRow(p, kit.Grid(max(v.Columns, 1)).Gap(8), func() []builder.Row { return v.Rows }, func(row *builder.Row) *kit.Box {
		built++
		next := built
		// Enter after the last item starts another, once that one is filled in.
		return p.listRow(row, v, func() bool {
			if next != len(v.Rows) || row.Blank {
				return false
			}
			v.Add()
			p.Focus(rows.Row(next))
			return true
		})
	})
	links := kit.Row(kit.AddLink("Add "+v.Noun, func() {
		i := v.Open
		if i == len(v.Rows) {
			v.Add()
		}
		p.Focus(rows.Row(i))
	})).Gap(4)
	if len(v.Ideas) > 0 {
		links.Add(kit.Link.Button("Ideas…", func() { p.showIdeas(v) }).Called(v.Noun + " ideas"))
	}
	return kit.Column(rows.Box, links).Gap(4)
}

func (p *part) listRow(v *builder.Row, list *builder.List, onEnter func() bool) *kit.Box {
	var fields []fyne.CanvasObject
	for i, text := range v.Texts {
		var hooks kit.Hooks
		if list.Endless && text.Paste != nil {
			hooks.OnEnter = onEnter
		}
		p.Watch(func() { text = v.Texts[i] })
		fields = append(fields, p.hookedText(&text, hooks))
	}
	content := fields[0]
	switch {
	case v.Note.Name != "":
		content = p.ratedRow(fields[0], v)
	case list.Abreast:
		content = kit.Row(kit.Grow(fields[0]), kit.Grow(fields[1])).Gap(8)
	case len(fields) > 1:
		content = kit.Column(fields...).Gap(8)
	}
	remove := kit.RemoveButton(func() { v.Remove() }).Called("Remove " + v.Name).SkipTab()
	cross := kit.Column(p.When(func() bool { return v.Remove != nil }, remove))
	if v.Texts[0].Label != "" {
		cross.Inset(20, 0, 0, 0)
	}
	// The cross keeps its room while hidden, so that fields do not jump as typing starts.
	return kit.Row(kit.Grow(content), kit.Fixed(30, cross)).Gap(2).Start()
}

// ratedRow has the name and the rating on one line, and the quality and the note on the next.
func (p *part) ratedRow(name fyne.CanvasObject, v *builder.Row) fyne.CanvasObject {
	note := p.hookedText(&v.Note, kit.Hooks{PassedByEnter: true})
	rating := p.When(func() bool { return !v.Rating.Hidden }, p.pips(&v.Rating).Box)
	if len(v.Quality.Options) > 0 {
		quality := kit.NewDropdown(v.Quality.Label, v.Quality.Options, func(i int) { v.Quality.Choose(i) })
		p.Watch(func() { quality.Select(v.Quality.Chosen) })
		note = kit.Row(kit.Fixed(102, quality.Button), kit.Grow(note)).Gap(6)
	}
	return kit.Column(kit.Row(kit.Grow(name), rating).Gap(6), note).Gap(4).Inset(0, 0, 8, 0)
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
