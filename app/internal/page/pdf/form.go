package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
)

// formPage is the fields of one page, which counts from 1.
type formPage struct {
	number int
	height float64
	fields []page.Field
}

// The flags of a field.
const (
	multilineFlag = 1 << 12
	comboFlag     = 1 << 17
	editFlag      = 1 << 18
)

// widget is one place in which a field shows.
type widget struct {
	ref
	page.Field
	onPage ref
	height float64
}

// form writes the fields and the pages that list them, and returns the form.
func (u *update) form(pages []formPage) (ref, error) {
	font := u.font()
	var names []page.FieldName
	widgets := map[page.FieldName][]widget{}
	for _, p := range pages {
		onPage := ref(2*p.number + 1)
		var annotations []ref
		for _, field := range tabOrder(p.fields) {
			w := widget{u.reserve(), field, onPage, p.height}
			if widgets[field.Name] == nil {
				names = append(names, field.Name)
			}
			widgets[field.Name], annotations = append(widgets[field.Name], w), append(annotations, w.ref)
		}
		old, ok := strings.CutSuffix(u.oldObject(onPage), ">>")
		if !ok || !strings.HasPrefix(old, "<</Type /Page\n") {
			return 0, errLayout
		}
		// W has the Tab key follow the list. By rows or columns it would jump between sections.
		u.put(onPage, fmt.Sprintf("%s /Tabs /W /Annots %v>>", old, annotations))
	}
	lists := map[string]ref{}
	fields := engine.Map(names, func(name page.FieldName) ref {
		shown := widgets[name]
		entries := u.fieldEntries(shown[0].Field, lists)
		if len(shown) == 1 {
			return u.put(shown[0].ref, "<<"+entries+" "+u.widgetEntries(shown[0], font)+">>")
		}
		parent := u.add("<<%s /Kids %v>>", entries, engine.Map(shown, func(w widget) ref { return w.ref }))
		for _, w := range shown {
			u.put(w.ref, fmt.Sprintf("<</Parent %v /TU %s %s>>", parent, textString(w.Tip), u.widgetEntries(w, font)))
		}
		return parent
	})
	return u.add("<</Fields %v /DR <</Font <</%s %v>>>> /DA (/%[2]s 0 Tf 0 g)>>", fields, fontName, font), nil
}

// tabOrder starts at the name, and puts what is written before what is ticked, which matters only in play.
// Upside-down repeats come last.
func tabOrder(fields []page.Field) []page.Field {
	rank := func(f page.Field) int {
		switch {
		case f.Turned:
			return 2
		case f.Kind == page.TickInput:
			return 1
		case f.Name == page.NameField, f.Name == page.PlayerField, f.Name == page.XPField:
			return -1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(fields), func(a, b page.Field) int { return cmp.Compare(rank(a), rank(b)) })
}

// fieldEntries describes a field apart from its place. Fields with the same choices share one of the lists.
func (u *update) fieldEntries(f page.Field, lists map[string]ref) string {
	entries := fmt.Sprintf("/T %s /TU %s", textString(string(f.Name)), textString(f.Tip))
	if f.Kind == page.TickInput {
		return entries + fmt.Sprintf(" /FT /Btn /V /%s /DV /%[1]s", tickState(f))
	}
	entries += fmt.Sprintf(" /V %s /DV %[1]s /DA (/%s %.1f Tf 0 g)", textString(f.Value), fontName, f.Size)
	switch {
	case len(f.Choices) > 0:
		// A viewer that allows no typing shows only what is listed, so the list has the value, and a blank to clear it.
		choices := slices.Concat([]string{""}, f.Choices)
		if !slices.Contains(choices, f.Value) {
			choices = slices.Insert(choices, 1, f.Value)
		}
		list := strings.Join(engine.Map(choices, textString), " ")
		if lists[list] == 0 {
			lists[list] = u.add("[%s]", list)
		}
		return entries + fmt.Sprintf(" /FT /Ch /Ff %d /Opt %v", comboFlag|editFlag, lists[list])
	case f.Kind == page.NumberInput:
		return entries + " /FT /Tx /Q 1"
	case f.Kind == page.ParagraphInput || wraps(f):
		return entries + fmt.Sprintf(" /FT /Tx /Ff %d", multilineFlag)
	}
	return entries + " /FT /Tx"
}

// wraps reports whether a value takes several lines.
func wraps(f page.Field) bool {
	texts := page.Page{Ops: f.Ops}.Texts()
	return len(texts) > 0 && texts[0].At.Y != texts[len(texts)-1].At.Y || strings.ContainsAny(f.Value, "\r\n")
}

func tickState(f page.Field) string { return cmp.Or(f.Value, "Off") }

func (u *update) widgetEntries(w widget, font ref) string {
	// An appearance is clipped to its widget, so a line has a little room for accents and descenders.
	r := w.Rect
	if w.Kind == page.LineInput || w.Kind == page.ParagraphInput {
		r.Y, r.Height = r.Y-1, r.Height+2
	}
	const printed = 4
	entries := fmt.Sprintf("/Type /Annot /Subtype /Widget /F %d /P %v /Rect [%.2f %.2f %.2f %.2f] /BS <</W 0>>",
		printed, w.onPage, r.X, w.height-r.Y-r.Height, r.X+r.Width, w.height-r.Y)
	if w.Turned {
		entries += " /MK <</R 180>>"
	}
	if w.Kind == page.TickInput {
		return entries + fmt.Sprintf(" /AS /%s /AP <</N <</%s %v /Off %v>>>>",
			tickState(w.Field), page.On, u.appearance(r, w.Cross(), font), u.appearance(r, nil, font))
	}
	return entries + " /AP <</N " + u.appearance(r, w.Ops, font).String() + ">>"
}
