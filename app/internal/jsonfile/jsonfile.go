// Package jsonfile reads JSON as people really bring it: typed by hand, or
// saved by any editor. It forgives what has only one meaning (the encoding,
// letter case in keys, quoted numbers) and otherwise names the line and the cause.
package jsonfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// The limits are far above real use. They make a hostile or mistaken file a quick refusal.
const (
	deepest     = 32
	longestList = 200_000
	longestText = 1_000_000
	// LargestNumber bounds every number in a file, either side of zero.
	LargestNumber = 1_000_000
)

// Fault is something wrong at one line of a file.
type Fault struct {
	Line  int
	Cause string
}

func (f Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Cause) }

// Document is parsed JSON that remembers where each value stood.
type Document struct {
	text []byte
	root node
}

// Parse reads the text of a file, in UTF-8, UTF-16 or Windows-1252.
func Parse(data []byte) (*Document, error) {
	d := &Document{text: toUTF8(data)}
	if len(bytes.Trim(d.text, " \t\r\n\x00")) == 0 {
		return nil, Fault{1, "the file is empty"}
	}
	// The standard library judges the syntax, which leaves the tree nothing to check but the limits.
	var syntax *json.SyntaxError
	if !json.Valid(d.text) && errors.As(json.Unmarshal(d.text, new(json.RawMessage)), &syntax) {
		return nil, d.syntaxFault(syntax)
	}
	var err error
	d.root, err = (&parser{Document: d}).value(0)
	return d, err
}

func toUTF8(data []byte) []byte {
	var decoder *encoding.Decoder
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		decoder = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	case !utf8.Valid(data):
		decoder = charmap.Windows1252.NewDecoder()
	}
	text := bytes.TrimPrefix(data, []byte("\uFEFF"))
	if decoder != nil {
		var err error
		if text, err = decoder.Bytes(data); err != nil {
			return data
		}
	}
	// Old DOS editors end a file with Ctrl+Z.
	return bytes.TrimRight(text, "\x1a")
}

func (d *Document) syntaxFault(err *json.SyntaxError) Fault {
	at := max(int(err.Offset)-1, 0)
	letter, _ := utf8.DecodeRune(d.text[min(at, len(d.text)-1):])
	before := bytes.TrimSpace(d.text[:at])
	cause := fmt.Sprintf("%q is not expected here; look for a missing comma, quote or bracket just before it", letter)
	switch message := err.Error(); {
	case strings.Contains(message, "unexpected end"):
		cause = "the file stops in the middle; it may have been cut short"
	case strings.Contains(message, "max depth"):
		cause = fmt.Sprintf("it is nested more than %d deep", deepest)
	case strings.ContainsRune("/#", letter):
		cause = "a file cannot hold comments; remove this one"
	case letter == '`':
		cause = "the ``` marks from a chat message are still there; remove them"
	case len(before) == 0:
		cause = "this is not a Tentfold file, which starts with {"
	case strings.ContainsRune("“”„‘’'", letter):
		cause = fmt.Sprintf(`%c is used as a quote mark; use the straight " instead`, letter)
	case strings.ContainsRune("]}", letter) && bytes.HasSuffix(before, []byte(",")):
		cause = fmt.Sprintf("there is a comma too many before %c", letter)
	case strings.Contains(message, "in string literal"):
		cause = `a text runs past the end of its line or holds a tab; close its quote, or write \n or \t`
	case strings.Contains(message, "escape"):
		cause = `a backslash in a text must be written \\`
	case strings.Contains(message, "after top-level"):
		cause = "there is more after the closing }"
	}
	return Fault{d.line(at), cause}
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
func (d *Document) FaultAt(key, cause string) Fault {
	for _, child := range d.root.children {
		if foldKey(string(child.key)) == key {
			return Fault{d.line(child.start), cause}
		}
	}
	return Fault{d.line(d.root.start), cause}
}
