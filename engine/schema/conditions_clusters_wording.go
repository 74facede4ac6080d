package schema

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Explain puts what a stage does into words.
func (c Cluster) Explain(stage Stage) string {
	of, _ := c.Stage(stage.Of)
	var rules []string
	say := func(applies bool, rule string) {
		if applies {
			rules = append(rules, rule)
		}
	}
	at := fmt.Sprintf("%s %d", of.Name, stage.From)
	if stage.To > stage.From {
		at += fmt.Sprintf(" to %d", stage.To)
	}
	say(stage.Role == Offer, "At "+at+", you may take this in place of the rest of that roll's levels.")
	say(stage.Role == Final, "One level past the last stage brings this.")
	say(stage.Role == Shield, "Spend a level of this to block a level of incoming "+c.blockable()+".")
	say(stage.Reverts, "A new level turns it back into "+of.Name+", and is added.")
	say(stage.Penalty > 0, "Every roll loses "+engine.Count(stage.Penalty, "die")+".")
	pace := cmp.Or(map[int]string{1: "week", 13: "season", 52: "year"}[stage.Fades], engine.Count(stage.Fades, "week"))
	paused := engine.Map(stage.PausedBy, func(key engine.Key) string {
		by, _ := c.Stage(key)
		return by.Name
	})
	if len(paused) > 0 {
		pace += ", unless you have " + engine.Series(paused, "or")
	}
	say(stage.Fades > 0, "Drops by 1 every "+pace+".")
	return strings.Join(rules, " ")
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
