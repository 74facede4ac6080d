package engine

import "strings"

// Article is one page of a [Compendium]: a term, a procedure or a catalogue entry.
type Article struct {
	Entry
	Shelf Shelf
	// Tag says what it is: "Positive Trait, Mind".
	Tag string
	// Note says how this table differs from the book, if it does.
	Note string
	// Unused is set for an entry that this table does not offer.
	Unused bool
	Body   []Passage
	// See leads to related articles, and Terms explains the words of its summary.
	See   []Topic
	Terms Glossary
	// Everyday is further phrases that a search finds it by.
	Everyday []string
}

// Shelf is a broad kind of article, to filter by.
type Shelf string

// The shelves that every game has.
const (
	Procedures Shelf = "Procedures"
	Terms      Shelf = "Terms"
)

// Topic points to an article. The key tells apart catalogue entries that share a name with something else.
type Topic struct {
	Name string
	Key  Key
}

// Topic points to the entry's article.
func (e Entry) Topic() Topic { return Topic{e.Name, e.Key} }

// Passage is one paragraph of an article.
type Passage struct {
	Form PassageForm
	// Lead is a few opening words, set in bold.
	Lead Phrase
	Rest []Phrase
}

// PassageForm is how a passage is set.
type PassageForm uint8

// The forms.
const (
	Paragraph PassageForm = iota
	Subheading
	// NumberedStep counts from 1 within its run of steps.
	NumberedStep
	Bullet
)

// Phrase is some words, which lead to an article if Link has a name.
type Phrase struct {
	Text string
	Link Topic
}

// Plain is a passage of text as it stands, which is never read as markup.
func Plain(form PassageForm, lead Phrase, text string) Passage {
	return Passage{form, lead, []Phrase{{Text: text}}}
}

// Heading is a passage that heads those after it.
func Heading(text string) Passage { return Plain(Subheading, Phrase{}, text) }

// Text is the passage without its lead.
func (p Passage) Text() string {
	return strings.Join(Map(p.Rest, func(phrase Phrase) string { return phrase.Text }), "")
}

// Opening returns the passages before the first subheading.
func (a Article) Opening() []Passage {
	for i, passage := range a.Body {
		if passage.Form == Subheading {
			return a.Body[:i]
		}
	}
	return a.Body
}

// Links lists where the article's own words lead, in order.
func (a Article) Links() (links []Topic) {
	for _, passage := range a.Body {
		for _, phrase := range With([]Phrase{passage.Lead}, passage.Rest...) {
			if phrase.Link.Name != "" {
				links = append(links, phrase.Link)
			}
		}
	}
	return links
}
