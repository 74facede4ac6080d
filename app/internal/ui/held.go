package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Held is a catalogue pick as the form shows it.
type Held struct {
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

// NewHeldRows returns a list of picks, each with its summary and its follow-up choices.
func NewHeldRows() *kit.Rows[Held] {
	return kit.NewRows(kit.Column().Gap(6), func(int) (fyne.CanvasObject, func(Held)) {
		var held Held
		name, tag, summary := kit.NewTerm(kit.Strong.Line("").Within(260), ""), kit.Small.Line(""), kit.Small.In(kit.Ink).Wrapped("")
		note, offer := kit.Small.In(kit.Accent).Wrapped(""), AddLink("", func() { held.Offer.Do() })
		noteRow := kit.Row(kit.Grow(note), offer).Gap(8)
		answers := newAnswers(func(question int, answer string) { held.Answer(question, answer) })
		remove := RemoveButton(func() { held.Remove() })
		edit := kit.IconButton("Change its name, text or effects", theme.DocumentCreateIcon(), func() { held.Edit() })
		words := kit.Column(kit.Row(name, kit.Grow(tag)).Gap(8), summary, answers.rows.Box, noteRow).Gap(3).Inset(4, 0, 2, 0)
		row := kit.Row(kit.Grow(words), edit, remove).Start().Gap(4).Inset(4, 4, 7, 12).On(kit.Paper).Rounded(8)
		return row, func(now Held) {
			held = now
			topic := engine.Topic{Name: held.Pick.Name, Key: held.Pick.Key}
			name.Set(held.Pick.Name, topic)
			row.About(topic)
			tag.SetText(held.Tag)
			summary.SetOrHide(held.Summary)
			answers.show(held.Pick, held.Questions)
			note.SetText(held.Note)
			offer.SetLabel(held.Offer.Label)
			kit.ShowIf(held.Note != "", noteRow)
			kit.ShowIf(held.Offer.Label != "", offer)
			kit.ShowIf(held.Edit != nil, edit.Called("Edit "+held.Pick.Name))
			kit.ShowIf(held.Remove != nil, remove.Called("Remove "+held.Pick.Name))
		}
	})
}

// answers asks an entry's follow-up questions: with chips where the options are set, and otherwise a field.
type answers struct {
	rows *kit.Rows[engine.Question]
	pick engine.Pick
}

func newAnswers(answered func(question int, answer string)) *answers {
	a := &answers{}
	a.rows = kit.NewRows(kit.Column().Gap(6).Inset(3, 0, 0, 0), func(i int) (fyne.CanvasObject, func(engine.Question)) {
		var options []string
		prompt := kit.Label.In(kit.Ink).Wrapped("")
		chips := kit.NewChips(nil, func(option int) { answered(i, options[option]) })
		entry := kit.NewEntry("", "", func(text string) { answered(i, text) })
		return kit.Column(prompt, chips.Box, entry).Gap(3), func(question engine.Question) {
			options = question.Options
			if prompt.SetText(question.Prompt); question.Optional {
				prompt.SetText(question.Prompt + " (optional)")
			}
			chips.SetLabels(options)
			chips.Select(slices.Index(options, a.pick.Answer(i)))
			entry.Called(question.Prompt).SetValue(a.pick.Answer(i))
			entry.SetHint(ForExample(question.Examples...))
			kit.ShowIf(len(options) > 0, chips.Box)
			kit.ShowIf(len(options) == 0, entry)
		}
	})
	return a
}

func (a *answers) show(pick engine.Pick, questions []engine.Question) {
	a.pick = pick
	a.rows.Set(questions)
}

// ForExample words a field's placeholder from the first two examples.
func ForExample(examples ...string) string {
	if len(examples) == 0 {
		return ""
	}
	return "e.g. " + strings.Join(examples[:min(len(examples), 2)], ", or ")
}
