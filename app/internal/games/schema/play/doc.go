// Package play is Schema's Play tab. It reads from left to right as a roll
// does: who rolls and with what, the stakes, then the dice and the result.
//
// Each part builds its widgets once and registers a watcher, which brings them
// up to date with the group. A control is greyed out by running its action and
// keeping only the refusal, so no rule is written here.
package play
