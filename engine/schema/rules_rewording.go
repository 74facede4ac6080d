package schema

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/tentfold/tentfold/engine"
)

// renames holds a table's words under the book's.
type renames map[string]string

// renames has the table's words for luck and for the kinds of background.
func (r Rules) renames() renames {
	words := renames{}
	put := func(printed, own string) {
		if own != printed {
			words[printed], words[strings.ToLower(printed)] = own, own
		}
	}
	put(Rules{}.Luck(), r.Luck())
	if len(r.Categories.Entries) > 0 {
		for i, own := range r.AllCategories()[:len(printedCategories)] {
			put(printedCategories[i].Name, own.Singular())
			put(printedCategories[i].Plural(), own.Plural())
		}
	}
	return words
}

// Reword puts this table's words for luck and for the kinds of background into a text
// of the program's own. It is not for a user's text, nor for one that is reworded already.
func (r Rules) Reword(text string) string { return r.renames().in(text) }

// wordWithArticle also takes whole the phrase in which a renamed word means something else.
var wordWithArticle = regexp.MustCompile(`\b([Aa]n? )?([Ff]eat points?|[A-Za-z]+)\b`)

func (words renames) in(text string) string {
	if len(words) == 0 {
		return text
	}
	return wordWithArticle.ReplaceAllStringFunc(text, func(match string) string {
		article, word, found := strings.Cut(match, " ")
		if !found {
			return cmp.Or(words[match], match)
		}
		own := words[word]
		if own == "" || len(article) > len("an") {
			return match
		}
		return withArticle(article[:1], own)
	})
}

// withArticle puts "a" or "A" before a noun, with an n if it needs one.
func withArticle(a, noun string) string {
	if strings.IndexAny(noun, "AEIOUaeiou") == 0 {
		a += "n"
	}
	return a + " " + noun
}

func (words renames) inTerm(term engine.Entry) engine.Entry {
	term.Summary = words.in(term.Summary)
	if own, renamed := words[term.Name]; renamed {
		term.Name, term.Aliases = own, engine.With(term.Aliases, term.Name)
	}
	return term
}

func (words renames) inArticle(a engine.Article) engine.Article {
	if len(words) == 0 {
		return a
	}
	inPhrase := func(phrase engine.Phrase) engine.Phrase {
		phrase.Text = words.in(phrase.Text)
		return phrase
	}
	a.Summary, a.Terms = words.in(a.Summary), engine.Map(a.Terms, words.inTerm)
	a.Body = engine.AllEdited(a.Body, func(p *engine.Passage) { p.Lead, p.Rest = inPhrase(p.Lead), engine.Map(p.Rest, inPhrase) })
	return a
}

func (words renames) inBackground(b Background) Background {
	b.Summary, b.Reminder, b.Passives = words.in(b.Summary), words.in(b.Reminder), engine.Map(b.Passives, words.in)
	if own, renamed := words[b.Name]; renamed && b.Name == (Rules{}).Luck() {
		b.Name, b.Aliases = own, engine.With(b.Aliases, b.Name)
	}
	inInvocation := func(i Invocation) Invocation {
		i.Label, i.When = words.in(i.Label), words.in(i.When)
		return i
	}
	b.Invocations, b.Court.Invocations = engine.Map(b.Invocations, inInvocation), engine.Map(b.Court.Invocations, inInvocation)
	b.Court.Addendum = words.in(b.Court.Addendum)
	return b
}

// lastReworded saves rewording the whole catalogue for every check of every character.
var lastReworded atomic.Pointer[rewordedBackgrounds]

type rewordedBackgrounds struct {
	words renames
	all   engine.Catalogue[Background]
}

// printedBackgrounds returns the book's backgrounds in this table's words, its names for stakes among them.
func (r Rules) printedBackgrounds() engine.Catalogue[Background] {
	if r.LuckName == "" && len(r.Categories.Entries)+len(r.Stakes.Entries) == 0 {
		return backgroundsFile().Backgrounds
	}
	words := r.renames()
	for _, cell := range allStakes() {
		if own, _ := r.amended(cell); own.Name != cell.Name && !cell.Homemade {
			words[cell.Name] = own.Name
		}
	}
	last := lastReworded.Load()
	if last == nil || !maps.Equal(last.words, words) {
		last = &rewordedBackgrounds{words, engine.Map(backgroundsFile().Backgrounds, words.inBackground)}
		lastReworded.Store(last)
	}
	return last.all
}

// reworded gives a printed background the table's words, except where the table has written its own.
func reworded(b, printed, inOwnWords Background) Background {
	if b.Name == printed.Name && inOwnWords.Name != printed.Name {
		b.Name, b.Aliases = inOwnWords.Name, engine.With(b.Aliases, b.Name)
	}
	if b.Summary == printed.Summary {
		b.Summary = inOwnWords.Summary
	}
	if b.Reminder == printed.Reminder {
		b.Reminder = inOwnWords.Reminder
	}
	if reflect.DeepEqual(b.Court, printed.Court) {
		b.Court = inOwnWords.Court
	}
	if slices.Equal(b.Passives, printed.Passives) {
		b.Passives = inOwnWords.Passives
	}
	if reflect.DeepEqual(b.Invocations, printed.Invocations) {
		b.Invocations = inOwnWords.Invocations
	}
	return b
}
