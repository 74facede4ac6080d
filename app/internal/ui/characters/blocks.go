package characters

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// draw makes the widgets for a block, and the function that shows a later description of it in them.
func (p *part) draw(block builder.Block) (fyne.CanvasObject, func(builder.Block)) {
	switch first := block.(type) {
	case builder.Names:
		return showing(p.names(first))
	case builder.Text:
		field, _, show := p.text(first)
		return showing(field, show)
	case builder.Note:
		inks := map[view.Tone]kit.Colour{view.Quiet: kit.Muted, view.Plain: kit.Ink, view.Loud: kit.Accent}
		note := kit.Small.In(inks[first.Tone]).Wrapped("")
		return showing(note, func(now builder.Note) { note.SetOrHide(now.Text) })
	case builder.Terms:
		return terms(first), func(builder.Block) {}
	case builder.Choice:
		return showing(choice())
	case builder.Scores:
		return showing(p.scores(first))
	case builder.Figures:
		return showing(figures(first))
	case builder.Picks:
		return showing(p.picks(first))
	case builder.Slots:
		return showing(slots())
	case builder.Fields:
		return showing(p.fields(first))
	case builder.List:
		return showing(p.list(first))
	}
	panic(fmt.Sprintf("a %T has no widgets", block))
}

func showing[B builder.Block](object fyne.CanvasObject, show func(B)) (fyne.CanvasObject, func(builder.Block)) {
	return object, func(block builder.Block) {
		if now, same := block.(B); same {
			show(now)
		}
	}
}

func (p *part) text(shown builder.Text) (field fyne.CanvasObject, hooks *kit.Hooks, _ func(builder.Text)) {
	var setValue func(string)
	typed := func(text string) { shown.Set(text) }
	if shown.Shape >= builder.Paragraph {
		notes := kit.NewNotes(shown.Name, shown.Hint, typed)
		if shown.Shape == builder.Paragraph {
			notes.Paragraph()
		}
		field, hooks, setValue = notes, &notes.Hooks, notes.SetValue
	} else {
		entry := kit.NewEntry(shown.Name, shown.Hint, typed)
		if shown.Private != "" {
			entry.Concealed()
		}
		field, hooks, setValue = entry, &entry.Hooks, entry.SetValue
	}
	if shown.Paste != nil {
		hooks.OnLines = func(lines []string) { shown.Paste(lines) }
	}
	var menu *kit.Button
	if shown.People != nil {
		menu = kit.IconButton("Choose from the group", kit.PeopleIcon, func() {
			sorted := search.Sorted(shown.People, func(other builder.Person) string { return other.Name })
			p.Menu(menu, engine.Map(sorted, func(other builder.Person) *fyne.MenuItem {
				return fyne.NewMenuItem(kit.Brief(other.Name), other.Choose)
			})...)
		}).SkipTab()
		field = kit.Row(kit.Grow(field), menu).Gap(2)
	}
	if shown.Label != "" {
		field = kit.Labelled(shown.Label, field)
	}
	if shown.Shape == builder.Short {
		field = kit.Row(kit.Fixed(200, field))
	}
	return field, hooks, func(now builder.Text) {
		shown = now
		setValue(now.Value)
		if menu != nil {
			kit.ShowIf(len(now.People) > 0, menu)
		}
	}
}

func (p *part) names(shown builder.Names) (fyne.CanvasObject, func(builder.Names)) {
	const side = 52
	use := func(picture []byte) { shown.SetPortrait("Set the portrait", picture) }
	choose := func() { p.ChoosePortrait(use) }
	picture, empty := kit.NewPortrait(side), kit.Column(kit.Fixed(side, kit.Row(kit.NewIcon(theme.MediaPhotoIcon(), kit.Muted)))).Centre()
	portrait := kit.Plain.Around(kit.Stack(empty, picture.Box), nil).Called("Portrait").Tip("Add or change a portrait").SkipTab()
	portrait.OnTapped = func() {
		if !picture.Box.Visible() {
			choose()
			return
		}
		p.Menu(
			portrait,
			fyne.NewMenuItem("Crop again…", func() { p.CropPortrait(shown.Portrait, use) }),
			fyne.NewMenuItem(
				"Choose another…",
				choose,
			),
			fyne.NewMenuItem("Remove", func() { shown.SetPortrait("Remove the portrait", nil) }),
		)
	}
	name, _, showName := p.text(shown.Name)
	player, _, showPlayer := p.text(shown.Player)
	return kit.Row(kit.Fixed(side, portrait), kit.Share(2, name), kit.Share(1, player)).Gap(8), func(now builder.Names) {
		shown = now
		picture.Set(now.Portrait)
		kit.ShowIf(!picture.Box.Visible(), empty)
		showName(now.Name)
		showPlayer(now.Player)
	}
}

func terms(all builder.Terms) fyne.CanvasObject {
	explained := kit.Column().Gap(2).Pad(8, 12).On(kit.Paper).Rounded(8)
	for _, term := range all {
		explained.Add(kit.Row(kit.Fixed(112, kit.Label.In(kit.Ink).Wrapped(term.Name)), kit.Grow(kit.Small.Wrapped(term.Summary))).Start())
	}
	return explained
}

func choice() (fyne.CanvasObject, func(builder.Choice)) {
	var shown builder.Choice
	label, chips := kit.Label.Line(""), kit.NewChips(nil, func(i int) { shown.Choose(i) })
	box := kit.Column(label, chips.Box).Gap(3)
	return box, func(now builder.Choice) {
		shown = now
		label.SetText(now.Label)
		chips.SetLabels(now.Options)
		chips.Select(now.Chosen)
		kit.ShowIf(len(now.Options) > 0, box)
	}
}

func (p *part) scores(shown builder.Scores) (fyne.CanvasObject, func(builder.Scores)) {
	rows, all := kit.Column().Gap(6), make([]*kit.Pips, len(shown))
	for i, score := range shown {
		all[i] = kit.NewPips(score.Name, score.Most, func(to int) { shown[i].Set(to) })
		rows.Add(kit.Row(kit.Fixed(56, kit.Strong.Term(score.Name)), all[i].Box, kit.Grow(kit.Small.Wrapped(score.About))).Gap(12))
	}
	return rows, func(now builder.Scores) {
		shown = now
		for i, pips := range all {
			pips.SetValue(now[i].Value)
			p.wants(pips.Box, now[i].Value == 0)
		}
	}
}

func figures(first builder.Figures) (fyne.CanvasObject, func(builder.Figures)) {
	tiles := kit.NewRows(kit.Grid(len(first)).Gap(8), func(i int) (fyne.CanvasObject, func(builder.Figure)) {
		value, working := kit.Title.In(kit.Accent).Line("").Centred(), kit.Small.Wrapped("")
		top := kit.Row(kit.Grow(kit.Column(kit.Strong.Term(first[i].Name), kit.Small.Wrapped(first[i].About))), kit.Fixed(26, value))
		return kit.Column(top, working).Gap(2).Pad(7, 10).On(kit.Paper).Rounded(8), func(now builder.Figure) {
			value.SetText(now.Value)
			working.SetText(now.Working)
		}
	})
	return tiles.Box, func(now builder.Figures) { tiles.Set(now) }
}
