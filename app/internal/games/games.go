// Package games is the list of games. Each folder here holds all of one game outside its rules.
package games

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/engine/campaign"
)

// All is every game, as the library keeps it.
var All = library.Games{library.For(rosette.Game), library.For(schema.Game)}

// List is the same games, for reading a file without keeping it.
var List = All.List()

// TableOf makes an open group of any game fit to be served to browsers.
func TableOf(group library.Group) web.Table {
	return cmp.Or(tableOf(rosette.Game, group), tableOf(schema.Game, group))
}

func tableOf[R any, C campaign.Character[C], T any](g game.Game[R, C, T], group library.Group) web.Table {
	if kept, ok := group.(*library.GroupOf[R, C, T]); ok {
		return web.TableOf[R, C, T](g, kept)
	}
	return nil
}
