package webtest

import (
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// Crowd is a table at which many players and the guide all act at once, at random, over a network that doubles, delays and replays taps.
type Crowd[G any] struct {
	*Laptop[G]
	Players []engine.ID
	// Move is one thing that the guide does.
	Move func(G, view.Dispatcher[G], *rand.Rand)
	// Private matches every private text, and MayRead lists those that a character's player is to be shown.
	Private *regexp.Regexp
	MayRead func(engine.ID) []string
	// Words are typed into fields.
	Words []string

	// taken counts the taps that the laptop did not refuse, each once however often it was sent.
	taken atomic.Int64
}

// Run has each player make so many taps. It checks that none is applied twice or for another's character,
// that nothing private is served, and that undo then retraces every state.
func (c *Crowd[G]) Run(seed uint64, taps int) {
	c.Helper()
	var players sync.WaitGroup
	for i, character := range c.Players {
		v := c.Seat(character)
		v.Listen(c.Context(), func(e Event) { c.overhear(character, e.Data) })
		players.Go(func() { c.play(v, character, rand.New(rand.NewPCG(seed, uint64(i))), taps) })
	}
	watcher := c.Visit()
	c.overhear("", watcher.Get("/watch").Body)
	watcher.Listen(c.Context(), func(e Event) { c.overhear("", e.Data) })

	finished := make(chan struct{})
	go func() {
		players.Wait()
		close(finished)
	}()
	// The guide keeps pace with the players, however fast the machine.
	random := rand.New(rand.NewPCG(seed, 1<<32))
	for moves, playing := int64(0), true; playing; {
		select {
		case <-finished:
			playing = false
		case <-time.After(2 * time.Millisecond):
		}
		if 2*moves <= c.taken.Load()+4 {
			moves++
			c.Guide(func(h *engine.History[G], d view.Dispatcher[G]) { c.Move(h.Now(), d, random) })
		}
	}
	if changes, taken := c.changes.Load(), c.taken.Load(); changes > taken || changes < int64(len(c.Players)) {
		c.Errorf("%d taps were taken, and they made %d changes", taken, changes)
	}
	c.retrace()
}

func (c *Crowd[G]) overhear(character engine.ID, served string) {
	for _, text := range c.Private.FindAllString(served, -1) {
		if !slices.Contains(c.MayRead(character), text) {
			c.Errorf("%q was served to the player of %q", text, character)
		}
	}
}

// sentTap is one that the network may deliver again.
type sentTap struct {
	values  url.Values
	refused atomic.Bool
}

func (c *Crowd[G]) play(v *Visitor, character engine.ID, random *rand.Rand, taps int) {
	page := v.Page.URL
	var sent []*sentTap
	var onTheWay sync.WaitGroup
	deliver := func(t *sentTap, delay time.Duration) {
		onTheWay.Go(func() {
			time.Sleep(delay)
			answer := v.Tap(page, t.values)
			c.overhear(character, answer.Body)
			if answer.Status == http.StatusConflict {
				t.refused.Store(true)
			} else if answer.Status != http.StatusOK {
				c.Errorf("a tap got %d: %s", answer.Status, answer.Body)
			}
		})
	}
	for range taps {
		c.overhear(character, v.Get(page.String()+"&rule="+url.QueryEscape(c.Words[random.IntN(len(c.Words))])).Body)
		buttons := engine.Where(v.Page.Buttons(), func(b Button) bool { return b.Values.Has("tap") })
		if len(buttons) == 0 {
			continue
		}
		// What is asked now comes first on the page, and is the likelier.
		t := &sentTap{values: buttons[random.IntN(1+random.IntN(len(buttons)))].Values}
		t.values.Set("text", c.Words[random.IntN(len(c.Words))])
		c.tapForAnother(v, character, t.values, random)
		sent = append(sent, t)
		c.taken.Add(1)
		deliver(t, time.Duration(random.IntN(3))*10*time.Millisecond)
		deliver(t, 0)
		deliver(sent[random.IntN(len(sent))], time.Duration(random.IntN(20))*time.Millisecond)
	}
	onTheWay.Wait()
	for _, t := range sent {
		if t.refused.Load() {
			c.taken.Add(-1)
		}
	}
}

func (c *Crowd[G]) tapForAnother(v *Visitor, own engine.ID, values url.Values, random *rand.Rand) {
	other := c.Players[random.IntN(len(c.Players))]
	page := *v.Page.URL
	page.RawQuery = url.Values{"as": {string(other)}}.Encode()
	if other == own {
		return
	}
	if answer := v.Tap(&page, maps.Clone(values)); answer.Status != http.StatusConflict {
		c.Errorf("the player of %s tapped for %s, and got %d", own, other, answer.Status)
	}
}

func (c *Crowd[G]) retrace() {
	c.Guide(func(h *engine.History[G], _ view.Dispatcher[G]) {
		for i, want := range slices.Backward(c.kept.departed) {
			step, undone := h.Undo()
			if !undone {
				return // the history is only so deep
			}
			if fingerprint(h.Now()) != want {
				c.Errorf("undoing step %d, %q, led to a state that the group was not in", i, step.Label)
				return
			}
		}
	})
}
