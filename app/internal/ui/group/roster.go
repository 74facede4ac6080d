package group

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

const (
	rosterPitch               = 34
	rosterXP, rosterRetire    = 66, 58
	rosterName, rosterProblem = 1.4, 1.5
)

type roster[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	listed []C
}

// rosterPage lists the characters with their players, attendance, problems and XP.
func rosterPage[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	s, form := &roster[R, C, T]{OpenGroup: open}, &bind.Form{Waits: true}
	name := kit.NewEntry("Group name", "Name your group", func(text string) {
		group := open.Group()
		group.Name = text
		open.Do(engine.Step{Label: "Rename the group", Run: "group name"}, group)
	})
	name.OnKey = kit.IsEnter
	query := kit.NewSearch("Search the roster", "Character or player", func(string) { form.Show() })
	count, rows := kit.Strong.Line(""), kit.NewScrollRows(rosterPitch, s.row)
	none := kit.Small.Wrapped("Nobody here matches that.").Centred()
	award := kit.Primary.Button("Award XP…", func() { sessions.AwardLatest(open) }).
		Tip("Pay everyone who took part, and close the session")

	tools := kit.Row(count,
		kit.Link.Button("All", func() { s.attendAll(true) }).Tip("Tick everyone listed"),
		kit.Link.Button("None", func() { s.attendAll(false) }).Tip("Untick everyone listed"),
		kit.Spacer(), open.OrderMenu(form), kit.Fixed(180, query)).Gap(4).Inset(8, 10, 6, 14)
	headings := rosterLine(kit.Row(kit.Label.Line("Attending")).Pad(0, 6), kit.Label.Line("Player"),
		kit.Row(kit.Label.Line("Open problems")).Pad(0, 6), kit.Label.Line("To spend").Centred(), kit.Row())
	list := kit.Column(tools, headings.Inset(0, 14, 4, 8), kit.Divider(), none, kit.Grow(rows)).
		Inset(0, 1, 6, 1).On(kit.Surface).Edged(kit.Line).Rounded(10)
	proposals, ties := Proposals(open, form).Rounded(10), looseTies(open, form)
	side := form.When(func() bool { return proposals.Visible() || ties.Visible() }, kit.Column(proposals, kit.Grow(ties)).Gap(12))
	working := kit.Row(kit.Grow(list), kit.Fixed(260, side)).Gap(12).Stretch()
	empty := kit.Empty("Nobody is in this group yet",
		"Take in the files that your players sent, or go to the Characters tab to make a character or a whole party.",
		kit.Primary.WithIcon("Import files…", theme.FolderOpenIcon(), open.Import))
	shownBefore := false
	form.Watch(func() {
		group := open.Group()
		name.SetValue(group.Name)
		// A new group has a stand-in for a name, which typing should replace.
		if len(group.Characters) == 0 && !shownBefore {
			open.Focus(name)
			open.Then(name.SelectAll)
		}
		shownBefore = true
		kit.ShowIf(len(group.Characters) > 0, working, award)
		kit.ShowIf(len(group.Characters) == 0, empty)
		count.SetText(fmt.Sprintf("%d of %d attending", group.AttendingCount(), len(group.Active())))
		s.listed = s.matching(query.Text)
		rows.Set(s.listed)
		kit.ShowIf(len(s.listed) == 0, none)
	})
	top := kit.Row(kit.Label.Line("Group"), kit.UpTo(340, name), kit.Spacer(), award).Gap(8)
	return ui.Tab{
		Content: kit.Column(top, kit.Grow(kit.Stack(working, empty))).Gap(10).Pad(12, 16),
		Show:    form.Show, Find: func() { s.Focus(query) },
	}
}

func rosterLine(name, player, problems, xp, retire fyne.CanvasObject) *kit.Box {
	return kit.Row(kit.Share(rosterName, name), kit.Share(0.7, player),
		kit.Share(rosterProblem, problems), kit.Fixed(rosterXP, xp), kit.Fixed(rosterRetire, retire)).Gap(6)
}

// matching lists those whom a search finds, with the retired last.
func (s *roster[R, C, T]) matching(query string) []C {
	name, player := func(c C) string { return c.Who().Title() }, func(c C) string { return c.Who().Player }
	found := search.Filter(s.Sorted(s.Group().Characters), query, name, player)
	retired := func(c C) bool { return c.Who().Retired }
	return append(engine.Where(found, func(c C) bool { return !retired(c) }), engine.Where(found, retired)...)
}

