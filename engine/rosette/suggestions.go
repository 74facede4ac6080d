package rosette

import "github.com/tentfold/tentfold/engine/internal/shipped"

// Suggestions are Tentfold's own ideas for what the book leaves to the player.
type Suggestions struct {
	Names       []string `toml:"names"`
	Appearances []string `toml:"appearances"`
	Skills      []string `toml:"skills"`
	Quirks      []string `toml:"quirks"`
	Bonds       []string `toml:"bonds"`
	// Partners stand in for another player's character until one is known.
	Partners        []string `toml:"partners"`
	SecretQuestions []string `toml:"secret_questions"`
	// Conflicts has ideas for each kind of Conflict.
	Conflicts []ConflictIdeas `toml:"conflict"`
}

// ConflictIdeas are suggestions for preparing one kind of Conflict.
type ConflictIdeas struct {
	Kind         string   `toml:"kind"`
	Goals        []string `toml:"goals"`
	Consequences []string `toml:"consequences"`
}

var suggestions = shipped.List[Suggestions]("rosette/suggestions.toml")

// Suggested returns the suggestion lists, which the caller must not change.
func Suggested() Suggestions { return suggestions() }
