package merge

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Arrival is a character from a file.
type Arrival[C any] struct {
	Character C
	// Before is what a fillable sheet said before anyone typed in it. It is nil for a blank, and for any other file.
	Before *C
	// Typed is set for a sheet that has been typed in.
	Typed bool
	// Detached is set for a sheet that has lost its attachment, and has only what its fields say.
	Detached bool
	// Restored is set for one that was deleted and is brought back. Its lineage is its own group's, and no sender's.
	Restored bool
}

// start is what is known of where a file's character and the group's parted.
type start struct {
	// base has the fingerprints of the version that both descend from, if that is known.
	base  []byte
	known bool
	// earlier has those of a file that was merged before, and which this one may or may not descend from.
	// What both files say is nothing new, but what this one lacks has not therefore been removed.
	earlier []byte
	// again is set if this very file has been merged already.
	again bool
	// sender is the stamp of the group that the file has come from, if it has one.
	sender campaign.Stamp
	// lineage is the character's once the file has been taken.
	lineage campaign.Lineage
}

// How many stamps and merged files a character remembers.
const mostStamps, mostSeen = 4, 12

func (m Merger[C]) startOf(ours campaign.Lineage, file Arrival[C]) start {
	stamps, lines := last(file.Character.Who().Lineage.Sent, mostStamps+1), m.fingerprints(file.Character)
	var sender campaign.Stamp
	if len(stamps) > 0 {
		sender = stamps[len(stamps)-1]
	}
	s, seen, others := start{sender: sender}, ours.Taken.Seen, ours.Others
	if len(seen) > 0 {
		others = engine.With(others, campaign.Taken{Stamp: ours.Taken.Stamp, After: ours.Taken.After})
	}
	taken, sentBefore := engine.First(others, func(t campaign.Taken) bool { return t.Group == sender.Group })
	// A file from another group is the whole of its copy as it then stood, so each follows from the one before.
	follows := sender.Group != "" && sender.Group != m.tag() && sentBefore
	outdated := follows && before(sender.At, taken.At)
	untyped := lines
	if file.Before != nil {
		untyped = m.fingerprints(*file.Before)
	}

	if own := slices.IndexFunc(stamps, func(stamp campaign.Stamp) bool { return stamp.Group == m.tag() }); own >= 0 {
		s.base, s.known = stamps[own].Lines, true
	} else if file.Before != nil && sender.Group == "" {
		s.base, s.known = untyped, true
	}
	now := campaign.Taken{Stamp: campaign.Stamp{Group: sender.Group, At: sender.At, Lines: lines}}
	if s.known {
		now.After = m.tag(s.base)
	}
	if sender.Group != "" && sender.Group != m.tag() {
		now.Lines = untyped // what was typed in their sheet is not in their group
	}
	version := m.tag([]byte(now.After), []byte(now.At), lines)

	switch related := sentBefore && taken.After == now.After; {
	case slices.Contains(seen, version):
		s.base, s.known, s.again = lines, true, true
		if sentBefore {
			now = taken
		}
	case outdated:
		s.base, s.known, now = untyped, true, taken
	case related && follows:
		s.base, s.known = taken.Lines, true
	case related:
		s.earlier = taken.Lines
	}
	now.Seen = last(engine.With(engine.Except(seen, version), version), mostSeen)
	others = engine.Where(others, func(t campaign.Taken) bool { return t.Group != now.Group })
	s.lineage = campaign.Lineage{Sent: latest(ours.Sent, m.others(stamps)), Taken: now, Others: last(others, mostStamps)}
	return s
}

// before compares two times as far as both go, so a day is neither before nor after its own moments.
func before(a, b string) bool {
	shared := min(len(a), len(b))
	return a[:shared] < b[:shared]
}

// latest keeps the newest stamp of each group.
func latest(had, come []campaign.Stamp) []campaign.Stamp {
	for _, stamp := range come {
		stamp.Without, stamp.Complete = nil, nil
		switch i := slices.IndexFunc(had, func(other campaign.Stamp) bool { return other.Group == stamp.Group }); {
		case i < 0:
			had = engine.With(had, stamp)
		case !before(stamp.At, had[i].At):
			had = engine.With(engine.Without(had, i), stamp)
		}
	}
	return last(had, mostStamps)
}

func last[E any](list []E, most int) []E { return list[max(len(list)-most, 0):] }

// Newcomer returns a file's character as it joins a group in which it stands for nobody.
func (m Merger[C]) Newcomer(file Arrival[C]) C {
	if file.Restored {
		return file.Character
	}
	c := m.Received(file)
	who := c.Who()
	who.XP = arriving(who.XP.Settled(), m.calendar)
	return c.WithProfile(who)
}

// Received returns a file's character, with that file as the version that the sender's next is compared with.
func (m Merger[C]) Received(file Arrival[C]) C {
	return withLineage(file.Character, m.startOf(campaign.Lineage{}, file).lineage)
}

// Unstamped is for a copy that a group has kept of its own character, since nothing says when that was made.
func Unstamped[C campaign.Character[C]](c C) C { return withLineage(c, campaign.Lineage{}) }

func withLineage[C campaign.Character[C]](c C, lineage campaign.Lineage) C {
	who := c.Who()
	who.Lineage = lineage
	return c.WithProfile(who)
}
