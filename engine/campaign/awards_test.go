package campaign_test

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

var splitting = campaign.Pay{Points: 3, PerPlayer: true, Summaries: true}

func wantXP(t *testing.T, g group, want ...int) {
	t.Helper()
	if got := engine.Map(g.Characters, func(p pawn) int { return p.XP.Unspent() }); !slices.Equal(got, want) {
		t.Errorf("XP is %v, want %v", got, want)
	}
}

// played has had one session, in which Kim ran Ana and Bo while Cy was away.
func played() (g group) {
	for _, who := range []campaign.Profile{
		{ID: "a", Name: "Ana", Player: "Kim"}, {ID: "b", Name: "Bo", Player: "Kim"},
		{ID: "c", Name: "Cy", Absent: true, XP: campaign.Ledger{{Points: 10, For: "another group's", Session: 1}}},
		{ID: "d", Name: "Di", Retired: true},
	} {
		g = g.Putting(pawn{Profile: who})
	}
	g, _ = g.StartingSession("2031-03-14")
	g, _ = g.EndingSession(splitting)
	return g
}

func TestRevisedAwardsReplaceTheOldOnes(t *testing.T) {
	first := played()
	wantXP(t, first, 2, 1, 10, 0)
	awards := splitting.Putting(splitting.Putting(first.Awards(1, splitting), 2, false, true), 0, false, false)
	g := first
	for range 2 {
		var err error
		g, err = g.Awarding(1, splitting, awards)
		if err != nil {
			t.Fatal(err)
		}
		wantXP(t, g, 0, 3, 13, 0)
	}
	wantXP(t, first, 2, 1, 10, 0)
	if _, err := first.Awarding(1, campaign.Pay{Points: 3}, awards); err == nil {
		t.Error("a summary was paid in a game that has none")
	}
}

func TestTheTableRepairsALedger(t *testing.T) {
	g, _ := played().Correcting("a", -5, "")
	g, _ = g.Striking("c", 0)
	g, _ = g.Overruling(campaign.Advance[pawn]{Character: g.Characters[1], Cost: 4, What: "buys a hat"})
	wantXP(t, g, -3, -3, 0, 0)
	if got := g.Log.Latest(); got != "Bo buys a hat for 4 XP. The table decided so." {
		t.Errorf("the log says %q", got)
	}
	for _, points := range []int{0, 10_000} {
		if _, err := g.Correcting("a", points, ""); err == nil {
			t.Errorf("a correction of %d was taken", points)
		}
	}
}

func TestAnAwardTakesThePlaceOfTheOneEnteredAtHome(t *testing.T) {
	for _, test := range []struct {
		line campaign.XP
		want int
	}{
		{campaign.XP{Points: 3, Session: 7, Date: "2031-03-13", Pending: true}, 3},
		{campaign.XP{Points: 3, Session: 1, Date: "2031-03-07", Pending: true}, 6},
		{campaign.XP{Points: 3, Session: 1}, 6},
		{campaign.XP{Points: 3, Pending: true}, 3},
		{campaign.XP{Points: 5, Pending: true}, 8},
	} {
		g, _ := group{}.Putting(pawn{Profile: campaign.Profile{ID: "a", XP: campaign.Ledger{test.line}}}).StartingSession("2031-03-14")
		warned := g.AlreadyPaid(splitting)
		g, _ = g.EndingSession(splitting)
		wantXP(t, g, test.want)
		if logged := g.Log.Line(1).Text; (warned != "") != (test.want == 3) || (logged == warned) != (test.want == 3) {
			t.Errorf("for %+v it warns %q and logs %q", test.line, warned, logged)
		}
	}
}
