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

// outcome previews what finishing will change, and takes the guide's edits.
func (s *screen) outcome() fyne.CanvasObject {
	rows := kit.NewRows(kit.Column().Gap(3), func(int) (fyne.CanvasObject, func(schema.Change)) { return s.changeRow() })
	// What is only told takes half a line, so that a full board fits.
	told := kit.NewRows(kit.Grid(2).Gap(1), func(int) (fyne.CanvasObject, func(schema.Change)) { return s.changeRow() })
	title, empty := kit.Label.Line(""), kit.Small.Wrapped("Nothing yet. Dangers that stand and augments that are bought show here, with what they change.")
	s.watch(func(g schema.Group) {
		changes := schema.Preview(g)
		paired := len(engine.Where(changes, onlyTold)) > 1
		rows.Set(engine.Where(changes, func(c schema.Change) bool { return !paired || !onlyTold(c) }))
		told.Set(engine.Where(changes, func(c schema.Change) bool { return paired && onlyTold(c) }))
		title.SetText(sentences(either(g.Table.Roll.FaceDown(), "Will happen, if no danger is a feint", "Will happen"), either(len(changes) > 0, "· "+engine.Count(len(changes), "change"), "")))
		kit.ShowIf(len(changes) == 0, empty)
	})
	return kit.NewScroll(kit.Column(title, empty, rows.Box, told.Box).Gap(3))
}

func onlyTold(c schema.Change) bool {
	_, onTile := schema.FindStake(engine.Key(c.Source))
	return onTile && c.Result == "" && !nameable(c) && len(c.Offers)+len(c.Shields) == 0
}

func nameable(c schema.Change) bool {
	return c.Unnamed || c.Lands.Name != "" && c.Lands.Does != schema.Narrate
}

func (s *screen) changeRow() (fyne.CanvasObject, func(schema.Change)) {
	var c schema.Change
	edited := func(change func(*schema.Edit)) action {
		edit := c.Edit
		change(&edit)
		return with(schema.EditChange, edit)
	}
	edit := func(change func(*schema.Edit)) { s.arrange("Edit the result", edited(change)) }
	tick := kit.SmallButton("Untick to leave it out", theme.CheckButtonCheckedIcon(), func() { edit(func(e *schema.Edit) { e.Skipped = !e.Skipped }) })
	result, cause, options := kit.Strong.Wrapped(""), kit.Small.Wrapped(""), chips()
	named := func(text string) action {
		lands := c.Lands
		lands.Name = text
		return with2(schema.Redirect, c.Source, lands)
	}
	name := s.entry("a condition's name", "Condition?", named)
	suggest := kit.SmallButton("Pick a name", theme.MenuDropDownIcon(), nil)
	suggest.OnTapped = func() {
		items := engine.Map(bind.AtMost(schema.NamesFor(s.Group(), c.Lands), mostListed), func(known string) *fyne.MenuItem {
			return item(known, func() { s.arrange("Name a condition", named(known)) })
		})
		s.Menu(suggest, either(len(items) > 0, items, []*fyne.MenuItem{{Label: "Nothing is held that it could lower", Disabled: true}})...)
	}
	naming := kit.Row(kit.Fixed(s.sizes.panel-228, name), suggest)
	trouble := s.entry("Trouble", "At 3 it brings trouble. What?", func(text string) action { return edited(func(e *schema.Edit) { e.Trouble = text }) })
	more := editButton("Change how much, and where", func() { s.editChange(c) })
	extras := kit.Column(options.Box, trouble).Gap(3).Inset(0, 0, 0, 26)
	return kit.Column(kit.Row(tick, kit.Grow(kit.Column(result, cause)), naming, more).Gap(3), extras).Gap(3), func(shown schema.Change) {
		c = shown
		tick.Called("Apply " + string(c.Source)).SetIcon(either(c.Edit.Skipped, theme.CheckButtonIcon(), theme.CheckButtonCheckedIcon()))
		more.Called("Change " + string(c.Source))
		result.SetText(cmp.Or(c.Result, c.Cause))
		result.SetColour(either(c.Edit.Skipped, kit.Muted, kit.Ink))
		// A stake has its own wording on the board, which here would only push other changes out of sight.
		_, onTile := schema.FindStake(engine.Key(c.Source))
		detail := either(c.Result != "", c.Cause, either(onTile || nameable(c), "", c.Wording))
		cause.SetOrHide(cmp.Or(detail, either(c.Unnamed, whose(s.Group(), c.Lands), "")))
		name.Called(string(c.Source) + " lands on").SetValue(c.Lands.Name)
		suggest.Called("Names for " + string(c.Source))
		kit.ShowIf(nameable(c), naming)
		trouble.SetValue(c.Edit.Trouble)
		kit.ShowIf(c.Troubled != "", trouble)
		options.Set(wayOuts(c, edit))
		kit.ShowIf(c.Troubled != "" || options.Box.Visible(), extras)
	}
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
		all = append(all, bind.Chip{Label: offer.Name + " instead", Tip: sentences(offer.Summary, "It replaces the levels still to come."), On: taken,
			Do: func() { edit(func(e *schema.Edit) { e.Offer = either(taken, "", offer.Key) }) }})
	}
	for _, shield := range c.Shields {
		others := engine.Where(c.Edit.Blocks, func(name string) bool { return name != shield.Name })
		spent := len(c.Edit.Blocks) - len(others)
		all = append(all, bind.Chip{Label: "Block with " + shield.Name + either(spent > 0, fmt.Sprintf(" ×%d", spent), ""), Tip: "Each level spent blocks one that is coming", On: spent > 0,
			Do: func() {
				edit(func(e *schema.Edit) {
					e.Blocks = either(spent < min(shield.Rating, c.Levels), engine.With(e.Blocks, shield.Name), others)
				})
			}})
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
	body := kit.Column(f.number(either(c.Signed, "Moves by", "Levels"), &levels, either(c.Signed, -schema.MostPoints, 0), schema.MostPoints)).Gap(10)
	if lands.Does != "" {
		body.Add(f.landing(&lands), fields(f.number("Split off", &edit.Split, 0, schema.MostTokens), kit.Grow(f.text("Into another condition", "Its name", &edit.SplitName))))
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
