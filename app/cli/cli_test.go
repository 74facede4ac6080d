package cli_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tentfold/tentfold/app/cli"
)

// TestScripts runs testdata/*.txtar. In them, "exits N ARGS..." runs the
// command line and checks its exit code, and $V1 is the folder of fixtures, and $RELEASED that of the PDFs which 0.2.0 made.
func TestScripts(t *testing.T) {
	fixtures, err := filepath.Abs("../testdata/v1")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("V1", fixtures)
			env.Setenv("RELEASED", filepath.Join(fixtures, "../../cli/testdata/0.2.0"))
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("AppData", env.WorkDir) // where Windows keeps groups
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tentfold-cli": func() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := ts.Exec("tentfold-cli", args[1:]...); err != nil {
		exited, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		code = exited.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
