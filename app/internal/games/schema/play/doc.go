// Package play is Schema's Play tab: the board, which the guide runs, and My sheet,
// which one player plays from. The board reads from left to right as a roll does:
// who rolls and with what, the stakes, then the step in hand.
//
// Both views are a [screen] made of the same parts. On My sheet the parts are given
// the group as [schema.OnOwnSheet] has it, so that they work on that player's own roll.
// A roll that is being prepared has the board's parts in the same way, through [schema.Preparing].
//
// Each part builds its widgets once and watches the group. A control is greyed
// out by running its action and keeping only the refusal, so no rule is written here.
package play
