package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

const (
	// mostRollers have buttons; the rest are in a menu.
	mostRollers = 6
	// mostListed bounds any other list of a user's making.
	mostListed = 30
)

func (s *screen) topBar() fyne.CanvasObject {
	rollers := kit.NewRows(kit.Row().Gap(6), func(int) (fyne.CanvasObject, func(schema.Character)) { return s.roller() })
	more := s.menu("More", func(g schema.Group) []*fyne.MenuItem {
		return engine.Map(bind.AtMost(g.Attending(), 2*mostListed), func(c schema.Character) *fyne.MenuItem {
			return item(c.Title(), func() { s.hand(with(schema.ChooseRoller, c.ID)) })
		})
	})
	guest := kit.Quiet.Button("Guest", func() { s.hand(with(schema.ChooseGuest, "")) }).Tip("An ally or a visitor rolls, with a pool that you type in")
	sessions := &sessions.Bar[schema.Rules, schema.Character, schema.Table]{OpenGroup: s.openGroup, End: schema.EndSession,
		Start: func(g schema.Group, date campaign.Date) (schema.Group, error) {
			return schema.StartSession(g, date, g.Table.Roll.UnderWay())
		}}
	resume := kit.Link.Button("Resume", func() { s.Try("Resume the action", with2(schema.StartSession, s.Today(), true)) }).
		Tip("Start a session in the middle of paused action, without refilling luck")
	bar := kit.Row(kit.Grow(rollers.Box), more, guest, kit.Share(0.001, kit.Row()), kit.Fixed(1, kit.Column(kit.Fixed(24, kit.Stack().On(kit.Line)))),
		kit.Quiet.Button("Cues", s.showCues).Tip("Everyone's cues, and who has rewarded whom"), s.menu("Table", s.tableMenu), sessions.Build(), resume)
	s.watch(func(g schema.Group) {
		here := g.Attending()
		shown := bind.AtMost(here, mostRollers)
		roller, known := schema.RollerOf(g)
		if known && !slices.ContainsFunc(shown, func(c schema.Character) bool { return c.ID == roller.ID }) {
			shown = engine.With(bind.AtMost(shown, mostRollers-1), roller)
		}
		rollers.Set(shown)
		guest.SetSelected(!known)
		kit.ShowIf(len(here) > mostRollers, more)
		kit.ShowIf(!g.InSession() && len(g.Sessions) > 0, resume)
		sessions.Ending = fmt.Sprintf("Everyone who took part earns %d XP; the Table menu sets the pace. %s refills when the next session starts.", g.Rules.SessionXP(), g.Rules.Luck())
		sessions.Show()
	})
	return bar.Gap(6).Pad(4, 10)
}

// hand changes who rolls. It is a step only if that throws away part of a roll, and then it says so.
func (s *screen) hand(act action) {
	s.DismissMessage()
	before := s.Group()
	if after, _ := act(before); !before.Table.Roll.UnderWay() || schema.SameRoller(before, after) {
		s.choose(act)
	} else if s.Try("Change the roller", act) {
		s.Say("The roll starts afresh: " + kit.Brief(schema.RollerName(before)) + "'s dice are put away and any costs given back. Undo brings them back.")
	}
}

func (s *screen) roller() (fyne.CanvasObject, func(schema.Character)) {
	name, luck := kit.Strong.Line(""), kit.Small.Line("")
	award := kit.SmallButton("", theme.ContentAddIcon(), nil)
	button := kit.Plain.Around(kit.Row(kit.Grow(kit.Column(name, luck)), award).Inset(1, 4, 1, 10), nil)
	return kit.UpTo(150, button), func(c schema.Character) {
		g := s.Group()
		roller, _ := schema.RollerOf(g)
		name.SetText(c.Title())
		luck.SetText(fmt.Sprintf("%s %d/%d", g.Rules.Luck(), schema.LuckLeft(g.Rules, c), schema.MaxLuck(g.Rules, c).Sum()))
		button.SetSelected(roller.ID == c.ID)
		button.OnTapped = func() { s.hand(with(schema.ChooseRoller, c.ID)) }
		award.Called("Reward " + c.Title()).Tip("Award 1 for playing to someone's cue")
		award.OnTapped = func() { s.Try("Reward "+kit.Brief(c.Title()), with(schema.AwardCue, schema.Award{To: c.ID})) }
	}
}
