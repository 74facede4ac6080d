package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// mySheet is one character's sheet to play from, while someone else runs the game.
type mySheet struct {
	*screen
	form bind.Form
	box  *kit.Box
	// view is nil while there is no character.
	view *rview.Player
	call *soloPanel

	body, nobody  *kit.Box
	numbers, uses *kit.Scroll
	laid          fyne.Size
}

func newMySheet(s *screen) *mySheet {
	m := &mySheet{screen: s, box: kit.Row().Stretch(), body: kit.Row().Stretch()}
	m.nobody = kit.Empty("No sheet to play from", "Make a character on the Characters tab, or open the file that you were sent.")
	m.build()
	m.call = newSoloPanel(m)
	m.numbers = kit.NewScroll(kit.Column(m.attributes(), m.defenses(), m.condition(), m.owedBoosts()).Gap(8).Inset(4, 12, 10, 16))
	m.uses = kit.NewScroll(kit.Column(m.useBoxes(), m.holdings()).Gap(10).Inset(4, 14, 10, 12))
	name, portrait := kit.Title.Line("").Fitted(36), kit.NewPortrait(34)
	xp, send := kit.Strong.In(kit.Muted).Line(""), kit.Quiet.WithIcon("", theme.MailSendIcon(), nil)
	m.watch(func() {
		c, _ := m.views.Character()
		name.SetText(m.view.Name)
		portrait.Set(c.Portrait)
		xp.SetText(m.view.XP)
		m.controls.Chip(m.view.Send).ShowOn(send)
	})
	header := kit.Row(portrait.Box, kit.Grow(kit.Stack(name)), xp, send, s.views.Chooser(&m.form), s.views.Switch(&m.form)).
		Gap(8).Inset(4, 8, 4, 16)
	footer := kit.Row(kit.Grow(s.lastLine(&m.form, "Click what you spend, or let “I attack” and “I defend” do it.")),
		sessions.LogButton(s.openGroup))
	m.form.Watch(func() {
		kit.ShowIf(m.view != nil, m.body, m.call.box, name, xp, send)
		kit.ShowIf(m.view == nil, m.nobody)
	})
	main := kit.Column(header, kit.Grow(kit.Stack(m.body, m.nobody)), kit.Divider(), footer.Gap(2).Inset(4, 6, 5, 14).On(kit.Surface))
	m.form.Watch(func() {
		if m.size != m.laid {
			m.laid = m.size
			m.body.Set(kit.Fixed(m.numbersWidth(), m.numbers), kit.Grow(m.uses))
			m.box.Set(kit.Grow(main), kit.Divider(), kit.Fixed(m.panelWidth(), m.call.box))
		}
	})
	return m
}

func (m *mySheet) numbersWidth() float32 {
	if m.narrow() {
		return 284
	}
	return 310
}

func (m *mySheet) build() {
	c, _ := m.views.Character()
	m.view = nil
	if seat, found := scene.SeatOf(m.Group(), c.ID, m.Today()); found {
		player := rview.PlayerOf(seat)
		m.view = &player
	}
}

func (m *mySheet) show() fyne.CanvasObject {
	m.build()
	m.form.Show()
	return m.box
}

// watch is [bind.Form.Watch] for what shows the character.
func (m *mySheet) watch(show func()) {
	m.form.Watch(func() {
		if m.view != nil {
			show()
		}
	})
}

func sheetCard(title string, parts ...fyne.CanvasObject) *kit.Box {
	card := kit.Column(kit.Label.Term(title)).Gap(4).Pad(8, 12).On(kit.Surface).Edged(kit.Line).Rounded(8)
	card.Add(parts...)
	return card
}

func (m *mySheet) attributes() *kit.Box {
	tiles := kit.NewRows(kit.Row().Gap(6), func(int) (fyne.CanvasObject, func(view.Fact)) {
		score, label := kit.Display.Sized(32).Line("").Centred(), kit.Label.Line("").Centred()
		return kit.Grow(kit.Column(score, label).Inset(2, 0, 6, 0).On(kit.Surface).Edged(kit.Line).Rounded(8)), func(fact view.Fact) {
			score.SetText(fact.Value)
			label.SetText(fact.Label)
		}
	})
	m.watch(func() { tiles.Set(m.view.Attributes.Facts) })
	return tiles.Box
}

