// Package picker is the dialog for choosing from a catalogue.
package picker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/search"
	"github.com/tentfold/tentfold/engine"
)

// Offer is a catalogue entry as a [Dialog] shows it.
type Offer struct {
	Entry engine.Entry
	// Kind is the filter that it falls under, and Tag describes it: "Positive Trait, Mind".
	Kind, Tag string
	// Price, if set, stands in the list in place of Kind.
	Price string
	// Note is a further line under the summary.
	Note string
	// Suggested entries lead the list.
	Suggested bool
	// Refusal says why taking it would break a rule. It can still be taken.
	Refusal error
	// Clash warns that it works against something already held.
	Clash string
	// Taken marks an entry that the character has, and may be able to take again.
	Taken bool
	Take  func(engine.Pick)
}

// Has reports whether any of the picks is of an entry.
func Has(picks []engine.Pick, entry engine.Entry) bool {
	return slices.ContainsFunc(picks, func(pick engine.Pick) bool { return pick.Key == entry.Key })
}

// Dialog is a dialog for choosing from a catalogue, by mouse or by keyboard alone.
type Dialog struct {
	// Noun is what is being chosen: "Trait".
	Noun, Title string
	// Kind is the filter to start on; "" shows all.
	Kind   string
	Offers func() []Offer
	// Progress returns the counters to show. While more is set the picker stays
	// open after a pick, on the kind that next names.
	Progress func() (counters string, more bool, next string)
	// Invent takes an entry of the player's own, or says why it cannot.
	Invent func(kind, name, summary string) error
	// Terms are explained under any summary that uses them.
	Terms engine.Glossary
	// Everyday is further words that the search finds entries by.
	Everyday engine.Everyday
	// NewKinds lets a home-made entry name a kind that is not listed, under this label.
	NewKinds string
	// KindNoun is what a kind is called, if not "Kind".
	KindNoun string
}

type picker struct {
	Dialog
	window   *kit.Window
	dialog   *kit.Dialog
	kinds    []string
	offers   []Offer
	shown    []Offer
	selected int

	content  *kit.Box
	query    *kit.Entry
	filter   *kit.Chips
	counters *kit.Text
	list     *kit.List[Offer]
	detail   *offerDetail
	own      *ownEntry
	take     *kit.Button
}

// Open shows the picker.
func (config Dialog) Open(window *kit.Window) {
	p := &picker{Dialog: config, window: window, offers: config.Offers(), counters: kit.Small.Line("")}
	for _, offer := range p.offers {
		if !slices.Contains(p.kinds, offer.Kind) {
			p.kinds = append(p.kinds, offer.Kind)
		}
	}
	p.query = kit.NewEntry("Search", "Search by name or by what it does", func(string) { p.refilter() })
	p.query.Icon = theme.SearchIcon()
	p.query.OnKey = p.steer
	p.filter = kit.NewChips(append([]string{"All"}, p.kinds...), p.chooseKind).SkipTab()
	kit.ShowIf(len(p.kinds) > 1, p.filter.Box)
	p.list = kit.NewList(offerRow)
	p.list.OnChosen = func(i int, again bool) {
		p.choose(i)
		if again {
			p.advance()
		}
	}
	p.detail, p.own = newOfferDetail(window, p.Terms, p.advance), newOwnEntry(p.Noun, cmp.Or(p.KindNoun, "Kind"), p.kinds, p.NewKinds)
	p.take = kit.Primary.Button("", p.advance).Called("Take")

	keys := "↑ ↓ move   ·   ← → change kind   ·   Enter takes   ·   F1 rules   ·   Esc closes"
	reading := kit.NewScroll(kit.Column(p.detail.box, p.own.box).Pad(16, 20))
	p.content = kit.Column(
		kit.Column(kit.Row(kit.Title.Line(p.Title), kit.Spacer(), p.counters), p.query, p.filter.Box).Gap(8).Inset(14, 20, 12, 20),
		kit.Divider(),
		kit.Grow(kit.Row(kit.Fixed(360, kit.Stack(p.list).Inset(6, 4, 6, 12)), kit.Divider(), kit.Grow(kit.Stack(reading).On(kit.Paper))).Stretch().Pad(0, 1)),
		kit.Divider(),
		kit.Row(kit.Grow(kit.Small.Line(keys)), p.take, kit.Plain.Button("Close", func() { p.dialog.Close() })).Gap(8).Pad(12, 20),
	)
	p.dialog = window.Panel(fyne.NewSize(920, 620), p.content)
	p.dialog.OnEnter = p.advance
	p.dialog.OnKey = func(key fyne.KeyName) { p.list.Step(key) }
	counters, _, _ := p.Progress()
	p.counters.SetText(counters)
	p.refilter()
}

func offerRow() (fyne.CanvasObject, func(Offer)) {
	name, tag, line := kit.Strong.Line(""), kit.Label.Line("").Within(130), kit.Small.Line("")
	return kit.Column(kit.Row(kit.Grow(name), tag).Gap(8), line).Pad(4, 10), func(offer Offer) {
		name.SetText(offer.Entry.Name)
		tag.SetText(cmp.Or(offer.Price, offer.Kind))
		tag.SetColour(kit.Muted)
		if offer.Taken {
			tag.SetText(strings.TrimSpace("Taken  " + offer.Price))
			tag.SetColour(kit.Good)
		}
		ink, lineInk, text := kit.Ink, kit.Muted, offer.Entry.Brief()
		switch {
		case offer.Refusal != nil:
			ink, lineInk, text = kit.Muted, kit.Caution, offer.Refusal.Error()
		case offer.Clash != "":
			lineInk, text = kit.Caution, offer.Clash
		case offer.Suggested:
			lineInk, text = kit.Accent, offer.Note
		case offer.Take == nil:
			ink = kit.Accent
		}
		name.SetColour(ink)
		line.SetColour(lineInk)
		line.SetText(text)
	}
}

