package rosette

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine/campaign"
)

// oldSums is how version 0.1.0 ended the line of an Attack: "(8 against Nerve 7; boosted by Roar)."
var oldSums = regexp.MustCompile(` \(-?\d+ against (Vigor|Wits|Nerve) -?\d+(; .*)?\)\.$`)

// SumsApart returns a log in which each of version 0.1.0's Attacks is a line of story and then one of working.
// Its sums give an NPC's Defenses away, so they must not count as the story that players are sent.
func SumsApart(log campaign.Log) campaign.Log {
	holdsSums := func(line campaign.Line) bool {
		return !line.Working && line.Kind == "" && strings.HasSuffix(line.Text, ").") && oldSums.MatchString(line.Text)
	}
	lines := log.Lines()
	if !slices.ContainsFunc(lines, holdsSums) {
		return log
	}
	var apart []campaign.Line
	for _, line := range lines {
		if holdsSums(line) {
			apart = append(apart, campaign.Line{Session: line.Session, Text: oldSums.ReplaceAllString(line.Text, ".")})
			line.Working = true
		}
		apart = append(apart, line)
	}
	return campaign.LogOf(apart)
}
