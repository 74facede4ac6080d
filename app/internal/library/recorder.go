package library

import (
	"fmt"
	"sync"
	"time"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

type changeKind int

const (
	// newStep adds a step, amendment replaces the present state, and move is an undo or a redo.
	newStep changeKind = iota
	amendment
	move
)

// change is one thing that was done to a history, waiting to be stored.
type change struct {
	kind changeKind
	step engine.Step
	when time.Time
	// by is -1 for an undo, and 1 for a redo.
	by int
	// encode gives the state after a step or an amendment.
	encode func() ([]byte, error)
}

// recorder follows a group's history as a chain, and stores that. The encoding and comparing
// happen as the group is saved, on the saver's goroutine, so a keystroke only adds to a queue.
type recorder struct {
	queued sync.Mutex
	queue  []change

	mu sync.Mutex
	// now has every change that has left the queue.
	now  chain
	file historyFile
}

func (r *recorder) add(changes []change) {
	r.queued.Lock()
	defer r.queued.Unlock()
	r.queue = append(r.queue, changes...)
}

// catchUp takes in the queue, which ends with the present state, and returns that as its file.
func (r *recorder) catchUp() (store.Version, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.queued.Lock()
	queue := r.queue
	r.queue = nil
	r.queued.Unlock()

	var err error
	for i := 0; i < len(queue); i++ {
		next := queue[i]
		// Of a run of typing, only the last state is worth encoding.
		for next.kind != move && i+1 < len(queue) && queue[i+1].kind == amendment {
			i++
			next.encode = queue[i].encode
		}
		err = r.take(next)
	}
	if err != nil {
		// The next attempt must fail in the same way, unless a change has mended it.
		r.queued.Lock()
		r.queue = append([]change{{kind: amendment, encode: queue[len(queue)-1].encode}}, r.queue...)
		r.queued.Unlock()
		return store.Version{}, fmt.Errorf("%w; undo the last change", err)
	}
	return store.Version{Data: r.now.text, Label: r.now.label()}, nil
}

// take returns why a state cannot be encoded. Such a state is stored as the one before it, so that the steps still count alike.
func (r *recorder) take(c change) (refusal error) {
	text := r.now.text
	if c.kind != move {
		var encoded []byte
		encoded, refusal = c.encode()
		if refusal == nil {
			text = encoded
		}
	}
	var err error
	switch c.kind {
	case newStep:
		r.now = r.now.stepping(c.step, c.when, text)
	case amendment:
		r.now, err = r.now.amending(text)
	case move:
		r.now, err = r.now.at(r.now.done + c.by)
	}
	if err != nil {
		// The steps are of no use, but the group is: every queue ends by giving its state in full.
		r.now = chain{text: text}
	}
	return refusal
}

// store writes the history, just before the group. A failure here never stops that.
func (r *recorder) store() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.now.links) == 0 {
		r.file.remove()
		return
	}
	_ = r.file.write(r.now) // the next write tries afresh
}

// moveTo stores the history at another path from now on, as that of another file.
func (r *recorder) moveTo(path, groupPath string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.file = historyFile{path: path, of: owner{groupPath, r.file.of.ID}}
}

// dropStored removes a history file that was of no use, unless one of ours has taken its place.
func (r *recorder) dropStored() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.file.size == 0 {
		r.file.remove()
	}
}
