package rehearsal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// summon brings in as much of each helper as can be paid for, in the plan's order, and words those who come short.
func summon(conflict actions, helpers []rosette.Helper) (short []string) {
	for i, wanted := range helpers {
		helper := conflict.stage().Affordable(wanted)
		if conflict.Summon(engine.ID(fmt.Sprint("helper-", i+1)), helper) != nil {
			helper.Levels = 0
		}
		if helper.Levels >= wanted.Levels {
			continue
		}
		name := strings.TrimSpace(helper.Name)
		all := engine.Count(wanted.Levels, "Extra") + words.Around(" (", name, ")")
		if !helper.Extras {
			all = fmt.Sprintf("%s's %d Stress", cmp.Or(name, "an Expert"), wanted.Levels)
		}
		short = append(short, fmt.Sprintf("%d of %s", helper.Levels, all))
	}
	return short
}

// Help is what the Adversary's Extras and Experts cost it, if it is not hit before its first turn.
type Help struct {
	// Stress is what it marks for them, out of its Track.
	Stress, Track int
	// Short words each that cannot come in full: "24 of 27 Extras (Rat)".
	Short []string
}

// helpIn plays out the summoning, in a Conflict that has just begun.
func helpIn(conflict actions, helpers []rosette.Helper) Help {
	short := summon(conflict, helpers)
	adversary := conflict.stage().Adversary()
	return Help{Stress: adversary.Marks.Stress, Track: adversary.Track(), Short: short}
}

// Helpers words the two ways in which more Extras or Experts can fail to make a Conflict harder: they cannot all
// be paid for, or the Stress that pays for them was harder to take from the Adversary. It is "" if neither holds.
func (r Report) Helpers() string {
	if len(r.Records) == 0 {
		return ""
	}
	adversary := r.Records[len(r.Records)-1]
	attacks, hits := -adversary.Defenses, -adversary.HitsTaken
	for _, pc := range r.pcs() {
		attacks, hits = attacks+pc.Attacks, hits+pc.Hits
	}
	// A point of Stress buys three hits' worth, so it is lost where they are hit three times as often. Twice is warning enough.
	soft := hits*adversary.Defenses > 2*adversary.HitsTaken*attacks
	if len(r.Help.Short) == 0 && !soft {
		return ""
	}
	return fmt.Sprintf("%s pays %d of its %d Stress for help", adversary.Name, r.Help.Stress, r.Help.Track) +
		words.Around(", which brings in only ", engine.Series(r.Help.Short, "and"), ", or less if it is hit before its first turn") + "." +
		words.If(soft, " Its helpers are much easier to hit than it is, so more of them may favour the PCs.")
}
