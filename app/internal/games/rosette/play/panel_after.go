package play

import (
	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// afterRows is the part of the panel under its four rows, with only what bears on the Attack as it stands.
type afterRows struct {
	*tracker
	scroll           *kit.Scroll
	afflictions      *afflictionFields
	waiting, warning *kit.Text
	moves            *kit.Rows[chipSection]
	notes            *kit.Rows[string]
}

func newAfterRows(t *tracker) *afterRows {
	r := &afterRows{tracker: t, moves: newSections(kit.Label, 6), notes: newLines(kit.Small)}
	apply := func() { t.controls.Use(t.view.Panel.Prompt.Main) }
	r.afflictions = t.newAfflictionFields("Named. Press Apply once everyone has answered.", apply)
	r.warning = kit.Strong.Sized(13).In(kit.Caution).Wrapped("")
	r.waiting = kit.Strong.In(kit.Accent).Line("")
	r.scroll = kit.NewScroll(kit.Column(r.waiting, r.afflictions.box, r.warning, r.moves.Box, r.notes.Box).Gap(5).Pad(6, 12))
	return r
}

func (r *afterRows) show(shown rview.Panel) {
	r.afflictions.show(shown.Afflictions)
	r.waiting.SetOrHide(shown.Waiting)
	r.warning.SetOrHide(shown.Warning)
	r.moves.Set(engine.Map(shown.Moves, r.chipSection))
	r.notes.Set(shown.Notes)
}
