package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/shipped"
)

var terms = shipped.Glossary("schema/terms.toml")

// Terms explains the game's own words.
func Terms() engine.Glossary { return terms() }
