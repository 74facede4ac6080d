package screens

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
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
	return func(d *kit.Drawing) {
		room := d.Inset(18, 32)
		tvHeadline(d, room.CutTop(66, 2), shown)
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
	const long, mostRows = 130, 7
	return !shown.Announced && len(shown.Moment) > long && shown.Round != "" && len(shown.Figures) <= mostRows
}

func tvHeadline(d *kit.Drawing, room kit.Area, shown rview.Room) {
	if shown.Round != "" {
		corner := room.CutRight(300, 20)
		d.Write(corner.CutTop(36, 0), kit.Strong.Sized(30), trailing, shown.Round)
		d.Write(corner, kit.Small.Sized(24), trailing, shown.Next)
	}
	d.Write(room, kit.Display.In(kit.Accent).Sized(56), leading, shown.Headline)
}

// tvMoment is the band with the announced Attack or the latest result. In a Conflict it is always there.
func tvMoment(d *kit.Drawing, room *kit.Area, shown rview.Room) {
	if shown.Moment == "" {
		return
	}
	height := float32(84)
	if hasLongResult(shown) {
		height = 148
	} else if fourLines := 300; !shown.Announced && len(shown.Moment) > fourLines {
		height = 112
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
		const oneLine, labelHeight = 56, 20
		height := float32(56)
		if slices.ContainsFunc(intent.Facts, func(fact view.Fact) bool { return len(fact.Value) > oneLine }) {
			height = 74
		}
		band := room.CutBottom(min(height, 150/float32(len(intents))), 6)
		halves := band.Cells(2, 2, band.Height, 30)
		for i, fact := range intent.Facts {
			if !engine.Blank(fact.Value) {
				label := engine.Join(" · ", strings.ToUpper(fact.Label), intent.Title)
				d.Write(halves[i].CutTop(min(band.Height*0.36, labelHeight), 0), kit.Label.Sized(16), leading, label)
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
	const screenful, oneColumn, twoColumns = 24, 10, 16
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
	for i, cell := range room.Cells(len(shown), columns, 96, 4) {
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
	if wide {
		tvLine(d, room, a, ink)
	} else {
		tvCard(d, room, a, ink)
	}
}

// tvLine is an actor across the whole width, in columns that are the same for every PC.
func tvLine(d *kit.Drawing, room kit.Area, a rview.Figure, ink kit.Colour) {
	size, track := min(room.Height*0.74, 32), float32(128)
	d.Write(room.CutLeft(232, 8), kit.Strong.In(ink).Sized(size), leading, a.Name)
	if !a.Player && a.Boxes >= rview.LongTrack {
		track = 516
	} else if !a.Player {
		track = 160
	}
	tvStress(d, room.CutLeft(track, 10), a, min(size, 28))
	for _, defense := range a.Defenses {
		cell, ink := room.CutLeft(94, 2), ink
		switch defense.Tone {
		case view.Loud:
			d.Shape(cell.Inset(max(cell.Height-44, 0)/2, 0), kit.Accent, "", 8)
			ink = kit.OnAccent
		case view.Warning:
			ink = kit.Caution
		default:
		}
		cell = cell.Inset(0, 6)
		d.Write(cell.CutLeft(52, 2), kit.Body.In(ink).Sized(18), trailing, defense.Label)
		d.Write(cell, kit.Strong.In(ink).Sized(min(size, 28)), fyne.TextAlignCenter, defense.Value)
	}
	if a.Player {
		a.Defends = a.Answer // the Defense is lit
		d.Write(room.CutLeft(88, 22), kit.Small.Sized(20), trailing, a.Skills)
	}
	if a.Focus.Value != "" {
		tvFocus(d, room.CutRight(96, 6), a.Focus)
	}
	tvNotes(d, room, a)
}

// tvNotes is an actor's answer or Secret, and their marks. Where both are there, each has half the height.
func tvNotes(d *kit.Drawing, room kit.Area, a rview.Figure) {
	const twoLines = 46
	said, kind := a.Defends, kit.Strong.In(kit.Accent).Sized(24)
	if said == "" {
		said, kind = a.Secrets, kit.Small.Sized(22)
	}
	switch {
	case said == "":
	case a.Marks == "":
		d.Write(room, kind, leading, said)
	case room.Height >= twoLines:
		d.Write(room.CutTop(room.Height/2, 0), kind, leading, said)
	default:
		d.Write(room.CutLeft(room.Width*0.6, 8), kind, leading, said)
	}
	d.Write(room, kit.Strong.In(kit.Caution).Sized(22), leading, a.Marks)
}

// tvCard is an actor in a crowd: the name and Stress, over their numbers or what is said of them.
func tvCard(d *kit.Drawing, room kit.Area, a rview.Figure, ink kit.Colour) {
	size, under := min(room.Height*0.5, 28), room.CutBottom(room.Height*0.46, 0)
	tvStress(d, room.CutRight(room.Width*0.4, 6), a, min(size, room.Height-4))
	d.Write(room, kit.Strong.In(ink).Sized(size), leading, a.Name)
	if a.Focus.Value != "" {
		tvFocus(d, under.CutRight(96, 6), a.Focus)
	} else if a.Player {
		d.Write(under.CutLeft(min(under.Width*0.7, 290), 6), kit.Small.Sized(18), leading, a.Numbers())
	}
	tvNotes(d, under, a)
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
