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
	held := r.holdings(c, section)
	before := r.judge(section, held)
	return engine.Map(r.offered(section), func(entry Entry) engine.Offer[Entry] {
		return engine.Offer[Entry]{Entry: entry, Refusal: r.refusal(c, section, entry.Pick(), before), Clash: clash(entry, held)}
	})
}

// Clash says how an entry would work against a Trait that the character has, or is empty.
func Clash(rules Rules, c Character, entry Entry) string {
	return clash(entry, Holdings(rules, c, SectionTraits))
}

// clash says how an entry and one that is held work against each other, if they do.
func clash(entry Entry, all []Held) string {
	for _, held := range all {
		for _, pair := range [][2]Entry{{entry, held.Entry}, {held.Entry, entry}} {
			for _, opposition := range pair[0].Opposes {
				if opposition.Trait != pair[1].Key {
					continue
				}
				if opposition.IfSameChoice {
					return "Clashes with your " + held.Label() + " if you make the same choice."
				}
				return "Clashes with your " + held.Label() + ". Where both apply, " + pair[0].Name + " wins."
			}
		}
	}
	return ""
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
