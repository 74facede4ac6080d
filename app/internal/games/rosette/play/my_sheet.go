package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// describeSheet is empty while there is no character.
func (s *screen) describeSheet() rview.Player {
	c, _ := s.views.Character()
	if seat, found := scene.SeatOf(s.Group(), c.ID, s.Today()); found {
		return rview.PlayerOf(seat)
	}
	return rview.Player{}
}

// sheetView is one character's sheet to play from, while someone else runs the game.
func (s *screen) sheetView(v *rview.Player) *kit.Box {
	portrait := kit.NewPortrait(34)
	s.Watch(func() {
		c, _ := s.views.Character()
		portrait.Set(c.Portrait)
	})
	header := kit.Row(portrait.Box, kit.Grow(kit.Stack(s.Optional(kit.Title.Line("").Fitted(36), &v.Name))),
		s.Optional(kit.Strong.In(kit.Muted).Line(""), &v.XP), s.Labelled(kit.Quiet.WithIcon("", theme.MailSendIcon(), nil), &v.Send),
		s.views.Chooser(s.Form), s.views.Switch(s.Form)).Gap(8).Inset(4, 8, 4, 16)
	numbers := kit.NewScroll(kit.Column(
		bind.Rows(s, kit.Row().Gap(6), &v.Attributes.Facts, s.attribute),
		sheetCard(kit.Label.Term("Defenses"), bind.Rows(s, kit.Column().Gap(4), &v.Defenses.Parts, s.ownDefense)), s.condition(v),
		s.lines(kit.Strong.In(kit.Caution), &v.Owed.Lines).Pad(8, 12).On(kit.CautionWash).Rounded(8),
	).Gap(8).Inset(4, 12, 10, 16))
	change := s.Button(kit.Link, bind.Nth(s, &v.Reminders.Controls, 0))
	reminders := sheetCard(kit.Row(kit.Grow(kit.Label.Line("Reminders")), change), s.sections(kit.Strong, 6, &v.Reminders.Parts))
	uses, body := kit.NewScroll(kit.Column(s.useBoxes(v), reminders).Gap(10).Inset(4, 14, 10, 12)), kit.Row().Stretch()
	bind.OnChange(s, s.numbersWidth, func(width float32) { body.Set(kit.Fixed(width, numbers), kit.Grow(uses)) })
	nobody := s.When(func() bool { return !v.Send.Shown() },
		kit.Empty("No sheet to play from", "Make a character on the Characters tab, or open the file that you were sent."))
	footer := s.footer("Click what you spend, or let “I attack” and “I defend” do it.", nil)
	main := kit.Column(header, kit.Grow(kit.Stack(s.Beside(&v.Send, body), nobody)), kit.Divider(), footer)
	return s.besidePanel(main, s.Beside(&v.Send, s.soloPanel(v)))
}

func (s *screen) numbersWidth() float32 {
	if s.narrow() {
		return 284
	}
	return 310
}

func sheetCard(parts ...fyne.CanvasObject) *kit.Box {
	return kit.Column(parts...).Gap(4).Pad(8, 12).On(kit.Surface).Edged(kit.Line).Rounded(8)
}

func (s *screen) attribute(v *view.Fact) fyne.CanvasObject {
	score, label := s.Text(kit.Display.Sized(32).Line("").Centred(), &v.Value), s.Text(kit.Label.Line("").Centred(), &v.Label)
	return kit.Grow(sheetCard(score, label).Gap(0).Inset(2, 0, 6, 0))
}

func (s *screen) ownDefense(v *section) *kit.Box {
	fact := bind.Nth(s, &v.Facts, 0)
	words := kit.Column(s.Text(kit.Strong.Line(""), &fact.Label), s.Text(kit.Small.Line(""), &fact.Detail))
	return kit.Row(kit.Fixed(26, s.Text(kit.Strong.Sized(18).Line(""), &fact.Value)), kit.Grow(words), kit.Small.Line("Wear"),
		s.Stepper(bind.Nth(s, &v.Controls, 0))).Gap(4)
}

// condition is Stress, Focus and Afflictions.
func (s *screen) condition(v *rview.Player) *kit.Box {
	track := s.stressTrack(&v.Stress, func() fyne.Size { return fyne.NewSize(140, 30) })
	slots, add := s.Text(kit.Small.Line(""), &v.Afflictions.Detail), s.Button(kit.Link, bind.Nth(s, &v.Afflictions.Controls, 0))
	return sheetCard(
		kit.Label.Term("Stress"), kit.Row(track, kit.Spacer(), s.Optional(kit.Strong.In(kit.Bad).Line(""), &v.Stress.Detail)),
		kit.Stack(kit.Label.Term("Focus")).Inset(6, 0, 0, 0), bind.Rows(s, kit.Column(), &v.Focus.Controls, s.tick),
		kit.Row(kit.Label.Term("Afflictions"), kit.Grow(slots), add).Gap(6), s.pills(&bind.Nth(s, &v.Afflictions.Parts, 0).Controls, 1, 6),
	)
}

// useBoxes has a box for everything that can be spent.
func (s *screen) useBoxes(v *rview.Player) *kit.Box {
	card := func(part engine.Section, columns int) fyne.CanvasObject {
		ticks := bind.Rows(s, kit.Grid(columns), bind.Derived(s, func() []control { return v.Uses[part].Controls }), s.tick)
		return s.When(ticks.Visible, sheetCard(kit.Label.Term(string(part)), ticks))
	}
	left := kit.Column(card(rosette.SectionSkills, 1), card(rosette.SectionTraits, 1)).Gap(8)
	right := kit.Column(card(rosette.SectionQuirks, 1), card(rosette.SectionTies, 1), card(rosette.SectionSecrets, 1)).Gap(8)
	return kit.Column(kit.Row(kit.Grow(left), kit.Grow(right)).Start().Gap(8), card(rosette.SectionEdges, 3)).Gap(8)
}

func (s *screen) SendCharacter(id engine.ID) {
	if c, found := s.Group().Character(id); found {
		s.Send.Character(c)
	}
}
