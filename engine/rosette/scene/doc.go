// Package scene plays Rosette Diceless: Conflicts, Challenges, and what
// happens between them.
//
// Every action takes a [rosette.Group] and returns a new one with lines in its log, or
// the old one and an [engine.Refusal]. [Look] reads a group for a screen.
//
// A Challenge is entered a choice at a time. [Stage.Options] lists what each
// party could bring, with the reason against any that is barred, and [Choose]
// accepts exactly those without one. [Stage.Outcome] works out the result, and
// [Apply] marks that same outcome on the sheets.
//
// [Publish] copies out what the whole room may see, and a [Seating] what one player may know besides.
//
// The log has a line of story for each action, and its sums as working. A player who
// keeps only their own sheet goes through the same steps with [AttackSolo] and [DefendSolo].
//
// A [Playthrough] runs the same actions on one stage with no log, for playing a Conflict many times over.
//
// Beside the rules stand repairs, such as [SetStress], which set a value
// directly and are logged as the table's decision.
package scene
