package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

func importCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:   "import GROUP FILE...",
		Short: "Add characters to a group file, creating it if need be",
		Long: "Add characters to a group file. A new group takes the rules of the first file.\n" +
			"A character who is there already but differs is skipped, and the exit code is 1.\nIf any file is unreadable, nothing is changed.",
		Example:           "  tentfold-cli import thursday.tentfold inbox/*.tentfold",
		Args:              needs("a group and at least one file", cobra.MinimumNArgs(2)),
		ValidArgsFunction: tentfoldFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			return store.Exclusively(args[0], func() error { return importFiles(cmd, args[0], expand(args[1:]), replace) })
		},
	}
	cmd.Flags().BoolVar(&replace, "replace", false, "take the file's version of a changed character; Secret answers that it lacks are kept")
	return cmd
}

func importFiles(cmd *cobra.Command, groupPath string, paths []string, replace bool) error {
	group, err := openGroup(cmd, groupPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var failures, skipped error
	var report []string
	for _, path := range paths {
		file, err := open(cmd, path)
		if err != nil {
			failures = errors.Join(failures, err)
			continue
		}
		if group == nil {
			group = file.Founding(strings.TrimSuffix(filepath.Base(groupPath), filepath.Ext(groupPath)))
		}
		var outcomes []game.Outcome
		if group, outcomes, err = group.Importing(file, replace, func() engine.ID { return engine.ID(uuid.NewString()) }); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", path, err))
		}
		for _, outcome := range outcomes {
			var done string
			switch differs := engine.Series(outcome.Differences, "and"); {
			case outcome.Match == campaign.Stranger:
				done = "added"
			case outcome.Match == campaign.Identical:
				done = "already there"
			case replace:
				done = "replaced; it differed in " + differs
			default:
				done, skipped = "skipped, since it differs in "+differs+"; use --replace to take it", errFindings
			}
			report = append(report, fmt.Sprintf("%s: %s: %s", path, outcome.Name, done))
		}
	}
	if failures != nil {
		return failures
	}
	data, err := group.Bytes()
	if err == nil {
		err = keepOriginal(groupPath)
	}
	if err == nil {
		err = store.Replace(groupPath, data, store.Private)
	}
	if err != nil {
		return err
	}
	for _, line := range report {
		say(cmd, "%s", line)
	}
	return skipped
}

// keepOriginal puts a group among its backups, where the window can restore it, before it is rewritten.
func keepOriginal(path string) error {
	original, err := store.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	home, homeErr := store.FindHome()
	path, pathErr := filepath.Abs(path)
	if err = errors.Join(err, homeErr, pathErr); err != nil {
		return err
	}
	return home.BackupsOf(path).Add(original, time.Now())
}
