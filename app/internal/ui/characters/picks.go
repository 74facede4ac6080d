package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
)

// PickRow is a catalogue pick as the form shows it.
type PickRow struct {
	Pick         engine.Pick
	Tag, Summary string
	Questions    []engine.Question
	// Answer and Remove are nil for a pick that came with another.
	Answer func(question int, answer string)
	Remove func()
	// Edit, if set, opens a home-made entry in its editor.
	Edit func()
	// Note is a further line, with a link if Offer has a label.
	Note  string
	Offer kit.Action
}

// NewPickRows returns a list of picks, each with its summary and its follow-up choices.
func NewPickRows() *kit.Rows[PickRow] {
	return kit.NewRows(kit.Column().Gap(6), func(int) (fyne.CanvasObject, func(PickRow)) {
		var shown PickRow
		name, tag, summary := kit.NewTerm(kit.Strong.Line("").Within(260), ""), kit.Small.Line(""), kit.Small.In(kit.Ink).Wrapped("")
		note, offer := kit.Small.In(kit.Accent).Wrapped(""), kit.AddLink("", func() { shown.Offer.Do() })
		noteRow := kit.Row(kit.Grow(note), offer).Gap(8)
		answers := picker.NewAnswers(func(question int, answer string) { shown.Answer(question, answer) })
		remove := kit.RemoveButton(func() { shown.Remove() })
		edit := kit.Link.WithIcon("Edit", theme.DocumentCreateIcon(), func() { shown.Edit() }).Tip("Change its name, text or effects")
		words := kit.Column(kit.Row(name, kit.Grow(tag)).Gap(8), summary, answers.Rows.Box, noteRow).Gap(3).Inset(4, 0, 2, 0)
		row := kit.Row(kit.Grow(words), edit, remove).Start().Gap(4).Inset(4, 4, 7, 12).On(kit.Paper).Rounded(8)
		return row, func(now PickRow) {
			shown = now
			topic := engine.Topic{Name: shown.Pick.Name, Key: shown.Pick.Key}
			name.Set(shown.Pick.Name, topic)
			row.About(topic)
			tag.SetText(shown.Tag)
			summary.SetOrHide(shown.Summary)
			answers.Show(shown.Pick, shown.Questions)
			note.SetText(shown.Note)
			offer.SetLabel(shown.Offer.Label)
			kit.ShowIf(shown.Note != "", noteRow)
			kit.ShowIf(shown.Offer.Label != "", offer)
			kit.ShowIf(shown.Edit != nil, edit.Called("Edit "+shown.Pick.Name))
			kit.ShowIf(shown.Remove != nil, remove.Called("Remove "+shown.Pick.Name))
		}
	})
}
