package form

import (
	"cmp"
	"fmt"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func skills(e part) builder.Part {
	p := e.In(schema.SectionSkills)
	quota, rated := schema.SkillQuota(p.Now()), fields(p)
	rated.Add = builder.Button{Label: "Choose skill", Wanted: quota.Open() > 0, Picker: func() builder.Picker { return pickSkill(p, "") }}
	return p.Part("Skills come in fields, such as Athletics, and roll as many dice as their field's rating. "+
		"The ratings are given out as you pick, highest first, and you can change them.",
		slots(p.Now()), extraSkills(p.Now()), rated).Counted(quota)
}

func abilities(e part) builder.Part {
	p := e.In(schema.SectionAbilities)
	r, c := p.Now()
	health := fmt.Sprintf("Proficiencies %v  ·  %s", schema.SkillQuota(r, c), pool("Health", schema.MaxHealth(r, c)))
	return p.Part("Rate each ability, then take as many proficiencies under it as its rating. "+
		"You roll that many dice, or one fewer without the proficiency.",
		slots(r, c), extraSkills(r, c), fields(p), builder.Note{Text: health})
}

// extraSkills explains a background that gives more than the usual number.
func extraSkills(r rules, c character) builder.Note {
	var lines []string
	for _, pick := range c.Backgrounds {
		switch b, _ := r.AllBackgrounds().Find(pick.Pick); {
		case b.ExtraSkills <= 0 || c.Advanced:
		case r.Delvers:
			lines = append(lines, fmt.Sprintf("%s adds %d more, under any abilities.", b.Name, b.ExtraSkills))
		default:
			lines = append(
				lines,
				fmt.Sprintf("%s adds %d more, in fields that you already have. They use up no rating.", b.Name, b.ExtraSkills),
			)
		}
	}
	return builder.Note{Text: engine.Join(" ", lines...), Tone: view.Loud}
}

func slots(r rules, c character) builder.Slots {
	return engine.Map(schema.Slots(r, c), func(s schema.Slot) builder.Slot { return builder.Slot{Rating: s.Rating, Used: s.Used} })
}

// fields has a row for each field or ability: its rating, and the skills in it.
func fields(p *part) builder.Fields {
	r, c := p.Now()
	all := builder.Fields{Fixed: r.Delvers}
	for i, field := range c.Fields {
		entry, _ := r.AllFields().Find(field.Pick)
		row := builder.Field{
			Rating: builder.Rating{
				Name:  field.Name,
				About: entry.Summary,
				Value: field.Rating,
				Most:  schema.MaxRating,
				Set:   func(rating int) { rate(p, i, rating) },
			},
			Add: builder.Button{
				Label: "Add a " + r.SkillNoun(), Name: fmt.Sprintf("Add a %s in %s", r.SkillNoun(), field.Name),
				Picker: func() builder.Picker { return pickSkill(p, fieldKey(r, field)) },
			},
		}
		for j := range field.Skills {
			row.Skills = append(row.Skills, heldSkill(p, i, j))
		}
		if r.Delvers {
			row.Quota = schema.ProficiencyQuota(r, c, i)
			row.Add.Wanted = row.Quota.Open() > 0 && allRated(c)
		}
		all.Rows = append(all.Rows, row)
	}
	return all
}

// rate sets a field's rating, and says so if another field had to give that rating up.
func rate(p *part, field, rating int) {
	_, before := p.Now()
	p.Edit(fmt.Sprintf("Rate %s %d", before.Fields[field].Name, rating), func(r rules, c character) character {
		return schema.TradeRating(r, c, field, rating)
	})
	_, after := p.Now()
	for i, other := range after.Fields {
		if i != field && other.Rating != before.Fields[i].Rating {
			p.Say(fmt.Sprintf("No other %d was free, so %s is now %s.", rating, other.Name, cmp.Or(page.Number(other.Rating), "unrated")))
		}
	}
}

func heldSkill(p *part, field, skill int) builder.Skill {
	r, c := p.Now()
	pick := c.Fields[field].Skills[skill]
	entry, _ := r.SkillEntry(c.Fields[field], pick)
	return builder.Skill{
		Title: pick.Title(), FillIn: entry.FillIn(),
		Choice: builder.Text{Name: pick.Name, Hint: pick.Name, Value: pick.Choice, Set: func(text string) {
			p.Type(pick.Name, func(_ rules, c character) character { return schema.NameSkill(c, field, skill, text) })
		}},
		Remove: func() {
			label := "Remove " + view.Brief(pick.Title())
			p.Edit(label, func(r rules, c character) character { return schema.RemoveSkill(r, c, field, skill) })
		},
	}
}
