package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

// board is the stakes sheet, whose tiles keep their printed places.
func (s *screen) board(v *schemaview.Stakes) fyne.CanvasObject {
	const perSide, between = 2, 6
	// One grid keeps the two sides' rows level.
	grid, halves := kit.Grid(2*perSide).Gap(s.sizes.gap), []*schemaview.Half{&v.Dangers, &v.Augments}
	height := (max(len(v.Dangers.Tiles), len(v.Augments.Tiles)) + perSide - 1) / perSide
	for i := range height * 2 * perSide {
		row, column := i/(2*perSide), i%(2*perSide)
		half, place := halves[column/perSide], row*perSide+column%perSide
		if place >= len(half.Tiles) {
			grid.Add(kit.Stack())
			continue
		}
		shown := bind.Derived(s, func() schemaview.Tile { return half.Tiles[min(place, len(half.Tiles)-1)] })
		tile, button := s.tile(half.Tiles[place].Stake, shown)
		switch column {
		case perSide - 1:
			tile = kit.Stack(tile).Inset(0, between/2, 0, 0)
		case perSide:
			tile = kit.Stack(tile).Inset(0, 0, 0, between/2)
		}
		grid.Add(tile)
		s.tiles = append(s.tiles, placedTile{shown, button, row, column})
	}
	headings := kit.Row(kit.Grow(s.halfHeading("Dangers", schema.Minus, &v.Dangers)),
		kit.Grow(s.halfHeading("Augments", schema.Plus, &v.Augments))).
		Gap(between + s.sizes.gap)
	scenes := kit.Row(kit.NewTerm(kit.Label.Line("Kind of scene"), "Stakes"), kit.Grow(s.chips(&v.Scenes)),
		ofHeight(26, s.greyedIfIdle(s.Button(kit.Quiet, &v.Clear), &v.Clear))).Gap(8)
	// The line takes the place of the automatic stakes, so that the tiles hold still.
	above := kit.Stack(kit.Reserve(s.When(func() bool { return !v.Naming.Done.Shown() }, s.automatic(v))), kit.Reserve(s.naming(&v.Naming)))
	return kit.Column(s.attemptRow(v), scenes, above, s.strip(&v.Strip), headings, kit.Grow(kit.NewScroll(grid))).
		Gap(s.sizes.gap).Pad(2+s.sizes.gap+s.sizes.inset, 6+s.sizes.gap)
}

func (s *screen) attemptRow(v *schemaview.Stakes) fyne.CanvasObject {
	question := s.Text(kit.Heading.Sized(s.sizes.title).Line("").Within(s.sizes.question), &v.Question)
	s.attempt = s.entry(&v.Attempt)
	return kit.Fixed(s.sizes.attempt, kit.Row(question, kit.Grow(s.attempt), s.MenuButton(&v.Prepared)).Gap(8).Stretch())
}

func (s *screen) halfHeading(title string, face schema.Face, v *schemaview.Half) fyne.CanvasObject {
	hint, ink := s.Text(kit.Small.Line(""), &v.Hint), inkOf(face)
	s.Tint(hint, ink, func() bool { return v.Spending })
	die := kit.NewPiece(16, spendingLook(schemaview.DieMark(face, false)))
	return kit.Row(die, kit.Heading.In(ink).Sized(s.sizes.title).Term(title), kit.Grow(hint)).Gap(6)
}

func (s *screen) automatic(v *schemaview.Stakes) fyne.CanvasObject {
	list := bind.Rows(s, kit.Flow().Gap(2), &v.Automatic, func(c *control) fyne.CanvasObject {
		s.Watch(func() {
			if !s.sizes.narrow {
				c.Label = cmp.Or(c.Detail, c.Label)
			}
		})
		return s.Acts(kit.Quiet.Around(kit.Row(s.Text(kit.Strong.Sized(12.5).Line("").Within(340), &c.Label)).Pad(2, 5), nil), c)
	})
	title := kit.NewTerm(kit.Label.Line("Whatever the dice say"), "Automatic")
	counter := s.Labelled(kit.Quiet.WithIcon("", theme.ContentAddIcon(), nil), &v.AddCounter)
	return kit.Row(title, s.IconButton(theme.ContentAddIcon(), &v.AddAutomatic), kit.Grow(list), kit.Share(0.001, kit.Row()),
		ofHeight(22, s.MenuButton(&v.PausedChase)), ofHeight(22, counter)).Gap(3)
}

