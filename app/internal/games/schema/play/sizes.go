package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// sizes are the measures that differ between a laptop's screen and a large one.
type sizes struct {
	side, panel, gap, token, die, bar float32
	// heading is the height of a tile's first line, and inset the space round its contents.
	heading, inset float32
	name, wording  kit.Type
	// summaries gives an unworded tile its whole meaning, and not only the gist.
	summaries bool
	// narrow drops the words that the board can do without, and puts a tile's pencil under its star.
	narrow bool
}

var (
	// tight is for a laptop's screen with larger text.
	tight = sizes{
		side: 256, panel: 316, gap: 4, token: 20, die: 34, bar: 30, heading: 18,
		name: kit.Strong.Sized(12), wording: kit.Type{Size: 12, Colour: kit.Muted}, narrow: true,
	}
	// snug leaves a tile two lines of wording above a row of tokens.
	snug = sizes{
		side: 272, panel: 316, gap: 4, token: 20, die: 34, bar: 30, heading: 18,
		name: kit.Strong, wording: kit.Type{Size: 12, Colour: kit.Muted},
	}
	roomy = sizes{
		side: 340, panel: 400, gap: 10, token: 34, die: 48, bar: 90, heading: 26, inset: 7,
		name: kit.Strong.Sized(18), wording: kit.Body.In(kit.Muted), summaries: true,
	}
)

func sizesFor(window fyne.Size) sizes {
	const leastSnug = 1200
	switch {
	case kit.Roomy(window):
		return roomy
	case window.Width < leastSnug:
		return tight
	}
	return snug
}
