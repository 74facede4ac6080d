package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/tentfold/tentfold/assets"
)

// The test binary doubles as the real program, which saves building it twice.
const asProgram = "TENTFOLD_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func program(env ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(append(os.Environ(), asProgram+"=1"), env...)
	return cmd
}

func TestWithNoDisplayItPointsToTheCommandLine(t *testing.T) {
	cmd := program("DISPLAY=", "LC_ALL=C", "TENTFOLD_HOME="+t.TempDir())
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 2 || bytes.Count(out, []byte("\n")) != 1 || !bytes.Contains(out, []byte("tentfold-cli")) {
		t.Errorf("exit %d with:\n%s", cmd.ProcessState.ExitCode(), out)
	}
}

// desktop is a virtual screen, a home folder, and a stand-in for the PDF viewer that notes what it is given.
type desktop struct {
	*testing.T
	env                   []string
	display, home, viewed string
	// pid is the program last launched.
	pid int
}

func newDesktop(t *testing.T) *desktop {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x680x24", "-nolisten", "tcp", "-noreset")
	announced, err := server.StdoutPipe()
	if err != nil || server.Start() != nil {
		t.Fatal("Xvfb did not start; make test installs it")
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announced).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb gave no display: ", err)
	}
	bin := t.TempDir()
	d := &desktop{T: t, display: ":" + strings.TrimSpace(number), home: t.TempDir(), viewed: filepath.Join(bin, "viewed")}
	viewer := fmt.Appendf(nil, "#!/bin/sh\nprintf %%s \"$1\" > %s\n", d.viewed)
	if err := os.WriteFile(filepath.Join(bin, "xdg-open"), viewer, 0o700); err != nil {
		t.Fatal(err)
	}
	d.env = []string{
		"DISPLAY=" + d.display, "TENTFOLD_HOME=" + d.home, "HOME=" + t.TempDir(), "FYNE_SCALE=1",
		"PATH=" + bin + ":" + os.Getenv("PATH"),
		// No bus is there, so the dialogs of whoever runs the tests stay shut.
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(bin, "no-bus"),
	}
	return d
}

