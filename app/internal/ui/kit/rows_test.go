package kit_test

import (
	"runtime"
	"slices"
	"testing"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestAListKeepsNoRowThatWasOnlyMeasured(t *testing.T) {
	var made []weak.Pointer[kit.Text]
	list := kit.NewList(func() (fyne.CanvasObject, func(string)) {
		text := kit.Body.Line("")
		made = append(made, weak.Make(text))
		return text, text.SetText
	})
	u := open(t, 300, list)
	for range 200 {
		list.Set([]string{"one", "two"}, 0)
	}
	u.See("one", "two")
	runtime.GC()
	if kept := slices.DeleteFunc(made, func(row weak.Pointer[kit.Text]) bool { return row.Value() == nil }); len(kept) > 20 {
		t.Errorf("%d rows are kept for a list of two", len(kept))
	}
	runtime.KeepAlive(list)
}

func TestAClickOnTheEdgeOfARowChoosesIt(t *testing.T) {
	list := kit.NewList(func() (fyne.CanvasObject, func(string)) {
		text := kit.Body.Line("")
		return text, text.SetText
	})
	chosen := -1
	list.OnChosen = func(i int) { chosen = i }
	u := open(t, 300, list)
	list.Set([]string{"one", "two"}, 0)
	second := u.Button("two")
	test.TapCanvas(u.Window.Canvas(), u.Middle(second).AbsolutePosition.SubtractXY(0, second.Size().Height/2+0.5))
	if chosen != 1 {
		t.Errorf("row %d was chosen", chosen)
	}
}
