package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// inputClock runs only while the UI thread is free to take input. Fyne's events
// carry no time, and one that waited behind a slow frame would otherwise seem
// to have come late: the second click of a double click, as a new one.
type inputClock struct {
	now func() time.Time
	// after runs tick on the UI thread, once a delay has passed and the thread is free.
	after func(delay time.Duration, tick func())

	elapsed, until time.Duration
	last           time.Time
	ticking        bool
}

const (
	clockTick = 25 * time.Millisecond
	// A gap between ticks that is over longestTick was spent on a frame or an answer.
	longestTick = 3 * clockTick
)

func newInputClock() *inputClock {
	return &inputClock{now: time.Now, after: func(delay time.Duration, tick func()) {
		time.AfterFunc(delay, func() { fyne.Do(tick) })
	}}
}

// read returns the time, and keeps the clock ticking for as long as a further input could count as a repeat.
func (c *inputClock) read() time.Duration {
	if c.ticking {
		c.advance()
	} else {
		c.elapsed, c.last, c.ticking = c.elapsed+lateRepeat, c.now(), true
		c.after(clockTick, c.tick)
	}
	c.until = c.elapsed + lateRepeat
	return c.elapsed
}

func (c *inputClock) advance() {
	now := c.now()
	c.elapsed, c.last = c.elapsed+min(now.Sub(c.last), longestTick), now
}

func (c *inputClock) tick() {
	c.advance()
	c.ticking = c.elapsed < c.until
	if c.ticking {
		c.after(clockTick, c.tick)
	}
}
