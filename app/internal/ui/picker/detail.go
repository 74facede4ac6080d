package picker

import (
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/reference"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// offerDetail is the reading pane of a picker, where follow-up choices are made.
type offerDetail struct {
	window                                    *kit.Window
	box, warning                              *kit.Box
	name, tag, summary, note, refusal, prompt *kit.Text
	answers                                   *Answers
	glossary                                  engine.Glossary
	terms                                     *kit.Rows[engine.Entry]
	questions                                 []engine.Question
	pick                                      engine.Pick
	// asked counts the questions that the keyboard has been led to.
	asked int
}

func newOfferDetail(window *kit.Window, glossary engine.Glossary, advance func()) *offerDetail {
	d := &offerDetail{
		window: window, glossary: glossary, name: kit.Title.Wrapped(""), tag: kit.Label.Wrapped(""),
		summary: kit.Type{Size: 15, Colour: kit.Ink}.Wrapped(""), note: kit.Body.In(kit.Accent).Wrapped(""), refusal: kit.Body.Wrapped(""),
		prompt: kit.Strong.In(kit.Accent).Wrapped(""),
	}
	d.answers = NewAnswers(func(question int, answer string) {
		d.pick = d.pick.Answering(question, answer)
		d.prompt.SetOrHide("")
		d.answers.Show(d.pick, d.questions)
		// A chip pressed by keyboard is a whole answer, as Enter in a field is.
		if _, onChip := window.Canvas().Focused().(*kit.Button); onChip && len(d.questions[question].Options) > 0 {
			d.asked = question + 1
			advance()
		}
	})
	d.answers.OnEnter = advance
	d.warning = kit.Row(kit.NewIcon(theme.WarningIcon(), kit.Caution), kit.Grow(d.refusal)).Gap(8).Pad(8, 10).On(kit.CautionWash).Rounded(6)
	d.terms = reference.NewTermRows()
	d.box = kit.Column(kit.Column(d.name, d.tag), d.summary, d.note, d.warning, d.answers.Rows.Box, d.prompt, d.terms.Box).Gap(12)
	return d
}

func (d *offerDetail) show(offer builder.Offer, query string) {
	entry := offer.Entry
	d.pick, d.questions, d.asked = offer.PickFor(query), entry.Questions, 0
	d.name.SetText(entry.Name)
	d.tag.SetText(view.Sourced(offer.Tag, entry))
	d.summary.SetOrHide(entry.Summary)
	d.terms.Set(d.glossary.UsedIn(offer.Tag + " " + entry.Summary))
	d.note.SetOrHide(offer.Remarks())
	d.prompt.SetOrHide("")
	d.refusal.SetText(offer.Clash)
	kit.ShowIf(offer.Refusal != nil || offer.Clash != "", d.warning)
	if offer.Refusal != nil {
		d.refusal.SetText(offer.Refusal.Error())
	}
	d.answers.Show(d.pick, d.questions)
}

// focusAnswer puts the keyboard in the first question, if that is answered by typing.
func (d *offerDetail) focusAnswer() {
	if len(d.questions) > 0 && len(d.questions[0].Options) == 0 {
		d.window.Focus(d.answers.Rows.Row(0))
	}
}

// ask leads the keyboard to the next open question, and reports whether there
// was one. Each is asked once: the answer may be left for later. Someone using
// the mouse has passed over the optional ones on purpose.
func (d *offerDetail) ask() bool {
	byMouse := d.window.Canvas().Focused() == nil
	for ; d.asked < len(d.questions); d.asked++ {
		if question := d.questions[d.asked]; engine.Blank(d.pick.Answer(d.asked)) && (!question.Optional || !byMouse) {
			d.prompt.SetOrHide("Answer “" + question.Prompt + "”, or leave it for later. Then take it.")
			d.window.Focus(d.answers.Rows.Row(d.asked))
			d.asked++
			return true
		}
	}
	return false
}
