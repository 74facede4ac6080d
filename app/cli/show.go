package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
)

func showCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "show FILE",
		Short:             "Write a sheet as plain text, without Secret answers",
		Example:           "  tentfold-cli show mara.tentfold",
		Args:              needs("one file", cobra.ExactArgs(1)),
		ValidArgsFunction: first(tentfoldFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			characters, err := charactersIn(cmd.ErrOrStderr(), args[0])
			if err != nil {
				return err
			}
			texts := engine.Map(characters, func(c game.Character) string {
				warn(cmd.ErrOrStderr(), args[0], c)
				return strings.TrimSpace(c.Text())
			})
			say(cmd, "%s", strings.Join(texts, "\n\n----\n\n"))
			return nil
		},
	}
}

func listCommand() *cobra.Command {
	choices := engine.Series(games.List.Names(), "or")
	return &cobra.Command{
		Use:               "list " + strings.Join(games.List.Names(), "|"),
		Short:             "List every catalogue entry with its summary",
		Example:           "  tentfold-cli list rosette | grep -i wear",
		Args:              needs(choices, cobra.ExactArgs(1)),
		ValidArgsFunction: first(words(games.List.Names()...)),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, ok := games.List.Named(args[0])
			if !ok {
				return fmt.Errorf("there is no game called %q; choose %s", args[0], choices)
			}
			var out page.Plain
			out.Line("", g.Title())
			for _, listing := range g.Catalogue() {
				out.List(listing.Heading, engine.Map(listing.Entries, func(entry engine.Entry) string {
					return engine.Join(": ", entry.Name+page.Prefixed(", p. ", page.Number(entry.Page)), entry.Summary)
				})...)
			}
			say(cmd, "%s", strings.TrimSpace(out.String()))
			return nil
		},
	}
}
