package game

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// beyond returns the lines of a ledger that another lacks. Two equal lines count as two.
func beyond(ledger, other campaign.Ledger) campaign.Ledger {
	unmatched := map[campaign.XP]int{}
	for _, line := range other {
		unmatched[line]++
	}
	return engine.Where(ledger, func(line campaign.XP) bool {
		unmatched[line]--
		return unmatched[line] < 0
	})
}

// isEarning leaves out the refund for something lost.
func isEarning(line campaign.XP) bool { return line.Points > 0 && !line.Itemised() }

func isAward(line campaign.XP) bool { return line.Session != 0 }

// hasOwnLines reports whether a ledger has lines that another lacks, sessions' awards apart.
func hasOwnLines(ledger, other campaign.Ledger) bool {
	return slices.ContainsFunc(beyond(ledger, other), func(line campaign.XP) bool { return !isAward(line) })
}

// withAwards gives a file's ledger the awards made here since its copy was taken.
// One with earnings of its own is left alone: they may be those awards, entered at home.
func withAwards(file, here campaign.Ledger) campaign.Ledger {
	own, missing := beyond(file, here), beyond(here, file)
	if !slices.ContainsFunc(missing, isAward) || slices.ContainsFunc(own, isEarning) {
		return file
	}
	return engine.With(beyond(here, engine.Where(missing, func(line campaign.XP) bool { return !isAward(line) })), own...)
}
