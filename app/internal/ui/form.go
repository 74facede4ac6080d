package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Form is the page on which one character at a time is filled in: a card for each [Part].
type Form[R any, C campaign.Character[C]] struct {
	*Host
	// Now returns the rules and the character being edited.
	Now func() (R, C)
	// Others lists the rest of the group.
	Others func() []campaign.Profile

	commit func(engine.Step, R, C)
	edit   func(engine.Key)
	parts  []*Part[R, C]
	cards  *kit.Box
}

// Part is one section of the form.
type Part[R any, C campaign.Character[C]] struct {
	*Form[R, C]
	section  engine.Section
	card     *kit.Box
	top      *kit.Box
	heading  *kit.Term
	body     *kit.Box
	counter  *kit.Badge
	quota    func(R, C) engine.Quota
	notes    *kit.Rows[engine.Problem]
	watchers []func(R, C)
	// explanation shows usual, unless [Part.Explain] has said otherwise.
	explanation *kit.Text
	usual       string
	// wanted is the control that has work waiting, if it is not simply the first empty one.
	wanted fyne.CanvasObject
	leads  map[engine.Rule]fyne.CanvasObject
}

// Editing returns the [Held.Edit] for an entry, which is nil unless it is home-made.
func (f *Form[R, C]) Editing(entry engine.Entry) func() {
	if !entry.Homemade {
		return nil
	}
	return func() { f.edit(entry.Key) }
}

// Part adds a section, with a line that explains it to someone without the book.
func (f *Form[R, C]) Part(section engine.Section, explanation string) *Part[R, C] {
	p := &Part[R, C]{Form: f, section: section, body: kit.Column().Gap(10), counter: kit.NewBadge(), leads: map[engine.Rule]fyne.CanvasObject{}}
	p.notes = kit.NewRows(kit.Column().Gap(6), func(int) (fyne.CanvasObject, func(engine.Problem)) { return p.problemNote() })
	p.explanation, p.usual = kit.Small.Wrapped(explanation), explanation
	p.heading = kit.Heading.Term(string(section))
	heading := kit.Row(kit.Grow(p.heading), p.counter.Box)
	p.top = kit.Column(heading, p.explanation).Gap(2)
	p.card = kit.Card(p.top, p.body, p.notes.Box).About(p.heading.Topic())
	f.parts = append(f.parts, p)
	f.cards.Add(p.card)
	return p
}