func (d *desktop) xdotool(args ...string) string {
	d.Helper()
	deadline, cancel := context.WithTimeout(d.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(deadline, "xdotool", args...)
	cmd.Env = append(os.Environ(), d.env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		d.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// launch starts the program and waits for a window with a title. The result ends it with a signal.
func (d *desktop) launch(title string, files ...string) (stop func(syscall.Signal)) {
	d.Helper()
	cmd := program(d.env...)
	cmd.Args = append(cmd.Args, files...)
	var log bytes.Buffer
	cmd.Stderr = &log
	if err := cmd.Start(); err != nil {
		d.Fatal(err)
	}
	d.pid = cmd.Process.Pid
	var once sync.Once
	stop = func(signal syscall.Signal) {
		once.Do(func() {
			_ = cmd.Process.Signal(signal)
			if err := cmd.Wait(); err != nil && signal != syscall.SIGKILL {
				d.Errorf("after %v: %v\n%s", signal, err, &log)
			}
		})
	}
	d.Cleanup(func() { stop(syscall.SIGKILL) })
	window := d.xdotool("search", "--sync", "--onlyvisible", "--name", title)
	time.Sleep(time.Second) // for the first frame
	d.xdotool("windowfocus", "--sync", window)
	return stop
}

// await returns the contents of the file that a pattern matches, once they include a text.
func (d *desktop) await(pattern, text string) string {
	d.Helper()
	var held []byte
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if paths, _ := filepath.Glob(pattern); len(paths) > 0 {
			if held, _ = os.ReadFile(paths[0]); bytes.Contains(held, []byte(text)) {
				return string(held)
			}
		}
	}
	d.Fatalf("%s never came to hold %q; it holds %q", pattern, text, held)
	return ""
}

func (d *desktop) awaitSaved(text string) { d.await(filepath.Join(d.home, "*.tentfold"), text) }

func (d *desktop) print() (name, text string) {
	d.Helper()
	_ = os.Remove(d.viewed)
	d.xdotool("key", "ctrl+p")
	path := d.await(d.viewed, ".pdf")
	out, err := exec.Command("pdftotext", path, "-").Output()
	if err != nil {
		d.Fatal(err)
	}
	return filepath.Base(path), string(out)
}

// makeCharacter goes by keyboard from the start screen, whose main button has it, to a named draft.
func (d *desktop) makeCharacter(name string) {
	d.xdotool("key", "Return")
	d.awaitSaved(`"characters"`)
	d.xdotool("type", "--delay", "30", name)
}

// takeDeductiveMind goes on from the name: it sets Attributes of 4, 2 and 1, and takes a Trait.
func (d *desktop) takeDeductiveMind() {
	d.xdotool("key", "--delay", "60", "Tab", "Tab", "Tab", "4", "Tab", "2", "Tab", "1", "Tab", "Return")
	d.xdotool("type", "--delay", "30", "deductive")
	d.xdotool("key", "Return")
	d.awaitSaved("Deductive Mind")
	d.xdotool("key", "Escape")
}

func TestFromFirstRunToAPDFAndBack(t *testing.T) {
	d := newDesktop(t)
	stop := d.launch("^Tentfold$")
	d.makeCharacter("Marit Vane")
	d.takeDeductiveMind()
	name, before := d.print()
	for _, want := range []string{"Marit Vane", "Deductive Mind", "boosted 7 or 9"} {
		if name != "Marit Vane.pdf" || !strings.Contains(before, want) {
			t.Fatalf("%s lacks %q:\n%s", name, want, before)
		}
	}

	stop(syscall.SIGTERM)
	stop = d.launch("^Rosette Diceless.*Tentfold$")
	// A dock finds the icon by this class, whatever the title is.
	title := d.xdotool("search", "--onlyvisible", "--class", "^"+assets.ID+"$", "getwindowname")
	if !strings.HasPrefix(title, "Rosette Diceless") {
		t.Errorf("the window of the desktop entry's class is %q", title)
	}
	if _, after := d.print(); !strings.Contains(after, "Marit Vane") || !strings.Contains(after, "Deductive Mind") {
		t.Errorf("after a restart the sheet says:\n%s", after)
	}
	stop(syscall.SIGTERM)
}

func TestAWindowFromALargerScreenFitsThisOne(t *testing.T) {
	d := newDesktop(t)
	for remembered, want := range map[string]string{
		`{"window": {"width": 1800, "height": 1000}, "text_size": 150}`: "X=0 Y=0 WIDTH=1280 HEIGHT=680",
		`{"window": {"width": 1080, "height": 600}}`:                    "X=100 Y=40 WIDTH=1080 HEIGHT=600",
	} {
		if err := os.WriteFile(filepath.Join(d.home, "settings.json"), []byte(remembered), 0o600); err != nil {
			t.Fatal(err)
		}
		stop := d.launch("^Tentfold$")
		geometry := d.xdotool("search", "--onlyvisible", "--name", "^Tentfold$", "getwindowgeometry", "--shell")
		if got := strings.Join(strings.Fields(geometry), " "); !strings.Contains(got, want) {
			t.Errorf("%s opens as %s", remembered, got)
		}
		stop(syscall.SIGTERM)
	}
}

func TestEveryWayOfQuittingSavesFirst(t *testing.T) {
	d := newDesktop(t)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, 0} {
		d.home = t.TempDir()
		d.env = append(d.env, "TENTFOLD_HOME="+d.home)
		stop := d.launch("^Tentfold$")
		d.makeCharacter("")
		// While the test holds the lock no save can finish, so the end of the name is still only in memory.
		lock := flock.New(filepath.Join(d.home, ".tentfold.lock"))
		if err := lock.Lock(); err != nil {
			t.Fatal(err)
		}
		d.xdotool("type", "--delay", "60", "Last Words")
		if name, _ := d.print(); name != "Last Words.pdf" {
			t.Fatalf("the program has only %q", name)
		}
		if signal == 0 {
			d.xdotool("key", "ctrl+q")
		}
		time.AfterFunc(300*time.Millisecond, func() { _ = lock.Unlock() })
		stop(signal)
		d.awaitSaved("Last Words")
	}
}

func TestAKillDuringCreationLosesNobody(t *testing.T) {
	d := newDesktop(t)
	stop := d.launch("^Tentfold$")
	d.makeCharacter("First")
	for _, name := range []string{"Second", "Third"} {
		d.xdotool("key", "ctrl+n")
		d.xdotool("type", "--delay", "30", name)
	}
	d.takeDeductiveMind()

	stop(syscall.SIGKILL)
	stop = d.launch("^Rosette Diceless.*Tentfold$")
	d.xdotool("key", "ctrl+4")
	_, packet := d.print()
	for _, want := range []string{"First", "Second", "Third", "Deductive Mind"} {
		if !strings.Contains(packet, want) {
			t.Errorf("after the restart the packet lacks %q", want)
		}
	}
	stop(syscall.SIGTERM)
}
