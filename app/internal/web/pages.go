package web

import (
	"cmp"
	"html/template"
	"net/http"
	"net/url"
	"slices"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// look is the table as it concerns one player, at one time.
type look struct {
	*edition
	// held lists the player's characters, and taken says which anyone holds.
	held    []campaign.Profile
	taken   map[engine.ID]bool
	asksFor engine.ID
	unsaved bool
}

func (s *Server) lookFor(p *player) look {
	s.mu.Lock()
	defer s.mu.Unlock()
	l := look{edition: s.latest, held: s.heldBy(p), taken: map[engine.ID]bool{}, asksFor: p.asksFor, unsaved: s.unsaved}
	for _, seat := range s.toldSeats.Taken {
		l.taken[seat.Character] = true
	}
	return l
}

func (l look) holds(character engine.ID) bool {
	return slices.ContainsFunc(l.held, func(c campaign.Profile) bool { return c.ID == character })
}

func (s *Server) seat(character engine.ID) view.Seat {
	return view.Seat{Character: character, Guided: s.Guided, Today: s.World.Today()}
}

func (s *Server) takeNotice(p *player) (notice string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	notice, p.notice = p.notice, ""
	return notice
}

// takeMessages is [Server.takeNotice] for a whole page, which has the answer to a form too.
func (s *Server) takeMessages(p *player) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	messages := engine.Join(" ", p.answer, p.notice)
	p.answer, p.notice = "", ""
	return messages
}

// pageKind is which of the pages it is.
type pageKind string

const (
	charactersPage pageKind = "characters"
	roomPage       pageKind = "room"
	playPage       pageKind = "play"
	buildPage      pageKind = "build"
	// stillPage is a page of the builder that does not follow the table. Its stream has only notices.
	stillPage pageKind = "still"
)

// place is the page that a browser is on.
type place struct {
	kind      pageKind
	character engine.ID
	spot      view.Spot
}

// ofCharacter reports whether only a character's player may be there.
func (p place) ofCharacter() bool { return p.kind != charactersPage && p.kind != roomPage }

// regionName is the id of a part of a page that the stream replaces.
type regionName string

// content is all of a page that changes.
type content struct {
	regions      map[regionName]template.HTML
	announcement string
	// title is that of a page of the builder.
	title string
	// gone is set for a page of the builder that is no longer there, and still for one that does not follow the table.
	gone, still bool
}

// document is a whole page.
type document struct {
	Title, Notice string
	// Colours and Stream are the addresses of its colours, and of its changes.
	Colours, Stream string
	Regions         map[regionName]template.HTML
	Character       engine.ID
	Rules           rulesSearch
	// Still is set for a page of the builder that does not follow the table.
	Still bool
}

// Region is for the templates, which cannot name the type.
func (d document) Region(name regionName) template.HTML { return d.Regions[name] }

func (s *Server) showCharacters(w http.ResponseWriter, r *http.Request, p *player) {
	s.show(w, r, p, place{kind: charactersPage})
}

func (s *Server) showRoom(w http.ResponseWriter, r *http.Request, p *player) {
	s.show(w, r, p, place{kind: roomPage})
}

func (s *Server) showPlayer(w http.ResponseWriter, r *http.Request, p *player) {
	s.show(w, r, p, place{kind: playPage, character: engine.ID(r.FormValue("as"))})
}

func (s *Server) show(w http.ResponseWriter, r *http.Request, p *player, at place) {
	l, drawn := s.draw(p, at, s.tapForPage())
	if at.ofCharacter() && !l.holds(at.character) {
		http.Redirect(w, r, "/characters", http.StatusSeeOther)
		return
	}
	if drawn.gone {
		s.update(func() { p.answer = cmp.Or(p.answer, "That is no longer on offer, so here is your character.") })
		http.Redirect(w, r, "/build?"+spotQuery(at.character, view.Spot{}).Encode(), http.StatusSeeOther)
		return
	}
	stream := url.Values{"page": {string(at.kind)}, "as": {string(at.character)}}
	if drawn.still {
		stream.Set("page", string(stillPage))
	} else if at.spot.Open != "" {
		stream.Set("open", string(at.spot.Open))
	}
	page := document{
		Title: l.title(), Colours: coloursPath(s.accent), Character: at.character, Notice: s.takeMessages(p),
		Stream: "/stream?" + stream.Encode(), Still: drawn.still,
		Regions: drawn.regions,
	}
	if character, held := profileOf(l.held, at.character); held {
		page.Title = engine.Join(": ", drawn.title, character.Title())
	}
	if query := view.Line(r.FormValue("rule")); !engine.Blank(query) {
		page.Rules = s.searchRules(l, query)
	}
	write(w, http.StatusOK, string(at.kind)+"-page", page)
}

// heading is the top of every page.
type heading struct {
	Title, Group string
	Unsaved      bool
	// Others are the player's other characters.
	Others []otherCharacter
}

type otherCharacter struct {
	Name, Path string
	Asked      bool
}

// listed is a character in the list to choose from.
type listed struct {
	ID                       engine.ID
	Key, Name, Player, Path  string
	Mine, Taken, Asked, Away bool
}

// draw makes a page's regions. id is set for a whole page, which must work with no script.
func (s *Server) draw(p *player, at place, id tapID) (look, content) {
	d := &s.drawing
	d.mu.Lock()
	defer d.mu.Unlock()
	// Looking only now skips any state that was outdated while this page waited its turn.
	l := s.lookFor(p)
	d.turnTo(l.state)
	top, drawn := heading{Title: l.title(), Unsaved: l.unsaved}, content{regions: map[regionName]template.HTML{}}
	switch at.kind {
	case charactersPage:
		drawn.regions["list"] = render("characters", engine.Map(l.roster(), func(c campaign.Profile) listed {
			return listed{
				ID: c.ID, Key: key(string(c.ID)), Name: c.Title(), Player: c.Player, Path: playPath(c.ID),
				Mine: l.holds(c.ID), Taken: l.taken[c.ID], Asked: l.asksFor == c.ID, Away: c.Absent,
			}
		}))
	case roomPage:
		drawn.regions["table"] = d.room()
	case stillPage:
		return l, drawn
	case buildPage:
		s.drawBuilder(l, at, id, &top, &drawn)
	case playPage:
		for _, c := range l.held {
			seat := s.seat(c.ID)
			if c.ID != at.character {
				top.Others = append(top.Others, otherCharacter{c.Title(), playPath(c.ID), d.player(seat).Asked})
				continue
			}
			page := d.player(seat)
			if id != "" {
				page = l.player(seat, id)
			}
			top.Title, top.Group, drawn.announcement = c.Title(), l.title(), page.Announcement
			drawn.regions["now"], drawn.regions["sheet"] = d.sections("now", c.ID, page.Now), d.sections("sheet", c.ID, page.Sheet)
			drawn.regions["table"], drawn.regions["jumps"] = d.room(), render("jumps", page.Asked)
		}
	}
	drawn.regions["top"] = render("top", top)
	return l, drawn
}
