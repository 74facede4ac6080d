package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

type (
	character = rosette.Character
	rules     = rosette.Rules
	part      = ui.Part[rules, character]
)

func form(f *ui.Form[rules, character], _ rules) {
	name := f.Part(rosette.SectionName, "Start anywhere: every change is saved as you go, and can be undone.")
	appearance := name.Notes("Appearance", "What do people notice first?", func(c *character) *string { return &c.Appearance })
	name.Add(name.Names(), kit.Labelled("Appearance", appearance))

	attributes(f.Part(rosette.SectionAttributes, "Share out your points, from 1 (ordinary) to 5 (the best there is). "+
		"A Challenge succeeds if your Attribute reaches its target; a boost doubles it."))
	traits(f.Part(rosette.SectionTraits,
		"Your special gifts and flaws: a superlative one that defines you, some handy positive ones, and some drawbacks."))
	skills(f.Part(rosette.SectionSkills,
		"Things you are good at, in your own words and fairly specific. Spend one to boost a Challenge, doubling your Attribute."))
	quirks(f.Part(rosette.SectionQuirks, "Memorable details about you. "+
		"Once a session each can boost a Challenge, if you play it up, go against it, or add to the story with it."))
	ties(f.Part(rosette.SectionTies,
		"A bond with another player's character, who has it too. Spend it to boost any Challenge they are in. They need not exist yet."))
	secrets(f.Part(rosette.SectionSecrets,
		"Everyone knows the question; one other character knows the answer. Hint at it for a boost, or reveal it to succeed outright."))

	resources := f.Part(rosette.SectionResources,
		"Gear, contacts and advantages that give or block an Edge, which is an extra point of Stress. Everyday things are free.")
	resources.Count(func(r rules, c character) engine.Quota { return rosette.Tally(r, c).Resources })
	picks(resources, rosette.SectionResources, "Resource", rosette.CommonResource)
	picks(f.Part(rosette.SectionSetbacks, "Lasting trouble that gives opponents an Edge on you. A new character usually has none."),
		rosette.SectionSetbacks, "Setback", "")
	edges := f.Part(rosette.SectionEdges,
		"Anyone may use these once a scene, and the sheet has a box for each. Note your favourites to have them explained there.")
	picks(edges, rosette.SectionEdges, "Edge", "")

	notes := f.Part(rosette.SectionNotes, "Anything else that belongs on the sheet.").NotInRules()
	notes.Add(notes.Notes("Notes", "", func(c *character) *string { return &c.Notes }))
}

// example gives each row of a list a different suggestion.
func example(list []string, row int) string { return kit.ForExample(list[row*7%len(list)]) }

func skills(p *part) {
	p.Count(func(r rules, c character) engine.Quota { return rosette.Tally(r, c).Skills })
	ideas := rosette.Suggested().Skills
	(&characters.List[rules, character, rosette.Skill]{
		Noun: "Skill", Columns: 2,
		Get:   func(c character) []rosette.Skill { return c.Skills },
		Set:   func(c *character, list []rosette.Skill) { c.Skills = list },
		Usual: func(r rules) int { return r.Allowance().Skills },
		Row: func(row *characters.ListRow[rosette.Skill]) fyne.CanvasObject {
			return row.Field("", example(ideas, row.Index), func(s *rosette.Skill) *string { return &s.Name })
		},
		Ideas: []characters.Ideas{{List: ideas}},
		Idea:  func(s *rosette.Skill) *string { return &s.Name },
	}).AddTo(p)
}

func quirks(p *part) {
	p.Count(func(r rules, c character) engine.Quota { return rosette.Tally(r, c).Quirks })
	ideas := rosette.Suggested().Quirks
	(&characters.List[rules, character, rosette.Quirk]{
		Noun:  "Quirk",
		Get:   func(c character) []rosette.Quirk { return c.Quirks },
		Set:   func(c *character, list []rosette.Quirk) { c.Quirks = list },
		Usual: func(r rules) int { return r.Allowance().Quirks },
		Row: func(row *characters.ListRow[rosette.Quirk]) fyne.CanvasObject {
			return row.Field("", example(ideas, row.Index), func(q *rosette.Quirk) *string { return &q.Name })
		},
		Ideas: []characters.Ideas{{List: ideas}},
		Idea:  func(q *rosette.Quirk) *string { return &q.Name },
	}).AddTo(p)
}

