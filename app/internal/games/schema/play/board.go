package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

// board is the stakes sheet, whose tiles keep their printed places.
func (p *pane) board(v *schemaview.Stakes) fyne.CanvasObject {
	const perSide, between = 2, 6
	// One grid keeps the two sides' rows level.
	grid, halves := kit.Grid(2*perSide).Gap(p.sizes.gap), []*schemaview.Half{&v.Dangers, &v.Augments}
	height := (max(len(v.Dangers.Tiles), len(v.Augments.Tiles)) + perSide - 1) / perSide
	for i := range height * 2 * perSide {
		row, column := i/(2*perSide), i%(2*perSide)
		half, place := halves[column/perSide], row*perSide+column%perSide
		if place >= len(half.Tiles) {
			grid.Add(kit.Stack())
			continue
		}
		shown := derived(p, func() schemaview.Tile { return half.Tiles[min(place, len(half.Tiles)-1)] })
		tile, button := p.tile(half.Tiles[place].Stake, shown)
		switch column {
		case perSide - 1:
			tile = kit.Stack(tile).Inset(0, between/2, 0, 0)
		case perSide:
			tile = kit.Stack(tile).Inset(0, 0, 0, between/2)
		}
		grid.Add(tile)
		p.tiles = append(p.tiles, placedTile{shown, button, row, column})
	}
	headings := kit.Row(kit.Grow(p.halfHeading("Dangers", schema.Minus, &v.Dangers)),
		kit.Grow(p.halfHeading("Augments", schema.Plus, &v.Augments))).
		Gap(between + p.sizes.gap)
	scenes := kit.Row(kit.NewTerm(kit.Label.Line("Kind of scene"), "Stakes"), kit.Grow(p.chips(&v.Scenes)),
		ofHeight(26, p.greyedIfIdle(p.button(kit.Quiet, &v.Clear), &v.Clear))).Gap(8)
	// The line takes the place of the automatic stakes, so that the tiles hold still.
	above := kit.Stack(kit.Reserve(p.when(func() bool { return !v.Naming.Done.Shown() }, p.automatic(v))), kit.Reserve(p.naming(&v.Naming)))
	return kit.Column(p.attemptRow(v), scenes, above, p.strip(&v.Strip), headings, kit.Grow(kit.NewScroll(grid))).
		Gap(p.sizes.gap).Pad(2+p.sizes.gap+p.sizes.inset, 6+p.sizes.gap)
}

func (p *pane) attemptRow(v *schemaview.Stakes) fyne.CanvasObject {
	question := p.text(kit.Heading.Sized(p.sizes.title).Line("").Within(p.sizes.question), &v.Question)
	p.attempt = p.entry(&v.Attempt)
	return kit.Fixed(p.sizes.attempt, kit.Row(question, kit.Grow(p.attempt), p.menu(&v.Prepared)).Gap(8).Stretch())
}

func (p *pane) halfHeading(title string, face schema.Face, v *schemaview.Half) fyne.CanvasObject {
	hint, ink := p.text(kit.Small.Line(""), &v.Hint), inkOf(face)
	p.watch(func() {
		hintInk := kit.Muted
		if v.Spending {
			hintInk = ink
		}
		hint.SetColour(hintInk)
	})
	die := kit.NewPiece(16, spendingLook(schemaview.DieMark(face, false)))
	return kit.Row(die, kit.Heading.In(ink).Sized(p.sizes.title).Term(title), kit.Grow(hint)).Gap(6)
}

func (p *pane) automatic(v *schemaview.Stakes) fyne.CanvasObject {
	list := rows(p, kit.Flow().Gap(2), &v.Automatic, func(p *pane, c *control) fyne.CanvasObject {
		p.watch(func() {
			if !p.sizes.narrow {
				c.Label = cmp.Or(c.Detail, c.Label)
			}
		})
		return p.acts(kit.Quiet.Around(kit.Row(p.text(kit.Strong.Sized(12.5).Line("").Within(340), &c.Label)).Pad(2, 5), nil), c)
	})
	title := kit.NewTerm(kit.Label.Line("Whatever the dice say"), "Automatic")
	counter := p.labelled(kit.Quiet.WithIcon("", theme.ContentAddIcon(), nil), &v.AddCounter)
	return kit.Row(title, p.icon(theme.ContentAddIcon(), &v.AddAutomatic), kit.Grow(list), kit.Share(0.001, kit.Row()),
		ofHeight(22, p.menu(&v.PausedChase)), ofHeight(22, counter)).Gap(3)
}
