package web

import (
	"crypto/sha256"
	"encoding/hex"
	"reflect"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// playerID is the hash of a player's token, so that what is stored admits nobody.
type playerID string

func idOf(token string) playerID {
	sum := sha256.Sum256([]byte(token))
	return playerID(hex.EncodeToString(sum[:16]))
}

// player is one browser that has given the code. The server's lock guards it.
type player struct {
	id    playerID
	holds []engine.ID
	// asksFor is a character that someone else holds.
	asksFor engine.ID
	// made counts the characters that the player has made.
	made int
	// notice waits for the player's next page or event. answer, which is to a form, waits for the page that the form
	// leads to: the stream of the page that is being left would show it to nobody.
	notice, answer string
	// streams ends each of the player's streams, the oldest first.
	streams []*func()
	heard   time.Time
	pace    *rate.Limiter
	// taps holds each tap that has been taken, until it would be too late anyway. Only the owner's goroutine uses it.
	taps map[tapKey]*taken
}

func newPlayer(id playerID, holds []engine.ID, now time.Time) *player {
	return &player{id: id, holds: holds, heard: now, pace: rate.NewLimiter(requestsPerSecond, requestsAtOnce), taps: map[tapKey]*taken{}}
}

// connected asks for more than an open stream, since a phone that sleeps or walks off leaves one behind.
func (p *player) connected(now time.Time) bool {
	return len(p.streams) > 0 && now.Sub(p.heard) < 3*pingInterval
}

// Seats is who has joined.
type Seats struct {
	// Taken has a seat for each character that a player holds, in the group's order.
	Taken []Seat
	// Awaited names those who attend, and whom nobody holds.
	Awaited []string
	// Watching counts those who are connected and hold nobody.
	Watching int
	// Joined counts everyone who has given the code.
	Joined int
}

// Seat is a character that a player holds.
type Seat struct {
	Character engine.ID
	Name      string
	Connected bool
	// Asked is set while another player asks for the character.
	Asked bool
}

// Seats says who has joined. It may be called on any goroutine.
func (s *Server) Seats() Seats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.toldSeats
}

func (s *Server) seats() Seats {
	seats, now := Seats{Joined: len(s.players)}, s.Now()
	holders, asked, playing := map[engine.ID]*player{}, map[engine.ID]bool{}, map[*player]bool{}
	for _, p := range s.players {
		for _, id := range p.holds {
			holders[id] = p
		}
		asked[p.asksFor] = true
	}
	for _, character := range s.latest.roster() {
		if holder, taken := holders[character.ID]; taken {
			playing[holder] = true
			seats.Taken = append(seats.Taken, Seat{character.ID, character.Title(), holder.connected(now), asked[character.ID]})
		} else if !character.Absent {
			seats.Awaited = append(seats.Awaited, character.Title())
		}
	}
	for _, p := range s.players {
		if !playing[p] && p.connected(now) {
			seats.Watching++
		}
	}
	return seats
}

// update makes a change under the lock, and then reports the seats if they differ.
func (s *Server) update(change func()) {
	differs := func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		change()
		before := s.toldSeats
		s.toldSeats = s.seats()
		return !s.closed && !reflect.DeepEqual(before, s.toldSeats)
	}()
	if differs && s.OnSeats != nil {
		s.OnSeats()
	}
}

// reseat is [Server.update] for a change to who holds whom, which is stored and shown on the pages.
func (s *Server) reseat(change func()) {
	s.update(func() {
		if !s.closed {
			change()
			s.remember()
			s.publish(s.latest.state)
		}
	})
}

func (s *Server) holderOf(character engine.ID) *player {
	for _, p := range s.players {
		if slices.Contains(p.holds, character) {
			return p
		}
	}
	return nil
}

// heldBy lists a player's characters. One that is deleted or retired does not count, but is theirs again if Undo brings it back.
func (s *Server) heldBy(p *player) (held []campaign.Profile) {
	roster := s.latest.roster()
	for _, id := range p.holds {
		if character, playable := profileOf(roster, id); playable {
			held = append(held, character)
		}
	}
	return held
}

// release takes a character from its holder, and gives it to whoever has asked for it, if anyone has.
func (s *Server) release(character engine.ID) {
	if holder := s.holderOf(character); holder != nil {
		holder.holds = engine.Without(holder.holds, slices.Index(holder.holds, character))
	}
	for _, p := range s.players {
		if p.asksFor == character {
			p.asksFor, p.holds = "", engine.With(p.holds, character)
			return
		}
	}
}

// Free takes a character from its player. It goes to whoever has asked for it, or else is anyone's to take.
func (s *Server) Free(character engine.ID) {
	s.reseat(func() {
		if holder := s.holderOf(character); holder != nil {
			holder.notice = "The laptop has taken a character back from this phone. Choose who you play."
		}
		s.release(character)
	})
}

// HandOver is [Server.Free] for a character that another player still asks for.
func (s *Server) HandOver(character engine.ID) {
	if slices.ContainsFunc(s.Seats().Taken, func(seat Seat) bool { return seat.Character == character && seat.Asked }) {
		s.Free(character)
	}
}

// Decline turns down the request for a character.
func (s *Server) Decline(character engine.ID) {
	s.reseat(func() {
		for _, p := range s.players {
			if p.asksFor == character {
				p.asksFor, p.notice = "", "The laptop has left that character with their player. Choose another, or speak up."
			}
		}
	})
}

// ChangeCode makes the old link useless. Players who hold a character stay, and the rest must join again.
func (s *Server) ChangeCode() {
	s.reseat(func() {
		s.code = newCode()
		for _, p := range s.players {
			if len(s.heldBy(p)) == 0 {
				s.dismiss(p)
			}
		}
	})
}

func (s *Server) dismiss(p *player) {
	delete(s.players, p.id)
	for _, end := range p.streams {
		(*end)()
	}
}

// makeRoom dismisses the longest gone of those who hold nobody, if the table is full. It reports whether there is room.
func (s *Server) makeRoom() bool {
	if len(s.players) < mostPlayers {
		return true
	}
	var gone *player
	for _, p := range s.players {
		if len(p.streams) == 0 && (gone == nil || p.heard.Before(gone.heard)) && len(s.heldBy(p)) == 0 {
			gone = p
		}
	}
	if gone != nil {
		s.dismiss(gone)
	}
	return gone != nil
}
