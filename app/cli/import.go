package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

// importer answers an import's questions as its flags say.
type importer struct {
	merge, replace bool
	// rules says what became of each house-rules file that differed.
	rules   []string
	skipped bool
}

func importCommand() *cobra.Command {
	var im importer
	cmd := &cobra.Command{
		Use:   "import GROUP FILE...",
		Short: "Add characters or house rules to a group file, creating it if need be",
		Long: "Add characters or house rules to a group file. A new group takes the rules of the first file.\n" +
			"A character who is there already but differs is skipped, and the exit code is 1, unless you ask to merge.\n" +
			"One who may be someone else, such as a namesake, is always skipped. If any file is unreadable, nothing is changed.",
		Example: "  tentfold-cli import thursday.tentfold inbox/*.tentfold\n" +
			"  tentfold-cli import thursday.tentfold reply.pdf --merge",
		Args:              needs("a group and at least one file", cobra.MinimumNArgs(2)),
		ValidArgsFunction: tentfoldFiles,
		RunE:              func(cmd *cobra.Command, args []string) error { return im.run(cmd, args[0], expand(args[1:])) },
	}
	cmd.Flags().BoolVar(&im.merge, "merge", false, "keep what either side has changed; skip a character if both have changed one line")
	cmd.Flags().BoolVar(&im.replace, "replace", false, "as --merge, but the file wins each clash, and its house rules do too")
	return cmd
}

func (im *importer) run(cmd *cobra.Command, groupPath string, paths []string) error {
	home, err := store.FindHome()
	// Only a group that exists needs the home, for its backup.
	if err != nil && !library.Gone(groupPath) {
		return err
	}
	groups := library.New(library.Config{
		Home: home, Games: games.All, Now: time.Now, NewID: newID,
	})
	done := groups.ImportInto(groupPath, paths, im.answer)
	if done.Warnings != nil {
		cmd.PrintErrln(done.Warnings)
	}
	if done.Err != nil {
		return done.Err
	}
	for _, line := range im.rules {
		say(cmd, "%s", line)
	}
	for _, path := range done.RulesInUse {
		say(cmd, "%s: the group has these house rules", path)
	}
	for _, name := range done.Prepared {
		say(cmd, "%s: among the group's Conflicts", name)
	}
	for _, outcome := range done.Outcomes {
		reportOutcome(cmd, outcome)
		im.skipped = im.skipped || outcome.Result == library.Skipped || outcome.Unread
	}
	if im.skipped {
		return errFindings
	}
	return nil
}

func (im *importer) answer(question library.Question) {
	switch q := question.(type) {
	case *library.RulesQuestion:
		if q.Replaces && !im.replace {
			im.rules = append(im.rules, q.Path+": skipped, since the group has other house rules; use --replace to take these")
			im.skipped = true
			return
		}
		q.Adopt()
		im.rules = append(im.rules, q.Path+": house rules taken")
		im.rules = append(im.rules, engine.Map(q.Summary, func(line string) string { return "  " + line })...)
	case *library.CharacterQuestion:
		clashes := q.By(merge.Both)
		if q.Doubtful || !im.replace && (!im.merge || len(clashes) > 0) {
			q.Skip()
			return
		}
		for _, clash := range clashes {
			clash.Choice = merge.Theirs
		}
		q.Merge()
	}
}

func reportOutcome(cmd *cobra.Command, outcome library.Outcome) {
	result := resultInWords(outcome)
	if outcome.Unread && outcome.Result == library.AlreadyThere {
		result = "nothing new in its fields"
	}
	if outcome.Unread {
		result += ", but not all of the sheet could be read"
	}
	say(cmd, "%s: %s: %s", outcome.Path, outcome.Name, result)
	if outcome.Result == library.Updated || outcome.Result == library.Skipped && outcome.Doubted == "" {
		for _, change := range outcome.Merge.Changes {
			if line := changeInWords(change, outcome.Result); line != "" {
				say(cmd, "  %s: %s", change.Part, line)
			}
		}
	}
	if outcome.Merge.PaidOnce && outcome.Result != library.Skipped {
		say(cmd, "  XP that both sides entered for a session is counted once")
	}
	if len(outcome.NewEntries) > 0 {
		say(cmd, "  added to the group's rules: %s", engine.Series(outcome.NewEntries, "and"))
	}
	if outcome.Result == library.Added || outcome.Result == library.Updated {
		warn(cmd.ErrOrStderr(), outcome.Path, game.Character{Name: outcome.Name, Check: outcome.Check})
	}
}

func resultInWords(outcome library.Outcome) string {
	parts := func(changes []*merge.Change) string {
		return engine.Series(slices.Compact(engine.Map(changes, func(change *merge.Change) string { return change.Part })), "and")
	}
	switch clashes := outcome.Merge.By(merge.Both); {
	case outcome.Result == library.AlreadyThere:
		return "already there"
	case outcome.Result == library.NothingNew && outcome.Merge.Unsure:
		return "kept the group's " + parts(outcome.Merge.Changes) + ", since the file is as it was sent; " +
			"if it is from another copy of this group, choose in the window"
	case outcome.Result == library.NothingNew || outcome.Result == library.Declined:
		return "nothing new in the file"
	case outcome.Result == library.Updated:
		return "merged"
	case outcome.Result != library.Skipped:
		return "added"
	case outcome.Doubted != "":
		return fmt.Sprintf("skipped, since the file may be of someone else (it differs in %s); open it in the window to say which",
			parts(outcome.Merge.Changes))
	case len(clashes) > 0:
		return "skipped, since it clashes in " + parts(clashes) + "; choose in the window, or use --replace to let the file win"
	}
	return "skipped, since it differs in " + parts(outcome.Merge.Changes) + "; use --merge to keep the changes of both"
}

// changeInWords is "" for what the group has changed, which stays as it is.
func changeInWords(change *merge.Change, result library.Result) string {
	quoted := func(line string) string {
		if line == "" {
			return "nothing"
		}
		return "“" + line + "”"
	}
	switch {
	case change.By == merge.Group:
		return ""
	case change.Clash() && result == library.Skipped:
		return quoted(change.Ours) + " in the group, but " + quoted(change.Theirs) + " in the file"
	case change.Ours == "":
		return "the file adds " + quoted(change.Theirs)
	case change.Theirs == "":
		return "the file removes " + quoted(change.Ours)
	}
	return "the file has " + quoted(change.Theirs) + " for " + quoted(change.Ours)
}
