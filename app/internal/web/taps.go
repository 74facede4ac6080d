package web

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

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
	errFailed   = engine.Refusal("Something went wrong on the laptop, so nothing was changed. Tell whoever has it.")
)

// tapKey tells a tap from all others. The forms of a page with no script share one ID, and Back may bring that page up again.
type tapKey struct {
	id      tapID
	control string
}

// taken is a tap that has been answered.
type taken struct {
	tapped
	deadline time.Time
}

// tapped is what came of a tap.
type tapped struct {
	notice           string
	refused, changed bool
	// next is the address that it leads to, if it leaves the page.
	next string
}

func refusing(err error) tapped { return tapped{notice: err.Error(), refused: true} }

// admit records a tap that is to be run. It has the answer instead for one that is late, is for someone else's character,
// or is a repeat. A repeat gets the first answer again, since that may never have arrived.
func (s *Server) admit(p *player, character engine.ID, t tapKey) (answer tapped, admitted bool) {
	const mostRemembered = 1000
	s.mu.Lock()
	defer s.mu.Unlock()
	now, deadline := s.Now(), t.id.deadline(s.run)
	maps.DeleteFunc(p.taps, func(_ tapKey, old *taken) bool { return now.After(old.deadline) })
	switch first, repeated := p.taps[t]; {
	case repeated:
		return first.tapped, false
	case s.closed || !slices.Contains(p.holds, character):
		return refusing(errNotYours), false
	case now.After(deadline) || deadline.Sub(now) > longestTapLife:
		return refusing(errTooLate), false
	case len(p.taps) >= mostRemembered:
		return refusing(errTooMany), false
	}
	p.taps[t] = &taken{refusing(errFailed), deadline}
	return tapped{}, true
}

// use is for the owner's goroutine. Everything is checked there, since the tap may have waited for it.
func (s *Server) use(p *player, character engine.ID, t tap) tapped {
	// Copies, or each record would keep its whole request alive.
	known := tapKey{tapID(strings.Clone(string(t.id))), key(string(t.control))}
	if answer, admitted := s.admit(p, character, known); !admitted {
		return answer
	}
	waiting := s.Table.state().waiting()
	outcome, err := s.Table.use(s.seat(character), t, s.World)
	if err != nil {
		outcome = refusing(err)
	}
	p.taps[known].tapped = outcome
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
		outcome := refusing(errFailed)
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
		s.update(func() { p.answer = outcome.notice })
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

// The most letters that can be typed in a field. The templates' maxlength has the first too.
const longestLine, longestText = 500, 10000

// typedIn takes the control characters out of a field's text, but for a long one's line breaks.
// It refuses a text that is too long, unless the laptop has made it so already.
func typedIn[G any](field view.Control[G], text string) (string, error) {
	lines, longest := []string{text}, longestLine
	if field.Long {
		lines, longest = strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), longestText
	}
	text = strings.Join(engine.Map(lines, view.Line), "\n")
	if utf8.RuneCountInString(text) > max(longest, utf8.RuneCountInString(field.Text)) {
		return "", engine.Refuse("That is too long to keep. Shorten it to %d letters.", longest)
	}
	return text, nil
}

// answersOf has a place for each question that a form can ask, since one whose options are all unticked sends nothing.
func answersOf(r *http.Request) []string {
	const mostQuestions = 4
	answers := make([]string, mostQuestions)
	for i := range answers {
		answers[i] = cut(view.Line(r.PostFormValue("answer"+strconv.Itoa(i))), longestLine)
	}
	return answers
}
