// Package sessions is the screens about a group's sessions: attendance, awards, the log and the recap.
package sessions

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Bar has the session's number, who is here, and a button to start or end it.
func Bar[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], form *bind.Form) *kit.Box {
	title, present := kit.Strong.Line(""), kit.Small.Line("")
	toggle := kit.Plain.Button("", func() {
		if open.Group().InSession() {
			askToEnd(open)
		} else {
			start(open)
		}
	})
	form.Watch(func() {
		group := open.Group()
		here := fmt.Sprintf("%d here", group.AttendingCount())
		if absent := len(group.Active()) - group.AttendingCount(); absent > 0 {
			here += fmt.Sprintf(", %d absent", absent)
		}
		present.SetText(here)
		if group.InSession() {
			title.SetText(fmt.Sprintf(sessionTitle, len(group.Sessions)))
			toggle.SetLabel("End session…")
		} else {
			title.SetText("Between sessions")
			toggle.SetLabel("Start session")
		}
	})
	who := kit.Quiet.Around(kit.Column(title, present).Pad(2, 8), func() { AskAttendance(open) })
	return kit.Row(who.Called("Attendance").Tip("Tick who is here"), toggle).Gap(6)
}

func start[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) {
	open.Try("Start the session", func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
		return open.Screens.Campaign.Start(g, open.Today())
	})
}

func askToEnd[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) {
	rules, number := open.Screens.Campaign, len(open.Group().Sessions)
	if _, err := rules.End(open.Group()); err != nil {
		open.Say(err.Error())
		return
	}
	alreadyPaid := func() string {
		return open.Group().DatingSession(open.Today()).AlreadyPaid(rules.Pay(open.Group().Rules))
	}
	ended := func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) {
		return rules.End(g.DatingSession(open.Today()))
	}
	end := func() {
		paid := cmp.Or(alreadyPaid(), "Its XP is paid.")
		if open.Try("End the session", ended) {
			showRecap(open, number, fmt.Sprintf("Session %d has ended. %s", number, paid))
		}
	}
	ending := engine.Join(" ", rules.Ending(open.Group().Rules), alreadyPaid())
	body := kit.Column(kit.Body.Wrapped(ending), kit.Label.Line("Who took part"), attendance(open)).Gap(10)
	open.Ask(fmt.Sprintf("End session %d", number), 560, body,
		kit.Action{Label: "Keep playing"}, kit.Action{Label: "End session", Do: end})
}
