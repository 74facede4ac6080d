package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// EndScene clears the board, the scenery, the foes and all counters but
// issues. What was invoked for the scene ends, and cues can be rewarded afresh.
func EndScene(g Group) (Group, error) {
	g, _ = ClearBoard(g)
	t := &g.Table
	t.Scenery, t.Foes, t.Awards, t.Roll.Target, t.Roll.PayWith = nil, nil, nil, "", Ref{}
	t.ChasePaused = false
	t.Counters = engine.Where(t.Counters, func(c Counter) bool { return c.Kind.Issue() })
	g.Characters = engine.Map(g.Characters, func(c Character) Character {
		c.Invoked = engine.Where(c.Invoked, func(i Invoked) bool {
			_, invocation := i.find(g.Rules)
			return invocation.Lasts == UntilEnded
		})
		return c
	})
	return g.Logging("The scene ends."), nil
}

// StartSession opens a session and refills everyone's luck and feat points,
// unless it resumes action that was paused. Health comes back only with rest.
func StartSession(g Group, date campaign.Date, resuming bool) (Group, error) {
	g, err := g.StartingSession(date)
	if err != nil || resuming {
		return g, err
	}
	g.Table.Awards = nil
	if !slices.ContainsFunc(g.Characters, func(c Character) bool { return c.LuckSpent != 0 || c.FeatPointsSpent != 0 }) {
		return g, nil
	}
	g.Characters = engine.Map(g.Characters, func(c Character) Character {
		c.LuckSpent, c.FeatPointsSpent = 0, 0
		return c
	})
	return g.LoggingWorking(fmt.Sprintf("Everyone's %s is refilled.", g.Rules.Luck())), nil
}

// OpenSession is [StartSession] with the usual answer on luck. It is refilled unless a roll is half
// finished, which is paused action, or this is the first session, which takes the sheets as they are.
func OpenSession(g Group, date campaign.Date) (Group, error) {
	return StartSession(g, date, len(g.Sessions) == 0 || g.Table.Roll.UnderWay())
}

// EndSession closes the session and pays those who came at the table's pace.
func EndSession(g Group) (Group, error) {
	return g.EndingSession(g.Rules.Pay())
}
