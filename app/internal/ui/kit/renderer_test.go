package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func TestTextSurvivesLosingItsRenderer(t *testing.T) {
	test.NewTempApp(t)
	text := kit.Body.Line("Still here")
	text.Resize(fyne.NewSize(200, 20))
	if lines := len(text.CreateRenderer().Objects()); lines != 1 {
		t.Errorf("a new renderer draws %d lines, want 1", lines)
	}
}
