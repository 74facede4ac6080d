// Package sessions is the screens about a group's sessions: attendance, awards, the log and the recap.
package sessions

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Bar starts and ends a game's sessions, and takes attendance. Fill in
// the exported fields, then put [Bar.Build] on a screen.
type Bar[R any, C campaign.Character[C], T any] struct {
	OpenGroup *ui.OpenGroup[R, C, T]
	Rules     campaign.SessionRules[R, C, T]

	title, present *kit.Text
	toggle         *kit.Button
}

// Build makes the controls: the session's number, who is here, and a button to start or end it.
func (s *Bar[R, C, T]) Build() *kit.Box {
	s.title, s.present = kit.Strong.Line(""), kit.Small.Line("")
	s.toggle = kit.Plain.Button("", func() {
		if s.OpenGroup.Group().InSession() {
			s.askToEnd()
		} else {
			s.OpenGroup.Try("Start the session", s.started)
		}
	})
	who := kit.Quiet.Around(kit.Column(s.title, s.present).Pad(2, 8),
		func() { AskAttendance(s.OpenGroup) }).Called("Attendance").Tip("Tick who is here")
	return kit.Row(who, s.toggle).Gap(6)
}

// Show brings the bar up to date.
func (s *Bar[R, C, T]) Show() {
	group := s.OpenGroup.Group()
	present := fmt.Sprintf("%d here", len(group.Attending()))
	if absent := len(group.Active()) - len(group.Attending()); absent > 0 {
		present += fmt.Sprintf(", %d absent", absent)
	}
	s.present.SetText(present)
	if group.InSession() {
		s.title.SetText(fmt.Sprintf("Session %d", len(group.Sessions)))
		s.toggle.SetLabel("End session…")
	} else {
		s.title.SetText("Between sessions")
		s.toggle.SetLabel("Start session")
	}
}

func (s *Bar[R, C, T]) started(group campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
	return s.Rules.Start(group, s.OpenGroup.Today())
}

func (s *Bar[R, C, T]) askToEnd() {
	if _, err := s.Rules.End(s.OpenGroup.Group()); err != nil {
		s.OpenGroup.Say(err.Error())
		return
	}
	ending := engine.Join(" ", s.Rules.Ending(s.OpenGroup.Group().Rules), s.alreadyPaid())
	body := kit.Column(kit.Body.Wrapped(ending), kit.Label.Line("Who took part"), attendance(s.OpenGroup)).Gap(10)
	number := len(s.OpenGroup.Group().Sessions)
	s.OpenGroup.Ask(fmt.Sprintf("End session %d", number), 560, body,
		kit.Action{Label: "Keep playing"},
		kit.Action{Label: "End session", Do: s.end})
}

func (s *Bar[R, C, T]) alreadyPaid() string {
	group := s.OpenGroup.Group()
	return group.DatingSession(s.OpenGroup.Today()).AlreadyPaid(s.Rules.Pay(group.Rules))
}

func (s *Bar[R, C, T]) end() {
	paid := cmp.Or(s.alreadyPaid(), "Its XP is paid.")
	ended := func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
		return s.Rules.End(g.DatingSession(s.OpenGroup.Today()))
	}
	if number := len(s.OpenGroup.Group().Sessions); s.OpenGroup.Try("End the session", ended) {
		showRecap(s.OpenGroup, number, fmt.Sprintf("Session %d has ended. %s", number, paid))
	}
}
