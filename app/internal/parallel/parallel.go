// Package parallel spreads the work on a list over every core.
package parallel

import (
	"iter"
	"runtime"
	"sync/atomic"

	"github.com/destel/rill"
)

// InOrder does some work for each item on every core, a few items before they are wanted, and yields
// the results in order. A panic there comes back here, where the caller can contain it.
func InOrder[I, R any](items []I, work func(I) R) iter.Seq2[I, R] {
	type job struct {
		item   I
		result R
		cause  any
	}
	return func(yield func(I, R) bool) {
		const few = 32
		var stopped atomic.Bool
		defer stopped.Store(true)
		jobs := rill.OrderedMap(rill.FromSlice(items, nil), runtime.GOMAXPROCS(0), func(item I) (j job, _ error) {
			defer func() { j.cause = recover() }()
			if !stopped.Load() {
				j.item, j.result = item, work(item)
			}
			return j, nil
		})
		ahead := rill.Buffer(jobs, few)
		defer rill.Discard(ahead)
		for done := range ahead {
			j := done.Value
			if j.cause != nil {
				panic(j.cause)
			}
			if !yield(j.item, j.result) {
				return
			}
		}
	}
}
