package jsonfile

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// node is one value of a document.
type node struct {
	// first is the value's first byte, which tells its kind.
	first      byte
	start, end int
	// text is a text without its quotes and escapes, or a number or a word as it is written.
	key, text []byte
	children  []node
}

func (n node) isObject() bool { return n.first == '{' }
func (n node) isList() bool   { return n.first == '[' }
func (n node) isText() bool   { return n.first == '"' }
func (n node) isNull() bool   { return n.first == 'n' }

// member returns the value of a key in an object, or the object itself if it has no such key.
func (n node) member(key string) node {
	if i := slices.IndexFunc(n.children, func(child node) bool { return foldKey(string(child.key)) == key }); i >= 0 {
		return n.children[i]
	}
	return n
}

// parser builds the tree of a text, and holds it to the limits.
type parser struct {
	*Document
	tokens *jsontext.Decoder
	// open holds the children so far of every unfinished list and object.
	open []node
}

func (d *Document) parse() (err error) {
	// A repeated key and half a surrogate pair are dealt with later, in better words.
	tokens := jsontext.NewDecoder(bytes.NewBuffer(d.text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	d.root, err = (&parser{Document: d, tokens: tokens}).value()
	if err == nil && len(bytes.Trim(d.text[d.root.end:], " \t\r\n")) > 0 {
		return errors.New("there is more after the value")
	}
	return err
}

func (p *parser) value() (n node, err error) {
	if kind := p.tokens.PeekKind(); kind == '{' || kind == '[' {
		return p.container()
	}
	raw, err := p.tokens.ReadValue()
	if err != nil {
		return n, err
	}
	n.end = int(p.tokens.InputOffset())
	n.first, n.start = raw[0], n.end-len(raw)
	n.text = p.text[n.start:n.end]
	if n.isText() {
		n.text, _ = jsontext.AppendUnquote(nil, raw) // what is not a letter is replaced
	}
	if len(n.text) > longestText {
		return n, p.fault(n, "a text is longer than the limit of %d bytes", longestText)
	}
	return n, nil
}

func (p *parser) container() (n node, err error) {
	opening, err := p.tokens.ReadToken()
	if err != nil {
		return n, err
	}
	n.first, n.start = byte(opening.Kind()), int(p.tokens.InputOffset())-1
	if p.tokens.StackDepth() > deepest {
		return n, p.fault(n, "it is nested more than %d deep", deepest)
	}
	first := len(p.open)
	for p.tokens.PeekKind() != '}' && p.tokens.PeekKind() != ']' {
		var key, child node
		if n.isObject() {
			key, err = p.value()
		}
		if err == nil {
			child, err = p.value()
		}
		if err != nil {
			return n, err
		}
		child.key = key.text
		p.open = append(p.open, child)
		if len(p.open)-first > longestList {
			return n, p.fault(n, "a list is longer than the limit of %d items", longestList)
		}
	}
	_, err = p.tokens.ReadToken()
	n.end, n.children, p.open = int(p.tokens.InputOffset()), slices.Clone(p.open[first:]), p.open[:first]
	return n, err
}
