package bench

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

// Program is one that is running on a [Screen].
type Program struct {
	// Started is when it was launched.
	Started time.Time
	// Stop ends it as a logout would, and waits for that.
	Stop func()

	screen *Screen
	pid    int
	log    string
}

// Launch starts a program, and returns once its window is up and has the keyboard.
// user is its home folder, where the system keeps its font and shader caches.
func (s *Screen) Launch(path, user string, env ...string) *Program {
	s.tb.Helper()
	log, err := os.Create(filepath.Join(s.tb.TempDir(), "log"))
	s.check(err)
	s.tb.Cleanup(func() { _ = log.Close() })
	cmd := exec.Command(path)
	// Through a pipe, the collector's trace does not count as the program's writing to disk.
	cmd.Dir, cmd.Stderr = user, io.MultiWriter(log)
	cmd.Env = append([]string{"DISPLAY=" + s.display, "HOME=" + user, "LANG=en_US.UTF-8",
		"FYNE_SCALE=1", "FYNE_THEME=light", "GODEBUG=gctrace=1"}, env...)
	p := &Program{Started: time.Now(), screen: s, log: log.Name()}
	s.check(cmd.Start())
	p.pid, p.Stop = cmd.Process.Pid, sync.OnceFunc(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	s.tb.Cleanup(p.Stop)
	select {
	case window := <-s.mapped:
		s.check(xproto.SetInputFocusChecked(s.x, xproto.InputFocusParent, window, xproto.TimeCurrentTime).Check())
	case <-time.After(patience):
		s.tb.Fatalf("%s opened no window", path)
	}
	return p
}

// numbers returns what a pattern's group matches in a file, each time that it does.
func (p *Program) numbers(path, pattern string) []float64 {
	text, err := os.ReadFile(path)
	p.screen.check(err)
	return numbersIn(text, pattern)
}

func numbersIn(text []byte, pattern string) (numbers []float64) {
	for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
		number, _ := strconv.ParseFloat(string(match[1]), 64) // the patterns match only digits
		numbers = append(numbers, number)
	}
	return numbers
}

// Resident is the memory that the program holds, in megabytes.
func (p *Program) Resident() float64 {
	return p.numbers(fmt.Sprintf("/proc/%d/status", p.pid), `VmRSS:\s*(\d+) kB`)[0] / 1024
}

// Written counts the bytes that the program has sent to any disk.
func (p *Program) Written() float64 {
	return p.numbers(fmt.Sprintf("/proc/%d/io", p.pid), `(?m)^write_bytes: (\d+)`)[0]
}

// LiveHeaps lists the megabytes that each garbage collection so far has found in use.
func (p *Program) LiveHeaps() []float64 { return p.numbers(p.log, `\d+->\d+->(\d+) MB`) }

// Run runs a command to its end, and returns how long it took and the most megabytes that it held.
func Run(tb testing.TB, path string, args ...string) (took time.Duration, peak float64) {
	tb.Helper()
	cmd, start := exec.Command(path, args...), time.Now()
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	// The system's own figure for a child starts from its parent's, so the process is watched instead.
	for tick := time.Tick(5 * time.Millisecond); ; {
		select {
		case err := <-ended:
			if err != nil {
				tb.Fatal(path, ": ", err)
			}
			return time.Since(start), peak
		case <-tick:
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // it may just have ended
			for _, kB := range numbersIn(status, `VmHWM:\s*(\d+) kB`) {
				peak = kB / 1024
			}
		}
	}
}
