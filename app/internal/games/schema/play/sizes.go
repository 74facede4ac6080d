package play

import (
	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// sizes are the measures that differ between a laptop's screen and a large one.
type sizes struct {
	side, panel, gap, token, die, bar float32
	// heading is the height of a tile's first line.
	heading float32
	// inset is extra space round the contents of a tile or a column.
	inset         float32
	name, wording kit.Type
	// summaries has an empty tile say what it means, and gives tokens a line of their own.
	summaries bool
	// title is the type size of the board's headings, and question the widest that the first of them grows.
	title, question float32
	// attempt, mainButton and cardStatus are the heights of the attempt's row, the panel's button and a card's conditions.
	attempt, mainButton, cardStatus float32
	stripInset                      float32
	// assistantsInFull is how many assistants have room to say what they throw for.
	assistantsInFull int
	// narrow keeps automatic stakes to their names.
	narrow bool
	// crowded gives each of the party a narrower, taller card.
	crowded bool
}

var (
	// tight is for a laptop's screen with larger text.
	tight = sizes{
		side: 204, panel: 286, gap: 3, token: 18, die: 38, bar: 22, heading: 18,
		name: kit.Strong.Sized(12.5), wording: kit.Type{Size: 11, Colour: kit.Ink}, narrow: true,
		title: 16, question: 230, attempt: 27, mainButton: 34, stripInset: 1, assistantsInFull: 2,
	}
	snug = sizes{
		side: 244, panel: 316, gap: 4, token: 23, die: 46, bar: 44, heading: 26,
		name: kit.Strong.Sized(15), wording: kit.Type{Size: 12.5, Colour: kit.Ink},
		title: 19, question: 280, attempt: 33, mainButton: 40, stripInset: 3, assistantsInFull: 3,
	}
	roomy = sizes{
		side: 330, panel: 400, gap: 10, token: 34, die: 58, bar: 90, heading: 26, inset: 7,
		name: kit.Strong.Sized(19), wording: kit.Body, summaries: true,
		title: 19, question: 280, attempt: 33, mainButton: 40, stripInset: 3, assistantsInFull: 3,
	}
)

func sizesFor(window fyne.Size, party int) sizes {
	// The party's bar has besideParty of other controls, and a card needs wideCard for one line of conditions.
	const leastSnug, besideParty, wideCard = 1200, 370, 205
	chosen := snug
	if kit.Roomy(window) {
		chosen = roomy
	} else if window.Width < leastSnug {
		chosen = tight
	}
	chosen.crowded = float32(min(party, schemaview.MostCards))*wideCard > window.Width-besideParty
	chosen.cardStatus = 16
	if chosen.crowded {
		chosen.cardStatus = 32
	}
	return chosen
}
