package desktop

import (
	"context"
	"errors"
	"fmt"
	"math"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/raster"
)

var (
	gdi32         = windows.NewLazySystemDLL("gdi32.dll")
	getDeviceCaps = gdi32.NewProc("GetDeviceCaps")
	startDoc      = gdi32.NewProc("StartDocW")
	startPage     = gdi32.NewProc("StartPage")
	stretchDIBits = gdi32.NewProc("StretchDIBits")
	endPage       = gdi32.NewProc("EndPage")
	endDoc        = gdi32.NewProc("EndDoc")
	abortDoc      = gdi32.NewProc("AbortDoc")
	deleteDC      = gdi32.NewProc("DeleteDC")
)

// printer is a printer's device context. Windows cannot print a PDF, so pages go to it as pictures.
type printer uintptr

// capability is something that GetDeviceCaps measures, in the printer's dots.
type capability uintptr

const (
	dotsPerInchAcross capability = 88
	dotsPerInchDown   capability = 90
	paperWidth        capability = 110
	paperHeight       capability = 111
	// marginLeft and marginTop are what the printer cannot reach. Its coordinates start inside them.
	marginLeft capability = 112
	marginTop  capability = 113
)

const (
	pixelsPerInch      = 300
	pointsPerInch      = 72
	millimetresPerInch = 25.4
	sourceCopy         = 0xCC0020
)

// documentInfo is DOCINFOW.
type documentInfo struct {
	size             int32
	name             *uint16
	output, dataType *uint16
	flags            uint32
}

func (p printer) measure(what capability) float64 {
	value, _, _ := getDeviceCaps.Call(uintptr(p), uintptr(what))
	return float64(int32(value))
}

func (p printer) inches() (across, down float64) {
	return p.measure(paperWidth) / p.measure(dotsPerInchAcross), p.measure(paperHeight) / p.measure(dotsPerInchDown)
}

func (p printer) paper() page.Paper {
	across, down := p.inches()
	return paperOfSize(across*millimetresPerInch, down*millimetresPerInch)
}

// send prints, and releases the device.
func (p printer) send(ctx context.Context, printable page.Printable, options page.Options, progress func(int)) (string, error) {
	defer func() { _, _, _ = deleteDC.Call(uintptr(p)) }()
	var missing page.Missing
	err := withCOM(func() error {
		info := &documentInfo{size: int32(unsafe.Sizeof(documentInfo{})), name: wide(printable.Name)}
		if err := printerError(startDoc.Call(uintptr(p), uintptr(unsafe.Pointer(info)))); err != nil {
			return err
		}
		if err := p.printAll(ctx, printable, options, &missing, progress); err != nil {
			_, _, _ = abortDoc.Call(uintptr(p))
			return err
		}
		return printerError(endDoc.Call(uintptr(p)))
	})
	return missing.Warning(), err
}

func (p printer) printAll(
	ctx context.Context, whole page.Printable, options page.Options, missing *page.Missing, progress func(int),
) error {
	var painter raster.Painter
	parts, sides := 0, 0
	for pages := range whole.InTurn(options) {
		missing.Add(pages)
		for _, side := range pages {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := p.printPage(&painter, side); err != nil {
				return err
			}
		}
		parts, sides = parts+1, sides+len(pages)
		if progress != nil {
			progress(parts)
		}
	}
	if sides == 0 {
		return errors.New("there is nothing to print")
	}
	return nil
}

// printPage puts a page in the middle of the paper at actual size, turned if they lie different ways.
func (p printer) printPage(painter *raster.Painter, side page.Page) error {
	across, down := p.inches()
	picture := newBitmap(painter.Paint(side, float64(pixelsPerInch)/pointsPerInch), (side.Width > side.Height) != (across > down))
	width := float64(picture.width) / pixelsPerInch * p.measure(dotsPerInchAcross)
	height := float64(picture.height) / pixelsPerInch * p.measure(dotsPerInchDown)
	left := (p.measure(paperWidth)-width)/2 - p.measure(marginLeft)
	top := (p.measure(paperHeight)-height)/2 - p.measure(marginTop)
	dots := func(length float64) uintptr { return uintptr(int32(math.Round(length))) }

	if err := printerError(startPage.Call(uintptr(p))); err != nil {
		return err
	}
	err := printerError(stretchDIBits.Call(uintptr(p), dots(left), dots(top), dots(width), dots(height),
		0, 0, uintptr(picture.width), uintptr(picture.height),
		uintptr(unsafe.Pointer(&picture.rows[0])), uintptr(unsafe.Pointer(&picture.bitmapInfo)), 0, sourceCopy))
	if err != nil {
		return err
	}
	return printerError(endPage.Call(uintptr(p)))
}

// printerError reads the results of a call. A printer that writes a file asks for its name, and that can be cancelled.
func printerError(result, _ uintptr, cause error) error {
	switch {
	case succeeded(result):
		return nil
	case errors.Is(cause, windows.ERROR_CANCELLED), errors.Is(cause, windows.ERROR_PRINT_CANCELLED):
		return ErrCancelled
	case errors.Is(cause, windows.ERROR_SUCCESS):
		return errors.New("the printer refused the pages")
	}
	return fmt.Errorf("the printer refused the pages: %w", cause)
}
