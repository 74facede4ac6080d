package game

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Matched is a character from a file, set against a group.
type Matched[C any] struct {
	// Imported keeps what the file merely lacks, if there is an Existing one that it stands for.
	Imported, Existing C
	Match              campaign.Match
}

// Merge takes any number of characters into a group, at a cost for each that does not grow with the group.
type Merge[R any, C campaign.Character[C], T any] struct {
	game  Game[R, C, T]
	group campaign.Group[R, C, T]
	// These lead to places in the group's characters: the first with that ID, name, or content apart from its ID.
	byID      map[engine.ID]int
	byName    map[string]int
	byContent map[string]int
}

// NewMerge starts from a group whose characters all have IDs.
func NewMerge[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T]) *Merge[R, C, T] {
	group.Characters = slices.Clone(group.Characters)
	m := &Merge[R, C, T]{game: g, group: group, byID: map[engine.ID]int{}}
	for i, c := range group.Characters {
		m.byID[c.Who().ID] = i
	}
	return m
}

// Group returns the group as it now is.
func (m *Merge[R, C, T]) Group() campaign.Group[R, C, T] {
	group := m.group
	group.Characters = slices.Clone(group.Characters)
	return group
}

// Match finds whom a character from a file stands for.
func (m *Merge[R, C, T]) Match(c C) Matched[C] {
	existing, match := campaign.Group[R, C, T]{Characters: m.candidates(c)}.Matching(c)
	if match == campaign.Stranger {
		return Matched[C]{Imported: c, Match: match}
	}
	// Attendance is the organiser's to say, not the file's.
	profile, here := c.Who(), existing.Who()
	profile.ID, profile.Absent, profile.Retired = here.ID, here.Absent, here.Retired
	profile.XP = withAwards(profile.XP, here.XP)
	c = m.game.Restore(c.WithProfile(profile), existing)
	if reflect.DeepEqual(c, existing) {
		match = campaign.Identical
	}
	return Matched[C]{c, existing, match}
}

// candidates narrows the group to those whom a character could stand for.
func (m *Merge[R, C, T]) candidates(c C) (found []C) {
	add := func(i int, ok bool) {
		if ok {
			found = append(found, m.group.Characters[i])
		}
	}
	if id := c.Who().ID; id != "" {
		i, ok := m.byID[id]
		add(i, ok)
		return found
	}
	if m.byName == nil {
		m.byName, m.byContent = map[string]int{}, map[string]int{}
		for i := range slices.Backward(m.group.Characters) {
			m.index(i)
		}
	}
	i, ok := m.byName[engine.Fold(c.Who().Name)]
	add(i, ok)
	i, ok = m.byContent[contentKey(c)]
	add(i, ok)
	return found
}

func (m *Merge[R, C, T]) index(i int) {
	c := m.group.Characters[i]
	m.byContent[contentKey(c)] = i
	name := engine.Fold(c.Who().Name)
	if first, ok := m.byName[name]; !ok || i < first {
		m.byName[name] = i
	}
}

func contentKey[C campaign.Character[C]](c C) string {
	data, _ := json.Marshal(campaign.WithID(c, "")) // a character is plain data
	return string(data)
}

// Put adds a character, or replaces the one with its ID, along with the home-made
// entries that it needs of the rules it came with, and names those that are new. The group's own settings win.
func (m *Merge[R, C, T]) Put(rules R, c C) (newEntries []string) {
	i, ok := m.byID[c.Who().ID]
	if !ok {
		i = len(m.group.Characters)
		m.byID[c.Who().ID], m.group.Characters = i, append(m.group.Characters, c)
	}
	m.group.Characters[i] = c
	if m.byName != nil {
		m.index(i)
	}
	needed := m.game.Needed(rules, c)
	if len(m.game.OwnEntries(needed)) == 0 {
		return nil
	}
	had := map[engine.Key]bool{}
	for _, entry := range m.game.OwnEntries(m.group.Rules) {
		had[entry.Key+engine.Key(entry.Name)] = true
	}
	m.group.Rules = m.game.Adopting(m.group.Rules, needed)
	for _, entry := range m.game.OwnEntries(m.group.Rules) {
		if !had[entry.Key+engine.Key(entry.Name)] {
			newEntries = append(newEntries, entry.Name)
		}
	}
	return newEntries
}

// Suits reports whether a group plays by the rules that a character came with, home-made entries apart.
func Suits[R any, C campaign.Character[C], T any](g Game[R, C, T], groupRules, rules R, c C) bool {
	return reflect.DeepEqual(g.Needed(g.Adopting(groupRules, rules), c), g.Needed(rules, c))
}
