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
func (s *screen) side() fyne.CanvasObject {
	v := &s.guide.Side
	guest := kit.Column(s.entry(&v.GuestName), kit.Small.Wrapped("No sheet is kept here for a guest. "+
		"Count their dice with the plus on the right. Characters from the Characters tab appear above.")).Gap(6)
	column := kit.Column(s.Beside(&v.GuestName, guest), s.Beside(&v.Sheet.AddCondition.Field, s.sideSheet(v))).
		Gap(4+s.sizes.gap).Pad(8+s.sizes.inset, 10+s.sizes.inset)
	scroll := kit.NewScroll(column)
	bind.OnChange(s, func() string { return v.Sheet.Name }, func(string) { scroll.ToTop() })
	return kit.Column(kit.Grow(scroll), kit.Divider(), s.peopleAndPlaces(v)).On(kit.Sidebar)
}

// peopleAndPlaces stays in sight, however long the sheet above it.
func (s *screen) peopleAndPlaces(v *schemaview.Side) fyne.CanvasObject {
	list := kit.NewScroll(kit.Column(bind.Rows(s, kit.Column().Gap(2), &v.Foes, s.foe),
		bind.Rows(s, kit.Column().Gap(2), &v.Issues, s.issue),
		s.conditions(kit.Column(), &v.Scenery)).Gap(1)).UpTo(s.sizes.side * 0.75)
	line := s.sceneLine(v)
	heading := kit.Row(kit.Grow(kit.NewTerm(kit.Label.Line("People and places"), "Scene")), ofHeight(22, s.Button(kit.Link, &v.EndScene)))
	filled := func() bool { return len(v.Foes)+len(v.Issues)+len(v.Scenery) > 0 }
	if s.sizes.narrow {
		heading = kit.Column(kit.NewTerm(kit.Label.Line("People and places"), "Scene"),
			kit.Row(ofHeight(22, s.Button(kit.Link, &v.EndScene))))
	}
	return kit.Column(heading, s.When(filled, list), line).Gap(2).Inset(2, 4+s.sizes.inset, 6, 10+s.sizes.inset)
}

func (s *screen) sideSheet(side *schemaview.Side) fyne.CanvasObject {
	v := &side.Sheet
	looking := kit.Column(s.Text(kit.Small.In(kit.Ink).Wrapped(""), &side.Looking),
		kit.Row(kit.Grow(s.Button(kit.Plain, &side.RollInstead)), s.Button(kit.Plain, &side.Back)).Gap(4)).
		Gap(5).Pad(6, 8).On(kit.CautionWash).Edged(kit.Caution).Rounded(8)
	skillsHeading := kit.Row(kit.Grow(kit.NewTerm(kit.Label.Line("Skill to roll"), "Pool")), s.MenuButton(&v.OtherSkills)).Stretch()
	skills := kit.Column(kit.Fixed(22, skillsHeading), s.chips(s.controlsOf(&v.Fields))).Gap(2)
	gearHeading := kit.Row(kit.Label.Term("Gear"), kit.Grow(kit.Small.Sized(11.5).Line("click to add dice"))).Gap(6).Inset(3, 0, 1, 0)
	line := s.lineUnder(&v.AddCondition, kit.Row(kit.Label.Term("Conditions")))
	conditions := kit.Column(line, s.conditions(kit.Column(), &v.Conditions),
		s.When(func() bool { return len(v.Gear) > 0 }, gearHeading), s.conditions(kit.Column(), &v.Gear)).Gap(1)
	invokeTitle, invocable := kit.Label.Term(""), s.controlsOf(&v.Backgrounds)
	s.Watch(func() { invokeTitle.Set(side.InvokeTitle, engine.Topic{Name: "Invoke"}) })
	backgrounds := kit.Column(invokeTitle, bind.Rows(s, kit.Flow().Gap(4), invocable, s.invoking)).Gap(4)
	return kit.Column(s.Beside(&side.Back, looking), s.whose(kit.Heading, v), s.luck(20, &v.Luck), s.health(&v.Health), skills,
		s.When(func() bool { return len(*invocable) > 0 }, backgrounds), conditions).Gap(4 + s.sizes.gap)
}

// controlsOf runs the controls of some sections together.
func (s *screen) controlsOf(sections *[]section) *[]control {
	return bind.Derived(s, func() []control {
		all := slices.Concat(engine.Map(*sections, func(s section) []control { return s.Controls })...)
		return bind.AtMost(all, schemaview.MostListed)
	})
}

func (s *screen) invoking(c *control) fyne.CanvasObject {
	return s.Labelled(kit.Chip.WithIcon("", theme.MenuDropDownIcon(), nil).Within(170), c)
}

