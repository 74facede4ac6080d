package play

import (
	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// afterRows is the part of the panel under its four rows, with only what bears on the Attack as it stands.
type afterRows struct {
	*tracker
	scroll     *kit.Scroll
	affliction *afflictionField
	warning    *kit.Text
	drawbacks  *kit.Rows[rview.Control]
	moves      *kit.Rows[chipSection]
	notes      *kit.Rows[string]
}

func newAfterRows(t *tracker) *afterRows {
	r := &afterRows{tracker: t, drawbacks: t.newTicks(kit.Column()), moves: newSections(kit.Label, 6), notes: newLines(kit.Small)}
	apply := func() { t.controls.Use(t.view.Panel.Prompt.Main) }
	r.affliction = t.newAfflictionField("Named. Press Apply once everyone has answered.", apply)
	r.warning = kit.Strong.Sized(13).In(kit.Caution).Wrapped("")
	parts := kit.Column(r.affliction.box, r.warning, r.drawbacks.Box, r.moves.Box, r.notes.Box)
	r.scroll = kit.NewScroll(parts.Gap(5).Pad(6, 12))
	return r
}

func (r *afterRows) show(shown rview.Panel) {
	r.affliction.show(shown.Affliction)
	r.warning.SetOrHide(shown.Warning)
	r.drawbacks.Set(shown.Drawbacks)
	r.moves.Set(engine.Map(shown.Moves, r.chipSection))
	r.notes.Set(shown.Notes)
}

// afflictionField names the Affliction that a defender is about to take.
type afflictionField struct {
	box  *kit.Box
	show func(rview.Section)
}

// newAfflictionField has Enter call skipped while no name is typed. After a name, Enter only
// shows the words in then, however often it is pressed: others may still have to answer.
func (s *screen) newAfflictionField(then string, skipped func()) *afflictionField {
	label, ideas := kit.Label.Wrapped(""), bind.Chips()
	field, showName := s.controls.Entry()
	field.OnKey = func(key fyne.KeyName) bool {
		if !kit.IsEnter(key) {
			return false
		}
		if engine.Blank(field.Value()) {
			s.Canvas().Unfocus()
			skipped()
		} else {
			label.SetText(then)
		}
		return true
	}
	box := kit.Column(label, field, ideas.Box).Gap(3)
	return &afflictionField{box, func(naming rview.Section) {
		// Left to itself the keyboard would go to the next control, which Enter would then press.
		if naming.Empty() && s.Canvas().Focused() == field {
			s.Canvas().Unfocus()
		}
		kit.ShowIf(!naming.Empty(), box)
		if !naming.Empty() {
			label.SetText(naming.Title)
			showName(naming.Controls[0])
			ideas.Set(s.controls.Chips(naming.Controls[1:]))
		}
	}}
}
