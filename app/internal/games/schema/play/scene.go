package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) scene() fyne.CanvasObject {
	scenery, issues := s.conditionRows(), s.counterRows(kit.Column().Gap(2), true)
	foes := kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(engine.ID)) { return s.foeRow() })
	s.watch(func(g schema.Group) {
		scenery.Set(heldBy(g, schema.SceneID))
		ids := engine.Map(bind.AtMost(g.Table.Foes, schema.MostFoes), func(f schema.Foe) engine.ID { return f.ID })
		if rival, ok := g.Character(schema.TargetOf(g)); ok {
			ids = append(ids, rival.ID)
		}
		foes.Set(ids)
	})
	return kit.Column(
		s.conditionSection("Scene", "Add scenery or a scene condition", func() engine.ID { return schema.SceneID }), scenery.Box,
		section("Foes", "Add a foe", func() { s.editFoe(schema.Foe{Pool: 5}) }), foes.Box,
		section("Issues", "Track an issue", func() { s.editCounter(schema.Counter{Kind: schema.IssueCondition, Value: 1}) }), issues.Box,
	).Gap(3)
}

// foeRow shows a foe, or a character who is the target, with conditions that can be called.
func (s *screen) foeRow() (fyne.CanvasObject, func(engine.ID)) {
	var id engine.ID
	name, conditions := kit.Strong.Line(""), s.conditionRows()
	health := s.foeHealth(&id)
	edit := editButton("Rename or remove", func() {
		foe, _ := s.Group().Table.Foe(id)
		s.editFoe(foe)
	})
	add := kit.SmallButton("Add a condition to this foe", theme.ContentAddIcon(), func() { s.editCondition(schema.Ref{Holder: id}) })
	return kit.Column(kit.Row(kit.Grow(name), health.Box, edit, add).Inset(0, 0, 0, 6), conditions.Box).Gap(2), func(shown engine.ID) {
		g := s.Group()
		foe, known := g.Table.Foe(shown)
		id = shown
		name.SetText(schema.HolderName(g, id) + either(foe.Beaten(), " (beaten)", ""))
		showFoeHealth(health, foe)
		conditions.Set(heldBy(g, id))
		kit.ShowIf(known, edit)
	}
}

func (s *screen) foeHealth(id *engine.ID) *kit.Stepper {
	return kit.NewStepper("", func(to int) {
		foe, _ := s.Group().Table.Foe(*id)
		foe.Pool = max(foe.Pool, to)
		foe.Damage = foe.Pool - to
		s.Try("Set a foe's health", with(schema.PutFoe, foe))
	})
}

func showFoeHealth(stepper *kit.Stepper, foe schema.Foe) {
	stepper.Called(foe.Name).SetValue(foe.Health(), 0, schema.MostPoints)
	kit.ShowIf(foe.Pool > 0, stepper.Box)
}

func (s *screen) editFoe(foe schema.Foe) {
	f := &form{s: s}
	f.open("Foe", 480, kit.Column(fields(kit.Grow(f.text("Name", "The bandit chief", &foe.Name)), f.number("Full health", &foe.Pool, 0, schema.MostPoints)),
		kit.Small.Wrapped("With a health of 0, the foe takes damage as conditions, as characters do.")).Gap(8), putting("a foe", foe.ID != ""),
		func(g schema.Group) (schema.Group, error) { return schema.PutFoe(g, foe) }, s.removal("Remove a foe", foe.ID != "", with(schema.RemoveFoe, foe.ID))...)
}
