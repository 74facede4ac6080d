package bind

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// TypedNumber is typed, or stepped with the mouse. While its text is no number in range, the field keeps the last
// that was, and mistyped says why.
func TypedNumber(field Field[int], name string, least, most int) (box *kit.Box, mistyped func() error) {
	var entry *kit.Entry
	shown := 0
	read := func() (int, error) {
		n, ok := engine.WholeNumber(entry.Value())
		if !ok || n < least || n > most {
			return n, engine.Refuse("“%s” takes a number from %d to %d.", name, least, most)
		}
		return n, nil
	}
	entry = kit.NewNumberEntry(name, func(string) {
		n, err := read()
		if err != nil {
			field.Show()
			return
		}
		shown = n
		field.Put("Change "+name, n)
	})
	step := func(verb string, icon fyne.Resource, by int) *kit.Button {
		button := kit.SmallButton(verb+name, icon, func() { field.Put("Change "+name, shown+by) }).Counting().SkipTab()
		field.Watch(func(n int) { button.SetEnabled(by < 0 && n > least || by > 0 && n < most) })
		return button
	}
	entry.SetValue(strconv.Itoa(shown))
	field.Watch(func(n int) {
		if n != shown {
			shown = n
			entry.SetValue(strconv.Itoa(n))
		}
	})
	less, more := step("Lower ", theme.ContentRemoveIcon(), -1), step("Raise ", theme.ContentAddIcon(), 1)
	return kit.Row(less, kit.Fixed(48, entry), more).Gap(2), func() error {
		if _, err := read(); entry.Value() != strconv.Itoa(shown) {
			return err
		}
		return nil
	}
}
