package game

import (
	"time"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// SendCharacter returns a file that holds one of a group's characters and the house rules that players may see.
// Secret answers are in it only if asked for.
func SendCharacter[R any, C campaign.Character[C], T any](
	g Game[R, C, T], group campaign.Group[R, C, T], c C, secrets bool, now time.Time,
) ([]byte, error) {
	profile := c.Who()
	profile.Unread = nil
	sent, holds := c.WithProfile(profile), merge.Secrets
	if !secrets {
		sent, holds = g.Public(sent), merge.Details
	}
	sent = merge.For(group, g.Parts()).Stamped(c, sent, holds, now.Format(time.DateTime))
	return g.Format().WriteCharacter(g.SharedRules(group.Rules, c), sent)
}

// AsShown is a character without the typed text that its sheet, laid out with some options, does not show.
func AsShown[R any, C campaign.Character[C], T any](g Game[R, C, T], rules R, c C, options page.Options) C {
	if !options.Secrets {
		c = g.Public(c)
	}
	return unworded(g.Shown(rules, c, options.Marks || options.Fillable))
}

// unworded is a character without the wording of its ledger, and without text that nobody has placed yet.
func unworded[C campaign.Character[C]](c C) C {
	profile := c.Who()
	profile.XP, profile.Unread = profile.XP.Unworded(), nil
	return c.WithProfile(profile)
}

// SendGroup returns a file that holds what players may see of a group. It is
// built up from nothing, so what is prepared, being played or noted by the
// guide stays behind.
func SendGroup[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T], now time.Time) ([]byte, error) {
	merger := merge.For(group, g.Parts())
	return g.Format().WriteForPlayers(campaign.Group[R, C, T]{
		Name: group.Name, Rules: g.SharedRules(group.Rules, group.Characters...), Log: group.Log.Shared(),
		Characters: engine.Map(group.Characters, func(c C) C {
			return merger.Stamped(c, unworded(g.WithoutNotes(g.Public(c))), merge.Details, now.Format(time.DateTime))
		}),
		Sessions: engine.Map(group.Sessions, func(s campaign.Session) campaign.Session {
			return campaign.Session{Date: s.Date, Ended: s.Ended, Attended: s.Attended, Summaries: s.Summaries}
		}),
	})
}

// SendRules returns a file of the house rules that players may see.
func SendRules[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T]) ([]byte, error) {
	group.Rules = g.SharedRules(group.Rules, group.Characters...)
	return g.Format().WriteHouseRules(group)
}

// HeldBack names the guide's own entries, which stay out of a file that holds the given characters.
func HeldBack[R any, C campaign.Character[C], T any](g Game[R, C, T], rules R, holders ...C) (names []string) {
	shared := engine.Catalogue[engine.Entry](g.OwnEntries(g.SharedRules(rules, holders...)))
	for _, entry := range g.OwnEntries(rules) {
		if _, sent := shared.Keyed(entry.Key); !sent {
			names = append(names, entry.Name)
		}
	}
	return names
}
