package game

import (
	"fmt"
	"reflect"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Arrival is a character from a file, set against a group.
type Arrival[C any] struct {
	// Character keeps what the file merely lacks, if there is a Resident that it stands for.
	Character, Resident C
	Match               campaign.Match
}

// Arrive finds whom a character from a file stands for.
func Arrive[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T], c C) Arrival[C] {
	resident, match := group.Matching(c)
	if match == campaign.Stranger {
		return Arrival[C]{Character: c, Match: match}
	}
	// Attendance is the organiser's to say, not the file's.
	profile, here := c.Who(), resident.Who()
	profile.ID, profile.Absent, profile.Retired = here.ID, here.Absent, here.Retired
	profile.XP = withAwards(profile.XP, here.XP)
	c = g.restore(c.WithProfile(profile), resident)
	if reflect.DeepEqual(c, resident) {
		match = campaign.Identical
	}
	return Arrival[C]{c, resident, match}
}

// Admit puts a character in a group, with the home-made entries that came
// with it. The group's own settings win.
func Admit[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T], rules R, c C) campaign.Group[R, C, T] {
	group = group.Putting(c)
	group.Rules = g.Adopting(group.Rules, g.Needed(rules, c))
	return group
}

// Suits reports whether a group plays by the rules that a character came with, home-made entries apart.
func Suits[R any, C campaign.Character[C], T any](g Game[R, C, T], groupRules, rules R, c C) bool {
	return reflect.DeepEqual(g.Needed(g.Adopting(groupRules, rules), c), g.Needed(rules, c))
}

// Outcome is what an import did with one character.
type Outcome struct {
	Name string
	// Match is how it stood to the group, and Differences names the parts that differed.
	Match       campaign.Match
	Differences []string
}

// Founding implements [File].
func (f Contents[R, C, T]) Founding(name string) File {
	return Contents[R, C, T]{game: f.game, kind: GroupFile, Group: campaign.Group[R, C, T]{Name: name, Rules: f.Group.Rules}}
}

// Importing implements [File].
func (f Contents[R, C, T]) Importing(file File, replace bool, newID func() engine.ID) (File, []Outcome, error) {
	source, ok := file.(Contents[R, C, T])
	if !ok {
		return f, nil, fmt.Errorf("this is a %s file, but the group plays %s", file.Game().Title(), f.game.Title())
	}
	f.Group = f.Group.Identified(newID)
	var outcomes []Outcome
	for _, c := range source.Group.Characters {
		arrival := Arrive(f.game, f.Group, c)
		outcome := Outcome{Name: c.Who().Title(), Match: arrival.Match}
		if arrival.Match == campaign.Changed || arrival.Match == campaign.Namesake {
			outcome.Differences = engine.Map(Differences(f.game, arrival.Resident, arrival.Character), func(d Difference) string { return d.Name })
		}
		if arrival.Match == campaign.Stranger || replace {
			f.Group = Admit(f.game, f.Group, source.Group.Rules, arrival.Character).Identified(newID)
		}
		outcomes = append(outcomes, outcome)
	}
	return f, outcomes, nil
}

// Bytes implements [File].
func (f Contents[R, C, T]) Bytes() ([]byte, error) { return Write(f.game, f.Group) }
