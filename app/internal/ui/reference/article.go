package reference

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// numbered is a passage with its place in a run of steps.
type numbered struct {
	engine.Passage
	step int
}

// article is the reading pane of the dialog.
func (r *Dialog) article(f *bind.Form, a *engine.Article) *kit.Box {
	var topics []engine.Topic
	tag, passages, terms := kit.Label.Wrapped(""), kit.NewRows(kit.Column().Gap(7), passageRow), NewTermRows()
	links := kit.NewChips(nil, func(i int) { r.window.LookUp(topics[i]) })
	f.Watch(func() {
		tag.SetText(view.Sourced(a.Tag, a.Entry))
		step := 0
		passages.Set(engine.Map(a.Body, func(passage engine.Passage) numbered {
			step++
			if passage.Form != engine.NumberedStep {
				step = 0
			}
			return numbered{passage, step}
		}))
		terms.Set(a.Terms)

		// Every link is repeated here, where the keyboard can reach it.
		all := r.articles
		topics = nil
		for _, link := range slices.Concat(a.See, a.Links(), engine.Map(a.Terms, termTopic)) {
			if i := all.Find(link); i >= 0 && all[i].Topic() != a.Topic() && !slices.Contains(topics, all[i].Topic()) {
				topics = append(topics, all[i].Topic())
			}
		}
		links.SetLabels(engine.Map(topics, func(t engine.Topic) string { return t.Name }))
	})
	return kit.Column(
		kit.Column(f.Text(kit.Title.Wrapped(""), &a.Name), tag), f.Optional(kit.Body.Sized(16).Wrapped(""), &a.Summary),
		f.Optional(kit.Body.In(kit.Accent).Wrapped(""), &a.Note), passages.Box, terms.Box,
		f.When(func() bool { return len(topics) > 0 }, kit.Column(kit.Label.Line("See also"), links.Box).Gap(6).Inset(6, 0, 0, 0)),
	).Gap(12)
}

func passageRow(int) (fyne.CanvasObject, func(numbered)) {
	const indent, disc = 30, 21
	heading, words := kit.Type{Size: 17, Style: kit.Heading.Style, Colour: kit.Ink}.Line(""), kit.NewProse()
	number := kit.Label.In(kit.OnAccent).Line("").Centred()
	above := kit.Column(heading).Inset(8, 0, 0, 0)
	step := kit.Column(kit.Fixed(disc, kit.Stack(number).On(kit.Accent).Rounded(disc))).Inset(0, indent-disc, 0, 0)
	bullet := kit.Column(kit.Fixed(5, kit.Stack().On(kit.Muted).Rounded(5))).Inset(8, indent-13, 0, 8)
	row := kit.Row(kit.Fixed(indent, step), kit.Fixed(indent, bullet), kit.Grow(words), kit.Grow(above)).Start()
	return row, func(p numbered) {
		kit.ShowIf(p.Form == engine.NumberedStep, step)
		kit.ShowIf(p.Form == engine.Bullet, bullet)
		kit.ShowIf(p.Form == engine.Subheading, above)
		kit.ShowIf(p.Form != engine.Subheading, words)
		number.SetText(strconv.Itoa(p.step))
		words.Set(p.Passage)
		if p.Form == engine.Subheading {
			heading.SetText(p.Text())
		}
	}
}

// termTopic goes by name alone, since a glossary's keys are not those of a catalogue.
func termTopic(term engine.Entry) engine.Topic { return engine.Topic{Name: term.Name} }

// NewTermRows explains the terms that a summary uses.
func NewTermRows() *kit.Rows[engine.Entry] {
	return kit.NewRows(kit.Column(kit.Divider()).Gap(8).Inset(6, 0, 0, 0), func(int) (fyne.CanvasObject, func(engine.Entry)) {
		name, meaning := kit.Label.Term(""), kit.Small.Wrapped("")
		return kit.Row(kit.Fixed(124, name), kit.Grow(meaning)).Start().Gap(6), func(term engine.Entry) {
			name.Set(term.Name, termTopic(term))
			meaning.SetText(term.Summary)
		}
	})
}
