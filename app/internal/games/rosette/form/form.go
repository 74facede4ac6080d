// Package form describes how a Rosette character is made and advanced, for the window and for browsers.
package form

import (
	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine/rosette"
)

type (
	character = rosette.Character
	rules     = rosette.Rules
	part      = builder.Editor[rules, character]
)

// Builder returns the description.
func Builder() builder.Game[rules, character, rosette.Table] {
	return builder.Game[rules, character, rosette.Table]{
		Form: form, Surprise: rosette.Surprise, Spending: spendingCards, Counting: rosette.Counting(),
		LooseTies: looseTies, Confidences: confidences,
	}
}

func form(e part) []builder.Part {
	r, c := e.Now()
	tally, usual := rosette.Tally(r, c), r.Allowance()
	name, resources := e.In(rosette.SectionName), e.In(rosette.SectionResources)
	setbacks, edges := e.In(rosette.SectionSetbacks), e.In(rosette.SectionEdges)
	appearance := name.Text("Appearance", "What do people notice first?", func(c *character) *string { return &c.Appearance })
	who := name.Part("Start anywhere: every change is saved as you go, and can be undone.",
		name.Names(), appearance.Shaped(builder.Long).Labelled("Appearance"))
	who.InBrowser = "Start anywhere: every change is kept as you go. To do, below, says what is left, and can fill it in for you."
	return []builder.Part{
		who,
		attributes(e.In(rosette.SectionAttributes)).Counted(tally.AttributePoints),
		traits(e.In(rosette.SectionTraits), tally),
		skills(e.In(rosette.SectionSkills), usual.Skills).Counted(tally.Skills),
		quirks(e.In(rosette.SectionQuirks), usual.Quirks).Counted(tally.Quirks),
		ties(e.In(rosette.SectionTies), usual.Ties).Counted(tally.Ties),
		secrets(e.In(rosette.SectionSecrets), usual.Secrets).Counted(tally.Secrets),
		resources.Part("Gear, contacts and advantages that give or block an Edge, which is an extra point of Stress. "+
			"Everyday things are free.",
			picks(resources, tally, rosette.SectionResources, "Resource", rosette.CommonResource)).Counted(tally.Resources),
		setbacks.Part("Lasting trouble that gives opponents an Edge on you. A new character usually has none.",
			picks(setbacks, tally, rosette.SectionSetbacks, "Setback", "")),
		edges.Part("Anyone may use these once a scene, and the sheet has a box for each. "+
			"Note your favourites to have them explained there.",
			picks(edges, tally, rosette.SectionEdges, "Edge", "")),
		e.In(rosette.SectionNotes).Notes(func(c *character) *string { return &c.Notes }),
	}
}

// example gives each row of a list a different suggestion.
func example(list []string, row int) string { return view.ForExample(list[row*7%len(list)]) }

func skills(p *part, usual int) builder.Part {
	ideas, name := rosette.Suggested().Skills, func(s *rosette.Skill) *string { return &s.Name }
	return p.Part("Things you are good at, in your own words and fairly specific. Spend one to boost a Challenge, doubling your Attribute.",
		builder.Listing[rules, character, rosette.Skill]{
			Style: builder.Style{Noun: "Skill", Columns: 2, Ideas: []builder.Ideas{{List: ideas}}}, Usual: usual, Idea: name,
			Get: func(c character) []rosette.Skill { return c.Skills },
			Set: func(c *character, list []rosette.Skill) { c.Skills = list },
			Row: func(item builder.Item[rosette.Skill]) builder.Row {
				return item.Plain(example(ideas, item.Index), name)
			},
		}.In(p))
}

func quirks(p *part, usual int) builder.Part {
	ideas, name := rosette.Suggested().Quirks, func(q *rosette.Quirk) *string { return &q.Name }
	return p.Part("Memorable details about you. "+
		"Once a session each can boost a Challenge, if you play it up, go against it, or add to the story with it.",
		builder.Listing[rules, character, rosette.Quirk]{
			Style: builder.Style{Noun: "Quirk", Ideas: []builder.Ideas{{List: ideas}}}, Usual: usual, Idea: name,
			Get: func(c character) []rosette.Quirk { return c.Quirks },
			Set: func(c *character, list []rosette.Quirk) { c.Quirks = list },
			Row: func(item builder.Item[rosette.Quirk]) builder.Row {
				return item.Plain(example(ideas, item.Index), name)
			},
		}.In(p))
}
