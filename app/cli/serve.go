package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/tentfold/tentfold/app/internal/desktop"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// serving is a group that is served with no window.
type serving struct {
	cmd *cobra.Command
	// listen, game and open are the flags.
	listen, game string
	open         bool

	// owner is held by whoever uses the library or the server.
	owner   sync.Mutex
	library *library.Library
	group   library.Group
	server  *web.Server
	// asked is the character that Enter would hand over, and failing is set while saves fail.
	asked   engine.ID
	failing bool
}

func serveCommand() *cobra.Command {
	s := &serving{}
	s.cmd = &cobra.Command{
		Use:   "serve GROUP",
		Short: "Serve the players' pages to browsers, with no window",
		Long: "Serve the players' pages to browsers until interrupted. The first line of output has the link to join by.\n" +
			"Only this computer can connect, unless --listen gives its address on the players' network.\n" +
			"Every change is saved as it is made.",
		Example: "  tentfold-cli serve thursday.tentfold --listen 192.168.1.20\n" +
			"  tentfold-cli serve mine.tentfold --game rosette --open",
		Args:              needs("a group", cobra.ExactArgs(1)),
		ValidArgsFunction: first(tentfoldFiles),
		RunE:              func(_ *cobra.Command, args []string) error { return s.run(args[0]) },
	}
	s.cmd.Flags().StringVar(&s.listen, "listen", "", "a private `ADDRESS` of this computer, with a port or without")
	s.cmd.Flags().StringVar(&s.game, "game", "", "make the group, if its file is missing, for this `GAME`: "+strings.Join(setUpWords(),
		", "))
	s.cmd.Flags().BoolVar(&s.open, "open", false, "open the link in this computer's browser")
	_ = s.cmd.RegisterFlagCompletionFunc("game", words(setUpWords()...)) // the flag is there
	return s.cmd
}

