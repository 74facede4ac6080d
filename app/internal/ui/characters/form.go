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

	cards *kit.Box
	parts []*part
}

type part struct {
	*form
	section     engine.Section
	card, body  *kit.Box
	explanation *kit.Text
	counter     *kit.Badge
	blocks      []func(builder.Block)
	notes       *kit.Rows[engine.Problem]
	// wanted is the control that has work waiting, if it is not simply the first empty one.
	wanted fyne.CanvasObject
	// leads has the control that the to-do item for a rule leads to.
	leads map[engine.Rule]fyne.CanvasObject
}

// build makes the widgets, which are kept from then on, so that a field being typed in keeps its cursor.
func (f *form) build() {
	f.cards = kit.Column().Gap(12)
	for _, described := range f.describe() {
		p := &part{
			form: f, section: described.Section, body: kit.Column().Gap(10), explanation: kit.Small.Wrapped(described.About),
			counter: kit.NewBadge(), leads: map[engine.Rule]fyne.CanvasObject{},
		}
		p.notes = kit.NewRows(kit.Column().Gap(6), func(int) (fyne.CanvasObject, func(engine.Problem)) { return p.problemNote() })
		name := kit.Heading.Term(string(p.section))
		if described.NotInRules {
			name.Set(string(p.section), engine.Topic{})
		}
		heading := kit.Row(kit.Grow(name), p.counter.Box)
		p.card = kit.Card(kit.Column(heading, p.explanation).Gap(2), p.body, p.notes.Box).About(name.Topic())
		for _, block := range described.Blocks {
			object, show := p.draw(block)
			p.body.Add(object)
			p.blocks = append(p.blocks, show)
		}
		f.parts = append(f.parts, p)
		f.cards.Add(p.card)
	}
}

// show brings the form up to date, with the character's problems under the parts that they are in.
func (f *form) show(problems engine.Problems) {
	for _, described := range f.describe() {
		if p := f.part(described.Section); p != nil {
			p.show(described, problems)
		}
	}
}

func (p *part) show(described builder.Part, problems engine.Problems) {
	p.wanted = nil
	p.explanation.SetText(described.About)
	for i, block := range bind.AtMost(described.Blocks, len(p.blocks)) {
		p.blocks[i](block)
	}
	quota := described.Quota
	showQuota(p.counter, quota)
	// A full count is not yet good news if something in it is wrong.
	wrong := slices.ContainsFunc(problems, func(problem engine.Problem) bool { return problem.Where == p.section && problem.Illegal() })
	if quota.Want > 0 && quota.Over() == 0 && wrong {
		p.counter.Set(quota.String(), kit.Muted)
	}
	p.notes.Set(described.Noted(problems))
}

func (f *form) part(section engine.Section) *part {
	for _, p := range f.parts {
		if p.section == section {
			return p
		}
	}
	return nil
}

// cardOf returns the card of a section, or nil.
func (f *form) cardOf(section engine.Section) *kit.Box {
	if p := f.part(section); p != nil {
		return p.card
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

func showQuota(badge *kit.Badge, quota engine.Quota) {
	ink := kit.Muted
	if quota.Over() > 0 {
		ink = kit.Bad
	} else if quota.Want > 0 && quota.Open() == 0 {
		ink = kit.Good
	}
	badge.Set(builder.Counter(quota), ink)
}
