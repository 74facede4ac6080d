package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// amended returns a cell of the sheet as this table has it. It cannot change sides.
func (r Rules) amended(cell Stake) (stake Stake, own bool) {
	stake, own = engine.Catalogue[Stake](r.Stakes.Entries).Keyed(cell.Key)
	if !own {
		return cell, false
	}
	stake.Face, stake.Homemade = cell.Face, cell.Homemade
	stake.Name = engine.TextOr(stake.Name, cell.Name)
	if !engine.SameName(stake.Name, cell.Name) {
		stake.Formerly = ""
	}
	// The book's few words would go on standing for a summary that is no longer the book's.
	if stake.Summary != cell.Summary && stake.Gist == cell.Gist {
		stake.Gist = ""
	}
	return stake, true
}

// FindStake returns a danger or augment as this table has it, by its key or by the table's or the book's name for it.
func (r Rules) FindStake(word engine.Key) (Stake, bool) {
	cell, ok := allStakes().Keyed(word)
	if own, named := engine.Catalogue[Stake](r.Stakes.Entries).Named(string(word)); !ok && named && word != "" {
		cell, ok = allStakes().Keyed(own.Key)
	}
	if !ok {
		cell, ok = printedStake(word)
	}
	stake, _ := r.amended(cell)
	return stake, ok
}

// StakesFor returns the two halves of this table's stakes sheet. They include any
// stake that the table has deleted, for as long as the board still uses it.
func (r Rules) StakesFor(b Board) (dangers, augments engine.Catalogue[Stake]) {
	for _, cell := range allStakes() {
		stake, own := r.amended(cell)
		switch {
		case cell.Homemade && !own && !b.Tile(cell.Key).InUse():
		case stake.Danger():
			dangers = append(dangers, stake)
		default:
			augments = append(augments, stake)
		}
	}
	return dangers, augments
}

// Dangers lists this table's dangers: the book's ten as amended, and then its own.
func (r Rules) Dangers() engine.Catalogue[Stake] {
	dangers, _ := r.StakesFor(Board{})
	return dangers
}

// Augments is [Rules.Dangers] for the other half of the sheet.
func (r Rules) Augments() engine.Catalogue[Stake] {
	_, augments := r.StakesFor(Board{})
	return augments
}

// AllStakes is the dangers and then the augments.
func (r Rules) AllStakes() engine.Catalogue[Stake] {
	dangers, augments := r.StakesFor(Board{})
	return slices.Concat(dangers, augments)
}

// SpareStake returns the key for one more danger (a minus) or augment (a plus), or says that the sheet is full.
func (r Rules) SpareStake(face Face) (engine.Key, error) {
	for _, cell := range allStakes() {
		if _, own := r.amended(cell); cell.Homemade && !own && cell.Face == face {
			return cell.Key, nil
		}
	}
	return "", engine.Refuse("Each half of the stakes sheet has room for %d of your own. Replace one that you do not use.", spareCells)
}

// Validate says why rules that were typed into a file cannot be played by, or is nil.
func (r Rules) Validate() error {
	for _, stake := range r.Stakes.Entries {
		if _, ok := allStakes().Keyed(stake.Key); !ok {
			return fmt.Errorf(`the stake %.40q needs the "key" of its cell: a printed one such as "injury", `+
				`or "own-danger-1" or "own-augment-1" up to %d`, stake.Name, spareCells)
		}
	}
	return nil
}

// TitleOf names an automatic stake, with its levels if there are several. It is "" for one that says nothing.
func (r Rules) TitleOf(a Automatic) string {
	stake, _ := r.FindStake(a.Stake)
	for _, name := range []string{a.Name, stake.Name, a.Lands.Name, a.Wording} {
		if !engine.Blank(name) {
			return withCount(strings.TrimSpace(name), a.levels())
		}
	}
	return ""
}

// LandingFor fills in a landing that is left open, from what a stake usually does at this table.
func (r Rules) LandingFor(l Landing, key engine.Key) Landing {
	stake, _ := r.FindStake(key)
	if l.Line = strings.TrimSpace(l.Line); l.Line != "" {
		l.Name, l.Note = "", ""
		if l.Does == Narrate {
			l.Does = ""
		}
		if l.On == OnCounter {
			l.On = OnRoller
		}
	}
	if printed, _ := printedStake(stake.Key); l.Does == "" && l.Name == "" && stake.Condition != printed.Condition {
		l.Name = strings.TrimSpace(stake.Condition)
	}
	return l.forStake(stake)
}
