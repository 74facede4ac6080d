package schema

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Choice is one thing that a token on a tile can stand for: a flaw, an
// improvement, a trick, or a counter of a chase.
type Choice struct {
	Key           engine.Key
	Name, Summary string
	// Taken counts the tile's tokens that stand for it.
	Taken int
	// Refusal says why it cannot take another, or is nil.
	Refusal error
}

// Choices lists what a stake's tokens can stand for on this board. Most have nothing to choose.
func Choices(g Group, stake engine.Key) []Choice {
	tile := g.Table.Roll.Tile(stake)
	var choices []Choice
	switch tile.Lands.Does { //nolint:exhaustive // the other effects have no choices
	case AddFlaw, Improve:
		choices = craftChoices(g.Rules, g.Table.Roll.Board, tile)
	case PullTrick:
		choices = trickChoices(g.Rules, tile)
	case GainLead, StallPursuer:
		choices = chaseChoices(g.Table, tile)
	}
	for i := range choices {
		choices[i].Taken = tile.tokensFor(choices[i].Key)
	}
	return choices
}

func (t Tile) tokensFor(choice engine.Key) int {
	return engine.CountOf(t.Tokens, func(token Token) bool { return token.Choice == choice })
}

// resolveChoice checks a choice for a new token; a blank one becomes the first that is open.
func resolveChoice(g Group, tile Tile, key engine.Key) (engine.Key, error) {
	choices := Choices(g, tile.Stake)
	if len(choices) == 0 && key == "" {
		return "", nil
	}
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Key == key || key == "" && c.Refusal == nil })
	switch {
	case i >= 0:
		return choices[i].Key, choices[i].Refusal
	case key == "":
		return "", choices[0].Refusal
	}
	return "", errGone
}
