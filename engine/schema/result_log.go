package schema

import (
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// workingLine is the roll's dice and sums, which the log keeps under its story.
func (o *resolution) workingLine() string {
	list := func(verb string, tiles []Tile, match func(Token) bool) string {
		return words.Around(verb+" ", strings.Join(o.stakesWith(tiles, match), ", "), "")
	}
	roll := o.roll
	who := engine.Join(", ", RollerName(o.before), roll.Pool.title(), string(StyleOf(o.before)))
	if len(roll.Dice.Faces) > 0 {
		who += " (" + strings.Join(engine.Map(roll.Dice.Faces, Face.sign), " ") + ")"
	}
	stakes := engine.Join("; ",
		list("cancels", roll.Dangers, func(t Token) bool { return t.Cancelled }),
		list("gains", roll.Augments, func(Token) bool { return true }),
		list("suffers", roll.Dangers, Token.suffered),
		list("feints:", roll.Dangers, func(t Token) bool { return t.Feint }))
	var results []string
	for _, c := range o.changes {
		if c.Result == "" && c.Source.automatic() {
			c.Result = c.Cause
		}
		if !c.Edit.Skipped {
			results = append(results, c.Result)
		}
	}
	return engine.Join(". ", engine.Join(": ", who, stakes), engine.Join("; ", results...)) + "."
}
