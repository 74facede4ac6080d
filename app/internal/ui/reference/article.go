package reference

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// articlePane is the reading pane of the [Dialog].
type articlePane struct {
	box, related             *kit.Box
	name, tag, summary, note *kit.Text
	passages                 *kit.Rows[numbered]
	terms                    *kit.Rows[engine.Entry]
	links                    *kit.Chips
	topics                   []engine.Topic
}

// numbered is a passage with its place in a run of steps.
type numbered struct {
	engine.Passage
	step int
}

func newArticlePane(window *kit.Window) *articlePane {
	p := &articlePane{
		name: kit.Title.Wrapped(""), tag: kit.Label.Wrapped(""),
		summary: kit.Type{Size: 16, Colour: kit.Ink}.Wrapped(""), note: kit.Body.In(kit.Accent).Wrapped(""),
		passages: kit.NewRows(kit.Column().Gap(7), passageRow), terms: NewTermRows(),
	}
	p.links = kit.NewChips(nil, func(i int) { window.LookUp(p.topics[i]) })
	p.related = kit.Column(kit.Label.Line("See also"), p.links.Box).Gap(6).Inset(6, 0, 0, 0)
	p.box = kit.Column(kit.Column(p.name, p.tag), p.summary, p.note, p.passages.Box, p.terms.Box, p.related).Gap(12)
	return p
}

func (p *articlePane) show(a engine.Article, all engine.Compendium) {
	p.name.SetText(a.Name)
	p.tag.SetText(view.Sourced(a.Tag, a.Entry))
	p.summary.SetOrHide(a.Summary)
	p.note.SetOrHide(a.Note)
	step := 0
	p.passages.Set(engine.Map(a.Body, func(passage engine.Passage) numbered {
		step++
		if passage.Form != engine.NumberedStep {
			step = 0
		}
		return numbered{passage, step}
	}))
	p.terms.Set(a.Terms)

	// Every link is repeated here, where the keyboard can reach it.
	p.topics = nil
	for _, link := range slices.Concat(a.See, a.Links(), engine.Map(a.Terms, termTopic)) {
		if i := all.Find(link); i >= 0 && all[i].Topic() != a.Topic() && !slices.Contains(p.topics, all[i].Topic()) {
			p.topics = append(p.topics, all[i].Topic())
		}
	}
	p.links.SetLabels(engine.Map(p.topics, func(t engine.Topic) string { return t.Name }))
	kit.ShowIf(len(p.topics) > 0, p.related)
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
