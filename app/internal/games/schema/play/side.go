package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// side is what a character can draw on: luck, skills, backgrounds and conditions, then the scene.
func (p *pane) side() fyne.CanvasObject {
	v := &p.guide.Side
	guest := kit.Column(p.entry(&v.GuestName), kit.Small.Wrapped("No sheet is kept here for a guest. "+
		"Count their dice with the plus on the right. Characters from the Characters tab appear above.")).Gap(6)
	column := kit.Column(p.beside(&v.GuestName, guest), p.beside(&v.Sheet.AddCondition.Field, p.sideSheet(v))).
		Gap(4+p.sizes.gap).Pad(8+p.sizes.inset, 10+p.sizes.inset)
	return kit.Column(kit.Grow(kit.NewScroll(column)), kit.Divider(), p.peopleAndPlaces(v)).On(kit.Sidebar)
}

// peopleAndPlaces stays in sight, however long the sheet above it.
func (p *pane) peopleAndPlaces(v *schemaview.Side) fyne.CanvasObject {
	list := kit.NewScroll(kit.Column(rows(p, kit.Column().Gap(2), &v.Foes, (*pane).foe),
		rows(p, kit.Column().Gap(2), &v.Issues, (*pane).issue),
		p.conditions(kit.Column(), &v.Scenery)).Gap(1)).UpTo(p.sizes.side * 0.75)
	var line fyne.CanvasObject
	line, p.sceneEntry = p.lineUnder(&v.AddToScene, nil, p.icon(theme.ContentAddIcon(), &v.More))
	heading := kit.Row(kit.Grow(kit.NewTerm(kit.Label.Line("People and places"), "Scene")), ofHeight(22, p.button(kit.Link, &v.EndScene)))
	filled := func() bool { return len(v.Foes)+len(v.Issues)+len(v.Scenery) > 0 }
	if p.sizes.narrow {
		heading = kit.Column(kit.NewTerm(kit.Label.Line("People and places"), "Scene"),
			kit.Row(ofHeight(22, p.button(kit.Link, &v.EndScene))))
	}
	return kit.Column(heading, p.when(filled, list), line).Gap(2).Inset(2, 4+p.sizes.inset, 6, 10+p.sizes.inset)
}

func (p *pane) sideSheet(side *schemaview.Side) fyne.CanvasObject {
	v := &side.Sheet
	looking := kit.Column(p.text(kit.Small.In(kit.Ink).Wrapped(""), &side.Looking),
		kit.Row(kit.Grow(p.button(kit.Plain, &side.RollInstead)), p.button(kit.Plain, &side.Back)).Gap(4)).
		Gap(5).Pad(6, 8).On(kit.CautionWash).Edged(kit.Caution).Rounded(8)
	skillsHeading := kit.Row(kit.Grow(kit.NewTerm(kit.Label.Line("Skill to roll"), "Pool")), p.menu(&v.OtherSkills)).Stretch()
	skills := kit.Column(kit.Fixed(22, skillsHeading), p.chips(p.controlsOf(&v.Fields))).Gap(2)
	gearHeading := kit.Row(kit.Label.Term("Gear"), kit.Grow(kit.Small.Sized(11.5).Line("click to add dice"))).Gap(6).Inset(3, 0, 1, 0)
	line, _ := p.lineUnder(&v.AddCondition, kit.Row(kit.Label.Term("Conditions")), nil)
	conditions := kit.Column(line, p.conditions(kit.Column(), &v.Conditions),
		p.when(func() bool { return len(v.Gear) > 0 }, gearHeading), p.conditions(kit.Column(), &v.Gear)).Gap(1)
	invokeTitle, invocable := kit.Label.Term(""), p.controlsOf(&v.Backgrounds)
	p.watch(func() { invokeTitle.Set(side.InvokeTitle, engine.Topic{Name: "Invoke"}) })
	backgrounds := kit.Column(invokeTitle, rows(p, kit.Flow().Gap(4), invocable, (*pane).invoking)).Gap(4)
	return kit.Column(p.beside(&side.Back, looking), p.whose(kit.Heading, v), p.luck(20, &v.Luck), p.health(&v.Health), skills,
		p.when(func() bool { return len(*invocable) > 0 }, backgrounds), conditions).Gap(4 + p.sizes.gap)
}

// controlsOf runs the controls of some sections together.
func (p *pane) controlsOf(sections *[]section) *[]control {
	return derived(p, func() []control {
		all := slices.Concat(engine.Map(*sections, func(s section) []control { return s.Controls })...)
		return bind.AtMost(all, schemaview.MostListed)
	})
}

func (p *pane) invoking(c *control) fyne.CanvasObject {
	return p.labelled(kit.Chip.WithIcon("", theme.MenuDropDownIcon(), nil).Within(170), c)
}

