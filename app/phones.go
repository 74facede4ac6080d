package app

import (
	"net/netip"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/dialogs"
	"github.com/tentfold/tentfold/app/internal/games"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/web"
	"github.com/tentfold/tentfold/engine"
)

// phones is the open group while it is served to browsers.
type phones struct {
	*web.Server
	group      library.Group
	invitation *dialogs.Invitation
	// seats is as the window last showed them.
	seats web.Seats
	// behind is set from a player's change until the window has shown it, and catchingUp while it does.
	behind, catchingUp bool
}

// serving returns the open group's server, which listens nowhere until it is told to.
func (a *app) serving() *phones {
	if a.phones != nil {
		return a.phones
	}
	p := &phones{group: a.shell.group}
	p.Server = web.New(web.Config{
		Table: games.TableOf(p.group), World: a.host.World(), Invitations: a.invitations, Guided: true,
		OnOwner: a.Unseen, OnChange: func() { a.followPlayers(p) }, HeadStart: a.threads.Pause / 4,
		OnProposal: func() {
			a.Say("A player has a request. It waits on the Characters tab, and beside the roster.")
		},
		OnSeats: func() { a.Later(a.showSeats) },
	})
	p.SetUnsaved(a.failures[p.group.Path()] != nil)
	a.phones = p
	return p
}

// followPlayers shows and saves what a player has changed, once the pages have had the cores for a moment.
func (a *app) followPlayers(p *phones) {
	if p.behind {
		return
	}
	p.behind = true
	a.Soon(a.threads.Pause/8, func() {
		p.behind, p.catchingUp = false, true
		defer func() { p.catchingUp = false }()
		a.refresh()
		p.group.Save()
	})
}

// listen serves the open group on an address, or says why it cannot.
func (a *app) listen(address netip.Addr) (link string, ok bool) {
	link, err := a.serving().Listen(address)
	if err != nil {
		a.Tell("Players cannot be invited", engine.Capitalised(err.Error())+".")
	}
	a.showSeats()
	a.refresh()
	return link, err == nil
}

// invite shows the code that players join by, on the network that was used last or else the likeliest.
func (a *app) invite() {
	adapters := a.adapters()
	if len(adapters) == 0 {
		a.Tell("This laptop is on no network", "Phones reach it over Wi-Fi, and need no internet. "+
			"Connect the laptop to the players' Wi-Fi, or to one phone's hotspot, and try again. "+
			"Until then, everything can be played on the laptop.",
			kit.Action{Label: "Close"}, kit.Action{Label: "Try again", Do: a.invite})
		return
	}
	last, _ := a.invitations.Unfinished(a.shell.group.Path())
	likeliest := max(slices.IndexFunc(adapters, func(adapter web.Adapter) bool { return adapter.Address == last }), 0)
	if _, ok := a.listen(adapters[likeliest].Address); !ok {
		return
	}
	a.phones.invitation = &dialogs.Invitation{
		Window: a.Window, Server: a.phones.Server, Adapters: adapters, OnChange: a.refreshTV,
		Listen: func(address netip.Addr) { a.listen(address) },
		Stop: func() {
			a.phones.Stop()
			a.phones = nil
			a.refresh()
		},
	}
	a.phones.invitation.Show()
	a.refreshTV()
}

// openInBrowser serves this computer alone, for a screen reader or a second screen.
func (a *app) openInBrowser() {
	if link, ok := a.listen(web.Loopback); ok {
		a.Say("Your browser is opening " + link)
		a.threads.Background(func() { _ = a.view(link) }) // the message has the link, should no browser open
	}
}

// interrupted reports whether players were at this table when it was last closed, and are not yet back.
func (a *app) interrupted() bool {
	_, unfinished := a.invitations.Unfinished(a.shell.group.Path())
	return unfinished && a.phones == nil
}

func (a *app) offerToResume() {
	if a.interrupted() {
		a.Say("Players had joined this table from their browsers.", kit.Action{Label: "Let them back in", Do: a.inviteOrResume})
	}
}

// inviteOrResume lets an interrupted table's players back in where they were, which needs no new scan.
func (a *app) inviteOrResume() {
	last, _ := a.invitations.Unfinished(a.shell.group.Path())
	reachable := last.IsLoopback() || slices.ContainsFunc(a.adapters(), func(adapter web.Adapter) bool { return adapter.Address == last })
	if !a.interrupted() || !reachable {
		a.invite()
		return
	}
	a.DismissMessage()
	if _, ok := a.listen(last); ok && a.phones.Moved() {
		a.invite()
		a.Say("Another program has the old port, so the link has changed. Players scan it again, and keep their characters.")
	}
}

// stopServing closes the server. Its invitation holds for when the group is next opened.
func (a *app) stopServing() {
	if a.phones != nil {
		a.phones.Close()
		if a.phones.behind {
			a.phones.group.Save()
		}
		a.phones = nil
	}
}

// refreshPhones has the browsers follow the open group.
func (a *app) refreshPhones() {
	if a.phones != nil && !a.phones.catchingUp {
		a.phones.Changed()
	}
}

// showSeats follows players' comings and goings. It never takes the keyboard from the guide.
func (a *app) showSeats() {
	p := a.phones
	if p == nil {
		return
	}
	before := p.seats
	p.seats = p.Seats()
	p.invitation.Refresh()
	// Only the invitation shows who is awake.
	if !slices.EqualFunc(before.Taken, p.seats.Taken,
		func(x, y web.Seat) bool { return x.Character == y.Character && x.Asked == y.Asked }) {
		a.refresh()
	}
	for _, seat := range p.seats.Taken {
		known := slices.ContainsFunc(before.Taken, func(old web.Seat) bool { return old.Character == seat.Character && old.Asked })
		if seat.Asked && !known && !p.invitation.Showing() {
			a.Say("Another phone asks to play "+kit.Brief(seat.Name)+".",
				kit.Action{Label: "Hand over", Do: func() { p.HandOver(seat.Character) }})
		}
	}
}

func (a *app) playerActedLast() bool {
	if a.shell == nil {
		return false
	}
	step, _ := a.shell.group.Undoable()
	return step.Player != ""
}

// seated reports whether a character's player answers from a browser.
func (a *app) seated(character engine.ID) bool {
	return a.phones != nil && slices.ContainsFunc(a.phones.seats.Taken, func(seat web.Seat) bool { return seat.Character == character })
}

// asked reports whether a player waits for the guide to hand a character over.
func (a *app) asked() bool {
	return a.phones != nil && slices.ContainsFunc(a.phones.seats.Taken, func(seat web.Seat) bool { return seat.Asked })
}

// inviteLabel is on the button that shows the invitation. In a narrow window it leaves its room to Undo.
func (a *app) inviteLabel() string {
	long, short := "Invite players", ""
	if a.interrupted() {
		long, short = "Let players in", "Resume"
	} else if a.phones != nil {
		taken := len(a.phones.seats.Taken)
		long, short = engine.Count(taken, "phone"), strconv.Itoa(taken)
		if a.asked() {
			long, short = "A player asks", "Asks"
		}
	}
	if a.Canvas().Size().Width < 1200 {
		return short
	}
	return long
}
