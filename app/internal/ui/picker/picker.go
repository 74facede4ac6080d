// Package picker is the dialog for choosing from a catalogue. A click on a row
// only reads it. Taking has a button that never changes its place or its
// meaning, and taking against the rules has another.
package picker

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Dialog is a picker in the window, where it works by mouse or by keyboard alone.
type Dialog builder.Picker

type picker struct {
	builder.Picker
	window *kit.Window
	dialog *kit.Dialog
	kinds  []builder.Kind
	offers []builder.Offer
	// shown ends in the row for an entry of one's own. selected is a place in it, or -1.
	shown    []builder.Offer
	selected int
	// picked names what has been taken since the picker opened.
	picked []string
	// lastRead is the likeliest entry to make one's own from.
	lastRead builder.Offer

	content            *kit.Box
	query              *kit.Entry
	filter             *kit.Chips
	counters           *kit.Text
	list               *kit.List[builder.Offer]
	reading            *kit.Scroll
	detail             *offerDetail
	own                *ownPane
	took               *kit.Box
	tookName, tookNext *kit.Text
	take, anyway, drop *kit.Button
}

// Open shows the picker.
func (config Dialog) Open(window *kit.Window) {
	p := &picker{Picker: builder.Picker(config), window: window, offers: config.Offers(), counters: kit.Small.Line("")}
	p.kinds = builder.Kinds(p.offers)
	p.build()
	p.dialog = window.Panel(fyne.NewSize(990, 620), p.content)
	p.dialog.OnEnter, p.dialog.OnUndo, p.dialog.OnCancel = p.advance, p.putBack, p.mentionDraft
	p.dialog.OnKey = func(key fyne.KeyName) { p.list.Step(key) }
	counters, _, _ := p.Progress()
	p.counters.SetText(counters)
	resuming := p.own.wasLeftOpen()
	p.refilter()
	if resuming {
		p.makeUp()
	}
}

// makeUp goes to the row for an entry of one's own.
func (p *picker) makeUp() {
	p.choose(len(p.shown) - 1)
	p.own.begin()
}

func (p *picker) build() {
	p.query = kit.NewSearch("Search", "Search by name or by what it does", func(string) { p.refilter() })
	p.query.OnKey = p.navigate
	labels := engine.Map(p.kinds, func(k builder.Kind) string { return k.Label })
	p.filter = kit.NewChips(append([]string{"All"}, labels...), p.chooseKind).SkipTab()
	kit.ShowIf(len(p.kinds) > 1, p.filter.Box)
	p.list = kit.NewList(offerRow)
	p.list.OnChosen, p.list.OnClicked = p.choose, p.focusField
	p.detail, p.own = newOfferDetail(p.window, p.Terms, p.advance), newOwnPane(p)
	p.tookName, p.tookNext = kit.Title.In(kit.Good).Wrapped(""), kit.Body.In(kit.Muted).Wrapped("")
	p.took = kit.Column(p.tookName, p.tookNext).Gap(4)
	p.take = kit.Primary.Button("", p.advance).Called("Take").Within(196)
	p.anyway = kit.Plain.Button("", p.advance)
	p.drop = kit.Plain.Button("Put it back", p.dropSelected)
	p.reading = kit.NewScroll(kit.Column(p.detail.box, p.own.box, p.took).Pad(10, 20))

	heading := kit.Row(kit.Title.Line(p.Title), kit.Grow(p.counters.Trailing())).Gap(16)
	keys := kit.Small.Line("↑ ↓ read   ·   ← → kind   ·   Enter takes   ·   F1 rules")
	makeUp := kit.AddLink("Make up your own", p.makeUp).SkipTab()
	done := kit.Plain.Button("Close", func() {
		p.dialog.Close()
		p.mentionDraft()
	})
	p.content = kit.Column(
		kit.Column(heading, kit.Row(kit.Grow(p.query), makeUp).Gap(8), p.filter.Box).Gap(8).Inset(14, 20, 12, 20),
		kit.Divider(),
		kit.Grow(kit.Panes(kit.Fixed(430, kit.Stack(p.list).Inset(6, 4, 6, 12)), kit.Grow(kit.Stack(p.reading).On(kit.Paper)))),
		kit.Divider(),
		kit.Row(kit.Grow(keys), p.drop, p.anyway, kit.Fixed(220, p.take), done).Gap(8).Pad(12, 20),
	)
}

