package pdf

import "iter"

// ahead makes the items of a sequence on another goroutine, a few before they
// are wanted. A panic there comes back here, where the caller can contain it.
func ahead[T any](items iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		const few = 32
		made, unwanted := make(chan T, few), make(chan struct{})
		defer close(unwanted)
		var cause any
		go func() {
			defer close(made)
			defer func() { cause = recover() }()
			for item := range items {
				select {
				case made <- item:
				case <-unwanted:
					return
				}
			}
		}()
		for item := range made {
			if !yield(item) {
				return
			}
		}
		if cause != nil {
			panic(cause)
		}
	}
}
