package screens

import (
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

// mostOnTV is as many of the party as can be read across a room, and mostCues as many of each one's cues.
const mostOnTV, mostCues = 12, 4

func tvBetweenRolls(e *kit.Drawing, room kit.Area, v schemaview.Room) {
	head := room.CutTop(70, 10)
	e.Write(head.CutRight(300, 10), kit.Small.Sized(28), trailing, v.Head.Detail)
	e.Write(head, kit.Display.In(kit.Accent).Sized(50), leading, v.Head.Title)
	tvCounterStrip(e, &room, v.Counters)
	if v.GuideCues != "" {
		e.Write(room.CutBottom(44, 8), kit.Body.Sized(26), leading, v.GuideCues)
	}
	party := bind.AtMost(v.Party.Parts, mostOnTV)
	if len(party) == 0 {
		e.Write(room, kit.Small.Sized(32), centred, v.Party.Lines[0])
		return
	}
	columns := min(len(party), max(3, (len(party)+2)/3))
	if len(party) == 4 {
		columns = 2
	}
	for i, cell := range cellsAcross(room, len(party), columns, 420) {
		c := party[i]
		e.Shape(cell, kit.Surface, stateInk(c, kit.Line), 14)
		cell = cell.Inset(10, 20)
		line := min(cell.Height/4.4, 64)
		e.Write(cell.CutTop(line, 0), kit.Display.In(stateInk(c, kit.Ink)).Sized(line*0.72), leading, c.Title)
		luck := cell.CutTop(line*0.75, 0)
		for _, coins := range c.Facts {
			e.Write(luck.CutLeft(luck.Width*0.24, 6), kit.Small.Sized(line*0.42), leading, coins.Label)
			tvLuck(e, luck, coins)
		}
		e.Write(cell.CutTop(line*1.2, 0), kit.Strong.In(stateInk(c, kit.Ink)).Sized(line*0.46), leading, c.Detail)
		cues := bind.AtMost(c.Lines, mostCues)
		for j, place := range cell.Cells(len(cues), 1, 1.2*line, 0) {
			e.Write(place, kit.Body.In(kit.Accent).Sized(line*0.44), leading, cues[j])
		}
	}
}

// tvPartyStrip takes its room from the foot of an area.
func tvPartyStrip(e *kit.Drawing, room *kit.Area, party []schemaview.Section) {
	const perRow, height = 6, 72
	party = bind.AtMost(party, mostOnTV)
	if len(party) == 0 {
		return
	}
	rows := (len(party) + perRow - 1) / perRow
	for i, cell := range cellsAcross(room.CutBottom(float32(rows)*height, 8), len(party), min(max(len(party), 3), perRow), height) {
		c, edge := party[i], kit.Line
		if c.Tone == view.Loud {
			edge = kit.Accent
		}
		e.Shape(cell, kit.Surface, stateInk(c, edge), 10)
		cell = cell.Inset(4, 12)
		top := cell.CutTop(cell.Height*0.52, 0)
		for _, coins := range c.Facts {
			tvLuck(e, top.CutRight(top.Width*0.32, 4), coins)
		}
		e.Write(top, kit.Strong.In(stateInk(c, kit.Ink)).Sized(25), leading, c.Title)
		e.Write(cell, kit.Body.In(stateInk(c, kit.Muted)).Sized(21), leading, c.Detail)
	}
}

// tvLuck draws a coin for each point, or a number where they would be too small.
func tvLuck(e *kit.Drawing, room kit.Area, luck view.Fact) {
	const least = 14
	step := min(room.Height*0.9, room.Width/float32(max(len(luck.Marks), 1)))
	if step < least {
		e.Write(room, kit.Strong.In(kit.Caution).Sized(22), trailing, luck.Value)
		return
	}
	for _, mark := range luck.Marks {
		coin := room.CutLeft(step, 0).Inset((room.Height-step*0.8)/2, step*0.1)
		if !mark.Used {
			e.Shape(coin, kit.Caution, "", step)
		} else {
			e.Shape(coin, "", kit.Border, step)
		}
	}
}

// stateInk marks someone who is out of the action.
func stateInk(c schemaview.Section, usual kit.Colour) kit.Colour {
	if c.Tone == view.Warning {
		return kit.Bad
	}
	return usual
}
