package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Sessions starts and ends a game's sessions, and takes attendance. Fill in
// the exported fields, then put [Sessions.Bar] on a screen.
type Sessions[R any, C campaign.Character[C], T any] struct {
	Desk  *Desk[R, C, T]
	Start func(campaign.Group[R, C, T], campaign.Date) (campaign.Group[R, C, T], error)
	End   func(campaign.Group[R, C, T]) (campaign.Group[R, C, T], error)
	// Ending says what the end of a session resets and pays.
	Ending string

	title, present *kit.Text
	toggle         *kit.Button
}

// Bar builds the controls: the session's number, who is here, and a button to start or end it.
func (s *Sessions[R, C, T]) Bar() *kit.Box {
	s.title, s.present = kit.Strong.Line(""), kit.Small.Line("")
	s.toggle = kit.Plain.Button("", func() {
		if s.Desk.Group().InSession() {
			s.askToEnd()
		} else {
			s.Desk.Try("Start the session", s.started)
		}
	})
	who := kit.Quiet.Around(kit.Column(s.title, s.present).Pad(2, 8), s.askAttendance).Called("Attendance").Tip("Tick who is here")
	return kit.Row(who, s.toggle).Gap(6)
}

// Show brings the bar up to date.
func (s *Sessions[R, C, T]) Show() {
	group := s.Desk.Group()
	s.present.SetText(fmt.Sprintf("%d of %d here", len(group.Attending()), len(group.Active())))
	if group.InSession() {
		s.title.SetText(fmt.Sprintf("Session %d", len(group.Sessions)))
		s.toggle.SetLabel("End session…")
	} else {
		s.title.SetText("Between sessions")
		s.toggle.SetLabel("Start session")
	}
}

// Opened returns the group with a session under way, so that nobody has to start one before playing.
func (s *Sessions[R, C, T]) Opened(group campaign.Group[R, C, T]) campaign.Group[R, C, T] {
	if started, err := s.started(group); err == nil {
		return started
	}
	return group
}

func (s *Sessions[R, C, T]) started(group campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
	return s.Start(group, s.Desk.Today())
}

func (s *Sessions[R, C, T]) askToEnd() {
	if _, err := s.End(s.Desk.Group()); err != nil {
		s.Desk.Say(err.Error())
		return
	}
	body := kit.Column(kit.Body.Wrapped(s.Ending), kit.Label.Line("Who took part"), s.attendance()).Gap(10)
	s.Desk.Ask(fmt.Sprintf("End session %d", len(s.Desk.Group().Sessions)), 560, body,
		kit.Action{Label: "Keep playing"},
		kit.Action{Label: "End session", Do: s.end})
}

func (s *Sessions[R, C, T]) end() {
	ended := func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
		return s.End(g.DatingSession(s.Desk.Today()))
	}
	if number := len(s.Desk.Group().Sessions); s.Desk.Try("End the session", ended) {
		s.Desk.Say(fmt.Sprintf("Session %d has ended, and its XP is paid.", number), kit.Action{Label: "Change the awards…", Do: func() { awardXP(s.Desk, number) }})
	}
}

func (s *Sessions[R, C, T]) askAttendance() {
	s.Desk.Ask("Who is here?", 560, s.attendance(), kit.Action{Label: "Done"})
}

func (s *Sessions[R, C, T]) attendance() fyne.CanvasObject {
	characters := s.Desk.Group().Active()
	if len(characters) == 0 {
		return kit.Small.Wrapped("This group has no characters yet. Make them on the Characters tab.")
	}
	grid := kit.Grid(2).Gap(2)
	for _, c := range characters {
		var check *kit.Check
		check = kit.NewCheck(kit.Brief(c.Who().Title()), "", func(here bool) {
			profile := c.Who()
			profile.Absent = !here
			label := map[bool]string{true: " is here", false: " is absent"}[here]
			s.Desk.Do(engine.Step{Label: kit.Brief(profile.Title()) + label}, s.Desk.Group().Putting(c.WithProfile(profile)))
			check.SetValue(here)
		})
		check.SetValue(!c.Who().Absent)
		grid.Add(check.Button)
	}
	return grid
}
