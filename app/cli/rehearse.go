package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/rehearsal"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func rehearseCommand() *cobra.Command {
	var name string
	options := rehearsal.Config{Openings: rehearsal.Some}
	cmd := &cobra.Command{
		Use:   "rehearse GROUP",
		Short: "Estimate how each prepared Rosette Conflict will go",
		Long: "Play each prepared Conflict many times against the PCs who attend, and give a line for each.\n" +
			"The headline is for a table that finds some openings for Skills and Edges; few and many follow.",
		Example: "  tentfold-cli rehearse thursday.tentfold\n  tentfold-cli rehearse thursday.tentfold --conflict \"The " +
			"Flood\" --runs 5000",
		Args:              needs("one group file", cobra.ExactArgs(1)),
		ValidArgsFunction: first(tentfoldFiles),
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Runs < 1 || options.Runs > rehearsal.MostRuns {
				return usageError(cmd, fmt.Errorf("--runs must be from 1 to %d, not %d", rehearsal.MostRuns, options.Runs))
			}
			read, err := openGroup(cmd, args[0])
			if err != nil {
				return err
			}
			group, err := game.GroupIn(rosettegame.Game, read)
			if err != nil {
				return fmt.Errorf("%s: this group plays %s, and only Rosette Diceless has Conflicts to rehearse", args[0],
					read.Game().Title())
			}
			if err := rehearseAll(cmd, group.Identified(countedIDs()), name, options); err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&name, "conflict", "", "rehearse only the Conflict with this name")
	cmd.Flags().IntVar(&options.Runs, "runs", rehearsal.UsualRuns, fmt.Sprintf("how many times to play each, up to %d", rehearsal.MostRuns))
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the same seed gives the same result")
	return cmd
}

// countedIDs stand in for those that a file typed by hand leaves out.
func countedIDs() func() engine.ID {
	n := 0
	return func() engine.ID {
		n++
		return engine.ID(fmt.Sprint("unnamed-", n))
	}
}

// rehearseAll fails only if it can rehearse nothing. Otherwise a Conflict that cannot be rehearsed has the reason for its line.
func rehearseAll(cmd *cobra.Command, group rosette.Group, name string, options rehearsal.Config) error {
	all := group.Table.Plans
	plans := engine.Where(all, func(plan rosette.Plan) bool { return name == "" || engine.SameName(scene.PlanName(plan), name) })
	switch {
	case len(all) == 0:
		return errors.New("no Conflict is prepared; prepare one on the Play tab")
	case len(plans) == 0:
		return fmt.Errorf("no prepared Conflict is called %q; choose %s", name, engine.Series(engine.Map(all, scene.PlanName), "or"))
	}
	var refusals []error
	for _, plan := range plans {
		line, err := rehearsalLine(cmd, group, plan, options)
		if err != nil {
			refusals = append(refusals, fmt.Errorf("%s: not rehearsed. %w", scene.PlanName(plan), err))
			continue
		}
		say(cmd, "%s: %s", scene.PlanName(plan), line)
	}
	if len(refusals) == len(plans) {
		return errors.Join(refusals...)
	}
	for _, refusal := range refusals {
		cmd.PrintErrln(refusal)
	}
	return nil
}

func rehearsalLine(cmd *cobra.Command, group rosette.Group, plan rosette.Plan, options rehearsal.Config) (string, error) {
	reports := map[rehearsal.Openings]rehearsal.Report{}
	for _, options.Openings = range []rehearsal.Openings{rehearsal.Some, rehearsal.Few, rehearsal.Many} {
		report, err := rehearsal.Run(cmd.Context(), group, plan, options)
		if err != nil {
			return "", err
		}
		reports[options.Openings] = report
	}
	usual := reports[rehearsal.Some]
	return fmt.Sprintf("%s That is an estimate: %d%% with few openings, %d%% with many. %s", usual.Headline(),
		reports[rehearsal.Few].Chance(), reports[rehearsal.Many].Chance(), engine.Join(" ", usual.Helpers(), usual.Details())), nil
}
