package printing

import (
	"fmt"
	"image"
	"slices"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/raster"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// zooms are multiples of the size at which the whole page is in view.
var zooms = []float32{1, 1.5, 2, 3}

// Preview shows the real pages of a printable, with the buttons that print
// it. Pages are laid out and drawn off the UI thread, one job at a time, and
// changes that arrive meanwhile cut it short and become a single further job.
type Preview struct {
	Box *kit.Box
	// OnPages, if set, hears how many pages there are.
	OnPages func(int)
	// Fillable shows, and exports, a sheet with its fields.
	Fillable bool

	host      *ui.Host
	printable page.Printable
	secrets   bool
	marks     bool
	number    int
	zoom      int

	// painter and pages belong to the job under way, if there is one.
	painter     raster.Painter
	pages       []page.Page
	busy, stale bool
	laidOut     bool
	// outdated tells the job under way that its pages are no longer wanted.
	outdated atomic.Bool

	view                           *kit.Picture
	place, warning                 *kit.Text
	back, on, parts                *kit.Button
	smaller, larger                *kit.Button
	fit                            *kit.Button
	paper                          *kit.Chips
	printing                       *kit.Box
	includingSecrets, showingMarks *kit.Check
}

var papers = []page.Paper{page.Letter, page.A4}

// NewPreview returns an empty preview.
func NewPreview(host *ui.Host) *Preview {
	p := &Preview{host: host, painter: raster.Painter{TintFields: true}, place: kit.Small.Line(""),
		warning: kit.Small.In(kit.Caution).Wrapped("")}
	p.view = kit.NewPicture(p.draw, func() { p.setZoom(2 - min(p.zoom, 1)*2) })
	p.back = kit.IconButton("Previous page", theme.NavigateBackIcon(), func() { p.turn(-1) }).Counting()
	p.on = kit.IconButton("Next page", theme.NavigateNextIcon(), func() { p.turn(1) }).Counting()
	p.parts = kit.Link.WithIcon("Go to", theme.MenuDropDownIcon(), nil).Called("Go to a part")
	p.parts.Hide()
	p.smaller = kit.IconButton("Zoom out", theme.ZoomOutIcon(), func() { p.setZoom(p.zoom - 1) }).Counting()
	p.larger = kit.IconButton("Zoom in", theme.ZoomInIcon(), func() { p.setZoom(p.zoom + 1) }).Counting()
	p.fit = kit.IconButton("Fit the page", theme.ZoomFitIcon(), func() { p.setZoom(0) })
	p.paper = kit.NewChips([]string{"Letter", "A4"}, func(i int) {
		host.SetPaper(papers[i])
		p.Show(p.printable)
	})
	toggle := func(option *bool) *kit.Check {
		return kit.NewCheck("", "", func(on bool) {
			*option = on
			p.Show(p.printable)
		})
	}
	p.includingSecrets, p.showingMarks = toggle(&p.secrets), toggle(&p.marks)
	export := kit.Link.Button("Export…", p.Export).Tip("Save the PDF in a folder of your choice")
	view := kit.Link.Button("Open PDF", func() { host.OpenPDF(p.printable, p.Options()) }).Tip("Open the PDF in your viewer")
	send := kit.Primary.WithIcon("Print", theme.DocumentPrintIcon(), p.Print).Tip("Print at actual size")
	p.warning.Hide()
	p.printing = kit.Row(kit.Grow(p.paper.Box), export, view, send).Gap(4).Inset(10, 14, 2, 14)
	p.Box = kit.Column(
		kit.Column(p.printing, kit.Column(p.warning).Pad(0, 14)).On(kit.Sidebar),
		kit.Grow(p.view),
		kit.Column(
			kit.Flow(p.showingMarks.Button, p.includingSecrets.Button).Gap(8),
			kit.Row(p.back, p.place, p.on, p.parts, kit.Spacer(), p.smaller, p.fit, p.larger),
		).Inset(0, 8, 4, 8).On(kit.Sidebar),
	)
	p.setZoom(0)
	return p
}

// ForLooking leaves out the controls that print.
func (p *Preview) ForLooking() *Preview {
	p.printing.Hide()
	return p
}

// Options are those that the preview is showing, and so those that will print.
func (p *Preview) Options() page.Options {
	return page.Options{Paper: p.host.Paper(), Date: p.host.Now(), Secrets: p.secrets, Marks: p.marks, Fillable: p.Fillable}
}

// Print prints what is shown.
func (p *Preview) Print() { p.host.Print(p.printable, p.Options()) }

// Export saves what is shown as a PDF.
func (p *Preview) Export() { p.host.Export(p.printable, p.Options()) }

// Reset readies the preview for something else: its first page, with secrets hidden.
func (p *Preview) Reset() { p.number, p.secrets = 0, false }

// Show previews a printable, or a newer state of the same one.
func (p *Preview) Show(printable page.Printable) {
	p.printable, p.laidOut = printable, false
	p.outdated.Store(true)
	p.paper.Select(max(slices.Index(papers, p.host.Paper()), 0))
	p.includingSecrets.SetLabel(printable.Secrets)
	p.includingSecrets.SetValue(p.secrets)
	p.showingMarks.SetLabel(printable.Marks)
	p.showingMarks.SetValue(p.marks)
	kit.ShowIf(printable.Marks != "" && p.printing.Visible() && !p.Fillable, p.showingMarks.Button)
	kit.ShowIf(printable.Secrets != "" && p.printing.Visible(), p.includingSecrets.Button)
	p.draw()
}

func (p *Preview) turn(by int) {
	p.number += by
	p.draw()
}

// offerParts lists the bookmarks, since a packet is too long to leaf through.
func (p *Preview) offerParts() {
	var items []*fyne.MenuItem
	for i, side := range p.pages {
		if side.Bookmark != "" {
			items = append(items,
				fyne.NewMenuItem(fmt.Sprintf("%s, page %d", kit.Brief(side.Bookmark), i+1), func() { p.turn(i - p.number) }))
		}
	}
	p.parts.OnTapped = func() { p.host.Menu(p.parts, items...) }
	kit.ShowIf(len(items) > 1, p.parts)
}

func (p *Preview) setZoom(zoom int) {
	p.zoom = min(max(zoom, 0), len(zooms)-1)
	p.smaller.SetEnabled(p.zoom > 0)
	p.fit.SetRefusal(nil)
	if p.zoom == 0 {
		p.fit.SetRefusal(engine.Refusal("The whole page is in view. Click it to zoom in."))
	}
	p.larger.SetEnabled(p.zoom < len(zooms)-1)
	p.draw()
}

func (p *Preview) draw() {
	room := p.view.Room()
	if p.printable.Pages == nil || room.Width <= 0 || room.Height <= 0 {
		return
	}
	p.stale = p.busy
	if p.stale {
		return
	}
	printable, options, laidOut := p.printable, p.Options(), p.laidOut
	number, zoom, density := p.number, zooms[p.zoom], p.density()
	p.busy, p.laidOut = true, true
	p.outdated.Store(false)
	p.host.BehindTyping(func() func() {
		if !laidOut && !p.layOut(printable, options) {
			return func() {
				p.busy = false
				p.draw()
			}
		}
		if len(p.pages) == 0 {
			return func() { p.drawn(nil, fyne.Size{}, 0) }
		}
		number = min(max(number, 0), len(p.pages)-1)
		shown := p.pages[number]
		scale := zoom * min(room.Width/float32(shown.Width), room.Height/float32(shown.Height))
		picture := p.painter.Paint(shown, float64(scale*density))
		size := picture.Rect.Size()
		return func() { p.drawn(picture, fyne.NewSize(float32(size.X)/density, float32(size.Y)/density), number) }
	})
}

// layOut gives up on a packet as soon as a newer one is wanted. A lone sheet is
// always finished, so that the preview keeps moving under quick typing.
func (p *Preview) layOut(printable page.Printable, options page.Options) bool {
	p.pages = nil
	for part := range printable.InTurn(options) {
		if len(p.pages) > 0 && p.outdated.Load() {
			return false
		}
		p.pages = append(p.pages, part...)
	}
	return true
}

// density is the number of real pixels to one of Fyne's units.
func (p *Preview) density() float32 {
	const far = 1000
	x, _ := p.host.Canvas().PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}

func (p *Preview) drawn(picture image.Image, size fyne.Size, number int) {
	p.busy = false
	p.view.Set(picture, size)
	p.place.SetText(fmt.Sprintf("Page %d of %d", min(number+1, len(p.pages)), len(p.pages)))
	p.back.SetEnabled(number > 0)
	p.on.SetEnabled(number < len(p.pages)-1)
	p.offerParts()
	p.warning.SetOrHide(page.Warning(p.pages))
	if p.stale {
		p.draw()
		return
	}
	p.number = number
	if p.OnPages != nil {
		p.OnPages(len(p.pages))
	}
}
