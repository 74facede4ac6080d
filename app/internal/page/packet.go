package page

import (
	"cmp"
	"slices"
)

// Joined is several printables as one.
func Joined(name string, parts []Printable) Printable { return Packet(name, parts, false) }

// Packet is several printables as one, with whatever is for the guide only at
// the end. With freshLeaves each starts on a new leaf, for two-sided printers.
func Packet(name string, parts []Printable, freshLeaves bool) Printable {
	forGuide := func(p Printable) bool { return p.GuideOnly }
	parts = slices.Concat(slices.DeleteFunc(slices.Clone(parts), forGuide), slices.DeleteFunc(slices.Clone(parts), func(p Printable) bool { return !p.GuideOnly }))
	packet := Printable{Name: name}
	for _, part := range parts {
		packet.Secrets = cmp.Or(packet.Secrets, part.Secrets)
	}
	packet.Pages = func(options Options) (pages []Page) {
		for _, part := range parts {
			for i, side := range part.Pages(options) {
				if freshLeaves && len(pages)%2 == 1 && (i == 0 || part.OneSided) {
					pages = append(pages, back(options))
				}
				pages = append(pages, side)
			}
		}
		return pages
	}
	packet.Printed = func() {
		for _, part := range parts {
			if part.Printed != nil {
				part.Printed()
			}
		}
	}
	return packet
}

// back fills the other side of a leaf with lines to write on.
func back(options Options) Page {
	back := Sheet{Head: Section("Notes", "", Spare(60, Written()))}.Pages(options)[0]
	back.Bookmark = ""
	return back
}
