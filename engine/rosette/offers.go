package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Offers lists what the table's setting has for the Traits, Resources,
// Setbacks or Edges section, each with the reason why this character cannot
// take it, if there is one. A rule that the table has agreed to bend is no reason.
func Offers(rules Rules, c Character, section engine.Section) []engine.Offer[Entry] {
	r := newReferee(rules).of(c)
	before := r.judge(section, r.holdings(c, section))
	return engine.Map(r.offered(section), func(entry Entry) engine.Offer[Entry] {
		return engine.Offer[Entry]{Entry: entry, Refusal: r.refusal(c, section, entry.Pick(), before)}
	})
}

// refusal says why a character with the findings before cannot take a pick, or is nil.
func (r referee) refusal(c Character, section engine.Section, pick engine.Pick, before []finding) error {
	for _, f := range r.judge(section, r.holdings(c.Taking(section, pick), section)) {
		// A third copy raises the same finding as the second, so the entry's own findings always count.
		caused := !slices.Contains(before, f) || f.on == pick.Key
		if f.refusal != "" && caused && !slices.Contains(c.Agreed, f.Rule) {
			return engine.Refusal(f.refusal)
		}
	}
	return nil
}

// Questions returns an entry's questions with the options open to this
// character. When the entry is already held, current is that pick, whose own
// answer stays on offer; for a new pick it is the zero value.
func Questions(rules Rules, c Character, entry Entry, current engine.Pick) []engine.Question {
	return newReferee(rules).questions(c, entry, current)
}

func (r referee) questions(c Character, entry Entry, current engine.Pick) []engine.Question {
	questions := slices.Clone(entry.Questions)
	traits := r.holdings(c, SectionTraits)
	switch {
	case entry.Has(UseCost):
		if len(questions) == 0 {
			questions = []engine.Question{{Prompt: "Which Trait?"}}
		}
		questions[0].Options = costOptions(traits)
	case entry.Repeatable && len(questions) > 0:
		free := engine.Where(questions[0].Options, func(option string) bool {
			taken := slices.ContainsFunc(traits, func(h Held) bool { return h.Key == entry.Key && h.Choice == option })
			return !taken || engine.SameName(option, current.Choice)
		})
		// No options would mean that any text will do.
		if len(free) > 0 {
			questions[0].Options = free
		}
	}
	return questions
}
