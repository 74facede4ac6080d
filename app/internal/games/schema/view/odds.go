package view

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Odds is the chance of what the board asks for. It has no Answer while there is nothing to work out.
type Odds struct {
	Question, Answer string
	// Asked is the board's goal, and Goal the one that is shown. Team is how many assistants throw for its augments.
	Asked, Goal schema.Goal
	Team        int
	// Columns are the chances for each amount of luck, while the chart is open.
	Columns []Chances
	Axis    string
}

// Chances are the cautious and the bold chance for one amount of luck. A team has no bold one.
type Chances struct {
	Label, Tip string
	// Shares run from 0 to 1, and Percents word them.
	Shares   []float64
	Percents []string
}

func (b *builder) odds() Odds {
	odds := Odds{Asked: schema.GoalOf(b.g), Team: len(b.roll.Assistants), Question: "Chance to "}
	if odds.Team > 0 {
		odds.Asked.Augments, odds.Question = 1, "The team's chance to "
	}
	odds.Goal = odds.Asked
	if b.TriedFor == odds.Asked {
		odds.Goal = b.Tried
	}
	if b.g.Table.HideOdds || odds.Goal.Dice <= 0 || odds.Goal.Dice > schema.MostDice || !b.weighing() {
		return Odds{}
	}
	odds.Question += cmp.Or(aims(odds.Goal.Cancel, odds.Goal.Augments), "do nothing")
	columns := b.chancesByLuck(odds.Goal, odds.Team)
	for _, unaided := range atMost(columns, 1) {
		odds.Answer = unaided.Percents[0] + "%"
		if odds.Team == 0 {
			odds.Answer += " if cautious, " + unaided.Percents[1] + "% if bold"
		}
	}
	if b.OddsCharted {
		odds.Columns, odds.Axis = columns, "%, by "+b.g.Rules.Luck()+" spent"
	}
	return odds
}

// weighing reports whether the roller has stakes to weigh, and no dice yet.
func (b *builder) weighing() bool {
	return len(b.roll.Dice.Faces) == 0 && (b.OnSheet || b.early() && b.roll.Laid() && !b.wantsStakes() && !b.settling()) &&
		!b.onPhone(b.roller.ID)
}

// chancesByLuck has the chances with no luck spent, and for the chart with each amount that the roller has.
func (b *builder) chancesByLuck(goal schema.Goal, team int) (columns []Chances) {
	// An axis with more columns, or a longer word for luck, has room for numbers only.
	const mostColumns, mostNamedColumns, longestLuckName = 8, 6, 5
	luck := 0
	if b.roller.ID != "" && b.OddsCharted {
		luck = min(schema.LuckLeft(b.g.Rules, b.roller), mostColumns-1)
	}
	cautious, _ := schema.Odds(goal, schema.Cautious, luck)
	bold, _ := schema.Odds(goal, schema.Bold, luck)
	if team > 0 {
		cautious, _ = schema.TeamOdds(goal, team, luck)
	}
	for i := range cautious {
		column := Chances{Label: strconv.Itoa(i), Tip: fmt.Sprintf("Spending up to %d: cautious %v", i, cautious[i])}
		if luck < mostNamedColumns && len(b.g.Rules.Luck()) <= longestLuckName {
			column.Label += " " + b.g.Rules.Luck()
		}
		column.add(cautious[i])
		if team == 0 {
			column.add(bold[i])
			column.Tip += fmt.Sprintf(", bold %v", bold[i])
		}
		columns = append(columns, column)
	}
	return columns
}

// add never rounds a chance to a certainty.
func (c *Chances) add(chance *big.Rat) {
	share, _ := chance.Float64()
	percent := strconv.Itoa(int(math.Round(share * 100)))
	if share > 0 && share < 0.005 {
		percent = "<1"
	} else if share > 0.99 && share < 1 {
		percent = "99"
	}
	c.Shares, c.Percents = append(c.Shares, share), append(c.Percents, percent)
}

// aims words what some dice are for, or is "".
func aims(dangers, augments int) string {
	var parts []string
	if dangers > 0 {
		parts = append(parts, "cancel "+engine.Count(dangers, "danger"))
	}
	if augments > 0 {
		parts = append(parts, "buy "+engine.Count(augments, "augment"))
	}
	return strings.Join(parts, " and ")
}
