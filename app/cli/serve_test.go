package cli_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

// server is a running "tentfold-cli serve".
type server struct {
	*exec.Cmd
	link   string
	output *bufio.Scanner
	input  io.Writer
	// errors is whole once the program has ended.
	errors *strings.Builder
}

func startServing(t *testing.T, home string, args ...string) server {
	t.Helper()
	s := server{Cmd: exec.CommandContext(t.Context(), "tentfold-cli", append([]string{"serve"}, args...)...)}
	s.errors = &strings.Builder{}
	s.Env, s.Stderr = append(os.Environ(), "TENTFOLD_HOME="+home), io.MultiWriter(os.Stderr, s.errors)
	output, _ := s.StdoutPipe()
	s.input, _ = s.StdinPipe()
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Wait() })
	s.output = bufio.NewScanner(output)
	s.output.Scan()
	s.link = s.output.Text()[max(strings.Index(s.output.Text(), "http://"), 0):]
	if !strings.HasPrefix(s.link, "http://127.0.0.1:") {
		t.Fatalf("the first line is %q", s.output.Text())
	}
	return s
}

// groupToServe makes a group of Isolde Prewitt alone.
func groupToServe(t *testing.T) (home, path string) {
	home = t.TempDir()
	path = filepath.Join(t.TempDir(), "thursday.tentfold")
	importing := exec.Command("tentfold-cli", "import", path, filepath.Join("..", "testdata", "v1", "rosette.tentfold"))
	importing.Env = append(os.Environ(), "TENTFOLD_HOME="+home)
	if output, err := importing.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return home, path
}

func isolde(t *testing.T, link string) *webtest.Visitor {
	v := webtest.NewVisitor(t, nil)
	v.Get(link)
	v.Press("Isolde Prewitt")
	return v
}

func fileHas(path, text string) bool {
	data, _ := os.ReadFile(path)
	return strings.Contains(string(data), text)
}

func TestServeSavesEachTapAndKeepsItsPlayersWhenKilled(t *testing.T) {
	home, path := groupToServe(t)
	first := startServing(t, home, path)
	v := isolde(t, first.link)
	v.Press("Raise Isolde Prewitt Stress")
	webtest.Await(t, "the Stress and the seat are saved", func() bool {
		return fileHas(path, `"stress": 1`) && fileHas(filepath.Join(home, "settings.json"), `"players"`)
	})
	_ = first.Process.Kill()
	_ = first.Wait()
	v.Client.CloseIdleConnections()

	second := startServing(t, home, path)
	v.Reload()
	v.Press("Raise Isolde Prewitt Stress")
	if runtime.GOOS == "windows" {
		return // there, one program cannot interrupt another
	}
	_ = second.Process.Signal(os.Interrupt)
	if err := second.Wait(); err != nil || second.link != first.link || !fileHas(path, `"stress": 2`) {
		t.Errorf("it ended with %v, at %s after %s", err, second.link, first.link)
	}
	code := strings.ReplaceAll(filepath.Base(first.link), "-", "")
	if fileHas(path, code) || fileHas(filepath.Join(home, "settings.json"), v.Client.Jar.Cookies(v.Page.URL)[0].Value) {
		t.Error("the group's file holds the code, or the settings a player's token")
	}
}

func TestServeAsksInTheTerminalBeforeHandingACharacterOver(t *testing.T) {
	home, path := groupToServe(t)
	s := startServing(t, home, path)
	isolde(t, s.link)
	v := webtest.NewVisitor(t, nil)
	v.Get(s.link)
	v.Press("Ask for Isolde Prewitt")
	for s.output.Scan() && !strings.Contains(s.output.Text(), "asks to play Isolde Prewitt") {
	}
	_, _ = io.WriteString(s.input, "Y\n")
	webtest.Await(t, "the character is handed over", func() bool { return v.Get("/").URL.Path == "/play" })
}

func TestServeFollowsWhatAnotherProgramWrites(t *testing.T) {
	home, path := t.TempDir(), filepath.Join(t.TempDir(), "new.tentfold")
	v := webtest.NewVisitor(t, nil)
	v.Get(startServing(t, home, path, "--game", "rosette").link)
	importing := exec.Command("tentfold-cli", "import", path, filepath.Join("..", "testdata", "v1", "rosette.tentfold"))
	importing.Env = append(os.Environ(), "TENTFOLD_HOME="+home)
	if output, err := importing.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	webtest.Await(t, "Isolde is offered", func() bool {
		return slices.ContainsFunc(v.Get("/characters").Buttons(),
			func(b webtest.Button) bool { return strings.HasPrefix(b.Name, "Isolde") })
	})
}

func TestServeNamesAVersionThatItSetsAside(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, one program cannot interrupt another")
	}
	home, path := groupToServe(t)
	s := startServing(t, home, path)
	if err := os.WriteFile(path, []byte("half a file"), 0o600); err != nil {
		t.Fatal(err)
	}
	webtest.Await(t, "the group is saved again", func() bool { return fileHas(path, "Isolde") })
	_ = s.Process.Signal(os.Interrupt)
	if err := s.Wait(); err != nil || !strings.Contains(s.errors.String(), "thursday (other version).txt") {
		t.Errorf("it ended with %v, and said %q", err, s.errors)
	}
}

func TestServeMakesAGroupOfDelversAndOpensTheBrowser(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in for a browser is xdg-open")
	}
	bin, path := t.TempDir(), filepath.Join(t.TempDir(), "new.tentfold")
	opened := filepath.Join(bin, "opened")
	if err := os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" > "+opened+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	s := startServing(t, t.TempDir(), path, "--game", "Delvers", "--open")
	webtest.Await(t, "the browser is given the link", func() bool { return fileHas(opened, s.link) })
	if !fileHas(path, `"delvers": true`) {
		t.Error("the group is not for Delvers")
	}
}
