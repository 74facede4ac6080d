package rosette

import (
	"cmp"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

type character = rosette.Character

func (adapter) Parts() []merge.Part[character] {
	return append([]merge.Part[character]{
		merge.Text("Appearance", func(c *character) *string { return &c.Appearance }),
		// The three share one total, so half of each side's move would be neither's.
		merge.Value(rosette.SectionAttributes, func(c *character) *rosette.Attributes { return &c.Attributes }, attributesText),
		merge.List[character, rosette.Trait]{
			Name: rosette.SectionTraits, In: func(c *character) *[]rosette.Trait { return &c.Traits }, Reworded: true,
			Line: func(t rosette.Trait) merge.Line { return merge.Picked(t.Pick) },
		}.Part(),
		merge.List[character, rosette.Skill]{
			Name: rosette.SectionSkills, In: func(c *character) *[]rosette.Skill { return &c.Skills }, Reworded: true, Single: true,
			Line: func(s rosette.Skill) merge.Line { return merge.Words(s.Name) },
		}.Part(),
		merge.List[character, rosette.Quirk]{
			Name: rosette.SectionQuirks, In: func(c *character) *[]rosette.Quirk { return &c.Quirks }, Reworded: true, Single: true,
			Line: func(q rosette.Quirk) merge.Line { return merge.Words(q.Name) },
		}.Part(),
		merge.List[character, rosette.Tie]{
			Name: rosette.SectionTies, In: func(c *character) *[]rosette.Tie { return &c.Ties }, Reworded: true, Single: true,
			Line: tieLine,
		}.Part(),
		merge.List[character, rosette.Secret]{
			Name: rosette.SectionSecrets, In: func(c *character) *[]rosette.Secret { return &c.Secrets }, Reworded: true, Single: true,
			Line: secretLine, Withheld: func(s *rosette.Secret) []*string { return []*string{&s.Answer} }, Secret: true,
		}.Part(),
		merge.List[character, rosette.Resource]{
			Name: rosette.SectionResources, In: func(c *character) *[]rosette.Resource { return &c.Resources },
			Line: func(r rosette.Resource) merge.Line {
				line := merge.Picked(r.Pick)
				line.Value += string(r.Lasts)
				return line
			},
		}.Part(),
		merge.List[character, rosette.Setback]{
			Name: rosette.SectionSetbacks, In: func(c *character) *[]rosette.Setback { return &c.Setbacks },
			Line: func(s rosette.Setback) merge.Line { return merge.Picked(s.Pick) },
		}.Part(),
		merge.List[character, rosette.Edge]{
			Name: rosette.SectionEdges, In: func(c *character) *[]rosette.Edge { return &c.Edges },
			Line:     func(e rosette.Edge) merge.Line { return merge.Picked(e.Pick) },
			Withheld: func(e *rosette.Edge) []*string { return merge.AnswersOf(&e.Pick) },
		}.Part(),
		merge.Paragraphs(rosette.SectionNotes, func(c *character) *string { return &c.Notes }),
		merge.Quiet("Outfitted", func(c *character) *bool { return &c.Outfitted }),
	}, markParts()...)
}

func markParts() []merge.Part[character] {
	return []merge.Part[character]{
		merge.Number("Stress", func(c *character) *int { return &c.Marks.Stress }),
		merge.List[character, rosette.Affliction]{
			Name: "Afflictions", In: func(c *character) *[]rosette.Affliction { return &c.Marks.Afflictions }, Single: true,
			Line: func(a rosette.Affliction) merge.Line {
				line := merge.Words(cmp.Or(a.Name, "Not yet named"))
				if a.Crossed {
					line.Text += " (crossed out)"
				}
				return line
			},
		}.Part(),
		merge.List[character, rosette.Spent]{
			Name: "Marked as spent", In: func(c *character) *[]rosette.Spent { return &c.Marks.Spent },
			Line: func(s rosette.Spent) merge.Line {
				return merge.Line{Text: cmp.Or(s.Name, "Something unnamed"), Key: merge.Whole(s.Source), Value: merge.Whole(s.Source)}
			},
		}.Part(),
		merge.Flag("Focus", func(c *character) *bool { return &c.Marks.FocusSpent }, "Spent"),
		merge.Number("Focus spent as foil", func(c *character) *int { return &c.Marks.FoilFocusSpent }),
		merge.Quiet("Unnamed boosts", func(c *character) *int { return &c.Marks.UnnamedBoosts }),
		merge.Quiet("Unnamed Edges", func(c *character) *int { return &c.Marks.UnnamedEdges }),
		merge.Quiet("Foils", func(c *character) *[]engine.ID { return &c.Marks.Foils }),
		merge.Quiet("Free change", func(c *character) *bool { return &c.Marks.FreeChangeSpent }),
		merge.Quiet("Grants", func(c *character) *[]rosette.Grant { return &c.Marks.Grants }),
		merge.Quiet("Awaited", func(c *character) *[]rosette.Awaited { return &c.Marks.Awaited }),
		merge.Quiet("Conflict", func(c *character) *rosette.ConflictMarks { return &c.Marks.Untracked }),
	}
}

func attributesText(scores rosette.Attributes) string {
	return engine.Join(", ", engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) string {
		return a.Title() + " " + merge.Whole(scores.Score(a))
	})...)
}

// someone is a linked character's ID, so that a new name for them changes nobody else's line.
func someone(id engine.ID, name string) string { return cmp.Or(string(id), engine.Fold(name)) }

func tieLine(t rosette.Tie) merge.Line {
	with := someone(t.Character, t.With)
	return merge.Line{Text: engine.Join(": ", t.With, t.Bond), Key: with, Value: merge.Whole([]string{with, t.Bond})}
}

func secretLine(s rosette.Secret) merge.Line {
	line := merge.Words(s.Question)
	line.Value = merge.Whole([]string{line.Text, someone(s.Confidant, s.KnownBy)})
	line.Wording = engine.Join(" ", s.Question, s.KnownBy)
	if !engine.Blank(s.KnownBy) {
		line.Text = engine.Join(" ", line.Text, "("+s.KnownBy+" knows)")
	}
	if line.Text == "" && !engine.Blank(s.Answer) {
		line.Text = "An answer with no question"
	}
	return line
}
