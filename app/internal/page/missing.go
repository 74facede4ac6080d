package page

import (
	"fmt"
	"slices"
	"strings"
)

// Missing gathers the letters that no font here can draw.
type Missing struct{ letters []rune }

// Add looks through some pages.
func (m *Missing) Add(pages []Page) {
	for _, page := range pages {
		m.add(page.Ops)
	}
}

func (m *Missing) add(ops []Op) {
	for _, op := range ops {
		switch op := op.(type) {
		case Text:
			if op.Shaped != nil {
				m.letters = append(m.letters, op.Shaped.missing...)
			}
		case Field:
			m.add(op.Ops)
		}
	}
}

// Warning names the letters. It is empty when there are none.
func (m *Missing) Warning() string {
	if len(m.letters) == 0 {
		return ""
	}
	missing := slices.Compact(slices.Sorted(slices.Values(m.letters)))
	const most = 8
	var names []string
	for _, letter := range missing[:min(len(missing), most)] {
		names = append(names, fmt.Sprintf("%#U", letter))
	}
	if len(missing) > most {
		names = append(names, fmt.Sprintf("and %d more", len(missing)-most))
	}
	return "No font on this computer has these letters, so they print as boxes: " + strings.Join(names, ", ")
}

// Warning is [Missing.Warning] for pages that are all at hand.
func Warning(pages []Page) string {
	var missing Missing
	missing.Add(pages)
	return missing.Warning()
}
