package engine

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Everyday holds the words that people use for an entry before they learn its
// name: phrases between commas, under that name. Only searches read them.
type Everyday map[string]string

// For returns an entry's phrases.
func (e Everyday) For(entry Entry) []string {
	for _, name := range With([]string{entry.Name}, entry.Aliases...) {
		if phrases, ok := e[name]; ok {
			return strings.Split(phrases, ", ")
		}
	}
	return nil
}

// Searchable is what [Search] reads of one item, the weightiest first.
type Searchable struct {
	Name string
	// Phrases are other things that it is called.
	Phrases       []string
	Summary, Text string
	// Unused puts it behind what the table does use.
	Unused bool
}

// Search returns the items that answer a query, best first. The query may be a
// name, the start of one or a question. If no item has all of its words, the
// result is those that have the most, and partial is set. Accents do not matter.
func Search[T any](items []T, query string, read func(T) Searchable) (found []T, partial bool) {
	query = unaccented(query)
	if query == "" {
		return items, false
	}
	type result struct {
		item T
		fit
	}
	words, most := keywords(query), 1
	results := Map(items, func(item T) result {
		f := read(item).fit(query, words)
		most = max(most, f.words)
		return result{item, f}
	})
	results = Where(results, func(r result) bool { return r.words == most || r.named })
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(b.score, a.score) })
	return Map(results, func(r result) T { return r.item }), most < len(words)
}

// fit is how well an item answers a query.
type fit struct {
	score float64
	// words counts the query's words that it has.
	words int
	// named is set when the query holds the whole of its name or of a phrase.
	named bool
}

// What each kind of match adds to a score.
const (
	isTheName, isAPhrase, startsTheName, holdsAPhrase = 2000, 100, 50, 25
	inName, inPhrases, inSummary, inText              = 10, 6, 3, 1
	// These scale the above.
	wordStart, insideName, unused = 0.4, 0.1, 0.25
)

func (s Searchable) fit(query string, words []string) (f fit) {
	name := unaccented(s.Name)
	names, phrases, summary, text := stems(name), stems(strings.Join(s.Phrases, " ")), stems(s.Summary), stems(s.Text)
	for _, word := range words {
		score := inName*match(names, word) + inPhrases*match(phrases, word) + inSummary*match(summary, word) + inText*match(text, word)
		if len(word) > 2 && strings.Contains(name, word) {
			score += inName * insideName
		}
		if score > 0 {
			f.score, f.words = f.score+score, f.words+1
		}
	}
	held := 0
	for _, phrase := range With(s.Phrases, name) {
		if own := keywords(phrase); !slices.ContainsFunc(own, func(word string) bool { return !slices.Contains(words, word) }) {
			held = max(held, len(own))
		}
	}
	f.score += float64(holdsAPhrase * held)
	if held > 0 && held == len(words) {
		f.score += isAPhrase
	}
	starts := strings.HasPrefix(name, query)
	if name == query {
		f.score += isTheName
	} else if starts {
		f.score += startsTheName
	}
	f.named = held > 0 || starts
	if s.Unused {
		f.score *= unused
	}
	return f
}

func match(text []string, word string) float64 {
	switch {
	case slices.Contains(text, word):
		return 1
	case slices.ContainsFunc(text, func(w string) bool { return strings.HasPrefix(w, word) }):
		return wordStart
	}
	return 0
}

// filler is the words of a question that say nothing of its subject.
var filler = strings.Fields(`a about an and are at be by can could do does for from get happen happens how i if in is it
	me mean much my of on or our s should someone that the there this to we what when where which who why with work works you your`)

// keywords returns the stems of a phrase without its filler, unless it is all filler.
func keywords(phrase string) []string {
	all := split(phrase)
	if kept := Where(all, func(word string) bool { return !slices.Contains(filler, word) }); len(kept) > 0 {
		all = kept
	}
	return Map(all, stem)
}

func stems(text string) []string { return Map(split(text), stem) }

func split(text string) []string {
	return strings.FieldsFunc(unaccented(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// undecomposed is the Latin letters whose stroke or ligature Unicode does not count as an accent.
var undecomposed = strings.NewReplacer(
	"ł", "l", "ø", "o", "đ", "d", "ð", "d", "ħ", "h", "ŧ", "t", "ı", "i", "æ", "ae", "œ", "oe", "þ", "th",
)

// unaccented is [Fold] for a search, which is often typed on a keyboard without the name's letters.
func unaccented(text string) string {
	if plain, ok := foldPlain(text); ok {
		return plain
	}
	// Marks outside this block, such as the vowels of Indic scripts, are not accents.
	const firstAccent, lastAccent = '\u0300', '\u036f'
	bare := strings.Map(func(r rune) rune {
		if firstAccent <= r && r <= lastAccent {
			return -1
		}
		return r
	}, norm.NFD.String(Fold(text)))
	return undecomposed.Replace(norm.NFC.String(bare))
}

// stem drops common English endings, so that "hides", "hiding" and "hide" are one word.
func stem(word string) string {
	const shortest = 3
	for _, ending := range []string{"s", "ing", "ed", "e"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= shortest {
			word = rest
		}
	}
	if last := len(word) - 1; last >= shortest && word[last] == word[last-1] {
		return word[:last]
	}
	return word
}
