// Package pdf writes pages as a PDF file, and reads back what a sheet's PDF carries and what was typed into it.
//
// fpdf draws the pages. What it has no call for (fields, attachments and the request not to scale)
// is appended as one incremental update. The same pages, attachments and date give the same bytes.
package pdf

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/tentfold/tentfold/app/internal/page"
)

const creator = "Tentfold"

// Document is a finished PDF.
type Document struct {
	Bytes []byte
	Pages int
	// Warning names any letters that had to be drawn as boxes.
	Warning string
}

// Write lays a printable out and makes a PDF of it, dated as its options are.
// progress, if set, hears how many of its parts are done.
func Write(ctx context.Context, printable page.Printable, options page.Options, progress func(done int)) (Document, error) {
	options.Fillable = options.Fillable && printable.Fillable
	var w *writer
	var missing page.Missing
	done := 0
	for pages := range printable.Ahead(options) {
		if err := ctx.Err(); err != nil {
			return Document{}, err
		}
		for _, p := range pages {
			if w == nil {
				w = newWriter(printable.Name, options.Date, p)
			}
			w.addPage(p)
		}
		missing.Add(pages)
		done++
		if progress != nil {
			progress(done)
		}
	}
	if w == nil {
		return Document{}, errors.New("there is nothing to print")
	}
	var out bytes.Buffer
	if err := w.Output(&out); err != nil {
		return Document{}, fmt.Errorf("writing the PDF: %w", err)
	}
	var carried page.Carried
	var err error
	if printable.Carries != nil {
		carried, err = printable.Carries(options)
	}
	if err != nil {
		return Document{}, err
	}
	data, err := finish(out.Bytes(), w.forms, attachments(carried, options.Fillable), identifier(printable, options))
	if err != nil {
		return Document{}, fmt.Errorf("writing the PDF: %w", err)
	}
	return Document{data, w.PageCount(), missing.Warning()}, ctx.Err()
}

func newWriter(title string, date time.Time, first page.Page) *writer {
	w := &writer{Fpdf: fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: first.Width, Ht: first.Height}})}
	day := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	w.SetCreationDate(day)
	w.SetModificationDate(day)
	w.SetCatalogSort(true)
	w.SetAutoPageBreak(false, 0)
	w.SetTitle(basicPlane(title), true)
	w.SetCreator(creator, false)
	w.SetProducer(creator, false)
	w.SetLang("en")
	return w
}

type writer struct {
	*fpdf.Fpdf
	loaded []page.Face
	style  page.Style
	height float64
	buffer []byte
	forms  []formPage
}

func (w *writer) addPage(p page.Page) {
	w.AddPageFormat("P", fpdf.SizeType{Wd: p.Width, Ht: p.Height})
	w.height = p.Height
	w.RawWriteStr("1 J 1 j")
	if p.Bookmark != "" {
		// fpdf encodes a bookmark as Unicode only while such a font is selected.
		w.use(page.Body)
		w.Bookmark(basicPlane(p.Bookmark), 0, 0)
	}
	w.draw(p.Ops)
	if fields := slices.DeleteFunc(p.Fields(), func(f page.Field) bool { return f.Fixed }); len(fields) > 0 {
		w.forms = append(w.forms, formPage{number: w.PageCount(), height: p.Height, fields: fields})
	}
}

func (w *writer) draw(ops []page.Op) {
	for _, op := range ops {
		switch op := op.(type) {
		case page.Text:
			w.text(op)
		case page.Shape:
			w.shape(op)
		case page.Picture:
			w.picture(op)
		case page.Field:
			if op.Fixed {
				w.draw(op.Ops)
			}
		}
	}
}

func (w *writer) use(style page.Style) {
	if style == w.style {
		return
	}
	family := "face" + strconv.Itoa(int(style.Face))
	if !slices.Contains(w.loaded, style.Face) {
		// fpdf writes into the bytes that it is given.
		w.AddUTF8FontFromBytes(family, "", slices.Clone(style.Face.File()))
		w.loaded = append(w.loaded, style.Face)
	}
	if style.Face != w.style.Face || style.Size != w.style.Size {
		w.SetFont(family, "", style.Size)
	}
	w.SetTextColor(int(style.Ink), int(style.Ink), int(style.Ink))
	w.style = style
}

