package cli

import (
	"time"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

func importCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:   "import GROUP FILE...",
		Short: "Add characters to a group file, creating it if need be",
		Long: "Add characters to a group file. A new group takes the rules of the first file.\n" +
			"A character who is there already but differs is skipped, and the exit code is 1.\n" +
			"If any file is unreadable, nothing is changed.",
		Example:           "  tentfold-cli import thursday.tentfold inbox/*.tentfold",
		Args:              needs("a group and at least one file", cobra.MinimumNArgs(2)),
		ValidArgsFunction: tentfoldFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			return importFiles(cmd, args[0], expand(args[1:]), replace)
		},
	}
	cmd.Flags().BoolVar(&replace, "replace", false, "take the file's version of a changed character; Secret answers that it lacks are kept")
	return cmd
}

func importFiles(cmd *cobra.Command, groupPath string, paths []string, replace bool) (skipped error) {
	home, err := store.FindHome()
	// Only a group that exists needs the home, for its backup.
	if err != nil && !library.Gone(groupPath) {
		return err
	}
	groups := library.New(library.Config{
		Home: home, Games: games.All, Now: time.Now, NewID: func() engine.ID { return engine.ID(uuid.NewString()) },
	})
	done := groups.ImportInto(groupPath, paths, func(question library.Question) {
		// A group keeps its own house rules, so only characters are answered for.
		character, ok := question.(*library.CharacterQuestion)
		switch {
		case ok && replace:
			character.Replace()
		case ok:
			character.Skip()
			skipped = errFindings
		}
	})
	if done.Warnings != nil {
		cmd.PrintErrln(done.Warnings)
	}
	if done.Err != nil {
		return done.Err
	}
	for _, name := range done.Prepared {
		say(cmd, "%s: among the group's Conflicts", name)
	}
	for _, outcome := range done.Outcomes {
		say(cmd, "%s: %s: %s", outcome.Path, outcome.Name, resultInWords(outcome))
		if len(outcome.NewEntries) > 0 {
			say(cmd, "  added to the group's rules: %s", engine.Series(outcome.NewEntries, "and"))
		}
		if outcome.Result == library.Added || outcome.Result == library.Updated {
			warn(cmd.ErrOrStderr(), outcome.Path, game.Character{Name: outcome.Name, Check: outcome.Check})
		}
		for _, change := range outcome.SecretChanges {
			cmd.PrintErrf("%s: %s: warning: %s; the group as it was is among its backups\n", outcome.Path, outcome.Name, change)
		}
	}
	return skipped
}

func resultInWords(outcome library.Outcome) string {
	switch differs := engine.Series(outcome.Differences, "and"); outcome.Result {
	case library.AlreadyThere:
		return "already there"
	case library.Updated:
		return "replaced; it differed in " + differs
	case library.Skipped:
		return "skipped, since it differs in " + differs + "; use --replace to take it"
	}
	return "added"
}
