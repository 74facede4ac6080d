package play_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
)

func TestATargetsAnswersStayApartAndOnItsRowAtAnyWidth(t *testing.T) {
	for _, width := range []float32{1024, 1067, 1164, 1240, 1280} {
		o := open(t, must(t)(play.Sample()))
		o.Window.Resize(fyne.NewSize(width, 600))
		o.Click("The Flood Wits")
		edges := func(name string) (left, right float32) {
			button := o.Button(name)
			left = fyne.CurrentApp().Driver().AbsolutePositionForObject(button).X
			return left, left + button.Size().Width
		}
		_, leaking := edges("The Flood Leaking")
		result, _ := edges("The Flood result")
		_, afflict := edges("The Flood defends with")
		if board, _ := edges("The Flood Vigor"); leaking > result || afflict > board {
			t.Errorf("at %v: the Affliction ends at %v, the answers run from %v to %v, and the Defenses start at %v", width, leaking,
				result,
				afflict,
				board)
		}
	}
}
