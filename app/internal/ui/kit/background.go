package kit

import "time"

// Later runs an answer on the UI thread. It may be called from any goroutine.
func (w *Window) Later(answer func()) { w.threads.OnUI(func() { w.Handle(answer) }) }

// Soon is [Window.Later] after a wait.
func (w *Window) Soon(wait time.Duration, answer func()) {
	if wait == 0 {
		w.Later(answer)
		return
	}
	time.AfterFunc(wait, func() { w.Later(answer) })
}

// Unseen is [Window.Later] for work that touches no widget, and so needs no frame.
func (w *Window) Unseen(work func()) {
	w.threads.OnUI(func() {
		defer w.contain(func(crash Crash) { w.Later(func() { w.OnCrash(crash) }) })
		work()
	})
}

// Background runs work off the UI thread, and then on it whatever work returns.
func (w *Window) Background(work func() (done func())) { w.background(work, w.Handle) }

// BehindTyping is [Window.Background] for work that typing sets off. What it returns
// waits for the next letter, or for a lull: a frame of its own would hold that letter up.
func (w *Window) BehindTyping(work func() (done func())) {
	w.background(work, func(done func()) {
		typed := w.typed
		w.deferred = append(w.deferred, done)
		if wait := w.threads.Pause - time.Since(typed); wait <= 0 {
			w.Handle(w.runDeferred)
		} else {
			w.after(wait, func() {
				if w.typed.Equal(typed) {
					w.Handle(w.runDeferred)
				}
			})
		}
	})
}

func (w *Window) background(work func() (done func()), deliver func(done func())) {
	w.threads.Background(func() {
		defer w.contain(func(crash Crash) { w.Later(func() { w.OnCrash(crash) }) })
		done := work()
		w.threads.OnUI(func() { deliver(done) })
	})
}

func (w *Window) runDeferred() {
	waiting := w.deferred
	w.deferred = nil
	for _, done := range waiting {
		done()
	}
}

// HasBeenTypedIn reports whether any field has been edited since the window opened.
func (w *Window) HasBeenTypedIn() bool { return !w.typed.IsZero() }

func (w *Window) noteTyping() {
	w.typed = time.Now()
	w.runDeferred()
	w.dismissPlainMessage()
}
