package bench

import (
	"io"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"github.com/tentfold/tentfold/app/internal/page"
)

// PlainPDF is the floor for printing: fpdf's own calls writing pages that are laid out already.
func PlainPDF(pages []page.Page) error {
	f := fpdf.New("P", "pt", "Letter", "")
	f.SetAutoPageBreak(false, 0)
	loaded := map[page.Face]bool{}
	var style page.Style
	for _, p := range pages {
		f.AddPageFormat("P", fpdf.SizeType{Wd: p.Width, Ht: p.Height})
		for _, op := range p.Ops {
			switch op := op.(type) {
			case page.Shape:
				plainShape(f, op)
			case page.Text:
				if op.Style != style {
					style = op.Style
					family := "face" + strconv.Itoa(int(style.Face))
					if !loaded[style.Face] {
						f.AddUTF8FontFromBytes(family, "", slices.Clone(style.Face.File()))
						loaded[style.Face] = true
					}
					f.SetFont(family, "", style.Size)
					f.SetTextColor(int(style.Ink), int(style.Ink), int(style.Ink))
				}
				f.Text(op.At.X, op.At.Y, op.String)
			}
		}
	}
	return f.Output(io.Discard)
}

func plainShape(f *fpdf.Fpdf, s page.Shape) {
	var paint string
	if s.Filled {
		f.SetFillColor(int(s.Fill), int(s.Fill), int(s.Fill))
		paint = "F"
	}
	if s.Pen.Weight > 0 {
		f.SetLineWidth(s.Pen.Weight)
		f.SetDrawColor(int(s.Pen.Ink), int(s.Pen.Ink), int(s.Pen.Ink))
		paint += "D"
	}
	for segment := range s.Segments() {
		switch to := segment.To; segment.Verb {
		case page.MoveTo:
			f.MoveTo(to.X, to.Y)
		case page.LineTo:
			f.LineTo(to.X, to.Y)
		case page.CurveTo:
			f.CurveBezierCubicTo(segment.C1.X, segment.C1.Y, segment.C2.X, segment.C2.Y, to.X, to.Y)
		case page.Close:
			f.ClosePath()
		}
	}
	f.DrawPath(paint)
}
