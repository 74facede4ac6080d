package schema

import (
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
	say(stage.Role == Offer, "At "+at+", you may take this in place of further levels.")
	say(stage.Role == Final, "One level past the last stage brings this.")
	say(stage.Role == Shield, "Spend a level to block a level.")
	say(stage.Reverts, "A new level turns it back into "+of.Name+".")
	say(stage.Penalty > 0, "Every roll loses "+engine.Count(stage.Penalty, "die")+".")
	pace := engine.Count(stage.Fades, "week")
	if stage.Fades == 1 {
		pace = "week"
	}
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
