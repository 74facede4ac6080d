package merge

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Summary is what a comparison found, in no game's types.
type Summary struct {
	// Changes are in the order of the sheet. Their choices may be altered before the merge.
	Changes []*Change
	// KnownStart is unset if nothing says what the two copies were like when they parted. What only one has then counts as added by it.
	KnownStart bool
	// Again is set if this very file has been merged before.
	Again bool
	// Unsure is set if the file is just as this group sent it, and yet differs. Either the group has moved on, or
	// the file is from another copy of the group's file, whose stamps are the same. Every change then counts as the group's.
	Unsure bool
	// NamesAnother is set if the file looks like a second person's use of the character's sheet.
	NamesAnother bool
	// PaidOnce is set if both sides had entered the XP for a session, and it is counted once.
	PaidOnce bool
}

// By lists one side's changes.
func (s Summary) By(side Side) []*Change {
	return engine.Where(s.Changes, func(change *Change) bool { return change.By == side })
}

// ChooseAs makes the choices of an earlier comparison, for each change that it had too.
func (s Summary) ChooseAs(earlier Summary) {
	type about struct{ part, ours, theirs string }
	choices := map[about][]Choice{}
	for _, change := range earlier.Changes {
		key := about{change.Part, change.Ours, change.Theirs}
		choices[key] = append(choices[key], change.Choice)
	}
	for _, change := range s.Changes {
		if key := (about{change.Part, change.Ours, change.Theirs}); len(choices[key]) > 0 {
			change.Choice, choices[key] = choices[key][0], choices[key][1:]
		}
	}
}

// Comparison is a character from a file, set against the group's.
type Comparison[C campaign.Character[C]] struct {
	Summary
	// Converged is set if both sides have made the same change to some line since a known start.
	Converged    bool
	ours, theirs C
	lineage      campaign.Lineage
	parts        []comparedPart[C]
}

type comparedPart[C any] struct {
	Part[C]
	rows []*row
	// reordered is set if the group has left the part alone, so that the file's order stands.
	reordered bool
}

// Compare finds what each side has changed since the two parted.
func (m Merger[C]) Compare(ours C, file Arrival[C]) *Comparison[C] {
	if file.Detached && file.Before != nil {
		file = onLedger(file, ours.Who())
	}
	if file.Restored {
		file.Character = Unstamped(file.Character)
	}
	s := m.startOf(ours.Who().Lineage, file)
	c := &Comparison[C]{
		Summary: Summary{KnownStart: s.known, Again: s.again},
		ours:    ours, theirs: file.Character, lineage: s.lineage,
	}
	renamedTwice := false
	bases, earliers := unpacked(s.base), unpacked(s.earlier)
	for _, part := range m.parts {
		base, earlier := bases[m.short(part.name)], earliers[m.short(part.name)]
		here, there := m.linesOf(part, ours), m.linesOf(part, c.theirs)
		if len(there) == 0 && slices.Contains(s.sender.Without, part.name) {
			// The next file is compared with this one, and may well have the part again.
			c.lineage.Taken.Lines = engine.With(c.lineage.Taken.Lines, packed(base)...)
			continue
		}
		markTaken(here, earlier)
		markTaken(there, earlier)
		if part.name == ledgerPart && s.known {
			c.markUnshared(here)
		}
		var before []*line
		if file.Before != nil {
			before = m.linesOf(part, *file.Before)
		}
		compared := comparedPart[C]{Part: part, rows: part.aligned(base, before, here, there)}
		// A line that both sides have removed has no row.
		c.Converged = c.Converged || engine.CountOf(compared.rows, func(r *row) bool { return r.base != nil }) < len(base)
		compared.reordered = s.known && slices.EqualFunc(base, here, func(f fingerprint, l *line) bool { return f.sameAs(l.print) })
		for _, r := range compared.rows {
			part.judge(r, earlier, slices.Contains(s.sender.Complete, part.name))
			c.Converged = c.Converged || s.known && r.converged()
			renamedTwice = renamedTwice || part.name == namePart && s.known && differs(r.base, r.ours) && differs(r.base, r.theirs)
		}
		if part.name == ledgerPart {
			c.payOnce(compared.rows, m.calendar)
		}
		for _, r := range compared.rows {
			c.Changes = append(c.Changes, engine.Where([]*Change{r.change, r.withheld}, (*Change).shown)...)
		}
		c.parts = append(c.parts, compared)
	}
	c.Unsure = s.sender.Group == m.tag() && !s.again && len(c.Changes) > 0 && len(c.By(Group)) == len(c.Changes)
	c.NamesAnother = namesAnother(c.Changes, file.Typed || renamedTwice)
	return c
}

