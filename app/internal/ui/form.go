package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Form is the page on which one character at a time is filled in: a card for each [Part].
type Form[R any, C campaign.Character[C]] struct {
	*Host
	// Now returns the rules and the character being edited, and Set changes them.
	Now func() (R, C)
	Set func(engine.Step, R, C)
	// Others lists the rest of the group.
	Others func() []campaign.Profile
	// EditEntry opens a home-made entry in its editor.
	EditEntry func(engine.Key)
	// Remedies lists the ways to mend a problem with one click, if it has any.
	Remedies func(engine.Problem) []Remedy
	// Cards is the column that the parts are added to.
	Cards *kit.Box

	controls bind.Form
	parts    []*Part[R, C]
}

// Remedy is a button beside a problem. With several actions, it offers them in a menu.
type Remedy struct {
	Label, Tip string
	Actions    []kit.Action
}

// Part is one section of the form.
type Part[R any, C campaign.Character[C]] struct {
	*Form[R, C]
	section engine.Section
	card    *kit.Box
	heading *kit.Term
	body    *kit.Box
	counter *kit.Badge
	quota   func(R, C) engine.Quota
	notes   *kit.Rows[engine.Problem]
	// explanation shows usual, unless [Part.Explain] has said otherwise.
	explanation *kit.Text
	usual       string
	// wanted is the control that has work waiting, if it is not simply the first empty one.
	wanted fyne.CanvasObject
	leads  map[engine.Rule]fyne.CanvasObject
}

// Editing returns the function that opens the editor for an entry, which is nil unless it is home-made.
func (f *Form[R, C]) Editing(entry engine.Entry) func() {
	if !entry.Homemade {
		return nil
	}
	return func() { f.EditEntry(entry.Key) }
}

// Part adds a section, with a line that explains it to someone without the book.
func (f *Form[R, C]) Part(section engine.Section, explanation string) *Part[R, C] {
	p := &Part[R, C]{
		Form: f, section: section, body: kit.Column().Gap(10), counter: kit.NewBadge(), leads: map[engine.Rule]fyne.CanvasObject{},
	}
	p.notes = kit.NewRows(kit.Column().Gap(6), func(int) (fyne.CanvasObject, func(engine.Problem)) { return p.problemNote() })
	p.explanation, p.usual = kit.Small.Wrapped(explanation), explanation
	p.heading = kit.Heading.Term(string(section))
	heading := kit.Row(kit.Grow(p.heading), p.counter.Box)
	p.card = kit.Card(kit.Column(heading, p.explanation).Gap(2), p.body, p.notes.Box).About(p.heading.Topic())
	f.parts = append(f.parts, p)
	f.Cards.Add(p.card)
	return p
}

// Show brings the form up to date, with the character's problems under the parts that they are in.
func (f *Form[R, C]) Show(problems engine.Problems) {
	for _, part := range f.parts {
		part.wanted = nil
	}
	f.controls.Show()
	rules, c := f.Now()
	for _, part := range f.parts {
		if part.quota != nil {
			quota := part.quota(rules, c)
			ShowQuota(part.counter, quota)
			// A full count is not yet good news if something in it is wrong.
			wrong := slices.ContainsFunc(problems, func(p engine.Problem) bool { return p.Where == part.section && p.Illegal() })
			if quota.Want > 0 && quota.Over() == 0 && wrong {
				part.counter.Set(quota.String(), kit.Muted)
			}
		}
		// What is merely still to do would only nag here; the to-do list has it.
		part.notes.Set(engine.Where(problems, func(p engine.Problem) bool {
			return p.Where == part.section && (p.Agreed || p.Severity == engine.Broken || p.Severity == engine.Warning)
		}))
	}
}

func (f *Form[R, C]) part(section engine.Section) *Part[R, C] {
	for _, part := range f.parts {
		if part.section == section {
			return part
		}
	}
	return nil
}

// Card returns the card of a section, or nil.
func (f *Form[R, C]) Card(section engine.Section) *kit.Box {
	if part := f.part(section); part != nil {
		return part.card
	}
	return nil
}

// ControlFor returns where the keyboard goes to mend a problem, or to begin if the problem has no part.
func (f *Form[R, C]) ControlFor(problem engine.Problem) fyne.CanvasObject {
	if part := f.part(problem.Where); part != nil {
		return cmp.Or[fyne.CanvasObject](part.leads[problem.Rule], part.wanted, part.body)
	}
	return f.parts[0].body
}

// Agree records that the table accepts a problem, or no longer does.
func (f *Form[R, C]) Agree(problem engine.Problem, agreed bool) {
	rules, c := f.Now()
	label := "Agree to bend a rule"
	if !agreed {
		label = "Withdraw an agreement"
	}
	f.Set(engine.Step{Label: label, Section: problem.Where}, rules, c.WithProfile(c.Who().Agreeing(problem.Rule, agreed)))
}

