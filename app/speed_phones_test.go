package app

import (
	"context"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/bench"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

// club is Tentfold as it was left on the Play tab, with a player for each character.
type club struct {
	subject
	// resume is the button that lets the players back in.
	resume  image.Rectangle
	players []*webtest.Visitor
}

func (r *rig) theClub(w workload) club {
	u := &user{home: store.HomeIn(r.TempDir()), User: uitest.NewUser(r.B)}
	writeFile(r.B, filepath.Join(u.home.Folder, "group.tentfold"), w.group(r.B, usualCharacters, usualLines))
	u.launch()
	u.Click(string(ui.PlayTab), "Menu", "Open in my browser")
	c := club{subject: subject{clicks: w.clicks}}
	for _, character := range u.app.shown().File().Characters() {
		v := webtest.NewVisitor(r.B, nil)
		v.Get(u.viewed[0])
		v.Post("/characters", url.Values{"character": {string(character.ID)}, "change": {"take"}})
		c.players = append(c.players, v)
	}
	u.restart()
	c.resume = areaOf(u, u.Button("Invite players"))
	u.Click("Let them back in")
	c.mark = areaOf(u, u.Button(w.mark))
	u.quit()
	c.launch = r.launcher(u.home)
	return c
}

// connect opens each player's stream, and returns a channel that has a value whenever one of them is sent the table.
func connect(ctx context.Context, players []*webtest.Visitor) <-chan struct{} {
	shown := make(chan struct{}, 1<<16)
	for _, v := range players {
		v.Client.CloseIdleConnections()
		here := v.Page.URL.ResolveReference(&url.URL{Path: "/here"})
		v.Listen(ctx, func(e webtest.Event) {
			if strings.HasPrefix(e.Data, "table\n") {
				shown <- struct{}{}
			} else if e.Name == "ping" {
				v.Tap(here, nil)
			}
		})
	}
	return shown
}

// tapping times taps until every page has been sent their effect. prepare gives each tap, off the clock.
func (r *rig) tapping(players []*webtest.Visitor, prepare func(i int) url.Values) float64 {
	ctx, disconnect := context.WithCancel(r.Context())
	defer disconnect()
	shown := connect(ctx, players)
	everyone := func() {
		for range players {
			select {
			case <-shown:
			case <-time.After(10 * time.Second):
				r.Fatal("a page was not sent the table")
			}
		}
	}
	everyone()
	return slowest(r.repeat(60, func(i int) time.Duration {
		values, start := prepare(i), time.Now()
		go players[0].Tap(players[0].Page.URL, values)
		everyone()
		return time.Since(start)
	}))
}

// bareEcho passes each request on to every stream, and does nothing else.
func (r *rig) bareEcho(players int) float64 {
	var streams sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch {
		case request.Method == http.MethodPost:
			for taps := range streams.Range {
				taps.(chan bool) <- true
			}
		case request.URL.Path == "/stream":
			taps := make(chan bool, 1)
			streams.Store(taps, nil)
			for open := true; open; {
				_, _ = fmt.Fprint(w, "data: table\ndata: \n\n")
				w.(http.Flusher).Flush()
				select {
				case <-taps:
				case <-request.Context().Done():
					open = false
				}
			}
		default:
			_, _ = fmt.Fprint(w, `<script data-stream="/stream"></script>`)
		}
	}))
	defer server.Close()
	visitors := make([]*webtest.Visitor, players)
	for i := range visitors {
		visitors[i] = webtest.NewVisitor(r.B, nil)
		visitors[i].Get(server.URL)
	}
	return r.tapping(visitors, func(int) url.Values { return nil })
}

func (r *rig) letIn(c club) *bench.Program {
	p := c.launch()
	time.Sleep(2 * time.Second)
	r.Point(middle(c.resume))
	r.Click(bench.Left)
	r.Point(middle(c.mark))
	time.Sleep(2 * time.Second)
	return p
}

func BenchmarkTargetPhones(b *testing.B) {
	eachGame(b, func(r *rig, w workload) {
		c := r.theClub(w)
		p := r.letIn(c)
		tapper := c.players[0]
		tapper.Client.CloseIdleConnections()
		tap := func(i int) url.Values {
			tapper.Reload()
			return tapper.Button(w.taps[i%2]).Values
		}
		few, all := r.tapping(c.players[:8], tap), r.tapping(c.players, tap)
		bench.Compare(r.B, w.game+": a tap to 8 pages, against the target", "ms", few, 50, 1)
		bench.Compare(r.B, w.game+": a tap to 40 pages, against 8", "ms", all, few, 6)
		bench.Note(r.B, "%s: a bare echo to 8 pages %.1f ms, and to 40 %.1f ms", w.game, r.bareEcho(8), r.bareEcho(len(c.players)))

		bench.Note(r.B, "%s: a first visit takes %d kB, besides the typefaces", w.game, tapper.Weight()/1000)

		var clicks [2][]time.Duration
		for range 3 {
			clicks[0] = append(clicks[0], r.clicking(c.subject, 40)...)
			ctx, disconnect := context.WithCancel(r.Context())
			connect(ctx, c.players)
			time.Sleep(time.Second)
			clicks[1] = append(clicks[1], r.clicking(c.subject, 40)...)
			disconnect()
			time.Sleep(time.Second)
		}
		bench.Compare(r.B, w.game+": a click, with 40 players and with none", "ms", slowest(clicks[1]), slowest(clicks[0]), 1.2)

		connect(r.Context(), c.players)
		time.Sleep(2 * time.Second)
		written := p.Written()
		frames := r.Frames(10 * time.Second)
		bench.Note(r.B, "%s: idle for 10 s with 40 players: %d frames, %g bytes written", w.game, frames, p.Written()-written)
		p.Stop()
	})
}
