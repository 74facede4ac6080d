package play

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// changes previews what finishing will change, and takes the guide's edits.
func (s *screen) changes() fyne.CanvasObject {
	rows := kit.NewRows(kit.Column().Gap(2), func(int) (fyne.CanvasObject, func(schema.Change)) { return s.changeRow() })
	title := kit.Label.Line("")
	downfalls := downfallBanners(func(d schema.Downfall) string { return d.Name + " will be " + d.State }, false)
	empty := kit.Small.Wrapped("Nothing: no danger stands, and no augment is bought.")
	s.watch(func(g schema.Group) {
		if phase := schema.PhaseOf(g); phase != schema.PhaseSpend && phase != schema.PhaseResult {
			return
		}
		changes := schema.Preview(g)
		rows.Set(changes)
		downfalls.Set(schema.PreviewDownfalls(g))
		title.SetText(either(g.Table.Roll.FaceDown(), "As it stands, if no danger is a feint", "As it stands"))
		kit.ShowIf(len(changes) == 0, empty)
	})
	// A banner comes and goes with the choices above it, so it stands last; the prompt gives the same warning.
	return kit.Column(title, empty, rows.Box, downfalls.Box).Gap(3)
}

func (s *screen) changeRow() (fyne.CanvasObject, func(schema.Change)) {
	var c schema.Change
	edit := func(change func(*schema.Edit)) {
		edited := c.Edit
		change(&edited)
		s.arrange("Edit the result", with(schema.EditChange, edited))
	}
	tick := kit.SmallButton("Untick to leave it out", theme.CheckButtonCheckedIcon(), func() {
		edit(func(e *schema.Edit) { e.Skipped = !e.Skipped })
	}).Counting()
	result, cause, options := kit.Strong.Wrapped(""), kit.Small.Wrapped(""), chips()
	name := kit.Link.Button("Name it…", func() { s.nameCondition(c) }).Tip("Name the condition, and it is written on the sheet")
	more := editButton("Change how much, and where", func() { s.editChange(c) })
	line := kit.Row(tick, kit.Grow(kit.Column(result, cause).Pad(1, 0)), ofHeight(22, name), more).Gap(3).Start()
	return kit.OnHover(kit.Column(line, kit.Column(options.Box).Inset(0, 0, 0, 25)), more), func(shown schema.Change) {
		c = shown
		tick.Called("Apply " + string(c.Source)).SetIcon(either(c.Edit.Skipped, theme.CheckButtonIcon(), theme.CheckButtonCheckedIcon()))
		more.Called("Change " + string(c.Source))
		name.Called("Name " + string(c.Source))
		kit.ShowIf(c.Unnamed, name)
		stake, onTile := s.Group().Rules.FindStake(engine.Key(c.Source))
		result.SetText(cmp.Or(c.Result, sentences(either(onTile, either(stake.Danger(), "Suffers", "Gains"), ""), c.Cause)))
		result.SetColour(either(c.Edit.Skipped, kit.Muted, either(onTile, inkOf(stake.Face), kit.Ink)))
		// A stake has its own wording on the board, which here would only push other changes out of sight.
		cause.SetOrHide(either(c.Result != "", c.Cause, either(onTile || c.Wording == c.Cause, "", c.Wording)))
		offers := wayOuts(c, edit)
		if c.Troubled != "" {
			offers = append(offers, bind.Chip{Label: "Note its trouble…", On: c.Edit.Trouble != "", Do: func() { s.noteTrouble(c) }})
		}
		options.Set(offers)
	}
}

// nameCondition asks which condition a stake moves.
func (s *screen) nameCondition(c schema.Change) {
	f, g := &form{s: s}, s.Group()
	lands, known := draft(f, c.Lands), kit.Flow().Gap(4)
	for _, name := range bind.AtMost(schema.NamesFor(g, c.Lands), mostListed) {
		known.Add(f.chip(kit.Brief(name), func() bool { return lands.Name == name }, func() { lands.Name = name }))
	}
	question := sentences("Which condition does it", either(c.Lands.Does == schema.Lower, "lower", "raise"), whose(g, c.Lands)) + "?"
	body := kit.Column(kit.Body.Wrapped(question), f.text("Condition", "Its name", &lands.Name), known).Gap(10)
	f.open(c.Cause, 520, body, "Name a condition", func(g schema.Group) (schema.Group, error) {
		return schema.Redirect(g, c.Source, *lands)
	})
}

func (s *screen) noteTrouble(c schema.Change) {
	f := &form{s: s}
	edit := draft(f, c.Edit)
	body := f.text("Trouble", "What goes wrong while it is at 3?", &edit.Trouble)
	f.open(c.Troubled+" reaches 3", 520, body, "Note a trouble",
		func(g schema.Group) (schema.Group, error) { return schema.EditChange(g, *edit) })
}

// whose says who would hold a condition that is still to be named.
func whose(g schema.Group, lands schema.Landing) string {
	if lands.On == schema.OnScene {
		return "on the scene"
	}
	holder := schema.HolderName(g, lands.Holder(g))
	return either(holder == "", "", "on "+kit.Brief(holder))
}

// wayOuts are the offers that can be accepted and the shields that can be spent.
func wayOuts(c schema.Change, edit func(func(*schema.Edit))) (all []bind.Chip) {
	for _, offer := range c.Offers {
		taken := c.Edit.Offer == offer.Key
		all = append(all, bind.Chip{
			Label: offer.Name + " instead",
			Tip:   sentences(offer.Summary, "It replaces the levels still to come."), On: taken,
			Do: func() { edit(func(e *schema.Edit) { e.Offer = either(taken, "", offer.Key) }) },
		})
	}
	for _, shield := range c.Shields {
		others := engine.Where(c.Edit.Blocks, func(name string) bool { return name != shield.Name })
		spent := len(c.Edit.Blocks) - len(others)
		all = append(all, bind.Chip{
			Label: "Block with " + shield.Name + either(spent > 0, fmt.Sprintf(" ×%d", spent), ""),
			Tip:   "Each level spent blocks one that is coming", On: spent > 0,
			Do: func() {
				edit(func(e *schema.Edit) {
					e.Blocks = either(spent < min(shield.Rating, c.Levels), engine.With(e.Blocks, shield.Name), others)
				})
			},
		})
	}
	return bind.AtMost(all, schema.MostStages)
}

func (s *screen) editChange(c schema.Change) {
	f, levels, edit, lands, result := &form{s: s}, c.Levels, c.Edit, c.Lands, kit.Strong.Wrapped("")
	save := func(g schema.Group) (schema.Group, error) {
		edit.Adjust = c.Edit.Adjust + levels - c.Levels
		g, err := schema.EditChange(g, edit)
		if err != nil || lands == c.Lands {
			return g, err
		}
		return schema.Redirect(g, c.Source, lands)
	}
	body := kit.Column(f.number(either(c.Signed, "Moves by", "Levels"), &levels,
		either(c.Signed, -schema.MostPoints, 0), schema.MostPoints)).Gap(10)
	if lands.Does != "" {
		body.Add(f.landing(&lands), fields(f.number("Split off", &edit.Split, 0, schema.MostTokens),
			kit.Grow(f.text("Into another condition", "Its name", &edit.SplitName))))
	}
	f.Watch(func() {
		g, _ := save(s.Group())
		for _, now := range engine.Where(schema.Preview(g), func(now schema.Change) bool { return now.Source == c.Source }) {
			result.SetText(cmp.Or(now.Result, "Nothing is written down."))
		}
	})
	body.Add(result)
	f.open(cmp.Or(c.Cause, c.Result), 600, body, "Edit the result", save)
}