func (p *picker) kindIndex(key engine.Key) int {
	return slices.IndexFunc(p.kinds, func(k builder.Kind) bool { return k.Key == key })
}

// navigate lets the search field move through the list and, while it is empty, the kinds.
func (p *picker) navigate(key fyne.KeyName) bool {
	by, sideways := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key]
	if !sideways || p.query.Text != "" {
		return p.list.Step(key)
	}
	chips := len(p.kinds) + 1
	p.chooseKind((p.kindIndex(p.Kind) + 1 + by + chips) % chips)
	return true
}

func (p *picker) chooseKind(chip int) {
	p.Kind = ""
	if chip > 0 {
		p.Kind = p.kinds[chip-1].Key
	}
	p.refilter()
	p.window.Focus(p.query)
}

func (p *picker) refilter() {
	found, partial := p.Find(p.offers, p.query.Text)
	p.shown = engine.With(found, p.own.row())
	p.filter.Select(p.kindIndex(p.Kind) + 1)
	first := 0
	if engine.Blank(p.query.Text) {
		first = max(slices.IndexFunc(p.shown[:len(p.shown)-1], func(o builder.Offer) bool { return o.Refusal == nil }), 0)
	} else if partial {
		// It may be the name of something new, so Enter must not take a near miss.
		first = len(p.shown) - 1
	}
	p.choose(first)
}

// choose shows a row for reading, or none for -1.
func (p *picker) choose(i int) {
	// Each row asks afresh: a second key press confirms only the row that had the first.
	if i != p.selected {
		p.window.Focus(p.query)
	}
	p.selected = i
	p.window.Then(func() { p.list.Set(p.shown, p.selected) })
	p.reading.ToTop()
	own := i == len(p.shown)-1
	kit.ShowIf(i < 0, p.took)
	kit.ShowIf(i >= 0 && !own, p.detail.box)
	kit.ShowIf(false, p.anyway, p.drop)
	p.content.About(engine.Topic{})
	p.take.SetEnabled(i >= 0)
	switch {
	case own:
		p.own.open(p.query.Text, cmp.Or(p.Kind, p.shown[0].Kind.Key))
		p.take.SetLabel("Take your own")
	case i < 0:
		p.own.close()
		p.take.SetLabel("Take")
	default:
		p.own.close()
		p.showOffer(p.shown[i])
	}
}

// focusField gives the keyboard to a field that clicking a row has revealed.
func (p *picker) focusField() {
	switch {
	case p.selected == len(p.shown)-1:
		p.own.begin()
	case p.take.Enabled():
		p.detail.focusAnswer()
	}
}

func (p *picker) showOffer(offer builder.Offer) {
	p.content.About(offer.Entry.Topic())
	p.detail.show(offer, p.query.Text)
	// The button keeps its width, which a longer name would not fit.
	const longestName = 22
	p.take.SetLabel("Take " + offer.Entry.Name)
	yetToBeNamed := offer.Named != nil && len(offer.Entry.Questions) > 0
	if yetToBeNamed || utf8.RuneCountInString(offer.Entry.Name) > longestName {
		p.take.SetLabel("Take it")
	}
	p.lastRead = offer
	switch {
	case offer.Refusal != nil:
		p.take.SetRefusal(offer.Refusal)
		p.anyway.SetLabel("Take it anyway")
	case offer.Taken:
		p.take.SetRefusal(engine.Refuse("You have taken this already."))
		p.anyway.SetLabel("Take another")
	}
	kit.ShowIf(!p.take.Enabled(), p.anyway)
	kit.ShowIf(offer.Taken && offer.Drop != nil, p.drop)
}
