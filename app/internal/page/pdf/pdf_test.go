package pdf_test

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/page/raster"
)

var day = time.Date(2031, time.March, 14, 9, 0, 0, 0, time.UTC)

func laidOut(name string, pages []page.Page) page.Printable {
	return page.Printable{Name: name, Pages: func(page.Options) []page.Page { return pages }}
}

func write(t *testing.T, title string, blocks ...page.Block) (path string, pages []page.Page) {
	t.Helper()
	pages = page.Sheet{Title: title, Head: page.Stack(blocks...)}.Pages(page.Options{Date: day})
	document, err := pdf.Write(t.Context(), laidOut(title, pages), page.Options{Date: day}, nil)
	if err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), "out.pdf")
	if err := os.WriteFile(path, document.Bytes, 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, "qpdf", "--check", path)
	return path, pages
}

func run(t *testing.T, command ...string) []byte {
	t.Helper()
	out, err := exec.Command(command[0], command[1:]...).Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, out)
	}
	return out
}

func TestNamesInAnyScriptCanBeReadBack(t *testing.T) {
	for _, name := range []string{"Łucja Woźniak", "Мирослава", "Ελένη", "Nguyễn", "林美", "Dice 🎲", `(a) \b) Tj ET`} {
		path, pages := write(t, name, page.Display.Block(name))
		if text := string(run(t, "pdftotext", path, "-")); !strings.Contains(text, name) || page.Warning(pages) != "" {
			t.Errorf("%q reads back as %q, with warning %q", name, text, page.Warning(pages))
		}
	}
}

func TestBadBytesStillGiveASoundFile(t *testing.T) {
	const text = "bad \xe2 \U00010000 \x1b end\xf0"
	path, _ := write(t, text, page.Body.Block(text))
	if got := string(run(t, "pdftotext", path, "-")); !strings.Contains(got, "end") {
		t.Errorf("the text reads %q", got)
	}
}

func TestTheSameDayGivesTheSameBytes(t *testing.T) {
	pages := page.Sheet{Title: "T",
		Head: page.Stack(page.NameLine("Ana 林", "Bo", "3"), page.Hint.Block("hint"))}.Pages(page.Options{Date: day})
	first, _ := pdf.Write(t.Context(), laidOut("T", pages), page.Options{Date: day}, nil)
	for n := range 5 {
		again, err := pdf.Write(t.Context(), laidOut("T", pages), page.Options{Date: day.Add(time.Duration(n) * time.Hour)}, nil)
		if err != nil || !bytes.Equal(first.Bytes, again.Bytes) {
			t.Fatalf("run %d differs (%v)", n, err)
		}
	}
}

func TestACancelledJobLaysOutLittleMore(t *testing.T) {
	var laid atomic.Int32
	sheet := page.Printable{Pages: func(options page.Options) []page.Page {
		laid.Add(1)
		return page.Sheet{Title: "T"}.Pages(options)
	}}
	job, cancel := context.WithCancel(t.Context())
	var heard []int
	_, err := pdf.Write(job, page.Joined("All", slices.Repeat([]page.Printable{sheet}, 1000)), page.Options{}, func(done int) {
		heard = append(heard, done)
		if done == 3 {
			cancel()
		}
	})
	cancel()
	if !errors.Is(err, context.Canceled) || !slices.Equal(heard, []int{1, 2, 3}) || laid.Load() > 100 {
		t.Errorf("got %v after hearing %v and laying out %d sheets", err, heard, laid.Load())
	}
}

func TestAPanicInLayoutReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("the caller saw %v", cause)
		}
	}()
	_, _ = pdf.Write(t.Context(), page.Printable{Pages: func(page.Options) []page.Page { panic("broken") }}, page.Options{}, nil)
}

// Poppler is the outside truth: our own drawing of a page must put its ink where poppler does.
func TestThePreviewIsWhatPrints(t *testing.T) {
	path, pages := write(t, "T", page.NameLine("Marit 林美", "Player", "12"),
		page.Section("Heading", "hint", page.Ticked(3, page.Body.Block("Body text"))),
		page.Drawing(80, func(c *page.Canvas, _ float64) {
			c.Turned(page.Rect{Width: 300, Height: 80}, func(c *page.Canvas) {
				c.Text(page.Point{Y: 30}, page.Left, page.Display, "Upside down")
				c.Fill(page.Circle(page.Point{X: 200, Y: 30}, 12), page.Black, page.Rule)
			})
		}))
	printed, err := png.Decode(bytes.NewReader(run(t, "pdftoppm", "-png", "-r", "144", path)))
	if err != nil {
		t.Fatal(err)
	}
	previewed := new(raster.Painter).Paint(pages[0], 2)
	if previewed.Bounds() != printed.Bounds() {
		t.Fatalf("the preview is %v, the print %v", previewed.Bounds(), printed.Bounds())
	}
	for name, pair := range map[string][2]image.Image{"print": {printed, previewed}, "preview": {previewed, printed}} {
		if inked, stray := strayInk(pair[0], pair[1]); inked < 5000 || stray > 0 {
			t.Errorf("%d of the %s's %d dark pixels have no ink near them in the other", stray, name, inked)
		}
	}
}

func strayInk(a, b image.Image) (inked, stray int) {
	grey := func(picture image.Image, x, y int) uint8 {
		return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y
	}
	for y := 2; y < a.Bounds().Dy()-2; y++ {
		for x := 2; x < a.Bounds().Dx()-2; x++ {
			if grey(a, x, y) > 110 {
				continue
			}
			darkest := uint8(255)
			for i := range 9 {
				darkest = min(darkest, grey(b, x+i%3-1, y+i/3-1))
			}
			inked++
			if darkest > 230 {
				stray++
			}
		}
	}
	return inked, stray
}
