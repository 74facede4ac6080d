package rosette

import (
	"strings"
	"sync"

	"github.com/tentfold/tentfold/engine"
)

// bookOptions are the house rules that change printed entries.
type bookOptions struct{ highPowered, unboostedPowers bool }

// book is the printed catalogue under some options, whole and by section.
type book struct {
	entries   engine.Catalogue[Entry]
	bySection map[engine.Section]engine.Catalogue[Entry]
}

var books = map[bookOptions]func() book{}

func init() {
	for _, options := range []bookOptions{{}, {true, false}, {false, true}, {true, true}} {
		books[options] = sync.OnceValue(func() book {
			entries := engine.Map(printed(), options.applied)
			return book{entries, bySection(entries)}
		})
	}
}

func (r Rules) book() book { return books[bookOptions{r.HighPowered, r.UnboostedPowers}]() }

func (o bookOptions) applied(entry Entry) Entry {
	if o.highPowered && entry.Setting == Fantasy {
		entry = entry.amended("nce a session", "nce a scene", func(effect *Effect) {
			if effect.Per == Session {
				effect.Per = Scene
			}
		})
	}
	// These attack with a power that needs no Challenge, and owe their boost to that alone.
	if o.unboostedPowers && entry.Has(GainEdge) && entry.Has(Story) && !entry.Has(AlwaysBoost) {
		entry = entry.amended(" Attacks made with it are boosted (our ruling).", "", func(effect *Effect) {
			if effect.Kind == Story {
				effect.Kind = Note
			}
		})
	}
	return entry
}

// amended returns the entry with each effect changed, and its wording to match.
func (e Entry) amended(words, replacement string, change func(*Effect)) Entry {
	e.Summary, e.Reminder = strings.ReplaceAll(e.Summary, words, replacement), strings.ReplaceAll(e.Reminder, words, replacement)
	e.Effects = engine.AllEdited(e.Effects, change)
	return e
}
