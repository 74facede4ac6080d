package page

import (
	"fmt"
	"slices"
)

// FieldName identifies a field within its sheet. Sheets that are already with
// players come back under these names, so a name never changes its meaning.
type FieldName string

// The fields that every character sheet has.
const (
	NameField   FieldName = "name"
	PlayerField FieldName = "player"
	XPField     FieldName = "xp"
	NotesField  FieldName = "notes"
)

// Row names the field for item i of a list, counting from 0: "skill 1".
func (n FieldName) Row(i int) FieldName { return FieldName(fmt.Sprintf("%s %d", n, i+1)) }

// Part names a field that belongs to another: "tie 1 bond".
func (n FieldName) Part(part FieldName) FieldName { return n + " " + part }

// InputKind is what a field takes.
type InputKind uint8

// The kinds of input.
const (
	LineInput InputKind = iota
	ParagraphInput
	NumberInput
	TickInput
)

// On is the value of a box that is ticked. One that is not has none.
const On = "Yes"

// Input is one thing that a pencil would write or tick. One with no name is only drawn.
type Input struct {
	Name FieldName
	Kind InputKind
	// Tip says what goes in it.
	Tip   string
	Value string
	// Choices are offered in a list, though anything may be typed.
	Choices []string
	// Size is that of typed text. At 0 the text is shrunk until all of it shows.
	Size float64
	// Fixed has a PDF print the value in place of a field. What is cleared from a field stays in the bytes of the
	// file, since viewers only append their changes, so nothing secret may look as if it could be cleared.
	Fixed bool
}

// Tick is the input for a box.
func Tick(name FieldName, tip string, ticked bool) Input {
	input := Input{Name: name, Kind: TickInput, Tip: tip}
	if ticked {
		input.Value = On
	}
	return input
}

// Ticks is a numbered run of boxes, with the first so many ticked.
func Ticks(name FieldName, tip string, boxes, ticked int) []Input {
	inputs := make([]Input, max(boxes, 0))
	for i := range inputs {
		inputs[i] = Tick(name.Row(i), tip, i < ticked)
	}
	return inputs
}

// Field is the place of an input on a fillable page. Fields of one name show one value.
// Any other page has only their Ops.
type Field struct {
	*Input
	Rect   Rect
	Turned bool
	// Ops draw the value as typeset, until someone changes it.
	Ops []Op
	// continues marks a further strip of the field before it.
	continues bool
}

// Bounds is the field's rectangle.
func (f Field) Bounds() Rect { return f.Rect }

func (f Field) placed(p placement) Op {
	f.Rect, f.Turned, f.Ops = p.rect(f.Rect), f.Turned != p.turned, place(f.Ops, p)
	return f
}

// Cross draws a box's field as it looks when ticked.
func (f Field) Cross() []Op {
	var c Canvas
	c.Cross(Point{f.Rect.X, f.Rect.Y}, f.Rect.Width)
	return c.ops
}

// Field makes the block the place of an input, at least a line of body text high.
func (b Block) Field(input Input) Block {
	if input.Name == "" {
		return b
	}
	return func(width float64) []Strip {
		strips := b.Padded(0, 0, Body.Size*leading)(width)
		if len(input.Choices) > 0 && input.Value == "" {
			// Some viewers give no sign of a list until it is clicked.
			arrow := Polyline(Point{width - 9, 4.5}, Point{width - 6, 7.5}, Point{width - 3, 4.5})
			strips[0].Ops = []Op{Shape{path: arrow, Pen: Pen{Weight: Rule.Weight, Ink: Faint}}}
		}
		for i, strip := range strips {
			strips[i].Ops = []Op{Field{Input: &input, Rect: Rect{0, 0, width, strip.Height}, Ops: strip.Ops, continues: i > 0}}
		}
		return strips
	}
}

// Field draws the value of an input that has a fixed place.
func (c *Canvas) Field(r Rect, input Input, draw func(c *Canvas)) {
	var value Canvas
	draw(&value)
	if input.Name == "" {
		c.ops = append(c.ops, value.ops...)
		return
	}
	c.ops = append(c.ops, Field{Input: &input, Rect: r, Ops: value.ops})
}

// Number writes an input's number in the middle of a rectangle.
func (c *Canvas) Number(r Rect, style Style, input Input) {
	input.Kind, input.Size = NumberInput, min(style.Size, r.Height/leading)
	c.Field(r, input, func(c *Canvas) { c.Centred(r.Centre(), r.Width, style, input.Value) })
}

// Tick crosses a square if its input is ticked. The caller draws the outline.
func (c *Canvas) Tick(at Point, side float64, input Input) {
	c.Field(Rect{at.X, at.Y, side, side}, input, func(c *Canvas) {
		if input.Value == On {
			c.Cross(at, side)
		}
	})
}

// Fields returns the page's fields, in drawing order.
func (p Page) Fields() []Field {
	var fields []Field
	for _, op := range p.Ops {
		if field, ok := op.(Field); ok {
			fields = append(fields, field)
		}
	}
	return fields
}

// withoutFields puts what each field draws in its place.
func withoutFields(ops []Op) []Op {
	plain := make([]Op, 0, len(ops))
	for _, op := range ops {
		if field, ok := op.(Field); ok {
			plain = append(plain, field.Ops...)
		} else {
			plain = append(plain, op)
		}
	}
	return plain
}

// joinFields makes one field of the strips that each has on a page. A field cannot
// cross pages, so it holds its whole value where it starts, and the rest is only printed.
func joinFields(ops []Op) []Op {
	var joined []Op
	started := map[*Input]int{}
	for _, op := range ops {
		field, isField := op.(Field)
		at, isStarted := started[field.Input]
		switch {
		case !isField:
			joined = append(joined, op)
		case !field.continues:
			started[field.Input] = len(joined)
			field.Ops = slices.Clone(field.Ops)
			joined = append(joined, field)
		case isStarted:
			first := joined[at].(Field)
			first.Rect, first.Ops = first.Rect.Union(field.Rect), append(first.Ops, field.Ops...)
			joined[at] = first
		default:
			joined = append(joined, field.Ops...)
		}
	}
	return joined
}
