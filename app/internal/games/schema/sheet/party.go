package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Party lists who is coming, with what the rest of the table plays to.
func Party(g schema.Group) page.Printable {
	const name = "Party page"
	return page.Printable{
		Name: name, About: "Who is coming, with their cues, best skills and conditions.",
		Pages: func(options page.Options) []page.Page {
			attendee := func(c schema.Character) page.Attendee {
				pools := fmt.Sprintf("%s %d", engine.Capitalised(g.Rules.Luck()), schema.MaxLuck(g.Rules, c).Sum())
				if g.Rules.Delvers {
					pools += fmt.Sprintf(", Health %d", schema.MaxHealth(g.Rules, c).Sum())
				}
				return page.Attendee{Name: c.Title(), Player: c.Player, XP: c.XP.Unspent(), Details: page.Row{
					smallLines(c.Cues),
					smallLines(bestSkills(g.Rules, c)),
					smallLines(append([]string{pools}, engine.Map(c.PersonalConditions(), schema.Condition.Label)...)).Padded(0, 0, 30),
				}}
			}
			columns := []page.Column{{Label: "CUES", Share: 1.8}, {Label: "BEST AT", Share: 1.4}, {Label: "POOLS, CONDITIONS"}}
			var guideCues, issues page.Block
			if len(g.Table.GuideCues) > 0 {
				guideCues = page.Section("The guide's cues", "", page.Each(g.Table.GuideCues, func(cue string) page.Block {
					return page.Written(page.Body.Block(cue))
				}))
			}
			if tracked := engine.Where(g.Table.Counters, func(c schema.Counter) bool { return c.Kind.Issue() }); len(tracked) > 0 {
				issues = page.Section("Issues", "as they stand", page.Grid(3, 10, engine.Map(tracked, func(c schema.Counter) page.Block {
					return page.Written(page.Paragraph(page.Body.Span(c.Name), page.Strong.Span(fmt.Sprintf(" %d", c.Value))))
				})...))
			}
			return page.Sheet{Title: name, Credit: credit, Head: page.Stack(
				page.Headline(g.Title(), "The party · "+engine.Count(g.AttendingCount(), "character")+" expected"),
				page.Roster(columns, engine.Map(g.Attending(), attendee), engine.Map(g.Absentees(), attendee)),
				guideCues, issues,
				page.Section("Notes", "", page.Written(), page.Spare(30, page.Written())),
			)}.Pages(options)
		},
	}
}

// beforeNumber finds the space that must not part a rating from its name.
var beforeNumber = regexp.MustCompile(` (\d)`)

func smallLines(lines []string) page.Block {
	return page.Each(engine.Where(lines, func(line string) bool { return !engine.Blank(line) }), func(line string) page.Block {
		return page.Small.Block(beforeNumber.ReplaceAllString(line, "\u00a0$1")).Padded(1, 0, 0)
	})
}

// bestSkills are those rated above 1, best first.
func bestSkills(rules schema.Rules, c schema.Character) []string {
	best := engine.Where(c.Fields, func(f schema.FieldPick) bool { return f.Rating > 1 })
	slices.SortStableFunc(best, func(a, b schema.FieldPick) int { return cmp.Compare(b.Rating, a.Rating) })
	return engine.Map(best, func(f schema.FieldPick) string {
		names := engine.Join(", ", engine.Map(f.Skills, schema.SkillPick.Title)...)
		if rules.Delvers || names == "" {
			return fmt.Sprintf("%s %d%s", f.Name, f.Rating, aside(names))
		}
		return fmt.Sprintf("%s %d", names, f.Rating)
	})
}
