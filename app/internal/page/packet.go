package page

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tentfold/tentfold/app/internal/parallel"
	"github.com/tentfold/tentfold/engine"
)

// Joined is several printables as one.
func Joined(name string, parts []Printable) Printable { return Packet(name, parts, false) }

// Packet is several printables as one, with whatever is for the guide only at
// the end. With freshLeaves each starts on a new leaf, for two-sided printers.
func Packet(name string, parts []Printable, freshLeaves bool) Printable {
	forAll := engine.Where(parts, func(p Printable) bool { return !p.GuideOnly })
	parts = slices.Concat(forAll, engine.Where(parts, func(p Printable) bool { return p.GuideOnly }))
	packet := Printable{Name: name, isPacket: true, parts: parts, freshLeaves: freshLeaves}
	for _, part := range parts {
		packet.Secrets, packet.Marks = cmp.Or(packet.Secrets, part.Secrets), cmp.Or(packet.Marks, part.Marks)
		packet.Contents = append(append(packet.Contents, cmp.Or(part.Subject, part.Name)), part.Contents...)
	}
	packet.Pages = func(options Options) []Page {
		return slices.Concat(slices.Collect(packet.InTurn(options))...)
	}
	packet.Printed = func() func() {
		var notes []func()
		for _, part := range parts {
			if part.Printed != nil {
				notes = append(notes, part.Printed())
			}
		}
		return func() {
			for _, note := range notes {
				note()
			}
		}
	}
	return packet
}

// Parts counts what a printable is made of: one, unless it is a [Packet].
func (p Printable) Parts() int { return max(len(p.parts), 1) }

// InTurn lays the parts out one at a time, so that a long job can be followed, stopped, and kept small.
func (p Printable) InTurn(options Options) iter.Seq[[]Page] {
	return p.laidOut(options, func(parts []Printable, layOut func(Printable) []Page) iter.Seq2[Printable, []Page] {
		return func(yield func(Printable, []Page) bool) {
			for _, part := range parts {
				if !yield(part, layOut(part)) {
					return
				}
			}
		}
	})
}

// Ahead is [Printable.InTurn] on every core, for a job that the user is waiting on.
func (p Printable) Ahead(options Options) iter.Seq[[]Page] {
	return p.laidOut(options, parallel.InOrder)
}

// schedule lays parts out, and yields them in order.
type schedule func(parts []Printable, layOut func(Printable) []Page) iter.Seq2[Printable, []Page]

func (p Printable) laidOut(options Options, each schedule) iter.Seq[[]Page] {
	options.Fillable = options.Fillable && p.Fillable
	return func(yield func([]Page) bool) {
		if !p.isPacket {
			yield(p.Pages(options))
			return
		}
		sides := 0
		for part, own := range each(p.parts, func(part Printable) []Page { return part.Pages(options) }) {
			var pages []Page
			for i, side := range own {
				if p.freshLeaves && (sides+len(pages))%2 == 1 && (i == 0 || part.OneSided) {
					pages = append(pages, notesPage(options))
				}
				pages = append(pages, side)
			}
			sides += len(pages)
			if !yield(pages) {
				return
			}
		}
	}
}

// notesPage fills the other side of a leaf with lines to write on.
func notesPage(options Options) Page {
	back := Sheet{Head: Section("Notes", "", Spare(60, Written()))}.Pages(options)[0]
	back.Bookmark = ""
	return back
}
