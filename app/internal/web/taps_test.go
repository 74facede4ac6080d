package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

func TestEveryRoleWorksWithNoScript(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	v.Press("Score")
	v.Press("Ready")
	v.Press("Raise Stress")
	v.Press("Keep Motto", "Onward\r\nand up")
	v.Press("Enter Say", "Hello")
	got := who(l, "ada")
	if got.Score != 1 || !got.Ready || got.Stress != 1 || got.Motto != "Onward  and up" || got.Said != "Hello" {
		t.Errorf("got %+v", got)
	}
	v.Get("/play?as=ada&rule=score")
	v.See("One for each tap.")
}

func TestARepeatedOrLateTapDoesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*laptop, *webtest.Visitor)
		score     int
		message   string
	}{
		"repeated":        {func(_ *laptop, v *webtest.Visitor) { v.Tap(v.Page.URL, v.Button("Score").Values) }, 1, ""},
		"for last round":  {func(l *laptop, _ *webtest.Visitor) { edit(l, func(g *group) { g.Table.Number++ }) }, 0, "too late"},
		"past its time":   {func(l *laptop, _ *webtest.Visitor) { l.Ahead.Add(int64(61 * time.Minute)) }, 0, "took too long"},
		"after a freeing": {func(l *laptop, _ *webtest.Visitor) { l.Server.Free("ada") }, 0, "not played from this phone"},
		"after another's": {func(l *laptop, _ *webtest.Visitor) { l.Seat("bo").Press("Score") }, 1, ""},
	} {
		t.Run(name, func(t *testing.T) {
			l := serve(t, 0)
			v := l.Seat("ada")
			c.meanwhile(l, v)
			answer := v.Tap(v.Page.URL, v.Button("Score").Values)
			if who(l, "ada").Score != c.score || !strings.Contains(answer.Body, c.message) || c.message == "" && answer.Body != "" {
				t.Errorf("the score is %d, and the answer %q", who(l, "ada").Score, answer.Body)
			}
		})
	}
}

func TestATickThatHasChangedSinceIsNotTurnedBack(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	stale := v.Button("Ready").Values
	v.Reload()
	v.Press("Ready")
	if answer := v.Tap(v.Page.URL, stale); answer.Status != http.StatusConflict || !who(l, "ada").Ready {
		t.Errorf("got %d, and %+v", answer.Status, who(l, "ada"))
	}
}

func TestOnlyWhatIsOfferedToAPlayerCanBeDone(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	v.Press("Cheat")
	v.See("Nobody may cheat.")
	v.Press("Lower Stress")
	v.See("Stress goes from 0 to 3.")
	if strings.Contains(v.Page.Text(), "Open a dialog") {
		t.Error("a control that only the window can answer is on the page")
	}
	v.Post("/play?as=bo", v.Button("Score").Values)
	if ada, bo := who(l, "ada"), who(l, "bo"); ada.Score+bo.Score+ada.Stress != 0 {
		t.Errorf("got %+v and %+v", ada, bo)
	}
}

func TestAStepGoesByThePlayersNameAndTheyHearOfItsUndoing(t *testing.T) {
	l := serve(t, 0)
	v, other := l.Seat("ada"), l.Seat("bo")
	v.Press("Score")
	l.Guide(func(h *engine.History[group], _ view.Dispatcher[group]) {
		step, _ := h.Undo()
		l.Server.Undone(step)
	})
	v.Reload()
	if v.See("undid your step, “Sam: Score”"); strings.Contains(other.Reload().Text(), "undid") {
		t.Error("another player was told")
	}
}

func TestAFullDiskIsToldOnEveryPageUntilItIsOver(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	l.Server.SetUnsaved(true)
	v.Press("Score")
	v.See("cannot save just now", "Ada has 1")
	l.Server.SetUnsaved(false)
	if strings.Contains(v.Reload().Text(), "cannot save") {
		t.Error("the warning stayed")
	}
}

func TestUsersTextStaysTextOnThePageAndInTheStream(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	var heard atomic.Value
	heard.Store("")
	v.Listen(t.Context(), func(e webtest.Event) { heard.Store(heard.Load().(string) + "[" + e.Name + "]" + e.Data) })
	edit(l, func(g *group) {
		bo := g.Characters[1]
		bo.Name, bo.Motto = `<script>"x"</script>`, "one\r\revent: go\rdata: /elsewhere\n\ntwo"
		*g = g.Putting(bo)
	})
	webtest.Await(t, "the motto arrives whole", func() bool { return strings.Contains(heard.Load().(string), "data: /elsewhere\n\ntwo") })
	if all := heard.Load().(string) + v.Reload().Body; strings.Contains(all, `<script>"x"`) || strings.Contains(all, "[go]") {
		t.Errorf("text became markup or an event:\n%s", all)
	}
	v.See(`<script>"x"</script>`)
}

func TestARepeatedTapIsAnsweredAsTheFirstWas(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	// The first answer may be lost on the way, and the page then tries again.
	for try := range 2 {
		answer := v.Tap(v.Page.URL, v.Button("Cheat").Values)
		if answer.Status != http.StatusConflict || answer.Body != "Nobody may cheat." {
			t.Errorf("try %d gave %d, %q", try+1, answer.Status, answer.Body)
		}
	}
}

func TestAnotherControlOfAPageThatWasGoneBackToIsNoRepeat(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	earlier := v.Page
	v.Press("Score")
	v.Page = earlier
	if v.Press("Ready"); !who(l, "ada").Ready {
		t.Error("the tap was dropped")
	}
}

func TestALineTooLongIsRefusedOnEveryPage(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	v.Press("Keep Motto", strings.Repeat("é", 500))
	v.Press("Keep Motto", strings.Repeat("a", 501))
	if got := who(l, "ada").Motto; got != strings.Repeat("é", 500) {
		t.Fatalf("the motto has %d bytes", len(got))
	}
	v.See("Shorten it to 500 letters")
}

func TestAPhoneTellsOfXPAndOfTheSessionsEnd(t *testing.T) {
	l := serve(t, 0)
	ada, bo := l.Seat("ada"), l.Seat("bo")
	ada.Press("Ready")
	bo.Press("Ready")
	edit(l, func(g *group) {
		*g, _ = g.StartingSession("2030-01-02")
		*g, _ = g.Correcting("ada", 2, "PRIVATE")
	})
	ada.Reload()
	ada.See("Ada gains 2 XP, and has 2 to spend.")
	if strings.Contains(ada.Page.Body, "PRIVATE") || strings.Contains(bo.Reload().Text(), "gains") {
		t.Error("the guide's reason was told, or another player was")
	}
	edit(l, func(g *group) {
		absent := g.Characters[1]
		absent.Absent = true
		*g, _ = g.Putting(absent).EndingSession(campaign.Pay{Points: 3})
	})
	ada.Reload()
	ada.See("Session 1 has ended. Ada gains 3 XP, and has 5 to spend.")
	ada.Reload()
	ada.See("Session 1 has ended You earned 3 XP, and have 5 to spend.")
	bo.Reload()
	bo.See("Session 1 has ended You have 0 XP to spend.")
	edit(l, func(g *group) { *g, _ = g.StartingSession("2030-01-09") })
	if strings.Contains(ada.Reload().Text(), "has ended") {
		t.Error("it is still told in the next session")
	}
}
