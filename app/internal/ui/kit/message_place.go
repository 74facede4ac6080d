package kit

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
)

// occupied is where a screen or a dialog has controls, which a message must not cover, and words, which it had better not.
type occupied struct {
	controls, words []image.Rectangle
	// picture is where a page is previewed, if one is. Its foot is always free, so messages keep to it.
	picture image.Rectangle
}

func rectangle(at fyne.Position, size fyne.Size) image.Rectangle {
	return image.Rect(int(at.X), int(at.Y), int(ceil(at.X+size.Width)), int(ceil(at.Y+size.Height)))
}

// add notes what shows of an object whose parent's corner is at origin.
func (o *occupied) add(object fyne.CanvasObject, origin fyne.Position, view image.Rectangle) {
	at := origin.Add(object.Position())
	shown := rectangle(at, object.Size()).Intersect(view)
	if !object.Visible() || shown.Empty() {
		return
	}
	switch object := object.(type) {
	case *Button, Field, interface{ hasRows() }:
		o.controls = append(o.controls, shown)
		return
	case *Text:
		shown.Max.X = min(shown.Max.X, shown.Min.X+int(object.kind.font().Width(Brief(object.Text()))))
		o.words = append(o.words, shown)
	case *Picture:
		o.picture = shown
		return
	case *Scroll:
		at, view = at.Subtract(object.view.Offset), shown
	}
	for _, child := range childrenOf(object) {
		o.add(child, at, view)
	}
}

func (o *occupied) clear(area image.Rectangle) bool {
	return !slices.ContainsFunc(o.controls, area.Overlaps)
}

// clearPlace finds where a message of this size covers no control, near the foot of the room and over few words.
func (o *occupied) clearPlace(size, room fyne.Size) (best fyne.Position, found bool) {
	const margin, step, coveredPerPixel = 4, 12, 30
	// Left of centre, since the buttons that matter most are bottom right.
	usual := fyne.NewPos(ceil((room.Width-size.Width)*0.36), room.Height-size.Height-margin-step)
	least := math.Inf(1)
	for y := usual.Y + step; y >= margin; y -= step {
		for x := margin + float32(int(usual.X-margin)%step); x+size.Width+margin <= room.Width; x += step {
			at := fyne.NewPos(x, y)
			area, cost := rectangle(at, size), math.Hypot(float64(x-usual.X)/4, float64(y-usual.Y))
			if cost >= least || !o.clear(area.Inset(-2)) {
				continue
			}
			for _, words := range o.words {
				covered := words.Intersect(area)
				cost += float64(covered.Dx()*covered.Dy()) / coveredPerPixel
			}
			if cost < least {
				best, least, found = at, cost, true
			}
		}
	}
	return best, found
}

// narrowest is the least width that leaves the message's words room beside its buttons.
func (n *notices) narrowest() float32 { return n.message.minWidth() + 170 }

// onPicture puts the message at the foot of the preview, if there is one with room.
func (n *notices) onPicture(picture image.Rectangle) bool {
	const margin = 16
	if float32(picture.Dx()-2*margin) < n.narrowest() {
		return false
	}
	size := n.fit(n.message, n.messageText, min(float32(picture.Dx()-2*margin), 560))
	at := fyne.NewPos(ceil(float32(picture.Min.X+picture.Max.X)/2-size.Width/2), float32(picture.Max.Y-margin)-size.Height)
	place(n.message, at, size)
	return at.Y >= float32(picture.Min.Y)
}

// placeMessage keeps the message off the controls of what lies under it. Where there is no
// such place it takes a strip of its own at the foot, and reports that there is less room above.
func (n *notices) placeMessage(under fyne.CanvasObject) (docked bool) {
	if !n.message.Visible() {
		n.placed, n.docked = false, false
	}
	if !n.message.Visible() || n.docked {
		return false
	}
	room := n.Size()
	var taken occupied
	taken.add(under, fyne.Position{}, rectangle(fyne.Position{}, room))
	area := rectangle(n.message.Position(), n.message.Size())
	if n.placed && area.In(rectangle(fyne.Position{}, room)) && taken.clear(area) {
		place(n.message, n.message.Position(), n.message.Size())
		return false
	}
	if n.onPicture(taken.picture) {
		n.placed = true
		return false
	}
	for _, width := range []float32{560, 400, 300} {
		size := n.fit(n.message, n.messageText, max(width, n.narrowest()))
		if at, found := taken.clearPlace(size, room); found {
			n.placed = true
			place(n.message, at, size)
			return false
		}
	}
	n.docked = true
	return true
}

// roomAbove is the room that a message leaves to what lies under it.
func (n *notices) roomAbove() fyne.Size {
	const margin = 4
	room := n.Size()
	if !n.docked || !n.message.Visible() {
		return room
	}
	size := n.fit(n.message, n.messageText, room.Width)
	place(n.message, fyne.NewPos(ceil((room.Width-size.Width)/2), room.Height-size.Height-margin), size)
	return room.SubtractWidthHeight(0, size.Height+2*margin)
}

// arrangeOver lays out what lies under the notices, by a function that takes its room, and then them.
func (n *notices) arrangeOver(under fyne.CanvasObject, arrange func(room fyne.Size)) {
	arrange(n.roomAbove())
	if n.placeMessage(under) {
		arrange(n.roomAbove())
	}
	n.arrange()
}