func (p *Part[R, C]) problemNote() (fyne.CanvasObject, func(engine.Problem)) {
	icon, words, toggle := kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Small.In(kit.Ink).Wrapped(""), kit.Link.Button("", nil)
	remedies := kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(Remedy)) { return p.remedyButton() })
	// One button fits beside the words. Several go underneath.
	beside, under := kit.Row(), kit.Row()
	note := kit.Column(kit.Row(icon, kit.Grow(words), beside).Gap(8), under).Inset(5, 4, 5, 10).Rounded(6)
	return note, func(problem engine.Problem) {
		offered := p.Remedies(problem)
		remedies.Set(offered)
		if len(offered) > 0 {
			beside.Set()
			under.Set(kit.Grow(kit.Stack()), remedies.Box, toggle)
		} else {
			under.Set()
			beside.Set(toggle)
		}
		picture, ink := ProblemMark(problem)
		icon.Set(picture, ink)
		note.On(kit.Wash(ink))
		toggle.OnTapped = func() { p.Agree(problem, !problem.Agreed) }
		if problem.Agreed {
			words.SetText("Agreed at the table: " + problem.Why)
			toggle.Tip("Count this as a problem again").SetLabel("Withdraw")
		} else {
			words.SetText(problem.Why + " " + problem.Mend)
			toggle.Tip("Your table has agreed to let this stand").SetLabel("Mark agreed")
		}
	}
}

func (p *Part[R, C]) remedyButton() (fyne.CanvasObject, func(Remedy)) {
	button := kit.Link.Button("", nil)
	return button, func(remedy Remedy) {
		button.Tip(remedy.Tip).SetLabel(remedy.Label)
		button.OnTapped = remedy.Actions[0].Do
		if len(remedy.Actions) > 1 {
			button.SetLabel(remedy.Label + "…")
			button.OnTapped = func() {
				p.Menu(button, engine.Map(remedy.Actions, func(a kit.Action) *fyne.MenuItem { return fyne.NewMenuItem(a.Label, a.Do) })...)
			}
		}
	}
}

// ProblemMark tells severities apart by shape as well as by colour.
func ProblemMark(problem engine.Problem) (fyne.Resource, kit.Colour) {
	switch {
	case problem.Agreed:
		return theme.ConfirmIcon(), kit.Muted
	case problem.Severity == engine.Broken:
		return theme.ErrorIcon(), kit.Bad
	case problem.Severity == engine.Warning:
		return theme.WarningIcon(), kit.Caution
	case problem.Severity == engine.Missing:
		return theme.RadioButtonIcon(), kit.Accent
	}
	return theme.InfoIcon(), kit.Muted
}

// NotInRules keeps the heading from leading to the rules reference, which has nothing on it.
func (p *Part[R, C]) NotInRules() *Part[R, C] {
	p.heading.Set(string(p.section), engine.Topic{})
	p.card.About(engine.Topic{})
	return p
}

// Add puts controls in the part.
func (p *Part[R, C]) Add(objects ...fyne.CanvasObject) { p.body.Add(objects...) }

// Watch calls show with the character now, and whenever it changes.
func (p *Part[R, C]) Watch(show func(R, C)) { p.controls.Watch(func() { show(p.Now()) }) }

// Explain rewords the explanation for the present rules; "" restores the usual one.
func (p *Part[R, C]) Explain(explanation string) { p.explanation.SetText(cmp.Or(explanation, p.usual)) }

// Wants is for a [Part.Watch] function to say that a control has work waiting. The to-do list leads to the first such.
func (p *Part[R, C]) Wants(control fyne.CanvasObject, waiting bool) {
	if waiting && p.wanted == nil {
		p.wanted = control
	}
}

// Leads makes the to-do item for one rule lead to a control.
func (p *Part[R, C]) Leads(rule engine.Rule, control fyne.CanvasObject) { p.leads[rule] = control }

// Count shows a "2 of 3" counter beside the heading.
func (p *Part[R, C]) Count(quota func(R, C) engine.Quota) {
	p.quota = quota
}

// ShowQuota writes a counter on a badge.
func ShowQuota(badge *kit.Badge, quota engine.Quota) {
	switch {
	case quota.Over() > 0:
		badge.Set(quota.String()+", too many", kit.Bad)
	case quota.Open() > 0:
		badge.Set(quota.String(), kit.Muted)
	case quota.Want > 0:
		badge.Set(quota.String(), kit.Good)
	default:
		badge.Set("", kit.Muted)
	}
}
