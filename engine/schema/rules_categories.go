package schema

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Category is a heading under which backgrounds are listed: one of the book's kinds under any name, or a table's own.
type Category struct {
	engine.Entry
	// Kind is what the rules take its backgrounds for. Only a table's own category can choose.
	Kind BackgroundKind `json:"kind,omitempty"`
}

var printedCategories = engine.Map(BackgroundKinds(), func(kind BackgroundKind) Category {
	return Category{Entry: engine.Entry{Key: engine.Key(kind), Name: kind.Title()}, Kind: kind}
})

// AllCategories returns the book's categories as this table names them, and then its own.
func (r Rules) AllCategories() engine.Catalogue[Category] {
	all := slices.Clone(amend(printedCategories, r.Categories, func(c *Category) *engine.Entry { return &c.Entry }))
	for i := range all {
		all[i].Kind = cmp.Or(all[i].Kind, Boon)
		if i < len(printedCategories) {
			all[i].Kind, all[i].Name = printedCategories[i].Kind, cmp.Or(all[i].Name, printedCategories[i].Name)
		}
	}
	return all
}

// CategoryOf returns the category that a background is listed under.
func (r Rules) CategoryOf(b Background) Category {
	all := r.AllCategories()
	category, ok := all.Keyed(b.Category)
	if !ok {
		category, _ = all.Keyed(engine.Key(b.Kind))
	}
	return category
}

// KindTitle is what this table calls one of the book's kinds of background.
func (r Rules) KindTitle(kind BackgroundKind) string {
	return r.CategoryOf(Background{Kind: kind}).Singular()
}

// In returns the background moved to a category.
func (b Background) In(category Category) Background {
	b.Kind, b.Category = category.Kind, ""
	if category.Key != engine.Key(category.Kind) {
		b.Category = category.Key
	}
	return b
}

// Plural is the category's name as a heading.
func (c Category) Plural() string {
	if c.Singular() != c.Name || sameInPlural.MatchString(c.Name) {
		return c.Name
	}
	return strings.TrimPrefix(engine.Count(2, c.Name), "2 ")
}

var (
	sameInPlural = regexp.MustCompile(`(?i)(species|series)$`)
	// pluralEnding passes over Class, Status, Basis and Chaos.
	pluralEnding = regexp.MustCompile(`(?:(ss|ch|sh|x)es|([^suio])s)$`)
)

// Singular is the category's name for one background, though the table may have typed it as a heading.
func (c Category) Singular() string {
	if sameInPlural.MatchString(c.Name) {
		return c.Name
	} else if stem, ok := strings.CutSuffix(c.Name, "ies"); ok {
		return stem + "y"
	}
	return pluralEnding.ReplaceAllString(c.Name, "$1$2")
}
