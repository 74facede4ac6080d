package schema

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Court holds A Court of Thorns' changes to boons. Each stands alone.
type Court struct {
	// ExtraBoons gives everyone two more slots, for boons only.
	ExtraBoons bool `json:"extra_boons,omitempty"`
	// Position gives everyone the boon that seats them at court, without using a slot.
	Position bool `json:"position,omitempty"`
	// NewBoons offers the court's boons that replace no other.
	NewBoons bool `json:"new_boons,omitempty"`
	// Dropped boons are out of play, and any replacement that they name is in.
	Dropped []engine.Key `json:"dropped,omitempty"`
	// Rank keeps boons that need rank for those with a boon that gives it.
	Rank bool `json:"rank,omitempty"`
	// Invocations adds the uses that boons have only at court.
	Invocations bool `json:"invocations,omitempty"`
}

// CourtRole is what becomes of a boon under the [Court] options.
type CourtRole struct {
	// Removed and ReplacedBy mark a boon that a court may drop, outright or for another.
	Removed    bool       `json:"removed,omitempty" toml:"removed"`
	ReplacedBy engine.Key `json:"replaced_by,omitempty" toml:"replaced_by"`
	GivesRank  bool       `json:"gives_rank,omitempty" toml:"gives_rank"`
	NeedsRank  bool       `json:"needs_rank,omitempty" toml:"needs_rank"`
	// Position marks the boon that [Court.Position] grants.
	Position bool `json:"position,omitempty" toml:"position"`
	// Invocations are added at court, and Addendum describes them.
	Invocations []Invocation `json:"invocations,omitempty" toml:"invocations"`
	Addendum    string       `json:"addendum,omitempty" toml:"addendum"`
}

// CourtOfThorns returns the rules set up for courtly play: two added boons,
// the court's boons in and those that they displace out, and Reputation's new use.
func CourtOfThorns(r Rules) Rules {
	r.Court = Court{ExtraBoons: true, NewBoons: true, Invocations: true}
	for _, boon := range droppableBoons() {
		r.Court = r.Court.dropping(boon.Key, true)
	}
	return r
}

func droppableBoons() []Background {
	return engine.Where(backgroundsFile().Backgrounds, func(b Background) bool { return b.Court.Removed || b.Court.ReplacedBy != "" })
}

func (c Court) drops(boon engine.Key) bool { return slices.Contains(c.Dropped, boon) }

func (c Court) dropping(boon engine.Key, dropped bool) Court {
	c.Dropped = engine.Marked(c.Dropped, boon, dropped)
	if dropped {
		slices.Sort(c.Dropped)
	}
	return c
}

// admits reports whether one of the court's own boons is in play.
func (c Court) admits(boon Background, all []Background) bool {
	replaces := engine.Where(all, func(b Background) bool { return b.Court.ReplacedBy == boon.Key })
	if len(replaces) > 0 {
		return slices.ContainsFunc(replaces, func(b Background) bool { return c.drops(b.Key) })
	}
	return c.NewBoons || c.Position && boon.Court.Position || c.Rank && boon.Court.GivesRank
}

// atCourt folds a boon's courtly uses into its ordinary ones.
func (b Background) atCourt() Background {
	b.Invocations = engine.With(b.Invocations, b.Court.Invocations...)
	b.Summary = strings.TrimSpace(b.Summary + " " + b.Court.Addendum)
	if b.Reminder != "" {
		b.Reminder = strings.TrimSpace(b.Reminder + " " + b.Court.Addendum)
	}
	b.Court.Invocations, b.Court.Addendum = nil, ""
	return b
}