func (s *roster[R, C, T]) attendAll(here bool) {
	group, changed := s.Group(), false
	for _, c := range s.listed {
		if profile := c.Who(); !profile.Retired && profile.Absent == here {
			profile.Absent = !here
			group, changed = group.Putting(c.WithProfile(profile)), true
		}
	}
	if changed {
		label := "Untick everyone"
		if here {
			label = "Tick everyone"
		}
		s.Do(engine.Step{Label: label}, group)
	}
}

func (s *roster[R, C, T]) row() (fyne.CanvasObject, func(C)) {
	var who campaign.Profile
	var open engine.Problems
	tick := kit.NewNameCheck(func(here bool) { sessions.SetAttending(s.OpenGroup, who, here) })
	player, mark, words := kit.Small.Line("").Fitted(28), kit.NewIcon(theme.ConfirmIcon(), kit.Good), kit.Small.Line("").Fitted(28)
	problems := kit.Quiet.Around(kit.Row(mark, kit.Grow(words)).Gap(6).Pad(0, 4), nil).SkipTab()
	problems.OnTapped = func() { s.openProblems(problems, who.ID, open) }
	xp := kit.Link.Button("", func() { SpendXP(s.OpenGroup, who.ID) }).Tip("Open the XP ledger").SkipTab()
	verb := kit.Small.Line("").Centred()
	retire := kit.Quiet.Around(kit.Stack(verb).Pad(6, 4), func() { s.retire(who) }).SkipTab()
	line := rosterLine(tick.Button, player, problems, xp, retire).Inset(0, 14, 0, 8)
	return kit.Column(kit.Grow(line), kit.Divider()), func(c C) {
		who = c.Who()
		tick.SetLabel(who.Title())
		tick.SetValue(!who.Absent && !who.Retired)
		tick.Button.SetEnabled(!who.Retired)
		player.SetText(who.Player)
		xp.Called("XP of " + who.Title()).SetLabel(fmt.Sprintf("%d XP", who.XP.Unspent()))
		open = engine.Where(s.Book.Check(s.Group().Rules, c), func(p engine.Problem) bool {
			return !p.Agreed && p.Severity >= engine.Warning
		})
		problems.Called("Problems of " + who.Title()).Tip("Open the character")
		retire.Called("Retire " + who.Title()).Tip("Keep the character, but leave it out of sessions and packets")
		verb.SetText("Retire")
		words.SetColour(kit.Muted)
		switch {
		case who.Retired:
			mark.Set(theme.HistoryIcon(), kit.Muted)
			words.SetText("Retired")
			retire.Called("Restore " + who.Title()).Tip("Bring the character out of retirement")
			verb.SetText("Restore")
		case len(open) == 0:
			mark.Set(theme.ConfirmIcon(), kit.Good)
			words.SetText("None")
		default:
			mark.Set(ui.ProblemMark(open[0]))
			words.Set(open[0].Mend, kit.Ink)
			if len(open) > 1 {
				words.SetText(fmt.Sprintf("%d things to mend", len(open)))
			}
			problems.Tip(open[0].Why + " " + open[0].Mend)
		}
	}
}

// openProblems goes straight to a lone problem, and lists several to choose from.
func (s *roster[R, C, T]) openProblems(under fyne.CanvasObject, id engine.ID, open engine.Problems) {
	const most = 12 // a longer menu would leave the window; the form lists them all
	switch len(open) {
	case 0:
		s.GoToCharacter(id, nil)
	case 1:
		s.GoToCharacter(id, &open[0])
	default:
		s.Menu(under, engine.Map(open[:min(len(open), most)], func(p engine.Problem) *fyne.MenuItem {
			return fyne.NewMenuItem(kit.Brief(p.Mend), func() { s.GoToCharacter(id, &p) })
		})...)
	}
}

func (s *roster[R, C, T]) retire(who campaign.Profile) {
	name := kit.Brief(who.Title())
	restore := func() { s.EditProfile("Restore "+name, who.ID, func(p *campaign.Profile) { p.Retired = false }) }
	if who.Retired {
		restore()
		return
	}
	s.EditProfile("Retire "+name, who.ID, func(p *campaign.Profile) { p.Retired = true })
	s.Say(name+" is retired, and now stands at the foot of the roster.", kit.Action{Label: "Restore", Do: restore})
}
