package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// board is the stakes sheet, whose tiles keep their printed places.
func (s *screen) board() fyne.CanvasObject {
	const perSide, between = 2, 6
	// One grid keeps the two sides' rows level.
	grid := kit.Grid(2 * perSide).Gap(s.sizes.gap)
	g := s.Group()
	dangers, augments := g.Rules.StakesFor(g.Table.Roll.Board)
	rows := (max(len(dangers), len(augments)) + perSide - 1) / perSide
	for i := range rows * 2 * perSide {
		row, column := i/(2*perSide), i%(2*perSide)
		half, place := either(column < perSide, dangers, augments), row*perSide+column%perSide
		if place >= len(half) {
			grid.Add(kit.Stack())
			continue
		}
		stake := half[place]
		tile, button := s.tile(stake)
		switch column {
		case perSide - 1:
			tile = kit.Stack(tile).Inset(0, between/2, 0, 0)
		case perSide:
			tile = kit.Stack(tile).Inset(0, 0, 0, between/2)
		}
		grid.Add(tile)
		s.tiles = append(s.tiles, placedTile{stake, button, row, column})
	}
	headings := kit.Row(
		kit.Grow(s.sideHeading("Dangers", schema.Minus, "click to lay a token", "click to cancel a token")),
		kit.Grow(s.sideHeading("Augments", schema.Plus, either(s.preparing != "", "click to offer", "click to offer, again to buy"),
			"click to buy, again for more")),
	).Gap(between + s.sizes.gap)
	return kit.Column(s.attemptRow(), s.references(), s.automatic(), s.strip(), headings, kit.Grow(kit.NewScroll(grid))).
		Gap(s.sizes.gap).Pad(2+s.sizes.gap+s.sizes.inset, 6+s.sizes.gap)
}

// sideHeading says what a click on that side's tiles does just now.
func (s *screen) sideHeading(title string, face schema.Face, laying, spending string) fyne.CanvasObject {
	hint, ink := kit.Small.Line(""), inkOf(face)
	s.watch(func(g schema.Group) {
		hint.SetText(either(schema.Spending(g), spending, laying))
		if face == schema.Plus && len(g.Table.Roll.Assistants) > 0 {
			hint.SetText("the assistants gain these")
		}
		if schema.PhaseOf(g) == schema.PhaseFinished && g.Table.Roll.Laid() {
			hint.SetText("laid again for the next roll")
		}
		hint.SetColour(either(schema.Spending(g), ink, kit.Muted))
	})
	kind := kit.Heading.In(ink).Sized(either[float32](s.sizes.narrow, 16, 19))
	return kit.Row(kit.NewPiece(16, spendingLook(face, true)), kind.Term(title), kit.Grow(hint)).Gap(6)
}

func (s *screen) automatic() fyne.CanvasObject {
	list := kit.NewRows(kit.Flow().Gap(2), func(i int) (fyne.CanvasObject, func(schema.Automatic)) {
		name := kit.Strong.Sized(12.5).Line("").Within(340)
		button := kit.Quiet.Around(kit.Row(name).Pad(2, 5), nil)
		return button, func(a schema.Automatic) {
			name.SetText(s.Group().Rules.TitleOf(a))
			if worded := inFull(s.Group(), a); worded != "" && !s.sizes.narrow {
				name.SetText(worded)
			}
			button.Tip(a.Wording).OnTapped = func() { s.editAutomatic(i, a) }
		}
	})
	s.watch(func(g schema.Group) { list.Set(g.Table.Roll.Automatic) })
	add := kit.SmallButton("Add an automatic stake", theme.ContentAddIcon(), func() {
		s.editAutomatic(-1, schema.Automatic{Lands: schema.Landing{Does: schema.Narrate}})
	})
	counter := kit.Quiet.WithIcon("", theme.ContentAddIcon(), nil)
	s.watch(func(g schema.Group) {
		chase := g.Table.Roll.Chases()
		bind.Chip{
			Label: either(chase, "Pursuer", "Counter"), Tip: either(chase, "Another lead, or any other counter",
				"A number that is kept between rolls"),
			Do: func() { s.editCounter(either(chase, schema.NewLead(g), schema.Counter{})) },
		}.ShowOn(counter)
	})
	title := kit.NewTerm(kit.Label.Line("Whatever the dice say"), "Automatic")
	return kit.Row(title, add, kit.Grow(list.Box), kit.Share(0.001, kit.Row()), ofHeight(22, s.pausedChase()), ofHeight(22, counter)).Gap(3)
}

// inFull words one of a roll's automatic stakes, if the line has room to word them all.
func inFull(g schema.Group, a schema.Automatic) string {
	const longestOne, longestLine = 58, 66
	all, title := g.Table.Roll.Automatic, g.Rules.TitleOf(a)
	if len(all) == 1 {
		full := joinWritten(": ", title, a.Wording)
		return either(a.Named() && a.Wording != "" && len(full) <= longestOne, full, "")
	}
	line := sentences(engine.Map(all, func(other schema.Automatic) string { return cmp.Or(other.Wording, g.Rules.TitleOf(other)) })...)
	return either(len(line) <= longestLine && a.Levels <= 1, a.Wording, "")
}

// pausedChase stands for leads and countdowns while other stakes have the board.
func (s *screen) pausedChase() *kit.Button {
	button := s.menu("Chase paused", func(schema.Group) []*fyne.MenuItem {
		chase := engine.Where(schema.References(), func(ref schema.Reference) bool { return ref.Chases() })[0]
		return []*fyne.MenuItem{
			item("Go back to the chase", func() { s.setUp(chase) }),
			item("End the chase", func() { s.Try("End the chase", schema.EndChase) }),
		}
	})
	s.watch(func(g schema.Group) { kit.ShowIf(len(schema.CountersInPlay(g)) < len(g.Table.Counters), button) })
	return button
}

func (s *screen) editAutomatic(i int, original schema.Automatic) {
	f := &form{s: s}
	original.Levels, original.Lands = max(original.Levels, 1), s.Group().Rules.LandingFor(original.Lands, original.Stake)
	a := draft(f, original)
	body := kit.Column(
		kit.Small.Wrapped("It happens whatever the dice say, and no minus cancels it."),
		fields(kit.Grow(f.text("What happens", "You tire, the door gives way…", &a.Wording)),
			f.number("Levels", &a.Levels, 1, schema.MostTokens)),
		f.landing(&a.Lands),
	).Gap(10)
	save := func(g schema.Group) (schema.Group, error) { return schema.PutAutomatic(schema.NextRoll(g), i, *a) }
	f.open("Automatic stake", 600, body, putting("an automatic stake", i >= 0), save,
		s.removal("Remove an automatic stake", i >= 0, with(schema.RemoveAutomatic, i))...)
}
