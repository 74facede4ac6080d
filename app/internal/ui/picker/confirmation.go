package picker

import (
	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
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
	var form bind.Form
	given := builder.Given{Scores: engine.Map(asked.Scores, func(score builder.Rating) int { return score.Value })}
	body, note, reason := kit.Column().Gap(6), kit.Small.Wrapped(""), kit.Small.In(kit.Caution).Wrapped("")
	if asked.Name != "" {
		body.Add(kit.Labelled(asked.Name, bind.Text(bind.At(&form, &given.Text), asked.Name, asked.Hint)))
	}
	for i, score := range asked.Scores {
		value := bind.At(&form, &given.Scores[i])
		pips := kit.NewPips(score.Name, score.Most, func(to int) { value.Put("", to) })
		value.Watch(pips.SetValue)
		body.Add(kit.Row(kit.Fixed(56, kit.Strong.Line(score.Name)), pips.Box).Gap(12))
	}
	if asked.Note != nil {
		form.Watch(func() { note.SetText(asked.Note(given)) })
		body.Add(note)
	}
	dialog := window.Ask(asked.Title, 520, kit.Column(body, reason).Gap(8),
		kit.Action{Label: "Cancel"}, kit.Action{Label: asked.Label, Do: func() { asked.Do(given) }})
	form.Watch(func() {
		refusal := asked.Refusal(given)
		reason.SetText("")
		if refusal != nil {
			reason.SetText(refusal.Error())
		}
		dialog.Main.SetRefusal(refusal)
	})
}
