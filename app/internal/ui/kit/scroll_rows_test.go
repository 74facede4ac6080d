package kit_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestTabGoesThroughEveryRowThatScrolls(t *testing.T) {
	const rows = 30
	list := kit.NewScrollRows(60, func() (fyne.CanvasObject, func(string)) {
		button := kit.Plain.Button("", nil)
		return button, button.SetLabel
	})
	var names []string
	for i := range rows {
		names = append(names, strconv.Itoa(i))
	}
	list.Set(names)
	u := open(t, 300, list)
	reach := func(move func(), i int) {
		t.Helper()
		move()
		u.Settle()
		if button, _ := u.Window.Canvas().Focused().(*kit.Button); button == nil || button.Name() != names[i] || !u.InView(button) {
			t.Fatalf("row %d does not have the keyboard, in view", i)
		}
	}
	for i := range rows {
		reach(u.Window.Canvas().FocusNext, i)
	}
	for i := rows - 2; i >= 0; i-- {
		reach(u.Window.Canvas().FocusPrevious, i)
	}
}
