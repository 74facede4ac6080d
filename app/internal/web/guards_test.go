package web_test

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
)

func TestAnotherHostOrOriginIsRefused(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	score := v.Button("Score").Values
	for name, spoil := range map[string]func(*http.Request){
		"host":        func(r *http.Request) { r.Host = "table.test:" + r.URL.Port() },
		"origin":      func(r *http.Request) { r.Header.Set("Origin", "http://table.test") },
		"null origin": func(r *http.Request) { r.Header.Set("Origin", "null") },
	} {
		request := v.Request("/play?as=ada", score)
		spoil(request)
		if page := v.Do(request); page.Status < 400 || strings.Contains(page.Body, "Ada") || who(l, "ada").Score != 0 {
			t.Errorf("another %s gave %d", name, page.Status)
		}
	}
}

func TestTheTokenIsKeptFromScriptsAndPagesFromOtherSites(t *testing.T) {
	l := serve(t, 0)
	v := webtest.NewVisitor(t, l.Network)
	v.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	header := v.Get(l.Link).Header
	cookie, err := http.ParseSetCookie(header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || len(cookie.Value) < 26 {
		t.Errorf("the cookie is %v, %v", cookie, err)
	}
	if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") ||
		strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestTooLargeARequestIsRefused(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	if page := v.Press("Keep Motto", strings.Repeat("x", 129<<10)); page.Status != http.StatusRequestEntityTooLarge ||
		who(l, "ada").Motto != "" {
		t.Errorf("a long body gave %d", page.Status)
	}
	// The connection may be closed before the answer is read.
	if response, err := v.Client.Do(v.Request("/watch?"+strings.Repeat("x", 32<<10), nil)); err == nil {
		if _ = response.Body.Close(); response.StatusCode != http.StatusRequestHeaderFieldsTooLarge {
			t.Errorf("a long address gave %d", response.StatusCode)
		}
	}
}

func TestOnePlayersFloodIsRefusedAndHoldsUpNobodyElse(t *testing.T) {
	l := serve(t, 0)
	flooder, other := l.Seat("ada"), l.Seat("bo")
	// The clock stands all but still, however slow the machine.
	for start, sent := time.Now(), 0; flooder.Post("/here", url.Values{}).Status != http.StatusTooManyRequests; sent++ {
		l.Ahead.Store(int64(-time.Since(start)))
		if sent > 150 {
			t.Fatal("150 requests at once were all taken")
		}
	}
	other.Press("Score")
	other.See("Bo has 1")
}

func TestAFifthStreamEndsTheOldest(t *testing.T) {
	l := serve(t, 0)
	v := l.Seat("ada")
	var streams []<-chan struct{}
	for range 5 {
		streams = append(streams, v.Listen(t.Context(), func(webtest.Event) {}))
	}
	<-streams[0]
	select {
	case <-streams[1]:
		t.Error("the second stream ended too")
	default:
	}
}

func TestTooManyConnectionsAreClosedAtOnce(t *testing.T) {
	l := serve(t, 0)
	var conns []net.Conn
	for range 301 {
		conn, err := l.Dial(t.Context(), "tcp", "")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		conns = append(conns, conn)
	}
	read := func(conn net.Conn, wait time.Duration) error {
		_ = conn.SetReadDeadline(time.Now().Add(wait))
		_, err := conn.Read(make([]byte, 1))
		return err
	}
	if last, before := read(conns[300], 8*time.Second), read(conns[299], time.Millisecond); !errors.Is(last, io.EOF) ||
		!errors.Is(before, os.ErrDeadlineExceeded) {
		t.Errorf("the 301st connection gave %v, and the 300th %v", last, before)
	}
}

func TestAStalledPhoneHoldsUpNobody(t *testing.T) {
	l := serve(t, 0)
	stalled, other := l.Seat("ada"), l.Seat("bo")
	stalled.Listen(t.Context(), func(webtest.Event) { <-t.Context().Done() })
	var heard atomic.Int64
	other.Listen(t.Context(), func(e webtest.Event) { heard.Add(int64(len(e.Data))) })
	// Far more is sent than the system will hold for a reader that has stopped.
	for i := range 24 {
		before := heard.Load()
		edit(l, func(g *group) { g.Table.Banner = []string{strings.Repeat(string(rune('a'+i)), 1<<19)} })
		webtest.Await(t, "the other phone hears", func() bool { return heard.Load() >= before+1<<19 })
	}
	l.Server.Close()
}

func TestOnlyAPrivateAddressIsListenedOn(t *testing.T) {
	l := serve(t, 0)
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "203.0.113.9:0"} {
		if _, err := l.Server.ListenAt(netip.MustParseAddrPort(address)); err == nil ||
			!strings.Contains(err.Error(), "not a private address") {
			t.Errorf("%s gave %v", address, err)
		}
	}
}

func TestAPortInUseIsNamedOrPassedOver(t *testing.T) {
	l := serve(t, 0)
	link, _ := url.Parse(l.Link)
	busy := netip.AddrPortFrom(web.Loopback, netip.MustParseAddrPort(link.Host).Port())
	if _, err := l.Server.ListenAt(busy); err == nil || !strings.Contains(err.Error(), "port "+link.Port()+" is in use") {
		t.Errorf("got %v", err)
	}
	other, err := l.Server.Listen(web.Loopback)
	if err != nil {
		t.Fatal(err)
	}
	v := webtest.NewVisitor(t, nil)
	v.Get(other)
	v.See("Who do you play?")
}

func FuzzHandlers(f *testing.F) {
	f.Add("/play", "as=ada", "control=score&stamp=k1&tap=a.1.b&number=-1&text=%ff")
	f.Add("/characters", "", "character=bo&change=give-back")
	f.Add("/play", "as=ada&rule=%00%e2%80", "")
	f.Add("/static/colours.css", "accent=ffffffff-1", "")
	f.Add("/0000-000", "page=%", "code=x")
	f.Fuzz(func(t *testing.T, path, query, body string) {
		l := serve(t, 0)
		v, bo := l.Seat("ada"), who(l, "bo")
		values, _ := url.ParseQuery(body)
		if len(values) == 0 {
			values = nil
		} else if !values.Has("tap") {
			values.Set("tap", v.Button("Score").Values.Get("tap"))
		}
		fields, _ := url.ParseQuery(query)
		address := url.URL{Path: "/" + strings.TrimLeft(path, "/"), RawQuery: fields.Encode()}
		if strings.Contains(path, "stream") {
			t.Skip("a stream never ends")
		}
		// A handler that panics drops the connection, which the visitor reports.
		if page := v.Do(v.Request(l.URL(address.String()), values)); page.Status >= 500 {
			t.Errorf("got %d", page.Status)
		}
		if now := who(l, "bo"); now.Score != bo.Score || now.Motto != bo.Motto || now.Ready != bo.Ready {
			t.Errorf("Ada's player changed Bo: %+v", now)
		}
	})
}
