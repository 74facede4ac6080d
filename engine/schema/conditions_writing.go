package schema

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// writing is the conditions of one line being set down, wherever each belongs.
type writing struct {
	g      Group
	change *Change
	// touched has each holder that the line has reached, and before the group as it was then.
	touched []engine.ID
	before  []Group
}

func (w *writing) touch(holder engine.ID) {
	if !slices.Contains(w.touched, holder) {
		w.touched, w.before = append(w.touched, holder), append(w.before, w.g)
	}
}

// counter is the place of the issue or counter that a phrase names, if that is its holder, or else -1.
func (w *writing) counter(p phrase, holder engine.ID) int {
	return slices.IndexFunc(w.g.Table.Counters, func(c Counter) bool { return c.ID == holder && engine.SameName(c.Name, p.name) })
}

// rating is what a phrase's condition stands at. One slander is not another, so each note has its own.
func (w *writing) rating(p phrase, holder engine.ID) int {
	if i := w.counter(p, holder); i >= 0 {
		return w.g.Table.Counters[i].Value
	}
	held, _ := Ref{holder, p.name, p.note}.Find(w.g)
	if _, stage, _ := w.g.Rules.StageOf(held); stage.Role == Apart && !engine.SameName(held.Note, p.note) {
		return 0
	}
	return held.Rating
}

// land moves what a phrase names by some levels. One with no name moves what the landing usually does.
func (w *writing) land(p phrase, holder engine.ID, l Landing, levels int) {
	if holder == "" {
		return
	}
	w.touch(holder)
	if i := w.counter(p, holder); i >= 0 {
		counter := w.g.Table.Counters[i]
		counter.Value += l.Does.direction() * levels
		w.change.Excess += max(counter.Value-counter.bounded().Value, 0)
		w.g.Table = w.g.Table.withCounter(counter)
		return
	}
	if p.name != "" {
		l.Name, l.Note = p.name, p.note
	}
	had := len(ConditionsOf(w.g, holder))
	w.g = landOn(w.g, holder, w.change, l, levels)
	if c, ok := w.g.Character(holder); ok && len(c.Conditions) > had {
		w.g.Table.Gained = engine.Including(w.g.Table.Gained, c.Conditions[had].On(holder))
	}
}

// share deals a stake's levels out among the phrases of its line, in order. A rating that asks for more than
// all the stake's tokens could deal is granted, less a level for each token that was cancelled.
func (w *writing) share(phrases []phrase, usual engine.ID, l Landing, dealt, laid int) {
	holders, wanted, asked := make([]engine.ID, len(phrases)), make([]int, len(phrases)), 0
	for i, p := range phrases {
		p, holders[i] = w.place(p, usual, l)
		phrases[i], wanted[i] = p, 1
		if now := w.rating(p, holders[i]); p.rated && p.moves == "" && p.rating > now && l.Does == Raise {
			wanted[i] = p.rating - now
		} else if p.rated {
			wanted[i] = p.rating
		}
		asked += wanted[i]
	}
	left := dealt
	if dealt > 0 {
		left += max(asked-laid, 0)
	}
	for i, p := range phrases {
		asked -= wanted[i]
		levels := wanted[i]
		if !p.rated {
			levels = max(left-asked, 1)
			if slices.ContainsFunc(phrases[i+1:], func(later phrase) bool { return !later.rated }) {
				levels = clamp(MaxRating-w.rating(p, holders[i]), 1, levels)
			}
		}
		levels = min(levels, left)
		moved := l
		moved.Does = cmp.Or(p.moves, l.Does)
		w.land(p, holders[i], moved, levels)
		left -= levels
	}
	if left > 0 && l.condition(w.g.Rules) != "" {
		w.land(phrase{}, holders[0], l, left)
	} else {
		w.change.Excess += left
	}
}

// describe words all that has changed, and says whose it is unless it begins with the unnamed holder's.
func (w *writing) describe(unnamed engine.ID) (told string) {
	for i, holder := range w.touched {
		change := describeHolder(w.before[i], w.g, holder)
		if change != "" && (holder != unnamed || i > 0) && w.g.Table.counterIndex(holder) < 0 {
			change = HolderName(w.g, holder) + ": " + change
		}
		told = engine.Join("; ", told, change)
	}
	return told
}

// describeHolder words what became of a holder's health and conditions, or of a counter.
func describeHolder(before, after Group, holder engine.ID) string {
	if i := after.Table.counterIndex(holder); i >= 0 {
		return changeText(after.Table.Counters[i].Name, before.Table.Counters[i].Value, after.Table.Counters[i].Value)
	}
	health := ""
	was, _ := before.Character(holder)
	wasFoe, _ := before.Table.Foe(holder)
	if now, _ := after.Character(holder); was.Damage != now.Damage {
		left := HealthOf(after.Rules, now)
		health = engine.Join(", ", changeText("Health", HealthOf(before.Rules, was).Left, left.Left), left.Remark())
	} else if now, _ := after.Table.Foe(holder); wasFoe.Damage != now.Damage {
		health = changeText("Health", wasFoe.Health(), now.Health()) + words.If(now.Beaten(), ", beaten")
	}
	// A step such as Injured says by its name that it costs dice, and a named wound does not.
	had, has := ConditionsOf(before, holder), ConditionsOf(after, holder)
	lost := after.Rules.woundPenalty(has) - before.Rules.woundPenalty(had)
	return engine.Join(", ", health, describeChanges(had, has), words.If(lost > 0 && was.ID != "", "−"+engine.Count(lost, "die")))
}
