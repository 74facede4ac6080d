package screens

import (
	"strconv"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const leading, centred, trailing = fyne.TextAlignLeading, fyne.TextAlignCenter, fyne.TextAlignTrailing

// tv draws the room's view.
func tv(g schema.Group) func(*kit.Drawing) {
	v := schemaview.RoomOf(schema.Publish(g))
	return func(e *kit.Drawing) {
		room := e.Inset(20, 32)
		if v.Moment == schemaview.BetweenRolls {
			tvBetweenRolls(e, room, v)
			return
		}
		tvPartyStrip(e, &room, v.Party.Parts)
		tvCounterStrip(e, &room, v.Counters)
		if v.Moment == schemaview.Finished {
			tvResult(e, room, v)
		} else {
			tvRoll(e, room, v)
		}
	}
}

var stakeInks = map[view.Tone]kit.Colour{view.Warning: kit.Bad, view.Good: kit.Accent}

func tvRoll(e *kit.Drawing, room kit.Area, v schemaview.Room) {
	head := room.CutTop(104, 4)
	tvDice(e, &head, v.Dice)
	if v.Head.Detail != "" {
		e.Write(head.CutRight(220, 10), kit.Display.Sized(56), trailing, v.Head.Detail)
	}
	e.Write(head.CutTop(66, 0), kit.Display.In(kit.Accent).Sized(54), leading, v.Head.Title)
	e.Write(head, kit.Strong.Sized(28), leading, v.Head.Lines[0])
	if v.Automatic != "" {
		e.Write(room.CutTop(34, 2), kit.Small.Sized(24), leading, v.Automatic)
	}
	if v.Assistants != "" {
		e.Write(room.CutTop(34, 2), kit.Strong.Sized(24), leading, v.Assistants)
	}
	if v.LuckBuys+v.Outlook() != "" {
		foot := room.CutBottom(52, 4)
		if v.LuckBuys != "" {
			e.Write(foot.CutRight(400, 12), kit.Strong.In(kit.Caution).Sized(20), trailing, v.LuckBuys)
		}
		e.Write(foot, kit.Strong.Sized(22), leading, v.Outlook())
	}
	tvTiles(e, room.CutLeft(room.Width*0.42, 24), v.Dangers)
	// Augments that nobody has offered are only names, unless there is room for more.
	const columns, lowest, tallest = 4, 26, 62
	rows := float32((len(v.Unoffered) + columns - 1) / columns)
	height := min(max((room.Height-40-float32(len(v.Augments.Facts))*52)/max(rows, 1)-8, lowest), tallest)
	others := room.CutBottom(rows*(height+8), 4)
	if len(v.Augments.Facts) == 0 {
		others.Y = room.Y + 44
	}
	for i, cell := range cellsAcross(others, len(v.Unoffered), columns, height) {
		if height >= 44 {
			e.Write(cell.CutBottom(cell.Height-26, 0), kit.Small.Sized(15), leading, v.Unoffered[i].Detail)
		}
		e.Write(cell, kit.Strong.In(kit.Muted).Sized(21), leading, v.Unoffered[i].Label)
	}
	tvTiles(e, room, v.Augments)
}

func tvResult(e *kit.Drawing, room kit.Area, v schemaview.Room) {
	const mostChanges = 8
	head, story := room.CutTop(84, 8), v.Head.Lines[0]
	tvDice(e, &head, v.Dice)
	e.Write(head, kit.Display.In(kit.Accent).Sized(54), leading, v.Head.Title)
	if v.Downfalls.Label != "" {
		banner, ground := room.CutTop(84, 10), kit.Good
		if v.Downfalls.Tone == view.Warning {
			ground = kit.Bad
		}
		e.Shape(banner, ground, "", 14)
		e.Write(banner.Inset(4, 20), kit.Display.In(kit.OnAccent).Sized(54), centred, v.Downfalls.Label)
	}
	if changes := bind.AtMost(v.Changes, mostChanges); len(changes) > 0 {
		for i, cell := range room.CutRight(room.Width*0.4, 28).Cells(len(changes), 1, 76, 6) {
			e.Shape(cell, kit.Surface, kit.Line, 10)
			e.Write(cell.Inset(2, 16), kit.Strong.Sized(32), leading, changes[i].Label)
		}
	}
	if len(v.Outcomes) == 0 {
		e.Write(room.CutTop(min(room.Height, 250), 0), kit.Body.Sized(38), leading, story)
		return
	}
	e.Write(room.CutTop(room.Height*0.36, 8), kit.Body.Sized(32), leading, story)
	for i, cell := range room.Cells(min(len(v.Outcomes), mostChanges), 1, 46, 2) {
		outcome := v.Outcomes[i]
		if outcome.Label != "" {
			e.Write(cell.CutLeft(180, 10), kit.Strong.In(stakeInks[outcome.Tone]).Sized(26), leading, outcome.Label)
		}
		e.Write(cell, kit.Body.Sized(26), leading, outcome.Detail)
	}
}

// tvDice takes its room from the right of an area.
func tvDice(e *kit.Drawing, room *kit.Area, dice []view.Mark) {
	if len(dice) == 0 {
		return
	}
	n := float32(len(dice))
	step := min(88, 560/n)
	row := room.CutRight(n*step, 10)
	for _, die := range dice {
		tvDie(e, row.CutLeft(step, 0).Inset((row.Height-step*0.88)/2, step*0.06), die)
	}
}

// tvDie fades a die that is spent, or is to be thrown again.
func tvDie(e *kit.Drawing, die kit.Area, mark view.Mark) {
	side, ground, ink := die.Width, kit.Surface, kit.Ink
	if mark.Used {
		ground, ink = "", kit.Border
	}
	e.Shape(die, ground, ink, side/6)
	if mark.Shape != view.BlankDie {
		e.Shape(die.Inset(side*0.43, side*0.21), ink, "", 2)
	}
	if mark.Shape == view.PlusDie {
		e.Shape(die.Inset(side*0.21, side*0.43), ink, "", 2)
	}
}

func tvTiles(e *kit.Drawing, room kit.Area, half schemaview.Section) {
	const oneColumn = 5
	tiles, colour := half.Facts, stakeInks[half.Tone]
	head := room.CutTop(38, 2)
	e.Write(head.CutLeft(170, 0), kit.Heading.In(colour).Sized(30), leading, half.Title)
	e.Write(head, kit.Small.Sized(24), leading, half.Detail)
	for _, line := range half.Lines {
		e.Write(room.CutTop(50, 0), kit.Small.Sized(26), leading, line)
	}
	for i, cell := range room.Cells(len(tiles), (max(len(tiles), 1)+oneColumn-1)/oneColumn, 112, 6) {
		tile, ink := tiles[i], kit.Ink
		if tile.Tone == view.Quiet {
			ink = kit.Muted
		}
		e.Shape(cell, kit.Surface, stakeInks[tile.Tone], 10)
		cell = cell.Inset(4, 16)
		tvTokens(e, &cell, tile, colour)
		// The sizes are small enough for any shipped wording, so that all the tiles match.
		switch {
		case cell.Height > 66:
			e.Write(cell.CutBottom(cell.Height*0.5, 0), kit.Body.In(ink).Sized(21), leading, tile.Detail)
		case len(tiles) <= oneColumn:
			e.Write(cell.CutRight(cell.Width-180, 6), kit.Body.In(ink).Sized(17), leading, tile.Detail)
		}
		e.Write(cell, kit.Strong.In(ink).Sized(min(cell.Height*0.7, 26)), leading, tile.Label)
	}
}

// tvTokens takes its room from the right of a cell. A cancelled token is a ring with a cross, and a revealed feint one with an F.
func tvTokens(e *kit.Drawing, cell *kit.Area, tile view.Fact, colour kit.Colour) {
	const least = 24
	n := float32(len(tile.Marks))
	if n == 0 {
		return
	}
	step := min(48, cell.Height, cell.Width*0.45/n)
	if step < least {
		standing := len(engine.Where(tile.Marks, func(m view.Mark) bool { return m == view.Mark{Shape: view.Token} }))
		e.Write(cell.CutRight(84, 4), kit.Strong.In(colour).Sized(34), trailing, "×"+strconv.Itoa(standing))
		return
	}
	row := cell.CutRight(step*n, 6)
	for _, mark := range tile.Marks {
		place := row.CutLeft(step, 0)
		token := place.Inset((row.Height-step*0.86)/2, step*0.07)
		switch {
		case mark.Shape == view.EmptyToken:
			e.Shape(token, "", kit.Muted, step)
			e.Write(place, kit.Strong.In(kit.Muted).Sized(step*0.5), centred, "F")
		case mark.Used:
			e.Shape(token, "", kit.Muted, step)
			e.Write(place, kit.Small.Sized(step*0.7), centred, "×")
		default:
			e.Shape(token, colour, "", step)
		}
	}
}

// tvCounterStrip takes its room from the foot of an area.
func tvCounterStrip(e *kit.Drawing, room *kit.Area, counters []view.Fact) {
	if len(counters) == 0 {
		return
	}
	columns := min(max(len(counters), 4), max(5, (len(counters)+2)/3))
	rows := (len(counters) + columns - 1) / columns
	for i, cell := range cellsAcross(room.CutBottom(min(float32(rows)*66, 150), 10), len(counters), columns, 66) {
		counter := counters[i]
		e.Shape(cell, kit.Sidebar, "", 10)
		cell = cell.Inset(2, 14)
		if counter.Value != "" {
			e.Write(cell.CutRight(cell.Height*0.9, 4), kit.Display.Sized(cell.Height*0.72), trailing, counter.Value)
		}
		if counter.Detail != "" {
			e.Write(cell.CutBottom(cell.Height*0.42, 0), kit.Small.Sized(19), leading, counter.Detail)
		}
		e.Write(cell, kit.Strong.Sized(26), leading, counter.Label)
	}
}

// cellsAcross is [kit.Area.Cells] in reading order.
func cellsAcross(room kit.Area, n, columns int, tallest float32) []kit.Area {
	if n == 0 {
		return nil
	}
	rows := (n + columns - 1) / columns
	down, across := room.Cells(rows*columns, columns, tallest, 8), make([]kit.Area, n)
	for i := range across {
		across[i] = down[i%columns*rows+i/columns]
	}
	return across
}