func (p *pane) whose(kind kit.Type, v *schemaview.Sheet) fyne.CanvasObject {
	banner := kit.Column(p.text(kit.Strong.In(kit.OnAccent).Line("").Centred(), &v.State)).Pad(4, 8).On(kit.Bad).Rounded(6)
	return kit.Column(p.text(kind.Wrapped(""), &v.Name), p.when(func() bool { return v.State != "" }, banner)).Gap(4)
}

func (p *pane) luck(coin float32, v *section) fyne.CanvasObject {
	piles := rows(p, kit.Flow().Gap(0), &v.Controls, func(p *pane, c *control) fyne.CanvasObject {
		pile := rows(p, kit.Row().Gap(2).Pad(1, 1), &c.Marks, func(p *pane, mark *view.Mark) fyne.CanvasObject {
			drawn := kit.NewPiece(coin, kit.PieceLook{})
			p.watch(func() { drawn.Set(coinLook(*mark)) })
			return drawn
		})
		return p.acts(kit.Quiet.Around(pile, nil).Rounded(coin), c)
	})
	coins := kit.Row(kit.Fixed(52, p.term(kit.Label, &v.Title)), kit.Grow(piles))
	return kit.Column(coins, p.lines(kit.Small.Wrapped(""), v)).Gap(2)
}

func (p *pane) health(c *control) fyne.CanvasObject {
	most := p.text(kit.Body.In(kit.Muted).Line(""), &c.Detail)
	return p.beside(c, kit.Row(kit.Fixed(46, kit.Label.Term("Health")), p.stepper(c), kit.Grow(most)).Gap(6))
}

func (p *pane) conditions(box *kit.Box, all *[]schemaview.Condition) *kit.Box {
	return rows(p, box.Gap(1), all, (*pane).condition)
}

func (p *pane) condition(v *schemaview.Condition) fyne.CanvasObject {
	words := kit.Column(p.text(kit.Body.Wrapped(""), &v.Call.Label), p.optional(kit.Small.Wrapped(""), &v.Call.Detail)).Pad(2, 6)
	button, more := p.acts(kit.Quiet.Around(words, nil), &v.Call), p.icon(theme.MoreVerticalIcon(), &v.More)
	rating := kit.NewStepper("", func(to int) { p.rate(v.Rating, to) })
	p.watch(func() {
		button.OnSecondary = more.OnTapped
		rating.Called(v.Rating.Called()).SetValue(v.Rating.Number, v.Rating.Least, v.Rating.Most)
		if v.Rating.Number == 0 {
			rating.SetText("–")
		}
	})
	return kit.OnHover(kit.Row(kit.Grow(button), p.beside(&v.Rating, rating.Box), more).Gap(1), rating.Box, more)
}

// rate sets a rating. At 0 the row goes and the next moves under the pointer, so a click that has not moved does not lower that one too.
func (s *screen) rate(rating control, to int) {
	switch {
	case s.rowWent && s.ClickedInPlace():
	case to <= 0:
		s.rowWent = s.controls.Run(rating.Second)
	default:
		s.controls.Enter(rating, view.Entered{Number: to})
	}
}

func (p *pane) foe(v *schemaview.Foe) fyne.CanvasObject {
	name, state := p.text(kit.Strong.Wrapped(""), &v.Name), p.optional(kit.Label.Line(""), &v.More.Detail)
	health, more := p.stepper(&v.Health), p.icon(theme.MoreVerticalIcon(), &v.More)
	button := kit.Quiet.Around(kit.Column(name, state, p.optional(kit.Small.Wrapped(""), &v.Note)).Pad(2, 6), nil)
	p.watch(func() {
		button.Called("Foe: " + v.Name).OnTapped = more.OnTapped
		nameInk, stateInk := kit.Ink, kit.Muted
		if v.Out {
			nameInk, stateInk = kit.Muted, kit.Bad
		}
		name.SetColour(nameInk)
		state.SetColour(stateInk)
	})
	row := kit.OnHover(kit.Row(kit.Grow(button), health, more).Gap(1), health, more)
	return kit.Column(row, kit.Column(p.conditions(kit.Column(), &v.Conditions)).Inset(0, 0, 0, 8))
}

func (p *pane) counterName(v *schemaview.Counter) *kit.Button {
	words := kit.Column(p.text(kit.Strong.Line("").Within(130), &v.Use.Label), p.optional(kit.Small.Line(""), &v.Use.Detail))
	return p.acts(kit.Quiet.Around(words.Pad(2, 6), nil), &v.Use)
}

func (p *pane) issue(v *schemaview.Counter) fyne.CanvasObject {
	stepper, pencil := p.stepper(&v.Value), p.icon(theme.DocumentCreateIcon(), &v.Edit)
	return kit.OnHover(kit.Row(kit.Grow(p.counterName(v)), stepper, pencil).Gap(1), stepper, pencil)
}

// counter is there to be moved, so its stepper always shows.
func (p *pane) counter(v *schemaview.Counter) fyne.CanvasObject {
	return kit.Row(p.counterName(v), p.stepper(&v.Value), p.optional(kit.Small.In(kit.Caution).Line(""), &v.Remark)).Gap(3)
}
