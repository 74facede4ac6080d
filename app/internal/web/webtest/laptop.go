// Package webtest serves a group on loopback, and joins it as players would: with a real browser, or with plain requests.
package webtest

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// pretendAddress is where the laptop seems to be. A browser trusts loopback as it would HTTPS, which hides what
// plain HTTP takes away, so [NewBrowser] leads this address there. It is reserved for examples, and reaches nobody.
const pretendAddress = "192.0.2.7"

// Laptop is a group that is being served. The test is its guide.
type Laptop[G any] struct {
	testing.TB
	*Network
	Server *web.Server
	// Link is what to join by.
	Link string
	// Ahead is added to the server's clock.
	Ahead atomic.Int64

	owner sync.Mutex
	kept  *kept[G]
	// changes counts those that players have made.
	changes atomic.Int64
	config  web.Config
}

// Serve starts a laptop whose dice the seed decides. guided says whether it has a window.
func Serve[R any, C campaign.Character[C], T any](
	tb testing.TB, game web.Game[campaign.Group[R, C, T]], group campaign.Group[R, C, T], seed uint64, guided bool,
) *Laptop[campaign.Group[R, C, T]] {
	l, made := &Laptop[campaign.Group[R, C, T]]{TB: tb, Network: &Network{}}, 0
	l.kept = &kept[campaign.Group[R, C, T]]{History: engine.NewHistory(group)}
	l.config = web.Config{
		Table: web.TableOf[R, C, T](game, l.kept), Guided: guided, OnOwner: l.owning, OnChange: func() { l.changes.Add(1) },
		Invitations: web.LoadInvitations(store.HomeIn(tb.TempDir())),
		Now:         func() time.Time { return time.Now().Add(time.Duration(l.Ahead.Load())) },
		World: view.World{
			Today: func() campaign.Date { return "2030-01-02" }, Random: rand.New(rand.NewPCG(seed, 1)),
			NewID: func() engine.ID {
				made++
				return engine.ID(fmt.Sprint("made-", made))
			},
		},
	}
	l.Start()
	tb.Cleanup(func() {
		l.Server.Close()
		l.config.Invitations.Close()
	})
	return l
}

type kept[G any] struct {
	*engine.History[G]
	// departed has each state that a step was taken from, as it then was.
	departed [][sha256.Size]byte
}

func (*kept[G]) Path() string { return "table.tentfold" }
func (k *kept[G]) Group() G   { return k.Now() }

func (k *kept[G]) Do(step engine.Step, group G) {
	if !k.Continues(step) {
		k.departed = append(k.departed, fingerprint(k.Now()))
	}
	k.History.Do(step, group)
}

func fingerprint[G any](group G) [sha256.Size]byte {
	data, _ := json.Marshal(group) // a group is plain data
	return sha256.Sum256(data)
}

// Start runs the server again after it has been closed, on the same port.
func (l *Laptop[G]) Start() {
	listener, err := net.Listen("tcp", netip.AddrPortFrom(web.Loopback, l.port).String())
	if err != nil {
		l.Fatal(err)
	}
	l.port = netip.MustParseAddrPort(listener.Addr().String()).Port()
	l.owning(func() {
		l.Server = web.New(l.config)
		l.Link = l.Server.Serve(pretendListener{listener, l.Network})
	})
}

// URL is the address of a path.
func (l *Laptop[G]) URL(path string) string { return l.Link[:strings.LastIndex(l.Link, "/")] + path }

func (l *Laptop[G]) owning(work func()) {
	l.owner.Lock()
	defer l.owner.Unlock()
	work()
}

// Group returns the present state.
func (l *Laptop[G]) Group() (group G) {
	l.owning(func() { group = l.kept.Now() })
	return group
}

// Guide acts on the laptop, between two taps, and then has the pages follow.
func (l *Laptop[G]) Guide(act func(*engine.History[G], view.Dispatcher[G])) {
	l.owning(func() {
		act(l.kept.History, view.Dispatcher[G]{Keeper: l.kept, World: l.config.World})
		l.Server.Changed()
	})
}

// Await fails the test unless something comes true soon.
func Await(tb testing.TB, what string, isTrue func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(patience); !isTrue(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("this never came true: %s", what)
		}
	}
}

// patience allows for a machine that is busy with other tests.
const patience = 45 * time.Second
