package kit

import (
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/tentfold/tentfold/engine"
)

// Threads moves work on and off the UI thread. Tests supply their own.
type Threads struct {
	// Background runs work in the background; OnUI runs it on the UI thread, and may be called from anywhere.
	Background, OnUI func(work func())
	// Pause is how long a pause in typing has to be to count as one.
	Pause time.Duration
	// InputTime is the time by which two clicks or keys are judged to be one.
	InputTime func() time.Duration
}

// RealThreads are those of a running app.
var RealThreads = Threads{
	Background: func(work func()) { go work() }, OnUI: fyne.Do, Pause: 200 * time.Millisecond, InputTime: newInputClock().read,
}

// Window is a Fyne window with what every screen needs: keys, dialogs,
// messages, and layout after each change.
type Window struct {
	fyne.Window
	// OnKey hears the keys that no widget or dialog has used.
	OnKey func(fyne.KeyName)
	// KeyText, if set, gives what the key at a scancode types without Shift, in the present layout.
	KeyText func(scancode int) string
	// OnRune hears the letters that no field has taken, while no dialog is open.
	OnRune func(rune)
	// OnLookUp hears F1, wherever it is pressed, and clicks on the game's terms.
	OnLookUp func(engine.Topic)
	// Overtaken, if set, reports whether the latest step is someone else's. See [Window.MayUndo].
	Overtaken func() bool
	// OnFocus hears that the keyboard has moved to another widget.
	OnFocus func()
	// OnCrash, if set, hears of a panic in a handler or in background work, which then goes no further.
	OnCrash func(Crash)

	threads     Threads
	screen      *Box
	notices     *notices
	dialogs     []*Dialog
	shortcuts   map[string]func()
	overDialogs []string
	focus       fyne.CanvasObject
	handling    bool
	// settled holds what must wait until the change under way has been laid out.
	settled []func()
	// typed is when a field was last edited, and deferred what [Window.BehindTyping] is holding.
	typed    time.Time
	deferred []func()

	last lastInput
	held heldKey
	// spentKey is one whose letter the field with the keyboard is to drop.
	spentKey fyne.KeyName
	// focusRequests counts calls of [Window.Focus].
	focusRequests int
	drafts        map[DraftName]any
}

// The program has one window of the kit's. Only tests have more.
var (
	windows = map[fyne.Canvas]*Window{}
	newest  *Window
)

// NewWindow takes over a window's content. It can be made no smaller than least.
func NewWindow(window fyne.Window, least fyne.Size, threads Threads) *Window {
	w := &Window{Window: window, threads: threads, screen: Stack(), notices: newNotices(), shortcuts: map[string]func(){}}
	windows[window.Canvas()], newest = w, w
	window.SetOnClosed(func() { delete(windows, window.Canvas()) })
	window.SetPadded(false)
	window.SetContent(container.New(rootLayout{w, least}, newBackdrop(w.clickedBehind), w.screen, w.notices))
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		w.noteKey(keyName(key))
		w.typedKey(key)
	})
	window.Canvas().SetOnTypedRune(w.typedRune)
	if keyboard, ok := window.Canvas().(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(w.keyDown)
		keyboard.SetOnKeyUp(w.keyUp)
	}
	return w
}

func (w *Window) clickedBehind(event *fyne.PointEvent) {
	if !w.SecondClick(event) {
		w.Canvas().Unfocus()
	}
}

// rootLayout keeps content from ever resizing the window.
type rootLayout struct {
	window *Window
	least  fyne.Size
}

func (l rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return l.least }

func (l rootLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		if object != l.window.screen {
			place(object, fyne.Position{}, size)
		}
	}
	l.window.arrangeScreen()
}

func (w *Window) arrangeScreen() {
	w.notices.arrangeOver(w.screen, func(room fyne.Size) { place(w.screen, fyne.Position{}, room) })
}

// WindowOf returns the window that an object is in.
func WindowOf(object fyne.CanvasObject) *Window {
	if w := windows[fyne.CurrentApp().Driver().CanvasForObject(object)]; w != nil {
		return w
	}
	// An object has no canvas until its first frame, nor while Fyne has forgotten it: see [repaint].
	for canvas, w := range windows {
		if focused, ok := canvas.Focused().(fyne.CanvasObject); ok && focused == object {
			return w
		}
	}
	return newest
}

// SetScreen replaces what the window shows.
func (w *Window) SetScreen(screen fyne.CanvasObject) {
	w.Handle(func() {
		w.Canvas().Unfocus()
		w.screen.Set(screen)
		w.drafts = nil
	})
}

// Handle runs an answer to the user, then lays the window out for whatever it changed.
func (w *Window) Handle(answer func()) {
	if w.handling {
		answer()
		return
	}
	w.handling = true
	defer w.contain(func(crash Crash) {
		w.settled = nil
		w.OnCrash(crash)
	})
	defer func() { w.handling = false }()
	w.pointAt(nil, "")
	answer()
	for again := true; again; {
		w.arrangeScreen()
		for _, dialog := range w.dialogs {
			dialog.arrange()
		}
		if len(w.settled) == 0 {
			w.rescueFocus()
		}
		waiting := w.settled
		w.settled, again = nil, len(waiting) > 0
		for _, act := range waiting {
			act()
		}
	}
	// Fyne does not repaint for a widget that it has never drawn, such as the first message.
	w.Canvas().Refresh(w.notices)
}

// Then runs act once the change under way has been laid out.
func (w *Window) Then(act func()) {
	w.Handle(func() { w.settled = append(w.settled, act) })
}

// Crash is a panic that was caught.
type Crash struct {
	Cause any
	Stack []byte
}

// contain is deferred, to catch a panic if anyone is listening for one.
func (w *Window) contain(caught func(Crash)) {
	if w.OnCrash == nil {
		return
	}
	if cause := recover(); cause != nil {
		caught(Crash{cause, debug.Stack()})
	}
}

func (w *Window) after(delay time.Duration, answer func()) *time.Timer {
	return time.AfterFunc(delay, func() { w.threads.OnUI(answer) })
}
