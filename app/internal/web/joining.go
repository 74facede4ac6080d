package web

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"net/url"
	"time"

	"github.com/tentfold/tentfold/engine"
)

// cookieName differs from table to table, since a browser sends an address's cookies to all its ports.
func (s *Server) cookieName() string { return "tentfold-" + string(idOf(s.groupPath)[:8]) }

func (s *Server) playerOf(r *http.Request) *player {
	cookie, err := r.Cookie(s.cookieName())
	if err != nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.players[idOf(cookie.Value)]
}

// admitted lets only players through. Anyone else is asked for the code, and learns nothing.
func (s *Server) admitted(serve func(http.ResponseWriter, *http.Request, *player)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch p := s.playerOf(r); {
		case p == nil:
			askForCode(w, http.StatusForbidden, "")
		case !p.pace.AllowN(s.Now(), 1):
			http.Error(w, "That is too fast for the laptop. Wait a moment, and try again.", http.StatusTooManyRequests)
		case r.ParseForm() != nil:
			http.Error(w, "That was too long, or was garbled on the way. Shorten it, and try again.", http.StatusRequestEntityTooLarge)
		default:
			serve(w, r, p)
		}
	}
}

func askForCode(w http.ResponseWriter, status int, problem string) {
	write(w, status, "code-page", document{Title: "Join a table", Colours: plainColours, Notice: problem})
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) {
	// Browsers ask for icons and the like unbidden, and those are no guesses.
	if code := typedCode(r.PathValue("code")); len(code) == codeLength {
		s.tryCode(w, r, code)
	} else {
		askForCode(w, http.StatusNotFound, wrongCode)
	}
}

func (s *Server) joinByForm(w http.ResponseWriter, r *http.Request) {
	s.tryCode(w, r, typedCode(r.PostFormValue("code")))
}

const wrongCode = "That is not this table's code. Scan the laptop's picture again, or type the eight letters and digits that end its link."

func (s *Server) tryCode(w http.ResponseWriter, r *http.Request, code Code) {
	if s.playerOf(r) != nil {
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	s.mu.Lock()
	right := subtle.ConstantTimeCompare([]byte(code), []byte(s.code)) == 1
	s.mu.Unlock()
	if !s.guesses.try(peerOf(r.RemoteAddr), right, s.Now()) {
		askForCode(w, http.StatusTooManyRequests, "Too many wrong codes were tried from here. Wait a few seconds, and try again.")
		return
	}
	if !right {
		askForCode(w, http.StatusNotFound, wrongCode)
		return
	}
	token, joined := rand.Text(), false
	s.reseat(func() {
		joined = s.makeRoom()
		if joined {
			s.players[idOf(token)] = newPlayer(idOf(token), nil, s.Now())
		}
	})
	if !joined {
		askForCode(w, http.StatusServiceUnavailable, "This table is full. Ask whoever has the laptop to change the code, and join again.")
		return
	}
	// Secure cookies are dropped on plain HTTP, and Strict ones are withheld when the link comes from another app.
	const lifetime = 180 * 24 * time.Hour
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName(), Value: token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode, MaxAge: int(lifetime.Seconds()),
	})
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func playPath(character engine.ID) string { return "/play?as=" + url.QueryEscape(string(character)) }

// showStart leads a player back to their character, or else to the list.
func (s *Server) showStart(w http.ResponseWriter, r *http.Request, p *player) {
	path := "/characters"
	if held := s.lookFor(p).held; len(held) > 0 {
		path = playPath(held[0].ID)
	}
	http.Redirect(w, r, path, http.StatusSeeOther)
}

// seatChange is what a button in the list of characters asks for.
type seatChange string

const (
	take     seatChange = "take"
	ask      seatChange = "ask"
	giveBack seatChange = "give-back"
)

func (s *Server) changeSeat(w http.ResponseWriter, r *http.Request, p *player) {
	id, next := engine.ID(r.PostFormValue("character")), "/characters"
	s.reseat(func() {
		character, playable := profileOf(s.latest.roster(), id)
		holder := s.holderOf(id)
		switch change := seatChange(r.PostFormValue("change")); {
		case !playable:
			p.answer = "That character is no longer in the group. Choose another."
		case change == giveBack:
			if holder == p {
				s.release(id)
			}
		case holder == nil || holder == p:
			p.holds = engine.Including(p.holds, id)
			next = playPath(id)
		case change == ask:
			// One request for a character stands at a time, so that it is clear whom the guide is granting it to.
			for _, other := range s.players {
				if other != p && other.asksFor == id {
					p.answer = "Someone else is asking for " + character.Title() + " already. Speak to whoever has the laptop."
					return
				}
			}
			p.asksFor = id
		default:
			p.answer = "Someone has just taken " + character.Title() + ". Choose another, or ask for them."
		}
	})
	http.Redirect(w, r, next, http.StatusSeeOther)
}
