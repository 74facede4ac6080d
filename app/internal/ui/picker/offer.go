package picker

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func offerRow() (fyne.CanvasObject, func(builder.Offer)) {
	name, tag, line := kit.Strong.Line(""), kit.Label.Line("").Within(150), kit.Small.Line("").Excerpt()
	return kit.Column(kit.Row(kit.Grow(name), tag).Gap(8), line).Pad(4, 10), func(offer builder.Offer) {
		name.SetText(offer.Entry.Name)
		tag.Set(cmp.Or(offer.Price, offer.Kind.Label), kit.Muted)
		if offer.Taken {
			tag.Set(strings.TrimSpace("Taken  "+offer.Price), kit.Good)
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
		line.Set(text, lineInk)
	}
}
