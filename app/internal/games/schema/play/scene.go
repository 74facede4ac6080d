package play

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) scene() fyne.CanvasObject {
	scenery, issues := s.conditionRows(), s.counterRows(kit.Column().Gap(2), true)
	s.watch(func(g schema.Group) { scenery.Set(heldBy(g, schema.SceneID)) })
	return kit.Column(
		s.conditionHeading("Scene", "Add scenery or a scene condition", func() engine.ID { return schema.SceneID }), scenery.Box,
		section("Issues", "Track an issue", func() { s.editCounter(schema.Counter{Kind: schema.IssueCondition, Value: 1}) }), issues.Box,
	).Gap(2)
}

// foes stay in sight, however long the sheet above them.
func (s *screen) foes() fyne.CanvasObject {
	foes := kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(engine.ID)) { return s.foeRow() })
	list := kit.NewScroll(kit.Column(foes.Box)).UpTo(s.sizes.side * 0.6)
	s.watch(func(g schema.Group) {
		ids := engine.Map(bind.AtMost(g.Table.Foes, schema.MostFoes), func(f schema.Foe) engine.ID { return f.ID })
		if rival, ok := g.Character(schema.TargetOf(g)); ok {
			ids = append(ids, rival.ID)
		}
		foes.Set(ids)
		kit.ShowIf(len(ids) > 0, list)
	})
	return kit.Column(section("Foes", "Add a foe", s.addFoe), list).Pad(0, 10+s.sizes.inset)
}

func section(title, add string, tapped func()) *kit.Box {
	return kit.Row(kit.Grow(kit.Label.Term(title)), kit.SmallButton(add, theme.ContentAddIcon(), tapped))
}

// foeRow shows a foe, or a character who is the target, with conditions that can be called.
func (s *screen) foeRow() (fyne.CanvasObject, func(engine.ID)) {
	var id engine.ID
	name, state, conditions := kit.Strong.Wrapped(""), kit.Label.Line(""), s.conditionRows()
	health, more := s.foeHealth(&id), kit.SmallButton("More", theme.MoreVerticalIcon(), nil)
	more.OnTapped = func() { s.Menu(more, s.foeMenu(id)...) }
	button := kit.Quiet.Around(kit.Column(name, state).Pad(2, 6), more.OnTapped)
	row := kit.OnHover(kit.Row(kit.Grow(button), health.Box, more).Gap(1), health.Box, more)
	return kit.Column(row, kit.Column(conditions.Box).Inset(0, 0, 0, 8)), func(shown engine.ID) {
		g := s.Group()
		foe, _ := g.Table.Foe(shown)
		id = shown
		out, aimedAt := strings.ToUpper(schema.StateOf(g, id)), g.Table.Roll.Strikes() && schema.TargetOf(g) == id && len(g.Table.Foes) != 1
		name.SetText(kit.Brief(schema.HolderName(g, id)))
		name.SetColour(either(out != "", kit.Muted, kit.Ink))
		state.SetOrHide(cmp.Or(out, either(aimedAt, "the target", "")))
		state.SetColour(either(out != "", kit.Bad, kit.Muted))
		button.Called("Foe: " + name.Text())
		more.Called("More for " + name.Text())
		showFoeHealth(health, foe)
		conditions.Set(either(foe.Beaten(), nil, heldBy(g, id)))
	}
}

func (s *screen) foeMenu(id engine.ID) []*fyne.MenuItem {
	items := []*fyne.MenuItem{item("Add a condition…", func() { s.addCondition(id) })}
	if s.preparing == "" && schema.TargetOf(s.Group()) != id {
		items = append(items, item("Make it the target", func() { s.choose(with(schema.Aim, id)) }))
	}
	if foe, known := s.Group().Table.Foe(id); known {
		items = append(items, item("Name, health or remove…", func() { s.editFoe(foe) }))
	}
	return items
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

func (s *screen) addFoe() { s.editFoe(schema.Foe{Pool: 5}) }

func (s *screen) editFoe(original schema.Foe) {
	f, there := &form{s: s}, original.ID != ""
	if original.Unnamed {
		original.Name = ""
	}
	foe := draft(f, original)
	body := kit.Column(fields(kit.Grow(f.text("Name", "The bandit chief", &foe.Name)),
		f.number("Full health", &foe.Pool, 0, schema.MostPoints)),
		kit.Small.Wrapped("It is beaten when its health runs out. Give it none to have it take wounds as characters do.")).Gap(8)
	save := func(g schema.Group) (schema.Group, error) { return schema.PutFoe(g, *foe) }
	f.open("Foe", 480, body, putting("a foe", there), save, s.removal("Remove a foe", there, with(schema.RemoveFoe, foe.ID))...)
}
