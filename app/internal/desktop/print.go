package desktop

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
)

// PrintRequest says what a print dialog is for.
type PrintRequest struct {
	Parent Window
	Title  string
	// Paper is the dialog's first choice.
	Paper page.Paper
}

// PrintJob is what the user chose in a print dialog.
type PrintJob struct {
	// Paper is "" for a size that Tentfold has no layout for.
	Paper page.Paper
	// Ranges are the pages that are wanted. With none, all are.
	Ranges []PageRange
	// Send hands the pages to the system, at actual size. No system says whether they reach paper: GNOME's Preview looks like Print.
	// progress, if set, hears how many of the printable's parts are done.
	// The warning names any letters that had to be drawn as boxes. The error may be [ErrUnconfirmed].
	Send func(ctx context.Context, printable page.Printable, options page.Options, progress func(done int)) (warning string, err error)
}

// ErrUnconfirmed says that the system took a job, and gave an answer that it gives for success and for failure alike.
var ErrUnconfirmed = errors.New("the system did not confirm the job")

// PageRange runs from one page to another, counted from 1.
type PageRange struct{ First, Last int }

// Wanted is the part of a printable that the user asked for. A part does not count as its sheets being printed.
func (j PrintJob) Wanted(whole page.Printable) page.Printable {
	if len(j.Ranges) == 0 {
		return whole
	}
	return page.Printable{Name: whole.Name, Pages: func(options page.Options) []page.Page {
		var wanted []page.Page
		for i, side := range whole.Pages(options) {
			if slices.ContainsFunc(j.Ranges, func(r PageRange) bool { return r.First <= i+1 && i+1 <= r.Last }) {
				wanted = append(wanted, side)
			}
		}
		return wanted
	}}
}

// millimetres is the size of a sheet of paper, upright.
type millimetres struct{ width, height float64 }

var paperSizes = map[page.Paper]millimetres{page.Letter: {215.9, 279.4}, page.A4: {210, 297}}

// paperOfSize names a sheet, whichever way up it lies, or returns "".
func paperOfSize(across, down float64) page.Paper {
	const tolerance = 2 // drivers round to their own units
	for paper, size := range paperSizes {
		if math.Abs(min(across, down)-size.width) < tolerance && math.Abs(max(across, down)-size.height) < tolerance {
			return paper
		}
	}
	return ""
}

// lastPage is beyond any packet's end, and within what Windows can count.
const lastPage = 0xFFFE
