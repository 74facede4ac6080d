package play

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// pane ties widgets to the parts of a view that they draw. It is given pointers into the view, which is replaced in place.
// The screen has one pane, and so has each row of a list.
type pane struct {
	*screen
	drawers []func()
}

func (p *pane) watch(draw func()) { p.drawers = append(p.drawers, draw) }

func (p *pane) draw() {
	for _, draw := range p.drawers {
		draw()
	}
}

// rows fills a box with a row for each item of a list. It is hidden while there are none.
func rows[T any](p *pane, box *kit.Box, items *[]T, build func(p *pane, item *T) fyne.CanvasObject) *kit.Box {
	list := kit.NewRows(box, func(int) (fyne.CanvasObject, func(T)) {
		row, item := &pane{screen: p.screen}, new(T)
		return build(row, item), func(shown T) {
			*item = shown
			row.draw()
		}
	})
	p.watch(func() { list.Set(bind.Listed(*items)) })
	return box
}

// keyedRows is [rows] for a list with fields in it. A row stays with its item, so that nothing typed moves to another.
func keyedRows[T any](p *pane, box *kit.Box, items *[]T, key func(T) view.ID, build func(p *pane, item *T) fyne.CanvasObject) *kit.Box {
	type row struct {
		pane   *pane
		item   *T
		object fyne.CanvasObject
	}
	made, order := map[view.ID]row{}, []view.ID(nil)
	p.watch(func() {
		listed := bind.Listed(*items)
		for _, item := range listed {
			r, ok := made[key(item)]
			if !ok {
				r = row{pane: &pane{screen: p.screen}, item: new(T)}
				r.object = build(r.pane, r.item)
				made[key(item)] = r
			}
			*r.item = item
			r.pane.draw()
		}
		if keys := engine.Map(listed, key); !slices.Equal(keys, order) {
			order = keys
			box.Set(engine.Map(keys, func(id view.ID) fyne.CanvasObject { return made[id].object })...)
		}
	})
	return box
}

// derived is a value that is worked out from the view each time that it is drawn.
func derived[T any](p *pane, work func() T) *T {
	value := new(T)
	p.watch(func() { *value = work() })
	return value
}

// when shows an object only while something holds.
func (p *pane) when(shown func() bool, object fyne.CanvasObject) fyne.CanvasObject {
	p.watch(func() { kit.ShowIf(shown(), object) })
	return object
}

func (p *pane) whenSet(flag *bool, object fyne.CanvasObject) fyne.CanvasObject {
	return p.when(func() bool { return *flag }, object)
}

// beside shows an object only while a control is there.
func (p *pane) beside(c *control, object fyne.CanvasObject) fyne.CanvasObject {
	return p.when(func() bool { return c.Shown() }, object)
}

// text keeps its place while it is empty; optional does not.
func (p *pane) text(text *kit.Text, words *string) *kit.Text {
	p.watch(func() { text.SetText(*words) })
	return text
}

func (p *pane) optional(text *kit.Text, words *string) *kit.Text {
	p.watch(func() { text.SetOrHide(*words) })
	return text
}

func (p *pane) lines(text *kit.Text, s *section) *kit.Text {
	p.watch(func() { text.SetOrHide(strings.Join(s.Lines, " ")) })
	return text
}

// term is a heading that leads to the rules' article of its name.
func (p *pane) term(kind kit.Type, name *string) *kit.Term {
	term := kind.Term("")
	p.watch(func() { term.Set(*name, engine.Topic{Name: *name}) })
	return term
}

// acts has a button with a face of its own use a control. Only a control with no action is greyed
// out by its refusal. Any other says why when it is clicked, so that the board does not flicker from step to step.
func (p *pane) acts(button *kit.Button, c *control) *kit.Button {
	p.watch(func() {
		shown := *c
		shown.Menu = engine.Map(c.Menu, func(item control) control {
			item.Refusal = nil
			return item
		})
		chip := p.controls.Chip(shown)
		if !c.Action.IsZero() {
			chip.Refusal = nil
		}
		chip.ApplyTo(button)
	})
	return button
}

// labelled is [pane.acts] for a button that bears the control's label.
func (p *pane) labelled(button *kit.Button, c *control) *kit.Button {
	p.watch(func() { button.SetLabel(c.Label) })
	return p.acts(button, c)
}

func (p *pane) button(weight kit.Weight, c *control) *kit.Button {
	return p.labelled(weight.Button("", nil), c)
}

func (p *pane) menu(c *control) *kit.Button {
	return p.labelled(kit.Quiet.WithIcon("", theme.MenuDropDownIcon(), nil), c)
}

func (p *pane) icon(icon fyne.Resource, c *control) *kit.Button {
	return p.acts(kit.SmallButton("", icon, nil), c)
}

// greyedIfIdle greys a button out while its control has nothing to do.
func (p *pane) greyedIfIdle(button *kit.Button, c *control) *kit.Button {
	p.watch(func() { button.SetEnabled(!c.Action.IsZero()) })
	return button
}

// widestChip keeps a user's long name from taking a line to itself.
const widestChip = 210

func (p *pane) chips(controls *[]control) *kit.Box {
	return rows(p, kit.Flow().Gap(4), controls, func(p *pane, c *control) fyne.CanvasObject {
		return p.button(kit.Chip, c).Within(widestChip).Fitted()
	})
}

func (p *pane) stepper(c *control) *kit.Box {
	stepper, show := p.controls.Stepper()
	p.watch(func() { show(*c) })
	return stepper.Box
}

// entry is a field on the screen itself. Enter hands the keys back to the roll.
func (p *pane) entry(c *control) *kit.Entry {
	entry, show := p.controls.Entry()
	p.watch(func() { show(*c) })
	entry.OnKey = func(key fyne.KeyName) bool {
		if !kit.IsEnter(key) {
			return false
		}
		p.Canvas().Unfocus()
		return true
	}
	return entry
}

// heading is the title of a list, with the plus that adds to it.
func (p *pane) heading(title string, between fyne.CanvasObject, add *control) *kit.Box {
	return kit.Row(kit.Label.Term(title), kit.Grow(between), p.icon(theme.ContentAddIcon(), add)).Gap(6)
}

// ofHeight holds a control in a row to a height, since each line above the tiles is taken from them.
func ofHeight(height float32, object fyne.CanvasObject) *kit.Box {
	return kit.Column(kit.Fixed(height, object))
}
