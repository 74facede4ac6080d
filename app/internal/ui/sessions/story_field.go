package sessions

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// storyField is where the guide types a line of story.
type storyField struct {
	box   *kit.Box
	entry *kit.Entry
	// takeBack undoes the latest line that was added here.
	takeBack func()
}

// newStoryField returns the field, which calls changed whenever it has changed the log.
func newStoryField[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], changed func()) storyField {
	typed := bind.KeptDraft(open.Window, "line of story", "")
	entry := bind.Text(typed, "Line of story", "Add a line of story. Players will read it, here and in the recap.")
	const label = "Add to the story"
	added := 0
	add := func() {
		if open.Try(label, func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) { return g.Telling(typed.Get()) }) {
			added++
			typed.Put("", "")
			changed()
		}
		open.Focus(entry)
	}
	entry.OnEnter = func() bool {
		written := !engine.Blank(typed.Get())
		if written {
			add()
		}
		return written
	}
	takeBack := func() {
		// A player on a phone may have taken a step since.
		if step, _ := open.LastStep(); added > 0 && step.Label == label {
			added--
			open.Undo()
			changed()
		}
	}
	box := kit.Row(kit.Grow(entry), kit.Plain.Button("Add", add).Called("Add the line")).Gap(8).Pad(10, 20)
	return storyField{box, entry, takeBack}
}
