package play

import (
	"strings"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// chipSection is a heading over some chips, with words between them. Any part may be missing.
type chipSection struct {
	title, words string
	chips        []bind.Chip
	// about is where the title leads in the rules reference.
	about engine.Topic
}

func newSections(heading kit.Type, gap float32) *kit.Rows[chipSection] {
	return kit.NewRows(kit.Column().Gap(gap), func(int) (fyne.CanvasObject, func(chipSection)) {
		title, words, chips := heading.Term(""), kit.Small.Wrapped(""), bind.Chips()
		return kit.Column(title, words, chips.Box).Gap(3), func(s chipSection) {
			title.Set(s.title, s.about)
			kit.ShowIf(s.title != "", title)
			words.SetOrHide(s.words)
			chips.Set(bind.Listed(s.chips))
		}
	})
}

func (s *screen) chipSection(section rview.Section) chipSection {
	return chipSection{
		title: section.Title, words: strings.Join(section.Lines, " "), chips: s.controls.Chips(section.Controls), about: section.About,
	}
}
