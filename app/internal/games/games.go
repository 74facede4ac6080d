// Package games is the list of games. Each folder here holds all of one game outside its rules.
package games

import (
	"github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/library"
)

// All is every game, as the library keeps it.
var All = library.Games{library.For(rosette.Game), library.For(schema.Game)}

// List is the same games, for reading a file without keeping it.
var List = All.List()
