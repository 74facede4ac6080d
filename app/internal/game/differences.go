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
