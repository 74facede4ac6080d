package screens

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const leading, trailing = fyne.TextAlignLeading, fyne.TextAlignTrailing

// tv draws the room's view: the Attack as announced or what came of it, over the turn order or the party.
func tv(g rosette.Group) func(*kit.Drawing) {
	shown := rview.RoomOf(scene.Publish(g))
	if hasLongResult(shown) {
		for i := range shown.Figures {
			shown.Figures[i].Secrets = ""
		}
	}
	return func(d *kit.Drawing) {
		room := d.Inset(18, 32)
		tvHeadline(d, room.CutTop(72, 4), shown)
		tvMoment(d, &room, shown)
		tvIntents(d, &room, shown.Intents)
		if shown.Steps.Empty() {
			tvActors(d, room, shown.Figures)
		} else {
			tvSteps(d, room, shown.Steps)
		}
	}
}

// hasLongResult reports whether the result of an Attack on several is showing, and the turn order can spare it more room.
func hasLongResult(shown rview.Room) bool {
	const long, mostRows = 130, 8
	return !shown.Announced && len(shown.Moment) > long && shown.Round != "" && len(shown.Figures) <= mostRows
}

func tvHeadline(d *kit.Drawing, room kit.Area, shown rview.Room) {
	if shown.Round != "" {
		corner := room.CutRight(300, 20)
		d.Write(corner.CutTop(40, 0), kit.Strong.Sized(30), trailing, shown.Round)
		d.Write(corner, kit.Small.Sized(24), trailing, shown.Next)
	}
	d.Write(room, kit.Display.In(kit.Accent).Sized(56), leading, shown.Headline)
}

// tvMoment is the band with the announced Attack or the latest result. In a Conflict it is always there.
func tvMoment(d *kit.Drawing, room *kit.Area, shown rview.Room) {
	if shown.Moment == "" {
		return
	}
	height := float32(92)
	if hasLongResult(shown) {
		height = 148
	}
	band := room.CutTop(height, 8)
	if shown.Announced {
		d.Shape(band, kit.Accent, "", 12)
		d.Write(band.Inset(4, 22), kit.Strong.In(kit.OnAccent).Sized(34), leading, shown.Moment)
		return
	}
	d.Shape(band, kit.Surface, kit.Line, 12)
	d.Write(band.Inset(4, 22), kit.Title.Sized(34), leading, shown.Moment)
}

func tvIntents(d *kit.Drawing, room *kit.Area, intents []rview.Section) {
	for _, intent := range intents {
		band := room.CutBottom(min(62, 150/float32(len(intents))), 6)
		halves := band.Cells(2, 2, band.Height, 30)
		for i, fact := range intent.Facts {
			if !engine.Blank(fact.Value) {
				label := engine.Join(" · ", strings.ToUpper(fact.Label), intent.Title)
				d.Write(halves[i].CutTop(band.Height*0.36, 0), kit.Label.Sized(16), leading, label)
				d.Write(halves[i], kit.Body.Sized(24), leading, fact.Value)
			}
		}
	}
}

func tvSteps(d *kit.Drawing, room kit.Area, steps rview.Section) {
	d.Write(room.CutTop(60, 6), kit.Title.Sized(36), leading, steps.Title)
	for i, cell := range room.Cells(len(steps.Lines), 1, 110, 8) {
		d.Shape(cell, kit.Surface, "", 10)
		cell = cell.Inset(4, 20)
		d.Write(cell.CutLeft(50, 10), kit.Display.In(kit.Accent).Sized(48), leading, fmt.Sprint(i+1))
		d.Write(cell, kit.Body.Sized(30), leading, steps.Lines[i])
	}
}

func tvActors(d *kit.Drawing, room kit.Area, actors []rview.Figure) {
	// A crowd is shown a screenful at a time, following the turn.
	const screenful, oneColumn, twoColumns = 24, 7, 14
	turn := slices.IndexFunc(actors, func(a rview.Figure) bool { return a.HasTurn })
	first := max(turn, 0) / screenful * screenful
	shown := actors[first:min(first+screenful, len(actors))]
	if len(shown) < len(actors) {
		d.Write(room.CutBottom(26, 2), kit.Small.Sized(19), trailing,
			fmt.Sprintf("Places %d to %d of %d", first+1, first+len(shown), len(actors)))
	}
	columns := 1
	if len(shown) > twoColumns {
		columns = 3
	} else if len(shown) > oneColumn {
		columns = 2
	}
	for i, cell := range room.Cells(len(shown), columns, 118, 6) {
		tvActor(d, cell, shown[i], columns == 1)
	}
}

