package sheet

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// The published sheet has its fields, and its conditions, in three rows of three.
const blockColumns, blockRows = 3, 3

// rated is a block of the grid: a rating box, with writing lines beside it.
func rated(row page.FieldName, of string, rating int, lines ...page.Block) page.Block {
	const side = 22
	return page.Stack(lines...).Inset(side+6, 0).Marked(func(c *page.Canvas, _ float64) {
		c.Box(page.Point{X: 0.5, Y: 4}, side)
		input := page.Input{Name: row.Part(ratingPart), Tip: "Rating of " + of, Value: page.Number(rating)}
		c.Number(page.Rect{X: 2, Y: 5.5, Width: side - 3, Height: side - 3}, page.Display.Sized(18), input)
	}).Padded(2, 0, 0)
}

// A player looks for the skill, so that is set large. A delver also rolls an ability by itself, so that is not grey.
var (
	skillStyle   = page.Strong.Sized(11.5)
	fieldStyle   = page.Style{Size: 8.5, Ink: page.Grey}
	abilityStyle = page.Body
)

// fieldLine stands over a block's skills. It is a whole writing line only on a blank, where every field is written by hand.
func (s sheet) fieldLine(name page.Block) page.Block {
	if s.blank && !s.rules.Delvers {
		return page.Written(name)
	}
	return name.Padded(1, 0, 0)
}

func (s sheet) fields() page.Block {
	var skills []schema.Skill
	var fieldChoices []string
	if s.options.Fillable {
		skills, fieldChoices = offeredSkills(s.rules), form.Choices(s.rules.Fields.Offered(s.rules.AllFields()))
	}
	anySkill := skillChoices(skills)
	block := func(i int, field schema.FieldPick) page.Block {
		row, pick := fieldList.Row(i), s.rules.AllFields().Resolve(field.Pick)
		if s.rules.Delvers {
			own := skillChoices(engine.Where(skills, func(skill schema.Skill) bool { return skill.Field == pick.Key }))
			return rated(row, pick.Name, field.Rating, s.fieldLine(abilityStyle.Block(pick.Name)), s.skillLines(row, field, 3, own))
		}
		input := page.Input{Name: row, Tip: "A field. Leave it empty to have it worked out from the skill", Value: pick.Name,
			Choices: fieldChoices}
		name := fieldStyle.Block(pick.Name).Padded(0.9, 0, 0).Field(input)
		return rated(row, "the field", field.Rating, s.fieldLine(page.Labelled("FIELD", name)), s.skillLines(row, field, 2, anySkill))
	}
	blocks := page.Numbered(0, len(s.Fields), func(i int) page.Block { return block(i, s.Fields[i]) })
	if s.rules.Delvers {
		return page.Section("Abilities and proficiencies", "roll the rating, or one die fewer without the proficiency",
			page.Grid(blockColumns, 10, blocks...))
	}
	empty := func(n int) page.Block { return block(len(s.Fields)+n, schema.FieldPick{}) }
	// A blank or a draft has a block for each skill that is still to be picked.
	least := min(len(blocks)+schema.SkillQuota(s.rules, s.Character).Open(), len(s.rules.StartingRatings()))
	return page.Section("Skills", "roll the field's rating, or one die fewer for a skill in it that is only familiar",
		page.Lines(blockColumns, least, blockRows, empty, blocks...))
}

// skillChoices names a fill-in by each of its suggestions, as a sheet would have it.
func skillChoices(skills []schema.Skill) (names []string) {
	for _, skill := range skills {
		if !skill.FillIn() {
			names = append(names, skill.Name)
			continue
		}
		names = slices.Concat(names, skill.Questions[0].Options, skill.Questions[0].Examples)
	}
	return form.Sorted(names)
}

// skillLines gives each skill a line of its own, or shares the lines out if there are more skills.
func (s sheet) skillLines(row page.FieldName, field schema.FieldPick, lines int, choices []string) page.Block {
	names := engine.Map(field.Skills, schema.SkillPick.Title)
	written := slices.Collect(slices.Chunk(names, max((len(names)+lines-1)/lines, 1)))
	if s.spacing != allLines {
		lines = max(len(written), 1)
		if s.rules.Delvers {
			lines = min(max(lines, field.Rating), schema.MaxRating)
		}
	}
	// Words on the last of several lines need room from the label under them.
	below := 0.0
	if lines > 1 && len(written) == lines && !s.rules.Delvers {
		below = 5
	}
	return page.Stack(page.Numbered(0, lines, func(i int) page.Block {
		input := page.Input{Name: row.Part(skillPart).Row(i), Tip: "A " + s.rules.SkillNoun() + ", or several between commas",
			Choices: choices}
		if i < len(written) {
			input.Value = strings.Join(written[i], ", ")
		}
		return skillStyle.Block(input.Value).Padded(0, 0, 14).Field(input).Padded(1.5, 1, page.LineHeight).Underlined(page.Hairline)
	})...).Padded(0, below, 0)
}

