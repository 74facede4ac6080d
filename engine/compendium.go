package engine

import (
	"slices"
	"strings"
)

// Compendium is a game's rules reference, as one table plays it: procedures, then terms, then the catalogues.
type Compendium []Article

// Find returns the place of a topic's article, or -1. A name may be an alias, a plural, or a [Pick.Label].
func (c Compendium) Find(topic Topic) int {
	if Blank(topic.Name) {
		return -1
	}
	singular := strings.TrimSuffix(topic.Name, "s")
	for _, matches := range []func(Article) bool{
		func(a Article) bool { return a.Topic() == topic },
		func(a Article) bool { return a.Key == "" && (a.Called(topic.Name) || a.Called(singular)) },
		func(a Article) bool { return SameName(a.Name, topic.Name) },
		func(a Article) bool { return a.Called(topic.Name) || a.Called(singular) },
	} {
		if i := slices.IndexFunc(c, matches); i >= 0 {
			return i
		}
	}
	if answers := strings.LastIndex(topic.Name, " ("); answers > 0 {
		return c.Find(Topic{topic.Name[:answers], topic.Key})
	}
	return -1
}

// Noting returns the articles with each renamed one also under its name in book.
func (c Compendium) Noting(book Compendium) Compendium {
	type identity struct {
		shelf Shelf
		key   Key
	}
	printed := map[identity]string{}
	for _, a := range book {
		printed[identity{a.Shelf, a.Key}] = a.Name
	}
	return Map(c, func(a Article) Article {
		if name, ok := printed[identity{a.Shelf, a.Key}]; ok && a.Key != "" {
			was := a.Name
			a.Name = name
			return a.Renamed(was)
		}
		return a
	})
}

// Renamed returns the article under a table's own name for it. The book's name still finds it.
func (a Article) Renamed(name string) Article {
	if !SameName(name, a.Name) {
		a.Note = strings.TrimSpace("The book calls this " + a.Name + ". " + a.Note)
		a.Aliases = With(a.Aliases, a.Name)
	}
	a.Name = name
	return a
}

// Knowing returns the articles with their everyday words.
func (c Compendium) Knowing(everyday Everyday) Compendium {
	return AllEdited(c, func(a *Article) { a.Everyday = everyday.For(a.Entry) })
}

// Search returns the articles that answer a query, best first, led by any of that very name.
func (c Compendium) Search(query string) Compendium {
	found, _ := Search(c, query, func(a Article) Searchable {
		body := Map(a.Body, func(p Passage) string { return p.Lead.Text + " " + p.Text() })
		return Searchable{
			Name: a.Name, Phrases: slices.Concat(a.Aliases, a.Everyday), Summary: a.Summary,
			Text: strings.Join(With(body, a.Tag), " "), Unused: a.Unused,
		}
	})
	called := func(a Article) bool { return a.Called(query) }
	return slices.Concat(Where(c, called), Where(found, func(a Article) bool { return !called(a) }))
}

// NotInUse is the note on an entry that a table does not offer.
const NotInUse = "Not in use at this table."

// Article makes a catalogue entry's article, with the questions that it asks and the terms that it uses.
func (g Glossary) Article(entry Entry, shelf Shelf, tag string, offered bool, see ...string) Article {
	a := Article{Entry: entry, Shelf: shelf, Tag: tag, Terms: g.UsedIn(entry.Summary)}
	if !offered {
		a.Note, a.Unused = NotInUse, true
	}
	for _, question := range entry.Questions {
		var answers string
		if len(question.Options) > 0 {
			answers = "Choose " + Series(question.Options, "or") + "."
		} else if len(question.Examples) > 0 {
			answers = "For example: " + strings.Join(question.Examples, "; ") + "."
		}
		a.Body = append(a.Body, Plain(Paragraph, Phrase{Text: question.Prompt}, answers))
	}
	a.See = Map(see, func(name string) Topic { return Topic{Name: name} })
	return a
}
