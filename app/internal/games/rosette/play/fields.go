package play

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/rosette"
)

func attributesField(f bind.Field[rosette.Attributes], owner string) *kit.Box {
	row := kit.Row().Gap(12)
	for _, attribute := range rosette.AllAttributes() {
		name := owner + " " + attribute.Title()
		pips := kit.NewPips(name, rosette.MaxAttribute, func(score int) { f.Put("Change "+name, f.Get().With(attribute, score)) })
		f.Watch(func(all rosette.Attributes) { pips.SetValue(all.Score(attribute)) })
		row.Add(kit.Grow(kit.Labelled(attribute.Title(), pips.Box)))
	}
	return row
}

// plannerCard is a card of the planner. Its title leads to the named article, if any.
func plannerCard(title, article, explanation string, controls ...fyne.CanvasObject) *kit.Box {
	card := kit.Card(kit.Column(kit.NewTerm(kit.Heading.Line(title), article), kit.Small.Wrapped(explanation)).Gap(2))
	card.Add(controls...)
	return card
}

// offOrOn is the two choices of a field that is off or on.
func offOrOn(off, on string) func() []bind.Choice[bool] {
	return bind.Fixed(bind.ChoiceOf(off, false), bind.ChoiceOf(on, true))
}

// chipSection is a heading over some chips, in a dialog or the planner.
type chipSection struct {
	title string
	chips []bind.Chip
}

func newSections(heading kit.Type, gap float32) *kit.Rows[chipSection] {
	return kit.NewRows(kit.Column().Gap(gap), func(int) (fyne.CanvasObject, func(chipSection)) {
		title, chips := heading.Line(""), bind.Chips()
		return kit.Column(title, chips.Box).Gap(3), func(s chipSection) {
			title.SetText(s.title)
			chips.Set(bind.Listed(s.chips))
		}
	})
}

func newLines(kind kit.Type) *kit.Rows[string] {
	return kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(string)) {
		text := kind.Wrapped("")
		return text, text.SetText
	})
}

// count is a number with a minus and a plus, in a dialog or the planner.
type count struct {
	label string
	value int
	set   func(int)
}

func countField(form *bind.Form, now func() count) *kit.Box {
	c := bind.Derived(form, now)
	stepper := kit.NewStepper("", func(to int) { c.set(to) })
	form.Watch(func() { stepper.Called(c.label).SetValue(c.value, 0, math.MaxInt) })
	return kit.Row(kit.Grow(form.Text(kit.Body.Line("").Fitted(28), &c.label)), stepper.Box).Pad(2, 0)
}
