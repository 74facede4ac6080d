package play

import (
	"testing"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
)

// BenchmarkLayingAToken is the work of a click up to the frame, which it leaves out.
func BenchmarkLayingAToken(b *testing.B) {
	g, err := schemagame.Sample()
	if err != nil {
		b.Fatal(err)
	}
	u, _ := uitest.OpenTab(b, g, Tab)
	tile := u.Button("Delay")
	b.ReportAllocs()
	for b.Loop() {
		u.Window.Handle(tile.OnTapped)
		u.Window.Handle(tile.OnSecondary)
	}
}
