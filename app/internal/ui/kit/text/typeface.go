package text

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typeface measures and draws the letters of one of our fonts, and remembers
// each. Fyne builds a new shaper for every text, which would double the time to
// launch, so it is left only the text that needs shaping or another font.
type typeface struct {
	font *sfnt.Font
	// units is the size at which lengths come out in the font's own units.
	units   fixed.Int26_6
	buffer  sfnt.Buffer
	glyphs  map[rune]glyph
	kerning map[[2]sfnt.GlyphIndex]float32
	masks   map[maskKey]*image.Alpha
}

// glyph is a letter of a font, with its advance for a size of 1. Index 0 is one that it cannot set alone.
type glyph struct {
	index   sfnt.GlyphIndex
	advance float32
}

type maskKey struct {
	letter rune
	pixels float32
	// phase is how far into a pixel the letter starts.
	phase fixed.Int26_6
}

func loadTypeface(file fyne.Resource) func() *typeface {
	return sync.OnceValue(func() *typeface {
		parsed, err := sfnt.Parse(file.Content())
		if err != nil {
			panic("embedded font: " + err.Error())
		}
		return &typeface{
			font: parsed, units: fixed.Int26_6(parsed.UnitsPerEm()),
			glyphs: map[rune]glyph{}, kerning: map[[2]sfnt.GlyphIndex]float32{}, masks: map[maskKey]*image.Alpha{},
		}
	})
}

var typefaces = map[fyne.Resource]func() *typeface{
	regularFile: loadTypeface(regularFile),
	boldFile:    loadTypeface(boldFile),
	italicFile:  loadTypeface(italicFile),
	titleFile:   loadTypeface(titleFile),
}

func (f Font) face() *typeface { return typefaces[File(f.Style)]() }

func (f *typeface) glyph(letter rune) glyph {
	g, known := f.glyphs[letter]
	if !known {
		// Marks and joiners need shaping to land right.
		if index, err := f.font.GlyphIndex(&f.buffer, letter); err == nil && !unicode.In(letter, unicode.M, unicode.Cf) {
			advance, _ := f.font.GlyphAdvance(&f.buffer, index, f.units, font.HintingNone) // the index is the font's own
			g = glyph{index, float32(advance) / float32(f.units)}
		}
		f.glyphs[letter] = g
	}
	return g
}

func (f *typeface) kern(pair [2]sfnt.GlyphIndex) float32 {
	length, known := f.kerning[pair]
	if !known {
		kern, _ := f.font.Kern(&f.buffer, pair[0], pair[1], f.units, font.HintingNone) // most pairs have none
		length = float32(kern) / float32(f.units)
		f.kerning[pair] = length
	}
	return length
}

// set returns the width of a text for a size of 1, and tells put, if there is one,
// where each letter starts. It fails at a letter that it cannot set.
func (f *typeface) set(text string, put func(letter rune, x float32)) (width float32, ok bool) {
	var previous glyph
	for _, letter := range text {
		g := f.glyph(letter)
		if g.index == 0 {
			return 0, false
		}
		if previous.index != 0 {
			width += f.kern([2]sfnt.GlyphIndex{previous.index, g.index})
		}
		if put != nil {
			put(letter, width)
		}
		width, previous = width+g.advance, g
	}
	return width, true
}

// draw writes a text so many pixels to the em, from a point of its baseline.
func (f *typeface) draw(picture *image.RGBA, ink image.Image, text string, pixels, x float32, baseline int) {
	const quarter = 16 // of a pixel, in sixty-fourths
	f.set(text, func(letter rune, along float32) {
		start := fixed.Int26_6((x+along*pixels)*64+quarter/2) / quarter * quarter
		mask := f.mask(maskKey{letter, pixels, start % 64})
		draw.DrawMask(picture, mask.Rect.Add(image.Pt(start.Floor(), baseline)), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
	})
}

func (f *typeface) mask(key maskKey) *image.Alpha {
	// The table window asks for new sizes for as long as it is dragged.
	const mostMasks = 4096
	if mask, known := f.masks[key]; known {
		return mask
	} else if len(f.masks) >= mostMasks {
		clear(f.masks)
	}
	mask := &image.Alpha{}
	if face, err := opentype.NewFace(f.font, &opentype.FaceOptions{Size: float64(key.pixels), DPI: 72}); err == nil {
		if area, drawn, from, _, ok := face.Glyph(fixed.Point26_6{X: key.phase}, key.letter); ok {
			mask = image.NewAlpha(area)
			draw.Draw(mask, area, drawn, from, draw.Src)
		}
	}
	f.masks[key] = mask
	return mask
}
