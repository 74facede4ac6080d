package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/app/internal/view"
)

// lobby is the tab between Conflicts: the party on one side, and the Conflicts to start or resume on the other.
type lobby struct {
	*screen
	form                    bind.Form
	view                    rview.Lobby
	box, nobody, unprepared *kit.Box
	hint                    *kit.Text
	tools                   *kit.Rows[bind.Chip]
	party                   *kit.ScrollRows[func() rview.Member]
	conflicts               *kit.ScrollRows[func() rview.Card]
	adding                  *kit.Box
	challenging             *challenge
}

func newLobby(s *screen) *lobby {
	l := &lobby{screen: s, tools: bind.Buttons(kit.Row().Gap(6), kit.Plain), challenging: newChallenge(s)}
	l.party, l.conflicts = kit.NewScrollRows(64, l.partyRow), kit.NewScrollRows(124, l.conflictRow)
	l.hint = kit.Small.Wrapped("Click a PC to use a Trait, take the session's free Resource, trade away a Setback or write a Secret.")
	l.nobody = kit.Empty("Nobody is here yet",
		"Make characters on the Characters tab, or tick who is here. Players with paper sheets can join any Conflict by name.")
	adding := func(weight kit.Weight) *kit.Box {
		return kit.Row(
			kit.Grow(weight.WithIcon("Prepare a Conflict", theme.ContentAddIcon(), s.prepare)),
			kit.Plain.Button("Ready-made and saved…", s.askForConflict),
		).Gap(6)
	}
	l.adding = adding(kit.Plain)
	first := adding(kit.Primary)
	l.unprepared = kit.Empty("No Conflict is prepared",
		"A Conflict is any struggle worth playing out: a fight, an inquiry, an awkward dinner. One can start with nothing filled in.",
	)
	party := kit.Column(
		kit.Row(kit.Grow(kit.Title.Line("The party")), s.views.Switch(&l.form)).Inset(4, 0, 0, 0), l.tools.Box,
		kit.Grow(kit.Stack(l.party, l.nobody, l.challenging.box)), l.hint,
	).Gap(8).Inset(0, 8, 6, 16)
	conflicts := kit.Column(
		kit.Title.Term("Conflicts"), kit.Grow(kit.Stack(l.conflicts, l.unprepared)), l.adding, first,
	).Gap(10).Pad(8, 12).On(kit.Sidebar)
	l.form.Watch(func() { kit.ShowIf(!l.adding.Visible(), first) })
	columns, laidWidth := kit.Row().Stretch(), float32(0)
	// The columns are as wide as My sheet's, so that the switch between the two stays under the pointer.
	l.form.Watch(func() {
		if width := s.panelWidth(); width != laidWidth {
			laidWidth = width
			columns.Set(kit.Grow(party), kit.Divider(), kit.Fixed(width, conflicts))
		}
	})
	footer := kit.Row(kit.Grow(s.lastLine(&l.form, "Nothing has happened yet.")), sessions.LogButton(s.openGroup), s.sessions.Build())
	l.box = kit.Column(kit.Grow(columns), kit.Divider(), footer.Gap(8).Pad(4, 14).On(kit.Surface))
	return l
}

func (l *lobby) show() fyne.CanvasObject {
	l.view = rview.LobbyOf(l.Group())
	party, cards, challenging := l.view.Party, l.view.Conflicts, l.view.Challenge != nil
	kit.ShowIf(len(cards) > 0, l.adding)
	l.form.Show()
	l.sessions.Show()
	l.party.Set(party)
	l.conflicts.Set(cards)
	kit.ShowIf(len(party) > 0 && !challenging, l.party, l.hint)
	kit.ShowIf(len(party) == 0 && !challenging, l.nobody)
	kit.ShowIf(len(cards) == 0, l.unprepared)
	kit.ShowIf(challenging, l.challenging.box)
	if challenging {
		l.challenging.show(*l.view.Challenge)
	}
	l.tools.Set(l.controls.Chips(l.view.Tools))
	return l.box
}

func (l *lobby) partyRow() (fyne.CanvasObject, func(func() rview.Member)) {
	name, scores, holds := kit.Strong.Line("").Fitted(28), kit.Small.Line("").Fitted(26), kit.Body.Line("").Fitted(28)
	carried := kit.Small.In(kit.Caution).Line("").Fitted(26)
	skills, focus, secret := kit.NewBadge(), kit.NewBadge(), kit.NewBadge()
	b := kit.Plain.Around(kit.Row(
		kit.Fixed(200, kit.Column(name, scores)),
		kit.Grow(kit.Column(kit.Row(kit.Grow(holds), secret.Box, skills.Box, kit.Fixed(72, kit.Row(focus.Box))).Gap(8), carried)),
	).Gap(8).Pad(0, 14), nil).Rounded(8)
	return kit.Stack(b).Inset(0, 0, 6, 0), func(build func() rview.Member) {
		m := build()
		l.controls.Chip(m.Sheet).ApplyTo(b)
		name.SetText(m.Sheet.Label)
		scores.SetText(m.Scores)
		showOr(holds, m.Resources, "No Resources")
		carried.SetOrHide(m.Carried)
		skills.Set(m.Skills, kit.Muted)
		focus.Set(m.Focus.Value, map[view.Tone]kit.Colour{view.Loud: kit.Accent, view.Quiet: kit.Muted, view.Good: kit.Good}[m.Focus.Tone])
		secret.Set("Needs a Secret", kit.Accent)
		kit.ShowIf(m.NeedsSecret, secret.Box)
	}
}

func (l *lobby) conflictRow() (fyne.CanvasObject, func(func() rview.Card)) {
	name, size, goal := kit.Heading.Sized(17).Line(""), kit.Small.Line(""), kit.Small.In(kit.Ink).Line("").Fitted(28)
	resume, start := kit.Primary.WithIcon("Resume", theme.MediaPlayIcon(), nil), kit.Plain.WithIcon("Start", theme.MediaPlayIcon(), nil)
	edit := kit.Quiet.Button("Edit", nil)
	duplicate, discard := kit.IconButton("", theme.ContentCopyIcon(), nil), kit.IconButton("", theme.DeleteIcon(), nil)
	keep := kit.Quiet.Button("Save or send…", nil)
	startNext := kit.Primary.WithIcon("Start", theme.MediaPlayIcon(), nil)
	prepared := kit.Row(startNext, start, edit, keep, kit.Spacer(), duplicate, discard).Gap(4)
	buttons := kit.Stack(prepared, kit.Row(resume)).Inset(3, 0, 0, 0)
	card := kit.Column(name, goal, size, buttons).Inset(6, 8, 6, 14).On(kit.Surface).Rounded(8)
	return kit.OnHover(kit.Stack(card).Inset(0, 0, 8, 0), duplicate, discard), func(build func() rview.Card) {
		c, chip := build(), l.controls.Chip
		name.SetText(c.Name)
		size.SetText(c.Size)
		showOr(goal, c.Goal, "No Goal yet")
		card.Edged(kit.Line)
		if c.Resume.Shown() {
			card.Edged(kit.Accent)
		}
		kit.ShowIf(!c.Resume.Shown(), prepared)
		chip(c.Resume).ApplyTo(resume)
		chip(c.Start.If(c.Start.Tone == view.Loud)).ShowOn(startNext)
		chip(c.Start.If(c.Start.Tone != view.Loud)).ShowOn(start)
		chip(c.Edit).ApplyTo(edit)
		chip(c.Keep).ApplyTo(keep)
		chip(c.Copy).ApplyTo(duplicate)
		chip(c.Delete).ApplyTo(discard)
	}
}