func (s *serving) run(path string) (err error) {
	address, err := listenAddress(s.listen)
	if err != nil {
		return err
	}
	home, err := store.FindHome()
	if err != nil {
		return err
	}
	interrupted, stop := signal.NotifyContext(s.cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	s.owner.Lock()
	defer s.owner.Unlock()
	s.library = library.New(library.Config{Home: home, Games: games.All, Now: time.Now, NewID: newID, OnSaved: s.saved})
	defer func() { err = errors.Join(err, s.library.Close()) }()
	if err := s.load(path); err != nil {
		return err
	}
	invitations := web.LoadInvitations(home)
	defer invitations.Close()
	if err := s.start(invitations, address); err != nil {
		return err
	}
	defer s.server.Close()

	s.owner.Unlock()
	defer s.owner.Lock()
	go s.readAnswers()
	for looks := time.Tick(time.Second); ; {
		select {
		case <-interrupted.Done():
			return nil
		case <-looks:
			s.owning(s.lookAtFile)
		}
	}
}

// listenAddress reads the flag. Port 0 leaves the port open.
func listenAddress(flag string) (netip.AddrPort, error) {
	flag = strings.Replace(flag, "localhost", web.Loopback.String(), 1)
	if flag == "" {
		return netip.AddrPortFrom(web.Loopback, 0), nil
	}
	if address, err := netip.ParseAddrPort(flag); err == nil {
		return address, web.CheckAddress(address.Addr())
	}
	if address, err := netip.ParseAddr(flag); err == nil {
		return netip.AddrPortFrom(address, 0), web.CheckAddress(address)
	}
	choices := engine.Map(web.Adapters(), func(a web.Adapter) string { return fmt.Sprintf("%s (%s)", a.Address, a.Name) })
	choices = append(choices, web.Loopback.String()+" (this computer alone)")
	return netip.AddrPort{}, fmt.Errorf("--listen %s does not say which address; use %s, with a port if you like",
		flag, engine.Series(choices, "or"))
}

func setUpWords() []string {
	return engine.Map(games.All.SetUps(), func(setUp library.SetUp) string { return setUp.Word })
}

func (s *serving) load(path string) (err error) {
	if s.game == "" {
		s.group, err = s.library.Load(path)
		if err != nil && library.Gone(path) {
			return fmt.Errorf("%w; to make it, add --game", err)
		}
		return err
	}
	i := slices.IndexFunc(setUpWords(), func(word string) bool { return engine.SameName(word, s.game) })
	if i < 0 {
		return fmt.Errorf("there is no game called %q; choose %s", s.game, engine.Series(setUpWords(), "or"))
	}
	setUp := games.All.SetUps()[i]
	if library.Gone(path) {
		s.group, err = s.library.Start(path, setUp)
		return err
	}
	s.group, err = s.library.Load(path)
	if err == nil && s.group.Game() != setUp.Game {
		return fmt.Errorf("%s: this is a group for %s; leave --game out, or name another file", path, s.group.Game().Title())
	}
	return err
}

func (s *serving) start(invitations *web.Invitations, address netip.AddrPort) error {
	s.server = web.New(web.Config{
		Table: games.TableOf(s.group), Invitations: invitations, OnOwner: s.owning, OnChange: s.group.Save,
		OnSeats: func() { go s.owning(s.askAboutSeats) },
		World: view.World{
			Today: func() campaign.Date { return campaign.Date(time.Now().Format(time.DateOnly)) },
			NewID: newID, Random: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		},
	})
	listen := func() (string, error) { return s.server.ListenAt(address) }
	if address.Port() == 0 {
		listen = func() (string, error) { return s.server.Listen(address.Addr()) }
	}
	link, err := listen()
	if err != nil {
		return err
	}
	say(s.cmd, "Join at %s", link)
	say(s.cmd, "Serving %s. Press Ctrl+C to stop.", s.group.Title())
	s.tellOfNotices()
	if s.open {
		go s.openBrowser(link)
	}
	return nil
}

// openBrowser may wait for as long as the browser runs.
func (s *serving) openBrowser(link string) {
	if err := desktop.View(link); err != nil {
		s.owning(func() { s.cmd.PrintErrf("No browser opened (%v). Open the link above in one.\n", err) })
	}
}

func (s *serving) owning(work func()) {
	s.owner.Lock()
	defer s.owner.Unlock()
	work()
}

// saved hears of an attempt to write the group, on a goroutine that closing the library waits for.
func (s *serving) saved(path string, status store.Status) {
	if status.SetAside != "" {
		s.cmd.PrintErrf("%s: not all that another program wrote could be merged, so its version is kept as %s\n", path, status.SetAside)
	}
	go s.owning(func() {
		if status.Err != nil && !s.failing {
			s.cmd.PrintErrf("%s: not saved: %v. Nothing is lost while this keeps running, and it keeps trying.\n", path, status.Err)
		}
		s.failing = status.Err != nil
		if s.server != nil {
			s.server.SetUnsaved(s.failing)
		}
	})
}

// lookAtFile takes in what another program, such as the window, has written to the group.
func (s *serving) lookAtFile() {
	if take := s.group.Watch()(); take != nil {
		take()
		s.server.Changed()
		s.tellOfNotices()
	}
}

func (s *serving) tellOfNotices() {
	for _, warning := range s.group.TakeNotices().Warnings {
		s.cmd.PrintErrf("%s: warning: %v\n", s.group.Path(), warning)
	}
}

func (s *serving) askAboutSeats() {
	taken := s.server.Seats().Taken
	if slices.ContainsFunc(taken, func(seat web.Seat) bool { return seat.Asked && seat.Character == s.asked }) {
		return
	}
	s.asked = ""
	if i := slices.IndexFunc(taken, func(seat web.Seat) bool { return seat.Asked }); i >= 0 {
		s.asked = taken[i].Character
		say(s.cmd, "Another browser asks to play %s. Hand them over? Type y or n, and Enter.", taken[i].Name)
	}
}

func (s *serving) readAnswers() {
	for lines := bufio.NewScanner(s.cmd.InOrStdin()); lines.Scan(); {
		s.owning(func() {
			switch answer := engine.Fold(lines.Text()); {
			case s.asked == "":
			case strings.HasPrefix(answer, "y"):
				s.server.HandOver(s.asked)
			case strings.HasPrefix(answer, "n"):
				s.server.Decline(s.asked)
			}
		})
	}
}
