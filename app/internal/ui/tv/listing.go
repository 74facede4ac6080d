package tv

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Listing draws the facts of a section, with those of each of its parts in a column beside them.
func Listing[G any](section view.Section[G]) func(*kit.Drawing) {
	const mostLines, tallest = 14, 56
	return func(e *kit.Drawing) {
		room, columns := e.Inset(32, 48), append([]view.Section[G]{section}, section.Parts...)
		width := (room.Width+48)/float32(len(columns)) - 48
		for _, listed := range columns {
			column, facts := room.CutLeft(width, 48), listed.Facts
			e.Write(column.CutTop(64, 16), kit.Display.Sized(44), fyne.TextAlignLeading, engine.Join(": ", listed.Title, listed.Detail))
			if len(facts) > mostLines {
				facts = engine.With(facts[:mostLines-1], view.Fact{Label: fmt.Sprintf("and %d more", len(facts)-mostLines+1)})
			}
			height := min(column.Height/float32(len(facts)), tallest)
			for _, fact := range facts {
				line, ink := column.CutTop(height, 0), kit.Muted
				if fact.Tone == view.Good {
					ink = kit.Good
				}
				e.Write(line.CutLeft(width/2, 12), kit.Strong.Sized(height*0.55), fyne.TextAlignLeading, fact.Label)
				e.Write(line, kit.Body.In(ink).Sized(height*0.55), fyne.TextAlignTrailing, fact.Value)
			}
		}
	}
}
