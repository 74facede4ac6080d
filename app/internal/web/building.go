package web

import (
	"cmp"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// mostMadeEach bounds the characters that one player can make while the table is served.
const mostMadeEach = 10

// builderPage is a leaf of the builder as the templates take it.
type builderPage struct {
	Title, Announcement string
	Sections            []section
	Jumps               []control
	Still               bool
}

// spotOf reads a spot from an address that [spotQuery] wrote.
func spotOf(r *http.Request) view.Spot {
	query := r.URL.Query()
	const longestQuery = 80
	return view.Spot{
		Open: view.ID(query.Get("open")), Entry: engine.Key(query.Get("entry")), Kind: engine.Key(cut(query.Get("kind"), longestLine)),
		At: view.ID(cut(query.Get("at"), longestLine)), Query: cut(view.Line(query.Get("q")), longestQuery), Answers: query["answer"],
	}
}

func cut(text string, most int) string {
	letters := []rune(text)
	return string(letters[:min(len(letters), most)])
}

func spotQuery(character engine.ID, spot view.Spot) url.Values {
	query := url.Values{
		"as": {string(character)}, "open": {string(spot.Open)}, "entry": {string(spot.Entry)}, "kind": {string(spot.Kind)},
		"at": {string(spot.At)}, "q": {spot.Query}, "answer": spot.Answers,
	}
	maps.DeleteFunc(query, func(_ string, values []string) bool { return strings.Join(values, "") == "" })
	return query
}

// buildPath is a spot's address. On the form and the page of XP, a section to be at is its heading's fragment.
func buildPath(character engine.ID, spot view.Spot) string {
	fragment := ""
	if spot.At != "" && !strings.Contains(string(spot.Open), "/") {
		fragment, spot.At = "#"+key("form/"+string(spot.At))+"h", ""
	}
	return "/build?" + spotQuery(character, spot).Encode() + fragment
}

func (s *Server) showBuilder(w http.ResponseWriter, r *http.Request, p *player) {
	s.show(w, r, p, place{kind: buildPage, character: engine.ID(r.FormValue("as")), spot: spotOf(r)})
}

// builderJumps is the bar at the foot of the builder. Only the pages that follow the table lead back to play.
type builderJumps struct {
	Links []control
	Play  string
	Asked bool
}

// drawBuilder fills in a page of the builder. The caller holds the drawing's lock.
func (s *Server) drawBuilder(l look, at place, id tapID, top *heading, drawn *content) {
	character, held := profileOf(l.held, at.character)
	seat := s.seat(at.character)
	leaf, found := l.leaf(seat, at.spot, id)
	if drawn.gone = !held || !found; drawn.gone {
		return
	}
	top.Title, top.Group = character.Title(), l.title()
	if leaf.Title != "" {
		top.Title, top.Group = leaf.Title, character.Title()
	}
	jumps := builderJumps{Links: leaf.Jumps}
	drawn.title, drawn.announcement, drawn.still = cmp.Or(leaf.Title, "Builder"), leaf.Announcement, leaf.Still
	if !leaf.Still {
		play := s.drawing.player(seat)
		if jumps.Play, jumps.Asked = playPath(at.character), play.Asked; play.Asked {
			drawn.announcement = play.Announcement
		}
	}
	drawn.regions["form"], drawn.regions["jumps"] = s.drawing.sections("form", at.character, leaf.Sections), render("builder-jumps", jumps)
}

// newCharacter gives a player a blank character, and opens its form.
func (s *Server) newCharacter(w http.ResponseWriter, r *http.Request, p *player) {
	done := make(chan string, 1)
	s.OnOwner(func() {
		next := "/characters"
		defer func() { done <- next }()
		if id, err := s.make(p); err != nil {
			s.update(func() { p.answer = err.Error() })
		} else {
			next = buildPath(id, view.Spot{})
		}
	})
	select {
	case next := <-done:
		http.Redirect(w, r, next, http.StatusSeeOther)
	case <-r.Context().Done():
	}
}

// make is for the owner's goroutine. A player who has yet to name their last character gets that one again, so a double tap makes one.
func (s *Server) make(p *player) (engine.ID, error) {
	for _, held := range s.lookFor(p).held {
		if engine.Blank(held.Name) {
			return held.ID, nil
		}
	}
	var refusal error
	s.update(func() {
		if p.made++; p.made > mostMadeEach || s.closed {
			refusal = engine.Refuse("This browser has made %d characters. Any more must be added on the laptop.", mostMadeEach)
		}
	})
	id := s.World.NewID()
	if refusal == nil {
		refusal = s.Table.add(id)
	}
	if refusal != nil {
		return "", refusal
	}
	s.reseat(func() { p.holds = engine.With(p.holds, id) })
	s.changed(0)
	s.OnChange()
	return id, nil
}

func (s *Server) download(w http.ResponseWriter, r *http.Request, p *player) {
	l, character := s.lookFor(p), engine.ID(r.FormValue("as"))
	if !l.holds(character) {
		http.Redirect(w, r, "/characters", http.StatusSeeOther)
		return
	}
	name, data, err := func() (string, []byte, error) {
		s.downloading.Lock()
		defer s.downloading.Unlock()
		return l.download(character, view.Format(r.FormValue("format")), s.Now())
	}()
	if err != nil {
		http.Error(w, "The sheet could not be made. Ask whoever has the laptop to send it.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", cmp.Or(mime.TypeByExtension(path.Ext(name)), "application/octet-stream"))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_, _ = w.Write(data) // a phone that has gone will ask again
}