func markTaken(lines []*line, earlier []fingerprint) {
	left := map[fingerprint]int{}
	for _, print := range earlier {
		left[whole(print)]++
	}
	for _, l := range lines {
		l.taken = left[whole(l.print)] > 0
		left[whole(l.print)]--
	}
}

// TakesAnything reports whether the choices as they stand would change the group's character.
func (c *Comparison[C]) TakesAnything() bool {
	return len(c.newUnread()) > 0 || slices.ContainsFunc(c.parts, func(part comparedPart[C]) bool {
		return slices.ContainsFunc(part.rows, func(r *row) bool {
			return r.change != nil && r.change.Choice != Ours || r.withheld != nil && r.withheld.Choice != Ours
		})
	})
}

// newUnread is the file's text under unknown keys. It may be secret, so it is taken without being shown.
func (c *Comparison[C]) newUnread() []string {
	return engine.Where(c.theirs.Who().Unread, func(text string) bool { return !slices.Contains(c.ours.Who().Unread, text) })
}

// Merged makes one character of the two, as chosen for each change.
func (c *Comparison[C]) Merged() C {
	merged := c.ours
	for _, part := range c.parts {
		merged = part.build(merged, c.ours, c.theirs, part.items(c.ours))
	}
	who, here := merged.Who(), c.ours.Who()
	who.Lineage, who.Unread = c.lineage, engine.With(who.Unread, c.newUnread()...)
	// One side may have taken back all that it had bought while the other bought more.
	if here.Advanced && !who.Advanced && slices.ContainsFunc(who.XP, campaign.XP.Itemised) {
		who.Advanced, who.Baseline = true, here.Baseline
	}
	return merged.WithProfile(who)
}

// Remembered is the group's character as it is, but knowing of this file.
func (c *Comparison[C]) Remembered() C { return withLineage(c.ours, c.lineage) }

// items puts what stays in the group's order, with each line that only the file has above the one that follows it there.
func (part comparedPart[C]) items(ours C) []item {
	type placed struct {
		at, after int
		items     []item
	}
	var all []placed
	lines := part.lines(ours)
	for _, empty := range engine.Where(lines, func(l line) bool { return l.Text == "" }) {
		all = append(all, placed{at: empty.at, items: []item{whollyAt(place{at: empty.at})}})
	}
	inFile := engine.Where(part.rows, func(r *row) bool { return r.theirs != nil })
	slices.SortFunc(inFile, func(a, b *row) int { return cmp.Compare(b.theirs.at, a.theirs.at) })
	below := len(lines)
	// A line that only the group has holds its place, which means nothing in the file's order.
	reordered := part.reordered && !slices.ContainsFunc(part.rows, func(r *row) bool { return r.theirs == nil && len(r.items()) > 0 })
	for i, r := range inFile {
		switch {
		case reordered:
			all = append(all, placed{at: r.theirs.at, items: r.items()})
		case r.ours == nil:
			all = append(all, placed{at: below, after: -1 - i, items: r.items()})
		default:
			below = r.ours.at
			all = append(all, placed{at: below, items: r.items()})
		}
	}
	for _, r := range part.rows {
		if r.theirs == nil {
			all = append(all, placed{at: r.ours.at, items: r.items()})
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.after, b.after)) })
	return engine.FlatMap(all, func(p placed) []item { return p.items })
}
