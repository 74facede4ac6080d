package page

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// Shaped is text that needs more than one of our faces can do letter by
// letter: other scripts, combining marks and emoji. It is drawn as outlines
// and pictures, taken from the system's fonts.
type Shaped struct {
	// Lengths here are for a size of 1, from the start of the baseline.
	width    float64
	outline  Path
	pictures []Picture
	missing  []rune
}

// Drawn returns the text as outlines and pictures.
func (t Text) Drawn() []Op {
	size := t.Style.Size
	var ops []Op
	if t.Shaped == nil {
		x := 0.0
		for _, letter := range t.String {
			outline, advance := t.Style.Letter(letter)
			if len(outline) > 0 {
				ops = append(ops, Filled(outline.Mapped(Point{X: x}.Add), t.Style.Ink))
			}
			x += advance
		}
		return place(ops, placement{t.At, t.Turned})
	}
	if len(t.Shaped.outline) > 0 {
		outline := t.Shaped.outline.Mapped(func(p Point) Point { return Point{p.X * size, p.Y * size} })
		ops = append(ops, Filled(outline, t.Style.Ink))
	}
	for _, picture := range t.Shaped.pictures {
		r := picture.Rect
		picture.Rect = Rect{r.X * size, r.Y * size, r.Width * size, r.Height * size}
		ops = append(ops, picture)
	}
	return place(ops, placement{t.At, t.Turned})
}

// shaper holds what shaping needs. None of it is safe to share, so one lock guards it all.
var shaper struct {
	sync.Mutex
	harfbuzz  shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	ours      [faceCount]*font.Face
	system    *fontscan.FontMap
	cache     map[shapeKey]*Shaped
}

type shapeKey struct {
	face Face
	text string
}

func shape(face Face, text string) *Shaped {
	const mostCached = 4096
	shaper.Lock()
	defer shaper.Unlock()
	key := shapeKey{face, text}
	if shaped, ok := shaper.cache[key]; ok {
		return shaped
	}
	if shaper.cache == nil || len(shaper.cache) >= mostCached {
		shaper.cache = map[shapeKey]*Shaped{}
	}
	letters := []rune(text)
	input := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(em), Direction: direction(letters)}
	shaped := &Shaped{}
	for _, run := range visualOrder(shaper.segmenter.Split(input, fallback(face)), input.Direction) {
		if slices.Contains(shaper.ours[:], run.Face) {
			// Unkerned, as all other text in our faces is.
			run.FontFeatures = []shaping.FontFeature{{Tag: opentype.MustNewTag("kern")}, {Tag: opentype.MustNewTag("liga")}}
		}
		for _, glyph := range shaper.harfbuzz.Shape(run).Glyphs {
			shaped.add(run.Face, glyph, letters)
		}
	}
	shaper.cache[key] = shaped
	return shaped
}

// direction is that of the first letter that has one.
func direction(letters []rune) di.Direction {
	for _, letter := range letters {
		properties, _ := bidi.LookupRune(letter)
		if class := properties.Class(); class == bidi.R || class == bidi.AL {
			return di.DirectionRTL
		} else if class == bidi.L {
			break
		}
	}
	return di.DirectionLTR
}

// visualOrder arranges runs from left to right.
func visualOrder(runs []shaping.Input, base di.Direction) []shaping.Input {
	for start := 0; start < len(runs); start++ {
		end := start
		for end < len(runs) && runs[end].Direction != base {
			end++
		}
		slices.Reverse(runs[start:end])
		start = end
	}
	if base == di.DirectionRTL {
		slices.Reverse(runs)
	}
	return runs
}

