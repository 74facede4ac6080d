package game

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/engine"
)

// unread says what is on a sheet's pages that only a person can read.
func unread(sent page.Printable, returned pdf.Returned) (warnings []string) {
	if len(returned.Drawings) > 0 {
		where := places(form.New(sent, returned.Values), returned.Drawings)
		warnings = append(warnings, "Pen marks cannot be read. Open the PDF, and enter what is drawn "+where+".")
	}
	// Joined sheets have been refused already, unless the joining program rewrote their footers.
	if returned.Pages <= 1 {
		return warnings
	}
	most := 0
	for _, paper := range []page.Paper{page.Letter, page.A4} {
		most = max(most, len(sent.Pages(page.Options{Paper: paper, Fillable: returned.Values != nil, Marks: true, Secrets: true})))
	}
	if returned.Pages > most {
		warnings = append(warnings, fmt.Sprintf("This PDF has %d pages, and the sheet takes %d. "+
			"If it holds several sheets, only one has been read: ask for each as a PDF of its own.", returned.Pages, most))
	}
	return warnings
}

// places words where drawings are: "on page 1, over “Knots” (Skill)".
func places(shown *form.Form, drawings []pdf.Drawing) string {
	var pages []string
	for number := drawings[0].Page; number <= drawings[len(drawings)-1].Page; number++ {
		var spots []string
		for _, drawing := range engine.Where(drawings, func(d pdf.Drawing) bool { return d.Page == number }) {
			spot := "in the upper half"
			if drawing.Over != "" {
				spot = shown.Place(drawing.Over)
			} else if drawing.Low {
				spot = "in the lower half"
			}
			spots = engine.Including(spots, spot)
		}
		const mostSpots = 6
		if len(spots) > mostSpots {
			spots = append(spots[:mostSpots], "elsewhere")
		}
		if len(spots) > 0 {
			pages = append(pages, fmt.Sprintf("on page %d, %s", number, engine.Series(spots, "and")))
		}
	}
	return strings.Join(pages, "; ")
}
