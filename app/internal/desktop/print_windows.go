package desktop

import (
	"context"
	"errors"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/tentfold/tentfold/app/internal/page"
)

var (
	printDlg = comdlg32.NewProc("PrintDlgW")

	kernel32   = windows.NewLazySystemDLL("kernel32.dll")
	globalLock = kernel32.NewProc("GlobalLock")
	// globalUnlock and globalFree have no failure that we could mend.
	globalUnlock = kernel32.NewProc("GlobalUnlock")
	globalFree   = kernel32.NewProc("GlobalFree")
)

// printDialog is PRINTDLGW.
type printDialog struct {
	size                               uint32
	owner                              Window
	mode, names                        uintptr
	device                             printer
	flags                              uint32
	fromPage, toPage, minPage, maxPage uint16
	copies                             uint16
	_                                  [8]uintptr
}

// deviceMode is the start of DEVMODEW.
type deviceMode struct {
	_                      [36]uint16
	fields                 uint32
	orientation, paperSize int16
}

const (
	pdPageNums         = 0x2
	pdNoSelection      = 0x4
	pdNoWarning        = 0x80
	pdReturnDC         = 0x100
	pdReturnDefault    = 0x400
	pdUseDevModeCopies = 0x40000
	pdHidePrintToFile  = 0x100000

	dmPaperSize   = 0x2
	dmPaperLength = 0x4
	dmPaperWidth  = 0x8
	dmFormName    = 0x10000
	dmPaperLetter = 1
	dmPaperA4     = 9
)

func askToPrint(_ context.Context, request PrintRequest) (PrintJob, error) {
	dialog := &printDialog{size: uint32(unsafe.Sizeof(printDialog{})), owner: request.Parent, flags: pdReturnDefault | pdNoWarning}
	defer dialog.free()
	// This shows nothing. It fetches the default printer's settings.
	if dialog.show() != nil {
		return PrintJob{}, errors.New("there is no printer")
	}
	dialog.choosePaper(request.Paper)
	dialog.flags = pdReturnDC | pdNoSelection | pdUseDevModeCopies | pdHidePrintToFile
	dialog.fromPage, dialog.toPage, dialog.minPage, dialog.maxPage, dialog.copies = 1, 1, 1, lastPage, 1
	if err := dialog.show(); err != nil {
		return PrintJob{}, err
	}
	job := PrintJob{Paper: dialog.device.paper(), Send: dialog.device.send}
	if dialog.flags&pdPageNums != 0 {
		job.Ranges = []PageRange{{int(dialog.fromPage), int(dialog.toPage)}}
	}
	return job, nil
}

func (d *printDialog) show() error {
	return showDialog(func() uintptr {
		result, _, _ := printDlg.Call(uintptr(unsafe.Pointer(d)))
		return result
	})
}

// choosePaper makes the dialog start on the paper that the preview shows.
func (d *printDialog) choosePaper(paper page.Paper) {
	address, _, _ := globalLock.Call(d.mode)
	if address == 0 {
		return
	}
	defer func() { _, _, _ = globalUnlock.Call(d.mode) }()
	mode := *(**deviceMode)(unsafe.Pointer(&address))
	mode.fields = mode.fields&^(dmPaperLength|dmPaperWidth|dmFormName) | dmPaperSize
	mode.paperSize = dmPaperLetter
	if paper == page.A4 {
		mode.paperSize = dmPaperA4
	}
}

func (d *printDialog) free() {
	_, _, _ = globalFree.Call(d.mode)
	_, _, _ = globalFree.Call(d.names)
}
