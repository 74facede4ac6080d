package play

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func titleOf(ref schema.Reference) string { return cmp.Or(strings.TrimSpace(ref.Name), "Unnamed roll") }

// startPreparing opens the place for preparing rolls, with a first one if there is none.
func (s *screen) startPreparing() {
	g := s.openGroup.Group()
	if len(g.Table.Prepared) == 0 {
		s.addPrepared(schema.Reference{Once: true})
		return
	}
	inPlay, ok := g.Table.Prepared.Keyed(g.Table.Roll.Reference)
	s.tab.prepare(either(ok, inPlay.Key, g.Table.Prepared[0].Key))
}

func (s *screen) addPrepared(ref schema.Reference) {
	ref.Key = engine.Key(s.NewID())
	if s.openGroup.Try("Prepare a roll", with(schema.PutPrepared, ref)) {
		s.tab.prepare(ref.Key)
		s.Focus(s.tab.screen.attempt)
	}
}

// prepared is the roll that is being prepared.
func (s *screen) prepared() schema.Reference {
	ref, _ := s.openGroup.Group().Table.Prepared.Keyed(s.preparing)
	return ref
}

func (s *screen) prepareBar() fyne.CanvasObject {
	back := kit.Plain.Button("Back to the board", func() { s.tab.prepare("") }).LeavesFocus()
	hint := kit.Small.Line("Each is saved as you go. The board in play and the TV stay as they are.")
	return kit.Row(kit.Heading.Line("Preparing rolls"), kit.Grow(hint), back).Gap(12).Pad(7, 10).On(kit.CautionWash)
}

func (s *screen) prepareView() fyne.CanvasObject {
	return kit.Row(
		kit.Fixed(s.sizes.side, s.preparedList()), kit.Divider(), kit.Grow(s.board()), kit.Divider(), kit.Fixed(s.sizes.panel,
			s.preparePanel()),
	).Stretch()
}

func (s *screen) preparedList() fyne.CanvasObject {
	list := kit.Column().Gap(4).Pad(4, 10)
	for _, kind := range savedKinds {
		heading := kit.Label.Line(kind.Label + "s")
		rows := kit.NewRows(kit.Column().Gap(1), func(int) (fyne.CanvasObject, func(schema.Reference)) {
			name := kit.Body.Wrapped("")
			button := kit.Quiet.Around(kit.Column(name).Pad(4, 8), nil).LeavesFocus()
			return button, func(ref schema.Reference) {
				name.SetText(kit.Brief(titleOf(ref)))
				button.OnTapped = func() { s.tab.prepare(ref.Key) }
				button.SetSelected(ref.Key == s.preparing)
			}
		})
		s.watch(func(g schema.Group) {
			rows.Set(bind.Listed(engine.Where(g.Table.Prepared, func(ref schema.Reference) bool { return ref.Once == kind.Value })))
			kit.ShowIf(rows.Box.Visible(), heading)
		})
		list.Add(heading, rows.Box)
	}
	add := kit.AddLink("New roll", func() { s.addPrepared(schema.Reference{Once: true}) })
	return kit.Column(kit.Row(add).Pad(4, 4), kit.Grow(kit.NewScroll(list))).On(kit.Sidebar)
}

func (s *screen) preparePanel() fyne.CanvasObject {
	ref := bind.Field[schema.Reference]{Form: &s.controls, Get: s.prepared, Set: func(step engine.Step, changed schema.Reference) {
		if g, err := schema.PutPrepared(s.openGroup.Group(), changed); err == nil {
			s.Do(step, g)
		}
	}}
	notes := bind.Notes(bind.Inside(ref, func(r *schema.Reference) *string { return &r.Summary }),
		"Notes", "They show beside the board when you use it")
	once := bind.Inside(ref, func(r *schema.Reference) *bool { return &r.Once })
	kindHint := kit.Small.Wrapped("")
	foes := kit.NewRows(kit.Column().Gap(2), func(int) (fyne.CanvasObject, func(engine.ID)) { return s.foeRow() })
	s.watch(func(g schema.Group) {
		kindHint.SetText(either(once.Get(), "The board is cleared after one roll.", "It is laid again after each roll, as a fight is."))
		foes.Set(engine.Map(g.Table.Foes, func(f schema.Foe) engine.ID { return f.ID }))
	})
	details := kit.Column(
		kit.Labelled("Kept as", bind.OneOf(once, "Kept as", bind.Fixed(savedKinds...))), kindHint,
		kit.Labelled("Notes, for the guide only", notes), s.suggestions(), section("Foes", "Add a foe", s.addFoe), foes.Box,
	).Gap(6)
	others := kit.Row(
		kit.Grow(kit.Plain.Button("Print…", func() {
			s.Print(sheet.PreparedRoll(s.Group().Rules, s.prepared()), page.Options{Paper: s.Paper()})
		})),
		kit.Grow(kit.Plain.Button("Duplicate", func() {
			twin := s.prepared()
			twin.Name = titleOf(twin) + " (copy)"
			s.addPrepared(twin)
		})),
		kit.Grow(kit.Plain.Button("Remove", s.removePrepared)),
	).Gap(5)
	return s.panel(kit.Grow(kit.NewScroll(details)), others,
		kit.Fixed(36, kit.Plain.Button("Lay it on the board", s.layPrepared).LeavesFocus()))
}

func (s *screen) removePrepared() {
	name := kit.Brief(titleOf(s.prepared()))
	if s.openGroup.Try("Remove a prepared roll", with(schema.Discard, s.preparing)) {
		s.Say(name+" is removed.", kit.Action{Label: "Undo", Do: s.Undo})
	}
}

func (s *screen) layPrepared() {
	ref := s.prepared()
	s.tab.prepare("")
	s.tab.screen.setUp(ref)
}

// guidesNotes shows the notes of the prepared roll that is on the board.
func (s *screen) guidesNotes() fyne.CanvasObject {
	notes := kit.Small.In(kit.Ink).Wrapped("")
	box := kit.Column(kit.Label.Line("Your notes"), notes).Pad(5, 9).On(kit.Paper).Rounded(8)
	s.watch(func(g schema.Group) {
		ref, _ := schema.ReferenceInPlay(g)
		notes.SetText(either(ref.Homemade, ref.Summary, ""))
		kit.ShowIf(!engine.Blank(notes.Text()) && schema.PhaseOf(g) != schema.PhaseFinished, box)
	})
	return box
}
