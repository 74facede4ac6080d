package web

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/tentfold/tentfold/engine"
)

// pingInterval is how often an idle stream shows that it is alive. The script gives up on one that misses two.
const pingInterval = 4 * time.Second

// eventName is one of the kinds of event that the script listens for.
type eventName string

const (
	// pingEvent gives the run and the laptop's clock, of which taps' IDs are made.
	pingEvent eventName = "ping"
	// regionEvent gives a region's name on its first line, and then its content.
	regionEvent   eventName = "region"
	noticeEvent   eventName = "notice"
	announceEvent eventName = "announce"
	// goEvent sends the browser to another page.
	goEvent eventName = "go"
)

// events is what is about to be sent.
type events struct{ bytes.Buffer }

// A lone carriage return ends a line of a stream too.
var dataLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

func (e *events) add(name eventName, data string) {
	fmt.Fprintf(&e.Buffer, "event: %s\ndata: %s\n\n", name, dataLines.Replace(data))
}

// sendTo reports whether the phone took the events in time. One that does not holds up nothing but its own stream.
func (e *events) sendTo(w http.ResponseWriter) bool {
	if e.Len() == 0 {
		return true
	}
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(patience)) // a connection that cannot have one fails at the write
	_, err := e.WriteTo(w)
	return err == nil && control.Flush() == nil
}

// stream sends a page's regions, all of them at first and then each as it changes.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, p *player) {
	open, end := context.WithCancel(r.Context())
	defer s.attach(p, end)()
	at := place{pageKind(r.FormValue("page")), engine.ID(r.FormValue("as")), spotOf(r)}
	w.Header().Set("Content-Type", "text/event-stream")
	pings := time.NewTicker(pingInterval)
	defer pings.Stop()

	var out events
	var sent content
	var askedFor engine.ID
	s.ping(&out)
	for {
		l, latest := s.draw(p, at, "")
		if next := l.redirection(at, askedFor); next != "" {
			out.add(goEvent, next)
			out.sendTo(w)
			return
		}
		out.addChanges(sent, latest)
		if notice := s.takeNotice(p); notice != "" {
			out.add(noticeEvent, notice)
		}
		sent, askedFor = latest, l.asksFor
		for outdated := false; !outdated; {
			if !out.sendTo(w) {
				return
			}
			select {
			case <-open.Done():
				return
			case <-l.outdated:
				outdated = true
			case <-pings.C:
				s.ping(&out)
				s.update(func() {}) // a phone that has stopped answering is no longer connected
			}
		}
	}
}

func (s *Server) ping(out *events) { out.add(pingEvent, fmt.Sprint(s.run, " ", s.Now().UnixMilli())) }

func (e *events) addChanges(before, after content) {
	for name, html := range after.regions {
		if was, known := before.regions[name]; !known || was != html {
			e.add(regionEvent, string(name)+"\n"+string(html))
		}
	}
	if before.regions == nil || before.announcement != after.announcement {
		e.add(announceEvent, after.announcement)
	}
}

// redirection is where a browser must go once its character has been taken away, or one that it asked for has been granted.
func (l look) redirection(at place, askedFor engine.ID) string {
	switch {
	case at.ofCharacter() && !l.holds(at.character):
		return "/characters"
	case askedFor != "" && l.holds(askedFor):
		return playPath(askedFor)
	}
	return ""
}

// attach counts a stream as the player's, and returns what takes it off again. Past the limit the oldest
// is ended, since that is most likely one that the phone has lost.
func (s *Server) attach(p *player, end func()) (detach func()) {
	s.update(func() {
		p.heard, p.streams = s.Now(), append(p.streams, &end)
		if len(p.streams) > mostStreamsEach {
			(*p.streams[0])()
			p.streams = p.streams[1:]
		}
	})
	return func() {
		end()
		s.update(func() { p.streams = slices.DeleteFunc(p.streams, func(other *func()) bool { return other == &end }) })
	}
}

// hear is a phone's answer to a ping.
func (s *Server) hear(w http.ResponseWriter, _ *http.Request, p *player) {
	s.update(func() { p.heard = s.Now() })
	w.WriteHeader(http.StatusNoContent)
}
