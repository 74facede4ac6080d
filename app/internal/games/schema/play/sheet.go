package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

func (p *pane) sheetBar() fyne.CanvasObject {
	views := p.tab.views
	// A group of one opens here, though its only character may be the guide's first try.
	board := p.when(func() bool { return len(p.openGroup.Group().Active()) <= 1 },
		kit.Link.Button("Running the game? Go to the guide's board", func() { views.Open(false) }).Within(320).LeavesFocus())
	// The bar is as tall as the party's, so that the switch between them holds still.
	return kit.Row(views.Chooser(&p.watchers), board, kit.Spacer(), p.optional(kit.Small.Line(""), &p.player.XP),
		p.button(kit.Quiet, &p.player.Send), p.menu(&p.frame.Table), views.Switch(&p.watchers)).
		Gap(4).Pad(p.sizes.cardStatus/2-2, 10)
}

// sheetView is one character's living sheet, with a roll of their own beside it.
func (p *pane) sheetView() fyne.CanvasObject {
	if p.noCharacters {
		return kit.Empty("No character yet", "Make one on the Characters tab, and play from their sheet here.")
	}
	const gap = 10
	v, roller := &p.player.Sheet, &p.player.Roller
	who := kit.Column(kit.Card(p.whose(kit.Title, v), p.luck(32, &v.Luck), p.health(&v.Health)), p.cuesCard(), p.backgroundsCard(v)).
		Gap(gap)
	what := kit.Column(p.skillsCard(v), p.gearCard(v), p.conditionsCard(v)).Gap(gap)
	cards := kit.NewScroll(kit.Row(kit.Grow(who), kit.Grow(what)).Gap(gap).Start().Pad(gap, gap+2))
	setup := p.whenSet(&roller.Choosing, kit.Column(p.style(&roller.Style), p.pool(roller), p.odds(&roller.Odds)).Gap(4+p.sizes.gap))
	thrown := kit.Column(p.diceTray(roller), p.luckBuys(&roller.Luck)).Gap(p.sizes.gap)
	panel := p.panel(p.prompt(&roller.Next), kit.Grow(kit.NewScroll(kit.Column(setup, thrown))), p.mainButton(&roller.Next.Main))
	return kit.Row(kit.Grow(cards), kit.Divider(), kit.Fixed(p.sizes.panel, panel)).Stretch()
}

func card(title, hint string, contents ...fyne.CanvasObject) *kit.Box {
	box := kit.Card(kit.Row(kit.Heading.Term(title), kit.Grow(kit.Small.Line(hint))).Gap(10)).Gap(6).Pad(10, 16)
	box.Add(contents...)
	return box
}

func (p *pane) cuesCard() fyne.CanvasObject {
	v := &p.player.Cues
	cues := p.text(kit.Body.Wrapped(""), derived(p, func() string { return strings.Join(v.Lines, "\n") }))
	rewarded := p.labelled(kit.Link.WithIcon("", theme.ContentAddIcon(), nil).Within(340), p.nth(&v.Controls, 0))
	return card(v.Title, "reward those who play to them", cues, kit.Row(rewarded))
}

func (p *pane) noneYet(sections *[]section) fyne.CanvasObject {
	return p.when(func() bool { return len(*sections) == 0 }, kit.Small.Wrapped("None yet. Choose them on the Characters tab."))
}

func (p *pane) backgroundsCard(v *schemaview.Sheet) fyne.CanvasObject {
	list := rows(p, kit.Column().Gap(8), &v.Backgrounds, func(p *pane, s *section) fyne.CanvasObject {
		heading := kit.Row(kit.Grow(p.text(kit.Strong.Line(""), &s.Title)), rows(p, kit.Row(), &s.Controls, (*pane).invoking))
		return kit.Column(heading, p.lines(kit.Small.Wrapped(""), s)).Gap(1)
	})
	return card("Backgrounds", "", list, p.noneYet(&v.Backgrounds))
}

func (p *pane) skillsCard(v *schemaview.Sheet) fyne.CanvasObject {
	list := rows(p, kit.Grid(2).Gap(6), &v.Fields, func(p *pane, s *section) fyne.CanvasObject {
		return kit.Column(p.text(kit.Label.Line(""), &s.Title), p.chips(&s.Controls)).Gap(2)
	})
	heading := kit.Row(p.term(kit.Heading, &v.SkillsTitle), kit.Grow(kit.Small.Line("click one to roll")), p.menu(&v.OtherSkills)).Gap(10)
	return kit.Card(heading, list, p.noneYet(&v.Fields)).Gap(2).Inset(6, 16, 12, 16)
}

func (p *pane) conditionsCard(v *schemaview.Sheet) fyne.CanvasObject {
	// The buttons stand above the list, which grows as they are clicked.
	taking := kit.Row(ofHeight(26, kit.Label.Line("Take")), kit.Grow(p.chips(&p.player.Harms)), p.button(kit.Chip, &p.player.Heal))
	line, _ := p.lineUnder(&v.AddCondition, nil, nil)
	return card("Conditions", "", taking.Gap(8).Start(), line, p.conditions(kit.Column(), &v.Conditions))
}

func (p *pane) gearCard(v *schemaview.Sheet) fyne.CanvasObject {
	list, hint := kit.Column(), "click an item to add its dice"
	if p.unratedGear {
		// Unrated items are many, and need no room for a number.
		list, hint = kit.Grid(2), "click the right item to add a die"
	}
	return p.when(func() bool { return len(v.Gear) > 0 }, card("Gear", hint, p.conditions(list, &v.Gear)))
}
