package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// soloPanel is the side of My sheet that acts: the Attack being made or met, or else what has just ended.
type soloPanel struct {
	*mySheet
	box, call, endings *kit.Box
	modes              *kit.Rows[bind.Chip]
	rows               [4]*callRow
	clear              *kit.Button
	affliction         *afflictionFields
	aloud              *kit.Text
	hit, miss          *resultButton
}

func newSoloPanel(m *mySheet) *soloPanel {
	p := &soloPanel{
		mySheet: m, modes: newModes(), clear: newClearButton(),
		affliction: m.newAfflictionFields("Named. Now press “It hit me”.", func() {}),
		aloud:      kit.Heading.Sized(17).In(kit.Accent).Wrapped(""),
		hit:        newResultButton(kit.Primary, kit.OnAccent), miss: newResultButton(kit.Plain, kit.Ink),
	}
	rows := kit.Column().Gap(8).Pad(2, 12)
	for i := range p.rows {
		p.rows[i] = m.newCallRow()
		rows.Add(p.rows[i].box)
	}
	p.rows[2].spare = 1
	rows.Add(p.affliction.box)
	p.call = kit.Column(
		kit.Grow(kit.NewScroll(rows)), kit.Divider(),
		kit.Column(
			kit.Row(kit.Grow(kit.Label.Line("Say aloud, then mark how it went")), p.clear),
			kit.Row(kit.Grow(p.aloud), kit.Column(kit.Fixed(46, kit.Stack()))),
			kit.Grid(2, p.hit.Button, p.miss.Button).Gap(6),
		).Gap(4).Inset(6, 12, 7, 12),
	)
	// The foot is left bare, so that no ending comes under the pointer when an Attack is marked or cleared.
	const footHeight = 126
	hint := kit.Small.Wrapped("“I attack” and “I defend” give you the words to say, and spend what you name.")
	p.endings = kit.Column(kit.Grow(kit.NewScroll(p.newEndings())), kit.Divider(), kit.Fixed(footHeight, kit.Column(hint).Pad(8, 12)))
	p.box = kit.Column(kit.Stack(p.modes.Box).Pad(8, 12), kit.Grow(kit.Stack(p.call, p.endings))).On(kit.Surface)
	m.watch(p.show)
	return p
}

func newModes() *kit.Rows[bind.Chip] {
	return kit.NewRows(kit.Grid(2).Gap(6), func(int) (fyne.CanvasObject, func(bind.Chip)) {
		label := kit.Heading.In(kit.Accent).Line("").Centred()
		b := kit.Plain.Around(kit.Stack(label).Pad(10, 4), nil)
		return b, func(c bind.Chip) {
			label.SetText(c.Label)
			c.ApplyTo(b)
		}
	})
}

func (p *soloPanel) show() {
	solo := p.view.Solo
	p.modes.Set(engine.Map(p.view.Modes.Controls, p.ungreyed))
	kit.ShowIf(solo != nil, p.call)
	kit.ShowIf(solo == nil, p.endings)
	if solo == nil {
		return
	}
	p.rows[2].reserve(4, p.listWidth())
	for i, row := range p.rows {
		row.show(solo.Rows[i])
	}
	p.controls.Chip(solo.Clear).ApplyTo(p.clear)
	p.affliction.show(view.Filled(solo.Affliction))
	p.aloud.SetText(solo.Result.Lines[0])
	for i, b := range []*resultButton{p.hit, p.miss} {
		result := solo.Result.Controls[i]
		b.label.SetText(result.Label)
		b.marks.SetOrHide(result.Detail)
		p.controls.Chip(result).ApplyTo(b.Button)
	}
}

// resultButton says how an Attack went, over what that would mark on the sheet.
type resultButton struct {
	*kit.Button
	label, marks *kit.Text
}

func newResultButton(weight kit.Weight, ink kit.Colour) *resultButton {
	b := &resultButton{label: kit.Strong.In(ink).Line("").Centred(), marks: kit.Small.Sized(12).In(ink).Line("").Centred()}
	b.Button = weight.Around(kit.Column(kit.Fixed(40, kit.Column(kit.Spacer(), b.label, b.marks, kit.Spacer()))), nil)
	return b
}
