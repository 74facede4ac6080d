package play

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) references() fyne.CanvasObject {
	printed := chips()
	mine := s.menu("Mine", s.mine).Within(150).Called("Mine").Tip("Your prepared rolls and references")
	s.watch(func(g schema.Group) {
		inPlay, _ := schema.ReferenceInPlay(g)
		printed.Set(engine.Map(schema.References(), func(ref schema.Reference) bind.Chip {
			return bind.Chip{Label: ref.Short, About: ref.Topic(), Tip: ref.Name + ". " + ref.Summary, On: ref.Key == inPlay.Key, Do: func() { s.setUp(ref) }}
		}))
		mine.SetLabel(either(inPlay.Homemade, inPlay.Name, "Mine"))
		mine.SetSelected(inPlay.Homemade)
	})
	label := kit.Label.Term("Stakes")
	kit.ShowIf(!s.sizes.narrow, label)
	return kit.Row(label, kit.Grow(printed.Box), chipHigh(mine),
		chipHigh(kit.Quiet.Button("Clear", func() { s.Try("Clear the board", schema.ClearBoard) }).Tip("Take all the stakes off, and give back what this roll has cost"))).Gap(6)
}

func (s *screen) setUp(ref schema.Reference) {
	s.arrange("Set up "+kit.Brief(ref.Name), with(schema.SetUp, ref))
}

func (s *screen) mine(g schema.Group) []*fyne.MenuItem {
	items := engine.Map(bind.AtMost(g.Table.Prepared, 2*mostListed), func(ref schema.Reference) *fyne.MenuItem { return item(ref.Name, func() { s.setUp(ref) }) })
	if g.Table.Previous.Laid() {
		items = append(items, item("The last stakes again", func() { s.arrange("Lay the last stakes", schema.LayAgain) }))
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	if ref, _ := schema.ReferenceInPlay(g); ref.Homemade {
		items = append(items, item("Update or remove these stakes…", func() { s.prepare(ref) }))
	}
	return append(items, item("Save these stakes as new…", func() { s.prepare(schema.Reference{Once: true}) }))
}

func (s *screen) prepare(ref schema.Reference) {
	f, key := &form{s: s}, cmp.Or(ref.Key, engine.Key(s.NewID()))
	f.open("Save these stakes", 540, kit.Column(kit.Small.Wrapped("The board is saved as it is laid, with its counters, foes and feints."),
		f.text("Name", "Crossing the rope bridge", &ref.Name), f.text("Notes", "For the guide", &ref.Summary),
		pick(f, "Saved as", &ref.Once, bind.Choice[bool]{Value: true, Label: "A prepared roll: cleared after one roll"}, bind.Choice[bool]{Value: false, Label: "A reference: laid again after each roll"}),
	).Gap(10), "Save the stakes", func(g schema.Group) (schema.Group, error) {
		return schema.Prepare(g, key, ref.Name, ref.Summary, ref.Once)
	},
		s.removal("Remove saved stakes", ref.Key != "", with(schema.Discard, key))...)
}
