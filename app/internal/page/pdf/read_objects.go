package pdf

import (
	"bytes"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
	"golang.org/x/text/encoding/unicode"
)

// mostText bounds all the text that is read from one PDF, in which any number of fields may point to one long value.
const mostText = 8 << 20

// reader walks a PDF's objects. Whatever is missing reads as empty, and whatever is unreadable sets the refusal.
type reader struct {
	table    *model.XRefTable
	visited  map[types.Integer]bool
	textRead int
	refusal  error
	// firstPages counts the pages that begin a sheet.
	firstPages int
}

func (r *reader) refuse(why error) {
	if r.refusal == nil {
		r.refusal = why
	}
}

// walk visits a node of a tree and all below it, once each even if they form a loop.
func (r *reader) walk(node types.Object, visit func(types.Dict)) {
	if reference, ok := node.(types.IndirectRef); ok {
		if r.visited[reference.ObjectNumber] {
			return
		}
		r.visited[reference.ObjectNumber] = true
	}
	entries := r.dict(node)
	visit(entries)
	for _, kid := range r.array(entries["Kids"]) {
		if _, ok := kid.(types.IndirectRef); ok {
			r.walk(kid, visit)
		}
	}
}

// inherited is a field's entry, which it may leave to a parent.
func (r *reader) inherited(field types.Dict, key string) types.Object {
	// Parents may form a loop.
	const deepest = 8
	for range deepest {
		if value, ok := field[key]; ok {
			return value
		}
		field = r.dict(field["Parent"])
	}
	return nil
}

func (r *reader) resolve(object types.Object) types.Object {
	if r.refusal != nil {
		return nil
	}
	resolved, err := r.table.Dereference(object)
	if err != nil {
		r.refuse(ErrDamaged)
	}
	return resolved
}

func (r *reader) dict(object types.Object) types.Dict {
	dict, _ := r.resolve(object).(types.Dict)
	return dict
}

func (r *reader) array(object types.Object) types.Array {
	array, _ := r.resolve(object).(types.Array)
	return array
}

func (r *reader) content(object types.Object) []byte {
	stream, ok := r.resolve(object).(types.StreamDict)
	if !ok || stream.DecodeWithLimit(MostBytes) != nil {
		r.refuse(ErrDamaged)
	}
	return stream.Content
}

// text reads a value in any of the forms that viewers save: a name, a string, a stream, or a list of one of them.
func (r *reader) text(object types.Object) string {
	object = r.resolve(object)
	if list, ok := object.(types.Array); ok && len(list) > 0 {
		object = r.resolve(list[0])
	}
	var data []byte
	var err error
	switch value := object.(type) {
	case types.Name:
		return value.Value()
	case types.StreamDict:
		data = r.content(value)
	case types.StringLiteral:
		data, err = types.Unescape(value.Value())
	case types.HexLiteral:
		data, err = value.Bytes()
	}
	if r.textRead += len(data); r.textRead > mostText {
		r.refuse(ErrTooWordy)
	} else if err != nil {
		r.refuse(ErrDamaged)
	}
	if r.refusal != nil || len(data) == 0 {
		return ""
	}
	return decoded(data)
}

// decoded puts U+FFFD for a broken letter, such as half of an emoji, for which pdfcpu would refuse the whole text.
func decoded(data []byte) string {
	if bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || bytes.HasPrefix(data, []byte{0xFF, 0xFE}) {
		text, _ := unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM).NewDecoder().Bytes(data) // it replaces what it cannot read
		return string(text)
	}
	if marked, ok := bytes.CutPrefix(data, []byte("\ufeff")); ok {
		data = marked
	} else if text, err := types.HexLiteralToString(types.NewHexLiteral(data)); err == nil {
		data = []byte(text)
	}
	return strings.ToValidUTF8(string(data), "\uFFFD")
}
