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

// lobbyView is the tab between Conflicts: the party on one side, and the Conflicts to start or resume on the other.
func (s *screen) lobbyView(v *rview.Lobby) *kit.Box {
	s.lobby = v
	listing := func() bool { return len(v.Party) > 0 && v.Challenge == nil }
	nobody := s.When(func() bool { return len(v.Party) == 0 && v.Challenge == nil }, kit.Empty("Nobody is here yet",
		"Make characters on the Characters tab, or tick who is here. Players with paper sheets can join any Conflict by name."))
	hint := kit.Small.Wrapped("Click a PC to use a Trait, take the session's free Resource, trade away a Setback or write a Secret.")
	party := kit.Column(
		kit.Row(kit.Grow(kit.Title.Line("The party")), s.views.Switch(s.Form)).Inset(4, 0, 0, 0),
		s.buttons(kit.Row().Gap(6), kit.Plain, &v.Tools),
		kit.Grow(kit.Stack(s.When(listing, rowsInSight(s, 64, &v.Party, s.member)), nobody, bind.Maybe(s, &v.Challenge, s.challenge))),
		s.When(listing, hint),
	).Gap(8).Inset(0, 8, 6, 16)

	none := func() bool { return len(v.Conflicts) == 0 }
	unprepared := s.When(none, kit.Empty("No Conflict is prepared",
		"A Conflict is any struggle worth playing out: a fight, an inquiry, an awkward dinner. One can start with nothing filled in."))
	adding := func(weight kit.Weight) *kit.Box {
		prepare := weight.WithIcon("Prepare a Conflict", theme.ContentAddIcon(), s.prepare)
		return kit.Row(kit.Grow(prepare), kit.Plain.Button("Ready-made and saved…", s.askForConflict)).Gap(6)
	}
	conflicts := kit.Column(
		kit.Title.Term("Conflicts"), kit.Grow(kit.Stack(rowsInSight(s, 124, &v.Conflicts, s.conflictCard), unprepared)),
		s.When(func() bool { return !none() }, adding(kit.Plain)), s.When(none, adding(kit.Primary)),
	).Gap(10).Pad(8, 12).On(kit.Sidebar)
	footer := s.footer("Nothing has happened yet.", sessions.Bar(s.openGroup, s.Form)).Gap(8).Pad(4, 14)
	return kit.Column(kit.Grow(s.besidePanel(party, conflicts)), kit.Divider(), footer)
}

// rowsInSight is a scrolling list whose items are worked out only as they come into sight.
func rowsInSight[T any](s *screen, pitch float32, items *[]func() T, build func(*T) fyne.CanvasObject) fyne.CanvasObject {
	rows := kit.NewScrollRows(pitch, func() (fyne.CanvasObject, func(func() T)) {
		row, show := bind.Part(s, build)
		return row, func(item func() T) { show(item()) }
	})
	s.Watch(func() { rows.Set(*items) })
	return rows
}

var focusInks = map[view.Tone]kit.Colour{view.Loud: kit.Accent, view.Quiet: kit.Muted, view.Good: kit.Good}

func (s *screen) member(m *rview.Member) fyne.CanvasObject {
	skills, focus, secret := kit.NewBadge(), kit.NewBadge(), kit.NewBadge()
	secret.Set("Needs a Secret", kit.Accent)
	s.Watch(func() {
		skills.Set(m.Skills, kit.Muted)
		focus.Set(m.Focus.Value, focusInks[m.Focus.Tone])
	})
	who := kit.Column(s.Text(kit.Strong.Line("").Fitted(28), &m.Sheet.Label), s.Text(kit.Small.Line("").Fitted(26), &m.Scores))
	holds := kit.Row(kit.Grow(s.textOr(kit.Body.Line("").Fitted(28), &m.Resources, "No Resources")),
		s.WhenSet(&m.NeedsSecret, secret.Box), skills.Box, kit.Fixed(72, kit.Row(focus.Box))).Gap(8)
	carried := s.Optional(kit.Small.In(kit.Caution).Line("").Fitted(26), &m.Carried)
	face := kit.Row(kit.Fixed(200, who), kit.Grow(kit.Column(holds, carried))).Gap(8).Pad(0, 14)
	return kit.Stack(s.Acts(kit.Plain.Around(face, nil).Rounded(8), &m.Sheet)).Inset(0, 0, 6, 0)
}

func (s *screen) conflictCard(c *rview.Card) fyne.CanvasObject {
	start := func(weight kit.Weight, tone view.Tone) *kit.Button {
		return s.Labelled(weight.WithIcon("", theme.MediaPlayIcon(), nil), s.InTone(tone, &c.Start))
	}
	duplicate := s.Acts(kit.IconButton("", theme.ContentCopyIcon(), nil), &c.Copy)
	discard := s.Acts(kit.IconButton("", theme.DeleteIcon(), nil), &c.Delete)
	prepared := kit.Row(start(kit.Primary, view.Loud), start(kit.Plain, view.Plain), s.Button(kit.Quiet, &c.Edit),
		s.Acts(kit.Quiet.Button("Save or send…", nil), &c.Keep), kit.Spacer(), duplicate, discard).Gap(4)
	resume := kit.Row(s.Labelled(kit.Primary.WithIcon("", theme.MediaPlayIcon(), nil), &c.Resume))
	card := kit.Column(
		s.Text(kit.Heading.Sized(17).Line(""), &c.Name), s.textOr(kit.Small.In(kit.Ink).Line("").Fitted(28), &c.Goal, "No Goal yet"),
		s.Text(kit.Small.Line(""), &c.Size), kit.Stack(s.Beside(&c.Start, prepared), resume).Inset(3, 0, 0, 0),
	).Inset(6, 8, 6, 14).On(kit.Surface).Rounded(8)
	s.Watch(func() {
		card.Edged(kit.Line)
		if c.Resume.Shown() {
			card.Edged(kit.Accent)
		}
	})
	return kit.OnHover(kit.Stack(card).Inset(0, 0, 8, 0), duplicate, discard)
}

// challenge is the Narrated Challenge or Contest being entered, in the party's place.
func (s *screen) challenge(v *rview.Challenge) *kit.Box {
	tiers := s.When(func() bool { return !v.Tiers.Empty() }, s.section(kit.Label, &v.Tiers))
	other := kit.Column(s.party("Rival", &v.Rival), tiers, s.counts(&v.TierCounts)).Gap(8).Pad(12, 12)
	result := kit.Column(s.Text(kit.Heading.Wrapped(""), &v.Result), s.Text(kit.Small.Wrapped(""), &v.Sums))
	parties := kit.Row(kit.Grow(kit.NewScroll(s.party("Who", &v.By).Pad(12, 12))), kit.Divider(), kit.Grow(kit.NewScroll(other)))
	foot := kit.Row(kit.Grow(result), s.Button(kit.Plain, &v.Cancel), s.Button(kit.Primary, &v.Apply)).Gap(8).Pad(10, 16)
	return kit.Column(kit.Grow(parties.Stretch()), kit.Divider(), foot).On(kit.Surface).Edged(kit.Line).Rounded(10)
}

// party is one character's side of a Challenge.
func (s *screen) party(word string, v *rview.Party) *kit.Box {
	who := kit.Row(callLabel(word, ""), s.Labelled(kit.Plain.WithIcon("", theme.MenuDropDownIcon(), nil), &v.Who))
	box := kit.Column(who, s.callRow(&v.With, &supplyRoom{}), s.callRow(&v.Boost, &supplyRoom{})).Gap(6)
	s.Beside(&v.Who, box)
	return box
}