// steer lets the search field move through the list and, while it is empty, the kinds.
func (p *picker) steer(key fyne.KeyName) bool {
	by, sideways := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
	if !sideways || p.query.Text != "" {
		return p.list.Step(key)
	}
	chips := len(p.kinds) + 1
	p.chooseKind((slices.Index(p.kinds, p.Kind) + 1 + by + chips) % chips)
	return true
}

func (p *picker) chooseKind(chip int) {
	p.Kind = ""
	if chip > 0 {
		p.Kind = p.kinds[chip-1]
	}
	p.refilter()
	p.window.Focus(p.query)
}

func (p *picker) refilter() {
	suggested := func(o Offer) bool { return o.Suggested }
	offers := slices.Concat(engine.Where(p.offers, suggested), slices.DeleteFunc(slices.Clone(p.offers), suggested))
	found, partial := engine.Search(offers, p.query.Text, func(o Offer) engine.Searchable {
		examples := engine.Map(o.Entry.Questions, func(q engine.Question) string { return strings.Join(q.Examples, " ") })
		return engine.Searchable{
			Name: o.Entry.Name, Phrases: slices.Concat(o.Entry.Aliases, p.Everyday.For(o.Entry)),
			Summary: o.Entry.Summary, Text: strings.Join(append(examples, o.Tag), " "),
		}
	})
	if len(found) == 0 {
		found, partial = search.Misspelt(offers, p.query.Text, func(o Offer) string { return o.Entry.Name }), false
	}
	inKind := func(o Offer) bool { return p.Kind == "" || o.Kind == p.Kind || o.Entry.Called(p.query.Text) }
	// A search that finds nothing of this kind should not hide what it found of another.
	p.shown = engine.Where(found, inKind)
	if len(p.shown) == 0 {
		p.shown = found
	}
	p.shown = engine.With(p.shown, Offer{Entry: engine.Entry{Name: "Make up your own…", Summary: fmt.Sprintf("Type in a %s that is not listed.", p.Noun)}})
	p.filter.Select(slices.Index(p.kinds, p.Kind) + 1)
	first := 0
	if engine.Blank(p.query.Text) {
		first = max(slices.IndexFunc(p.shown[:len(p.shown)-1], func(o Offer) bool { return o.Refusal == nil }), 0)
	} else if partial {
		// It may be the name of something new, so Enter must not take a near miss.
		first = len(p.shown) - 1
	}
	p.choose(first)
}

func (p *picker) choose(i int) {
	// Each row asks afresh: a second key press confirms only the row that had the first.
	if i != p.selected && p.window.Canvas().Focused() != nil {
		p.window.Focus(p.query)
	}
	p.selected = i
	offer := p.shown[i]
	p.window.Then(func() { p.list.Set(p.shown, p.selected) })
	p.content.About(engine.Topic{})
	if offer.Take != nil {
		p.content.About(offer.Entry.Topic())
	}
	kit.ShowIf(offer.Take != nil, p.detail.box)
	kit.ShowIf(offer.Take == nil, p.own.box)
	switch {
	case offer.Take == nil:
		p.own.start(p.query.Text, cmp.Or(p.Kind, p.shown[0].Kind))
		p.take.SetLabel("Take your own")
	case offer.Refusal != nil:
		p.detail.show(offer, p.query.Text)
		p.take.SetLabel("Take it anyway")
	case offer.Taken:
		p.detail.show(offer, p.query.Text)
		p.take.SetLabel("Take another")
	default:
		p.detail.show(offer, p.query.Text)
		p.take.SetLabel("Take " + offer.Entry.Name)
	}
}

// advance moves to the next thing that the selected entry asks, or takes it.
func (p *picker) advance() {
	offer := p.shown[p.selected]
	fromList := p.window.Canvas().Focused() == p.query
	switch {
	case offer.Take == nil && (fromList || engine.Blank(p.own.name.Text)):
		p.window.Focus(p.own.box)
	case offer.Take == nil:
		if err := p.Invent(p.own.kind(), p.own.name.Text, p.own.summary.Text); err != nil {
			p.own.refusal.SetOrHide(err.Error())
			return
		}
		p.taken(p.own.name.Text)
	case fromList && (offer.Refusal != nil || offer.Taken && len(offer.Entry.Questions) == 0):
		// Bending a rule, or doubling a pick, takes a second, deliberate key press.
		p.window.Focus(p.take)
	case !p.detail.ask():
		offer.Take(p.detail.pick)
		p.taken(offer.Entry.Name)
	}
}

func (p *picker) taken(name string) {
	counters, more, next := p.Progress()
	if !more {
		p.dialog.Close()
		return
	}
	p.counters.SetText(fmt.Sprintf("Took %s.   %s", kit.Brief(name), counters))
	browsing, place := engine.Blank(p.query.Text), p.shown[p.selected].Entry.Key
	p.offers = p.Offers()
	// Someone reading down a list stays in it for as long as it has anything that they can take.
	if !browsing || !slices.ContainsFunc(p.offers, func(o Offer) bool { return o.Kind == p.Kind && o.Refusal == nil }) {
		p.Kind = next
	}
	p.query.SetValue("")
	p.refilter()
	if i := slices.IndexFunc(p.shown, func(o Offer) bool { return o.Entry.Key == place }); browsing && place != "" && i >= 0 {
		p.choose(i)
	}
	p.window.Focus(p.query)
}
