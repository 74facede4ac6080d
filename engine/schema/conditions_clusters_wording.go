package schema

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Explain puts what a stage does into words.
func (c Cluster) Explain(stage Stage) string {
	of, _ := c.Stage(stage.Of)
	at := fmt.Sprintf("%s %d", of.Name, stage.From)
	if stage.To > stage.From {
		at += fmt.Sprintf(" to %d", stage.To)
	}
	pace := cmp.Or(map[int]string{1: "week", 13: "season", 52: "year"}[stage.Fades], engine.Count(stage.Fades, "week"))
	paused := engine.Map(stage.PausedBy, func(key engine.Key) string {
		by, _ := c.Stage(key)
		return by.Name
	})
	if len(paused) > 0 {
		pace += ", unless you have " + engine.Series(paused, "or")
	}
	return engine.Join(" ",
		words.If(stage.Role == Offer, "At "+at+", you may take this in place of the rest of that roll's levels."),
		words.If(stage.Role == Final, "One level past the last stage brings this."),
		words.If(stage.Role == Shield, "Spend a level of this to block a level of incoming "+c.blockable()+"."),
		words.If(stage.Reverts, "A new level turns it back into "+of.Name+", and is added."),
		words.If(stage.Penalty > 0, "Every roll loses "+engine.Count(stage.Penalty, "die")+"."),
		words.If(stage.Fades > 0, "Drops by 1 every "+pace+"."))
}

// blockable names the stages that a level first lands on, which is where a shield stops it.
func (c Cluster) blockable() string {
	var names []string
	for i, stage := range c.Stages {
		if i == 0 || stage.Role == Apart {
			names = append(names, stage.Name)
		}
	}
	return engine.Series(names, "or")
}
