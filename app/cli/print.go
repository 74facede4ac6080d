package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/page"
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
			for _, path := range expand(paths) {
				characters, err := charactersIn(cmd, path)
				failures = errors.Join(failures, err)
				for _, c := range characters {
					warn(cmd, path, c)
					sheets = append(sheets, c.Sheet)
				}
			}
			if failures != nil {
				return failures
			}
			if len(sheets) == 1 {
				return out.write(cmd, sheets[0])
			}
			return out.write(cmd, page.Joined("Character sheets", sheets))
		},
	}
	out.addFlags(cmd)
	cmd.Flags().BoolVar(&out.secrets, "secrets", false, "print the answers to Secrets too")
	return cmd
}

func blankCommand() *cobra.Command {
	var out output
	var handouts []game.Handout
	for _, g := range games.List {
		handouts = append(handouts, g.Handouts()...)
	}
	names := engine.Map(handouts, func(h game.Handout) string { return h.Word })
	cmd := &cobra.Command{
		Use:               "blank NAME -o OUT.pdf",
		Short:             "Write a blank sheet or a handout as a PDF",
		Long:              "Write a blank sheet or a handout as a PDF. NAME is one of:\n\n" + strings.Join(engine.Map(handouts, func(h game.Handout) string { return fmt.Sprintf("  %-18s%s", h.Word, h.Name) }), "\n"),
		Example:           "  tentfold-cli blank stakes -o stakes.pdf\n  tentfold-cli blank rosette --paper a4 -o blank.pdf",
		Args:              needs("one of "+engine.Series(names, "or"), cobra.ExactArgs(1)),
		ValidArgsFunction: first(words(engine.Map(handouts, func(h game.Handout) string { return cobra.CompletionWithDesc(h.Word, h.Name) })...)),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, handout := range handouts {
				if engine.SameName(handout.Word, args[0]) {
					return out.write(cmd, handout.Printable)
				}
			}
			return fmt.Errorf("there is no blank called %q; choose %s", args[0], engine.Series(names, "or"))
		},
	}
	out.addFlags(cmd)
	return cmd
}

func packetCommand() *cobra.Command {
	var out output
	var twoSided bool
	cmd := &cobra.Command{
		Use:               "packet GROUP -o OUT.pdf",
		Short:             "Write everything that tonight needs as one PDF",
		Long:              "Write the sheets of those attending, the roster, turn cards or the stakes sheet, the handout, and\nwhat is prepared. All attend unless marked absent. Pages for the guide only come last.",
		Example:           "  tentfold-cli packet thursday.tentfold --two-sided -o tonight.pdf",
		Args:              needs("one group file", cobra.ExactArgs(1)),
		ValidArgsFunction: first(tentfoldFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			group, err := openGroup(cmd, args[0])
			if err != nil {
				return err
			}
			return out.write(cmd, page.Packet(group.Title()+" packet", group.Tonight(), twoSided))
		},
	}
	out.addFlags(cmd)
	cmd.Flags().BoolVar(&twoSided, "two-sided", false, "start each sheet on a fresh leaf")
	return cmd
}
