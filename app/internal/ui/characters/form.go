package characters

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
)

// form draws a game's description of its form: a card for each part.
type form struct {
	*ui.Host
	describe func() []builder.Part
	agree    func(engine.Problem, bool)
	remedies func(engine.Problem) []builder.Remedy
	// editEntry opens a home-made entry in its editor.
	editEntry func(engine.Key)

	parts []*part
}

type part struct {
	*form
	*bind.Form
	described  builder.Part
	problems   engine.Problems
	card, body *kit.Box
	// wanted is the control that has work waiting, if it is not simply the first empty one.
	wanted fyne.CanvasObject
	// leads has the control that the to-do item for a rule leads to.
	leads map[engine.Rule]fyne.CanvasObject
}

// build makes the widgets, which are kept from then on, so that a field being typed in keeps its cursor.
func (f *form) build() *kit.Box {
	cards := kit.Column().Gap(12)
	for _, described := range f.describe() {
		p := &part{form: f, Form: &bind.Form{Waits: true}, described: described, leads: map[engine.Rule]fyne.CanvasObject{}}
		f.parts = append(f.parts, p)
		cards.Add(p.buildCard())
	}
	return cards
}

func (p *part) buildCard() *kit.Box {
	v := &p.described
	name, counter := kit.Heading.Term(string(v.Section)), p.counter(&v.Quota)
	if v.NotInRules {
		name.Set(string(v.Section), engine.Topic{})
	}
	p.Watch(func() {
		// A full count is not yet good news if something in it is wrong.
		wrong := func(problem engine.Problem) bool { return problem.Where == v.Section && problem.Illegal() }
		if v.Quota.Want > 0 && v.Quota.Over() == 0 && slices.ContainsFunc(p.problems, wrong) {
			counter.Set(v.Quota.String(), kit.Muted)
		}
	})
	p.body = kit.Column().Gap(10)
	for i, block := range v.Blocks {
		p.body.Add(p.draw(i, block))
	}
	heading := kit.Column(kit.Row(kit.Grow(name), counter.Box), p.Text(kit.Small.Wrapped(""), &v.About)).Gap(2)
	notes := bind.EveryRow(p, kit.Column().Gap(6), func() []engine.Problem { return v.Noted(p.problems) }, p.problemNote)
	p.card = kit.Card(heading, p.body, notes.Box).About(name.Topic())
	return p.card
}

// show brings the form up to date, with the character's problems under the parts that they are in.
func (f *form) show(problems engine.Problems) {
	for _, described := range f.describe() {
		if p := f.part(described.Section); p != nil {
			p.described, p.problems, p.wanted = described, problems, nil
			p.Show()
		}
	}
}

func (f *form) part(section engine.Section) *part {
	for _, p := range f.parts {
		if p.described.Section == section {
			return p
		}
	}
	return nil
}

// controlFor returns where the keyboard goes to mend a problem, or to begin if the problem has no part.
func (f *form) controlFor(problem engine.Problem) fyne.CanvasObject {
	if p := f.part(problem.Where); p != nil {
		return cmp.Or[fyne.CanvasObject](p.leads[problem.Rule], p.wanted, p.body)
	}
	return f.parts[0].body
}

// wants says that a control has work waiting. The to-do list leads to the first such.
func (p *part) wants(control fyne.CanvasObject, waiting bool) {
	if waiting && p.wanted == nil {
		p.wanted = control
	}
}

func (f *form) press(button builder.Button) { picker.Press(f.Window, button) }

func (p *part) addLink(v *builder.Button) *kit.Button {
	add := kit.AddLink(v.Label, func() { p.press(*v) })
	p.Watch(func() { p.wants(add, v.Wanted) })
	return add
}

func (p *part) counter(quota *engine.Quota) *kit.Badge {
	badge := kit.NewBadge()
	p.Watch(func() {
		ink := kit.Muted
		if quota.Over() > 0 {
			ink = kit.Bad
		} else if quota.Want > 0 && quota.Open() == 0 {
			ink = kit.Good
		}
		badge.Set(builder.Counter(*quota), ink)
	})
	return badge
}
