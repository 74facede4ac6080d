package screens

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func categoryCatalogue() group.Catalogue[rules, schema.Category] {
	type category = schema.Category
	return group.Catalogue[rules, category]{
		Title: "Background categories", Noun: "category", AlwaysOffered: true,
		About:      "Rename the book's, or add your own. An entry is put in one under Backgrounds.",
		Entries:    func(r rules) []category { return r.AllCategories() },
		Amendments: func(r *rules) *engine.Amendments[category] { return &r.Categories },
		Entry:      func(c *category) *engine.Entry { return &c.Entry },
		Fresh:      func(rules) category { return category{Kind: schema.Boon} },
		Kind: func(r rules, c category) string {
			listed := engine.Where(r.AllBackgrounds(), func(b schema.Background) bool { return r.CategoryOf(b).Key == c.Key })
			return engine.Count(len(listed), "background")
		},
		Mechanics: func(o *ui.Options[category], now func() rules) {
			kinds := ui.Among("", schema.BackgroundKinds(), func(kind schema.BackgroundKind) string { return now().KindTitle(kind) })
			ui.Choose(o, "Follows the rules for", "Such as how many a character may have.", kinds,
				func(c *category) *schema.BackgroundKind { return &c.Kind }).When(func(c category) bool { return c.Homemade })
		},
	}
}

func chooseCategory(o *ui.Options[schema.Background], now func() rules) {
	key := bind.Through(o.Value, func(b schema.Background) engine.Key { return now().CategoryOf(b).Key },
		func(b schema.Background, key engine.Key) schema.Background {
			category, _ := now().AllCategories().Keyed(key)
			return b.In(category)
		})
	o.Add("Kind", "", bind.Dropdown(key, "Kind", ui.Entries("", func() []schema.Category { return now().AllCategories() })))
}
