package web

import (
	"cmp"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Config is what a server takes from the program that runs it.
type Config struct {
	Table       Table
	World       view.World
	Invitations *Invitations
	// Guided is set where a guide runs the table from the window.
	Guided bool
	// OnOwner runs work on the goroutine that owns the group. It need not wait for it.
	OnOwner func(work func())
	// OnChange is called there after a player has changed the group, to show and save it.
	OnChange func()
	// OnProposal, if set, follows it when the change is a new proposal for the guide.
	OnProposal func()
	// OnSeats is called on any goroutine when [Server.Seats] has something new.
	OnSeats func()
	// HeadStart is how long the pages wait after [Server.Changed], so that the window has the cores for its frame.
	HeadStart time.Duration
	// Now is the clock, if it is not the system's.
	Now func() time.Time
}

// Server serves one table. It opens no socket until it is told to listen.
// Its methods are for the goroutine that owns the group.
type Server struct {
	Config
	groupPath string
	// run tells this run of the program from others, whose taps it has no record of.
	run     string
	accent  palette.Hue
	handler http.Handler
	guesses guesses
	drawing drawing
	// downloading has sheets made one at a time.
	downloading sync.Mutex

	mu   sync.Mutex
	code Code
	// address is where the table is served, and former where it was when the invitation was taken up.
	address, former netip.AddrPort
	// network and loopback are nil while nothing listens there.
	network, loopback *door
	players           map[playerID]*player
	// toldSeats is what OnSeats last had news of.
	toldSeats Seats
	latest    *edition
	unsaved   bool
	closed    bool
}

// edition is the table as every page is to show it, until the next.
type edition struct {
	state
	// outdated is closed when there is a next.
	outdated chan struct{}
}

// New takes up the table's last invitation, or makes one.
func New(config Config) *Server {
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &Server{
		Config: config, groupPath: config.Table.path(), accent: config.Table.accent(),
		run: string(newCode()), players: map[playerID]*player{},
	}
	last := s.Invitations.of(s.groupPath)
	s.code, s.address, s.former = cmp.Or(last.Code, newCode()), last.Address, last.Address
	for id, holds := range last.Players {
		s.players[id] = newPlayer(id, holds, s.Now())
	}
	s.latest = &edition{s.Table.state(), make(chan struct{})}
	s.guesses.from = map[netip.Addr]*rate.Limiter{}
	s.handler = s.routes()
	return s
}

// Changed has every page follow the group as it now is. It returns at once.
func (s *Server) Changed() {
	s.changed(s.HeadStart)
}

func (s *Server) changed(wait time.Duration) {
	latest := s.Table.state()
	s.update(func() {
		s.tellOfXP(s.latest.state, latest)
		outdated := s.latest.outdated
		s.latest = &edition{latest, make(chan struct{})}
		time.AfterFunc(wait, func() { close(outdated) })
	})
}

// publish wakes every stream. The caller holds the lock.
func (s *Server) publish(latest state) {
	close(s.latest.outdated)
	s.latest = &edition{latest, make(chan struct{})}
}

// Undone tells a player that the guide has taken back a step of theirs.
func (s *Server) Undone(step engine.Step) {
	s.update(func() {
		if holder := s.holderOf(step.Player); holder != nil {
			holder.notice = "The laptop undid your step, “" + step.Label + "”."
			s.publish(s.latest.state)
		}
	})
}

// SetUnsaved says whether the group's latest changes have failed to reach the disk.
func (s *Server) SetUnsaved(unsaved bool) {
	s.update(func() {
		if unsaved != s.unsaved {
			s.unsaved = unsaved
			s.publish(s.latest.state)
		}
	})
}

// Close stops listening. The invitation holds, so the same players can carry on later.
func (s *Server) Close() {
	s.mu.Lock()
	doors := []*door{s.network, s.loopback}
	s.network, s.loopback, s.closed = nil, nil, true
	s.mu.Unlock()
	for _, d := range doors {
		d.shut()
	}
}

// Stop is [Server.Close], and also ends the invitation: the next has another code, and nobody has joined it.
func (s *Server) Stop() {
	s.Close()
	s.Invitations.keep(s.groupPath, invitation{Address: s.address})
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.admitted(s.showStart))
	mux.HandleFunc("GET /{code}", s.join)
	mux.HandleFunc("POST /{$}", s.joinByForm)
	mux.HandleFunc("GET /characters", s.admitted(s.showCharacters))
	mux.HandleFunc("POST /characters", s.admitted(s.changeSeat))
	mux.HandleFunc("GET /watch", s.admitted(s.showRoom))
	mux.HandleFunc("GET /play", s.admitted(s.showPlayer))
	mux.HandleFunc("POST /play", s.admitted(s.takeTap))
	mux.HandleFunc("POST /new", s.admitted(s.newCharacter))
	mux.HandleFunc("GET /build", s.admitted(s.showBuilder))
	mux.HandleFunc("POST /build", s.admitted(s.takeTap))
	mux.HandleFunc("GET /sheet", s.admitted(s.download))
	mux.HandleFunc("POST /here", s.admitted(s.hear))
	mux.HandleFunc("GET /static/{name}", serveStatic)

	// A stream is kept out of the compressor, which would hold its events back.
	outer := http.NewServeMux()
	outer.HandleFunc("GET /stream", s.admitted(s.stream))
	outer.Handle("/", compressed(mux))
	return guarded(outer)
}
