package view_test

import (
	"fmt"
	"testing"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

func BenchmarkTheBoard(b *testing.B) {
	g := sample(b)
	b.ReportAllocs()
	for b.Loop() {
		schemaview.GuideOf(g, schemaview.Viewer{})
	}
}

// BenchmarkFortyPages is what follows each click at a table of forty.
func BenchmarkFortyPages(b *testing.B) {
	g := sample(b)
	for i := range 37 {
		twin := g.Characters[i%3]
		twin.ID = engine.ID(fmt.Sprint("twin-", i))
		g = g.Putting(twin)
	}
	b.ReportAllocs()
	for b.Loop() {
		pages := schemaview.PagesOf(g)
		for _, c := range g.Characters {
			pages.Player(view.Seat{Character: c.ID, Guided: true})
		}
	}
}
