package jsonfile

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Decode fills a T from the document by its json tags. Keys that T does not
// have are returned as warnings, since they would otherwise vanish unseen.
func Decode[T any](d *Document) (value T, warnings []Fault, err error) {
	run := decoding{Document: d}
	err = run.value(d.root, "the file", reflect.ValueOf(&value).Elem())
	slices.SortStableFunc(run.warnings, func(a, b Fault) int { return a.Line - b.Line })
	return value, run.warnings, err
}

type decoding struct {
	*Document
	warnings []Fault
	// unread collects the text of unknown keys, within an object that has a place for it.
	unread *[]string
}

func (d *decoding) value(n node, name string, into reflect.Value) error {
	if n.isNull() {
		return nil
	}
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		return d.value(n, name, into.Elem())
	}
	var err error
	switch custom := into.Addr().Interface().(type) {
	case *campaign.Log:
		// Read as its lines, so that they are as forgiving as the rest.
		var lines []campaign.Line
		err := d.list(n, name, reflect.ValueOf(&lines).Elem())
		*custom = campaign.LogOf(lines)
		return err
	case *[]byte:
		// The only bytes are a picture, which is not worth the rest of the file.
		if json.Unmarshal(d.text[n.start:n.end], custom) != nil {
			*custom = nil
			d.warn(n, "%s is damaged, so it is left out", name)
		}
	case json.Unmarshaler:
		err = json.Unmarshal(d.text[n.start:n.end], custom)
	case encoding.TextUnmarshaler:
		text, ok := scalar(n)
		if !ok {
			return d.expected(n, name, "text in quotes")
		}
		err = custom.UnmarshalText([]byte(text))
	default:
		return d.plain(n, name, into)
	}
	if err != nil {
		return d.fault(n, "%s: %v", name, err)
	}
	return nil
}

func (d *decoding) plain(n node, name string, into reflect.Value) error {
	text, isScalar := scalar(n)
	switch kind := into.Kind(); {
	case kind == reflect.String:
		if !isScalar {
			return d.expected(n, name, "text in quotes")
		}
		into.SetString(text)
	case kind == reflect.Bool:
		word := engine.Fold(text)
		yes := slices.Contains([]string{"true", "yes", "1"}, word)
		if !isScalar || !yes && !slices.Contains([]string{"false", "no", "0", ""}, word) {
			return d.expected(n, name, "true or false")
		}
		into.SetBool(yes)
	case into.CanInt(), into.CanUint():
		return d.number(n, name, into)
	case kind == reflect.Slice, kind == reflect.Array:
		return d.list(n, name, into)
	case kind == reflect.Struct, kind == reflect.Map:
		return d.object(n, name, into)
	default:
		return d.fault(n, "%s cannot be read from a file", name)
	}
	return nil
}

func scalar(n node) (string, bool) { return string(n.text), !n.isObject() && !n.isList() }

// expected never quotes a text, which could be a Secret's answer in the wrong place.
func (d *decoding) expected(n node, name, want string) error {
	found := string(n.text)
	switch {
	case n.isText():
		found = "this text"
	case n.isObject():
		found = "a { } group"
	case n.isList():
		found = "a [ ] list"
	}
	return d.fault(n, "%s should be %s, not %s", name, want, found)
}

func (d *decoding) number(n node, name string, into reflect.Value) error {
	text, isScalar := scalar(n)
	if isScalar && engine.Blank(text) {
		return nil
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil && !math.IsInf(number, 0) || number != math.Trunc(number) {
		return d.expected(n, name, "a whole number")
	}
	value := reflect.ValueOf(int64(number)).Convert(into.Type())
	if math.Abs(number) > LargestNumber || value.Convert(reflect.TypeFor[float64]()).Float() != number {
		return d.fault(n, "%s is out of range; the limit for any number is %d", name, LargestNumber)
	}
	into.Set(value)
	return nil
}

func (d *decoding) list(n node, name string, into reflect.Value) error {
	if !n.isList() {
		return d.expected(n, name, "a list in [ ]")
	}
	if into.Kind() == reflect.Array && len(n.children) > into.Len() {
		return d.fault(n, "%s holds %d items at most", name, into.Len())
	}
	if into.Kind() == reflect.Slice && len(n.children) > 0 {
		into.Set(reflect.MakeSlice(into.Type(), len(n.children), len(n.children)))
	}
	name = "an item of " + name
	for i, child := range n.children {
		if err := d.value(child, name, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoding) object(n node, name string, into reflect.Value) error {
	if !n.isObject() {
		return d.expected(n, name, "a group in { }")
	}
	if into.Kind() == reflect.Map {
		return d.entries(n, into)
	}
	fields := fieldsOf(into.Type())
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == unreadKey }); i >= 0 {
		outer, kept := d.unread, into.FieldByIndex(fields[i].index)
		d.unread = new([]string)
		defer func() {
			kept.Set(reflect.AppendSlice(kept, reflect.ValueOf(*d.unread)))
			d.unread = outer
		}()
	}
	seen := make([]int, 0, 32)
	var unknown []node
	for _, child := range n.children {
		i := findField(fields, child.key)
		if i < 0 {
			unknown = append(unknown, child)
			continue
		}
		name := fields[i].quoted
		if slices.Contains(seen, i) {
			return d.fault(child, "%s is given twice; keep one", name)
		}
		seen = append(seen, i)
		if err := d.value(child, name, into.FieldByIndex(fields[i].index)); err != nil {
			return err
		}
	}
	for _, child := range unknown {
		if i := d.unknownKey(child, fields, seen, into); i >= 0 {
			seen = append(seen, i)
		}
	}
	return nil
}

func (d *decoding) entries(n node, into reflect.Value) error {
	for _, child := range n.children {
		if into.IsNil() {
			into.Set(reflect.MakeMap(into.Type()))
		}
		key, value := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
		if err := d.value(node{first: '"', text: child.key, start: child.start}, "a key", key); err != nil {
			return err
		}
		if err := d.value(child, fmt.Sprintf("%.60q", child.key), value); err != nil {
			return err
		}
		into.SetMapIndex(key, value)
	}
	return nil
}

type field struct {
	key, quoted, folded string
	index               []int
}

func findField(fields []field, key []byte) int {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == string(key) }); i >= 0 {
		return i
	}
	folded := foldKey(string(key))
	return slices.IndexFunc(fields, func(f field) bool { return f.folded == folded })
}

var keySeparators = strings.NewReplacer("_", "", "-", "", " ", "")

func foldKey(key string) string { return keySeparators.Replace(strings.ToLower(key)) }

var fieldCache sync.Map

// fieldsOf lists a struct's keys, with those of embedded structs, shallowest first.
func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		fields, _ := cached.([]field)
		return fields
	}
	var fields, embedded []field
	for i := range t.NumField() {
		f := t.Field(i)
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case f.Anonymous && key == "" && f.Type.Kind() == reflect.Struct:
			for _, inner := range fieldsOf(f.Type) {
				inner.index = engine.With([]int{i}, inner.index...)
				embedded = append(embedded, inner)
			}
		case f.IsExported() && key != "-":
			key = cmp.Or(key, f.Name)
			fields = append(fields, field{key, `"` + key + `"`, foldKey(key), []int{i}})
		}
	}
	fields = append(fields, embedded...)
	fieldCache.Store(t, fields)
	return fields
}
