// Package assets embeds the data that ships with Tentfold: a folder of TOML
// catalogues for each game.
package assets

import "embed"

// Catalogues holds each game's lists, as GAME/NAME.toml.
//
//go:embed */*.toml
var Catalogues embed.FS
