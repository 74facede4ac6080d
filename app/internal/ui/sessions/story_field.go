package sessions

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// storyField is where the guide types a line of story, which Enter puts in the log.
type storyField struct {
	entry *kit.Entry
	typed bind.Field[string]
	// takeBack undoes the latest line that was added here.
	takeBack func()
}

// newStoryField returns the field, which calls changed whenever it has changed the log.
func newStoryField[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], changed func()) storyField {
	typed := bind.KeptDraft(open.Window, "line of story", "")
	entry := bind.Text(typed, "Line of story", "Type a line of story for the recap, and press Enter. Players can read it.")
	const label = "Add to the story"
	added := 0
	tell := func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) { return g.Telling(typed.Get()) }
	entry.OnEnter = func() bool {
		if engine.Blank(typed.Get()) {
			return false
		}
		if open.Try(label, tell) {
			added++
			typed.Put("", "")
			changed()
		}
		return true
	}
	takeBack := func() {
		// A player on a phone may have taken a step since.
		if step, _ := open.LastStep(); added > 0 && step.Label == label {
			added--
			open.Undo()
			changed()
		}
	}
	return storyField{entry: entry, typed: typed, takeBack: takeBack}
}
