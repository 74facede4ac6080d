package merge

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tentfold/tentfold/engine"
)

// row is one line across the three versions. Any may lack it, but not both sides.
type row struct {
	base         *fingerprint
	ours, theirs *line
	// change is nil if the two sides agree. withheld is the same for the line's withheld texts.
	change, withheld *Change
	// replaced is set if the file's line is too unlike the group's to inherit those.
	replaced bool
}

// pairing gives, for each line of the base, its place among one side's lines, or -1.
type pairing struct {
	base   []fingerprint
	lines  []*line
	places []int
	paired []bool
}

// newPairing pairs the lines that are unchanged, and then those that have kept their key.
func newPairing(base []fingerprint, lines []*line) *pairing {
	p := &pairing{base, lines, slices.Repeat([]int{-1}, len(base)), make([]bool, len(lines))}
	p.by(whole)
	p.by(keyOnly)
	return p
}

func whole(f fingerprint) fingerprint   { return fingerprint{Key: f.Key, Value: f.Value} }
func keyOnly(f fingerprint) fingerprint { return fingerprint{Key: f.Key} }

func (p *pairing) pair(i, j int) { p.places[i], p.paired[j] = j, true }

func (p *pairing) by(identity func(fingerprint) fingerprint) {
	free := map[fingerprint][]int{}
	for j, l := range p.lines {
		if !p.paired[j] {
			free[identity(l.print)] = append(free[identity(l.print)], j)
		}
	}
	for i, print := range p.base {
		if found := free[identity(print)]; p.places[i] < 0 && len(found) > 0 {
			p.pair(i, found[0])
			free[identity(print)] = found[1:]
		}
	}
}

// byWording pairs a line with the one most like it. The base has no words, but another version may have the same line.
func (p *pairing) byWording(wordings map[fingerprint]string) {
	// Comparing every line with every other is for sheets, and not for pasted books.
	const mostLines = 200
	if len(p.lines) > mostLines {
		return
	}
	for i := range min(len(p.base), mostLines) {
		if p.places[i] >= 0 {
			continue
		}
		best, most := -1, 0.0
		for j, l := range p.lines {
			if p.paired[j] {
				continue
			}
			if shared := likeness(wordings[whole(p.base[i])], l.Wording); shared >= 0.5 && shared > most {
				best, most = j, shared
			}
		}
		if best >= 0 {
			p.pair(i, best)
		}
	}
}

// byPlace pairs a new line with one that has gone from the same place.
func (p *pairing) byPlace() {
	origins := map[int]int{}
	for i, j := range p.places {
		origins[j] = i
	}
	next := 0
	for j := range p.lines {
		switch {
		case p.paired[j]:
			next = origins[j] + 1
		case next < len(p.base) && p.places[next] < 0:
			p.pair(next, j)
			next++
		}
	}
}

func (p *pairing) line(i int) *line {
	if p.places[i] < 0 {
		return nil
	}
	return p.lines[p.places[i]]
}

func (p *pairing) added() (lines []*line) {
	for j, l := range p.lines {
		if !p.paired[j] {
			lines = append(lines, l)
		}
	}
	return lines
}

// likeness is the share of the shorter text's words that the other has too. Little words count for nothing.
func likeness(a, b string) float64 {
	words := func(text string) map[string]bool {
		set := map[string]bool{}
		for _, word := range strings.FieldsFunc(engine.Fold(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
			if len(word) > len("the") {
				set[word] = true
			}
		}
		return set
	}
	these, those, shared := words(a), words(b), 0
	for word := range these {
		if those[word] {
			shared++
		}
	}
	return float64(shared) / float64(max(min(len(these), len(those)), 1))
}

// aligned sets each side's lines against the base, and what both have added against each other.
// before has the lines that a fillable sheet was sent with.
func (part Part[C]) aligned(base []fingerprint, before, ours, theirs []*line) (rows []*row) {
	here, there := newPairing(base, ours), newPairing(base, theirs)
	if part.reworded {
		wordings := map[fingerprint]string{}
		for _, l := range slices.Concat(before, ours, theirs) {
			wordings[whole(l.print)] = l.Wording
		}
		here.byWording(wordings)
		there.byWording(wordings)
		here.byPlace()
		there.byPlace()
	}
	for i := range base {
		if r := (&row{base: &base[i], ours: here.line(i), theirs: there.line(i)}); r.ours != nil || r.theirs != nil {
			rows = append(rows, r)
		}
	}
	addedHere := here.added()
	both := &pairing{
		base: engine.Map(addedHere, func(l *line) fingerprint { return l.print }), places: slices.Repeat([]int{-1}, len(addedHere)),
		lines: theirs, paired: there.paired,
	}
	both.by(whole)
	for i, l := range addedHere {
		if l.unshared {
			both.base[i] = fingerprint{}
		}
	}
	vague := map[uint32]bool{}
	for _, l := range slices.Concat(addedHere, there.added()) {
		vague[l.print.Key] = vague[l.print.Key] || l.Vague
	}
	both.by(func(f fingerprint) fingerprint {
		if part.single || vague[f.Key] {
			return keyOnly(f)
		}
		return whole(f)
	})
	for i, l := range addedHere {
		rows = append(rows, &row{ours: l, theirs: both.line(i)})
	}
	for _, l := range both.added() {
		rows = append(rows, &row{theirs: l})
	}
	return rows
}
