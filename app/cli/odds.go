package cli

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/engine/schema"
)

func oddsCommand() *cobra.Command {
	var (
		goal  schema.Goal
		style string
		luck  int
	)
	cmd := &cobra.Command{
		Use:   "odds --dice N --style bold|cautious",
		Short: "Give the exact chance of a Schema roll",
		Long: "Give the exact chance that a Schema roll cancels at least so many dangers and buys at least so many augments.\n" +
			"The free reroll is counted, and any luck is spent at its best on skipping it or buying more.",
		Example: "  tentfold-cli odds --dice 5 --style bold --cancel 2 --augments 2 --luck 1\n" +
			"  tentfold-cli odds --dice 3 --style cautious --cancel 1",
		Args: needs("only flags, such as --dice 4", cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("dice") || style == "" {
				return usageError(cmd, errors.New("odds needs --dice and --style"))
			}
			var way schema.Style
			if err := way.UnmarshalText([]byte(style)); err != nil {
				return fmt.Errorf("--style: %w", err)
			}
			chances, err := schema.Odds(goal, way, luck)
			if err != nil {
				return err
			}
			say(cmd, "%v (%s%%)", chances[luck], new(big.Rat).Mul(chances[luck], big.NewRat(100, 1)).FloatString(2))
			return nil
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&goal.Dice, "dice", 0, fmt.Sprintf("dice in the pool, up to %d", schema.MostDice))
	flags.StringVar(&style, "style", "", "bold or cautious")
	flags.IntVar(&goal.Cancel, "cancel", 0, "dangers to cancel")
	flags.IntVar(&goal.Augments, "augments", 0, "augments to buy")
	flags.IntVar(&luck, "luck", 0, fmt.Sprintf("luck that may be spent, up to %d", schema.MostOddsLuck))
	completeFlag(cmd, "style", words(schema.Bold, schema.Cautious))
	return cmd
}