func ties(p *part) {
	p.Count(func(r rules, c character) engine.Quota { return rosette.Tally(r, c).Ties })
	(&characters.List[rules, character, rosette.Tie]{
		Noun:  "Tie",
		Get:   func(c character) []rosette.Tie { return c.Ties },
		Set:   func(c *character, list []rosette.Tie) { c.Ties = list },
		Usual: func(r rules) int { return r.Allowance().Ties },
		Row: func(row *characters.ListRow[rosette.Tie]) fyne.CanvasObject {
			with := partner(p, row, "with", func(t rosette.Tie) string { return t.With },
				func(t *rosette.Tie, other campaign.Profile) { t.With, t.Character = other.Name, other.ID })
			bond := row.Field("bond", example(rosette.Suggested().Bonds, row.Index), func(t *rosette.Tie) *string { return &t.Bond })
			return kit.Row(kit.Grow(kit.Labelled("With", with)), kit.Grow(kit.Labelled("Your bond, in a word or two", bond))).Gap(8)
		},
		Labelled: true,
	}).AddTo(p)
}

func secrets(p *part) {
	p.Count(func(r rules, c character) engine.Quota { return rosette.Tally(r, c).Secrets })
	ideas := rosette.Suggested().SecretQuestions
	(&characters.List[rules, character, rosette.Secret]{
		Noun:  "Secret",
		Get:   func(c character) []rosette.Secret { return c.Secrets },
		Set:   func(c *character, list []rosette.Secret) { c.Secrets = list },
		Usual: func(r rules) int { return r.Allowance().Secrets },
		Row: func(row *characters.ListRow[rosette.Secret]) fyne.CanvasObject {
			question := row.Field("question", example(ideas, row.Index), func(s *rosette.Secret) *string { return &s.Question })
			knownBy := partner(p, row, "known by", func(s rosette.Secret) string { return s.KnownBy },
				func(s *rosette.Secret, other campaign.Profile) { s.KnownBy, s.Confidant = other.Name, other.ID })
			answer := row.Field("answer", "Printed only if you ask", func(s *rosette.Secret) *string { return &s.Answer }).Concealed()
			return kit.Column(kit.Labelled("The question", question),
				kit.Labelled("The answer (optional)", answer), kit.Labelled("Known by one other PC", knownBy)).Gap(8)
		},
		Labelled: true,
		Ideas:    []characters.Ideas{{List: ideas}},
		Idea:     func(s *rosette.Secret) *string { return &s.Question },
	}).AddTo(p)
}

// partner is a field for another character's name. Any name will do; one from
// the group can be picked from a menu, and is linked however it was entered.
func partner[E any](
	p *part, row *characters.ListRow[E], field string, get func(E) string, set func(*E, campaign.Profile),
) fyne.CanvasObject {
	named := func() []campaign.Profile {
		return engine.Where(p.Others(), func(other campaign.Profile) bool { return !engine.Blank(other.Name) })
	}
	entry := row.Entry(field, "Another player's character", get, func(item *E, name string) {
		other := campaign.Profile{Name: name}
		others := named()
		if i := slices.IndexFunc(others, func(o campaign.Profile) bool { return engine.SameName(o.Name, name) }); i >= 0 {
			other.ID = others[i].ID
		}
		set(item, other)
	})
	var menu *kit.Button
	menu = kit.IconButton("Choose from the group", kit.PeopleIcon, func() {
		p.Menu(menu, engine.Map(search.Sorted(named(), campaign.Profile.Title), func(other campaign.Profile) *fyne.MenuItem {
			return fyne.NewMenuItem(kit.Brief(other.Name), func() {
				row.Edit("Edit "+row.Name(), func(item *E) { set(item, other) })
			})
		})...)
	}).SkipTab()
	row.Item.Watch(func(E) { kit.ShowIf(len(named()) > 0, menu) })
	return kit.Row(kit.Grow(entry), menu).Gap(2)
}
