package screens

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

const leading, centred, trailing = fyne.TextAlignLeading, fyne.TextAlignCenter, fyne.TextAlignTrailing

// tv draws the roll as it is laid, then its result, and between rolls the party, all from the public view alone.
func tv(g schema.Group) func(*kit.Drawing) {
	public := schema.Publish(g)
	return func(e *kit.Drawing) {
		room := e.Inset(20, 32)
		if public.Result.Story == "" && !public.Rolling() && public.Attempt == "" {
			tvBetweenRolls(e, room, g.Title(), public)
			return
		}
		tvPartyStrip(e, &room, public.Party)
		tvCounterStrip(e, &room, public.Counters)
		if public.Result.Story != "" {
			tvResult(e, room, public.Result)
		} else {
			tvRoll(e, room, public)
		}
	}
}

func tvRoll(e *kit.Drawing, room kit.Area, public schema.Public) {
	head := room.CutTop(104, 4)
	if len(public.Faces) > 0 {
		tvDice(e, &head, public.Faces)
	} else if public.Pool > 0 {
		e.Write(head.CutRight(220, 10), kit.Display.Sized(56), trailing, engine.Count(public.Pool, "die"))
	}
	e.Write(head.CutTop(66, 0), kit.Display.In(kit.Accent).Sized(54), leading, kit.Brief(public.Roller)+" rolls")
	attempt := public.Attempt
	if attempt == public.Title {
		attempt = ""
	}
	e.Write(head, kit.Strong.Sized(28), leading,
		page.Join(" · ", engine.Capitalised(attempt), public.Style.Title(), engine.Capitalised(cmp.Or(public.Short, public.Title))))
	if len(public.Automatic) > 0 {
		e.Write(room.CutTop(34, 2), kit.Small.Sized(24), leading, "Whatever the dice say: "+page.Join(" ", public.AutomaticInWords...))
	}
	if len(public.Assistants) > 0 {
		e.Write(room.CutTop(34, 2), kit.Strong.Sized(24), leading, page.Join(" ", public.Assistants...))
	}
	halves := room.Cells(2, 2, room.Height, 24)
	tvTiles(e, halves[0], "Dangers", public.Dangers, kit.Bad)
	tvTiles(e, halves[1], "Augments", public.Augments, kit.Accent)
}

func tvResult(e *kit.Drawing, room kit.Area, result schema.Result) {
	const mostChanges = 8
	head := room.CutTop(84, 8)
	tvDice(e, &head, result.Faces)
	e.Write(head, kit.Display.In(kit.Accent).Sized(54), leading, "What happened")
	if len(result.Downfalls) > 0 {
		banner := room.CutTop(84, 10)
		ground := kit.Good
		if slices.ContainsFunc(result.Downfalls, func(d schema.Downfall) bool { return !d.Foe }) {
			ground = kit.Bad
		}
		e.Shape(banner, ground, "", 14)
		e.Write(banner.Inset(4, 20), kit.Display.In(kit.OnAccent).Sized(54), centred,
			page.Join(" ", engine.Map(result.Downfalls, schema.Downfall.Sentence)...))
	}
	changes := result.Changes[:min(len(result.Changes), mostChanges)]
	if len(changes) > 0 {
		for i, cell := range room.CutRight(room.Width*0.4, 28).Cells(len(changes), 1, 76, 6) {
			e.Shape(cell, kit.Surface, kit.Line, 10)
			e.Write(cell.Inset(2, 16), kit.Strong.Sized(32), leading, changes[i])
		}
	}
	if len(result.Outcomes) == 0 {
		e.Write(room.CutTop(min(room.Height, 250), 0), kit.Body.Sized(38), leading, result.Story)
		return
	}
	e.Write(room.CutTop(room.Height*0.36, 8), kit.Body.Sized(32), leading, result.Story)
	outcomes := result.Outcomes[:min(len(result.Outcomes), mostChanges)]
	inks := map[schema.Face]kit.Colour{schema.Minus: kit.Bad, schema.Plus: kit.Accent}
	for i, cell := range room.Cells(len(outcomes), 1, 46, 2) {
		outcome := outcomes[i]
		if outcome.Stake != "" {
			e.Write(cell.CutLeft(180, 10), kit.Strong.In(inks[outcome.Face]).Sized(26), leading, outcome.Stake)
		}
		e.Write(cell, kit.Body.Sized(26), leading, cmp.Or(outcome.Wording, outcome.Gist))
	}
}

// tvDice takes its room from the right of an area.
func tvDice(e *kit.Drawing, room *kit.Area, faces []schema.Face) {
	if len(faces) == 0 {
		return
	}
	n := float32(len(faces))
	step := min(88, 560/n)
	dice := room.CutRight(n*step, 10)
	for _, face := range faces {
		tvDie(e, dice.CutLeft(step, 0).Inset((dice.Height-step*0.88)/2, step*0.06), face)
	}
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
	e.Write(room.CutTop(38, 2), kit.Heading.In(colour).Sized(30), leading, title)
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
		// The sizes are small enough for any shipped wording, so that all the tiles match.
		switch wording := cmp.Or(tile.Wording, tile.Gist); {
		case cell.Height > 66:
			e.Write(cell.CutBottom(cell.Height*0.5, 0), kit.Body.In(ink).Sized(21), leading, wording)
		case len(tiles) <= oneColumn:
			e.Write(cell.CutRight(cell.Width-180, 6), kit.Body.In(ink).Sized(17), leading, wording)
		}
		e.Write(cell, kit.Strong.In(ink).Sized(min(cell.Height*0.7, 26)), leading, tile.Name)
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

// tvCounterStrip takes its room from the foot of an area.
func tvCounterStrip(e *kit.Drawing, room *kit.Area, counters []schema.PublicCounter) {
	if len(counters) == 0 {
		return
	}
	columns := min(max(len(counters), 4), max(5, (len(counters)+2)/3))
	rows := (len(counters) + columns - 1) / columns
	for i, cell := range cellsAcross(room.CutBottom(min(float32(rows)*66, 150), 10), len(counters), columns, 66) {
		counter := counters[i]
		e.Shape(cell, kit.Sidebar, "", 10)
		cell = cell.Inset(2, 14)
		if counter.Rated {
			e.Write(cell.CutRight(cell.Height*0.9, 4), kit.Display.Sized(cell.Height*0.72), trailing, strconv.Itoa(counter.Value))
		}
		if counter.Remark != "" {
			e.Write(cell.CutBottom(cell.Height*0.42, 0), kit.Small.Sized(19), leading, counter.Remark)
		}
		e.Write(cell, kit.Strong.Sized(26), leading, counter.Name)
	}
}

// cellsAcross is [kit.Area.Cells] in reading order.
func cellsAcross(room kit.Area, n, columns int, tallest float32) []kit.Area {
	rows := (n + columns - 1) / columns
	down, across := room.Cells(rows*columns, columns, tallest, 8), make([]kit.Area, n)
	for i := range across {
		across[i] = down[i%columns*rows+i/columns]
	}
	return across
}
