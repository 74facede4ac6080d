// Package page lays a printable out once, as pages of drawing operations that
// the PDF writer and the preview both follow.
//
// A printable is built from [Block]s. Given a width, a block cuts itself into
// [Strip]s, which cannot be split; a [Sheet] then places the strips on pages.
// Lengths are in points, measured from the top left corner.
package page

import (
	"fmt"
	"strings"
	"time"

	"github.com/tentfold/tentfold/engine"
)

// Margin is the half inch that is left clear on every side.
const Margin = 36.0

// Point is a place on a page, or a distance.
type Point struct{ X, Y float64 }

// Add moves the point by another.
func (p Point) Add(by Point) Point { return Point{p.X + by.X, p.Y + by.Y} }

// Rect is an upright rectangle.
type Rect struct{ X, Y, Width, Height float64 }

// Centre is the middle of the rectangle.
func (r Rect) Centre() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// Union is the least rectangle that covers both.
func (r Rect) Union(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.X+r.Width, other.X+other.Width) - x, max(r.Y+r.Height, other.Y+other.Height) - y}
}

// Paper is a paper size. Anything but A4 is US Letter.
type Paper string

// The paper sizes.
const (
	Letter Paper = "letter"
	A4     Paper = "a4"
)

// ParsePaper reads a paper size as someone would type it.
func ParsePaper(name string) (Paper, error) {
	paper := Paper(strings.ToLower(strings.TrimSpace(name)))
	if paper != Letter && paper != A4 {
		return "", fmt.Errorf("%q is not a paper size; use %s or %s", name, Letter, A4)
	}
	return paper, nil
}

func (p Paper) portrait() (width, height float64) {
	if p == A4 {
		return 595.28, 841.89
	}
	return 612, 792
}

// Options are the choices that apply to any printable.
type Options struct {
	Paper Paper
	// Date is printed in the footer, unless it is zero.
	Date time.Time
	// Repeatable keeps the time of day out of what a sheet carries, so that one day gives the same bytes.
	Repeatable bool
	// Secrets adds what is normally kept off paper.
	Secrets bool
	// Marks adds what play has pencilled on a character's sheet.
	Marks bool
	// Fillable gives a sheet its fields. They show the marks too.
	Fillable bool
}

// Carried is the Tentfold files inside a sheet's PDF, from which it can be read back.
type Carried struct {
	// Character is missing from a blank.
	Character []byte
	// Rules are those behind a blank's lists. A sheet from 0.2.0 may have them beside its character.
	Rules []byte
}

// Printable is anything that can be previewed and printed. Pages may be called on any goroutine.
type Printable struct {
	// Name is its title, and the name of its file.
	Name string
	// Subject tells it from all else that could have its name: which character's sheet it is, or which group's roster.
	// A PDF with none is never offered for replacing.
	Subject string
	// Contents names the characters and parts in it, if they vary. With other contents it is another thing.
	Contents []string
	// About says in a line what it is for.
	About string
	// Secrets names what [Options.Secrets] would add, if anything.
	Secrets string
	// Marks names what [Options.Marks] would add, if anything.
	Marks string
	// Fillable is set if it heeds [Options.Fillable].
	Fillable bool
	// Carries, if set, gives what its PDF carries.
	Carries func(Options) (Carried, error)
	// Blank marks what is of use before there are any characters.
	Blank bool
	// Printed, if set, is called off the UI thread once it has been printed or exported, and what it returns is called on that thread.
	Printed func() (note func())
	// Tonight puts it in the packet unless it is unticked there.
	Tonight bool
	// GuideOnly is set if players must not see it. It comes last in the packet.
	GuideOnly bool
	// OneSided is set if its pages are cut up or handed out singly, so that no two may share a leaf.
	OneSided bool
	Pages    func(Options) []Page

	// The rest describe a [Packet].
	parts                 []Printable
	isPacket, freshLeaves bool
}

// Of gives a group's printable a [Printable.Subject], unless it has one.
func (p Printable) Of(group engine.ID) Printable {
	if p.Subject == "" && group != "" {
		p.Subject = string(group) + " " + p.Name
	}
	return p
}

// Page is one side of paper.
type Page struct {
	Width, Height float64
	Ops           []Op
	// Bookmark names the page in the PDF's outline, if it starts something.
	Bookmark string
}

// Texts returns the page's text operations, in drawing order.
func (p Page) Texts() []Text {
	var texts []Text
	for _, op := range p.Ops {
		switch op := op.(type) {
		case Text:
			texts = append(texts, op)
		case Field:
			texts = append(texts, Page{Ops: op.Ops}.Texts()...)
		}
	}
	return texts
}
