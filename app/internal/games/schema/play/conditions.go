package play

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func heldBy(g schema.Group, holder engine.ID) []schema.Ref {
	return refsTo(holder, engine.Where(schema.ConditionsOf(g, holder), func(c schema.Condition) bool { return !engine.Blank(c.Name) }))
}

func refsTo(holder engine.ID, conditions []schema.Condition) []schema.Ref {
	return engine.Map(bind.AtMost(conditions, mostListed), func(c schema.Condition) schema.Ref { return c.On(holder) })
}

func call(at schema.Ref) action { return with(schema.ToggleCall, at) }

func (s *screen) offerLevel(at schema.Ref) {
	s.choose(with(schema.PayWith, either(s.Group().Table.Roll.PayWith == at, schema.Ref{}, at)))
}

const spendTip = "Pay the next cost with a level of this, in place of luck"

// conditionHeading heads a holder's conditions. Only the scene's are said to add dice, since a character's are mostly harm.
func (s *screen) conditionHeading(title, add string, holder func() engine.ID) fyne.CanvasObject {
	hint := kit.Small.Sized(11.5).Line("")
	s.watch(func(g schema.Group) {
		hint.SetText(either(holder() == schema.SceneID && len(g.Table.Scenery) > 0, "click to add dice", ""))
	})
	button := kit.SmallButton(add, theme.ContentAddIcon(), func() { s.addCondition(holder()) })
	return kit.Row(kit.Label.Term(title), kit.Grow(hint), button).Gap(6)
}

func (s *screen) conditionRows() *kit.Rows[schema.Ref] { return s.conditionRowsIn(kit.Column()) }

func (s *screen) conditionRowsIn(box *kit.Box) *kit.Rows[schema.Ref] {
	return kit.NewRows(box.Gap(1), func(int) (fyne.CanvasObject, func(schema.Ref)) {
		var at schema.Ref
		name, notes := kit.Body.Wrapped(""), kit.Small.Wrapped("")
		button := kit.Quiet.Around(kit.Column(name, notes).Pad(2, 6), nil)
		rating := kit.NewStepper("", func(to int) { s.rate(at, to) })
		more := kit.SmallButton("More", theme.MoreVerticalIcon(), nil)
		more.OnTapped = func() { s.Menu(more, s.conditionMenu(at)...) }
		button.OnSecondary = more.OnTapped
		return kit.OnHover(kit.Row(kit.Grow(button), rating.Box, more).Gap(1), rating.Box, more), func(shown schema.Ref) {
			g := s.Group()
			c, _ := shown.Find(g)
			_, stage, _ := g.Rules.StageOf(c)
			at = shown
			name.SetText(kit.Brief(c.Name))
			notes.SetOrHide(conditionNotes(g, at, c))
			button.Called("Call " + c.Name).Tip(stage.Summary).SetSelected(schema.Called(g, at))
			button.OnTapped = func() { s.choose(call(at)) }
			if owner, rolls := s.shown(); !rolls && owner.ID == at.Holder {
				button.OnTapped = more.OnTapped
			}
			rating.Called(c.Name).SetValue(c.Rating, -1, schema.MaxRating+1)
			if c.Rating == 0 {
				rating.SetText("–")
			}
			_, onFoe := g.Table.Foe(at.Holder)
			kit.ShowIf(c.Rating > 0 || !onFoe && (!c.Gear || !g.Rules.UnratedGear()), rating.Box)
			more.Called("More for " + c.Name)
		}
	})
}

// rate sets a rating. At 0 the row goes and the next moves under the pointer, so a click that has not moved does not lower that one too.
func (s *screen) rate(at schema.Ref, to int) {
	if s.rowWent && s.ClickedInPlace() {
		return
	}
	if s.Try(either(to <= 0, "Remove ", "Rate ")+kit.Brief(at.Name), with2(schema.RateCondition, at, to)) {
		s.rowWent = to <= 0
	}
}

func conditionNotes(g schema.Group, at schema.Ref, c schema.Condition) string {
	penalty := g.Rules.PenaltyOf(c)
	return joinWritten(" · ", either(penalty > 0, "−"+engine.Count(penalty, "die"), ""), string(c.Quality), c.Note,
		either(c.Rating == schema.MaxRating && c.Trouble != "", "Trouble: "+c.Trouble, ""),
		either(g.Table.Roll.Hindering(c) > 0, "in the way", ""), either(g.Table.Roll.PayWith == at, "pays next", ""))
}

func (s *screen) conditionMenu(at schema.Ref) []*fyne.MenuItem {
	g := s.Group()
	c, _ := at.Find(g)
	name, called := kit.Brief(c.Name), schema.Called(g, at)
	items := []*fyne.MenuItem{item(either(called, "Take it out of the pool", "It helps: add its dice to the pool"),
		func() { s.choose(call(at)) })}
	if !s.onSheet {
		danger, _ := g.Rules.FindStake(c.HindersWith().Key)
		label := fmt.Sprintf("It gets in the way: lay %s on %s", engine.Count(max(c.Rating, 1), "token"), danger.Name)
		items = append(items, fyne.NewMenuItem(either(g.Table.Roll.Hindering(c) > 0, "It is no longer in the way", label), func() {
			s.arrange(name+" in the way", with(schema.Hinder, at))
		}))
	}
	if c.Spendable {
		pays := fyne.NewMenuItem(g.Rules.Reword(spendTip), func() { s.offerLevel(at) })
		pays.Checked = g.Table.Roll.PayWith == at
		items = append(items, pays)
	}
	return append(items, fyne.NewMenuItemSeparator(), item("Edit…", func() { s.editCondition(at) }),
		item("Remove it", func() { s.Try("Remove "+name, with2(schema.RateCondition, at, 0)) }))
}