func (s *screen) whose(kind kit.Type, v *schemaview.Sheet) fyne.CanvasObject {
	banner := kit.Column(s.Text(kit.Strong.In(kit.OnAccent).Line("").Centred(), &v.State)).Pad(4, 8).On(kit.Bad).Rounded(6)
	return kit.Column(s.Text(kind.Wrapped(""), &v.Name), s.When(func() bool { return v.State != "" }, banner)).Gap(4)
}

func (s *screen) luck(coin float32, v *section) fyne.CanvasObject {
	piles := bind.Rows(s, kit.Flow().Gap(0), &v.Controls, func(c *control) fyne.CanvasObject {
		pile := s.marks(kit.Row().Gap(2).Pad(1, 1), coin, &c.Marks, coinLook)
		return s.Acts(kit.Quiet.Around(pile, nil).Rounded(coin), c)
	})
	coins := kit.Row(kit.Fixed(52, s.term(kit.Label, &v.Title)), kit.Grow(piles))
	return kit.Column(coins, s.Paragraph(kit.Small, &v.Lines)).Gap(2)
}

func (s *screen) health(c *control) fyne.CanvasObject {
	most := s.Text(kit.Body.In(kit.Muted).Line(""), &c.Detail)
	return s.Beside(c, kit.Row(kit.Fixed(46, kit.Label.Term("Health")), s.Stepper(c), kit.Grow(most)).Gap(6))
}

func (s *screen) conditions(box *kit.Box, all *[]schemaview.Condition) *kit.Box {
	return bind.Rows(s, box.Gap(1), all, s.condition)
}

func (s *screen) condition(v *schemaview.Condition) fyne.CanvasObject {
	words := kit.Column(s.Text(kit.Body.Wrapped(""), &v.Call.Label), s.Optional(kit.Small.Wrapped(""), &v.Call.Detail)).Pad(2, 6)
	button, more := s.Acts(kit.Quiet.Around(words, nil), &v.Call), s.IconButton(theme.MoreVerticalIcon(), &v.More)
	rating := kit.NewStepper("", func(to int) { s.rate(v.Rating, to) })
	s.Watch(func() {
		button.OnSecondary = more.OnTapped
		rating.Called(v.Rating.Called()).SetValue(v.Rating.Number, v.Rating.Least, v.Rating.Most)
		if v.Rating.Number == 0 {
			rating.SetText("–")
		}
	})
	return kit.OnHover(kit.Row(kit.Grow(button), s.Beside(&v.Rating, rating.Box), more).Gap(1), rating.Box, more)
}

// rate sets a rating. At 0 the row goes and the next moves under the pointer, so a click that has not moved does not lower that one too.
func (s *screen) rate(rating control, to int) {
	switch {
	case s.rowWent && s.ClickedInPlace():
	case to <= 0:
		s.rowWent = s.Run(rating.Second)
	default:
		s.Enter(rating, view.Entered{Number: to})
	}
}

func (s *screen) foe(v *schemaview.Foe) fyne.CanvasObject {
	name, state := s.Text(kit.Strong.Wrapped(""), &v.Name), s.Optional(kit.Label.Line(""), &v.More.Detail)
	health, more := s.Stepper(&v.Health), s.IconButton(theme.MoreVerticalIcon(), &v.More)
	button := kit.Quiet.Around(kit.Column(name, state, s.Optional(kit.Small.Wrapped(""), &v.Note)).Pad(2, 6), nil)
	s.Watch(func() {
		button.Called("Foe: "+v.Name).OnTapped, button.OnSecondary = more.OnTapped, more.OnTapped
		if v.Aim.Shown() {
			button.OnTapped = func() { s.Run(v.Aim.Action) }
		}
	})
	s.Tint(name, kit.Muted, func() bool { return v.Out })
	s.Tint(state, kit.Bad, func() bool { return v.Out })
	row := kit.OnHover(kit.Row(kit.Grow(button), health, more).Gap(1), health, more)
	return kit.Column(row, kit.Column(s.conditions(kit.Column(), &v.Conditions)).Inset(0, 0, 0, 8))
}

func (s *screen) counterName(v *schemaview.Counter) *kit.Button {
	words := kit.Column(s.Text(kit.Strong.Line("").Within(130), &v.Use.Label), s.Optional(kit.Small.Line(""), &v.Use.Detail))
	return s.Acts(kit.Quiet.Around(words.Pad(2, 6), nil), &v.Use)
}

func (s *screen) issue(v *schemaview.Counter) fyne.CanvasObject {
	stepper, pencil := s.Stepper(&v.Value), s.IconButton(theme.DocumentCreateIcon(), &v.Edit)
	return kit.OnHover(kit.Row(kit.Grow(s.counterName(v)), stepper, pencil).Gap(1), stepper, pencil)
}

// counter is there to be moved, so its stepper always shows.
func (s *screen) counter(v *schemaview.Counter) fyne.CanvasObject {
	return kit.Row(s.counterName(v), s.Stepper(&v.Value), s.Optional(kit.Small.In(kit.Caution).Line(""), &v.Remark)).Gap(3)
}
