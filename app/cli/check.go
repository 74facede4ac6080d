package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Name each rule that a character breaks",
		Long: "Name each rule that a character breaks, and how to mend it.\n" +
			"The exit code is 1 if one is broken or unmet; warnings and reminders alone give 0.",
		Example:           "  tentfold-cli check mara.tentfold\n  tentfold-cli check inbox/*.tentfold",
		Args:              needs("at least one file", cobra.MinimumNArgs(1)),
		ValidArgsFunction: tentfoldFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			var failures error
			legal := true
			for _, path := range expand(paths) {
				file, err := open(cmd.ErrOrStderr(), path)
				if err != nil {
					failures = errors.Join(failures, err)
					continue
				}
				if len(file.Characters()) == 0 {
					say(cmd, "%s: a %s file with no character to check", path, file.Kind())
				}
				for _, c := range file.Characters() {
					legal = report(cmd, path, c) && legal
				}
			}
			if failures == nil && !legal {
				return errFindings
			}
			return failures
		},
	}
}

func report(cmd *cobra.Command, path string, c game.Character) (legal bool) {
	problems := c.Check()
	verdict := "legal"
	if !problems.Legal() {
		verdict = engine.Count(engine.CountOf(problems, engine.Problem.Illegal), "problem")
	}
	say(cmd, "%s: %s: %s", path, c.Name, verdict)
	for _, problem := range problems {
		if problem.Agreed {
			say(cmd, "  agreed: %s: %s", problem.Where, problem.Why)
		} else {
			say(cmd, "  %v: %v", problem.Severity, problem)
		}
	}
	return problems.Legal()
}

// warn passes on what may be a slip, such as a misspelt name, while doing something else.
func warn(warnings io.Writer, path string, c game.Character) {
	for _, problem := range c.Check() {
		if problem.Severity == engine.Warning && !problem.Agreed {
			_, _ = fmt.Fprintf(warnings, "%s: %s: warning: %v\n", path, c.Name, problem) // a warning that cannot be written stops nothing
		}
	}
}
