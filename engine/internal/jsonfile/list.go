package jsonfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// List writes a long list again and again, encoding only the items that have changed.
type List[T any] struct {
	// Depth is how many objects the list lies within.
	Depth int
	Same  func(a, b T) bool

	items   []T
	encoded [][]byte
}

// Changed returns the items that are not as they were in the list last taken.
func (l *List[T]) Changed(items []T) (changed []T, err error) {
	if len(items) > longestList {
		return nil, fmt.Errorf("a list is longer than the limit of %d items", longestList)
	}
	for i, item := range items {
		if !l.holds(i, item) {
			changed = append(changed, item)
		}
	}
	return changed, nil
}

func (l *List[T]) holds(i int, item T) bool { return i < len(l.items) && l.Same(l.items[i], item) }

// Take makes items the list. They must not be altered afterwards.
func (l *List[T]) Take(items []T) error {
	encoded := make([][]byte, len(items))
	var out bytes.Buffer
	encoder := newEncoder(&out, strings.Repeat(indent, l.Depth+1))
	for i, item := range items {
		if l.holds(i, item) {
			encoded[i] = l.encoded[i]
			continue
		}
		if err := encoder.Encode(item); err != nil {
			return err
		}
		encoded[i] = bytes.Clone(bytes.TrimSpace(out.Next(out.Len())))
	}
	l.items, l.encoded = items, encoded
	return nil
}

// AppendTo adds the list under a key, after another member of an object and as [Write] would. An empty list is left out.
func (l *List[T]) AppendTo(text []byte, key string) []byte {
	if len(l.encoded) == 0 {
		return text
	}
	margin := "\n" + strings.Repeat(indent, l.Depth)
	text = fmt.Appendf(text, ",%s%q: [", margin, key)
	for _, item := range l.encoded {
		text = append(append(append(append(text, margin...), indent...), item...), ',')
	}
	return append(append(text[:len(text)-1], margin...), ']')
}

const indent = "  "

func newEncoder(out *bytes.Buffer, margin string) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(margin, indent)
	return encoder
}
