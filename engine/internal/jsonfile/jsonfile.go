// Package jsonfile reads JSON as people really bring it: typed by hand, or
// saved by any editor. It forgives what has only one meaning (a byte-order mark,
// letter case in keys, quoted numbers) and otherwise names the line and the cause.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// The limits are far above real use. They make a hostile or mistaken file a quick refusal.
const (
	deepest     = 32
	longestList = 200_000
	longestText = 1_000_000
	// LargestNumber bounds every number in a file, either side of zero.
	LargestNumber = 1_000_000
	// MostWarnings bounds the warnings of one kind.
	MostWarnings = 50
)

// Fault is something wrong at one line of a file.
type Fault struct {
	Line  int
	Cause string
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return f.Cause
	}
	return fmt.Sprintf("line %d: %s", f.Line, f.Cause)
}

// Document is parsed JSON that remembers where each value stood.
type Document struct {
	text []byte
	root node
}

// Parse reads the text of a file, in UTF-8 or what its byte-order mark says.
func Parse(data []byte) (*Document, error) {
	d, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.Trim(d.text, " \t\r\n\x00")) == 0 {
		return nil, Fault{1, "the file is empty"}
	}
	err = d.parse()
	// The standard library's complaints are the more stable, so the wording goes by those.
	var syntax *json.SyntaxError
	if err != nil && errors.As(json.Unmarshal(d.text, new(json.RawMessage)), &syntax) {
		return nil, d.syntaxFault(syntax)
	}
	return d, err
}

func (d *Document) line(offset int) int {
	before := d.text[:min(offset, len(d.text))]
	return 1 + max(bytes.Count(before, []byte("\n")), bytes.Count(before, []byte("\r")))
}

func (d *Document) fault(at node, format string, args ...any) Fault {
	return Fault{d.line(at.start), fmt.Sprintf(format, args...)}
}

// Write returns a value as indented UTF-8 JSON.
func Write[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	err := newEncoder(&out, "").Encode(value)
	return out.Bytes(), err
}

// FaultAt places a cause at a top-level key, or at the start if the key is not there.
func (d *Document) FaultAt(key, cause string) Fault { return Fault{d.LineOf(key), cause} }

// LineOf is the line of a top-level key, or of the start if the key is not there.
func (d *Document) LineOf(key string) int { return d.line(d.root.member(key).start) }

// LineOfItem is the line of item i of the list that the keys lead to.
func (d *Document) LineOfItem(i int, keys ...string) int {
	list := d.root
	for _, key := range keys {
		list = list.member(key)
	}
	return d.line(list.children[i].start)
}