func (f *Form[R, C]) show(rules R, c C, problems engine.Problems) {
	for _, part := range f.parts {
		part.wanted = nil
		for _, watch := range part.watchers {
			watch(rules, c)
		}
		if part.quota != nil {
			quota := part.quota(rules, c)
			ShowQuota(part.counter, quota)
			// A full count is not yet good news if something in it is wrong.
			if quota.Want > 0 && quota.Over() == 0 && slices.ContainsFunc(problems, func(p engine.Problem) bool { return p.Where == part.section && p.Illegal() }) {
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

// agree records that the table accepts a problem, or no longer does.
func (f *Form[R, C]) agree(problem engine.Problem, agreed bool) {
	rules, c := f.Now()
	label := "Agree to bend a rule"
	if !agreed {
		label = "Withdraw an agreement"
	}
	f.commit(engine.Step{Label: label, Section: problem.Where}, rules, c.WithProfile(c.Who().Agreeing(problem.Rule, agreed)))
}

func (p *Part[R, C]) problemNote() (fyne.CanvasObject, func(engine.Problem)) {
	icon, words, toggle := kit.NewIcon(theme.WarningIcon(), kit.Bad), kit.Small.In(kit.Ink).Wrapped(""), kit.Link.Button("", nil)
	note := kit.Row(icon, kit.Grow(words), toggle).Gap(8).Inset(5, 4, 5, 10).Rounded(6)
	return note, func(problem engine.Problem) {
		picture, ink := problemMark(problem)
		icon.Set(picture, ink)
		note.On(kit.Wash(ink))
		toggle.OnTapped = func() { p.agree(problem, !problem.Agreed) }
		if problem.Agreed {
			words.SetText("Agreed at the table: " + problem.Why)
			toggle.Tip("Count this as a problem again").SetLabel("Withdraw")
		} else {
			words.SetText(problem.Why + " " + problem.Mend)
			toggle.Tip("Your table has agreed to let this stand").SetLabel("Mark agreed")
		}
	}
}

// problemMark tells severities apart by shape as well as by colour.
func problemMark(problem engine.Problem) (fyne.Resource, kit.Colour) {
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

// Slim leaves out the heading and explanation, for fields that speak for themselves.
func (p *Part[R, C]) Slim() *Part[R, C] {
	p.top.Hide()
	return p
}

// Add puts controls in the part.
func (p *Part[R, C]) Add(objects ...fyne.CanvasObject) { p.body.Add(objects...) }

// Watch has show called with the character whenever it changes.
func (p *Part[R, C]) Watch(show func(R, C)) { p.watchers = append(p.watchers, show) }

// Explain rewords the explanation for the present rules; "" restores the usual one.
func (p *Part[R, C]) Explain(explanation string) { p.explanation.SetText(cmp.Or(explanation, p.usual)) }

// Wants is for a watcher to say that a control has work waiting. The to-do list leads to the first such.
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

// Edit changes the character as one step.
func (p *Part[R, C]) Edit(label string, change func(R, C) C) {
	rules, c := p.Now()
	p.Commit(label, rules, change(rules, c))
}

// Commit changes the rules and the character as one step, as a home-made pick does.
func (p *Part[R, C]) Commit(label string, rules R, c C) {
	p.commit(engine.Step{Label: label, Section: p.section}, rules, c)
}

// Type is [Part.Edit] for a keystroke in the named field. A run of them is one
// step, whose label names the field and never repeats its text.
func (p *Part[R, C]) Type(field string, change func(R, C) C) {
	rules, c := p.Now()
	p.commit(engine.Step{Label: "Edit " + field, Run: string(c.Who().ID) + field, Section: p.section}, rules, change(rules, c))
}

// Field returns a one-line field for the text that place points to in a copy of the character.
func (p *Part[R, C]) Field(name, placeholder string, place func(*C) *string) *kit.Entry {
	return bind(p, kit.NewEntry, name, placeholder, place)
}

// Notes is [Part.Field] for longer text.
func (p *Part[R, C]) Notes(name, placeholder string, place func(*C) *string) *kit.Notes {
	return bind(p, kit.NewNotes, name, placeholder, place)
}

func bind[R any, C campaign.Character[C], F kit.Field](p *Part[R, C], create func(string, string, func(string)) F, name, placeholder string, place func(*C) *string) F {
	entry := create(name, placeholder, func(text string) {
		p.Type(name, func(_ R, c C) C {
			*place(&c) = text
			return c
		})
	})
	p.Watch(func(_ R, c C) { entry.SetValue(*place(&c)) })
	return entry
}

// Names returns the fields for the character's name and the player's.
func (p *Part[R, C]) Names() fyne.CanvasObject {
	field := func(name, placeholder string, place func(*campaign.Profile) *string) fyne.CanvasObject {
		entry := kit.NewEntry(name, placeholder, func(text string) {
			p.Type(name, func(_ R, c C) C {
				profile := c.Who()
				*place(&profile) = text
				return c.WithProfile(profile)
			})
		})
		p.Watch(func(_ R, c C) {
			profile := c.Who()
			entry.SetValue(*place(&profile))
		})
		return kit.Labelled(name, entry)
	}
	return kit.Row(
		p.portrait(),
		kit.Share(3, field("Name", "Your character's name", func(p *campaign.Profile) *string { return &p.Name })),
		kit.Share(2, field("Player", "You (optional)", func(p *campaign.Profile) *string { return &p.Player })),
	).Gap(8)
}

// portrait is a square that asks for a picture, or offers to change the one in it.
func (p *Part[R, C]) portrait() fyne.CanvasObject {
	const side = 52
	set := func(label string, picture []byte) {
		p.Edit(label, func(_ R, c C) C {
			profile := c.Who()
			profile.Portrait = picture
			return c.WithProfile(profile)
		})
	}
	choose := func() { p.ChoosePortrait(func(picture []byte) { set("Set the portrait", picture) }) }
	picture, empty := kit.NewPortrait(side), kit.Column(kit.Fixed(side, kit.Row(kit.NewIcon(theme.MediaPhotoIcon(), kit.Muted)))).Centre()
	button := kit.Plain.Around(kit.Stack(empty, picture.Box), nil).Called("Portrait").Tip("Add or change a portrait").SkipTab()
	button.OnTapped = func() {
		if !picture.Box.Visible() {
			choose()
			return
		}
		p.Menu(button, fyne.NewMenuItem("Choose another…", choose), fyne.NewMenuItem("Remove", func() { set("Remove the portrait", nil) }))
	}
	p.Watch(func(_ R, c C) {
		picture.Set(c.Who().Portrait)
		kit.ShowIf(!picture.Box.Visible(), empty)
	})
	return kit.Fixed(side, button)
}

// AddLink is the button under a list that adds to it.
func AddLink(label string, add func()) *kit.Button {
	return kit.Link.WithIcon(label, theme.ContentAddIcon(), add)
}

// RemoveButton is the cross at the end of a row. Undo is its only confirmation.
func RemoveButton(remove func()) *kit.Button {
	return kit.IconButton("Remove", theme.CancelIcon(), remove)
}