func tvActor(d *kit.Drawing, cell kit.Area, a rview.Figure, wide bool) {
	ground, edge, ink := kit.Surface, kit.Colour(""), kit.Ink
	switch {
	case a.Out:
		ground, edge, ink = "", kit.Line, kit.Muted
	case a.HasTurn:
		ground, edge = kit.AccentWash, kit.Accent
	case !a.Player:
		ground = kit.Sidebar
	}
	d.Shape(cell, ground, edge, 10)
	room := cell.Inset(3, 14)
	// A PC has a ring, and the Narrator's side a solid square.
	emblem := room.CutLeft(20, 12)
	emblem = emblem.Inset((emblem.Height-20)/2, 0)
	if a.Player {
		d.Shape(emblem, "", ink, 20)
	} else {
		d.Shape(emblem, ink, "", 3)
	}
	size, marks := min(cell.Height*0.5, 38), a.Marks
	if !wide {
		tvCard(d, room, a, ink)
		return
	}
	d.Write(room.CutLeft(270, 10), kit.Strong.In(ink).Sized(size), leading, a.Name)
	tvStress(d, room.CutLeft(tvTrackWidth(a), 20), a, size)
	if a.Defends != "" {
		d.Write(room.CutRight(min(room.Width*0.6, 320), 10), kit.Strong.In(kit.Accent).Sized(30), trailing, a.Defends)
	} else if a.Focus.Value != "" {
		tvFocus(d, room.CutRight(110, 10), a.Focus)
	}
	questions := a.Secrets
	if questions != "" && marks != "" {
		d.Write(room.CutTop(room.Height*0.54, 0), kit.Strong.In(kit.Caution).Sized(26), leading, marks)
	} else if questions == "" {
		d.Write(room, kit.Strong.In(kit.Caution).Sized(26), leading, marks)
	}
	d.Write(room, kit.Small.Sized(min(size*0.55, 25)), leading, questions)
}

// tvCard is an actor in a crowd: the name and Stress, over what is said of them.
func tvCard(d *kit.Drawing, room kit.Area, a rview.Figure, ink kit.Colour) {
	const threeLines = 84
	size, marks, questions := min(room.Height*0.5, 28), a.Marks, a.Secrets
	if questions != "" && (room.Height >= threeLines || marks == "" && a.Defends == "") {
		line := room.CutBottom(min(room.Height*0.42, 28), 0)
		tvFocus(d, line.CutRight(96, 6), a.Focus)
		d.Write(line, kit.Small.Sized(20), leading, questions)
	}
	if words := engine.Join(" · ", page.Prefixed("Defends ", a.Defends), marks); words != "" {
		d.Write(room.CutBottom(room.Height*0.44, 0), kit.Strong.In(kit.Caution).Sized(21), leading, words)
	}
	tvStress(d, room.CutRight(room.Width*0.5, 6), a, min(size, room.Height-4))
	d.Write(room, kit.Strong.In(ink).Sized(size), leading, a.Name)
}

func tvTrackWidth(a rview.Figure) float32 {
	if a.Boxes >= rview.LongTrack {
		return 520
	}
	return 190
}

func tvFocus(d *kit.Drawing, room kit.Area, focus view.Fact) {
	style := kit.Small
	if focus.Tone == view.Good {
		style = kit.Strong.In(kit.Good)
	}
	d.Write(room, style.Sized(22), trailing, focus.Value)
}

// tvStress draws a box for each level, however thin that makes them.
func tvStress(d *kit.Drawing, room kit.Area, a rview.Figure, side float32) {
	var count kit.Area
	if a.Boxes >= rview.LongTrack {
		count = room.CutRight(side*3, 6)
	}
	step := min(side*1.2, room.Width/float32(a.Boxes))
	count.X = room.X + step*float32(a.Boxes) + 6
	d.Write(count, kit.Strong.Sized(side*0.8), leading, fmt.Sprintf("%d / %d", a.Stress, a.Boxes))
	for i := range a.Boxes {
		box := kit.Area{X: room.X + float32(i)*step, Y: room.Y + (room.Height-side)/2, Width: step * 0.82, Height: side}
		switch {
		case i < a.Stress:
			d.Shape(box, kit.Accent, "", step/8)
		case step < 12:
			d.Shape(box, kit.Border, "", step/8)
		default:
			d.Shape(box, kit.Surface, kit.Accent, step/8)
		}
	}
}