// rowsWhere lists the places of the character's named conditions that are, or are not, gear, and that need more than the wound track.
func (s sheet) rowsWhere(gear bool) (rows []int) {
	tracked := onTrack(s.rules, s.Conditions)
	for i, c := range s.Conditions {
		if c.Gear == gear && !engine.Blank(c.Name) && !slices.Contains(tracked, i) {
			rows = append(rows, i)
		}
	}
	return rows
}

// gear has a section of its own only where it is unrated.
func (s sheet) gear() page.Block {
	if !s.rules.UnratedGear() {
		return nil
	}
	line := func(i int, item schema.Condition) page.Block {
		input := page.Input{Name: gearList.Row(i), Tip: "An item, with any note in brackets", Value: item.Label() + aside(note(item))}
		words := page.Paragraph(page.Body.Span(item.Label()), page.Small.Span(aside(note(item))))
		return page.Written(words.Field(input), page.Small.Block(s.effect(item)))
	}
	items := engine.Map(s.rowsWhere(true), func(i int) page.Block { return line(i, s.Conditions[i]) })
	empty := func(n int) page.Block { return line(len(s.Conditions)+n, schema.Condition{}) }
	least := 0
	if len(items) == 0 {
		least = s.rules.StartingGear()
	}
	return page.Section("Gear", "having the right gear adds one die", page.Lines(blockColumns, least, 4, empty, items...))
}

func note(condition schema.Condition) string {
	if condition.Quality == schema.Ordinary {
		return condition.Note
	}
	return engine.Join("; ", condition.Quality.Title(), condition.Note)
}

// effect says what a condition does by itself, apart from being called in.
func (s sheet) effect(c schema.Condition) string {
	var effects []string
	if _, stage, staged := s.rules.StageOf(c); staged {
		effects = append(effects, stage.Summary)
	}
	if dice := s.rules.PenaltyOf(c); dice > 0 {
		effects = append(effects, "Every roll loses "+engine.Count(dice, "die")+".")
	}
	if c.Spendable {
		effects = append(effects, "A level pays for 1 "+s.rules.Luck()+".")
	}
	var brought []schema.Stake
	if c.Stakes != 0 {
		brought = engine.Where(s.rules.AllStakes(), func(stake schema.Stake) bool { return c.Stakes.Has(stake.Key) })
	}
	if len(brought) > 0 {
		names := engine.Map(brought, func(stake schema.Stake) string { return stake.Name })
		effects = append(effects, "Calling it brings "+engine.Series(names, "and")+".")
	}
	return engine.Join(" ", append(effects, page.Prefixed("At 3: ", c.Trouble))...)
}

func (s sheet) conditions() page.Block {
	rows, hint, tip := s.rowsWhere(false), "call in one per roll for its rating in dice", "A condition"
	if !s.rules.UnratedGear() {
		rows, hint, tip = slices.Concat(s.rowsWhere(true), rows), "gear goes here too; "+hint, "A piece of gear, or a condition"
	}
	block := func(i int, c schema.Condition) page.Block {
		row := conditionList.Row(i)
		noted := page.Input{Name: row.Part(notePart), Tip: "A note on it", Value: note(c)}
		return rated(row, "the condition", c.Rating,
			page.Written(text(page.Strong, row, tip, c.Name), page.Small.Block(s.effect(c))),
			page.Written(page.Labelled("NOTE", page.Small.Block(noted.Value).Padded(1.4, 0, 0).Field(noted))))
	}
	blocks := engine.Map(rows, func(i int) page.Block { return block(i, s.Conditions[i]) })
	empty := func(n int) page.Block { return block(len(s.Conditions)+n, schema.Condition{}) }
	// Conditions come every session, so the sheet takes a second page sooner than go without room for them.
	const leastEmpty = 3
	least := len(blocks) + leastEmpty
	if s.spacing < fewestLines && !s.rules.UnratedGear() {
		least = max(least, blockColumns*blockRows)
	}
	return page.Section("Conditions", hint, page.Lines(blockColumns, least, blockRows, empty, blocks...))
}
