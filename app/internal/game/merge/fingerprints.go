package merge

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// fingerprint tells a line without saying it. Value is 0 for a vague line, and Withheld for one that has no such text.
type fingerprint struct{ Part, Key, Value, Withheld uint32 }

// sameAs reports whether two lines say the same, withheld texts apart.
func (f fingerprint) sameAs(other fingerprint) bool {
	return f.Key == other.Key && (f.Value == other.Value || f.Value == 0 || other.Value == 0)
}

// Merger is one group's way of merging the characters of one game.
type Merger[C campaign.Character[C]] struct {
	// key is the group's ID, which is random and never sent. So whoever holds a fingerprint cannot test a guess against it.
	key      engine.ID
	calendar calendar
	parts    []Part[C]
}

// For returns the merger of a group whose game has the given parts, besides the profile.
func For[R any, C campaign.Character[C], T any](group campaign.Group[R, C, T], parts []Part[C]) Merger[C] {
	return Merger[C]{key: group.ID, calendar: calendarOf(group), parts: withProfile(parts)}
}

func (m Merger[C]) digest(data ...[]byte) []byte {
	mac := hmac.New(sha256.New, []byte(m.key))
	for _, piece := range data {
		mac.Write(binary.BigEndian.AppendUint32(nil, uint32(len(piece)))) //nolint:gosec // a file is far shorter than 4 GB
		mac.Write(piece)
	}
	return mac.Sum(nil)
}

func (m Merger[C]) tag(data ...[]byte) string { return fmt.Sprintf("%.8x", m.digest(data...)) }

// short is never 0, but for the empty text.
func (m Merger[C]) short(text string) uint32 {
	if text == "" {
		return 0
	}
	return max(binary.BigEndian.Uint32(m.digest([]byte(text))), 1)
}

// linesOf returns the lines of one part with their fingerprints, empty rows apart.
func (m Merger[C]) linesOf(part Part[C], c C) (lines []*line) {
	name := m.short(part.name)
	for _, l := range part.lines(c) {
		if l.Text == "" {
			continue
		}
		l.print = fingerprint{Part: name, Key: m.short(l.Key), Withheld: m.short(l.withheld)}
		if !l.Vague {
			l.print.Value = m.short(l.Value)
		}
		lines = append(lines, &l)
	}
	return lines
}

func (m Merger[C]) fingerprints(c C) []byte {
	lines := engine.FlatMap(m.parts, func(part Part[C]) []*line { return m.linesOf(part, c) })
	return packed(engine.Map(lines, func(l *line) fingerprint { return l.print }))
}

func packed(prints []fingerprint) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, prints) // they are of fixed size
	return data
}

// unpacked lists fingerprints by part.
func unpacked(data []byte) map[uint32][]fingerprint {
	prints := make([]fingerprint, len(data)/binary.Size(fingerprint{}))
	_, _ = binary.Decode(data, binary.BigEndian, prints) // there are no more than the data holds
	byPart := map[uint32][]fingerprint{}
	for _, print := range prints {
		byPart[print.Part] = append(byPart[print.Part], print)
	}
	return byPart
}

// Holding is how much of what may be withheld a copy has. Each includes the one before.
type Holding int

// A sheet has only what is Shown, and a file has the Details too.
const (
	Shown Holding = iota
	Details
	Secrets
)

// Stamped marks a copy of a character, so that this group will know what was changed in it when it comes back.
// The copy may have blanks for what the whole character has, and at is a [campaign.Stamp.At].
func (m Merger[C]) Stamped(whole, sent C, holds Holding, at string) C {
	stamp := campaign.Stamp{Group: m.tag(), At: at}
	var prints []fingerprint
	for _, part := range m.parts {
		lines := m.linesOf(part, sent)
		switch {
		case len(lines) == 0 && len(m.linesOf(part, whole)) > 0:
			stamp.Without = append(stamp.Without, part.name)
		case len(lines) > 0 && part.withholds != Shown && part.withholds <= holds:
			stamp.Complete = append(stamp.Complete, part.name)
		}
		prints = append(prints, engine.Map(lines, func(l *line) fingerprint { return l.print })...)
	}
	stamp.Lines = packed(prints)
	stamps := whole.Who().Lineage.Sent
	switch last := len(stamps) - 1; {
	case m.key != "":
		stamps = engine.With(m.others(stamps), stamp)
	case last >= 0:
		// A character who is in no group passes on as its last group's copy.
		passed := stamps[last]
		passed.Without = engine.With(passed.Without, stamp.Without...)
		passed.Complete = engine.Where(passed.Complete, func(part string) bool { return slices.Contains(stamp.Complete, part) })
		stamps = engine.Replaced(stamps, last, passed)
	}
	return withLineage(sent, campaign.Lineage{Sent: stamps})
}

// others leaves out this group's own stamp.
func (m Merger[C]) others(stamps []campaign.Stamp) []campaign.Stamp {
	own := m.tag()
	return engine.Where(stamps, func(stamp campaign.Stamp) bool { return stamp.Group != own })
}

// HasSent reports whether a character from a file descends from one that left this group.
func (m Merger[C]) HasSent(c C) bool {
	stamps := c.Who().Lineage.Sent
	return len(m.others(stamps)) < len(stamps)
}
