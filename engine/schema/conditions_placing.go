package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// place finds whom a phrase is for, and gives it the whole name of the one condition that it means, so that it makes no twin.
// With nobody to hold it, the change says what it wants.
func (w *writing) place(p phrase, usual engine.ID, l Landing) (phrase, engine.ID) {
	holders := w.reach(p, usual, l.Sort == SortDamage)
	var meant []Ref
	for _, holder := range holders {
		if w.counter(p, holder) >= 0 || (Ref{Name: p.name}).index(ConditionsOf(w.g, holder)) >= 0 {
			return p, holder
		}
		// A part of a name reaches no further than its holder and the scene's issues: "Tired 1" is not "Firebird is tired".
		if holder != holders[0] && (usual != SceneID || w.g.Table.counterIndex(holder) < 0) {
			continue
		}
		for _, name := range w.movable(holder, l) {
			if hasWords(name, p.name) {
				meant = engine.Including(meant, Ref{Holder: holder, Name: name})
			}
		}
	}
	_, _, clustered := w.g.Rules.StageOf(Condition{Name: p.name})
	if len(meant) == 1 && !p.quoted && !clustered {
		p.name = meant[0].Name
		return p, meant[0].Holder
	}
	return p, holders[0]
}

// reach lists where a phrase may land, the likeliest first. Harm stays with its usual holder, since two people can both be Burned.
func (w *writing) reach(p phrase, usual engine.ID, harm bool) []engine.ID {
	_, _, personal := w.g.Rules.StageOf(Condition{Name: p.name})
	switch {
	case p.on != "" && p.on != onUsualHolder:
		var holder engine.ID
		if w.g, holder = summon(w.g, cmp.Or(words.If(!p.quoted, misspelt(w.g, p.on)), p.on)); holder == "" {
			w.change.Wants = errSceneFull.Error()
		}
		return []engine.ID{holder}
	case personal && usual == SceneID:
		w.change.Wants = fmt.Sprintf("On whom? Type “%s on” and a name.", p.name)
		return []engine.ID{""}
	case personal || harm || p.on == onUsualHolder || p.name == "":
		return []engine.ID{usual}
	}
	if i := w.g.Table.keptIndex(p.name); i >= 0 && w.g.Table.Kept[i].scenery() {
		w.g = bringBack(w.g, i)
	}
	counters := engine.Map(w.g.Table.Counters, func(c Counter) engine.ID { return c.ID })
	holders := slices.Concat([]engine.ID{usual}, counters, []engine.ID{SceneID})
	if usual == SceneID {
		holders = append(append(holders, engine.Map(w.g.Table.Foes, func(f Foe) engine.ID { return f.ID })...), rollerID(w.g))
	}
	return holders
}

// movable names what a part of a name can stand for. Gear is lost but never raised that way: a sword is no sword belt.
func (w *writing) movable(holder engine.ID, l Landing) []string {
	if i := w.g.Table.counterIndex(holder); i >= 0 {
		if counter := w.g.Table.Counters[i]; counter.Kind.Issue() || counter.Kind == Tally {
			return []string{counter.Name}
		}
	}
	held := engine.Where(ConditionsOf(w.g, holder), func(c Condition) bool {
		return (!c.Gear || l.Does == Lower) && (l.Sort != SortDamage || w.g.Rules.NamedWound(c))
	})
	return engine.Map(held, func(c Condition) string { return c.Name })
}

// hasWords reports whether some typed words stand together in a name. A long one may have a slip in it,
// and one of several may have its letters out of order.
func hasWords(name, typed string) bool {
	const longWord = 8
	all, wanted := strings.Fields(bareName(name)), strings.Fields(bareName(typed))
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	same := func(word, typed string) bool {
		return word == typed || len(word) >= longWord && engine.OneSlipApart(typed, word) ||
			len(wanted) > 1 && slices.Equal(letters(word), letters(typed))
	}
	for from := 0; len(wanted) > 0 && from+len(wanted) <= len(all); from++ {
		if slices.EqualFunc(all[from:from+len(wanted)], wanted, same) {
			return true
		}
	}
	return false
}
