package pdf

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font/sfnt"

	"github.com/tentfold/tentfold/app/internal/page"
)

// fontName is what fields call their font. It is embedded whole, since nobody knows what will be typed.
const fontName = "Lato"

// wholeFont is the parts of the fields' font that are slow to make, and the same in every file.
type wholeFont struct {
	file, toUnicode []byte
	widths          string
	glyphs          map[rune]sfnt.GlyphIndex
}

var fieldFont = sync.OnceValue(func() wholeFont {
	parsed, err := sfnt.Parse(page.Regular.File())
	if err != nil {
		panic("embedded font: " + err.Error())
	}
	font := wholeFont{file: deflate(page.Regular.File()), glyphs: map[rune]sfnt.GlyphIndex{}}
	letters := map[sfnt.GlyphIndex]rune{}
	var buffer sfnt.Buffer
	// Downwards, so that a glyph which two letters share stands for the commoner.
	for letter := rune(0xFFFD); letter >= ' '; letter-- {
		if glyph, err := parsed.GlyphIndex(&buffer, letter); err == nil && glyph != 0 {
			font.glyphs[letter], letters[glyph] = glyph, letter
		}
	}
	var widths, cmap strings.Builder
	cmap.WriteString("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n" +
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	const mostInBlock, em = 100, 1000
	for block := range slices.Chunk(slices.Sorted(maps.Keys(letters)), mostInBlock) {
		fmt.Fprintf(&cmap, "%d beginbfchar\n", len(block))
		for _, glyph := range block {
			fmt.Fprintf(&cmap, "<%04X> <%04X>\n", glyph, letters[glyph])
			fmt.Fprintf(&widths, "%d[%.0f]", glyph, page.Body.Sized(em).Advance(letters[glyph]))
		}
		cmap.WriteString("endbfchar\n")
		widths.WriteString("\n")
	}
	cmap.WriteString("endcmap CMapName currentdict /CMap defineresource pop end end")
	font.widths, font.toUnicode = widths.String(), deflate([]byte(cmap.String()))
	return font
})

// glyphs encodes text for the fields' font.
func glyphs(text string) []byte {
	var hex []byte
	for _, letter := range text {
		hex = fmt.Appendf(hex, "%04X", fieldFont().glyphs[letter])
	}
	return hex
}

func (u *update) font() ref {
	font := fieldFont()
	file := u.stream(fmt.Sprintf("/Length1 %d", len(page.Regular.File()))+flate, font.file)
	descriptor := u.add("<</Type /FontDescriptor /FontName /Lato-Regular /Flags 32 /FontBBox [-200 -213 1200 987] /ItalicAngle 0 "+
		"/Ascent 987 /Descent -213 /CapHeight 716 /StemV 80 /FontFile2 %v>>", file)
	descendant := u.add("<</Type /Font /Subtype /CIDFontType2 /BaseFont /Lato-Regular /CIDToGIDMap /Identity /FontDescriptor %v "+
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>> /W [%s]>>", descriptor, font.widths)
	return u.add("<</Type /Font /Subtype /Type0 /BaseFont /Lato-Regular /Encoding /Identity-H /DescendantFonts [%v] /ToUnicode %v>>",
		descendant, u.stream(flate, font.toUnicode))
}
