package page

import (
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/tentfold/tentfold/fonts"
)

// Face is one of the embedded typefaces.
type Face uint8

// The faces: three of Lato, and Gentium for titles.
const (
	Regular Face = iota
	Bold
	Italic
	Title
	faceCount
)

// em is the number of units in which PDF gives a letter's width. Measuring in
// the same whole units, without kerning, makes the preview and the PDF agree.
const em = 1000

// File returns the face's TrueType bytes, which must not be changed.
func (f Face) File() []byte {
	return [faceCount][]byte{fonts.Regular, fonts.Bold, fonts.Italic, fonts.Title}[f]
}

var parsedFaces = sync.OnceValue(func() (parsed [faceCount]*sfnt.Font) {
	for face := range faceCount {
		var err error
		parsed[face], err = sfnt.Parse(face.File())
		if err != nil {
			panic(fmt.Sprintf("embedded font %d: %v", face, err))
		}
	}
	return parsed
})

// advances remembers each letter's width: 0 until asked, and -1 if the face cannot write it alone.
var advances [faceCount][1 << 16]atomic.Int32

// advance returns a letter's width in thousandths of the size. It fails for a
// letter that the face lacks, and for marks, which need shaping to land right.
func (f Face) advance(letter rune) (int32, bool) {
	if letter < 0 || int(letter) >= len(advances[f]) {
		return 0, false
	}
	known := &advances[f][letter]
	width := known.Load()
	if width == 0 {
		width = f.measure(letter)
		known.Store(width)
	}
	return width, width > 0
}

func (f Face) measure(letter rune) int32 {
	parsed := parsedFaces()[f]
	glyph, err := parsed.GlyphIndex(nil, letter)
	if err != nil || glyph == 0 || unicode.In(letter, unicode.M, unicode.Cf) {
		return -1
	}
	units := parsed.UnitsPerEm()
	width, err := parsed.GlyphAdvance(nil, glyph, fixed.Int26_6(units), font.HintingNone)
	if err != nil || width <= 0 {
		return -1
	}
	return int32(math.Round(float64(width) * em / float64(units)))
}

// Advance is the width of a letter of unshaped text, or 0 if the face cannot write it alone.
func (s Style) Advance(letter rune) float64 {
	width, _ := s.Face.advance(letter)
	return float64(max(width, 0)) * s.Size / em
}

// Letter returns the outline of a letter of unshaped text, starting at the
// origin, and how far it advances.
func (s Style) Letter(letter rune) (outline Path, advance float64) {
	advance = s.Advance(letter)
	if advance == 0 {
		return nil, 0
	}
	return s.Face.outline(letter).Mapped(func(at Point) Point { return Point{at.X * s.Size, at.Y * s.Size} }), advance
}

type faceLetter struct {
	face   Face
	letter rune
}

// outlines remembers each letter's outline at size 1, since a preview draws it at many sizes and places.
var outlines = struct {
	sync.Mutex
	buffer sfnt.Buffer
	known  map[faceLetter]Path
}{known: map[faceLetter]Path{}}

func (f Face) outline(letter rune) Path {
	outlines.Lock()
	defer outlines.Unlock()
	outline, ok := outlines.known[faceLetter{f, letter}]
	if !ok {
		outline = f.loadOutline(&outlines.buffer, letter)
		outlines.known[faceLetter{f, letter}] = outline
	}
	return outline
}

func (f Face) loadOutline(buffer *sfnt.Buffer, letter rune) Path {
	parsed := parsedFaces()[f]
	glyph, _ := parsed.GlyphIndex(buffer, letter) // advance has already found it
	units := parsed.UnitsPerEm()
	segments, err := parsed.LoadGlyph(buffer, glyph, fixed.Int26_6(units), nil)
	if err != nil {
		return nil
	}
	outline, scale := make(Path, 0, len(segments)), 1/float64(units)
	for _, segment := range segments {
		at := func(i int) Point {
			return Point{float64(segment.Args[i].X) * scale, float64(segment.Args[i].Y) * scale}
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			outline = append(outline, Segment{Verb: MoveTo, To: at(0)})
		case sfnt.SegmentOpLineTo:
			outline = append(outline, Segment{Verb: LineTo, To: at(0)})
		case sfnt.SegmentOpQuadTo:
			outline = outline.quadTo(at(0), at(1))
		case sfnt.SegmentOpCubeTo:
			outline = append(outline, Segment{CurveTo, at(2), at(0), at(1)})
		}
	}
	return outline
}
