package web

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// tap is a player's use of a control.
type tap struct {
	id      tapID
	control view.ID
	stamp   string
	entered view.Entered
	// spot is set for a tap in the builder.
	spot *view.Spot
}

// tapID is "RUN.DEADLINE.NONCE". A retry has the same one, and so is known for a repeat. The deadline, in milliseconds by the
// laptop's clock, is there because a request that a phone has given up on may still arrive when its link comes back.
type tapID string

// A page with no script cannot say when its button is pressed, so its one tap stays good for as long as it might be read.
const longestTapLife = time.Hour

func (s *Server) tapForPage() tapID {
	return tapID(fmt.Sprintf("%s.%d.%s", s.run, s.Now().Add(longestTapLife).UnixMilli(), rand.Text()[:8]))
}

// deadline is the zero time for an ID that is malformed, or is from another run.
func (id tapID) deadline(run string) time.Time {
	parts := strings.Split(string(id), ".")
	if len(parts) != 3 || parts[0] != run || len(id) > 64 {
		return time.Time{}
	}
	milliseconds, _ := strconv.ParseInt(parts[1], 10, 64) // one that is no number is long past
	return time.UnixMilli(milliseconds)
}

const (
	errNotYours = engine.Refusal("That character is not played from this phone now, so nothing was changed. Choose who you play.")
	errTooLate  = engine.Refusal("That took too long to reach the laptop, so nothing was changed. Try it again.")
	errTooMany  = engine.Refusal("That is too many taps at once. Wait a moment, and try again.")
)

// errRepeated is no news to the player, whose first tap was taken.
var errRepeated = errors.New("the tap is a repeat")

// admit records a tap, unless it is a repeat, is late, or is for someone else's character.
func (s *Server) admit(p *player, character engine.ID, id tapID) error {
	const mostRemembered = 1000
	s.mu.Lock()
	defer s.mu.Unlock()
	now, deadline := s.Now(), id.deadline(s.run)
	maps.DeleteFunc(p.taps, func(_ tapID, deadline time.Time) bool { return now.After(deadline) })
	switch _, repeated := p.taps[id]; {
	case repeated:
		return errRepeated
	case s.closed || !slices.Contains(p.holds, character):
		return errNotYours
	case now.After(deadline) || deadline.Sub(now) > longestTapLife:
		return errTooLate
	case len(p.taps) >= mostRemembered:
		return errTooMany
	}
	p.taps[id] = deadline
	return nil
}

// tapped is what came of a tap.
type tapped struct {
	notice           string
	refused, changed bool
	// next is the address that it leads to, if it leaves the page.
	next string
}

// use is for the owner's goroutine. Everything is checked there, since the tap may have waited for it.
func (s *Server) use(p *player, character engine.ID, t tap) tapped {
	err := s.admit(p, character, t.id)
	if errors.Is(err, errRepeated) {
		return tapped{}
	} else if err != nil {
		return tapped{notice: err.Error(), refused: true}
	}
	waiting := s.Table.state().waiting()
	outcome, err := s.Table.use(s.seat(character), t, s.World)
	if err != nil {
		return tapped{notice: err.Error(), refused: true}
	}
	if outcome.changed {
		// The phones are told first, so that they do not wait for the window to be laid out.
		s.changed(0)
		s.OnChange()
	}
	if s.OnProposal != nil && s.Table.state().waiting() > waiting {
		s.OnProposal()
	}
	return outcome
}

func (s *Server) takeTap(w http.ResponseWriter, r *http.Request, p *player) {
	character := engine.ID(r.FormValue("as"))
	number, _ := strconv.Atoi(r.PostFormValue("number")) // only a count has one
	t := tap{
		id: tapID(r.PostFormValue("tap")), control: view.ID(r.PostFormValue("control")), stamp: r.PostFormValue("stamp"),
		entered: view.Entered{Number: number, Text: r.PostFormValue("text"), Answers: answersOf(r)},
	}
	here := playPath(character)
	if r.URL.Path == "/build" {
		spot := spotOf(r)
		spot.Answers = t.entered.Answers
		t.spot, here = &spot, "/build?"+spotQuery(character, spot).Encode()
	}
	done := make(chan tapped, 1)
	s.OnOwner(func() {
		outcome := tapped{notice: "Something went wrong on the laptop, so nothing was changed. Tell whoever has it.", refused: true}
		defer func() { done <- outcome }()
		outcome = s.use(p, character, t)
	})
	var outcome tapped
	select {
	case outcome = <-done:
	case <-r.Context().Done():
		return
	}
	if r.Header.Get("Accept") != "text/plain" {
		s.update(func() { p.notice = outcome.notice })
		next := cmp.Or(outcome.next, here)
		if outcome.notice == "" && outcome.next == "" {
			next += "#" + key("control/"+string(t.control))
		}
		http.Redirect(w, r, next, http.StatusSeeOther)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	if outcome.refused {
		w.WriteHeader(http.StatusConflict)
	}
	_, _ = fmt.Fprint(w, outcome.notice) // a phone that has gone will ask again
}

// typedLines keeps a text's line breaks, and no other control character.
func typedLines(text string) string {
	return strings.Join(engine.Map(strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), view.Line), "\n")
}

// answersOf has a place for each question that a form can ask, since one whose options are all unticked sends nothing.
func answersOf(r *http.Request) []string {
	const mostQuestions, longestAnswer = 4, 500
	answers := make([]string, mostQuestions)
	for i := range answers {
		answers[i] = cut(view.Line(r.PostFormValue("answer"+strconv.Itoa(i))), longestAnswer)
	}
	return answers
}
