package jsonfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// unreadKey marks the list in which an object keeps the text of the unknown keys within it.
const unreadKey = "unread"

// unknownKey deals with a key that an object does not have. One slip from a key that is not given, it is
// read as that, whose place is returned. Otherwise its text is kept if it can be, and the result is -1.
func (d *decoding) unknownKey(n node, fields []field, given []int, into reflect.Value) int {
	nearest := engine.Nearest(string(n.key), engine.Map(fields, func(f field) string { return f.key }))
	text, i := textOf(n), findField(fields, []byte(nearest))
	if text != "" && i >= 0 && !slices.Contains(given, i) && engine.OneSlipApart(string(n.key), nearest) {
		meant := into.FieldByIndex(fields[i].index)
		if tried := reflect.New(meant.Type()).Elem(); d.value(n, fields[i].quoted, tried) == nil {
			meant.Set(tried)
			d.warn(n, "%.60q is not a key that Tentfold knows here, so it is read as %q", n.key, nearest)
			return i
		}
	}
	fate := "it is left out"
	if d.unread != nil && text != "" && len(n.key)+len(text) < longestText/2 {
		*d.unread, fate = append(*d.unread, fmt.Sprintf("%s: %s", n.key, text)), "its text is kept with the character, unprinted"
	}
	if nearest != "" {
		fate += fmt.Sprintf("; the nearest is %q", nearest)
	}
	d.warn(n, "%.60q is not a key that Tentfold knows here, so %s", n.key, fate)
	return -1
}

// textOf is all that a value says, without the JSON round it.
func textOf(n node) string {
	if text, ok := scalar(n); ok && !n.isNull() {
		return strings.TrimSpace(text)
	}
	var parts []string
	for _, child := range n.children {
		if text := textOf(child); text != "" {
			parts = append(parts, engine.Join(": ", string(child.key), text))
		}
	}
	return strings.Join(parts, "; ")
}

func (d *decoding) warn(n node, format string, args ...any) {
	if len(d.warnings) < MostWarnings {
		d.warnings = append(d.warnings, d.fault(n, format, args...))
	}
}
