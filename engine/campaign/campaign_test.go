package campaign_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// pawn is the character of a tiny invented game.
type pawn struct {
	campaign.Profile
	Colour string
}

func (p pawn) WithProfile(profile campaign.Profile) pawn {
	p.Profile = profile
	return p
}

type group = campaign.Group[struct{}, pawn, struct{}]

func newPawn(id engine.ID, name, colour string) pawn {
	return pawn{campaign.Profile{ID: id, Name: name}, colour}
}

func TestMatchingAnArrival(t *testing.T) {
	g := group{}.Putting(newPawn("a", "Ana", "red")).Putting(newPawn("b", "Ana", "blue"))
	for _, c := range []struct {
		arrival  pawn
		want     campaign.Match
		resident engine.ID
	}{
		{newPawn("a", "Ana", "red"), campaign.Identical, "a"},
		{newPawn("b", "Renamed", "blue"), campaign.Changed, "b"},
		{newPawn("z", "Ana", "red"), campaign.Stranger, ""},
		{newPawn("", "Ana", "blue"), campaign.Identical, "b"},
		{newPawn("", " ana", "green"), campaign.Namesake, "a"},
		{newPawn("", "Bo", "red"), campaign.Stranger, ""},
	} {
		if resident, match := g.Matching(c.arrival); match != c.want || resident.ID != c.resident {
			t.Errorf("%v: match %v with %q, want %v with %q", c.arrival, match, resident.ID, c.want, c.resident)
		}
	}
}

func TestMissingAndRepeatedIDsAreReplaced(t *testing.T) {
	n := 0
	g := group{ID: "g", Characters: []pawn{newPawn("a", "", ""), newPawn("a", "", ""), {}}}.Identified(func() engine.ID {
		n++
		return engine.ID(strconv.Itoa(n))
	})
	if got := engine.Map(g.Characters, func(p pawn) engine.ID { return p.ID }); !slices.Equal(got, []engine.ID{"a", "1", "2"}) {
		t.Errorf("IDs are %q", got)
	}
}

func TestOlderStatesKeepTheirOwnLog(t *testing.T) {
	var g group
	for n := range 700 {
		left, right := g.Logging("left"), g.Logging(strconv.Itoa(n))
		if left.Log.Latest() != "left" || g.Log.Len() != n {
			t.Fatalf("adding line %d disturbed another state", n)
		}
		g = right
	}
	data, err := json.Marshal(g.Log)
	var back campaign.Log
	if err != nil || json.Unmarshal(data, &back) != nil || !back.Equal(g.Log) || back.Line(512).Text != "512" {
		t.Errorf("the log did not survive a file: %v", err)
	}
}

func TestASessionPaysThoseWhoCameOnce(t *testing.T) {
	absent := newPawn("b", "Bo", "")
	absent.Absent = true
	three := campaign.Pay{Points: 3}
	g, _ := group{}.Putting(newPawn("a", "Ana", "")).Putting(absent).StartingSession("2031-03-14")
	if _, err := g.StartingSession("2031-03-14"); err == nil {
		t.Error("a second session started inside the first")
	}
	g, _ = g.EndingSession(three)
	again, err := g.EndingSession(three)
	if got := engine.Map(again.Characters, func(p pawn) int { return p.XP.Unspent() }); err == nil || !slices.Equal(got, []int{3, 0}) {
		t.Errorf("XP is %v after ending twice, with error %v", got, err)
	}
}

func TestTheLogKeepsItsWorkingApart(t *testing.T) {
	g := group{}.Logging("Ada outwits the Storm.").LoggingWorking("Mind 4 against Wits 3.")
	data, err := json.Marshal(g.Log)
	var back campaign.Log
	if err != nil || json.Unmarshal(data, &back) != nil || back.Len() != 2 || back.LatestStory() != "Ada outwits the Storm." {
		t.Errorf("the log came back as %+v", back.Lines())
	}
}
