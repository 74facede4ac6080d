package screens

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type (
	character = schema.Character
	rules     = schema.Rules
	part      = ui.Part[rules, character]
)

func form(f *ui.Form[rules, character], r rules) {
	// The book names a character last, but a name is what people type first. The headed cards keep the book's order.
	name := f.Part(schema.SectionName, "It prints upside down too, on a strip that folds up to face the table.")
	name.Add(name.Names())
	backgrounds(rewordedPart(f, schema.SectionBackgrounds, "What sets you apart: a Boon (an advantage in life), a Kith (your people), "+
		"a Feat (a physical marvel) or a Knack (a small magic). Many cost 1 luck to invoke."))
	if r.Delvers {
		abilities(f.Part(schema.SectionAbilities, "Rate each ability, then take as many proficiencies under it as its rating. "+
			"You roll that many dice, or one fewer without the proficiency."))
	} else {
		skills(f.Part(schema.SectionSkills,
			"Skills come in fields, such as Athletics, and roll as many dice as their field's rating. "+
				"The ratings are given out as you pick, highest first, and you can change them."))
	}
	languages(f.Part(schema.SectionLanguages, "What you speak without needing a skill."), r.Setting())
	cues(rewordedPart(f, schema.SectionCues,
		"Invitations to the other players. When someone takes one up, you give them a point of luck from the bank. There are five kinds:"))
	gear(f.Part(schema.SectionGear, "A few kits, outfits and weapons. Gear is rated by scale: "+
		"1 is carried, 2 is set up, 3 is built in. Calling it in adds that many dice."), r)
	conditions(f.Part(schema.SectionConditions, "Passing states, from 1 (noticeable) to 3 (trouble). They mostly come up in play."))
	notes := f.Part(schema.SectionNotes, "Anything else that belongs on the sheet.").NotInRules()
	notes.Add(notes.Notes("Notes", "", func(c *character) *string { return &c.Notes }))
}

func itself(text *string) *string { return text }

func example(list []string, row int) string { return kit.ForExample(list[row%len(list)]) }

func languages(p *part, in schema.Setting) {
	p.Count(schema.LanguageQuota)
	(&characters.List[rules, character, string]{
		Noun: "Language", Columns: 2,
		Get:   func(c character) []string { return c.Languages },
		Set:   func(c *character, list []string) { c.Languages = list },
		Usual: rules.StartingLanguages,
		Row: func(row *characters.ListRow[string]) fyne.CanvasObject {
			return row.Field("", example(in.Languages(), row.Index), itself)
		},
	}).AddTo(p)
}

func cues(p *part) {
	kinds, explained := schema.CueKinds(), kit.Column().Gap(2).Pad(8, 12).On(kit.Paper).Rounded(8)
	for _, kind := range kinds {
		explained.Add(kit.Row(kit.Fixed(112, kit.Label.In(kit.Ink).Wrapped(kind.Name)), kit.Grow(kit.Small.Wrapped(kind.Summary))).Start())
	}
	p.Add(explained)
	(&characters.List[rules, character, string]{
		Noun: "Cue", Endless: true,
		Get:   func(c character) []string { return c.Cues },
		Set:   func(c *character, list []string) { c.Cues = list },
		Usual: func(rules) int { return 2 },
		Row: func(row *characters.ListRow[string]) fyne.CanvasObject {
			return row.Field("", kit.ForExample(kinds[row.Index%len(kinds)].Cues[0]), itself)
		},
		Ideas: engine.Map(kinds, func(kind schema.CueKind) characters.Ideas {
			return characters.Ideas{Kind: kind.Name, Explanation: kind.Summary, List: kind.Cues}
		}),
		Idea: itself,
	}).AddTo(p)
}

func conditionName(c *schema.Condition) *string { return &c.Name }
func conditionNote(c *schema.Condition) *string { return &c.Note }

