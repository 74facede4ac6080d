package screens

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func options(o *ui.Options[rules], start rules) {
	o.Reword = rules.Reword
	o.Under("Your setting").Editor(skillListEditor(o))
	luck := bind.Text(bind.Inside(o.Value, func(r *rules) *string { return &r.LuckName }), "Name of luck", rules{}.Luck())
	o.Add("Name of luck", "Call it what your setting would.", luck)

	o.Under("Lists")
	backgroundCatalogue().AddTo(o)
	categoryCatalogue().AddTo(o)
	skillCatalogue(start).AddTo(o)
	if !start.Delvers {
		fieldCatalogue().AddTo(o)
	}

	o.Under("Stakes and conditions")
	stakeCatalogue("Dangers", "danger", schema.Minus, rules.Dangers).AddTo(o)
	stakeCatalogue("Augments", "augment", schema.Plus, rules.Augments).AddTo(o)
	for _, editor := range o.Catalogues.Editors {
		o.Editor(editor)
	}
	trickCatalogue().AddTo(o)
	craftCatalogue().AddTo(o)

	o.Under("A new character has")
	startingCounts(o, start.Delvers)

	o.Under("Game").Count("XP for each session", "1 suits a long campaign, and 3 a short one.",
		1, 3, rules.SessionXP, func(r *rules, n int) { r.Pace = n })
	for _, option := range schema.Switches() {
		// Delvers is chosen with the group: its characters are of another shape.
		if option.Set(start, !start.Delvers).Delvers == start.Delvers {
			o.Under(option.Heading).Switch(option.Label, option.Explanation, option.Get, option.Set)
		}
	}
	const preset = "Court of Thorns preset"
	apply := kit.Plain.Button("Apply the preset", func() { o.Value.Put(preset, schema.CourtOfThorns(o.Value.Get())) })
	o.Under("A Court of Thorns").Add(preset, "Two added backgrounds, the court's own ones, and Reputation's new use.", kit.Row(apply))
}

func startingCounts(o *ui.Options[rules], delvers bool) {
	more := func(label string, least, most int, now func(rules) int, place func(*rules) *int) {
		o.Count(label, "", least, most, now, func(r *rules, n int) { *place(r) += n - now(*r) })
	}
	more("Backgrounds", 0, 8, rules.StartingBackgrounds, func(r *rules) *int { return &r.More.Backgrounds })
	more("Luck", 1, 12, rules.BaseLuck, func(r *rules) *int { return &r.More.Luck })
	things := "Skills"
	if delvers {
		things = "Abilities"
		more("Health, before Constitution", 1, 20, rules.BaseHealth, func(r *rules) *int { return &r.More.Health })
	}
	for rating := schema.MaxRating; rating >= 1; rating-- {
		count := func(r rules) int {
			return len(engine.Where(r.StartingRatings(), func(n int) bool { return n == rating }))
		}
		// A delver's other abilities are all rated 1.
		o.Count(fmt.Sprintf("%s rated %d", things, rating), "", 0, 6, count, func(r *rules, n int) {
			r.Ratings = slices.Concat(
				engine.Where(r.StartingRatings(), func(n int) bool { return n != rating }), slices.Repeat([]int{rating}, n),
			)
		}).When(func(rules) bool { return !delvers || rating > 1 })
	}
	o.Count("Free languages", "", 1, 6, rules.StartingLanguages, func(r *rules, n int) { r.FreeLanguages = n })
}

// backgroundsToEdit are as written, except that a name or summary which is still the book's has the table's words.
func backgroundsToEdit(r rules) []schema.Background {
	all, printed := r.BackgroundsAsWritten(), rules{}.AllBackgrounds()
	reworded := rules{LuckName: r.LuckName, Categories: r.Categories, Stakes: r.Stakes}.AllBackgrounds()
	for i := range printed {
		if all[i].Name == printed[i].Name && reworded[i].Name != printed[i].Name {
			all[i].Name, all[i].Aliases = reworded[i].Name, reworded[i].Aliases
		}
		if all[i].Summary == printed[i].Summary {
			all[i].Summary = reworded[i].Summary
		}
	}
	return all
}

