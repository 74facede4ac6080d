// Package reference is the dialog for reading a game's rules.
package reference

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Dialog is the dialog for reading a game's rules: a search, a list and an article.
type Dialog struct {
	window   *kit.Window
	dialog   *kit.Dialog
	articles engine.Compendium
	kinds    []engine.Shelf
	shown    engine.Compendium
	// here is where the reader is, and previous where each link that they followed was.
	here     position
	previous []position

	query  *kit.Entry
	filter *kit.Chips
	list   *kit.List[engine.Article]
	// pane shows read, the article that is selected.
	pane    bind.Form
	read    engine.Article
	reading *kit.Scroll
	back    *kit.Button
}

type position struct {
	query string
	// kind counts from 1; 0 is all of them.
	kind, selected int
	title          string
}

// Open shows a game's rules, at a topic if it has one.
func Open(window *kit.Window, game string, articles engine.Compendium, topic engine.Topic) *Dialog {
	r := &Dialog{window: window, articles: articles, pane: bind.Form{Waits: true}, kinds: []engine.Shelf{"All"}}
	for _, article := range articles {
		if !slices.Contains(r.kinds, article.Shelf) {
			r.kinds = append(r.kinds, article.Shelf)
		}
	}
	r.query = kit.NewSearch("Search the rules", "Search for a term, or ask a question", func(text string) {
		r.visit(position{query: text, kind: r.here.kind})
	})
	r.query.OnKey = r.navigate
	r.filter = kit.NewChips(engine.Map(r.kinds, func(s engine.Shelf) string { return string(s) }), r.chooseKind).SkipTab()
	r.list = kit.NewList(articleRow)
	r.list.OnChosen = r.choose
	r.back = kit.Link.WithIcon("", theme.NavigateBackIcon(), r.goBack).Called("Back").SkipTab()
	nothing := kit.Empty("Nothing matches", "Try fewer words, or another word for it.")
	article := r.pane.When(func() bool { return r.here.selected >= 0 }, r.article(&r.pane, &r.read))
	r.reading = kit.NewScroll(kit.Column(article, r.pane.When(func() bool { return r.here.selected < 0 }, nothing)).
		Inset(16, 28, 20, 24))

	const keys = "↑ ↓ move   ·   ← → change kind   ·   Page Down reads on   ·   Tab to links   ·   Backspace goes back"
	heading := kit.Row(kit.Title.Line("Rules reference"), kit.Grow(kit.Small.Line(game)), r.back).Gap(12)
	r.dialog = window.Framed(fyne.NewSize(1000, 820),
		kit.Column(kit.Fixed(33, heading), r.query, r.filter.Box).Gap(8).Inset(12, 20, 12, 20),
		kit.Panes(kit.Fixed(340, kit.Stack(r.list).Inset(6, 4, 6, 12)), kit.Grow(kit.Stack(r.reading).On(kit.Paper))),
		kit.Row(kit.Grow(kit.Small.Line(keys)), kit.Plain.Button("Close", window.CloseDialog)).Gap(8).Pad(10, 20),
	)
	r.dialog.OnKey = func(key fyne.KeyName) {
		// After a click on the article, typing searches again.
		if !r.navigate(key) && window.Canvas().Focused() == nil {
			window.Focus(r.query)
		}
	}
	r.visit(r.placeOf(topic))
	return r
}

// InFront reports whether the reference is still open, with nothing over it.
func (r *Dialog) InFront() bool { return r != nil && r.window.Top() == r.dialog }

// Follow turns to a topic, leaving a way back. With none, it only gives the search the keyboard.
func (r *Dialog) Follow(topic engine.Topic) {
	if topic.Name != "" {
		r.previous = append(r.previous, r.here)
		r.visit(r.placeOf(topic))
	}
	r.window.Focus(r.query)
}

// placeOf is a topic's article, or a search for a name that has none.
func (r *Dialog) placeOf(topic engine.Topic) position {
	if i := r.articles.Find(topic); i >= 0 {
		return position{selected: i}
	}
	return position{query: topic.Name}
}

func (r *Dialog) goBack() {
	if last := len(r.previous) - 1; last >= 0 {
		to := r.previous[last]
		r.previous = r.previous[:last]
		r.visit(to)
		r.query.SelectAll()
		r.window.Focus(r.query)
	}
}

func (r *Dialog) chooseKind(kind int) {
	r.visit(position{query: r.here.query, kind: kind})
	r.window.Focus(r.query)
}

// navigate takes the keys that the search field has no use for.
func (r *Dialog) navigate(key fyne.KeyName) bool {
	idle := r.query.Text == "" || r.window.Canvas().Focused() != r.query
	switch {
	case r.reading.Page(key):
	case key == fyne.KeyBackspace && idle:
		r.goBack()
	case key == fyne.KeyRight && idle:
		r.chooseKind((r.here.kind + 1) % len(r.kinds))
	case key == fyne.KeyLeft && idle:
		r.chooseKind((r.here.kind + len(r.kinds) - 1) % len(r.kinds))
	default:
		return r.list.Step(key)
	}
	return true
}

func (r *Dialog) visit(to position) {
	r.here = to
	r.query.SetValue(to.query)
	r.filter.Select(to.kind)
	found := r.matching(to.query)
	// A search that finds nothing of this kind should not hide what it found of another.
	r.shown = engine.Where(found, func(a engine.Article) bool { return to.kind == 0 || a.Shelf == r.kinds[to.kind] })
	if len(r.shown) == 0 {
		r.shown = found
	}
	kit.ShowIf(len(r.previous) > 0, r.back)
	if len(r.previous) > 0 {
		r.back.SetLabel("Back to " + r.previous[len(r.previous)-1].title)
	}
	r.choose(min(to.selected, len(r.shown)-1))
}

func (r *Dialog) matching(query string) engine.Compendium {
	if found := r.articles.Search(query); len(found) > 0 {
		return found
	}
	return search.Misspelt(r.articles, query, func(a engine.Article) string { return a.Name })
}

func (r *Dialog) choose(i int) {
	r.here.selected, r.here.title = i, "the search"
	r.window.Then(func() { r.list.Set(r.shown, r.here.selected) })
	if i >= 0 {
		r.read, r.here.title = r.shown[i], r.shown[i].Name
	}
	r.pane.Show()
	r.reading.ToTop()
}

func articleRow() (fyne.CanvasObject, func(engine.Article)) {
	name, tag, line := kit.Strong.Line(""), kit.Label.Line("").Within(120), kit.Small.Line("").Excerpt()
	return kit.Column(kit.Row(kit.Grow(name), tag).Gap(8), line).Pad(4, 10), func(a engine.Article) {
		kind, _, _ := strings.Cut(a.Tag, ",")
		name.SetText(a.Name)
		tag.SetText(kind)
		line.SetText(a.Brief())
	}
}
