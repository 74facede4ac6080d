package screens

import (
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const leading, centred, trailing = fyne.TextAlignLeading, fyne.TextAlignCenter, fyne.TextAlignTrailing

// tv draws the stakes, the dice and the counters from their public view alone.
func tv(g schema.Group) func(*kit.Drawing) {
	public := schema.Publish(g)
	if !public.Rolling() && len(public.Counters) == 0 {
		return nil
	}
	return func(e *kit.Drawing) {
		room := e.Inset(22, 36)
		if !public.Rolling() {
			e.Write(room.CutTop(84, 16), kit.Display.In(kit.Accent).Sized(62), leading, "Between rolls")
			tvCounters(e, room, public.Counters, 3, 150)
			return
		}
		tvRoller(e, room.CutTop(116, 8), public)
		if n := len(public.Counters); n > 0 {
			columns := min(max(n, 3), max(4, (n+2)/3))
			rows := float32((n + columns - 1) / columns)
			tvCounters(e, room.CutBottom(min(rows*88, 190), 14), public.Counters, columns, 88)
		}
		if len(public.Automatic) > 0 {
			e.Write(room.CutTop(40, 4), kit.Body.Sized(28), leading, "Whatever the dice say: "+page.Join(" · ", public.Automatic...))
		}
		halves := room.Cells(2, 2, room.Height, 24)
		tvTiles(e, halves[0], "Dangers", public.Dangers, kit.Bad)
		tvTiles(e, halves[1], "Augments", public.Augments, kit.Accent)
	}
}

func tvRoller(e *kit.Drawing, room kit.Area, public schema.Public) {
	if n := float32(len(public.Faces)); n > 0 {
		step := min(98, 620/n)
		dice := room.CutRight(n*step, 10)
		for _, face := range public.Faces {
			tvDie(e, dice.CutLeft(step, 0).Inset((dice.Height-step*0.88)/2, step*0.06), face)
		}
	} else if public.Pool > 0 {
		e.Write(room.CutRight(260, 10), kit.Display.Sized(62), trailing, engine.Count(public.Pool, "die"))
	}
	e.Write(room.CutTop(76, 0), kit.Display.In(kit.Accent).Sized(62), leading, kit.Brief(public.Roller)+" rolls")
	e.Write(room, kit.Strong.In(kit.Muted).Sized(28), leading, page.Join(" · ", public.Style.Title(), public.Title))
}

func tvDie(e *kit.Drawing, die kit.Area, face schema.Face) {
	side := die.Width
	e.Shape(die, kit.Surface, kit.Ink, side/6)
	if face != schema.Blank {
		e.Shape(die.Inset(side*0.43, side*0.21), kit.Ink, "", 2)
	}
	if face == schema.Plus {
		e.Shape(die.Inset(side*0.21, side*0.43), kit.Ink, "", 2)
	}
}

func tvTiles(e *kit.Drawing, room kit.Area, title string, tiles []schema.PublicTile, colour kit.Colour) {
	const oneColumn = 5
	e.Write(room.CutTop(42, 2), kit.Heading.In(colour).Sized(32), leading, title)
	if len(tiles) == 0 {
		e.Write(room.CutTop(50, 0), kit.Small.Sized(26), leading, "None named")
	}
	for i, cell := range room.Cells(len(tiles), (max(len(tiles), 1)+oneColumn-1)/oneColumn, 112, 6) {
		tile, ink, edge := tiles[i], kit.Muted, kit.Colour("")
		if tile.Standing > 0 {
			ink, edge = kit.Ink, colour
		}
		e.Shape(cell, kit.Surface, edge, 10)
		cell = cell.Inset(4, 16)
		tvTokens(e, &cell, tile, colour)
		if tile.Wording != "" && cell.Height > 52 {
			e.Write(cell.CutBottom(cell.Height*0.5, 0), kit.Body.In(ink).Sized(22), leading, tile.Wording)
		}
		e.Write(cell, kit.Strong.In(ink).Sized(32), leading, tile.Name)
	}
}

// tvTokens takes its room from the right of a cell. A cancelled token is a ring with a cross, and a revealed feint one with an F.
func tvTokens(e *kit.Drawing, cell *kit.Area, tile schema.PublicTile, colour kit.Colour) {
	const least = 24
	n := tile.Standing + tile.Cancelled + tile.Feints
	if n == 0 {
		return
	}
	step := min(48, cell.Height, cell.Width*0.45/float32(n))
	if step < least {
		e.Write(cell.CutRight(84, 4), kit.Strong.In(colour).Sized(34), trailing, "×"+strconv.Itoa(tile.Standing))
		return
	}
	row := cell.CutRight(step*float32(n), 6)
	for i := range n {
		place := row.CutLeft(step, 0)
		token := place.Inset((row.Height-step*0.86)/2, step*0.07)
		switch {
		case i < tile.Standing:
			e.Shape(token, colour, "", step)
		case i >= n-tile.Feints:
			e.Shape(token, "", kit.Muted, step)
			e.Write(place, kit.Strong.In(kit.Muted).Sized(step*0.5), centred, "F")
		default:
			e.Shape(token, "", kit.Muted, step)
			e.Write(place, kit.Small.Sized(step*0.7), centred, "×")
		}
	}
}

func tvCounters(e *kit.Drawing, room kit.Area, counters []schema.PublicCounter, columns int, tallest float32) {
	rows := (len(counters) + columns - 1) / columns
	for i, cell := range room.Cells(rows*columns, columns, tallest, 8) {
		// Cells run down the columns, but counters read across.
		n := i%rows*columns + i/rows
		if n >= len(counters) {
			continue
		}
		counter := counters[n]
		e.Shape(cell, kit.Sidebar, "", 10)
		cell = cell.Inset(4, 16)
		if counter.Rated {
			e.Write(cell.CutRight(cell.Height*0.9, 4), kit.Display.Sized(cell.Height*0.72), trailing, strconv.Itoa(counter.Value))
		}
		if counter.Remark != "" {
			e.Write(cell.CutBottom(cell.Height*0.42, 0), kit.Small.Sized(tallest/4), leading, counter.Remark)
		}
		e.Write(cell, kit.Strong.Sized(min(tallest/3, 40)), leading, counter.Name)
	}
}
