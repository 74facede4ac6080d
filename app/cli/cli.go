// Package cli is the command line of tentfold-cli.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/assets"
	"github.com/tentfold/tentfold/engine"
)

// The exit codes.
const (
	exitOK         = 0
	exitFindings   = 1
	exitUnreadable = 2
)

// errFindings ends a command that has already said what it found.
var errFindings = errors.New("findings were reported")

// Run carries out a command line, without the program's name, and returns the
// exit code: 0 for success, 1 when a rule is broken, and 2 for unreadable
// input or wrong usage.
func Run(args []string, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(append([]string{}, args...)) // nil would make cobra read the process's own
	root.SetOut(inert{stdout})
	root.SetErr(inert{stderr})
	switch err := root.Execute(); {
	case err == nil:
		return exitOK
	case errors.Is(err, errFindings):
		return exitFindings
	default:
		for line := range strings.Lines(err.Error()) {
			line = strings.TrimSpace(line)
			if line != "" {
				root.PrintErrln("tentfold-cli: " + line)
			}
		}
		return exitUnreadable
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "tentfold-cli",
		Short: "Print, check and show Rosette Diceless and Schema characters",
		Long: "Print, check and show Rosette Diceless and Schema characters, without a window.\n" +
			"The exit code is 0 for success, 1 when a rule is broken, and 2 for unreadable input or wrong usage.",
		Example: "  tentfold-cli print mara.tentfold -o mara.pdf\n  tentfold-cli blank stakes -o stakes.pdf\n" +
			"  tentfold-cli packet thursday.tentfold -o tonight.pdf",
		Version:       assets.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(printCommand(), blankCommand(), checkCommand(), showCommand(), listCommand(), oddsCommand(), importCommand(),
		packetCommand(), rehearseCommand(), serveCommand(), completionCommand())
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.SetFlagErrorFunc(usageError)
	return root
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w; see \"%s --help\"", err, cmd.CommandPath())
}

// needs checks the number of arguments, and otherwise says what they should be.
func needs(what string, count cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if count(cmd, args) != nil {
			return usageError(cmd, fmt.Errorf("%s needs %s", cmd.Name(), what))
		}
		return nil
	}
}

// inert keeps a name in someone's file from driving the terminal.
type inert struct{ io.Writer }

func (w inert) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.Writer, strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return ' '
		}
		return r
	}, string(text)))
	return len(text), err
}

func newID() engine.ID { return engine.ID(uuid.NewString()) }

func say(cmd *cobra.Command, format string, args ...any) {
	_, _ = fmt.Fprintf(cmd.OutOrStdout(), format+"\n", args...) // nothing is left to tell if the output has closed
}
