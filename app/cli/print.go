package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/parallel"
	"github.com/tentfold/tentfold/engine"
)

func printCommand() *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:               "print FILE... -o OUT.pdf",
		Short:             "Write the sheets of character or group files as one PDF",
		Example:           "  tentfold-cli print mara.tentfold -o mara.pdf\n  tentfold-cli print *.tentfold --paper a4 -o party.pdf",
		Args:              needs("at least one file", cobra.MinimumNArgs(1)),
		ValidArgsFunction: tentfoldFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			var sheets []page.Printable
			var failures error
			for _, read := range parallel.InOrder(expand(paths), sheetsIn) {
				cmd.PrintErr(read.warnings)
				sheets, failures = append(sheets, read.sheets...), errors.Join(failures, read.err)
			}
			if failures != nil {
				return failures
			}
			if len(sheets) == 1 {
				return out.write(cmd, sheets[0])
			}
			if out.fillable {
				return fmt.Errorf("--fillable takes one character, since each player sends back a sheet of their own; here there are %d",
					len(sheets))
			}
			return out.write(cmd, page.Joined("Character sheets", sheets))
		},
	}
	out.addFlags(cmd)
	out.addMarksFlag(cmd)
	out.addFillableFlag(cmd)
	cmd.Flags().BoolVar(&out.secrets, "secrets", false, "print the answers to Secrets too")
	return cmd
}

// readSheets is what one file gives to print. Its warnings wait for their turn, since files are read side by side.
type readSheets struct {
	sheets   []page.Printable
	warnings string
	err      error
}

func sheetsIn(path string) readSheets {
	var warnings strings.Builder
	characters, err := charactersIn(&warnings, path)
	for _, c := range characters {
		warn(&warnings, path, c)
	}
	return readSheets{engine.Map(characters, func(c game.Character) page.Printable { return c.Sheet }), warnings.String(), err}
}

func blankCommand() *cobra.Command {
	var out output
	handouts := engine.FlatMap(games.List, game.Any.Handouts)
	word := func(h game.Handout) string { return h.Word }
	names := engine.Map(handouts, word)
	listed := engine.Map(handouts, func(h game.Handout) string { return fmt.Sprintf("  %-18s%s", h.Word, h.Name) })
	completions := engine.Map(handouts, func(h game.Handout) string { return cobra.CompletionWithDesc(h.Word, h.Name) })
	cmd := &cobra.Command{
		Use:               "blank NAME -o OUT.pdf",
		Short:             "Write a blank sheet or a handout as a PDF",
		Long:              "Write a blank sheet or a handout as a PDF. NAME is one of:\n\n" + strings.Join(listed, "\n"),
		Example:           "  tentfold-cli blank stakes -o stakes.pdf\n  tentfold-cli blank rosette --paper a4 --fillable -o blank.pdf",
		Args:              needs("one of "+engine.Series(names, "or"), cobra.ExactArgs(1)),
		ValidArgsFunction: first(words(completions...)),
		RunE: func(cmd *cobra.Command, args []string) error {
			i := slices.IndexFunc(names, func(name string) bool { return engine.SameName(name, args[0]) })
			switch {
			case i < 0:
				return fmt.Errorf("there is no blank called %q; choose %s", args[0], engine.Series(names, "or"))
			case out.fillable && !handouts[i].Fillable:
				fillable := engine.Map(engine.Where(handouts, func(h game.Handout) bool { return h.Fillable }), word)
				return fmt.Errorf("%s has no fillable form; --fillable is for %s", names[i], engine.Series(fillable, "and"))
			}
			return out.write(cmd, handouts[i].Printable)
		},
	}
	out.addFlags(cmd)
	out.addFillableFlag(cmd)
	return cmd
}

func packetCommand() *cobra.Command {
	var out output
	var twoSided bool
	cmd := &cobra.Command{
		Use:   "packet GROUP -o OUT.pdf",
		Short: "Write everything that tonight needs as one PDF",
		Long: "Write the sheets of those attending, the roster, turn cards or the stakes sheet, the handout, and\nwhat is " +
			"prepared. All attend unless marked absent. Pages for the guide only come last.",
		Example:           "  tentfold-cli packet thursday.tentfold --two-sided -o tonight.pdf",
		Args:              needs("one group file", cobra.ExactArgs(1)),
		ValidArgsFunction: first(tentfoldFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			group, err := openGroup(cmd, args[0])
			if err != nil {
				return err
			}
			for _, c := range group.Characters() {
				sayBroken(cmd, args[0], c)
			}
			return out.write(cmd, page.Packet(group.Title()+" packet", group.Tonight(), twoSided))
		},
	}
	out.addFlags(cmd)
	out.addMarksFlag(cmd)
	cmd.Flags().BoolVar(&twoSided, "two-sided", false, "start each sheet on a fresh leaf")
	return cmd
}

// sayBroken names the rules that someone in the packet breaks. Their sheet is printed all the same.
func sayBroken(cmd *cobra.Command, path string, c game.Character) {
	if !c.Attending {
		return
	}
	for _, problem := range engine.Where(c.Check(), engine.Problem.Illegal) {
		cmd.PrintErrf("%s: %s: breaks a rule, and is printed anyway: %v\n", path, c.Name, problem)
	}
}
