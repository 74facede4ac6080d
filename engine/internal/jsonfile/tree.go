package jsonfile

import (
	"bytes"
	"encoding/json"
	"slices"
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

// parser builds the tree of a text that is known to be JSON. Every save is read
// back, and the standard tokenizer would take most of the time that one has.
type parser struct {
	*Document
	at int
	// open holds the children so far of every unfinished list and object.
	open []node
}

// next returns the first byte of what follows, past spaces and separators.
func (p *parser) next() byte {
	for ; ; p.at++ {
		switch b := p.text[p.at]; b {
		case ' ', '\n', '\r', '\t', ',', ':':
		default:
			return b
		}
	}
}

func (p *parser) value(depth int) (n node, err error) {
	n.first = p.next()
	n.start = p.at
	switch {
	case n.isText():
		n.text = p.quoted()
		if len(n.text) > longestText {
			err = p.fault(n, "a text is longer than the limit of %d bytes", longestText)
		}
	case n.isObject(), n.isList():
		n.children, err = p.children(n, depth)
	default:
		length := bytes.IndexAny(p.text[p.at:], " \n\r\t,]}")
		if length < 0 {
			length = len(p.text) - p.at
		}
		p.at += length
		n.text = p.text[n.start:p.at]
	}
	n.end = p.at
	return n, err
}

func (p *parser) children(parent node, depth int) ([]node, error) {
	if depth >= deepest {
		return nil, p.fault(parent, "it is nested more than %d deep", deepest)
	}
	first := len(p.open)
	for p.at++; p.next() != '}' && p.next() != ']'; {
		var key []byte
		if parent.isObject() {
			key = p.quoted()
		}
		child, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		child.key = key
		p.open = append(p.open, child)
		if len(p.open)-first > longestList {
			return nil, p.fault(parent, "a list is longer than the limit of %d items", longestList)
		}
	}
	p.at++
	children := slices.Clone(p.open[first:])
	p.open = p.open[:first]
	return children, nil
}

func (p *parser) quoted() []byte {
	start, escaped := p.at, false
	for p.at++; p.text[p.at] != '"'; p.at++ {
		if p.text[p.at] == '\\' {
			escaped = true
			p.at++
		}
	}
	p.at++
	if !escaped {
		return p.text[start+1 : p.at-1]
	}
	var text string
	_ = json.Unmarshal(p.text[start:p.at], &text) // the syntax has been checked
	return []byte(text)
}
