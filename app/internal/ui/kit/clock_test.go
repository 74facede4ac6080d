package kit

import (
	"testing"
	"time"
)

func TestTimeSpentOnASlowFrameIsNotCounted(t *testing.T) {
	var now time.Time
	var next func()
	clock := &inputClock{now: func() time.Time { return now }, after: func(_ time.Duration, tick func()) { next = tick }}
	idle := func(length time.Duration) {
		for range length / clockTick {
			now = now.Add(clockTick)
			if tick := next; tick != nil {
				next = nil
				tick()
			}
		}
	}
	first := clock.read()
	idle(100 * time.Millisecond)
	now = now.Add(2 * time.Second)
	second := clock.read()
	if second-first >= repeatWithin {
		t.Errorf("a click that waited behind a frame seems %v late", second-first)
	}
	idle(3 * time.Second)
	if next != nil {
		t.Error("the clock still ticks in an idle window")
	}
	if third := clock.read(); third-second < lateRepeat {
		t.Errorf("a click after a real pause seems only %v late", third-second)
	}
}
