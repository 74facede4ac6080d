package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// SessionRules is how Schema starts, ends and pays for a session.
func SessionRules() campaign.SessionRules[Rules, Character, Table] {
	return campaign.SessionRules[Rules, Character, Table]{Start: StartSession, End: EndSession, Pay: Rules.Pay, Ending: sessionEnding}
}

func sessionEnding(r Rules) string {
	return fmt.Sprintf("Everyone who took part earns %d XP, as set under House rules. %s refills when the next session starts.",
		r.SessionXP(), r.Luck())
}

// StartSession opens a session and refills everyone's luck and feat points, though a
// group's first session takes the sheets as they are. Health comes back only with rest.
func StartSession(g Group, date campaign.Date) (Group, error) {
	g, err := g.StartingSession(date)
	if err != nil || len(g.Sessions) == 1 {
		return g, err
	}
	g.Table.Awards = nil
	if !anyLuckSpent(g) {
		return g, nil
	}
	g.Characters = engine.AllEdited(g.Characters, func(c *Character) { c.LuckSpent, c.FeatPointsSpent = 0, 0 })
	return g.LoggingWorking(fmt.Sprintf("Everyone's %s is refilled.", g.Rules.Luck())), nil
}

func anyLuckSpent(g Group) bool {
	return slices.ContainsFunc(g.Characters, func(c Character) bool { return c.LuckSpent != 0 || c.FeatPointsSpent != 0 })
}

// RefillingSession is the number of the session that [StartSession] would open, if that would refill anyone's luck. Otherwise it is 0.
func RefillingSession(g Group) int {
	if g.InSession() || len(g.Sessions) == 0 || !anyLuckSpent(g) {
		return 0
	}
	return len(g.Sessions) + 1
}

// ResumeSession opens a session in the middle of paused action, and so refills nothing.
func ResumeSession(g Group, date campaign.Date) (Group, error) { return g.StartingSession(date) }

// SetPace sets the XP that a session pays: 1 is slow, 2 moderate and 3 fast.
func SetPace(g Group, xp int) (Group, error) {
	if xp < 1 || xp > 3 {
		return g, engine.Refuse("A session pays 1, 2 or 3 XP.")
	}
	g.Rules.Pace = xp
	return g, nil
}

// EndSession closes the session and pays those who came at the table's pace.
func EndSession(g Group) (Group, error) {
	if g.InSession() {
		g = recordFightEnd(g)
	}
	return g.EndingSession(g.Rules.Pay())
}