// strip holds whatever the kind of scene adds to the sheet.
func (s *screen) strip(v *schemaview.Strip) fyne.CanvasObject {
	sides := bind.Derived(s, func() []control { return []control{v.Pursued, v.Pursuing} })
	side := kit.NewChips([]string{"Pursued", "Pursuing"}, func(i int) { s.Use((*sides)[i]) })
	s.Watch(func() { side.Select(slices.IndexFunc(*sides, func(c control) bool { return c.On })) })
	chase := kit.Row(kit.Fixed(164, s.Beside(&v.Pursued, side.Box)), kit.Grow(bind.Rows(s, kit.Flow().Gap(6), &v.Counters, s.counter)))
	target := kit.Row(kit.Label.Term("Target"), ofHeight(26, s.MenuButton(&v.Target).Within(130)),
		s.Optional(kit.Small.Line(""), &v.Target.Detail),
		ofHeight(26, s.Button(kit.Link, &v.NameTarget))).Gap(6)
	// The target shares a line with the tricks, since each line here is taken from the tiles.
	picks := kit.Row(s.Beside(&v.Target, target), kit.Grow(kit.Column(s.choices(&v.Dangers), s.choices(&v.Augments)).Gap(3))).Gap(12)
	craft := kit.Row(kit.Fixed(62, kit.Label.Line("Item")), kit.Grow(s.entry(&v.Item)),
		kit.NewTerm(kit.Label.Line("Scale"), "Gear"), s.Stepper(&v.Scale), s.MenuButton(&v.ItemOwner).Within(130)).Gap(6)
	lines := []fyne.CanvasObject{
		s.When(func() bool { return v.Pursued.Shown() || len(v.Counters) > 0 }, chase),
		s.Beside(&v.Item, craft), s.Beside(&v.AddAssistant, s.team(v)),
		s.When(func() bool { return v.Target.Shown() || len(v.Dangers)+len(v.Augments) > 0 }, picks),
	}
	strip := kit.Column(lines...).Gap(3).Pad(s.sizes.stripInset, 8).On(kit.Sidebar).Rounded(8)
	return s.When(func() bool { return slices.ContainsFunc(lines, fyne.CanvasObject.Visible) }, strip)
}

// choices is a run of chips, with a heading before the first of each stake.
func (s *screen) choices(controls *[]control) *kit.Box {
	var gap float32
	return bind.Rows(s, kit.Flow().Gap(4), controls, func(c *control) fyne.CanvasObject {
		heading := kit.Row(s.Text(kit.Label.Line(""), &c.Detail)).Inset(0, 8, 0, gap)
		gap = 14 // for every row after the first
		return kit.Row(s.When(func() bool { return c.Detail != "" }, heading), s.Button(kit.Chip, c).Within(widestChip))
	})
}

func (s *screen) team(v *schemaview.Strip) fyne.CanvasObject {
	members := bind.Rows(s, kit.Flow().Gap(4), &v.Assistants, func(c *control) fyne.CanvasObject {
		// A large team has room only for names. The dice's step says what each throws for.
		s.Watch(func() {
			if len(v.Assistants) <= s.sizes.assistantsInFull {
				c.Label = c.Tip
			}
		})
		return s.Button(kit.Chip, c).Within(widestChip)
	})
	hint := s.When(func() bool { return len(v.Assistants) == 0 }, kit.Small.Line("Each names an augment and throws one bold die for it."))
	return kit.Row(ofHeight(26, s.MenuButton(&v.AddAssistant)), kit.Grow(members), kit.Grow(hint)).Gap(6)
}
