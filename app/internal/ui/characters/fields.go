package characters

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// slots shows the starting ratings, each either free or used.
func slots() (fyne.CanvasObject, func(builder.Slots)) {
	discs := kit.NewRows(kit.Row().Gap(4), func(int) (fyne.CanvasObject, func(builder.Slot)) {
		number := kit.Label.Line("").Centred()
		disc := kit.Column(kit.Fixed(24, number)).Rounded(5)
		return kit.Row(kit.Fixed(24, disc)), func(slot builder.Slot) {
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
	return row, func(now builder.Slots) {
		discs.Set(now)
		kit.ShowIf(len(now) > 0, row)
		left.SetText(now.Left())
	}
}

// fields has a row for each field: its rating, and the skills in it.
func (p *part) fields(shown builder.Fields) (fyne.CanvasObject, func(builder.Fields)) {
	rows := kit.NewRows(kit.Column().Gap(6), func(i int) (fyne.CanvasObject, func(builder.Field)) {
		return p.field(shown.Rows[i], shown.Fixed)
	})
	box, add := rows.Box, kit.AddLink(shown.Add.Label, func() { p.press(shown.Add) })
	if shown.Add.Label != "" {
		box = kit.Column(rows.Box, kit.Row(add)).Gap(4)
	}
	return box, func(now builder.Fields) {
		shown = now
		rows.Set(now.Rows)
		p.wants(add, now.Add.Wanted)
	}
}

func (p *part) field(shown builder.Field, fixed bool) (fyne.CanvasObject, func(builder.Field)) {
	name, about, counter := kit.Strong.Wrapped(""), kit.Small.Wrapped(""), kit.NewBadge()
	pips := kit.NewPips("", shown.Most, func(rating int) { shown.Set(rating) })
	skills := kit.NewRows(kit.Flow().Gap(4), skillChip)
	add := kit.SmallButton("", theme.ContentAddIcon(), func() { p.press(shown.Add) })
	// A field's one or two skills fit beside its rating; a fixed field's several go underneath.
	beside, under := kit.Column(), kit.Column().Gap(4)
	if fixed {
		under.Add(about, skills.Box)
	} else {
		beside.Add(about, skills.Box)
	}
	kit.ShowIf(fixed, under)
	line := kit.Row(kit.Fixed(102, name), pips.Box, kit.Grow(beside), counter.Box, add).Gap(8)
	return kit.Column(line, under).Gap(4).Inset(6, 4, 6, 12).On(kit.Paper).Rounded(8), func(now builder.Field) {
		shown = now
		// A name wraps only at spaces.
		name.SetText(strings.ReplaceAll(now.Name, "/", "/ "))
		pips.Called(now.Name).SetValue(now.Value)
		skills.Set(now.Skills)
		about.SetText(now.About)
		kit.ShowIf(fixed || len(now.Skills) == 0, about)
		add.Called(now.Add.Name).Tip(now.Add.Name)
		showQuota(counter, now.Quota)
		p.wants(pips.Box, now.Value == 0)
		p.wants(add, now.Add.Wanted)
	}
}

// skillChip is one skill with its cross. A fill-in's name is a field.
func skillChip(int) (fyne.CanvasObject, func(builder.Skill)) {
	var shown builder.Skill
	name := kit.Body.Line("").Within(170)
	choice := kit.NewEntry("", "", func(text string) { shown.Choice.Set(text) })
	remove := kit.RemoveButton(func() { shown.Remove() })
	named := kit.Row(name).Inset(0, 0, 0, 10)
	return kit.Row(named, kit.Fixed(112, choice), remove).On(kit.Surface).Edged(kit.Line).Rounded(6), func(now builder.Skill) {
		shown = now
		name.SetText(now.Title)
		choice.Called(now.Choice.Name).SetValue(now.Choice.Value)
		choice.SetHint(now.Choice.Hint)
		remove.Called("Remove " + now.Title)
		kit.ShowIf(now.FillIn, choice)
		kit.ShowIf(!now.FillIn, named)
	}
}
