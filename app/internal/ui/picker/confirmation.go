package picker

import (
	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Press does what a button of the builder describes.
func Press(window *kit.Window, button builder.Button) {
	switch {
	case button.Picker != nil:
		Dialog(button.Picker()).Open(window)
	case button.Confirm != nil:
		confirm(window, button.Confirm())
	default:
		button.Do()
	}
}

func confirm(window *kit.Window, asked builder.Confirmation) {
	var changed func()
	given := builder.Given{Scores: engine.Map(asked.Scores, func(score builder.Rating) int { return score.Value })}
	body, note, reason := kit.Column().Gap(6), kit.Small.Wrapped(""), kit.Small.In(kit.Caution).Wrapped("")
	if asked.Name != "" {
		body.Add(kit.Labelled(asked.Name, kit.NewEntry(asked.Name, asked.Hint, func(text string) {
			given.Text = text
			changed()
		})))
	}
	for i, score := range asked.Scores {
		var pips *kit.Pips
		pips = kit.NewPips(score.Name, score.Most, func(to int) {
			given.Scores[i] = to
			pips.SetValue(to)
			changed()
		})
		pips.SetValue(score.Value)
		body.Add(kit.Row(kit.Fixed(56, kit.Strong.Line(score.Name)), pips.Box).Gap(12))
	}
	if asked.Note != nil {
		note.SetText(asked.Note(given))
		body.Add(note)
	}
	dialog := window.Ask(asked.Title, 520, kit.Column(body, reason).Gap(8),
		kit.Action{Label: "Cancel"}, kit.Action{Label: asked.Label, Do: func() { asked.Do(given) }})
	changed = func() {
		if asked.Note != nil {
			note.SetText(asked.Note(given))
		}
		refusal := asked.Refusal(given)
		reason.SetText("")
		if refusal != nil {
			reason.SetText(refusal.Error())
		}
		dialog.Main.SetRefusal(refusal)
	}
	changed()
}
