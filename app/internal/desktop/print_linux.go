package desktop

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strconv"
	"strings"

	"github.com/godbus/dbus/v5"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
)

// print asks first and sends afterwards, so that the pages can be laid out for the paper that was chosen.
func (p portal) print(ctx context.Context, request PrintRequest) (PrintJob, error) {
	settings := dictionary{"scale": dbus.MakeVariant("100"), "output-basename": dbus.MakeVariant(request.Title)}
	results, err := p.ask(ctx, portalPrint+".PreparePrint", request.Parent, "Print "+request.Title,
		settings, pageSetup(request.Paper), dictionary{})
	if err != nil {
		return PrintJob{}, err
	}
	setup := lookUp[dictionary](results, "page-setup")
	token := dictionary{"token": dbus.MakeVariant(lookUp[uint32](results, "token"))}
	return PrintJob{
		Paper:  paperOfSize(lookUp[float64](setup, "Width"), lookUp[float64](setup, "Height")),
		Ranges: pageRanges(lookUp[dictionary](results, "settings")),
		Send: func(ctx context.Context, printable page.Printable, options page.Options, progress func(int)) (string, error) {
			document, err := pdf.Write(ctx, printable, options, progress)
			if err != nil {
				return "", err
			}
			err = p.sendPDF(ctx, request, document.Bytes, token)
			// With a token no dialog shows, so this is not the user's Cancel. KDE answers so when it has printed.
			if ctx.Err() == nil && (errors.Is(err, ErrCancelled) || errors.Is(err, errNotDone)) {
				err = ErrUnconfirmed
			}
			return document.Warning, err
		},
	}, nil
}

func pageSetup(paper page.Paper) dictionary {
	name, size := "Letter", paperSizes[cmp.Or(paper, page.Letter)]
	if paper == page.A4 {
		name = "A4"
	}
	return dictionary{
		"PPDName": dbus.MakeVariant(name), "DisplayName": dbus.MakeVariant(name),
		"Width": dbus.MakeVariant(size.width), "Height": dbus.MakeVariant(size.height),
	}
}

// pageRanges reads "0-2,4", which counts from 0. The portal leaves it to us to send only those pages.
func pageRanges(settings dictionary) []PageRange {
	if lookUp[string](settings, "print-pages") != "ranges" {
		return nil
	}
	var ranges []PageRange
	for text := range strings.SplitSeq(lookUp[string](settings, "page-ranges"), ",") {
		from, to, _ := strings.Cut(text, "-")
		first, err := strconv.Atoi(from)
		if err != nil {
			continue
		}
		last, err := strconv.Atoi(cmp.Or(to, from))
		if err != nil || last < 0 { // "3-" in the dialog runs to the end
			last = lastPage - 1
		}
		ranges = append(ranges, PageRange{first + 1, last + 1})
	}
	return ranges
}

// sendPDF hands over a file with no name, so that no Secret is left on the disk.
func (p portal) sendPDF(ctx context.Context, request PrintRequest, document []byte, options dictionary) error {
	file, err := os.CreateTemp("", "tentfold-*.pdf")
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	// WriteAt leaves the offset, which the portal shares, at the start.
	_, err = file.WriteAt(document, 0)
	if err := errors.Join(err, os.Remove(file.Name())); err != nil {
		return err
	}
	_, err = p.ask(ctx, portalPrint+".Print", request.Parent, request.Title, dbus.UnixFD(file.Fd()), options)
	return err
}
