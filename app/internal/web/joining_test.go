package web_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

func TestWithoutTheCodeAVisitorLearnsNothing(t *testing.T) {
	l := serve(t, 0)
	v := webtest.NewVisitor(t, l.Network)
	for _, address := range []string{"/", "/characters", "/watch", "/play?as=ada", "/stream?page=room", "/0000-0000", "/favicon.ico"} {
		for _, values := range []url.Values{nil, {"character": {"ada"}, "change": {"take"}}} {
			page := v.Do(v.Request(l.URL(address), values))
			if page.Status < 400 || strings.Contains(page.Body, "Ada") || strings.Contains(page.Body, "Thursday") ||
				strings.Contains(page.Body, "146668") {
				t.Errorf("%s gave %d:\n%s", address, page.Status, page.Body)
			}
		}
	}
	if seats := l.Server.Seats(); seats.Joined != 0 {
		t.Errorf("someone got in: %+v", seats)
	}
}

func TestTheCodeIsReadAsPeopleTypeIt(t *testing.T) {
	l := serve(t, 0)
	code := path.Base(l.Link)
	for _, typed := range []string{strings.ToUpper(code), " " + strings.ReplaceAll(code, "-", " "),
		strings.NewReplacer("0", "O", "1", "l").Replace(code)} {
		v := webtest.NewVisitor(t, l.Network)
		v.Post(l.URL("/"), url.Values{"code": {typed}})
		v.See("Who do you play?", "Ada")
	}
}

func TestGuessesAreSlowedEvenWhenOneIsRight(t *testing.T) {
	l := serve(t, 0)
	v := webtest.NewVisitor(t, l.Network)
	for range 5 {
		v.Get(l.URL("/0000-0000"))
		v.See("not this table's code")
	}
	if page := v.Get(l.Link); page.Status != http.StatusTooManyRequests {
		t.Errorf("the sixth guess gave %d", page.Status)
	}
	l.Ahead.Add(int64(3 * time.Second))
	v.Get(l.Link)
	v.See("Who do you play?")
}

func TestATakenCharacterIsAskedForAndHandedOver(t *testing.T) {
	l := serve(t, 0)
	second := l.Visit()
	first := l.Seat("ada")
	second.Press("Ada")
	second.See("Someone has just taken Ada")
	l.Server.HandOver("ada")
	first.Reload()
	first.See("This round")

	second.Press("Ask for Ada")
	if seats := l.Server.Seats(); !seats.Taken[0].Asked || second.Get("/play?as=ada").URL.Path != "/characters" {
		t.Fatalf("asking should only ask: %+v", seats)
	}
	l.Server.HandOver("ada")
	second.Get("/")
	second.See("This round")
	first.Press("Score")
	first.See("not played from this phone")
	if who(l, "ada").Score != 0 {
		t.Error("the old phone still acts for Ada")
	}
}

func TestAPlayerHoldsSeveralAndGivesOneBack(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	v.Get("/characters")
	v.Press("Bo")
	v.See("Ada: your move")
	v.Get("/characters")
	v.Press("Give back Ada")
	if taken := l.Server.Seats().Taken; len(taken) != 1 || taken[0].Name != "Bo" {
		t.Errorf("taken: %+v", taken)
	}
}

func TestANewCodeKeepsOnlyThoseWhoPlay(t *testing.T) {
	l := serve(t, 0)
	player, watcher := l.Seat("ada"), l.Visit()
	l.Server.ChangeCode()
	if player.Reload().Status != http.StatusOK || watcher.Reload().Status != http.StatusForbidden ||
		watcher.Get(l.Link).Status != http.StatusNotFound {
		t.Errorf("the player got %d, and the watcher %d", player.Page.Status, watcher.Page.Status)
	}
}

func TestARestartKeepsThePlayersAndStopDoesNot(t *testing.T) {
	l := serve(t, 0)
	v, link := l.Seat("ada"), l.Link
	l.Server.Close()
	v.Client.CloseIdleConnections()
	l.Start()
	v.Press("Score")
	if v.See("This round", "nothing was changed"); l.Link != link || who(l, "ada").Score != 0 {
		t.Errorf("the link is now %s, and a tap from the last run scored %d", l.Link, who(l, "ada").Score)
	}
	l.Server.Stop()
	v.Client.CloseIdleConnections()
	l.Start()
	if v.Reload().Status != http.StatusForbidden || l.Link == link {
		t.Errorf("after Stop the old player got %d, at %s", v.Page.Status, l.Link)
	}
}

func TestAFullTableMakesRoomOnlyByDroppingWhoeverHoldsNobody(t *testing.T) {
	l := serve(t, 200)
	idle := l.Visit()
	for _, c := range l.Group().Characters[:200] {
		l.Seat(c.ID).Client.CloseIdleConnections()
	}
	late := l.Visit()
	if late.See("This table is full"); idle.Reload().Status != http.StatusForbidden {
		t.Error("someone who held nobody kept their place")
	}
}

func TestAPhoneThatStopsAnsweringIsNotConnected(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	v.Listen(t.Context(), func(webtest.Event) {})
	connected := func() bool {
		l.Server.SetUnsaved(false)
		return l.Server.Seats().Taken[0] == web.Seat{Character: "ada", Name: "Ada", Connected: true}
	}
	opened := connected()
	l.Ahead.Add(int64(time.Minute))
	silent := connected()
	v.Post("/here", url.Values{})
	if !opened || silent || !connected() {
		t.Errorf("connected at first: %t; after a silent minute: %t; after an answer: %t", opened, silent, connected())
	}
}

func TestANewCodeShutsOutAPlayerWhoseCharacterIsGone(t *testing.T) {
	for name, remove := range map[string]func(*group){
		"deleted": func(g *group) { g.Characters = g.Characters[1:] },
		"retired": func(g *group) {
			ada := g.Characters[0]
			ada.Retired = true
			*g = g.Putting(ada)
		},
	} {
		l := serve(t, 0)
		v := l.Seat("ada")
		edit(l, remove)
		l.Server.ChangeCode()
		if status := v.Get("/characters").Status; status != http.StatusForbidden {
			t.Errorf("%s: the player got %d", name, status)
		}
	}
}

func TestTheAnswerToAFormGoesToTheNextPageAndNotTheOneBeingLeft(t *testing.T) {
	l := serve(t, 0)
	second := l.Visit()
	l.Seat("ada")
	var followed atomic.Bool
	second.Listen(t.Context(), func(e webtest.Event) { followed.Store(followed.Load() || strings.Contains(e.Data, "Friday club")) })
	second.Client.CheckRedirect = func(*http.Request, []*http.Request) error {
		// The old page's stream runs on until the next page has loaded.
		edit(l, func(g *group) { g.Name = "Friday club" })
		webtest.Await(t, "the old page follows the table", followed.Load)
		return nil
	}
	second.Press("Ada")
	second.See("Someone has just taken Ada")
}
