// Package tv is the table window.
package tv

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// Window is the table window: a second, read-only window for the whole room to see.
type Window struct {
	fyne.Window
	Slide *kit.Slide
}

// New takes over a window. A double click or F11 makes it fill its screen, and the same or Escape brings it back.
func New(window fyne.Window) *Window {
	toggle := func() { window.SetFullScreen(!window.FullScreen()) }
	tv := &Window{Window: window, Slide: kit.NewSlide(toggle)}
	window.SetPadded(false)
	window.SetContent(tv.Slide)
	window.Resize(fyne.NewSize(960, 540))
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyF11 || key.Name == fyne.KeyEscape && window.FullScreen() {
			toggle()
		}
	})
	return tv
}

// Display shows what a game's TV function returned, or for nil a quiet screen under a title.
func (tv *Window) Display(title string, draw func(*kit.Drawing)) {
	if draw != nil {
		tv.Slide.Set(draw)
		return
	}
	tv.Slide.Set(func(e *kit.Drawing) {
		room := e.Inset(40, 100)
		e.Write(room.CutBottom(30, 0), kit.Small.Sized(20), fyne.TextAlignCenter,
			"Double-click here, or press F11, to go in and out of full screen.")
		room = room.Inset((room.Height-290)/2, 0)
		e.Write(room.CutTop(190, 10), kit.Display.Sized(76), fyne.TextAlignCenter, title)
		e.Shape(room.CutTop(4, 20).Inset(0, room.Width/2-50), kit.Accent, "", 2)
		e.Write(room, kit.Small.Sized(34), fyne.TextAlignCenter, "The story goes on.")
	})
}

// Invite shows the link that players join by, to be scanned or typed.
func (tv *Window) Invite(link, typed string) {
	tv.Slide.Set(func(e *kit.Drawing) {
		room := e.Inset(24, 40)
		e.Write(room.CutTop(70, 12), kit.Display.Sized(52), fyne.TextAlignCenter, "Join from your phone")
		e.Write(room.CutBottom(80, 12), kit.Display.Sized(60), fyne.TextAlignCenter, typed)
		side := min(room.Width, room.Height)
		e.QR(room.Inset((room.Height-side)/2, (room.Width-side)/2), link)
	})
}
