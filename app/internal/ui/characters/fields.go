package characters

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// slots shows the starting ratings, each either free or used.
func (p *part) slots(all *builder.Slots) fyne.CanvasObject {
	discs := kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(builder.Slot)) {
		number := kit.Label.Line("").Centred()
		disc := kit.Column(kit.Fixed(24, number)).Rounded(5)
		return kit.Row(kit.Fixed(24, disc)), func(slot builder.Slot) {
			ink, ground := kit.Accent, kit.AccentWash
			if slot.Used {
				ink, ground = theme.ColorNameDisabled, ""
			}
			number.Set(strconv.Itoa(slot.Rating), ink)
			disc.On(ground)
		}
	})
	left := kit.Small.Line("")
	p.Watch(func() {
		discs.Set(*all)
		left.SetText(all.Left())
	})
	return p.When(func() bool { return len(*all) > 0 }, kit.Row(kit.Label.Line("Ratings"), discs.Box, kit.Grow(left)).Gap(10))
}

// fields has a row for each field: its rating, and the skills in it.
func (p *part) fields(v *builder.Fields) *kit.Box {
	row := func(field *builder.Field) *kit.Box { return p.field(field, v.Fixed) }
	rows := bind.EveryRow(p, kit.Column().Gap(6), func() []builder.Field { return v.Rows }, row)
	if v.Add.Label == "" {
		return rows.Box
	}
	return kit.Column(rows.Box, kit.Row(p.addLink(&v.Add))).Gap(4)
}

func (p *part) field(v *builder.Field, fixed bool) *kit.Box {
	name, about := kit.Strong.Wrapped(""), p.Text(kit.Small.Wrapped(""), &v.About)
	pips := kit.NewPips("", v.Most, func(rating int) { v.Set(rating) })
	skills := bind.EveryRow(p, kit.Flow().Gap(4), func() []builder.Skill { return v.Skills }, p.skillChip)
	add := kit.SmallButton("", theme.ContentAddIcon(), func() { p.press(v.Add) })
	p.Watch(func() {
		// A name wraps only at spaces.
		name.SetText(strings.ReplaceAll(v.Name, "/", "/ "))
		pips.Called(v.Name).SetValue(v.Value)
		kit.ShowIf(fixed || len(v.Skills) == 0, about)
		add.Called(v.Add.Name).Tip(v.Add.Name)
		p.wants(pips.Box, v.Value == 0)
		p.wants(add, v.Add.Wanted)
	})
	// A field's one or two skills fit beside its rating; a fixed field's several go underneath.
	beside, under := kit.Column(), kit.Column().Gap(4)
	if fixed {
		under.Add(about, skills.Box)
	} else {
		beside.Add(about, skills.Box)
	}
	kit.ShowIf(fixed, under)
	line := kit.Row(kit.Fixed(102, name), pips.Box, kit.Grow(beside), p.counter(&v.Quota).Box, add).Gap(8)
	return kit.Column(line, under).Gap(4).Inset(6, 4, 6, 12).On(kit.Paper).Rounded(8)
}

// skillChip is one skill with its cross. A fill-in's name is a field.
func (p *part) skillChip(v *builder.Skill) *kit.Box {
	named := kit.Row(p.Text(kit.Body.Line("").Within(170), &v.Title)).Inset(0, 0, 0, 10)
	choice := kit.NewEntry("", "", func(text string) { v.Choice.Set(text) })
	remove := kit.RemoveButton(func() { v.Remove() })
	p.Watch(func() {
		choice.Called(v.Choice.Name).SetValue(v.Choice.Value)
		choice.SetHint(v.Choice.Hint)
		remove.Called("Remove " + v.Title)
		kit.ShowIf(!v.FillIn, named)
	})
	return kit.Row(named, kit.Fixed(112, p.WhenSet(&v.FillIn, choice)), remove).On(kit.Surface).Edged(kit.Line).Rounded(6)
}
