// Package bench measures real programs from outside, for the benchmarks. A
// [Screen] sends keys and clicks through an X server and times the pixels that
// answer them, so a [Program] needs no hooks of its own.
package bench

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// Build compiles a command, and returns its path.
func Build(tb testing.TB, pkg string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), filepath.Base(pkg))
	if out, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		tb.Fatalf("go build %s: %v\n%s", pkg, err, out)
	}
	return path
}

// Percentile returns the sample that so many in a hundred do not exceed.
func Percentile[T cmp.Ordered](samples []T, percent int) T {
	return slices.Sorted(slices.Values(samples))[(len(samples)*percent+99)/100-1]
}

// Median returns the middle sample.
func Median[T cmp.Ordered](samples []T) T { return Percentile(samples, 50) }

// Milliseconds is a duration as a figure to report.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Compare reports a figure beside the one that it is held to. A miss is marked, and is no failure.
func Compare(b *testing.B, work, unit string, figure, base, most float64) {
	verdict := "holds"
	if figure > most*base {
		verdict = "MISSED"
	}
	Note(b, "%-46s %8.1f %s against %7.1f: %5.2f times, at most %4g: %s", work, figure, unit, base, figure/base, most, verdict)
}

// Note prints a line of the report. The benchmark's own log would be cut after ten.
func Note(b *testing.B, format string, args ...any) {
	b.ReportMetric(0, "ns/op") // the time of a whole session says nothing
	fmt.Printf(format+"\n", args...)
}
