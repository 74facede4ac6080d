// Package play draws Schema's Play tab: the board, which the guide runs, My sheet, which one player
// plays from, and the place where rolls are prepared.
//
// What each of them shows and offers is worked out in the game's view package. A [screen] holds the
// latest view, and its widgets are built once, each tied by a [bind.Form] to the part of that view which it draws.
// A click uses a control. If that asks for a dialog, the files named dialog_* have it.
package play
