package form

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func pickSkill(p *part, field engine.Key) builder.Picker {
	start, _ := p.Now()
	dialog := builder.Picker{
		Noun: start.SkillNoun(), Title: "Choose skills", Kind: field, NewKinds: "Or name a new field for it",
		KindNoun: engine.Capitalised(start.FieldNoun()),
		Everyday: schema.Everyday(),
		Terms:    engine.Map(start.AllFields(), schema.Field.Listing),
		Offers:   func() []builder.Offer { return skillOffers(p) },
		Progress: func() (string, bool, engine.Key) {
			r, c := p.Now()
			return skillProgress(r, c, field)
		},
		Invent: func(own builder.OwnEntry) error {
			r, c := p.Now()
			r, skill, err := inventSkill(r, p.NewID, own)
			if err == nil {
				p.Commit("Take "+view.Brief(skill.Name), r, schema.AddSkill(r, c, skill))
			}
			return err
		},
	}
	if start.Delvers {
		dialog.Title, dialog.NewKinds = "Choose proficiencies", ""
	}
	return dialog
}

func fieldKey(r rules, field schema.FieldPick) engine.Key {
	return r.AllFields().Resolve(field.Pick).Key
}

func hasSkill(c character, skill schema.Skill) bool {
	field, _ := placeOfSkill(c, skill)
	return field >= 0
}

// placeOfSkill counts to a character's field and to the skill in it, or gives -1.
func placeOfSkill(c character, skill schema.Skill) (field, at int) {
	for i, pick := range c.Fields {
		if j := slices.IndexFunc(pick.Skills, func(held schema.SkillPick) bool { return held.Key == skill.Key }); j >= 0 {
			return i, j
		}
	}
	return -1, -1
}

func skillOffers(p *part) []builder.Offer {
	r, c := p.Now()
	rolledBy := map[engine.Key]string{}
	for _, pick := range c.Backgrounds {
		background, _ := r.AllBackgrounds().Find(pick.Pick)
		if roll, ok := schema.RollFor(r, c, background); ok && !roll.Held {
			rolledBy[roll.Skill.Key] = fmt.Sprintf("Your %s rolls this.", background.Name)
		}
	}
	return engine.Map(schema.SkillOffers(r, c), func(offer engine.Offer[schema.Skill]) builder.Offer {
		skill, field := offer.Entry, r.FieldOf(offer.Entry)
		return builder.Offer{
			Entry: skill.Entry, Kind: fieldKind(field), Tag: field.Name, Note: rolledBy[skill.Key], Refusal: offer.Refusal,
			Suggested: rolledBy[skill.Key] != "", Taken: hasSkill(c, skill),
			Named: func(pick engine.Pick) string { return schema.SkillPick{Pick: pick}.Title() },
			Gives: func() string { return ratingGiven(r, c, skill) },
			Drop: func() {
				p.Edit("Remove "+view.Brief(skill.Name), func(r rules, c character) character {
					in, at := placeOfSkill(c, skill)
					return schema.RemoveSkill(r, c, in, at)
				})
			},
			Take: func(pick engine.Pick) {
				p.Edit("Take "+view.Brief(schema.SkillPick{Pick: pick}.Title()), func(r rules, c character) character {
					return schema.AddSkill(r, c, skill, pick.Choice)
				})
			},
		}
	})
}

// ratingGiven says what a skill would be rated if it were taken now, since that goes by the order of picking.
func ratingGiven(r rules, c character, skill schema.Skill) string {
	after := schema.AddSkill(r, c, skill)
	in, _ := placeOfSkill(after, skill)
	switch {
	case in < 0, after.Fields[in].Rating == 0, in < len(c.Fields) && r.Delvers:
		return ""
	case in < len(c.Fields):
		return fmt.Sprintf("It would share your %s rating of %d, and use up a starting rating of 1.",
			r.FieldOf(skill).Name, after.Fields[in].Rating)
	}
	return fmt.Sprintf("It would be rated %d, which you can change afterwards.", after.Fields[in].Rating)
}

// skillProgress moves a delver on to the next ability with room, unless the one asked for is still unrated.
func skillProgress(r rules, c character, asked engine.Key) (counters string, more bool, next engine.Key) {
	quota := schema.SkillQuota(r, c)
	if !r.Delvers {
		counters = "Skills " + quota.String()
		all := schema.Slots(r, c)
		if i := slices.IndexFunc(all, func(s schema.Slot) bool { return !s.Used }); i >= 0 {
			counters += fmt.Sprintf("  ·  the next new field is rated %d", all[i].Rating)
		}
		return counters, quota.Open() > 0, ""
	}
	counters = "Proficiencies " + quota.String()
	if slices.ContainsFunc(c.Fields, func(f schema.FieldPick) bool { return fieldKey(r, f) == asked && f.Rating == 0 }) {
		return counters, quota.Open() > 0, asked
	}
	for i, ability := range c.Fields {
		if open := schema.ProficiencyQuota(r, c, i); open.Open() > 0 {
			return fmt.Sprintf("%s %v  ·  %s", ability.Name, open, counters), true, fieldKey(r, ability)
		}
	}
	return counters, quota.Open() > 0 && allRated(c), ""
}

func allRated(c character) bool {
	return !slices.ContainsFunc(c.Fields, func(field schema.FieldPick) bool { return field.Rating == 0 })
}
