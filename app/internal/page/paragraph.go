package page

import (
	"strings"
	"unicode"
)

const (
	leading = 1.22
	// drop is how far the baseline lies below the top of its line, for a size of 1.
	drop = 0.94
)

// Span is a stretch of text in one style.
type Span struct {
	Style Style
	Text  string
}

// Span gives text the style.
func (s Style) Span(text string) Span { return Span{s, text} }

// Block is a paragraph all in the style.
func (s Style) Block(text string) Block { return Paragraph(s.Span(text)) }

// Align is where text lies in the room that it has.
type Align float64

// The alignments, as the share of the spare room that goes on the left.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Paragraph wraps spans into lines. A word too long for a line is broken, never cut off.
func Paragraph(spans ...Span) Block { return Aligned(Left, spans...) }

// Aligned is a [Paragraph] whose lines are centred or set right.
func Aligned(align Align, spans ...Span) Block {
	return func(width float64) []Strip {
		w := wrapper{width: width, align: align}
		for _, span := range spans {
			w.addSpan(span)
		}
		if len(w.line) > 0 {
			w.endLine(0)
		}
		// Neither a first nor a last line is left alone on a page.
		if n := len(w.strips); n > 1 {
			w.strips[0].keep, w.strips[n-2].keep = true, true
		}
		return w.strips
	}
}

type wrapper struct {
	width  float64
	align  Align
	strips []Strip
	line   []Span
	used   float64
	// spaced is set when a space comes before the next word.
	spaced bool
}

func (w *wrapper) addSpan(span Span) {
	for i, paragraph := range strings.Split(clean(span.Text), "\n") {
		if i > 0 {
			w.endLine(span.Style.Size)
		}
		for j, word := range strings.Split(paragraph, " ") {
			w.spaced = w.spaced || j > 0
			if word != "" {
				w.addWord(span.Style, word)
			}
		}
	}
}

func (w *wrapper) addWord(style Style, word string) {
	space := ""
	if w.spaced && len(w.line) > 0 {
		space = " "
	}
	w.spaced = false
	// Scripts without spaces make one long word, which may start on the line under way.
	for word != "" {
		room := w.width - w.used - style.set(space).Width
		head, tail := style.cut(word, room)
		if len(w.line) > 0 && (style.set(head).Width > room || tail != "" && style.fits(word, w.width)) {
			w.endLine(0)
			space = ""
			continue
		}
		w.put(style, space+head)
		word, space = tail, ""
		if word != "" {
			w.endLine(0)
		}
	}
}

func (w *wrapper) put(style Style, text string) {
	w.used += style.set(text).Width
	if last := len(w.line) - 1; last >= 0 && w.line[last].Style == style {
		w.line[last].Text += text
	} else {
		w.line = append(w.line, Span{style, text})
	}
}

// endLine closes the line under way; size gives an empty one its height.
func (w *wrapper) endLine(size float64) {
	for _, span := range w.line {
		size = max(size, span.Style.Size)
	}
	strip := Strip{Height: size * leading}
	x := max(w.width-w.used, 0) * float64(w.align)
	for _, span := range w.line {
		text := span.Style.set(span.Text)
		text.At = Point{x, size * drop}
		strip.Ops = append(strip.Ops, text)
		x += text.Width
	}
	w.strips = append(w.strips, strip)
	w.line, w.used = nil, 0
}

func (s Style) fits(word string, width float64) bool {
	head, tail := s.cut(word, width)
	return tail == "" && s.set(head).Width <= width
}

// cut splits off the longest start of text that fits the width, and at least
// one letter. Its work grows with the width, not with the text.
func (s Style) cut(text string, width float64) (head, tail string) {
	const short = 48
	if len(text) <= short && s.set(text).Width <= width {
		return text, ""
	}
	ends := letterEnds(text, int(8*max(width, 0)/s.Size)+1)
	low, high := 0, len(ends)-1
	for low < high {
		if middle := (low + high + 1) / 2; s.set(text[:ends[middle]]).Width <= width {
			low = middle
		} else {
			high = middle - 1
		}
	}
	return text[:ends[low]], text[ends[low]:]
}

// letterEnds lists the first places where text may be broken, keeping marks
// and joined emoji with the letter that they belong to.
func letterEnds(text string, most int) []int {
	const joiner, longestLetter = '\u200D', 48
	var ends []int
	previous, start := rune(0), 0
	for i, r := range text {
		attached := r == joiner || previous == joiner || unicode.In(r, unicode.M) || r >= 0x1F3FB && r <= 0x1F3FF
		previous = r
		if i == 0 || attached && i-start < longestLetter {
			continue
		}
		ends, start = append(ends, i), i
		if len(ends) >= most {
			return ends
		}
	}
	return append(ends, len(text))
}
