package text

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// undoDepth is how many edits of a buffer can be taken back.
const undoDepth = 200

// Buffer is a text being edited, with its caret, its selection and its own undo.
// A place is a count of the letters before it.
type Buffer struct {
	state
	past, future []state
	// typing is set while further letters belong to the same edit.
	typing bool
}

// state never changes its letters in place, so that past ones can share them.
type state struct {
	letters []rune
	// The selection runs from anchor to caret.
	caret, anchor int
}

// Letters returns the text, which must not be changed.
func (b *Buffer) Letters() []rune { return b.letters }

// Caret returns the caret's place.
func (b *Buffer) Caret() int { return b.caret }

// Selection is empty when nothing is selected.
func (b *Buffer) Selection() Span { return Span{min(b.caret, b.anchor), max(b.caret, b.anchor)} }

// Reset starts afresh on a text, with the caret at its start.
func (b *Buffer) Reset(text string) { *b = Buffer{state: state{letters: []rune(text)}} }

// MoveTo puts the caret at a place, or at the start of the character that the place is inside.
func (b *Buffer) MoveTo(place int, selecting bool) {
	place = min(max(place, 0), len(b.letters))
	if place < len(b.letters) {
		place = b.characterAt(place).Start
	}
	b.typing = b.typing && place == b.caret
	b.caret = place
	if !selecting {
		b.anchor = place
	}
}

// Replace puts text in place of the selection, and reports whether that was a change.
func (b *Buffer) Replace(text string) bool { return b.replace(b.Selection(), []rune(text)) }

// DeleteTo removes the selection or, if there is none, the letters between the caret and a place.
func (b *Buffer) DeleteTo(place int) bool {
	if b.anchor != b.caret {
		return b.Replace("")
	}
	return b.replace(Span{min(place, b.caret), max(place, b.caret)}, nil)
}

func (b *Buffer) replace(old Span, typed []rune) bool {
	if old.Start == old.End && len(typed) == 0 {
		return false
	}
	// A word and the space after it are taken back together.
	oneLetter := len(typed) == 1
	if !b.typing || !oneLetter || old.Start != old.End {
		b.past = append(b.past[max(len(b.past)-undoDepth+1, 0):], b.state)
	}
	end := old.Start + len(typed)
	b.state = state{slices.Concat(b.letters[:old.Start], typed, b.letters[old.End:]), end, end}
	b.future, b.typing = nil, oneLetter && !unicode.IsSpace(typed[0])
	return true
}

// Undo takes the last edit back, and reports whether there was one.
func (b *Buffer) Undo() bool { return b.restore(&b.past, &b.future) }

// Redo repeats the edit last taken back, and reports whether there was one.
func (b *Buffer) Redo() bool { return b.restore(&b.future, &b.past) }

func (b *Buffer) restore(from, to *[]state) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, b.state)
	b.state, *from, b.typing = (*from)[last], (*from)[:last], false
	return true
}

// Before is the place one character back from the caret. A character is what
// a reader sees as one: a letter with its accents, a flag, or a joined emoji.
func (b *Buffer) Before() int {
	if b.caret == 0 {
		return 0
	}
	return b.characterAt(b.caret - 1).Start
}

// After is the place one character on from the caret.
func (b *Buffer) After() int {
	if b.caret == len(b.letters) {
		return b.caret
	}
	return b.characterAt(b.caret).End
}

// characterAt is the grapheme cluster that letter i is in.
func (b *Buffer) characterAt(i int) Span {
	// An ASCII letter starts a cluster, so only the stretch between two needs reading.
	start, end := i, i+1
	for start > 0 && b.letters[start] > unicode.MaxASCII {
		start--
	}
	for end < len(b.letters) && b.letters[end] > unicode.MaxASCII {
		end++
	}
	var clusters segmenter.Segmenter
	clusters.Init(b.letters[start:end])
	for each := clusters.GraphemeIterator(); each.Next(); {
		cluster := each.Grapheme()
		if from := start + cluster.Offset; i < from+len(cluster.Text) {
			return Span{from, from + len(cluster.Text)}
		}
	}
	return Span{i, i + 1}
}

// WordEdge is the far end of the next word from a place, going forwards (1) or backwards (-1).
func (b *Buffer) WordEdge(place, by int) int {
	for _, spaces := range []bool{true, false} {
		for i := place + min(by, 0); i >= 0 && i < len(b.letters) && unicode.IsSpace(b.letters[i]) == spaces; i += by {
			place += by
		}
	}
	return place
}
