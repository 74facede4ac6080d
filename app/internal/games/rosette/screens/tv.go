package screens

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const leading, trailing = fyne.TextAlignLeading, fyne.TextAlignTrailing

// tv draws the Conflict under way from its public view alone.
func tv(g rosette.Group) func(*kit.Drawing) {
	public := scene.Publish(g)
	if public.Round == 0 {
		return nil
	}
	return func(e *kit.Drawing) {
		room := e.Inset(22, 36)
		tvTurn(e, room.CutTop(84, 6), public)
		tvIntents(e, &room, public.Intents)
		tvOrder(e, room, public)
	}
}

func tvTurn(e *kit.Drawing, room kit.Area, public scene.Public) {
	corner := room.CutRight(360, 20)
	e.Write(corner.CutTop(44, 0), kit.Strong.Sized(32), trailing, fmt.Sprintf("Round %d", public.Round))
	if public.Next >= 0 && public.Next != public.Turn {
		e.Write(corner, kit.Small.Sized(26), trailing, "Next: "+public.Order[public.Next].Name)
	}
	headline := "Nobody is left to act"
	if public.Turn >= 0 {
		headline = kit.Brief(public.Order[public.Turn].Name) + "’s turn"
	}
	e.Write(room, kit.Display.In(kit.Accent).Sized(66), leading, headline)
}

func tvIntents(e *kit.Drawing, room *kit.Area, intents []rosette.Intent) {
	intents = engine.Where(intents, func(i rosette.Intent) bool { return !engine.Blank(i.Goal + i.Consequence) })
	for _, intent := range intents {
		band := room.CutTop(min(96, 200/float32(len(intents))), 6)
		halves := band.Cells(2, 2, band.Height, 30)
		for i, part := range [][2]string{{"GOAL", intent.Goal}, {"CONSEQUENCE", intent.Consequence}} {
			if engine.Blank(part[1]) {
				continue
			}
			e.Write(halves[i].CutTop(band.Height/4, 0), kit.Label.Sized(18), leading, page.Join(" · ", part[0], intent.Name))
			e.Write(halves[i], kit.Body.Sized(27), leading, part[1])
		}
	}
	room.CutTop(6, 0)
}

func tvOrder(e *kit.Drawing, room kit.Area, public scene.Public) {
	// A crowd is shown a screenful at a time, following the turn.
	const screenful, oneColumn, twoColumns = 27, 7, 16
	first := max(public.Turn, 0) / screenful * screenful
	shown := public.Order[first:min(first+screenful, len(public.Order))]
	if len(shown) < len(public.Order) {
		e.Write(room.CutBottom(26, 2), kit.Small.Sized(19), trailing, fmt.Sprintf("Places %d to %d of %d", first+1, first+len(shown), len(public.Order)))
	}
	columns := 1
	if len(shown) > twoColumns {
		columns = 3
	} else if len(shown) > oneColumn {
		columns = 2
	}
	for i, cell := range room.Cells(len(shown), columns, 96, 6) {
		tvActor(e, cell, shown[i], first+i == public.Turn, columns == 1)
	}
}

func tvActor(e *kit.Drawing, cell kit.Area, a scene.PublicActor, hasTurn, wide bool) {
	ground, edge, ink := kit.Surface, kit.Colour(""), kit.Ink
	if a.Out {
		ground, ink = kit.Sidebar, kit.Muted
	} else if hasTurn {
		ground, edge = kit.AccentWash, kit.Accent
	}
	e.Shape(cell, ground, edge, 10)
	room, marks := cell.Inset(2, 16), tvMarks(a)
	if !wide {
		stress := room.CutRight(room.Width*0.32, 6)
		if marks != "" {
			e.Write(room.CutBottom(room.Height*0.44, 0), kit.Body.In(ink).Sized(21), leading, marks)
		}
		e.Write(room, kit.Strong.In(ink).Sized(min(cell.Height*0.5, 30)), leading, a.Name)
		tvStress(e, stress, a, min(cell.Height*0.5, 32))
		return
	}
	e.Write(room.CutLeft(340, 10), kit.Strong.In(ink).Sized(min(cell.Height*0.55, 38)), leading, a.Name)
	tvStress(e, room.CutLeft(400, 20), a, min(cell.Height*0.55, 40))
	e.Write(room, kit.Body.In(ink).Sized(28), leading, marks)
}

// tvMarks words an actor's state, Afflictions and Wear.
func tvMarks(a scene.PublicActor) string {
	var marks []string
	if a.Out {
		marks = append(marks, "Incapacitated")
	} else if a.Immune {
		marks = append(marks, "Immune")
	}
	for _, affliction := range a.Afflictions {
		if affliction.Crossed {
			affliction.Name += " (used)"
		}
		marks = append(marks, affliction.Name)
	}
	for _, d := range rosette.AllDefenses() {
		marks = append(marks, page.Prefixed(d.Title()+" Wear ", page.Number(a.Wear.Of(d))))
	}
	return page.Join(" · ", marks...)
}

// tvStress draws a box for each level, or a count where so many could not be told apart.
func tvStress(e *kit.Drawing, room kit.Area, a scene.PublicActor, side float32) {
	const smallest, countFrom, countWidth = 18, 6, 116
	count := fmt.Sprintf("%d / %d", a.Stress, a.Boxes)
	if a.Boxes >= countFrom {
		if room.Width-countWidth < float32(a.Boxes)*smallest {
			e.Write(room, kit.Strong.Sized(side), leading, count)
			return
		}
		e.Write(room.CutRight(countWidth, 0), kit.Strong.Sized(side*0.85), trailing, count)
	}
	step := min(side*1.2, room.Width/float32(a.Boxes))
	for i := range a.Boxes {
		box, fill := kit.Area{X: room.X + float32(i)*step, Y: room.Y + (room.Height-side)/2, Width: step * 0.82, Height: side}, kit.Colour("")
		if i < a.Stress {
			fill = kit.Accent
		}
		e.Shape(box, fill, kit.Accent, 5)
	}
}
