// Package pagetest checks laid-out pages, for the tests of every printable.
package pagetest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/page"
)

// Papers are the sizes that every printable must suit.
var Papers = []page.Paper{page.Letter, page.A4}

// Faults lists ink outside the margins, text under the least size, and text printed over other text.
func Faults(pages []page.Page) (faults []string) {
	// A line on the margin spreads half its weight past it.
	const slack = 0.6
	for n, p := range pages {
		for _, op := range p.Ops {
			b := op.Bounds()
			if min(b.X, b.Y, p.Width-b.X-b.Width, p.Height-b.Y-b.Height) < page.Margin-slack {
				faults = append(faults, fmt.Sprintf("page %d: %.120s lies outside the margins", n+1, fmt.Sprintf("%+v", op)))
			}
		}
		texts := p.Texts()
		for i, a := range texts {
			if a.Style.Size < page.Smallest {
				faults = append(faults, fmt.Sprintf("page %d: %q is only %v pt", n+1, a.String, a.Style.Size))
			}
			for _, b := range texts[i+1:] {
				r, s := a.Bounds(), b.Bounds()
				if min(r.X+r.Width, s.X+s.Width)-max(r.X, s.X) > slack && min(r.Y+r.Height, s.Y+s.Height)-max(r.Y, s.Y) > slack {
					faults = append(faults, fmt.Sprintf("page %d: %q is printed over %q", n+1, a.String, b.String))
				}
			}
		}
	}
	return faults
}

// Check fails a test for each of the [Faults].
func Check(tb testing.TB, pages []page.Page) {
	tb.Helper()
	for _, fault := range Faults(pages) {
		tb.Error(fault)
	}
}

// Text is all that the pages say, in drawing order, with single spaces.
func Text(pages []page.Page) string {
	var words []string
	for _, p := range pages {
		for _, text := range p.Texts() {
			words = append(words, strings.Fields(text.String)...)
		}
	}
	return strings.Join(words, " ")
}

// Says fails a test unless the pages hold each text, however it was wrapped.
func Says(tb testing.TB, pages []page.Page, texts ...string) {
	tb.Helper()
	all := strings.ReplaceAll(Text(pages), " ", "")
	for _, text := range texts {
		if !strings.Contains(all, strings.Join(strings.Fields(text), "")) {
			tb.Errorf("the pages do not say %q", text)
		}
	}
}

// Prose is so many different words, each of which can be looked for: "tag1 tag2 ...".
func Prose(tag string, words int) string {
	var prose strings.Builder
	for n := range words {
		fmt.Fprintf(&prose, "%s%d. ", tag, n)
	}
	return prose.String()
}
