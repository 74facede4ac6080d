// Package parallel spreads the work on a list over every core.
package parallel

import (
	"iter"
	"runtime"
)

// InOrder does some work for each item on every core, a few items before they are wanted, and yields
// the results in order. A panic there comes back here, where the caller can contain it.
func InOrder[I, R any](items []I, work func(I) R) iter.Seq2[I, R] {
	type job struct {
		item   I
		result R
		cause  any
		done   chan struct{}
	}
	run := func(j *job) {
		defer close(j.done)
		defer func() { j.cause = recover() }()
		j.result = work(j.item)
	}
	return func(yield func(I, R) bool) {
		const few = 32
		waiting := make(chan *job, few)
		defer close(waiting)
		for range min(runtime.GOMAXPROCS(0), len(items)) {
			go func() {
				for j := range waiting {
					run(j)
				}
			}()
		}
		var started []*job
		for next := 0; next < len(items) || len(started) > 0; started = started[1:] {
			for ; next < len(items) && len(started) < few; next++ {
				j := &job{item: items[next], done: make(chan struct{})}
				started = append(started, j)
				waiting <- j
			}
			j := started[0]
			<-j.done
			if j.cause != nil {
				panic(j.cause)
			}
			if !yield(j.item, j.result) {
				return
			}
		}
	}
}
