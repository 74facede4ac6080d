// Package text measures, wraps, draws and edits text. It knows no widget: the
// kit's lines and fields are built on it. It is for the UI thread.
package text

import (
	"image"
	"math"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/fonts"
)

// Font is one of our typefaces at a size.
type Font struct {
	Size  float32
	Style fyne.TextStyle
}

var (
	regularFile = fyne.NewStaticResource("Lato-Regular.ttf", fonts.Regular)
	boldFile    = fyne.NewStaticResource("Lato-Bold.ttf", fonts.Bold)
	italicFile  = fyne.NewStaticResource("Lato-Italic.ttf", fonts.Italic)
	titleFile   = fyne.NewStaticResource("GentiumBookPlus-Bold.ttf", fonts.Title)
)

// File returns the typeface for a style. Nothing here is set in monospace, so that
// slot carries the title face, which then falls back to system fonts like the rest.
func File(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace:
		return titleFile
	case style.Bold:
		return boldFile
	case style.Italic:
		return italicFile
	}
	return regularFile
}

// Width measures one line.
func (f Font) Width(text string) float32 {
	if width, own := f.face().set(text, nil); own {
		return width * f.Size
	}
	return fyne.MeasureText(text, f.Size, f.Style).Width
}

// CanDraw reports whether [Font.Draw] can set a text, which then needs no shaping and no other font.
func (f Font) CanDraw(text string) bool {
	_, own := f.face().set(text, nil)
	return own
}

// Draw writes one line on a picture, from a point of its baseline. The font's size is in pixels.
func (f Font) Draw(picture *image.RGBA, ink image.Image, text string, x float32, baseline int) {
	f.face().draw(picture, ink, text, f.Size, x, baseline)
}

// CapHeight is the height of a capital.
func (f Font) CapHeight() float32 {
	if f.Style.Monospace {
		return f.Size * 0.6
	}
	return f.Size * 0.7
}

// LineHeight is the distance from one line to the next.
func (f Font) LineHeight() float32 {
	if f.Style.Monospace {
		return ceil(f.Size * 1.2)
	}
	return ceil(f.Size * 1.32)
}

func ceil(length float32) float32 { return float32(math.Ceil(float64(length))) }

// Plain replaces control characters, which have no glyphs. newline is what stands in for one.
func Plain(text string, newline rune) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return newline
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, text)
}

// Truncate keeps the first letters of a text, and ends it in an ellipsis if there were more.
func Truncate(text string, most int) string {
	for i := range text {
		if most == 0 {
			return text[:i] + "…"
		}
		most--
	}
	return text
}