func backgroundCatalogue() group.Catalogue[rules, schema.Background] {
	type background = schema.Background
	listing := func(b *background) *engine.Entry { return &b.Entry }
	return group.Catalogue[rules, background]{
		Title: "Backgrounds", Noun: "background",
		About: "To predefine a signature or a package of privileges, copy " +
			"that entry, name it, and list the answers that its question allows.",
		Entries:    backgroundsToEdit,
		Amendments: func(r *rules) *engine.Amendments[background] { return &r.Backgrounds },
		Entry:      listing,
		Fresh:      func(rules) background { return background{Kind: schema.Boon} },
		Kind:       func(r rules, b background) string { return r.CategoryOf(b).Singular() },
		Withheld: func(r rules, b background) string {
			if why := r.Withheld(b); why != "" {
				return why + " An option under House rules decides that."
			}
			return ""
		},
		Mechanics: func(o *ui.Options[background], now func() rules) {
			is := func(kinds ...schema.BackgroundKind) func(background) bool {
				return func(b background) bool { return slices.Contains(kinds, b.Kind) }
			}
			skills := func(delvers bool) func() []schema.Skill {
				return func() []schema.Skill {
					r := now()
					r.Delvers = delvers
					return r.AllSkills()
				}
			}
			linkable := func() []background { return engine.Where(now().AllBackgrounds(), is(schema.Kith, schema.Knack)) }
			chooseCategory(o, now)
			roll := func(b *background) *engine.Key { return &b.Roll }
			if now().Delvers {
				roll = func(b *background) *engine.Key { return &b.DelverRoll }
			}
			ui.Choose(o, "Rolls", "For its larger use.", ui.Entries("Nothing", skills(now().Delvers)), roll).When(is(schema.Knack))
			ui.Choose(o, "Linked with", now().Reword("Its own Kith or Knack."), ui.Entries("Nothing", linkable),
				func(b *background) *engine.Key { return &b.Link }).When(is(schema.Kith, schema.Knack))
			o.Number(now().Reword("Adds to maximum luck"), "", -3, 5, func(b *background) *int { return &b.MaxLuck })
			o.Number("Feat points", "", 0, 5, func(b *background) *int { return &b.FeatPoints })
			o.Number("Extra skills", "", 0, 6, func(b *background) *int { return &b.ExtraSkills })
			o.Number("Dice for its condition", "The first question names it.", 0, 2, func(b *background) *int { return &b.CallBonus })
			o.Flag("Gives rank at court", "", func(b *background) *bool { return &b.Court.GivesRank }).When(is(schema.Boon))
			o.Flag("Needs rank at court", "", func(b *background) *bool { return &b.Court.NeedsRank }).When(is(schema.Boon))
			ui.List(o, "Invocation", now().Reword("What it does for 1 luck. One with no effect chosen is simply narrated."),
				6, schema.Invocation{Label: "Invoke"},
				func(b *background) *[]schema.Invocation { return &b.Invocations }, func(o *ui.Options[schema.Invocation]) {
					invocation(o, now)
				})
			ui.List(o, "Standing effect", "Free, and shown as a reminder in play.", 6, "",
				func(b *background) *[]string { return &b.Passives }, func(o *ui.Options[string]) {
					o.Text("Always", "", "e.g. you never feel the cold", ui.Itself)
				})
			ui.List(o, "Supporting skill", now().Reword("Any one opens it, where Feats need a skill."), 6, "",
				func(b *background) *[]engine.Key { return &b.Supports }, func(o *ui.Options[engine.Key]) {
					ui.Choose(o, "Skill", "", ui.Entries("", skills(false)), ui.Itself)
				}).When(is(schema.Feat))
			ui.Questions(o, "Asked of whoever takes it.", listing)
		},
	}
}