func (s *Shaped) add(face *font.Face, glyph shaping.Glyph, letters []rune) {
	toSize := func(length fixed.Int26_6) float64 { return float64(length) / 64 / em }
	if glyph.GlyphID == 0 {
		s.addMissing(letters[glyph.ClusterIndex:min(glyph.ClusterIndex+glyph.RuneCount, len(letters))], face)
		return
	}
	origin := Point{s.width + toSize(glyph.XOffset), -toSize(glyph.YOffset)}
	switch data := face.GlyphData(glyph.GlyphID).(type) {
	case font.GlyphOutline:
		s.addOutline(data, origin, float64(face.Upem()))
	case font.GlyphSVG:
		s.addOutline(data.Outline, origin, float64(face.Upem()))
	case font.GlyphBitmap:
		if data.Format == font.PNG {
			r := Rect{origin.X + toSize(glyph.XBearing), origin.Y - toSize(glyph.YBearing), toSize(glyph.Width), -toSize(glyph.Height)}
			s.pictures = append(s.pictures, Picture{Rect: r, Data: data.Data})
		} else if data.Outline != nil {
			s.addOutline(*data.Outline, origin, float64(face.Upem()))
		}
	}
	s.width += toSize(glyph.XAdvance)
}

func (s *Shaped) addOutline(outline font.GlyphOutline, origin Point, units float64) {
	for _, segment := range outline.Segments {
		at := func(i int) Point {
			return origin.Add(Point{float64(segment.Args[i].X) / units, -float64(segment.Args[i].Y) / units})
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			s.outline = append(s.outline, Segment{Verb: MoveTo, To: at(0)})
		case opentype.SegmentOpLineTo:
			s.outline = append(s.outline, Segment{Verb: LineTo, To: at(0)})
		case opentype.SegmentOpQuadTo:
			s.outline = s.outline.quadTo(at(0), at(1))
		case opentype.SegmentOpCubeTo:
			s.outline = append(s.outline, Segment{CurveTo, at(2), at(0), at(1)})
		}
	}
}

// addMissing draws a hollow box, and notes the letters for [Warning].
func (s *Shaped) addMissing(cluster []rune, face *font.Face) {
	for _, letter := range cluster {
		if _, has := face.NominalGlyph(letter); !has && !unicode.In(letter, unicode.Cf, unicode.Variation_Selector) {
			s.missing = append(s.missing, letter)
		}
	}
	x := s.width
	s.outline = append(s.outline, Polyline(Point{x + .08, 0}, Point{x + .08, -.7}, Point{x + .52, -.7}, Point{x + .52, 0})...)
	s.outline = append(s.outline, Polyline(Point{x + .13, -.05}, Point{x + .47, -.05}, Point{x + .47, -.65}, Point{x + .13, -.65})...)
	s.width += 0.6
}

// fallback chooses a font for each letter: the face asked for, then Lato, then the system's.
type fallback Face

func (f fallback) ResolveFace(letter rune) *font.Face {
	for _, face := range []Face{Face(f), Regular} {
		if _, ok := shapingFace(face).NominalGlyph(letter); ok {
			return shapingFace(face)
		}
	}
	if found := systemFonts().ResolveFace(letter); found != nil {
		if _, ok := found.NominalGlyph(letter); ok {
			return found
		}
	}
	return shapingFace(Face(f))
}

func shapingFace(face Face) *font.Face {
	if shaper.ours[face] == nil {
		parsed, err := font.ParseTTF(bytes.NewReader(face.File()))
		if err != nil {
			panic("embedded font: " + err.Error())
		}
		shaper.ours[face] = parsed
	}
	return shaper.ours[face]
}

func systemFonts() *fontscan.FontMap {
	if shaper.system == nil {
		shaper.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		cache, err := os.UserCacheDir()
		if err != nil {
			cache = os.TempDir()
		}
		// With no system fonts the letters are reported as missing, which says it better.
		_ = shaper.system.UseSystemFonts(filepath.Join(cache, "tentfold"))
		shaper.system.SetQuery(fontscan.Query{Families: []string{fontscan.Emoji, fontscan.SansSerif}})
	}
	return shaper.system
}