// conditionList edits either the gear or the rest, which share one list in the character.
func conditionList(noun string, gear bool) *characters.List[rules, character, schema.Condition] {
	ours := func(c schema.Condition) bool { return c.Gear == gear }
	return &characters.List[rules, character, schema.Condition]{
		Noun: noun, Endless: true,
		Get: func(c character) []schema.Condition { return engine.Where(c.Conditions, ours) },
		Set: func(c *character, list []schema.Condition) {
			c.Conditions = slices.Concat(list, engine.Where(c.Conditions, func(c schema.Condition) bool { return !ours(c) }))
		},
		Usual: func(rules) int { return 0 },
	}
}

// rating lets a click on the present rating clear it, since a condition may have none.
func rating(row *characters.ListRow[schema.Condition]) *kit.Box {
	pips := kit.NewPips(row.Name()+" rating", schema.MaxRating, func(rating int) {
		row.Edit("Rate "+row.Name(), func(c *schema.Condition) {
			if c.Rating == rating {
				rating = 0
			}
			c.Rating = rating
		})
	})
	row.Item.Watch(func(c schema.Condition) { pips.SetValue(c.Rating) })
	return pips.Box
}

func gear(p *part, start rules) {
	ideas := schema.SuggestedGear(start)
	list := conditionList("Item", true)
	list.Usual, list.Fresh = rules.StartingGear, func(r rules) schema.Condition { return schema.NewGear(r, "") }
	list.Ideas, list.Idea = []characters.Ideas{{List: ideas}}, conditionName
	list.Row = func(row *characters.ListRow[schema.Condition]) fyne.CanvasObject {
		qualities, scale := schema.Qualities(), rating(row)
		quality := kit.NewDropdown(row.Name()+" quality", engine.Map(qualities, schema.Quality.Title), func(i int) {
			row.Edit(fmt.Sprintf("Make %s %s", row.Name(), qualities[i].Title()), func(c *schema.Condition) { c.Quality = qualities[i] })
		})
		note := row.Note(conditionNote)
		row.Item.Watch(func(item schema.Condition) {
			r, _ := p.Now()
			quality.Select(slices.Index(qualities, item.Quality))
			kit.ShowIf(!r.UnratedGear() || item.Rating != 0, scale)
		})
		return kit.Column(
			kit.Row(kit.Grow(row.Paragraph("", example(ideas, row.Index), conditionName)), scale).Gap(6),
			kit.Row(kit.Fixed(102, quality.Button), kit.Grow(note)).Gap(6),
		).Gap(4).Inset(0, 0, 8, 0)
	}
	list.AddTo(p)
	p.Watch(func(r rules, _ character) {
		p.Explain("")
		if r.UnratedGear() {
			p.Explain(fmt.Sprintf(
				"About %d everyday items. They have no rating: having the right one for the job adds a die.", r.StartingGear(),
			))
		}
	})
	if start.Delvers {
		coin := p.Field("Coin", kit.ForExample("12 silver"), func(c *character) *string { return &c.Coin })
		p.Add(kit.Row(kit.Fixed(200, kit.Labelled("Coin, if your table counts it", coin))))
	}
}

func conditions(p *part) {
	list := conditionList("Condition", false)
	list.Row = func(row *characters.ListRow[schema.Condition]) fyne.CanvasObject {
		return kit.Column(
			kit.Row(kit.Grow(row.Field("", kit.ForExample("Hungry"), conditionName)), rating(row)).Gap(6),
			row.Note(conditionNote),
		).Gap(4).Inset(0, 0, 8, 0)
	}
	list.AddTo(p)
}

// rewordedPart adds a section whose explanation follows the table's own words for things.
func rewordedPart(f *ui.Form[rules, character], section engine.Section, explanation string) *part {
	p := f.Part(section, explanation)
	p.Watch(func(r rules, _ character) { p.Explain(r.Reword(explanation)) })
	return p
}