func (m *mySheet) defenses() *kit.Box {
	rows := kit.NewRows(kit.Column().Gap(4), func(int) (fyne.CanvasObject, func(rview.Section)) {
		total, label, boosted := kit.Strong.Sized(18).Line(""), kit.Strong.Line(""), kit.Small.Line("")
		wear, showWear := m.controls.Stepper()
		row := kit.Row(kit.Fixed(26, total), kit.Grow(kit.Column(label, boosted)), kit.Small.Line("Wear"), wear.Box).Gap(4)
		return row, func(defense rview.Section) {
			label.SetText(defense.Facts[0].Label)
			total.SetText(defense.Facts[0].Value)
			boosted.SetText(defense.Facts[0].Detail)
			showWear(defense.Controls[0])
		}
	})
	m.watch(func() { rows.Set(m.view.Defenses.Parts) })
	return sheetCard("Defenses", rows.Box)
}

// condition is Stress, Afflictions and Focus.
func (m *mySheet) condition() *kit.Box {
	stress, afflictions, focus := newTrack(m.controls), m.newAfflictionChips(), m.newTicks(kit.Column())
	out, slots, add := kit.Strong.In(kit.Bad).Line(""), kit.Small.Line(""), kit.Link.Button("", nil)
	m.watch(func() {
		stress.show(m.view.Stress.Controls[0], fyne.NewSize(140, 30))
		out.SetOrHide(m.view.Stress.Detail)
		slots.SetText(m.view.Afflictions.Detail)
		m.controls.Chip(m.view.Afflictions.Controls[0]).ShowOn(add)
		afflictions.Set(m.view.Afflictions.Parts[0].Controls)
		focus.Set(m.view.Focus.Controls)
	})
	return sheetCard("Stress", kit.Row(stress.box, kit.Spacer(), out),
		kit.Stack(kit.Label.Term("Focus")).Inset(6, 0, 0, 0), focus.Box,
		kit.Row(kit.Label.Term("Afflictions"), kit.Grow(slots), add).Gap(6), afflictions.Box)
}

// useBoxes has a box for everything that can be spent.
func (m *mySheet) useBoxes() *kit.Box {
	card := func(section engine.Section, columns int) *kit.Box {
		ticks := m.newTicks(kit.Grid(columns))
		box := sheetCard(string(section), ticks.Box)
		m.watch(func() {
			ticks.Set(m.view.Uses[section].Controls)
			kit.ShowIf(ticks.Box.Visible(), box)
		})
		return box
	}
	return kit.Column(
		kit.Row(
			kit.Grow(kit.Column(card(rosette.SectionSkills, 1), card(rosette.SectionTraits, 1)).Gap(8)),
			kit.Grow(kit.Column(
				card(rosette.SectionQuirks, 1), card(rosette.SectionTies, 1), card(rosette.SectionSecrets, 1),
			).Gap(8)),
		).Start().Gap(8),
		card(rosette.SectionEdges, 3),
	).Gap(8)
}

func (m *mySheet) owedBoosts() *kit.Box {
	words := newLines(kit.Strong.In(kit.Caution))
	m.watch(func() { words.Set(m.view.Owed.Lines) })
	return words.Box.Pad(8, 12).On(kit.CautionWash).Rounded(8)
}

// holdings reminds the player what each Trait, Resource and Setback does.
func (m *mySheet) holdings() *kit.Box {
	held, change := newSections(kit.Strong, 6), kit.Link.Button("", nil)
	m.watch(func() {
		held.Set(engine.Map(m.view.Reminders.Parts, m.chipSection))
		m.controls.Chip(m.view.Reminders.Controls[0]).ShowOn(change)
	})
	card := kit.Column(kit.Row(kit.Grow(kit.Label.Line("Reminders")), change), held.Box)
	return card.Gap(4).Pad(8, 12).On(kit.Surface).Edged(kit.Line).Rounded(8)
}
