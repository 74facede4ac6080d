// Package form describes how a Schema character or a Delver is made and advanced, for the window and for browsers.
package form

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	character = schema.Character
	rules     = schema.Rules
	part      = builder.Editor[rules, character]
)

// Builder returns the description.
func Builder() builder.Game[rules, character, schema.Table] {
	return builder.Game[rules, character, schema.Table]{
		Form: form, Spending: spendingCards, Counting: schema.Counting(),
		Surprise: func(r rules, c character, random *rand.Rand, others []campaign.Profile) character {
			return schema.Surprise(r, c, random, others...)
		},
	}
}

func form(e part) []builder.Part {
	r, _ := e.Now()
	name, rated := e.In(schema.SectionName), skills
	if r.Delvers {
		rated = abilities
	}
	// The book names a character last, but a name is what people type first. The other parts keep the book's order.
	return []builder.Part{
		name.Part("It prints upside down too, on a strip that folds up to face the table.", name.Names()),
		backgrounds(e.In(schema.SectionBackgrounds)), rated(e), languages(e.In(schema.SectionLanguages)),
		cues(e.In(schema.SectionCues)), gear(e.In(schema.SectionGear)), conditions(e.In(schema.SectionConditions)),
		e.In(schema.SectionNotes).Notes(func(c *character) *string { return &c.Notes }),
	}
}

func itself(text *string) *string { return text }

func example(list []string, row int) string { return view.ForExample(list[row%len(list)]) }

func languages(p *part) builder.Part {
	r, c := p.Now()
	ideas := r.Setting().Languages()
	return p.Part("What you speak without needing a skill.", builder.Listing[rules, character, string]{
		Style: builder.Style{Noun: "Language", Columns: 2}, Usual: r.StartingLanguages(),
		Get: func(c character) []string { return c.Languages },
		Set: func(c *character, list []string) { c.Languages = list },
		Row: func(item builder.Item[string]) builder.Row { return item.Plain(example(ideas, item.Index), itself) },
	}.In(p)).Counted(schema.LanguageQuota(r, c))
}

func cues(p *part) builder.Part {
	r, _ := p.Now()
	kinds := schema.CueKinds()
	explained := engine.Map(kinds, func(kind schema.CueKind) engine.Entry { return engine.Entry{Name: kind.Name, Summary: kind.Summary} })
	ideas := engine.Map(kinds, func(kind schema.CueKind) builder.Ideas {
		return builder.Ideas{Kind: kind.Name, Explanation: kind.Summary, List: kind.Cues}
	})
	about := "Invitations to the other players. When someone takes one up, you give them a point of luck from the bank. " +
		"There are five kinds:"
	return p.Part(r.Reword(about), builder.Terms(explained), builder.Listing[rules, character, string]{
		Style: builder.Style{Noun: "Cue", Endless: true, Ideas: ideas}, Usual: 2, Idea: itself,
		Get: func(c character) []string { return c.Cues },
		Set: func(c *character, list []string) { c.Cues = list },
		Row: func(item builder.Item[string]) builder.Row {
			return item.Plain(view.ForExample(kinds[item.Index%len(kinds)].Cues[0]), itself)
		},
	}.In(p))
}

func conditionName(c *schema.Condition) *string { return &c.Name }

// conditionList edits either the gear or the rest, which share one list in the character.
func conditionList(noun string, gear bool) builder.Listing[rules, character, schema.Condition] {
	ours := func(c schema.Condition) bool { return c.Gear == gear }
	return builder.Listing[rules, character, schema.Condition]{
		Style: builder.Style{Noun: noun, Endless: true},
		Get:   func(c character) []schema.Condition { return engine.Where(c.Conditions, ours) },
		Set: func(c *character, list []schema.Condition) {
			c.Conditions = slices.Concat(list, engine.Where(c.Conditions, func(c schema.Condition) bool { return !ours(c) }))
		},
	}
}

// conditionRow lets the present rating be chosen again to clear it, since a condition may have none.
func conditionRow(item builder.Item[schema.Condition], hint string) builder.Row {
	row := item.Plain(hint, conditionName)
	row.Note = item.Note(func(c *schema.Condition) *string { return &c.Note })
	row.Rating = builder.Rating{Name: item.Name + " rating", Value: item.Value.Rating, Most: schema.MaxRating, Set: func(rating int) {
		item.Edit("Rate "+item.Name, func(c *schema.Condition) {
			if c.Rating == rating {
				rating = 0
			}
			c.Rating = rating
		})
	}}
	return row
}

func gear(p *part) builder.Part {
	r, _ := p.Now()
	ideas, qualities := schema.SuggestedGear(r), schema.Qualities()
	list := conditionList("Item", true)
	list.Usual, list.Fresh = r.StartingGear(), schema.NewGear(r, "")
	list.Ideas, list.Idea = []builder.Ideas{{List: ideas}}, conditionName
	list.Row = func(item builder.Item[schema.Condition]) builder.Row {
		row := conditionRow(item, example(ideas, item.Index))
		row.Texts[0].Shape, row.Rating.Hidden = builder.Paragraph, r.UnratedGear() && item.Value.Rating == 0
		row.Quality = builder.Choice{
			Label:   item.Name + " quality",
			Options: engine.Map(qualities, schema.Quality.Title),
			Chosen:  slices.Index(qualities, item.Value.Quality),
			Choose: func(i int) {
				label := fmt.Sprintf("Make %s %s", item.Name, qualities[i].Title())
				item.Edit(label, func(c *schema.Condition) { c.Quality = qualities[i] })
			},
		}
		return row
	}
	described := p.Part("A few kits, outfits and weapons. Gear is rated by scale: "+
		"1 is carried, 2 is set up, 3 is built in. Calling it in adds that many dice.", list.In(p))
	if r.UnratedGear() {
		described.About = fmt.Sprintf(
			"About %d everyday items. They have no rating: having the right one for the job adds a die.",
			list.Usual,
		)
	}
	if r.Delvers {
		coin := p.Text("Coin", view.ForExample("12 silver"), func(c *character) *string { return &c.Coin })
		described.Blocks = append(described.Blocks, coin.Shaped(builder.Short).Labelled("Coin, if your table counts it"))
	}
	return described
}

func conditions(p *part) builder.Part {
	list := conditionList("Condition", false)
	list.Row = func(item builder.Item[schema.Condition]) builder.Row {
		return conditionRow(item, view.ForExample("Hungry"))
	}
	return p.Part("Passing states, from 1 (noticeable) to 3 (trouble). They mostly come up in play.", list.In(p))
}
