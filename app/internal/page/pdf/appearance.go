package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
)

// appearance draws a field's value as the ordinary sheet has it.
type appearance struct {
	*update
	// foot is the height on the page from which the content is measured.
	foot    float64
	content []byte
	images  string
	// shaped is set if some of the text cannot be written letter by letter in the fields' font.
	shaped bool
}

func (u *update) appearance(r page.Rect, ops []page.Op, font ref) ref {
	entries := fmt.Sprintf("/Type /XObject /Subtype /Form /BBox [0 0 %.2f %.2f]", r.Width, r.Height)
	if len(ops) == 0 {
		return u.stream(entries+" /Resources <<>>", []byte("/Tx BMC EMC"))
	}
	a := appearance{update: u, foot: r.Y + r.Height}
	a.shaped = slices.ContainsFunc(page.Page{Ops: ops}.Texts(), func(t page.Text) bool {
		return t.Shaped != nil || strings.ContainsFunc(t.String, func(letter rune) bool { return page.Body.Advance(letter) == 0 })
	})
	// Viewers replace what lies between these marks when the value changes.
	a.printf("/Tx BMC q 1 0 0 1 %.2f 0 cm 1 J 1 j ", -r.X)
	a.draw(ops)
	a.printf("Q EMC")
	entries += fmt.Sprintf(" /Resources <</Font <</%s %v>> /XObject <<%s>>>>", fontName, font, a.images)
	return u.stream(entries+flate, deflate(a.content))
}

func (a *appearance) printf(format string, values ...any) {
	a.content = fmt.Appendf(a.content, format, values...)
}

func (a *appearance) draw(ops []page.Op) {
	for _, op := range ops {
		switch op := op.(type) {
		case page.Text:
			a.text(op)
		case page.Shape:
			a.content = appendShape(a.content, op, a.foot)
		case page.Picture:
			a.picture(op)
		}
	}
}

// text is written in the form's one font if that is its face, and otherwise as outlines that can still be searched.
func (a *appearance) text(t page.Text) {
	direction := 1
	if t.Turned {
		direction = -1
	}
	write := func(text string) {
		a.printf("BT /%s %.2f Tf %d 0 0 %[3]d %.2f %.2f Tm <%s> Tj ET ", fontName, t.Style.Size, direction, t.At.X, a.foot-t.At.Y,
			glyphs(text))
	}
	if !a.shaped && t.Style.Face == page.Regular {
		a.printf("%.2f g ", float64(t.Style.Ink)/255)
		write(t.String)
		return
	}
	// pdf.js shows whatever letters it finds in an appearance in place of the value, so it must find all of them or none.
	hidden := t.String
	if a.shaped {
		hidden = " "
	}
	a.draw(t.Drawn())
	stretch := 100 * t.Width / page.Body.Sized(t.Style.Size).Width(hidden)
	a.printf("q /Span <</ActualText %s>> BDC 3 Tr %.2f Tz ", textString(t.String), stretch)
	write(hidden)
	a.printf("EMC Q ")
}

// picture draws an emoji, on white.
func (a *appearance) picture(p page.Picture) {
	decoded, err := png.Decode(bytes.NewReader(p.Data))
	if err != nil {
		return // a font's fault, and the field's value still has the letter
	}
	flat := image.NewRGBA(decoded.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, decoded, flat.Rect.Min, draw.Over)
	var rgb []byte
	for i := 0; i < len(flat.Pix); i += 4 {
		rgb = append(rgb, flat.Pix[i:i+3]...)
	}
	const entries = "/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /DeviceRGB /BitsPerComponent 8"
	object := a.stream(fmt.Sprintf(entries, flat.Rect.Dx(), flat.Rect.Dy())+flate, deflate(rgb))
	a.images += fmt.Sprintf("/I%d %v ", int(object), object)
	r := p.Rect
	if p.Turned {
		r = page.Rect{X: r.X + r.Width, Y: r.Y + r.Height, Width: -r.Width, Height: -r.Height}
	}
	a.printf("q %.2f 0 0 %.2f %.2f %.2f cm /I%d Do Q ", r.Width, r.Height, r.X, a.foot-r.Y-r.Height, int(object))
}
