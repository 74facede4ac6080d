package jsonfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeText starts a document from a file's bytes, with a warning if they are not valid Unicode.
func decodeText(data []byte) *Document {
	const advice = "; check the names, or save the file as UTF-8"
	// Without a byte-order mark, these are the encodings that format 1 has always been read in.
	var unmarked transform.Transformer = transform.Nop
	cause := "a letter here is not valid Unicode, and is read as \uFFFD" + advice
	switch {
	case utf8.Valid(data) && bytes.IndexByte(data[:min(len(data), 2)], 0) < 0:
		cause = ""
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked), data) // these decoders replace what they cannot read
	d := &Document{text: text}
	odd := -1
	if cause != "" {
		odd = firstOddByte(text)
	}
	if odd >= 0 {
		line := d.line(odd)
		if bytes.Equal(text, data) {
			cause = "a byte here is not UTF-8, so the whole file is read as Windows-1252, and accented letters may be wrong" + advice
			text, _ = charmap.Windows1252.NewDecoder().Bytes(data)
		}
		d.warnings = []Fault{{line, cause}}
	}
	// Old DOS editors end a file with Ctrl+Z.
	d.text = bytes.TrimRight(text, "\x1a")
	if odd >= 0 {
		d.text = bytes.ToValidUTF8(d.text, []byte("\uFFFD"))
	}
	return d
}

// firstOddByte finds a byte that is not UTF-8 or, failing that, a letter that a decoder has replaced. With neither it is -1.
func firstOddByte(text []byte) int {
	for at := 0; at < len(text); {
		letter, size := utf8.DecodeRune(text[at:])
		if letter == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
	return bytes.Index(text, []byte("\uFFFD"))
}
