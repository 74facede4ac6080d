package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Game is what a game brings to the browser.
type Game[G any] interface {
	Accent() palette.Hue
	Pages(G) view.Pages[G]
}

// Kept is a group that is open in a library.
type Kept[G any] interface {
	Path() string
	Now() G
	Do(engine.Step, G)
	Amend(G)
}

// Table is an open group of any game. Its methods are for the goroutine that owns the group.
type Table interface {
	path() string
	accent() palette.Hue
	state() state
	// use does what a tap asks, and returns what to tell the player. It reports whether the group changed.
	use(view.Seat, tap, view.World) (notice string, changed bool, err error)
}

// state is the group at one time. It may be used on any goroutine, by one at a time.
type state interface {
	title() string
	// roster lists the characters that can be played.
	roster() []campaign.Profile
	player(view.Seat, tapID) playerPage
	room() []section
	compendium() engine.Compendium
}

// TableOf hides a game's types.
func TableOf[R any, C campaign.Character[C], T any](game Game[campaign.Group[R, C, T]], kept Kept[campaign.Group[R, C, T]]) Table {
	return tableOf[R, C, T]{game, kept}
}

type tableOf[R any, C campaign.Character[C], T any] struct {
	game Game[campaign.Group[R, C, T]]
	kept Kept[campaign.Group[R, C, T]]
}

func (t tableOf[R, C, T]) path() string        { return t.kept.Path() }
func (t tableOf[R, C, T]) accent() palette.Hue { return t.game.Accent() }
func (t tableOf[R, C, T]) state() state        { return &stateOf[R, C, T]{game: t.game, group: t.kept.Now()} }

const errMovedOn = engine.Refusal("That came too late: the table had moved on, so nothing was changed. Choose again from what is here now.")

func (t tableOf[R, C, T]) use(seat view.Seat, tapped tap, world view.World) (string, bool, error) {
	group := t.kept.Now()
	character, known := group.Character(seat.Character)
	if !known || character.Who().Retired {
		return "", false, errNotYours
	}
	page := t.game.Pages(group).Player(seat)
	moment := page.Moment
	control, found := view.Find(page.Now, tapped.control)
	if !found {
		moment = ""
		control, found = view.Find(page.Sheet, tapped.control)
	}
	if !found || !offered(control) || stamp(control, moment) != tapped.stamp {
		return "", false, errMovedOn
	}
	keeper := &playersSteps[campaign.Group[R, C, T]]{Kept: t.kept, by: character.Who()}
	reply, err := view.Dispatcher[campaign.Group[R, C, T]]{Keeper: keeper, World: world}.Use(control, tapped.entered)
	return reply.Notice.Text, keeper.changed, err
}

// playersSteps puts each step into the history under a player's name.
type playersSteps[G any] struct {
	Kept[G]
	by      campaign.Profile
	changed bool
}

func (p *playersSteps[G]) Group() G { return p.Now() }

func (p *playersSteps[G]) Do(step engine.Step, group G) {
	step.Player = p.by.ID
	if name := playerName(p.by); !strings.HasPrefix(step.Label, name+" ") {
		step.Label = name + ": " + step.Label
	}
	if step.Run != "" {
		step.Run = string(p.by.ID) + step.Run
	}
	p.changed = true
	p.Kept.Do(step, group)
}

func (p *playersSteps[G]) Amend(group G) {
	p.changed = true
	p.Kept.Amend(group)
}

func playerName(character campaign.Profile) string {
	return view.Brief(cmp.Or(character.Player, character.Title()))
}

type stateOf[R any, C campaign.Character[C], T any] struct {
	game  Game[campaign.Group[R, C, T]]
	group campaign.Group[R, C, T]
	// built is made when it is first wanted, which is never on the owner's goroutine.
	built view.Pages[campaign.Group[R, C, T]]
}

func (s *stateOf[R, C, T]) pages() view.Pages[campaign.Group[R, C, T]] {
	if s.built == nil {
		s.built = s.game.Pages(s.group)
	}
	return s.built
}

func (s *stateOf[R, C, T]) title() string                 { return s.group.Title() }
func (s *stateOf[R, C, T]) compendium() engine.Compendium { return s.pages().Compendium() }

func (s *stateOf[R, C, T]) roster() []campaign.Profile {
	return engine.Map(s.group.Active(), func(c C) campaign.Profile { return c.Who() })
}

func (s *stateOf[R, C, T]) room() []section {
	return layOut(placing{region: "table", level: 3}, s.pages().Room())
}

func (s *stateOf[R, C, T]) player(seat view.Seat, id tapID) playerPage {
	page := s.pages().Player(seat)
	return playerPage{
		Now:   layOut(placing{region: "now", level: 3, moment: page.Moment, tap: id}, page.Now),
		Sheet: layOut(placing{region: "sheet", level: 3, tap: id}, page.Sheet),
		Asked: page.Asked, Announcement: page.Announcement,
	}
}

func profileOf(roster []campaign.Profile, id engine.ID) (campaign.Profile, bool) {
	if i := slices.IndexFunc(roster, func(p campaign.Profile) bool { return p.ID == id }); i >= 0 {
		return roster[i], true
	}
	return campaign.Profile{}, false
}
