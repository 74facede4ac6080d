package screens

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func skills(p *part) {
	p.Count(schema.SkillQuota)
	add := kit.AddLink("Choose skill", func() { pickSkill(p, "") })
	p.Add(slots(p), extraSkills(p), kit.Column(fields(p), kit.Row(add)).Gap(4))
	p.Watch(func(r rules, c character) { p.Wants(add, schema.SkillQuota(r, c).Open() > 0) })
}

func abilities(p *part) {
	health := kit.Small.In(kit.Ink).Wrapped("")
	p.Watch(func(r rules, c character) {
		health.SetText(fmt.Sprintf("Proficiencies %v  ·  %s", schema.SkillQuota(r, c), pool("Health", schema.MaxHealth(r, c))))
	})
	p.Add(slots(p), extraSkills(p), fields(p), health)
}

// extraSkills explains a background that gives more than the usual number.
func extraSkills(p *part) fyne.CanvasObject {
	note := kit.Small.In(kit.Accent).Wrapped("")
	p.Watch(func(r rules, c character) {
		var lines []string
		for _, pick := range c.Backgrounds {
			if b, _ := r.AllBackgrounds().Find(pick.Pick); b.ExtraSkills > 0 && r.Delvers {
				lines = append(lines, fmt.Sprintf("%s adds %d more, under any abilities.", b.Name, b.ExtraSkills))
			} else if b.ExtraSkills > 0 {
				lines = append(
					lines, fmt.Sprintf("%s adds %d more, in fields that you already have. They use up no rating.", b.Name, b.ExtraSkills),
				)
			}
		}
		if c.Advanced {
			lines = nil
		}
		note.SetOrHide(engine.Join(" ", lines...))
	})
	return note
}

// slots shows the starting array, with each rating either free or used.
func slots(p *part) fyne.CanvasObject {
	discs := kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(schema.Slot)) {
		number := kit.Label.Line("").Centred()
		disc := kit.Column(kit.Fixed(24, number)).Rounded(5)
		return kit.Row(kit.Fixed(24, disc)), func(slot schema.Slot) {
			number.SetText(strconv.Itoa(slot.Rating))
			if slot.Used {
				number.SetColour(theme.ColorNameDisabled)
				disc.On("")
			} else {
				number.SetColour(kit.Accent)
				disc.On(kit.AccentWash)
			}
		}
	})
	left := kit.Small.Line("")
	row := kit.Row(kit.Label.Line("Ratings"), discs.Box, kit.Grow(left)).Gap(10)
	p.Watch(func(r rules, c character) {
		all := schema.Slots(r, c)
		discs.Set(all)
		kit.ShowIf(len(all) > 0, row)
		free := engine.Map(engine.Where(all, func(s schema.Slot) bool { return !s.Used }), func(s schema.Slot) string {
			return strconv.Itoa(s.Rating)
		})
		left.SetText("all given out")
		if len(free) > 0 {
			left.SetText("still free: " + engine.Series(free, "and"))
		}
	})
	return row
}

// fields has a row for each field or ability: its rating, and the skills in it.
func fields(p *part) fyne.CanvasObject {
	rows := kit.NewRows(kit.Column().Gap(6), func(i int) (fyne.CanvasObject, func(schema.FieldPick)) {
		var field schema.FieldPick
		name, about, counter := kit.Strong.Wrapped(""), kit.Small.Wrapped(""), kit.NewBadge()
		pips := kit.NewPips("", schema.MaxRating, func(rating int) {
			rate(p, i, rating)
		})
		skills := kit.NewRows(kit.Flow().Gap(4), func(j int) (fyne.CanvasObject, func(schema.SkillPick)) { return skillChip(p, i, j) })
		add := kit.SmallButton("", theme.ContentAddIcon(), func() {
			r, _ := p.Now()
			pickSkill(p, fieldKey(r, field))
		})
		// A field's one or two skills fit beside its rating; an ability's several go underneath.
		beside, under := kit.Column(), kit.Column().Gap(4)
		if r, _ := p.Now(); r.Delvers {
			under.Add(about, skills.Box)
		} else {
			beside.Add(about, skills.Box)
		}
		line := kit.Row(kit.Fixed(102, name), pips.Box, kit.Grow(beside), counter.Box, add).Gap(8)
		row := kit.Column(line, under).Gap(4).Inset(6, 4, 6, 12).On(kit.Paper).Rounded(8)
		return row, func(now schema.FieldPick) {
			r, c := p.Now()
			field = now
			// A name wraps only at spaces.
			name.SetText(strings.ReplaceAll(field.Name, "/", "/ "))
			pips.Called(field.Name).SetValue(field.Rating)
			skills.Set(field.Skills)
			entry, _ := r.AllFields().Find(field.Pick)
			about.SetText(entry.Summary)
			kit.ShowIf(r.Delvers || len(field.Skills) == 0, about)
			kit.ShowIf(r.Delvers, under)
			kit.ShowIf(len(field.Skills) > 0, skills.Box)
			adding := fmt.Sprintf("Add a %s in %s", r.SkillNoun(), field.Name)
			add.Called(adding).Tip(adding)
			p.Wants(pips.Box, field.Rating == 0)
			if r.Delvers {
				quota := schema.ProficiencyQuota(r, c, i)
				ui.ShowQuota(counter, quota)
				p.Wants(add, quota.Open() > 0 && allRated(c))
			}
		}
	})
	p.Watch(func(_ rules, c character) { rows.Set(c.Fields) })
	return rows.Box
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

// skillChip is one skill with its cross. A fill-in's name is a field.
func skillChip(p *part, field, skill int) (fyne.CanvasObject, func(schema.SkillPick)) {
	var pick schema.SkillPick
	name := kit.Body.Line("").Within(170)
	choice := kit.NewEntry("", "", func(text string) {
		p.Type(pick.Name, func(_ rules, c character) character { return schema.NameSkill(c, field, skill, text) })
	})
	remove := kit.RemoveButton(func() {
		p.Edit("Remove "+kit.Brief(pick.Title()), func(r rules, c character) character { return schema.RemoveSkill(r, c, field, skill) })
	})
	named := kit.Row(name).Inset(0, 0, 0, 10)
	chip := kit.Row(named, kit.Fixed(112, choice), remove).On(kit.Surface).Edged(kit.Line).Rounded(6)
	return chip, func(now schema.SkillPick) {
		r, c := p.Now()
		pick = now
		entry, _ := r.SkillEntry(c.Fields[field], pick)
		name.SetText(pick.Title())
		choice.Called(pick.Name).SetValue(pick.Choice)
		choice.SetHint(pick.Name)
		remove.Called("Remove " + pick.Title())
		kit.ShowIf(entry.FillIn(), choice)
		kit.ShowIf(!entry.FillIn(), named)
	}
}
