package screens

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const leading, trailing = fyne.TextAlignLeading, fyne.TextAlignTrailing

// tv draws the table window from the public view alone: the Attack as announced or what came of it, over the turn order or the party.
func tv(g rosette.Group) func(*kit.Drawing) {
	public, title := scene.Publish(g), g.Title()
	if public.Aloud != "" || hasLongResult(public) {
		// Beside an Attack that waits for an answer a question reads as part of it, and a long result needs the room.
		public.Order, public.Party = engine.Map(public.Order, withoutQuestions), engine.Map(public.Party, withoutQuestions)
	}
	return func(d *kit.Drawing) {
		room := d.Inset(18, 32)
		tvHeadline(d, room.CutTop(72, 4), public, title)
		tvMoment(d, &room, public)
		tvIntents(d, &room, public.Intents)
		switch {
		case public.Decided:
			tvActors(d, room, public.Order, -1)
		case public.Round > 0:
			tvActors(d, room, public.Order, public.Turn)
		case len(public.Party) > 0:
			tvActors(d, room, public.Party, -1)
		default:
			tvSteps(d, room)
		}
	}
}

// hasLongResult reports whether the result of an Attack on several is showing, and the turn order can spare it more room.
func hasLongResult(public scene.Public) bool {
	const long, mostRows = 130, 8
	return public.Aloud == "" && len(public.Result) > long && public.Round > 0 && len(public.Order) <= mostRows
}

func withoutQuestions(a scene.PublicActor) scene.PublicActor {
	a.Questions = nil
	return a
}

func tvHeadline(d *kit.Drawing, room kit.Area, public scene.Public, title string) {
	headline := title
	if public.Round > 0 {
		corner := room.CutRight(300, 20)
		d.Write(corner.CutTop(40, 0), kit.Strong.Sized(30), trailing, fmt.Sprintf("Round %d", public.Round))
		if !public.Decided && public.Next >= 0 && public.Next != public.Turn {
			d.Write(corner, kit.Small.Sized(24), trailing, "Next: "+public.Order[public.Next].Name)
		}
		headline = "Nobody is left to act"
		if public.Turn >= 0 {
			headline = kit.Brief(public.Order[public.Turn].Name) + "’s turn"
		}
		if public.Decided {
			headline = "Still standing: " + public.Standing
		}
	}
	d.Write(room, kit.Display.In(kit.Accent).Sized(56), leading, cmp.Or(public.Attempt, headline))
}

// tvMoment is the band with the announced Attack or the latest result. In a Conflict it is always there.
func tvMoment(d *kit.Drawing, room *kit.Area, public scene.Public) {
	words := cmp.Or(engine.Capitalised(public.Aloud), public.Result, public.Name)
	if words == "" {
		return
	}
	height := float32(92)
	if hasLongResult(public) {
		height = 148
	}
	band := room.CutTop(height, 8)
	if public.Aloud != "" {
		d.Shape(band, kit.Accent, "", 12)
		d.Write(band.Inset(4, 22), kit.Strong.In(kit.OnAccent).Sized(34), leading, words)
		return
	}
	d.Shape(band, kit.Surface, kit.Line, 12)
	d.Write(band.Inset(4, 22), kit.Title.Sized(34), leading, words)
}

func tvIntents(d *kit.Drawing, room *kit.Area, intents []rosette.Intent) {
	intents = engine.Where(intents, func(i rosette.Intent) bool { return !engine.Blank(i.Goal + i.Consequence) })
	for _, intent := range intents {
		band := room.CutBottom(min(62, 150/float32(len(intents))), 6)
		halves := band.Cells(2, 2, band.Height, 30)
		for i, part := range [][2]string{{"GOAL", intent.Goal}, {"CONSEQUENCE", intent.Consequence}} {
			if !engine.Blank(part[1]) {
				d.Write(halves[i].CutTop(band.Height*0.36, 0), kit.Label.Sized(16), leading, page.Join(" · ", part[0], intent.Name))
				d.Write(halves[i], kit.Body.Sized(24), leading, part[1])
			}
		}
	}
}

// tvSteps reminds a room with no characters in the file how an Attack goes.
func tvSteps(d *kit.Drawing, room kit.Area) {
	steps := []string{
		"Name an Attribute, a target and a Defense. Call any Edge now, and any Bold boost.",
		"The defender may boost, or block the Edge.",
		"An Attack that is not yet boosted may still be made Sure.",
		"Meeting the Defense deals 1 Stress, or 2 with an Edge. A Bold miss leaves Wear.",
	}
	d.Write(room.CutTop(60, 6), kit.Title.Sized(36), leading, "How an Attack goes")
	for i, cell := range room.Cells(len(steps), 1, 110, 8) {
		d.Shape(cell, kit.Surface, "", 10)
		cell = cell.Inset(4, 20)
		d.Write(cell.CutLeft(50, 10), kit.Display.In(kit.Accent).Sized(48), leading, fmt.Sprint(i+1))
		d.Write(cell, kit.Body.Sized(30), leading, steps[i])
	}
}

