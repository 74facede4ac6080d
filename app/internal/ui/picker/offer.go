package picker

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Kind is one of a picker's filters. The zero Kind is all of them.
type Kind struct {
	Key   engine.Key
	Label string
}

// Offer is a catalogue entry as a [Dialog] shows it.
type Offer struct {
	Entry engine.Entry
	// Kind is the filter that it falls under, and Tag describes it: "Positive Trait, Mind".
	Kind Kind
	Tag  string
	// Price, if set, stands in the list in place of Kind.
	Price string
	// Note is a further line under the summary.
	Note string
	// Gives, if set, says what taking it would bring. It is asked only of the entry being read.
	Gives func() string
	// Named, if set, is what a pick of it is called, where that is not the entry's name.
	Named func(engine.Pick) string
	// Suggested entries lead the list.
	Suggested bool
	// Refusal says why taking it would break a rule. It can still be taken.
	Refusal error
	// Clash warns that it works against something already held.
	Clash string
	// Taken marks an entry that the character has, and may be able to take again.
	Taken bool
	Take  func(engine.Pick)
	// Drop, if set, takes one that is Taken off the character.
	Drop func()
}

func (o Offer) nameOf(pick engine.Pick) string {
	if o.Named != nil && !engine.Blank(pick.Choice) {
		return o.Named(pick)
	}
	return o.Entry.Name
}

// Has reports whether any of the picks is of an entry.
func Has(picks []engine.Pick, entry engine.Entry) bool {
	return slices.ContainsFunc(picks, func(pick engine.Pick) bool { return pick.Key == entry.Key })
}

func offerRow() (fyne.CanvasObject, func(Offer)) {
	name, tag, line := kit.Strong.Line(""), kit.Label.Line("").Within(150), kit.Small.Line("").Excerpt()
	return kit.Column(kit.Row(kit.Grow(name), tag).Gap(8), line).Pad(4, 10), func(offer Offer) {
		name.SetText(offer.Entry.Name)
		tag.SetText(cmp.Or(offer.Price, offer.Kind.Label))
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