// turned runs draw upside down about a point, if asked to.
func (w *writer) turned(turned bool, about page.Point, draw func()) {
	if turned {
		w.TransformBegin()
		w.TransformRotate(180, about.X, about.Y)
		defer w.TransformEnd()
	}
	draw()
}

func (w *writer) text(t page.Text) {
	w.use(t.Style)
	if t.Shaped == nil {
		w.turned(t.Turned, t.At, func() { w.Text(t.At.X, t.At.Y, t.String) })
		return
	}
	// Outlines cannot be searched or copied. One invisible letter, stretched
	// over them and marked with the real text, can.
	w.draw(t.Drawn())
	w.RawWriteStr(fmt.Sprintf("q /Span <</ActualText %s>> BDC 3 Tr %.2f Tz", textString(t.String), 100*t.Width/t.Style.Width("x")))
	w.turned(t.Turned, t.At, func() { w.Text(t.At.X, t.At.Y, "x") })
	w.RawWriteStr("EMC Q")
}

func (w *writer) shape(s page.Shape) {
	w.buffer = appendShape(w.buffer[:0], s, w.height)
	w.RawWriteStr(string(w.buffer))
}

// appendShape writes a shape's operators for a page of a height, since PDF measures up from the foot.
func appendShape(b []byte, s page.Shape, height float64) []byte {
	put := func(operator string, numbers ...float64) {
		for _, number := range numbers {
			b = append(appendNumber(b, number), ' ')
		}
		b = append(append(b, operator...), ' ')
	}
	put("q")
	paint := "f"
	if s.Filled {
		put("g", float64(s.Fill)/255)
	}
	if s.Pen.Weight > 0 {
		put("w", s.Pen.Weight)
		put("G", float64(s.Pen.Ink)/255)
		paint = "S"
		if s.Filled {
			paint = "B"
		}
	}
	if s.Pen.Dash > 0 {
		put("[")
		put("] 0 d", s.Pen.Dash)
	}
	for segment := range s.Segments() {
		x, y := segment.To.X, height-segment.To.Y
		switch segment.Verb {
		case page.MoveTo:
			put("m", x, y)
		case page.LineTo:
			put("l", x, y)
		case page.CurveTo:
			put("c", segment.C1.X, height-segment.C1.Y, segment.C2.X, height-segment.C2.Y, x, y)
		case page.Close:
			put("h")
		}
	}
	put(paint + " Q")
	return b
}

// appendNumber writes up to two decimals, several times faster than strconv does.
func appendNumber(b []byte, number float64) []byte {
	hundredths := int64(math.Round(number * 100))
	if hundredths < 0 {
		b, hundredths = append(b, '-'), -hundredths
	}
	b = append(strconv.AppendInt(b, hundredths/100, 10), '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
	// Zeros at the end would only have to be compressed.
	switch {
	case hundredths%100 == 0:
		return b[:len(b)-3]
	case hundredths%10 == 0:
		return b[:len(b)-1]
	}
	return b
}

func (w *writer) picture(p page.Picture) {
	name := fmt.Sprintf("%x", sha256.Sum256(p.Data))
	options := fpdf.ImageOptions{ImageType: "jpg"}
	if bytes.HasPrefix(p.Data, []byte("\x89PNG")) {
		options.ImageType = "png"
	}
	w.RegisterImageOptionsReader(name, options, bytes.NewReader(p.Data))
	w.turned(p.Turned, p.Rect.Centre(), func() {
		w.ImageOptions(name, p.Rect.X, p.Rect.Y, p.Rect.Width, p.Rect.Height, false, options, 0, "")
	})
}

// basicPlane drops what fpdf would garble in a title or bookmark: bad bytes,
// control characters and letters above U+FFFF.
func basicPlane(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0xFFFD {
			return -1
		}
		return r
	}, text)
}
