package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (s *screen) sheetBar() fyne.CanvasObject {
	views := s.tab.views
	// A group of one opens here, though its only character may be the guide's first try.
	board := s.When(func() bool { return len(s.openGroup.Group().Active()) <= 1 },
		kit.Link.Button("Running the game? Go to the guide's board", func() { views.Open(false) }).Within(320).LeavesFocus())
	// The bar is as tall as the party's, so that the switch between them holds still.
	return kit.Row(views.Chooser(s.Form), board, kit.Spacer(), s.Optional(kit.Small.Line(""), &s.player.XP),
		s.Button(kit.Quiet, &s.player.Send), s.MenuButton(&s.frame.Table), views.Switch(s.Form)).
		Gap(4).Pad(s.sizes.cardStatus/2-2, 10)
}

// sheetView is one character's living sheet, with a roll of their own beside it.
func (s *screen) sheetView() fyne.CanvasObject {
	if s.noCharacters {
		return kit.Empty("No character yet", "Make one on the Characters tab, and play from their sheet here.")
	}
	const gap = 10
	v, roller := &s.player.Sheet, &s.player.Roller
	who := kit.Column(kit.Card(s.whose(kit.Title, v), s.luck(32, &v.Luck), s.health(&v.Health)), s.cuesCard(), s.backgroundsCard(v)).
		Gap(gap)
	what := kit.Column(s.skillsCard(v), s.gearCard(v), s.conditionsCard(v)).Gap(gap)
	cards := kit.NewScroll(kit.Row(kit.Grow(who), kit.Grow(what)).Gap(gap).Start().Pad(gap, gap+2))
	setup := s.WhenSet(&roller.Choosing, kit.Column(s.style(&roller.Style), s.pool(roller), s.odds(&roller.Odds)).Gap(4+s.sizes.gap))
	thrown := kit.Column(s.diceTray(roller), s.luckBuys(&roller.Luck)).Gap(s.sizes.gap)
	panel := s.panel(s.prompt(&roller.Next), kit.Grow(kit.NewScroll(kit.Column(setup, thrown))), s.mainButton(&roller.Next.Main))
	return kit.Row(kit.Grow(cards), kit.Divider(), kit.Fixed(s.sizes.panel, panel)).Stretch()
}

func card(title, hint string, contents ...fyne.CanvasObject) *kit.Box {
	box := kit.Card(kit.Row(kit.Heading.Term(title), kit.Grow(kit.Small.Line(hint))).Gap(10)).Gap(6).Pad(10, 16)
	box.Add(contents...)
	return box
}

func (s *screen) cuesCard() fyne.CanvasObject {
	v := &s.player.Cues
	cues := s.Text(kit.Body.Wrapped(""), bind.Derived(s, func() string { return strings.Join(v.Lines, "\n") }))
	rewarded := s.Labelled(kit.Link.WithIcon("", theme.ContentAddIcon(), nil).Within(340), bind.Nth(s, &v.Controls, 0))
	return card(v.Title, "reward those who play to them", cues, kit.Row(rewarded))
}

func (s *screen) noneYet(sections *[]section) fyne.CanvasObject {
	return s.When(func() bool { return len(*sections) == 0 }, kit.Small.Wrapped("None yet. Choose them on the Characters tab."))
}

func (s *screen) backgroundsCard(v *schemaview.Sheet) fyne.CanvasObject {
	list := bind.Rows(s, kit.Column().Gap(8), &v.Backgrounds, func(part *section) fyne.CanvasObject {
		heading := kit.Row(kit.Grow(s.Text(kit.Strong.Line(""), &part.Title)), bind.Rows(s, kit.Row(), &part.Controls, s.invoking))
		return kit.Column(heading, s.Paragraph(kit.Small, &part.Lines)).Gap(1)
	})
	return card("Backgrounds", "", list, s.noneYet(&v.Backgrounds))
}

func (s *screen) skillsCard(v *schemaview.Sheet) fyne.CanvasObject {
	list := bind.Rows(s, kit.Grid(2).Gap(6), &v.Fields, func(part *section) fyne.CanvasObject {
		return kit.Column(s.Text(kit.Label.Line(""), &part.Title), s.chips(&part.Controls)).Gap(2)
	})
	heading := kit.Row(s.term(kit.Heading, &v.SkillsTitle), kit.Grow(kit.Small.Line("click one to roll")), s.MenuButton(&v.OtherSkills))
	return kit.Card(heading.Gap(10), list, s.noneYet(&v.Fields)).Gap(2).Inset(6, 16, 12, 16)
}

func (s *screen) conditionsCard(v *schemaview.Sheet) fyne.CanvasObject {
	// The buttons stand above the list, which grows as they are clicked.
	taking := kit.Row(ofHeight(26, kit.Label.Line("Take")), kit.Grow(s.chips(&s.player.Harms)), s.Button(kit.Chip, &s.player.Heal))
	line := s.lineUnder(&v.AddCondition, nil)
	return card("Conditions", "", taking.Gap(8).Start(), line, s.conditions(kit.Column(), &v.Conditions))
}

func (s *screen) gearCard(v *schemaview.Sheet) fyne.CanvasObject {
	list, hint := kit.Column(), "click an item to add its dice"
	if s.unratedGear {
		// Unrated items are many, and need no room for a number.
		list, hint = kit.Grid(2), "click the right item to add a die"
	}
	return s.When(func() bool { return len(v.Gear) > 0 }, card("Gear", hint, s.conditions(list, &v.Gear)))
}

func (s *screen) SendCharacter() {
	owner, _ := s.tab.views.Character()
	s.Send.Character(owner)
}
