package play

import (
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	control = schemaview.Control
	section = schemaview.Section
	move    = schemaview.Move
)

// layout is all that a screen is built for.
type layout struct {
	sizes                              sizes
	onSheet, noCharacters, unratedGear bool
	houseWords                         string
	preparing                          engine.Key
}

// screen is the board, My sheet, or one roll that is being prepared. It is the views' [schemaview.Window].
type screen struct {
	*openGroup
	bind.Controls[schema.Group]
	layout
	tab *tab

	// The screen draws frame, and whichever of the other three views its layout is for.
	frame       schemaview.Frame
	guide       schemaview.Guide
	player      schemaview.Player
	preparation schemaview.Preparation

	tiles []placedTile
	// lastTile is the tile that the latest change came from, if it came from one.
	lastTile engine.Key
	// rowWent is set if the latest change removed a condition by its stepper.
	rowWent bool

	attempt, namingEntry, sceneEntry *kit.Entry
	letters                          typedLetters
}

func (s *screen) scope() schemaview.Scope {
	scope := schemaview.Scope{OnSheet: s.onSheet, Prepared: s.preparing}
	if s.onSheet {
		owner, _ := s.tab.views.Character()
		scope.Owner = owner.ID
	}
	return scope
}

// describe works the views out afresh.
func (s *screen) describe() {
	g := s.openGroup.Group()
	s.frame = schemaview.FrameOf(g)
	switch {
	case s.preparing != "":
		s.preparation = schemaview.PreparationOf(g, s.preparing, s.tab.viewer)
	case s.onSheet:
		s.player = schemaview.PlayerOf(schema.SeatOf(g, s.scope().Owner), s.tab.viewer)
	default:
		s.guide = schemaview.GuideOf(g, s.tab.viewer)
	}
}

func (s *screen) show() {
	s.lastTile, s.rowWent, s.letters = "", false, typedLetters{}
	s.tab.sessionOffered = s.tab.sessionOffered && !s.openGroup.Group().InSession()
	s.describe()
	s.Show()
}

// Group returns the group with this screen's roll in hand, for a dialog to read.
func (s *screen) Group() schema.Group { return s.scope().Group(s.openGroup.Group()) }

// Try commits what a dialog has asked, as one step.
func (s *screen) Try(label string, commit move) bool {
	return s.Run(s.scope().Step(label, commit))
}

// FollowRoll starts no session when a roll is played, since it may be only a trial, but offers to once.
func (s *screen) FollowRoll(played bool, picked engine.ID) {
	s.DismissMessage()
	s.chooseSheet(picked)
	if s.tab.viewer.LookingAt != "" {
		s.lookAt("")
	}
	if g := s.Group(); played && !g.InSession() && !s.tab.sessionOffered {
		s.tab.sessionOffered = true
		start := schemaview.StartSession(len(g.Sessions) + 1)
		s.Say("Playing for real? No session is under way.", kit.Action{Label: start.Label, Do: func() { s.Use(start) }})
	}
}

func (s *screen) Look(who engine.ID) {
	s.chooseSheet(who)
	s.lookAt(who)
}

// chooseSheet has My sheet open on whoever was last clicked on the board.
func (s *screen) chooseSheet(who engine.ID) {
	if who != "" {
		s.tab.views.Choose(who)
	}
}

func (s *screen) lookAt(who engine.ID) {
	s.tab.viewer.LookingAt = who
	s.OnView()
}
