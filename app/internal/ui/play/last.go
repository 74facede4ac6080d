package play

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// LastLineOf builds the line that tells the newest part of the story, which told gives, or says empty while there is none.
// It grows to so many lines of text, and needs a [kit.Grow] place in a row.
func LastLineOf(form *bind.Form, empty string, mostLines int, told func() string) *kit.Box {
	const height, lineHeight = 36, 17
	latest, story := bind.Derived(form, told), kit.Small.In(kit.Ink).Wrapped("")
	form.Watch(func() { story.SetText(cmp.Or(*latest, empty)) })
	lead, lines := form.When(func() bool { return *latest != "" }, kit.Label.Line("Last")), kit.NewScroll(story)
	return kit.Row(lead, kit.Grow(lines.UpTo(float32(mostLines*lineHeight))), kit.Column(kit.Fixed(height, kit.Stack()))).Gap(8)
}
