package game

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// aspect is a part of a character that can be compared, and taken from either of two versions.
type aspect[C any] struct {
	name string
	// lines describes it, without any Secret's answer.
	lines func(C) []string
	take  func(into, from C) C
	// followsLedger marks what spending XP changes.
	followsLedger bool
}

// bought marks an aspect that spending XP changes.
func bought[C any](a aspect[C]) aspect[C] {
	a.followsLedger = true
	return a
}

// part is the aspect of one field, which place points to in a copy of the character.
func part[C, F any](name engine.Section, place func(*C) *F, lines func(F) []string) aspect[C] {
	return aspect[C]{
		name: string(name),
		lines: func(c C) []string {
			return engine.Where(lines(*place(&c)), func(s string) bool { return !engine.Blank(s) })
		},
		take: func(into, from C) C {
			*place(&into) = *place(&from)
			return into
		},
	}
}

func oneLine(text string) []string { return []string{text} }

func each[E any](line func(E) string) func([]E) []string {
	return func(list []E) []string { return engine.Map(list, line) }
}

func profileAspects[C campaign.Character[C]]() []aspect[C] {
	type profile = campaign.Profile
	return engine.Map([]aspect[profile]{
		part("Name", func(p *profile) *string { return &p.Name }, oneLine),
		part("Player", func(p *profile) *string { return &p.Player }, oneLine),
		part("Portrait", func(p *profile) *[]byte { return &p.Portrait }, func(picture []byte) []string {
			if len(picture) == 0 {
				return nil
			}
			return oneLine(fmt.Sprintf("A picture (no. %.2x)", sha256.Sum256(picture)))
		}),
		bought(part("XP", func(p *profile) *campaign.Ledger { return &p.XP }, func(ledger campaign.Ledger) []string {
			return engine.Map(ledger, func(line campaign.XP) string { return fmt.Sprintf("%+d %s", line.Points, line.For) })
		})),
		part("Starting counts", func(p *profile) *bool { return &p.Advanced }, func(advanced bool) []string {
			return oneLine(map[bool]string{true: "No longer held to them"}[advanced])
		}),
		part("Agreed rules", func(p *profile) *[]engine.Rule { return &p.Agreed }, each(func(rule engine.Rule) string { return string(rule) })),
	}, func(a aspect[profile]) aspect[C] {
		return aspect[C]{
			name:  a.name,
			lines: func(c C) []string { return a.lines(c.Who()) },
			take:  func(into, from C) C { return into.WithProfile(a.take(into.Who(), from.Who())) },

			followsLedger: a.followsLedger,
		}
	})
}

// Difference is one part in which a file's character differs from the group's.
type Difference struct {
	Name         string
	Ours, Theirs []string
	// KeepOurs is the choice. It starts set where the file only lacks what we have,
	// except that what XP buys starts on the same side as the ledger that paid for it.
	KeepOurs bool
}

// theRest covers whatever no aspect does, so that nothing is replaced unseen.
const theRest = "Marks from play"

func allAspects[R any, C campaign.Character[C], T any](g Game[R, C, T]) []aspect[C] {
	return append(profileAspects[C](), g.aspects()...)
}

// Differences compares two versions of one character, part by part.
func Differences[R any, C campaign.Character[C], T any](g Game[R, C, T], ours, theirs C) []Difference {
	var differences []Difference
	spentHere, spentThere := dealings(ours.Who().XP, theirs.Who().XP), dealings(theirs.Who().XP, ours.Who().XP)
	for _, a := range allAspects(g) {
		if reflect.DeepEqual(ours, a.take(ours, theirs)) {
			continue
		}
		d := Difference{Name: a.name, Ours: a.lines(ours), Theirs: a.lines(theirs)}
		d.KeepOurs = len(d.Theirs) < len(d.Ours) && !slices.ContainsFunc(d.Theirs, func(line string) bool { return !slices.Contains(d.Ours, line) })
		if a.followsLedger && (spentHere || spentThere) {
			d.KeepOurs = !spentThere
		}
		if slices.Equal(d.Ours, d.Theirs) {
			d.Theirs = engine.With(d.Theirs, "(differs in something not shown here)")
		}
		differences, theirs = append(differences, d), a.take(theirs, ours)
	}
	if !reflect.DeepEqual(ours, theirs) {
		differences = append(differences, Difference{Name: theRest, Ours: oneLine("What is spent and marked here"), Theirs: oneLine("What the file has spent and marked"), KeepOurs: true})
	}
	return differences
}

// Combine makes one character of two, as chosen for each difference.
func Combine[R any, C campaign.Character[C], T any](g Game[R, C, T], ours, theirs C, choices []Difference) C {
	chosen := func(name string) C {
		if slices.ContainsFunc(choices, func(d Difference) bool { return d.Name == name && d.KeepOurs }) {
			return ours
		}
		return theirs
	}
	combined := chosen(theRest)
	for _, a := range allAspects(g) {
		combined = a.take(combined, chosen(a.name))
	}
	return combined
}
