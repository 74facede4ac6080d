package app

import (
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/bench"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/page"
)

// Ours is the whole command, from starting up to the synced file. The floor only draws, and writes to no disk.
func BenchmarkTargetSheets(b *testing.B) {
	cli := bench.Build(b, "../cmd/tentfold-cli")
	for _, w := range workloads() {
		paths := w.characters(b, 1000)
		var pages []page.Page
		for _, path := range paths[:100] {
			file, _, err := games.List.Open(path)
			if err != nil {
				b.Fatal(err)
			}
			pages = append(pages, file.Characters()[0].Sheet.Pages(page.Options{Date: time.Now()})...)
		}
		var floor []float64
		var times, memory [2][]float64
		for range 7 {
			runtime.GC()
			start := time.Now()
			if err := bench.PlainPDF(pages); err != nil {
				b.Fatal(err)
			}
			floor = append(floor, bench.Milliseconds(time.Since(start)))
			for i, count := range []int{100, 1000} {
				took, peak := bench.Run(b, cli, append([]string{"print", "-o", filepath.Join(b.TempDir(), "out.pdf")}, paths[:count]...)...)
				times[i], memory[i] = append(times[i], bench.Milliseconds(took)), append(memory[i], peak)
			}
		}
		bench.Compare(b, w.game+": 100 sheets, to fpdf alone", "ms", bench.Median(times[0]), bench.Median(floor), 1.5)
		bench.Compare(b, w.game+": 1,000 sheets, to 100", "ms", bench.Median(times[1]), bench.Median(times[0]), 11)
		bench.Compare(b, w.game+": memory for 1,000 sheets, to 100", "MB", bench.Median(memory[1]), bench.Median(memory[0]), 11)
	}
}
