package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// form is a dialog that edits a draft. Its controls point into the draft, and
// nothing reaches the group until the main button is pressed.
type form struct {
	s        *screen
	watchers []func()
}

func (f *form) watch(show func()) {
	f.watchers = append(f.watchers, show)
	show()
}

func (f *form) changed() {
	for _, show := range f.watchers {
		show()
	}
}

func (f *form) when(shown func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	f.watch(func() { kit.ShowIf(shown(), object) })
	return object
}

func (f *form) text(name, hint string, value *string) *kit.Box {
	entry := kit.NewEntry(name, hint, func(text string) {
		*value = text
		f.changed()
	})
	f.watch(func() { entry.SetValue(*value) })
	return kit.Labelled(name, entry)
}

func (f *form) number(name string, value *int, least, most int) *kit.Box {
	stepper := kit.NewStepper(name, func(to int) {
		*value = to
		f.changed()
	})
	f.watch(func() { stepper.SetValue(*value, least, most) })
	return kit.Labelled(name, kit.Row(stepper.Box).Pad(5, 0))
}

func (f *form) check(label, explanation string, value *bool) *kit.Button {
	check := kit.NewCheck(label, explanation, func(on bool) {
		*value = on
		f.changed()
	})
	f.watch(func() { check.SetValue(*value) })
	return check.Button
}

func (f *form) chip(label string, on func() bool, tapped func()) *kit.Button {
	chip := kit.Chip.Button(label, func() {
		tapped()
		f.changed()
	})
	f.watch(func() { chip.SetSelected(on()) })
	return chip
}

type option[T comparable] struct {
	value T
	label string
}

func pick[T comparable](f *form, name string, value *T, options ...option[T]) *kit.Box {
	dropdown := kit.NewDropdown(name, engine.Map(options, func(o option[T]) string { return o.label }), func(i int) {
		*value = options[i].value
		f.changed()
	})
	f.watch(func() {
		dropdown.Select(slices.IndexFunc(options, func(o option[T]) bool { return o.value == *value }))
	})
	return kit.Labelled(name, dropdown.Button)
}

func stakeOptions(none string, stakes ...schema.Stake) []option[engine.Key] {
	return append([]option[engine.Key]{{"", none}}, engine.Map(stakes, func(s schema.Stake) option[engine.Key] { return option[engine.Key]{s.Key, s.Name} })...)
}

// open shows the form. A refused draft comes back with the reason, so that nothing typed is lost.
func (f *form) open(title string, width float32, body fyne.CanvasObject, step string, save action, others ...kit.Action) {
	f.s.Ask(title, width, body, slices.Concat(others, []kit.Action{{Label: "Cancel"}, {Label: "Save", Do: func() {
		if _, err := save(f.s.Group()); err != nil {
			f.open(title, width, body, step, save, others...)
		}
		f.s.Try(step, save)
	}}})...)
}

func (s *screen) removal(step string, there bool, remove action) []kit.Action {
	return either(there, []kit.Action{{Label: "Remove", Do: func() { s.Try(step, remove) }}}, nil)
}

func fields(children ...fyne.CanvasObject) *kit.Box { return kit.Row(children...).Gap(14).Start() }

var effects = []option[schema.Effect]{
	{schema.Narrate, "Is only told"}, {schema.Raise, "Raises a condition or counter"}, {schema.Lower, "Lowers a condition or counter"},
	{schema.Strike, "Fight: damages the target"}, {schema.PullTrick, "Fight: buys a trick"},
	{schema.AddFlaw, "Craft: is a flaw"}, {schema.Improve, "Craft: is an improvement"},
	{schema.ShiftLead, "Chase: loses ground"}, {schema.GainLead, "Chase: gains ground"}, {schema.CountDown, "Chase: counts down"},
	{schema.AddPursuer, "Chase: adds a pursuer"}, {schema.SplitLeads, "Chase: splits the pursuers"}, {schema.StallPursuer, "Chase: stalls a pursuer"},
}

// landing edits what each copy of a stake changes.
func (f *form) landing(l *schema.Landing) *kit.Box {
	g := f.s.Group()
	where := schema.Landing{On: l.On, Who: l.Who}
	places := []option[schema.Landing]{
		{schema.Landing{}, "The roller"}, {schema.Landing{On: schema.OnScene}, "The scene"},
		{schema.Landing{On: schema.OnTarget}, "The target"}, {schema.Landing{On: schema.OnCounter}, "A counter"},
	}
	for _, c := range atMost(g.Attending(), mostListed) {
		places = append(places, option[schema.Landing]{schema.Landing{On: schema.OnCharacter, Who: c.ID}, c.Title()})
	}
	moves := func() bool { return l.Does == schema.Raise || l.Does == schema.Lower }
	place := pick(f, "On", &where, places...)
	f.watchers = append(f.watchers, func() { l.On, l.Who = where.On, where.Who })
	known := f.s.menu("Pick", func(g schema.Group) []*fyne.MenuItem {
		return engine.Map(atMost(append([]string{""}, schema.NamesFor(g, *l)...), mostListed), func(name string) *fyne.MenuItem {
			return item(cmp.Or(name, "Whatever is usual"), func() {
				l.Name = name
				f.changed()
			})
		})
	})
	return kit.Column(
		fields(kit.Grow(pick(f, "Each one", &l.Does, effects...)), kit.Grow(f.when(moves, place))),
		f.when(moves, fields(kit.Grow(f.text("Called", "Blank for the usual one", &l.Name)), kit.Column(known).Inset(19, 0, 0, 0),
			kit.Grow(f.text("With the note", "For a slander, the lie", &l.Note)))),
	).Gap(10)
}
