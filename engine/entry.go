package engine

import (
	"cmp"
	"fmt"
)

// Key is the lasting identity of a catalogue entry: a short word for a printed
// one, a UUID for a home-made one.
type Key string

// Entry is what every catalogue entry has. A game embeds it beside its typed mechanics.
type Entry struct {
	Key  Key    `json:"key" toml:"key"`
	Name string `json:"name" toml:"name"`
	// Summary is complete enough to play from.
	Summary string `json:"summary,omitempty" toml:"summary"`
	// Reminder is a shorter summary for the sheet, where Summary would crowd it.
	Reminder string `json:"reminder,omitempty" toml:"reminder"`
	// Page is where the book has it, or 0.
	Page    int      `json:"page,omitempty" toml:"page"`
	Aliases []string `json:"aliases,omitempty" toml:"aliases"`
	// Questions are asked when the entry is picked; there are two at most.
	Questions []Question `json:"questions,omitempty" toml:"questions"`
	// Homemade marks an entry that is in no book.
	Homemade bool `json:"homemade,omitempty" toml:"-"`
}

// Listed is any game's catalogue entry.
type Listed interface{ Listing() Entry }

// Listing makes every type that embeds Entry a [Listed].
func (e Entry) Listing() Entry { return e }

// Brief is the shortest text that says what the entry does.
func (e Entry) Brief() string { return cmp.Or(e.Reminder, e.Summary) }

// Called reports whether name is the entry's name or another spelling of it.
func (e Entry) Called(name string) bool {
	return SameName(e.Name, name) || HasName(e.Aliases, name)
}

// Pick takes the entry, with answers to its questions in order.
func (e Entry) Pick(answers ...string) Pick {
	pick := Pick{Key: e.Key, Name: e.Name}
	for i, answer := range answers {
		pick = pick.Answering(i, answer)
	}
	return pick
}

// Question is a follow-up choice that an entry needs.
type Question struct {
	// Prompt is a short label: "Which sense?"
	Prompt string `json:"prompt" toml:"prompt"`
	// Options, when given, are the only legal answers.
	Options []string `json:"options,omitempty" toml:"options"`
	// Examples suggest answers where any text will do.
	Examples []string `json:"examples,omitempty" toml:"examples"`
	Optional bool     `json:"optional,omitempty" toml:"optional"`
}

// CheckAnswers reports each question of the entry that the pick leaves open or
// answers from outside its options.
func (e Entry) CheckAnswers(where Section, pick Pick) Problems {
	var problems Problems
	for i, question := range e.Questions {
		answer := pick.Answer(i)
		problem := Problem{Where: where, Rule: Rule(fmt.Sprintf("answer-%d:%s", i+1, e.Key))}
		switch {
		case Blank(answer) && !question.Optional:
			problem.Severity = Missing
			problem.Why = e.Name + " needs a choice."
			problem.Mend = fmt.Sprintf("Answer “%s” for %s.", question.Prompt, e.Name)
		case !Blank(answer) && len(question.Options) > 0 && !HasName(question.Options, answer):
			problem.Severity = Broken
			problem.Why = fmt.Sprintf("“%s” is not a choice for %s.", answer, e.Name)
			problem.Mend = fmt.Sprintf("Choose %s for %s.", Series(question.Options, "or"), e.Name)
		default:
			continue
		}
		problems = append(problems, problem)
	}
	return problems
}

// Offer is an entry as a picker shows it to one character.
type Offer[E Listed] struct {
	Entry E
	// Refusal says why taking it would break a rule, or is nil.
	Refusal error
	// Clash says how it works against something already held, though both are allowed.
	Clash string
}
