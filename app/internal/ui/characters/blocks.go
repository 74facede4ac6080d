package characters

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// draw makes the widgets for a block, which follow each later description of it.
func (p *part) draw(i int, block builder.Block) fyne.CanvasObject {
	switch first := block.(type) {
	case builder.Names:
		return following(p, i, first, p.names)
	case builder.Text:
		return following(p, i, first, p.text)
	case builder.Note:
		return following(p, i, first, p.note)
	case builder.Terms:
		return terms(first)
	case builder.Choice:
		return following(p, i, first, p.choice)
	case builder.Scores:
		return following(p, i, first, p.scores)
	case builder.Figures:
		return following(p, i, first, p.figures)
	case builder.Picks:
		return following(p, i, first, p.picks)
	case builder.Slots:
		return following(p, i, first, p.slots)
	case builder.Fields:
		return following(p, i, first, p.fields)
	case builder.List:
		return following(p, i, first, p.list)
	}
	panic(fmt.Sprintf("a %T has no widgets", block))
}

func following[B builder.Block, O fyne.CanvasObject](p *part, i int, first B, build func(*B) O) O {
	object, show := bind.PartLike(p, first, build)
	p.Watch(func() {
		if blocks := p.described.Blocks; i < len(blocks) {
			if now, same := blocks[i].(B); same {
				show(now)
			}
		}
	})
	return object
}

func (p *part) note(v *builder.Note) *kit.Text {
	inks := map[view.Tone]kit.Colour{view.Quiet: kit.Muted, view.Plain: kit.Ink, view.Loud: kit.Accent}
	return p.Optional(kit.Small.In(inks[v.Tone]).Wrapped(""), &v.Text)
}

func (p *part) text(v *builder.Text) fyne.CanvasObject { return p.hookedText(v, kit.Hooks{}) }

func (p *part) hookedText(v *builder.Text, hooks kit.Hooks) fyne.CanvasObject {
	var field kit.Field
	typed := func(text string) { v.Set(text) }
	if v.Paste != nil {
		hooks.OnLines = func(lines []string) { v.Paste(lines) }
	}
	if v.Shape >= builder.Paragraph {
		notes := kit.NewNotes(v.Name, v.Hint, typed)
		if v.Shape == builder.Paragraph {
			notes.Paragraph()
		}
		field, notes.Hooks = notes, hooks
	} else {
		entry := kit.NewEntry(v.Name, v.Hint, typed)
		if v.Private != "" {
			entry.Concealed()
		}
		field, entry.Hooks = entry, hooks
	}
	p.Watch(func() { field.SetValue(v.Value) })
	var whole fyne.CanvasObject = field
	if v.People != nil {
		menu := kit.IconButton("Choose from the group", kit.PeopleIcon, nil).SkipTab().Drops(func() []*fyne.MenuItem {
			sorted := search.Sorted(v.People, func(other builder.Person) string { return other.Name })
			return engine.Map(sorted, func(other builder.Person) *fyne.MenuItem {
				return fyne.NewMenuItem(kit.Brief(other.Name), other.Choose)
			})
		})
		whole = kit.Row(kit.Grow(whole), p.When(func() bool { return len(v.People) > 0 }, menu)).Gap(2)
	}
	if v.Label != "" {
		whole = kit.Labelled(v.Label, whole)
	}
	if v.Shape == builder.Short {
		whole = kit.Row(kit.Fixed(200, whole))
	}
	return whole
}

func (p *part) names(v *builder.Names) *kit.Box {
	const side = 52
	use := func(picture []byte) { v.SetPortrait("Set the portrait", picture) }
	choose := func() { p.ChoosePortrait(use) }
	picture, empty := kit.NewPortrait(side), kit.Column(kit.Fixed(side, kit.Row(kit.NewIcon(theme.MediaPhotoIcon(), kit.Muted)))).Centre()
	portrait := kit.Plain.Around(kit.Stack(empty, picture.Box), nil).Called("Portrait").Tip("Add or change a portrait").SkipTab()
	portrait.OnTapped = func() {
		if !picture.Box.Visible() {
			choose()
			return
		}
		p.Menu(portrait,
			fyne.NewMenuItem("Crop again…", func() { p.CropPortrait(v.Portrait, use) }),
			fyne.NewMenuItem("Choose another…", choose),
			fyne.NewMenuItem("Remove", func() { v.SetPortrait("Remove the portrait", nil) }),
		)
	}
	p.Watch(func() {
		picture.Set(v.Portrait)
		kit.ShowIf(!picture.Box.Visible(), empty)
	})
	return kit.Row(kit.Fixed(side, portrait), kit.Share(2, p.text(&v.Name)), kit.Share(1, p.text(&v.Player))).Gap(8)
}

func terms(all builder.Terms) fyne.CanvasObject {
	explained := kit.Column().Gap(2).Pad(8, 12).On(kit.Paper).Rounded(8)
	for _, term := range all {
		explained.Add(kit.Row(kit.Fixed(112, kit.Label.In(kit.Ink).Wrapped(term.Name)), kit.Grow(kit.Small.Wrapped(term.Summary))).Start())
	}
	return explained
}

func (p *part) choice(v *builder.Choice) fyne.CanvasObject {
	chips := kit.NewChips(nil, func(i int) { v.Choose(i) })
	p.Watch(func() {
		chips.SetLabels(v.Options)
		chips.Select(v.Chosen)
	})
	return p.When(func() bool { return len(v.Options) > 0 }, kit.Column(p.Text(kit.Label.Line(""), &v.Label), chips.Box).Gap(3))
}

func (p *part) scores(all *builder.Scores) *kit.Box {
	return bind.Rows(p, kit.Column().Gap(6), (*[]builder.Rating)(all), func(v *builder.Rating) *kit.Box {
		pips := p.pips(v)
		p.Watch(func() { p.wants(pips.Box, v.Value == 0) })
		return kit.Row(kit.Fixed(56, kit.Strong.Term(v.Name)), pips.Box, kit.Grow(kit.Small.Wrapped(v.About))).Gap(12)
	})
}

func (p *part) pips(v *builder.Rating) *kit.Pips {
	pips := kit.NewPips(v.Name, v.Most, func(to int) { v.Set(to) })
	p.Watch(func() { pips.SetValue(v.Value) })
	return pips
}

func (p *part) figures(all *builder.Figures) *kit.Box {
	return bind.Rows(p, kit.Grid(len(*all)).Gap(8), (*[]builder.Figure)(all), func(v *builder.Figure) *kit.Box {
		value := p.Text(kit.Title.In(kit.Accent).Line("").Centred(), &v.Value)
		top := kit.Row(kit.Grow(kit.Column(kit.Strong.Term(v.Name), kit.Small.Wrapped(v.About))), kit.Fixed(26, value))
		return kit.Column(top, p.Text(kit.Small.Wrapped(""), &v.Working)).Gap(2).Pad(7, 10).On(kit.Paper).Rounded(8)
	})
}
