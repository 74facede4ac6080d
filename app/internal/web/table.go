package web

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tentfold/tentfold/app/internal/palette"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Game is what a game brings to the browser.
type Game[G any] interface {
	Accent() palette.Hue
	Pages(G) view.Pages[G]
	Building(G) view.Building[G]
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
	// use does what a tap asks.
	use(view.Seat, tap, view.World) (tapped, error)
	// add makes a blank character.
	add(engine.ID) error
}

// state is the group at one time. It may be used on any goroutine, by one at a time.
type state interface {
	title() string
	// roster lists the characters that can be played.
	roster() []campaign.Profile
	player(view.Seat, tapID) playerPage
	room() []section
	compendium() engine.Compendium
	leaf(view.Seat, view.Spot, tapID) (builderPage, bool)
	// download may be called beside the others.
	download(engine.ID, view.Format, time.Time) (name string, data []byte, err error)
	// waiting counts the proposals that the guide has yet to answer.
	waiting() int
	// ended is the number of the last session if it is over, and otherwise 0.
	ended() int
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
func (t tableOf[R, C, T]) state() state        { return t.now() }

func (t tableOf[R, C, T]) now() *stateOf[R, C, T] {
	group := t.kept.Now()
	return &stateOf[R, C, T]{game: t.game, group: group, building: t.game.Building(group)}
}

func (t tableOf[R, C, T]) add(id engine.ID) error {
	group, err := t.now().building.Adding(id)
	if err == nil {
		t.kept.Do(engine.Step{Label: "A player's new character", Character: id, Player: id}, group)
	}
	return err
}

const errMovedOn = engine.Refusal("That came too late: the table had moved on, so nothing was changed. Choose again from what is here now.")

func (t tableOf[R, C, T]) use(seat view.Seat, asked tap, world view.World) (tapped, error) {
	now := t.now()
	character, known := now.group.Character(seat.Character)
	if !known || character.Who().Retired {
		return tapped{}, errNotYours
	}
	control, moment, found := now.find(seat, asked)
	if !found || !offered(control) || stamp(control, moment) != asked.stamp {
		return tapped{}, errMovedOn
	}
	var err error
	if asked.entered.Text, err = typedIn(control, asked.entered.Text); err != nil {
		return tapped{}, err
	}
	keeper := &playersSteps[campaign.Group[R, C, T]]{Kept: t.kept, by: character.Who()}
	reply, err := view.Dispatcher[campaign.Group[R, C, T]]{Keeper: keeper, World: world}.Use(control, asked.entered)
	outcome := tapped{notice: reply.Notice.Text, changed: keeper.changed}
	if next, leads := reply.Request.(view.GoTo); leads {
		outcome.next = buildPath(seat.Character, next.Spot)
	}
	return outcome, err
}

// find looks a tap's control up in the page that it was made on, as that now is.
func (s *stateOf[R, C, T]) find(seat view.Seat, asked tap) (control view.Control[campaign.Group[R, C, T]], moment string, found bool) {
	if asked.spot != nil {
		leaf, _ := s.building.Leaf(seat, *asked.spot)
		control, found = view.Find(leaf.Sections, asked.control)
		return control, "", found
	}
	page := s.page(seat)
	if control, found = view.Find(page.Now, asked.control); found {
		return control, page.Moment, true
	}
	control, found = view.Find(page.Sheet, asked.control)
	return control, "", found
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
	// built is made when it is first wanted, so that a change by the guide does not wait for it.
	built    view.Pages[campaign.Group[R, C, T]]
	building view.Building[campaign.Group[R, C, T]]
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
	return layOut(placing{region: "table", level: 3}, slices.Concat(s.pages().Room(), s.building.Room()))
}

func (s *stateOf[R, C, T]) waiting() int { return len(s.group.Waiting()) }

func (s *stateOf[R, C, T]) ended() int {
	if s.group.InSession() {
		return 0
	}
	return len(s.group.Sessions)
}

func (s *stateOf[R, C, T]) leaf(seat view.Seat, spot view.Spot, id tapID) (builderPage, bool) {
	leaf, found := s.building.Leaf(seat, spot)
	at := placing{region: "form", level: 2, tap: id, character: seat.Character, still: leaf.Still}
	return builderPage{leaf.Title, leaf.Announcement, layOut(at, leaf.Sections), layOutControls(at, leaf.Jumps, false), leaf.Still}, found
}

func (s *stateOf[R, C, T]) download(character engine.ID, format view.Format, now time.Time) (string, []byte, error) {
	return s.building.Download(character, format, now)
}

// page is a player's view. What other players ask of them, and the session's end, wait until the table does not.
func (s *stateOf[R, C, T]) page(seat view.Seat) view.Page[campaign.Group[R, C, T]] {
	page := s.pages().Player(seat)
	if !page.Asked {
		for _, asked := range s.building.Asked(seat) {
			page.Now, page.Announcement = engine.With(page.Now, asked), engine.Join(" ", page.Announcement, asked.Title+".")
		}
		page.Now = engine.With(page.Now, view.Filled(sessionsEnd(s.group, s.ended(), seat.Character))...)
	}
	return page
}

func (s *stateOf[R, C, T]) player(seat view.Seat, id tapID) playerPage {
	page := s.page(seat)
	return playerPage{
		Now:   layOut(placing{region: "now", level: 3, moment: page.Moment, tap: id}, page.Now),
		Sheet: layOut(placing{region: "sheet", level: 3, tap: id}, page.Sheet),
		Asked: page.Asked, Announcement: page.Announcement,
	}
}

func profileOf(roster []campaign.Profile, id engine.ID) (campaign.Profile, bool) {
	return engine.First(roster, func(p campaign.Profile) bool { return p.ID == id })
}
