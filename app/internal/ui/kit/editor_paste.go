package kit

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
	"github.com/tentfold/tentfold/engine"
)

// mostPastedLines keeps a stray paste from becoming a list too long to draw.
const mostPastedLines = 60

func (e *editor) paste(pasted string) {
	pasted = engine.PlainBreaks(pasted)
	if e.Tidy != nil {
		pasted = e.Tidy(pasted)
	}
	pieces := []string{pasted}
	if lines := engine.ListedLines(pasted); e.OnLines != nil && len(lines) > 0 && strings.Contains(pasted, "\n") {
		pieces = engine.Map(lines, func(line string) string { return text.Plain(line, ' ') })
	}
	w, chosen := WindowOf(e.self), e.buffer.Selection()
	before, after := string(e.buffer.Letters()[:chosen.Start]), string(e.buffer.Letters()[chosen.End:])
	whole := engine.Replaced(pieces, 0, before+pieces[0]+after)
	switch {
	case slices.ContainsFunc(whole, func(piece string) bool { return utf8.RuneCountInString(piece) > e.longest }):
		w.Say(fmt.Sprintf("That is too long to paste: this field takes %d letters at most.", e.longest))
	case len(whole) > mostPastedLines:
		w.Say(fmt.Sprintf("That is too long to paste: this list takes %d lines at a time.", mostPastedLines))
	case len(whole) > 1:
		w.Handle(func() { e.OnLines(whole) })
	default:
		e.replace(pieces[0])
	}
}
