package library

import (
	"bytes"
	"errors"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// hunk is one stretch in which two texts differ. At is its place in the older.
type hunk struct {
	At  int    `json:"at"`
	Old []byte `json:"old,omitempty"`
	New []byte `json:"new,omitempty"`
}

// patch leads from one text to another, and back. Its hunks are in order.
type patch []hunk

// diff finds a patch that is small, if not the smallest. A step changes a few places in a file of
// megabytes, so it compares bytes in bulk, where a diff by lines would first hash every line.
func diff(older, newer []byte) patch { return patch(nil).adding(0, older, newer) }

func (p patch) adding(at int, older, newer []byte) patch {
	start := sharedStart(older, newer)
	at, older, newer = at+start, older[start:], newer[start:]
	end := sharedEnd(older, newer)
	older, newer = older[:len(older)-end], newer[:len(newer)-end]
	if len(older)+len(newer) == 0 {
		return p
	}
	if i, j, ok := sharedStretch(older, newer); ok {
		return p.adding(at, older[:i], newer[:j]).adding(at+i, older[i:], newer[j:])
	}
	return append(p, hunk{at, bytes.Clone(older), bytes.Clone(newer)})
}

// stretch is how many bytes must agree for two texts to be split there.
const stretch = 96

// sharedStretch looks for a stretch of one text in the other, as near as can be to the same place.
func sharedStretch(older, newer []byte) (i, j int, ok bool) {
	if min(len(older), len(newer)) < 2*stretch {
		return 0, 0, false
	}
	for _, eighths := range []int{4, 2, 6, 1, 3, 5, 7} {
		i = (len(older) - stretch) * eighths / 8
		wanted, near := older[i:i+stretch], (len(newer)-stretch)*eighths/8
		from, after := 0, bytes.Index(newer[near:], wanted)
		if after >= 0 {
			from = max(near-after, 0)
		}
		if before := bytes.LastIndex(newer[from:near+stretch], wanted); before >= 0 {
			return i, from + before, true
		}
		if after >= 0 {
			return i, near + after, true
		}
	}
	return 0, 0, false
}

// block is how many bytes are compared at once.
const block = 512

func sharedStart(a, b []byte) (n int) {
	most := min(len(a), len(b))
	for n+block <= most && bytes.Equal(a[n:n+block], b[n:n+block]) {
		n += block
	}
	for n < most && a[n] == b[n] {
		n++
	}
	return n
}

func sharedEnd(a, b []byte) (n int) {
	most := min(len(a), len(b))
	for n+block <= most && bytes.Equal(a[len(a)-n-block:len(a)-n], b[len(b)-n-block:len(b)-n]) {
		n += block
	}
	for n < most && a[len(a)-n-1] == b[len(b)-n-1] {
		n++
	}
	return n
}

var errPatchDoesNotFit = errors.New("a step does not fit the group")

// apply returns the newer text.
func (p patch) apply(older []byte) ([]byte, error) {
	pieces, done := make([][]byte, 0, 2*len(p)+1), 0
	for _, h := range p {
		if h.At < done || h.At > len(older) || !bytes.HasPrefix(older[h.At:], h.Old) {
			return nil, errPatchDoesNotFit
		}
		pieces, done = append(pieces, older[done:h.At], h.New), h.At+len(h.Old)
	}
	return slices.Concat(append(pieces, older[done:])...), nil
}

// reversed leads from the newer text to the older.
func (p patch) reversed() patch {
	back, shift := make(patch, len(p)), 0
	for i, h := range p {
		back[i] = hunk{h.At + shift, h.New, h.Old}
		shift += len(h.New) - len(h.Old)
	}
	return back
}

// size is about what the patch takes on disk.
func (p patch) size() int {
	const perHunk = 32
	return engine.Sum(p, func(h hunk) int { return perHunk + (len(h.Old)+len(h.New))*4/3 })
}
