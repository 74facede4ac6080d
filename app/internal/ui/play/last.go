package play

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// LastLineOf builds the line that tells the newest part of the story, which told gives, or says empty while there is none.
// It grows to so many lines of text, and needs a [kit.Grow] place in a row.
func LastLineOf(pane *bind.Pane, empty string, mostLines int, told func() string) *kit.Box {
	const height, lineHeight = 36, 17
	lead, story := kit.Label.Line("Last"), kit.Small.In(kit.Ink).Wrapped("")
	pane.Watch(func() {
		latest := told()
		story.SetText(cmp.Or(latest, empty))
		kit.ShowIf(latest != "", lead)
	})
	lines := kit.NewScroll(story).UpTo(float32(mostLines * lineHeight))
	return kit.Row(lead, kit.Grow(lines), kit.Column(kit.Fixed(height, kit.Stack()))).Gap(8)
}
