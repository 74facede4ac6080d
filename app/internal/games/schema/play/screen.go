package play

import (
	"fmt"
	"strings"
	"time"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type action = func(schema.Group) (schema.Group, error)

// layout is all that a screen is built for.
type layout struct {
	sizes                              sizes
	onSheet, noCharacters, unratedGear bool
	houseWords                         string
	preparing                          engine.Key
}

// screen is the board, My sheet, or one roll that is being prepared.
type screen struct {
	*openGroup
	layout
	tab      *tab
	views    *views
	controls bind.Form

	// lookingAt is a character whose sheet is at the side while another rolls.
	lookingAt engine.ID
	tiles     []placedTile
	// lastTile is the tile that the latest change came from, if it came from one.
	lastTile engine.Key
	// rowWent is set if the latest change removed a condition by its stepper.
	rowWent bool
	// confirmed is when a dialog or a field was closed, if that was the latest thing to happen.
	confirmed time.Time
	attempt   *kit.Entry
	letters   typedLetters
}

// Group returns the group with this view's roll in hand.
func (s *screen) Group() schema.Group { return s.inView(s.openGroup.Group()) }

func (s *screen) inView(g schema.Group) schema.Group {
	if s.preparing != "" {
		return schema.Preparing(g, s.preparing)
	} else if !s.onSheet {
		return g
	}
	owner, _ := s.views.Character()
	return schema.OnOwnSheet(g, owner.ID)
}

// onViewsRoll has an action work on this view's roll.
func (s *screen) onViewsRoll(act action) action {
	if s.preparing != "" {
		return with2(schema.EditPrepared, s.preparing, act)
	} else if !s.onSheet {
		return act
	}
	owner, _ := s.views.Character()
	return with2(schema.EditOwnRoll, owner.ID, act)
}

func (s *screen) show() {
	s.lastTile, s.rowWent, s.letters = "", false, typedLetters{}
	s.confirmed = time.Time{}
	s.tab.sessionOffered = s.tab.sessionOffered && !s.openGroup.Group().InSession()
	s.controls.Show()
}

func (s *screen) watch(show func(schema.Group)) { s.controls.Watch(func() { show(s.Group()) }) }

// Try takes a step that is no part of a roll, and so leaves the last result showing.
func (s *screen) Try(label string, act action) bool {
	return s.openGroup.Try(label, s.onViewsRoll(act))
}

// inRoll makes an action part of the roll: the last result is put away, and the roller's sheet comes back.
func (s *screen) inRoll(act action) action {
	s.DismissMessage()
	return s.onViewsRoll(func(g schema.Group) (schema.Group, error) {
		after, err := act(schema.NextRoll(g))
		if err == nil {
			s.lookingAt = ""
		}
		return after, err
	})
}

// play takes a step of a roll. It starts no session, since the roll may be only a trial, but offers to once.
func (s *screen) play(label string, act action) bool {
	done := s.openGroup.Try(label, s.inRoll(act))
	if g := s.Group(); done && !g.InSession() && !s.tab.sessionOffered {
		s.tab.sessionOffered = true
		s.Say("Playing for real? No session is under way.",
			kit.Action{Label: fmt.Sprintf("Start session %d", len(g.Sessions)+1), Do: s.startSession})
	}
	return done
}

// arrange takes a step that only sets the stakes out. A guide may do that days ahead.
func (s *screen) arrange(label string, act action) { s.openGroup.Try(label, s.inRoll(act)) }

// choose makes a choice that the next click can change, and so is no step.
func (s *screen) choose(act action) { s.TryAmending(s.inRoll(act)) }

// typing takes a keystroke in a field; a run of them is one step.
func (s *screen) typing(field string, act action) {
	if g, err := act(s.openGroup.Group()); err == nil {
		s.Do(bind.Typing(field), g)
	}
}

func (s *screen) refusal(act action) error {
	_, err := act(s.Group())
	return err
}

// with and with2 make an action of an engine function and its arguments.
func with[A any](act func(schema.Group, A) (schema.Group, error), a A) action {
	return func(g schema.Group) (schema.Group, error) { return act(g, a) }
}

func with2[A, B any](act func(schema.Group, A, B) (schema.Group, error), a A, b B) action {
	return func(g schema.Group) (schema.Group, error) { return act(g, a, b) }
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func sentences(parts ...string) string { return joinWritten(" ", parts...) }

func joinWritten(separator string, parts ...string) string {
	return strings.Join(engine.Where(parts, func(part string) bool { return !engine.Blank(part) }), separator)
}
