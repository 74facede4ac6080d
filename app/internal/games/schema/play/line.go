package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// lineField is a field in which conditions are typed, with the effect of what is in it.
type lineField struct {
	entry  *kit.Entry
	effect *kit.Text
}

// line builds one. Enter takes the name that is being completed, enters the line, and then calls done, if there is one.
func (p *pane) line(v *schemaview.Line, effect *kit.Text, done func()) lineField {
	var entry *kit.Entry
	explain := func() {
		text, told, ink := entry.Value(), "", kit.Accent
		if v.Field.Shown() && !engine.Blank(text) {
			whole := v.Complete(text)
			var err error
			if told, err = v.Effect(whole); err != nil {
				told, ink = err.Error(), kit.Caution
			} else if v.Live() && whole != text && p.Canvas().Focused() == entry {
				told = "Enter for " + whole
			} else if v.Live() && done == nil {
				// The change above the field says it already.
				told = ""
			}
		}
		effect.SetOrHide(told)
		effect.SetColour(ink)
	}
	entry = kit.NewEntry("", "", func(text string) {
		if v.Live() {
			p.controls.Enter(v.Field, view.Entered{Text: text})
		}
		explain()
	})
	entry.OnKey = func(key fyne.KeyName) bool {
		if !kit.IsEnter(key) {
			return false
		}
		if text := entry.Value(); !engine.Blank(text) && !p.controls.Enter(v.Field, view.Entered{Text: v.Complete(text)}) {
			return true
		} else if !v.Live() {
			entry.SetValue("")
		}
		p.Canvas().Unfocus()
		explain()
		if done != nil {
			done()
		}
		return true
	}
	entry.Optional = true
	var shown view.ID
	p.watch(func() {
		entry.Called(v.Field.Called()).SetHint(v.Field.Hint)
		if v.Live() || v.Field.Shown() && shown != v.Field.ID {
			entry.SetValue(v.Field.Text)
			shown = v.Field.ID
		}
		kit.ShowIf(v.Field.Shown(), entry)
		explain()
	})
	return lineField{entry, effect}
}

// lineUnder is a line with its effect beneath it, and perhaps a heading before it.
func (p *pane) lineUnder(v *schemaview.Line, before, after fyne.CanvasObject) (fyne.CanvasObject, *kit.Entry) {
	field := p.line(v, kit.Small.Wrapped(""), nil)
	row := kit.Fixed(lineHeight, kit.Row(before, kit.Grow(field.entry), after).Gap(5).Stretch())
	return p.beside(&v.Field, kit.Column(row, field.effect).Gap(1)), field.entry
}

const lineHeight = 25

// naming is the line above the tiles.
func (p *pane) naming(v *schemaview.Naming) fyne.CanvasObject {
	field := p.line(&v.Line, kit.Small.Line(""), func() { p.name("") })
	p.namingEntry = field.entry
	row := kit.Row(p.text(kit.Label.Line(""), &v.Title), kit.Grow(field.entry), kit.Grow(kit.Stack(field.effect)),
		p.button(kit.Link, &v.More),
		p.icon(theme.CancelIcon(), &v.Done)).Gap(6).Stretch()
	return p.beside(&v.Done, ofHeight(lineHeight, row))
}

// name opens the line above the tiles for a stake, or closes it.
func (s *screen) name(stake engine.Key) {
	s.tab.viewer.Naming = stake
	s.OnView()
	if stake != "" {
		s.Focus(s.namingEntry)
	}
}

// writeOn readies the scene's line for a condition on someone.
func (s *screen) writeOn(name string) {
	s.sceneEntry.SetValue(" on " + name)
	s.Focus(s.sceneEntry)
	s.Then(func() { s.sceneEntry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome}) })
}