func invocation(o *ui.Options[schema.Invocation], now func() rules) {
	type invocation = schema.Invocation
	stakes := func(list func(rules) engine.Catalogue[schema.Stake]) func() []schema.Stake {
		return func() []schema.Stake { return list(now()) }
	}
	o.Text("Called", "", "", func(i *invocation) *string { return &i.Label })
	o.Text("When", "The table judges it.", "e.g. strength helps", func(i *invocation) *string { return &i.When })
	ui.Choose(o, "Plays an augment", "", ui.Entries("None", stakes(rules.Augments)), func(i *invocation) *engine.Key { return &i.Play })
	ui.Choose(o, "Cancels a danger", "", ui.Entries("None", stakes(rules.Dangers)), func(i *invocation) *engine.Key { return &i.Cancel })
	o.Number("Adds dice", "", 0, 5, func(i *invocation) *int { return &i.Dice })
	o.Number("Days of rest in a night", "", 0, 30, func(i *invocation) *int { return &i.RestDays })
	durations := ui.Named("One use", map[schema.Duration]string{schema.ForScene: "The scene", schema.UntilEnded: "Until ended"})
	ui.Choose(o, "Lasts", "", durations, func(i *invocation) *schema.Duration { return &i.Lasts })
	ui.Choose(o, "Locks the style", "", ui.Named("No", map[schema.Style]string{schema.Bold: "Bold", schema.Cautious: "Cautious"}),
		func(i *invocation) *schema.Style { return &i.LockStyle })
	sorts := ui.Named("", map[schema.ConditionSort]string{
		schema.SortDamage: "Damage", schema.SortFatigue: "Fatigue", schema.SortHindrance: "A hindrance",
		schema.SortChange: "A change", schema.SortScandal: "Scandal", schema.SortSlander: "Slander",
	})
	ui.List(o, "Condition", "It lowers one of these by 1.", 6, schema.SortDamage,
		func(i *invocation) *[]schema.ConditionSort { return &i.Reduce }, func(o *ui.Options[schema.ConditionSort]) {
			ui.Choose(o, "Lowers", "", sorts, ui.Itself)
		})
	o.Flag("Once for each incident", "", func(i *invocation) *bool { return &i.OncePerIncident }).
		When(func(i invocation) bool { return len(i.Reduce) > 0 })
}

func skillCatalogue(start rules) group.Catalogue[rules, schema.Skill] {
	type skill = schema.Skill
	listing := func(s *skill) *engine.Entry { return &s.Entry }
	catalogue := group.Catalogue[rules, skill]{
		Title: "Skills", Noun: start.SkillNoun(), About: "To regroup a skill, choose another field for it.",
		Entries:    func(r rules) []skill { return r.AllSkills() },
		Amendments: func(r *rules) *engine.Amendments[skill] { return &r.Skills },
		Entry:      listing,
		Fresh: func(r rules) skill {
			// A field that has just been made is the likeliest home.
			fields := r.AllFields()
			return skill{Field: fields[len(fields)-1].Key}
		},
		Kind:           func(r rules, s skill) string { return r.FieldOf(s).Name },
		CountsWithheld: true,
		Withheld: func(r rules, s skill) string {
			if r.Fields.Hides(s.Field) {
				return "its field, " + r.FieldOf(s).Name + ", is hidden."
			}
			return ""
		},
		Mechanics: func(o *ui.Options[skill], now func() rules) {
			ui.Choose(o, "Belongs to", "", ui.Entries("", func() []schema.Field { return now().AllFields() }),
				func(s *skill) *engine.Key { return &s.Field })
			ui.Questions(o, "With one, it is a fill-in that each player names, as (Weapon) is.", listing)
		},
	}
	if start.Delvers {
		catalogue.Title, catalogue.About = "Proficiencies", "To move a proficiency, choose another ability for it."
	}
	return catalogue
}

func fieldCatalogue() group.Catalogue[rules, schema.Field] {
	type field = schema.Field
	return group.Catalogue[rules, field]{
		Title: "Fields", Noun: "field", About: "To split a field, add the new ones here, then move or add their skills under Skills.",
		Entries:    func(r rules) []field { return r.AllFields() },
		Amendments: func(r *rules) *engine.Amendments[field] { return &r.Fields },
		Entry:      func(f *field) *engine.Entry { return &f.Entry },
		Fresh:      func(rules) field { return field{} },
		Kind: func(r rules, f field) string {
			return engine.Count(len(engine.Where(r.AllSkills(), func(s schema.Skill) bool { return s.Field == f.Key })), "skill")
		},
		Mechanics: func(*ui.Options[field], func() rules) {},
	}
}
