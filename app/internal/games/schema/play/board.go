package play

import (
	"cmp"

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
