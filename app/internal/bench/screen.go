package bench

import (
	"bufio"
	"image"
	"io"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// patience is how long anything may take before the run is given up.
const patience = 30 * time.Second

// Screen is a virtual display with no window manager.
type Screen struct {
	tb      testing.TB
	display string
	x       *xgb.Conn
	root    xproto.Window
	codes   map[Key]byte
	mapped  chan xproto.Window
	painted chan time.Time
}

// NewScreen starts an X server, which ends with the benchmark.
func NewScreen(tb testing.TB) *Screen {
	s := &Screen{tb: tb, mapped: make(chan xproto.Window, 16), painted: make(chan time.Time, 1<<16)}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x680x24", "-nolisten", "tcp", "-noreset")
	announced, err := server.StdoutPipe()
	s.check(err)
	s.check(server.Start())
	tb.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announced).ReadString('\n')
	s.check(err)
	s.display = ":" + strings.TrimSpace(number)
	xgb.Logger.SetOutput(io.Discard) // it remarks on the lack of a password
	s.x, err = xgb.NewConnDisplay(s.display)
	s.check(err)
	tb.Cleanup(s.x.Close)
	s.root = xproto.Setup(s.x).DefaultScreen(s.x).Root
	s.check(xtest.Init(s.x))
	s.readKeyboard()
	s.watch()
	return s
}

func (s *Screen) check(err error) {
	s.tb.Helper()
	if err != nil {
		s.tb.Fatal(err)
	}
}

func (s *Screen) watch() {
	s.check(damage.Init(s.x))
	_, err := damage.QueryVersion(s.x, 1, 1).Reply()
	s.check(err)
	id, err := damage.NewDamageId(s.x)
	s.check(err)
	s.check(damage.CreateChecked(s.x, id, xproto.Drawable(s.root), damage.ReportLevelRawRectangles).Check())
	s.check(xproto.ChangeWindowAttributesChecked(s.x, s.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check())
	go func() {
		for event, err := s.x.WaitForEvent(); event != nil || err != nil; event, err = s.x.WaitForEvent() {
			switch event := event.(type) {
			case xproto.MapNotifyEvent:
				s.mapped <- event.Window
			case damage.NotifyEvent:
				s.painted <- time.Now()
			}
		}
	}()
}

// Key is an X keysym. That of a digit or a small letter is its own code.
type Key = xproto.Keysym

// The named keys.
const (
	Backspace Key = 0xFF08
	Control   Key = 0xFFE3
)

func (s *Screen) readKeyboard() {
	setup := xproto.Setup(s.x)
	keyboard, err := xproto.GetKeyboardMapping(s.x, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	s.check(err)
	s.codes = map[Key]byte{}
	for i := 0; i < len(keyboard.Keysyms); i += int(keyboard.KeysymsPerKeycode) {
		s.codes[keyboard.Keysyms[i]] = byte(setup.MinKeycode) + byte(i/int(keyboard.KeysymsPerKeycode))
	}
}

func (s *Screen) send(kind, detail byte, at image.Point) {
	s.check(xtest.FakeInputChecked(s.x, kind, detail, 0, s.root, int16(at.X), int16(at.Y), 0).Check())
}

// Press presses keys together.
func (s *Screen) Press(keys ...Key) {
	for _, key := range keys {
		s.send(xproto.KeyPress, s.codes[key], image.Point{})
	}
	for _, key := range slices.Backward(keys) {
		s.send(xproto.KeyRelease, s.codes[key], image.Point{})
	}
}

// Point moves the pointer.
func (s *Screen) Point(at image.Point) { s.send(xproto.MotionNotify, 0, at) }

// Button is a button of the mouse.
type Button byte

// The buttons.
const (
	Left  Button = 1
	Right Button = 3
)

// Click clicks where the pointer is.
func (s *Screen) Click(button Button) {
	s.send(xproto.ButtonPress, byte(button), image.Point{})
	s.send(xproto.ButtonRelease, byte(button), image.Point{})
}

// Pixels is the blue, green, red and padding bytes of each pixel of an area.
type Pixels []byte

// Look returns what an area shows now.
func (s *Screen) Look(area image.Rectangle) Pixels {
	reply, err := xproto.GetImage(s.x, xproto.ImageFormatZPixmap, xproto.Drawable(s.root),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), 0xFFFFFF).Reply()
	s.check(err)
	return reply.Data
}

// Ink counts the pixels that are dark and colourless, as those of a letter are and those of a caret are not.
func (p Pixels) Ink() (count int) {
	for pixel := range slices.Chunk(p, 4) {
		if brightest := slices.Max(pixel[:3]); brightest < 150 && brightest-slices.Min(pixel[:3]) < 30 {
			count++
		}
	}
	return count
}

// Await returns when the frame came in which an area first showed what is wanted.
func (s *Screen) Await(area image.Rectangle, wanted func(Pixels) bool) time.Time {
	s.tb.Helper()
	for deadline := time.After(patience); ; {
		select {
		case at := <-s.painted:
			// The pixels are those of the latest frame.
			for len(s.painted) > 0 {
				at = <-s.painted
			}
			if wanted(s.Look(area)) {
				return at
			}
		case <-deadline:
			s.tb.Fatalf("the area %v never showed an answer", area)
		}
	}
}

// Time returns how long it takes from an input until an area has changed as it should.
func (s *Screen) Time(input func(), area image.Rectangle, changed func(before, now Pixels) bool) time.Duration {
	s.tb.Helper()
	before := s.Look(area)
	s.Frames(0)
	start := time.Now()
	input()
	return s.Await(area, func(now Pixels) bool { return changed(before, now) }).Sub(start)
}

// Frames waits, and counts the times that anything is painted meanwhile.
func (s *Screen) Frames(wait time.Duration) int {
	for len(s.painted) > 0 {
		<-s.painted
	}
	time.Sleep(wait)
	return len(s.painted)
}

// Settle waits until the painting stops.
func (s *Screen) Settle() {
	for deadline := time.Now().Add(patience); s.Frames(300*time.Millisecond) > 0; {
		if time.Now().After(deadline) {
			s.tb.Fatal("the painting never stops")
		}
	}
}
