package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// EndScene ends a scene without a Conflict, for those who were in it. It gives no Focus.
func EndScene(g rosette.Group, ids []engine.ID) (rosette.Group, error) {
	return act(g, func(s *Stage) error {
		if s.conflict().Running() {
			return inTheWay(s.Conflict())
		}
		if len(ids) == 0 {
			return engine.Refuse("Say who was in the scene.")
		}
		s.record(campaign.Event{Kind: campaign.SceneEnds}, "The scene ends.")
		for _, id := range ids {
			a := s.Actor(id)
			if a == nil {
				return notHere(id)
			}
			if err := s.CheckFree(a); err != nil {
				return err
			}
			s.logChanges(a, s.endScene(id))
		}
		return nil
	})
}

func (s *Stage) logChanges(a *Actor, changes []string) {
	if len(changes) > 0 {
		s.logWorking("%s: %s.", a.Name, strings.Join(changes, "; "))
	}
}

// endScene resets what lasts a scene, and says what that came to.
func (s *Stage) endScene(id engine.ID) (changes []string) {
	say := func(names []string, one, many string) {
		names = slices.Compact(names)
		if len(names) == 1 {
			changes = append(changes, names[0]+one)
		} else if len(names) > 1 {
			changes = append(changes, engine.Series(names, "and")+many)
		}
	}
	a := s.Actor(id)
	var back, gone, kept []string
	for _, spent := range a.Marks.Spent {
		if spent.Per == rosette.Scene && spent.Kind != rosette.FromSetback {
			back = append(back, spent.Name)
		}
	}
	for i, affliction := range a.Marks.Afflictions {
		if affliction.Crossed {
			gone = append(gone, a.AfflictionName(i))
		} else {
			kept = append(kept, a.AfflictionName(i))
		}
	}
	s.editSheet(id, func(c *rosette.Character) {
		m := &c.Marks
		m.Untracked, m.UnnamedEdges = rosette.ConflictMarks{}, 0
		m.Spent = engine.Where(m.Spent, func(x rosette.Spent) bool { return x.Per != rosette.Scene })
		m.Grants = engine.Where(m.Grants, func(g rosette.Grant) bool { return g.Lasts != rosette.Scene })
		m.Afflictions = engine.Where(m.Afflictions, func(x rosette.Affliction) bool { return !x.Crossed })
		c.Resources = engine.Where(c.Resources, func(r rosette.Resource) bool {
			if r.Lasts == rosette.Scene {
				gone = append(gone, r.Label())
			}
			return r.Lasts != rosette.Scene
		})
	})
	say(back, " is ready again", " are ready again")
	say(gone, " goes", " go")
	say(kept, " stays", " stay")
	return changes
}

// SessionRules is how Rosette Diceless starts, ends and pays for a session.
func SessionRules() campaign.SessionRules[rosette.Rules, rosette.Character, rosette.Table] {
	return campaign.SessionRules[rosette.Rules, rosette.Character, rosette.Table]{
		Start: StartSession, End: EndSession, Pay: rosette.Rules.Pay, Ending: sessionEnding,
	}
}

func sessionEnding(rules rosette.Rules) string {
	return fmt.Sprintf("Each player who took part earns %d XP, split among their PCs. ", rules.Pay().Points) +
		"Everyone gets back their Skills, Quirks, Ties, Trait uses and Focus, and loses all Stress and Afflictions. " +
		"Resources and Setbacks stay."
}

// StartSession opens the next session.
func StartSession(g rosette.Group, date campaign.Date) (rosette.Group, error) {
	return g.StartingSession(date)
}

// EndOwnSession is [EndSession] from a player's own sheet: see [campaign.Group.EndingOwnSession].
func EndOwnSession(g rosette.Group, today campaign.Date) (rosette.Group, error) {
	return g.EndingOwnSession(SessionRules(), today)
}

// EndSession gives each attending PC their XP, and everyone back all that they
// spent. Resources and Setbacks stay.
func EndSession(g rosette.Group) (rosette.Group, error) {
	if g.Table.Conflict.Running() {
		return g, inTheWay(g.Table.Conflict)
	}
	if len(g.Table.SetAside) > 0 {
		return g, engine.Refuse("“%s” is set aside. Resume it and end it first.", PlanName(g.Table.SetAside[0].Conflict.Plan))
	}
	ended, err := g.EndingSession(g.Rules.Pay())
	if err != nil {
		return g, err
	}
	ended.Table = rosette.Table{Plans: g.Table.Plans, Played: g.Table.Played}
	ended.Characters = engine.Map(ended.Characters, func(c rosette.Character) rosette.Character {
		var waiting []rosette.Awaited
		for _, awaited := range c.Marks.Awaited {
			if !c.Absent {
				awaited.Sessions--
			}
			if awaited.Sessions > 0 {
				waiting = append(waiting, awaited)
			} else {
				ended = ended.Logging(c.Title() + "'s " + awaited.Trait + " can replace " + awaited.Item + " now.")
			}
		}
		c.Marks = rosette.Marks{Awaited: waiting}
		c.Resources = engine.Where(c.Resources, func(r rosette.Resource) bool { return r.Lasts == "" })
		return c
	})
	return ended, nil
}
