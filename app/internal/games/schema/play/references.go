package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// attemptRow names the roll, and offers stakes that are ready to lay.
func (s *screen) attemptRow() fyne.CanvasObject {
	question := kit.Heading.Sized(either[float32](s.sizes.narrow, 16, 19)).Line("").Within(either[float32](s.sizes.narrow, 230, 280))
	s.attempt = s.entry("the attempt", "", func(text string) action {
		return with(schema.SetAttempt, text)
	})
	leave := s.attempt.OnKey
	s.attempt.OnKey = func(key fyne.KeyName) bool {
		left := leave(key)
		if left {
			s.readMatches()
		}
		return left
	}
	ready := s.menu("Prepared", s.readyMade).Tip("Stakes that are ready to lay: your own, and the book's")
	s.watch(func(g schema.Group) {
		inPlay, _ := schema.ReferenceInPlay(g)
		question.SetText(either(s.preparing != "", "What will they try?", "What does "+schema.RollerName(g)+" try?"))
		s.attempt.SetValue(g.Table.Roll.Attempt)
		s.attempt.SetHint(cmp.Or(either(inPlay.Homemade, inPlay.Name, ""), "A few words find ready stakes"))
		ready.SetSelected(inPlay.Homemade && s.preparing == "")
		ready.SetLabel(either(s.preparing != "", "Start from", "Prepared"))
	})
	return kit.Fixed(either[float32](s.sizes.narrow, 27, 33), kit.Row(question, kit.Grow(s.attempt), ready).Gap(8).Stretch())
}

// references has a button for each kind of scene: the book's, and the guide's own.
func (s *screen) references() fyne.CanvasObject {
	// Any more of the guide's own references are in the menu alone.
	const mostOwn = 2
	printed := chips()
	s.watch(func(g schema.Group) {
		own := engine.Where(g.Table.Prepared, func(ref schema.Reference) bool { return !ref.Once && s.preparing == "" })
		var all []bind.Chip
		for i, ref := range slices.Concat(schema.References(), bind.AtMost(own, mostOwn)) {
			on := ref.Key == g.Table.Roll.Reference
			// A second click would throw away what has been laid since.
			all = append(all, bind.Chip{
				Label: cmp.Or(ref.Short, titleOf(ref)), About: ref.Topic(), Tip: either(ref.Homemade, "", ref.Name+". "+ref.Summary),
				On: on, Do: either(on, nil, func() { s.changeScene(ref, printed.Row(i)) }),
			})
		}
		printed.Set(all)
	})
	empty := kit.Quiet.Button("Clear the board", func() { s.layAnew("Clear the board", schema.ClearBoard) }).
		Tip("Take all the stakes off, and give back what this roll has cost")
	s.watch(func(g schema.Group) { empty.SetEnabled(g.Table.Roll.Laid() || schema.RollerHasBegun(g)) })
	return kit.Row(kit.NewTerm(kit.Label.Line("Kind of scene"), "Stakes"), kit.Grow(printed.Box), ofHeight(26, empty)).Gap(8)
}

// changeScene asks before it replaces stakes that were chosen for this roll, since a kind of scene can be taken for an addition.
func (s *screen) changeScene(ref schema.Reference, chip fyne.CanvasObject) {
	g := s.Group()
	roll := g.Table.Roll
	if inPlay, ok := schema.ReferenceInPlay(g); !roll.Laid() || roll.UnderWay() || ok && (!inPlay.Homemade || roll.Relaid) {
		s.setUp(ref)
		return
	}
	items := []*fyne.MenuItem{note("This has stakes of its own. As for those on the board:"), item("Replace them", func() { s.setUp(ref) })}
	if ref.Teamwork && !roll.Teamwork && s.preparing == "" {
		items = append(items, item("Keep them, and let others help", s.allowHelp))
	}
	s.Menu(chip, items...)
}

func (s *screen) setUp(ref schema.Reference) {
	s.layAnew("Set up "+kit.Brief(cmp.Or(ref.Short, titleOf(ref))), with(schema.SetUpRoll, ref))
}

// layAnew replaces the stakes, and asks again for a style that was stated for the last ones.
// A roll that has dice or luck in it, or that is not the one being looked at, is not given up without a second click.
func (s *screen) layAnew(label string, lay action) {
	g := s.Group()
	replace := func() { s.arrange(label, lay) }
	if _, rolls := s.shown(); g.Table.Roll.UnderWay() || !rolls && schema.RollerHasBegun(g) {
		s.Say(kit.Brief(schema.RollerName(g))+"'s roll is not finished, so the stakes stay.",
			kit.Action{Label: "Abandon the roll", Do: replace})
		return
	}
	replace()
}

func (s *screen) readyMade(g schema.Group) []*fyne.MenuItem {
	under := func(heading string, refs []schema.Reference) []*fyne.MenuItem {
		offers := engine.Map(bind.Listed(refs), func(ref schema.Reference) *fyne.MenuItem {
			return item(titleOf(ref), func() { s.setUp(ref) })
		})
		return either(len(refs) > 0, slices.Concat([]*fyne.MenuItem{fyne.NewMenuItemSeparator(), note(heading)}, offers), nil)
	}
	own := func(once bool) []schema.Reference {
		return engine.Where(g.Table.Prepared, func(ref schema.Reference) bool { return ref.Once == once && ref.Key != s.preparing })
	}
	items := []*fyne.MenuItem{item("Browse ready stakes…", func() { s.chooseAction("", "") })}
	if s.preparing == "" {
		fresh := schema.Reference{Entry: engine.Entry{Name: g.Table.Roll.Attempt}, Once: true}
		items = append(items, item("Prepare rolls for later…", s.startPreparing),
			item("Save these stakes as new…", func() { s.saveStakes(fresh) }))
		if ref, _ := schema.ReferenceInPlay(g); ref.Homemade {
			items = append(items, item("Save changes to these stakes…", func() { s.saveStakes(ref) }))
		}
	}
	if g.Table.Previous.Laid() {
		items = append(items, item("The last stakes again", func() { s.layAnew("Lay the last stakes", schema.LayAgain) }))
	}
	return slices.Concat(items, under("Prepared rolls", own(true)), under("References", slices.Concat(own(false), schema.References())))
}

var savedKinds = []bind.Choice[bool]{{Value: true, Label: "Prepared roll"}, {Value: false, Label: "Reference"}}

func (s *screen) saveStakes(original schema.Reference) {
	f, key := &form{s: s}, cmp.Or(original.Key, engine.Key(s.NewID()))
	ref := draft(f, original)
	body := kit.Column(kit.Small.Wrapped("The board is saved as it is laid, with its counters, foes and feints."),
		f.text("Name", "Crossing the rope bridge", &ref.Name), f.text("Notes", "For the guide", &ref.Summary),
		pick(f, "Kept as", &ref.Once, savedKinds...),
		kit.Small.Wrapped("A prepared roll is cleared after one roll. A reference is laid again after each.")).Gap(10)
	save := func(g schema.Group) (schema.Group, error) {
		return schema.Prepare(g, key, ref.Name, ref.Summary, ref.Once)
	}
	f.open("Save these stakes", 540, body, "Save the stakes", save,
		s.removal("Remove saved stakes", ref.Key != "", with(schema.Discard, key))...)
}
