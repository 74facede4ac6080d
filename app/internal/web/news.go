package web

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

const sessionEnded = "Session %d has ended"

// tellOfXP leaves a notice for each player of what their characters have just earned. The caller holds the lock.
func (s *Server) tellOfXP(before, after state) {
	ending, had := "", map[engine.ID]int{}
	if after.ended() > before.ended() {
		ending = fmt.Sprintf(sessionEnded+".", after.ended())
	}
	for _, character := range before.roster() {
		had[character.ID] = earned(character.XP)
	}
	news := map[engine.ID]string{}
	for _, character := range after.roster() {
		if was, known := had[character.ID]; known && earned(character.XP) > was {
			news[character.ID] = fmt.Sprintf("%s gains %d XP, and has %d to spend.",
				view.Brief(character.Title()), earned(character.XP)-was, character.XP.Unspent())
		}
	}
	if ending == "" && len(news) == 0 {
		return
	}
	for _, p := range s.players {
		gains := engine.Join(" ", engine.Map(p.holds, func(id engine.ID) string { return news[id] })...)
		if told := engine.Join(" ", ending, gains); told != "" && len(p.holds) > 0 {
			p.notice = told
		}
	}
}

// earned leaves out purchases and refunds, which are the player's own doing.
func earned(ledger campaign.Ledger) int {
	return engine.Sum(ledger, func(line campaign.XP) int {
		if line.Itemised() {
			return 0
		}
		return line.Points
	})
}

// sessionsEnd stays on a player's page until the next session starts. It is empty for session 0.
func sessionsEnd[R any, C campaign.Character[C], T any](
	group campaign.Group[R, C, T], number int, id engine.ID,
) (section view.Section[campaign.Group[R, C, T]]) {
	if number == 0 {
		return section
	}
	// An ended session's awards are read from the ledgers, so no rule of pay is needed.
	award, _ := engine.First(group.Awards(number, campaign.Pay{}), func(a campaign.Award) bool { return a.Who.ID == id })
	line := fmt.Sprintf("You have %d XP to spend.", award.Who.XP.Unspent())
	if award.Points > 0 {
		line = fmt.Sprintf("You earned %d XP, and have %d to spend.", award.Points, award.Who.XP.Unspent())
	}
	section.ID, section.Title, section.Lines = "session-ended", fmt.Sprintf(sessionEnded, number), []string{line}
	return section
}
