// Package schema holds the rules of Levi Kornelsen's Schema, and of its
// Delvers set-up.
//
// [Rules] are one table's options and amendments; they give the catalogues in
// play. A [Character] stores only choices. Everything else is worked out from
// the two together: totals such as [MaxLuck], the problems that [Check] finds,
// and the offers for a picker, which come from the same findings as Check.
//
// Delvers reuses the same shapes: an ability is a [Field] and a proficiency is
// a [Skill].
//
// Play happens on a [Group]'s [Table]. The guide lays a [Board], the player
// builds a [Pool] and assigns dice, and [Finish] lands what is left on
// conditions, health and counters; [Preview] is the same run, not kept, and
// [PhaseOf] says how far the roll has come. An action in play returns a new
// group, or an [engine.Refusal] if a rule stands in the way or it does not
// understand an argument. Those that set a value directly are logged as the
// table's decision.
//
// Files are prefixed by subject: character, check, catalogue and rules for making
// characters; board, roll, result, reference, conditions and table for play.
//
// Edits to a character return a changed copy and never refuse.
// A choice that breaks a rule stays on the character and is reported.
// Catalogues are shared, so callers must not change them.
package schema
