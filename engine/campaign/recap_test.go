package campaign_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine/campaign"
)

type event = campaign.Event

func recapOf(g group, number int) string {
	return g.Recap(campaign.RecapOptions{First: number, Last: number}, nil).String()
}

func TestARecapTellsScenesAsCorrectedAndLeavesOutTheRest(t *testing.T) {
	g, _ := group{Name: "Fridays"}.Putting(newPawn("a", "Ana", "red")).Putting(newPawn("b", "Bo", "")).StartingSession("2031-03-14")
	g, _ = g.Telling(" They reach the mill ")
	g = g.Recording(event{Kind: campaign.SceneBegins, What: "The Mill"}, "It begins.").
		Recording(event{Kind: campaign.Goal}, "They mean to stop the wheel.").
		Logging("Ana hits.").LoggingWorking("4 against 3.").
		Recording(event{Kind: campaign.Fell, Who: "a"}, "Ana falls.").
		Recording(event{Kind: campaign.SceneBegins, What: "The Weir"}, "It begins.").
		Recording(event{Kind: campaign.Revealed}, "Bo reveals “Why?”").
		Recording(event{Kind: campaign.SceneEnds}, "Some other scene ends.").
		Recording(event{Kind: campaign.SceneBegins, What: "The Mill"}, "Back to it.").
		RecordingAside(event{Kind: campaign.Fell, Who: "b"}, "Bo falls.").
		Recording(event{Kind: campaign.Recovered, Who: "a", Corrects: true}, "Ana is back.").
		Recording(event{Kind: campaign.Ending}, "The wheel stops.").
		Recording(event{Kind: campaign.SceneEnds, What: "The Mill"}, "It ends.").
		Recording(event{Kind: campaign.Gained, Who: "a", What: "Rope"}, "Ana gains Rope.").
		Recording(event{Kind: campaign.Gained, Who: "b", What: "Rope"}, "Bo gains Rope.").
		Recording(event{Kind: campaign.Lost, Who: "a", What: "rope", Corrects: true}, "Ana loses Rope.").
		Recording(event{Kind: campaign.Lost, Who: "a", What: "Hat", Corrects: true}, "Ana loses Hat.")
	pay := campaign.Pay{Points: 3}
	g, _ = g.EndingSession(pay)
	g, _ = g.Awarding(1, pay, pay.Putting(g.Awards(1, pay), 1, false, false))
	g.Sessions[0].Notes, g.Sessions[0].Decisions = "The duke lies", "No spiders\n\nStart at six"
	g.Sessions[0].Agenda, g.Sessions[0].NextRunBy = "Snacks", "Kim"
	const want = `Fridays

== Session 1 ==
2031-03-14. With Ana.

They reach the mill.

The Mill
They mean to stop the wheel. Bo falls. The wheel stops.

The Weir
Bo reveals “Why?” It is not over yet.

Gained and lost
- Bo gains Rope.
- Ana loses Hat.
- 3 XP for Ana.

Where everyone stands
- Ana: red; 3 XP to spend.

Decisions
- No spiders
- Start at six

Next time
- Snacks
- Run by Kim.
`
	colour := func(_ group, p pawn) []string { return []string{p.Colour} }
	g.Log = g.Log.Shared()
	if got := g.Recap(campaign.RecapOptions{Last: 9}, colour).String(); got != want {
		t.Errorf("the recap is:\n%s", got)
	}
	if got := g.Recap(campaign.RecapOptions{Last: 9, Notes: true}, colour).String(); got != want+"\nNotes\nThe duke lies\n" {
		t.Errorf("with notes the recap is:\n%s", got)
	}
}

func TestPlayBeforeASessionIsToldWithIt(t *testing.T) {
	var g group
	for _, story := range []string{"Dawn", "Dusk"} {
		g, _ = g.Telling(story)
		g, _ = g.StartingSession("")
		g, _ = g.EndingSession(campaign.Pay{})
	}
	first, second := recapOf(g, 1), recapOf(g, 2)
	if !strings.HasSuffix(first, "==\n\nDawn.\n") || !strings.HasSuffix(second, "==\n\nDusk.\n") {
		t.Errorf("the recaps are %q and %q", first, second)
	}
}

func TestALogWithoutKindsIsToldWhole(t *testing.T) {
	g := group{Sessions: []campaign.Session{{}}}
	const stored = `[{"session":1,"text":"Session 1 starts."},{"session":1,"text":"Ana hits."},{"session":1,"text":"4","working":true}]`
	if err := json.Unmarshal([]byte(stored), &g.Log); err != nil {
		t.Fatal(err)
	}
	g, _ = g.Logging("Ana misses.").Telling("Night falls.")
	if got := recapOf(g, 1); !strings.HasSuffix(got, "==\n\nWhat happened\n- Ana hits.\n\nNight falls.\n") {
		t.Errorf("the recap is:\n%s", got)
	}
}
