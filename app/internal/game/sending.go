package game

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// SendCharacter returns a file that holds one character and the rules that it
// depends on. Secret answers are in it only if asked for.
func SendCharacter[R any, C campaign.Character[C], T any](g Game[R, C, T], rules R, c C, secrets bool) ([]byte, error) {
	if !secrets {
		c = g.Public(c)
	}
	return g.Format().WriteCharacter(g.Needed(rules, c), c)
}

// SendGroup returns a file that holds what players may see of a group. It is
// built up from nothing, so what is prepared, being played or noted by the
// guide stays behind.
func SendGroup[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T]) ([]byte, error) {
	return g.Format().WriteGroup(campaign.Group[R, C, T]{
		Name: group.Name, Rules: group.Rules, Log: group.Log,
		Characters: engine.Map(group.Characters, g.Public),
		Sessions: engine.Map(group.Sessions, func(s campaign.Session) campaign.Session {
			return campaign.Session{Date: s.Date, Ended: s.Ended, Attended: s.Attended, Summaries: s.Summaries}
		}),
	})
}
