package pdf

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/tentfold/tentfold/app/internal/page"
)

// drawn lists the kinds of annotation that put a mark on a page.
var drawn = strings.Fields("Ink Line Square Circle Polygon PolyLine Stamp Caret StrikeOut Underline Squiggly Highlight")

// aName finds the field that a sheet has on one page only, also as programs rename it when they join PDFs: "name+1".
var aName = regexp.MustCompile(`^` + string(page.NameField) + `([^a-z]+\d+)?$`)

// mostTyped bounds what has been typed in the fields and on the pages, all of which may end up in one text, the notes.
const mostTyped = 250_000

// pages reads the widgets and other annotations. The widgets are what the player saw: some viewers leave
// the form's own list of fields incomplete, or full of stale copies.
func (r *reader) pages(catalogue types.Dict) Returned {
	returned := Returned{Values: map[page.FieldName]string{}, Sent: map[page.FieldName]string{}}
	sheets := 0
	r.walk(catalogue["Pages"], func(node types.Dict) {
		if node["Kids"] != nil {
			return
		}
		returned.Pages++
		// A second sheet begins long before this.
		const mostSearched = 30
		if returned.Pages <= mostSearched && r.beginsSheet(node) {
			r.firstPages++
		}
		if slices.ContainsFunc(r.page(node, &returned), func(w placedField) bool { return aName.MatchString(string(w.name)) }) {
			sheets++
		}
	})
	if sheets > 1 {
		r.refuse(ErrSeveral)
	}
	for _, field := range r.array(r.dict(catalogue["AcroForm"])["Fields"]) {
		r.walk(field, func(node types.Dict) {
			if _, onPage := returned.Values[page.FieldName(r.text(node["T"]))]; !onPage {
				r.field(node, &returned)
			}
		})
	}
	typed := len(strings.Join(returned.Comments, "\n"))
	for name, value := range returned.Values {
		typed += max(len(value)-len(returned.Sent[name]), 0)
	}
	if typed > mostTyped {
		r.refuse(ErrTooWordy)
	}
	return returned
}

// firstFooter finds the footer of a sheet's first page as it was written, in UTF-16 with the zero bytes taken out.
var firstFooter = regexp.MustCompile(`(\(|  )Page 1 of \d+\) ?Tj`)

// beginsSheet looks for that footer, which is all that a plain sheet keeps of its own when it is joined to another.
func (r *reader) beginsSheet(node types.Dict) bool {
	const mostStreams, mostContent = 4, 1 << 20
	contents, _ := r.table.Dereference(node["Contents"]) // a page that cannot be drawn may still have fields
	streams, listed := contents.(types.Array)
	if !listed {
		streams = types.Array{contents}
	}
	return slices.ContainsFunc(streams[:min(len(streams), mostStreams)], func(object types.Object) bool {
		object, _ = r.table.Dereference(object)
		stream, ok := object.(types.StreamDict)
		return ok && stream.DecodeWithLimit(mostContent) == nil && firstFooter.Match(bytes.ReplaceAll(stream.Content, []byte{0}, nil))
	})
}

type placedField struct {
	name page.FieldName
	page.Rect
}

func (r *reader) page(node types.Dict, returned *Returned) (fields []placedField) {
	// That is enough to say where to look.
	const mostDrawings = 200
	var marks []page.Rect
	for _, annotation := range r.array(node["Annots"]) {
		entries := r.dict(annotation)
		kind := r.text(entries["Subtype"])
		if kind == "Widget" {
			fields = append(fields, placedField{r.field(entries, returned), r.rect(entries["Rect"])})
			continue
		}
		if text := strings.TrimSpace(r.text(entries["Contents"])); text != "" {
			returned.Comments = append(returned.Comments, text)
		}
		if slices.Contains(drawn, kind) && len(returned.Drawings)+len(marks) < mostDrawings {
			marks = append(marks, r.rect(entries["Rect"]))
		}
	}
	middle := r.rect(r.inherited(node, "MediaBox")).Centre().Y
	for _, mark := range marks {
		drawing, most := Drawing{Page: returned.Pages, Low: mark.Centre().Y < middle}, 0.0
		for _, field := range fields {
			if area := overlap(mark, field.Rect); area > most {
				drawing.Over, most = field.name, area
			}
		}
		returned.Drawings = append(returned.Drawings, drawing)
	}
	return fields
}

// field notes one field's value, and returns its name.
func (r *reader) field(node types.Dict, returned *Returned) page.FieldName {
	name := page.FieldName(r.text(r.inherited(node, "T")))
	if name == "" {
		return ""
	}
	value, sent := r.text(r.inherited(node, "V")), r.inherited(node, "DV")
	was := r.text(sent)
	if r.text(r.inherited(node, "FT")) == "Btn" {
		// A box is as it is drawn.
		if state := r.text(node["AS"]); state != "" && tick(value) == tick(was) {
			value = state
		}
		value, was = tick(value), tick(was)
	}
	// Of two widgets with one name, such as the tent's, the one that was typed in counts.
	if _, met := returned.Values[name]; !met || value != was && returned.Values[name] == returned.Sent[name] {
		returned.Values[name] = value
	}
	if sent != nil {
		returned.Sent[name] = was
	}
	return name
}

func tick(state string) string {
	if state == "" || state == "Off" {
		return ""
	}
	return page.On
}

// rect reads a rectangle in PDF's own terms, with Y counted upwards.
func (r *reader) rect(object types.Object) page.Rect {
	var at [4]float64
	for i, number := range r.array(object) {
		if i < len(at) {
			at[i], _ = r.table.DereferenceNumber(number) // what is no number is 0
		}
	}
	x, y := min(at[0], at[2]), min(at[1], at[3])
	return page.Rect{X: x, Y: y, Width: max(at[0], at[2]) - x, Height: max(at[1], at[3]) - y}
}

func overlap(a, b page.Rect) float64 {
	return max(min(a.X+a.Width, b.X+b.Width)-max(a.X, b.X), 0) * max(min(a.Y+a.Height, b.Y+b.Height)-max(a.Y, b.Y), 0)
}
