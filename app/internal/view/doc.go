// Package view describes play as values: what someone is shown, and what they can do.
//
// A game builds a view from the group and from who is looking. It is made of
// [Section], [Control] and [Prompt] values, which a window or a web page only
// lays out. Using a control hands its [Action] to the [Dispatcher], the one way
// in which play changes a group. G is the game's group throughout.
package view
