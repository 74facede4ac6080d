package viewtest

import (
	"reflect"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/view"
)

// View is a view of any game: a value that holds controls, in exported fields and lists at any depth.
type View = any

// Controls returns every control that a view shows, with those in its menus.
func Controls[G any](shown View) []view.Control[G] {
	var all []view.Control[G]
	var walk func(reflect.Value)
	controlType := reflect.TypeFor[view.Control[G]]()
	walk = func(v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			walk(v.Elem())
		case reflect.Slice, reflect.Array:
			for i := range v.Len() {
				walk(v.Index(i))
			}
		case reflect.Struct:
			if v.Type() != controlType {
				for i := range v.NumField() {
					walk(v.Field(i))
				}
			} else if control, _ := reflect.TypeAssert[view.Control[G]](v); control.Shown() {
				all = append(all, control)
				walk(reflect.ValueOf(control.Menu))
			}
		default:
		}
	}
	walk(reflect.ValueOf(shown))
	return all
}

// Difference says how two views differ in all but their functions, or is "".
func Difference(a, b View) string {
	if same(reflect.ValueOf(a), reflect.ValueOf(b)) {
		return ""
	}
	isFunction := func(path cmp.Path) bool { return path.Last().Type().Kind() == reflect.Func }
	everyField := cmp.Exporter(func(reflect.Type) bool { return true })
	return "they differ:\n" + cmp.Diff(a, b, everyField, cmp.FilterPath(isFunction, cmp.Ignore()))
}

// same is far quicker than cmp, which thousands of steps would otherwise wait for.
func same(a, b reflect.Value) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}
	switch a.Kind() {
	case reflect.Func:
		return a.IsNil() == b.IsNil()
	case reflect.Pointer, reflect.Interface:
		return same(a.Elem(), b.Elem())
	case reflect.Slice, reflect.Array:
		return a.Len() == b.Len() && sameParts(a.Len(), a.Index, b.Index)
	case reflect.Struct:
		return sameParts(a.NumField(), a.Field, b.Field)
	case reflect.Map:
		keys := a.MapKeys()
		return a.Len() == b.Len() && sameParts(len(keys),
			func(i int) reflect.Value { return a.MapIndex(keys[i]) }, func(i int) reflect.Value { return b.MapIndex(keys[i]) })
	default:
		return a.Equal(b)
	}
}

func sameParts(n int, a, b func(int) reflect.Value) bool {
	for i := range n {
		if !same(a(i), b(i)) {
			return false
		}
	}
	return true
}
