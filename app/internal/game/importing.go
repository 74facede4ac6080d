package game

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// Incoming is what a file brings to a group.
type Incoming[R, C any] struct {
	Rules      R
	Characters []merge.Arrival[C]
	// Unread is set if a sheet has more on its pages than could be read.
	Unread bool
}

// Detached reports whether a file is a sheet that has lost its attachment, and so takes the rules of whichever group it comes to.
func Detached[R any, C campaign.Character[C], T any](_ Game[R, C, T], f File) bool {
	typed, _ := f.(contents[R, C, T])
	return typed.reply.detached != nil
}

// Bringing returns what a file of the group's game has for that group.
func Bringing[R any, C campaign.Character[C], T any](g Game[R, C, T], f File, to campaign.Group[R, C, T]) Incoming[R, C] {
	from, _ := f.(contents[R, C, T])
	if sheet := from.reply.detached; sheet != nil {
		blank := contents[R, C, T]{game: g, kind: file.Rules, group: campaign.Group[R, C, T]{Rules: to.Rules}}
		if again, err := blank.filled(nil, *sheet); err == nil {
			from, _ = again.(contents[R, C, T])
		}
	}
	sender := merge.For(from.group, g.Parts())
	return Incoming[R, C]{Rules: from.group.Rules, Unread: from.reply.unread, Characters: engine.Map(from.group.Characters,
		func(c C) merge.Arrival[C] {
			switch from.group.ID {
			case "":
			case to.ID:
				c = merge.Unstamped(c)
			default:
				c = sender.Stamped(c, c, merge.Secrets, "")
			}
			return merge.Arrival[C]{Character: c, Before: from.reply.before, Typed: from.reply.typed, Detached: from.reply.detached != nil}
		})}
}

// Matched is a character from a file, set against a group.
type Matched[C campaign.Character[C]] struct {
	// Match is [campaign.Namesake] whenever the file may be of someone else than Existing.
	Match    campaign.Match
	Existing C
	// Comparison is nil for a stranger.
	*merge.Comparison[C]
}

// Merge takes any number of characters into a group, at a cost for each that does not grow with the group.
type Merge[R any, C campaign.Character[C], T any] struct {
	game  Game[R, C, T]
	group campaign.Group[R, C, T]
	// Merger compares and stamps for the group.
	merge.Merger[C]
	// These lead to places in the group's characters: the first with that ID, name, or content apart from its ID.
	byID      map[engine.ID]int
	byName    map[string]int
	byContent map[string]int
}

// NewMerge starts from a group whose characters all have IDs.
func NewMerge[R any, C campaign.Character[C], T any](g Game[R, C, T], group campaign.Group[R, C, T]) *Merge[R, C, T] {
	group.Characters = slices.Clone(group.Characters)
	m := &Merge[R, C, T]{game: g, group: group, Merger: merge.For(group, g.Parts()), byID: map[engine.ID]int{}}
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
func (m *Merge[R, C, T]) Match(file merge.Arrival[C]) Matched[C] {
	matched := m.match(file, file.Character)
	if matched.Match != campaign.Changed || !matched.NamesAnother {
		return matched
	}
	// A second person who used the sheet may have joined already, under an ID of their own.
	if other := m.match(file, campaign.WithID(file.Character, "")); other.Match != campaign.Stranger {
		matched = other
	}
	if matched.Match != campaign.Identical {
		matched.Match = campaign.Namesake
	}
	return matched
}

// MatchWith sets a character from a file against one of the group's, whatever its own ID.
func (m *Merge[R, C, T]) MatchWith(id engine.ID, file merge.Arrival[C]) Matched[C] {
	return m.match(file, campaign.WithID(file.Character, id))
}

func (m *Merge[R, C, T]) match(file merge.Arrival[C], sought C) Matched[C] {
	existing, match := campaign.Group[R, C, T]{Characters: m.candidates(sought)}.Matching(sought)
	if match == campaign.Stranger {
		return Matched[C]{Match: match}
	}
	file.Character = m.game.Completed(file.Character, existing)
	if file.Before != nil {
		before := m.game.Completed(*file.Before, existing)
		file.Before = &before
	}
	comparison := m.Compare(existing, file)
	if comparison.Again || len(comparison.Changes) == 0 && !comparison.TakesAnything() {
		match = campaign.Identical
	}
	return Matched[C]{match, existing, comparison}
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
	data, _ := json.Marshal(campaign.Content(c)) // a character is plain data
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

// NewIn reports whether a file of house rules would change a group's rules, and whether its table.
func NewIn[R any, C campaign.Character[C], T any](g Game[R, C, T], source, group campaign.Group[R, C, T]) (rules, table bool) {
	adopted := g.AdoptingHouseRules(group, source)
	// Adopting puts the guide's own entries last, which is no change.
	same := reflect.DeepEqual(adopted.Rules, group.Rules) ||
		reflect.DeepEqual(g.SharedRules(group.Rules, group.Characters...), source.Rules)
	return !same, !reflect.DeepEqual(adopted.Table, group.Table)
}
