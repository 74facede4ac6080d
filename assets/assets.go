// Package assets embeds what ships with Tentfold: its name and icon, and a
// folder of TOML catalogues for each game.
package assets

import "embed"

// What the programs call themselves. FyneApp.toml says the same.
const (
	Name    = "Tentfold"
	ID      = "io.github.tentfold"
	Version = "0.3.0"
)

// Catalogues holds each game's lists, as GAME/NAME.toml.
//
//go:embed */*.toml
var Catalogues embed.FS

// Icon is the program's icon, as SVG.
//
//go:embed icon.svg
var Icon []byte

// WindowIcon is the same as a PNG, which saves drawing it at each launch.
//
//go:embed icon.png
var WindowIcon []byte

// RosetteSample is a group of our own invention, with its Conflicts prepared.
//
//go:embed rosette/sample.json
var RosetteSample []byte