func tvActors(d *kit.Drawing, room kit.Area, actors []scene.PublicActor, turn int) {
	// A crowd is shown a screenful at a time, following the turn.
	const screenful, oneColumn, twoColumns = 24, 7, 14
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
		tvActor(d, cell, shown[i], first+i == turn, columns == 1)
	}
}

func tvActor(d *kit.Drawing, cell kit.Area, a scene.PublicActor, hasTurn, wide bool) {
	ground, edge, ink := kit.Surface, kit.Colour(""), kit.Ink
	switch {
	case a.Out:
		ground, edge, ink = "", kit.Line, kit.Muted
	case hasTurn:
		ground, edge = kit.AccentWash, kit.Accent
	case !a.Role.Player():
		ground = kit.Sidebar
	}
	d.Shape(cell, ground, edge, 10)
	room := cell.Inset(3, 14)
	// A PC has a ring, and the Narrator's side a solid square.
	emblem := room.CutLeft(20, 12)
	emblem = emblem.Inset((emblem.Height-20)/2, 0)
	if a.Role.Player() {
		d.Shape(emblem, "", ink, 20)
	} else {
		d.Shape(emblem, ink, "", 3)
	}
	size, marks := min(cell.Height*0.5, 38), tvMarks(a)
	if !wide {
		tvCard(d, room, a, ink)
		return
	}
	d.Write(room.CutLeft(270, 10), kit.Strong.In(ink).Sized(size), leading, a.Name)
	tvStress(d, room.CutLeft(tvTrackWidth(a), 20), a, size)
	if a.Defends != "" {
		d.Write(room.CutRight(min(room.Width*0.6, 320), 10), kit.Strong.In(kit.Accent).Sized(30), trailing, a.Defends)
	} else if a.Role == rosette.PC {
		tvFocus(d, room.CutRight(110, 10), a.Focus)
	}
	questions := tvSecrets(a)
	if questions != "" && marks != "" {
		d.Write(room.CutTop(room.Height*0.54, 0), kit.Strong.In(kit.Caution).Sized(26), leading, marks)
	} else if questions == "" {
		d.Write(room, kit.Strong.In(kit.Caution).Sized(26), leading, marks)
	}
	d.Write(room, kit.Small.Sized(min(size*0.55, 25)), leading, questions)
}

// tvCard is an actor in a crowd: the name and Stress, over what is said of them.
func tvCard(d *kit.Drawing, room kit.Area, a scene.PublicActor, ink kit.Colour) {
	const threeLines = 84
	size, marks, questions := min(room.Height*0.5, 28), tvMarks(a), tvSecrets(a)
	if questions != "" && (room.Height >= threeLines || marks == "" && a.Defends == "") {
		line := room.CutBottom(min(room.Height*0.42, 28), 0)
		tvFocus(d, line.CutRight(96, 6), a.Focus)
		d.Write(line, kit.Small.Sized(20), leading, questions)
	}
	if words := page.Join(" · ", page.Prefixed("Defends ", a.Defends), marks); words != "" {
		d.Write(room.CutBottom(room.Height*0.44, 0), kit.Strong.In(kit.Caution).Sized(21), leading, words)
	}
	tvStress(d, room.CutRight(room.Width*0.5, 6), a, min(size, room.Height-4))
	d.Write(room, kit.Strong.In(ink).Sized(size), leading, a.Name)
}

func tvSecrets(a scene.PublicActor) string {
	return page.Prefixed("Secret (anyone may ask): ", strings.Join(a.Questions, "  "))
}

func tvTrackWidth(a scene.PublicActor) float32 {
	if a.Boxes >= tvCountFrom {
		return 520
	}
	return 190
}

func tvFocus(d *kit.Drawing, room kit.Area, focus int) {
	if focus == 0 {
		d.Write(room, kit.Small.Sized(22), trailing, "No Focus")
	} else {
		d.Write(room, kit.Strong.In(kit.Good).Sized(22), trailing, fmt.Sprint(focus, " Focus"))
	}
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
	for _, defense := range rosette.AllDefenses() {
		marks = append(marks, page.Prefixed(defense.Title()+" Wear ", page.Number(a.Wear.Of(defense))))
	}
	return page.Join(" · ", marks...)
}

// tvCountFrom is the length of track that is too long to count at a glance.
const tvCountFrom = 6

// tvStress draws a box for each level, however thin that makes them.
func tvStress(d *kit.Drawing, room kit.Area, a scene.PublicActor, side float32) {
	var count kit.Area
	if a.Boxes >= tvCountFrom {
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
