package web

import (
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits, each far above what a club of 40 needs. docs/phones.md states them.
const (
	mostPlayers        = 200
	mostStreamsEach    = 4
	mostConnections    = 1200
	mostFromOneAddress = 300
	mostHeaderBytes    = 16 << 10
	mostBodyBytes      = 128 << 10
	requestsPerSecond  = 30
	requestsAtOnce     = 120
	guessesAtOnce      = 5
	timePerGuess       = 3 * time.Second
	// patience is how long a phone has to send a request, or to take what a stream has for it.
	patience = 10 * time.Second
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guarded refuses what another site sends, and anything too large.
func guarded(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(next, mostBodyBytes))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// With no referrer at all, our own forms would be sent with no origin, and refused.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if !ownHost(r) {
			http.Error(w, "Use the link that the laptop shows.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// ownHost reports whether a request names the address that it came to. A site whose own name
// resolves to the laptop would otherwise count as our origin.
func ownHost(r *http.Request) bool {
	local, known := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	if !known {
		return false
	}
	ours := strings.TrimSuffix(local.String(), ":80")
	return r.Host == ours || r.Host == strings.Replace(ours, Loopback.String(), "localhost", 1)
}

func peerOf(address string) netip.Addr {
	parsed, _ := netip.ParseAddrPort(address) // those that cannot be told apart share their limits
	return parsed.Addr()
}

// connections closes a new connection at once when there are too many.
type connections struct {
	mu   sync.Mutex
	all  int
	from map[netip.Addr]int
}

func newConnections() *connections { return &connections{from: map[netip.Addr]int{}} }

func (c *connections) count(conn net.Conn, state http.ConnState) {
	c.mu.Lock()
	defer c.mu.Unlock()
	peer := peerOf(conn.RemoteAddr().String())
	switch state {
	case http.StateNew:
		c.all++
		c.from[peer]++
		if c.all > mostConnections || c.from[peer] > mostFromOneAddress {
			_ = conn.Close() // the server then finds it closed, and it is counted out
		}
	case http.StateClosed:
		c.all--
		c.from[peer]--
		if c.from[peer] == 0 {
			delete(c.from, peer)
		}
	default:
	}
}

// guesses slows down each address that gives wrong codes.
type guesses struct {
	mu   sync.Mutex
	from map[netip.Addr]*rate.Limiter
}

// try counts a guess if it is wrong. It reports false for one that comes too soon, right or wrong.
func (g *guesses) try(peer netip.Addr, right bool, now time.Time) bool {
	const mostRemembered = 1000
	g.mu.Lock()
	defer g.mu.Unlock()
	for known, allowance := range g.from {
		if allowance.TokensAt(now) >= guessesAtOnce {
			delete(g.from, known)
		}
	}
	if _, known := g.from[peer]; !known && len(g.from) >= mostRemembered {
		peer = netip.Addr{} // so many strangers share one allowance
	}
	if g.from[peer] == nil {
		g.from[peer] = rate.NewLimiter(rate.Every(timePerGuess), guessesAtOnce)
	}
	if right {
		return g.from[peer].TokensAt(now) >= 1
	}
	return g.from[peer].AllowN(now, 1)
}
