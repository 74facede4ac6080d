package game

import (
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Difference is one part in which a file's character differs from the group's.
type Difference struct {
	Name         string
	Ours, Theirs []string
	// KeepOurs is the choice. It starts set where the file only lacks what we have,
	// except that what XP buys starts on the same side as the ledger that paid for it.
	KeepOurs bool
}

// theRest covers whatever no part does, so that nothing is replaced unseen.
const theRest = "Marks from play"

func allParts[R any, C campaign.Character[C], T any](g Game[R, C, T]) []Part[C] {
	return append(profileParts[C](), g.Parts()...)
}

// Differences compares two versions of one character, part by part.
func Differences[R any, C campaign.Character[C], T any](g Game[R, C, T], ours, theirs C) []Difference {
	var differences []Difference
	spentHere, spentThere := hasOwnLines(ours.Who().XP, theirs.Who().XP), hasOwnLines(theirs.Who().XP, ours.Who().XP)
	for _, a := range allParts(g) {
		if reflect.DeepEqual(ours, a.take(ours, theirs)) {
			continue
		}
		d := Difference{Name: a.name, Ours: a.lines(ours), Theirs: a.lines(theirs)}
		d.KeepOurs = len(d.Theirs) < len(d.Ours) && containsAll(d.Ours, d.Theirs)
		if a.followsLedger && (spentHere || spentThere) {
			d.KeepOurs = !spentThere
		}
		if slices.Equal(d.Ours, d.Theirs) {
			d.Theirs = engine.With(d.Theirs, "(differs in something not shown here)")
		}
		differences, theirs = append(differences, d), a.take(theirs, ours)
	}
	if !reflect.DeepEqual(ours, theirs) {
		differences = append(differences, Difference{
			Name: theRest, KeepOurs: true,
			Ours: OneLine("What is spent and marked here"), Theirs: OneLine("What the file has spent and marked"),
		})
	}
	return differences
}

func containsAll(lines, wanted []string) bool {
	held := make(map[string]bool, len(lines))
	for _, line := range lines {
		held[line] = true
	}
	return !slices.ContainsFunc(wanted, func(line string) bool { return !held[line] })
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
	for _, a := range allParts(g) {
		combined = a.take(combined, chosen(a.name))
	}
	return combined
}
