package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// line is a field in which conditions are typed, and tells the effect of what is in it.
// Enter takes the name that is being completed, enters the line, and then calls done, if there is one. Followers hear of each text.
func (s *screen) line(v *schemaview.Line, effect *kit.Text, done func(), followers ...func(text string)) *kit.Entry {
	var entry *kit.Entry
	explain := func() {
		text, told, ink := entry.Value(), "", kit.Accent
		if v.Field.Shown() && !engine.Blank(text) {
			whole := v.Complete(text)
			var err error
			if told, err = v.Effect(whole); err != nil {
				told, ink = err.Error(), kit.Caution
			} else if v.Live() && whole != text && s.Canvas().Focused() == entry {
				told = "Enter for " + whole
			} else if v.Live() && done == nil {
				// The change above the field says it already.
				told = ""
			}
		}
		effect.SetOrHide(told)
		effect.SetColour(ink)
		for _, follow := range followers {
			follow(text)
		}
	}
	entry = kit.NewEntry("", "", func(text string) {
		if v.Live() {
			s.Enter(v.Field, view.Entered{Text: text})
		}
		explain()
	})
	entry.OnKey = bind.OnEnter(func() {
		if text := entry.Value(); !engine.Blank(text) && !s.Enter(v.Field, view.Entered{Text: v.Complete(text)}) {
			return
		} else if !v.Live() {
			entry.SetValue("")
		}
		s.Canvas().Unfocus()
		explain()
		if done != nil {
			done()
		}
	})
	entry.Optional = true
	var shown view.ID
	s.Watch(func() {
		entry.Called(v.Field.Called()).SetHint(v.Field.Hint)
		if v.Live() || v.Field.Shown() && shown != v.Field.ID {
			entry.SetValue(v.Field.Text)
			shown = v.Field.ID
		}
		kit.ShowIf(v.Field.Shown(), entry)
		explain()
	})
	return entry
}

// lineUnder is a line with its effect beneath it, and perhaps a heading before it.
func (s *screen) lineUnder(v *schemaview.Line, before fyne.CanvasObject) fyne.CanvasObject {
	effect := kit.Small.Wrapped("")
	row := kit.Fixed(lineHeight, kit.Row(before, kit.Grow(s.line(v, effect, nil))).Gap(5).Stretch())
	return s.Beside(&v.Field, kit.Column(row, effect).Gap(1))
}

// sceneLine is at the foot of its column, so what it would do stands above it, and the field holds still.
func (s *screen) sceneLine(v *schemaview.Side) fyne.CanvasObject {
	effect := kit.Small.Wrapped("")
	person := kit.Link.Button("Add as a person", func() {
		if s.Enter(v.AddPerson, view.Entered{Text: s.sceneEntry.Value()}) {
			s.sceneEntry.SetValue("")
			s.OnView()
		}
	}).Tip("Or a place: something that holds conditions")
	s.sceneEntry = s.line(&v.AddToScene, effect, nil, func(text string) {
		kit.ShowIf(!engine.Blank(text) && !strings.ContainsAny(text, "0123456789"), person)
	})
	row := kit.Fixed(lineHeight, kit.Row(kit.Grow(s.sceneEntry), s.IconButton(theme.ContentAddIcon(), &v.More)).Gap(5).Stretch())
	return s.Beside(&v.AddToScene.Field, kit.Column(effect, kit.Flow(person), row).Gap(1))
}

const lineHeight = 25

// naming is the line above the tiles.
func (s *screen) naming(v *schemaview.Naming) fyne.CanvasObject {
	effect := kit.Small.Line("")
	s.namingEntry = s.line(&v.Line, effect, func() { s.NameStake("") })
	row := kit.Row(s.Text(kit.Label.Line(""), &v.Title), kit.Grow(s.namingEntry), kit.Grow(kit.Stack(effect)),
		s.Button(kit.Link, &v.More), s.IconButton(theme.CancelIcon(), &v.Done)).Gap(6).Stretch()
	return s.Beside(&v.Done, ofHeight(lineHeight, row))
}

func (s *screen) NameStake(stake engine.Key) {
	s.tab.viewer.Naming = stake
	s.OnView()
	if stake != "" {
		s.Focus(s.namingEntry)
	}
}

func (s *screen) WriteOn(name string) {
	s.sceneEntry.SetValue(" on " + name)
	s.Focus(s.sceneEntry)
	s.Then(func() { s.sceneEntry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome}) })
}
