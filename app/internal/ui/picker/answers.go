package picker

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// Answers asks an entry's follow-up questions: with chips where the options are set, and otherwise a field.
type Answers struct {
	Rows *kit.Rows[engine.Question]
	// OnEnter, if set, answers Enter in any of the fields.
	OnEnter func()
	pick    engine.Pick
}

// NewAnswers returns the controls, which report each answer as it is given.
func NewAnswers(answered func(question int, answer string)) *Answers {
	a := &Answers{}
	a.Rows = kit.NewRows(kit.Column().Gap(6).Inset(3, 0, 0, 0), func(i int) (fyne.CanvasObject, func(engine.Question)) {
		var options []string
		prompt := kit.Label.In(kit.Ink).Wrapped("")
		chips := kit.NewChips(nil, func(option int) { answered(i, options[option]) })
		entry := kit.NewEntry("", "", func(text string) { answered(i, text) })
		if a.OnEnter != nil {
			entry.OnEnter = func() bool {
				a.OnEnter()
				return true
			}
		}
		return kit.Column(prompt, chips.Box, entry).Gap(3), func(question engine.Question) {
			options = question.Options
			prompt.SetText(question.Prompt)
			if question.Optional {
				prompt.SetText(question.Prompt + " (optional)")
			}
			chips.SetLabels(options)
			chips.Select(slices.Index(options, a.pick.Answer(i)))
			entry.Called(question.Prompt).SetValue(a.pick.Answer(i))
			entry.SetHint(kit.ForExample(question.Examples...))
			kit.ShowIf(len(options) > 0, chips.Box)
			kit.ShowIf(len(options) == 0, entry)
		}
	})
	return a
}

// Show asks the questions, with the answers that a pick has.
func (a *Answers) Show(pick engine.Pick, questions []engine.Question) {
	a.pick = pick
	a.Rows.Set(questions)
}
