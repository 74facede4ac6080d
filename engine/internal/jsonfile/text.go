package jsonfile

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeText starts a document from a file's bytes: UTF-8, or what a byte-order mark says.
func decodeText(data []byte) (*Document, error) {
	text, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	d := &Document{text: text}
	switch {
	case err == nil:
		return d, nil
	case !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return &Document{text: data}, nil // no kind of JSON, which the syntax check words better
	}
	return nil, Fault{d.line(len(text)), "a letter here is not UTF-8; in a text editor, retype it and save the file again as UTF-8"}
}
