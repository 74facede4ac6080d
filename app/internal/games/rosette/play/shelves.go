package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// shelf is a heading over some chips, with words before and after them. Any part may be missing.
type shelf struct {
	title, words, after string
	chips               []bind.Chip
	offers              []offer
	// about is where the title leads in the rules reference.
	about engine.Topic
	// inline sets the title among the chips, to save a line.
	inline bool
}

// offer is a chip with a line of its own, which says when it fits.
type offer struct {
	bind.Chip
	fits string
}

// offerLabel is the most room that an offer's name takes.
const offerLabel = 140

func newOffers() *kit.Rows[offer] {
	return kit.NewRows(kit.Column().Gap(2), func(int) (fyne.CanvasObject, func(offer)) {
		label, fits := kit.Label.In(kit.Ink).Line("").Within(offerLabel), kit.Small.Wrapped("")
		b := kit.Plain.Around(kit.Row(label, kit.Grow(fits)).Gap(6).Inset(3, 6, 3, 10), nil).Rounded(11)
		return b, func(o offer) {
			label.SetText(o.Label)
			fits.SetText(o.fits)
			o.ApplyTo(b)
		}
	})
}

func newShelves(heading kit.Type, gap float32) *kit.Rows[shelf] {
	return kit.NewRows(kit.Column().Gap(gap), func(int) (fyne.CanvasObject, func(shelf)) {
		title, words, chips, after := heading.Term(""), kit.Small.Wrapped(""), bind.Chips(), kit.Small.Wrapped("")
		offers, lead := newOffers(), heading.Term("")
		chips.Box.Add(lead)
		return kit.Column(title, words, chips.Box, after, offers.Box).Gap(3), func(s shelf) {
			offers.Set(bind.Listed(s.offers))
			title.Set(s.title, s.about)
			lead.Set(s.title, s.about)
			kit.ShowIf(s.title != "" && !s.inline, title)
			kit.ShowIf(s.title != "" && s.inline, lead)
			words.SetOrHide(s.words)
			chips.Set(bind.Listed(s.chips))
			after.SetOrHide(s.after)
		}
	})
}

// condensed turns offers into plain chips, from the last shelf back, until the
// shelves fit. Their tooltips still say when they apply.
func condensed(shelves []shelf, room fyne.Size) (fitted []shelf, height float32) {
	for _, s := range shelves {
		height += s.height(room.Width)
	}
	for i := len(shelves) - 1; i >= 0 && height > room.Height; i-- {
		short := shelves[i]
		short.chips, short.offers = slices.Clone(short.chips), nil
		for _, o := range shelves[i].offers {
			short.chips = append(short.chips, o.Chip)
		}
		short.inline = short.words == "" && len(short.chips) > 0
		if saved := shelves[i].height(room.Width) - short.height(room.Width); saved > 0 {
			shelves[i], height = short, height-saved
		}
	}
	return shelves, height
}

// height is an estimate, which spares laying the panel out twice for each click.
func (s shelf) height(width float32) float32 {
	const gap, line, chipLine, offerLine, chipPadding, letter = 6, 18, 30, 24, 29, 6.2
	wide := func(text string) float32 { return letter * float32(len(text)) }
	height, x := float32(gap+offerLine*len(s.offers)), width
	if s.inline {
		height, x = height+chipLine, wide(s.title)
	} else if s.title != "" {
		height += line
	}
	for _, o := range s.offers {
		height += line * float32(int(wide(o.fits)/max(width-min(wide(o.Label), offerLabel)-chipPadding, offerLabel)))
	}
	for _, c := range s.chips {
		if x += wide(c.Label) + chipPadding; x > width {
			height, x = height+chipLine, wide(c.Label)+chipPadding
		}
	}
	for _, words := range []string{s.words, s.after} {
		if words != "" {
			height += line * float32(1+int(wide(words)/width))
		}
	}
	return height
}
