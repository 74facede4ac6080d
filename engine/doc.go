// Package engine holds the words that every game's rules share: identities,
// catalogue entries and picks, problems, explained totals and undo history.
//
// Nothing here or below touches the screen, the disk, the clock or global
// randomness. State is a value: an action takes the old state and returns a
// new one, or a [Refusal] that says which rule stands in the way.
package engine

// ID tells one character, group or other made thing from the rest. The caller
// supplies it, normally as a UUID.
type ID string
