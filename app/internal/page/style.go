package page

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tentfold/tentfold/engine"
)

// Smallest is the least size at which anything is printed.
const Smallest = 7.5

// Style is how a piece of text looks.
type Style struct {
	Face Face
	Size float64
	Ink  Ink
}

// The type scale that all printables share.
var (
	Display = Style{Face: Title, Size: 24}
	Heading = Style{Face: Title, Size: 12.5}
	Body    = Style{Face: Regular, Size: 9.5}
	Strong  = Style{Face: Bold, Size: 9.5}
	Small   = Style{Face: Regular, Size: 8}
	Hint    = Style{Face: Italic, Size: Smallest, Ink: Grey}
	Caption = Style{Face: Bold, Size: Smallest, Ink: Grey}
)

// Sized returns the style at another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Width measures one line of text.
func (s Style) Width(text string) float64 { return s.set(oneLine(text)).Width }

// set measures cleaned text and makes an operation of it, at the origin.
func (s Style) set(text string) Text {
	op := Text{Style: s, String: text}
	var width int
	for _, letter := range text {
		advance, ok := s.Face.advance(letter)
		if !ok {
			op.Shaped = shape(s.Face, text)
			op.Width = op.Shaped.width * s.Size
			return op
		}
		width += int(advance)
	}
	op.Width = float64(width) * s.Size / em
	return op
}

// Shortened fits text into a width, ending it with an ellipsis if it must. It
// is for repeats, such as a running head, of text that is printed whole elsewhere.
func (s Style) Shortened(text string, width float64) string {
	text, end := engine.NumberedEnd(oneLine(text))
	if s.set("…"+end).Width > width {
		text, end = text+end, ""
	}
	// No letter is narrow enough for more than this many to fit.
	if letters, most := []rune(text), int(8*width/s.Size)+1; len(letters) > most {
		text = string(letters[:max(most, 0)]) + "…"
	}
	if s.set(text+end).Width <= width {
		return text + end
	}
	head, _ := s.cut(text, width-s.set("…"+end).Width)
	return strings.TrimRight(head, " ") + "…" + end
}

// clean makes any string safe to set: valid, composed, and free of control
// characters other than the newline.
func clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\r\n", "\n")
	// More marks than any script stacks would climb into the lines around.
	const mostMarks = 4
	marks := 0
	return strings.Map(func(r rune) rune {
		marks++
		if !unicode.In(r, unicode.Mn, unicode.Me) {
			marks = 0
		}
		switch {
		case marks > mostMarks:
			return -1
		case strings.ContainsRune("\n\r\v\f\u0085\u2028\u2029", r):
			return '\n'
		case unicode.IsControl(r):
			return ' '
		case r == '\uFEFF', r == '\u00AD', unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, norm.NFC.String(text))
}

func oneLine(text string) string { return strings.ReplaceAll(clean(text), "\n", " ") }
