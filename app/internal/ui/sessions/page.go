package sessions

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// sessionsPage is the page of sessions: a list, newest first, beside the record of one.
type sessionsPage[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	// number is the session in view, and known how many there were when it was chosen.
	number, known int
	list          *kit.List[int]
	// session is the one in view.
	session        bind.Field[campaign.Session]
	toggle         *kit.Button
	working, empty *kit.Box
}

// Page is the Group tab's page of sessions.
func Page[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	s := &sessionsPage[R, C, T]{OpenGroup: open}
	s.session = bind.Field[campaign.Session]{Form: &bind.Form{}, Get: s.inView, Set: s.edit}
	s.list = kit.NewTitledList(8, s.describe)
	s.list.OnChosen = func(i int) {
		s.number = len(s.Group().Sessions) - i
		s.show()
	}
	s.toggle = kit.Primary.Button("", s.startOrEnd)
	side := kit.Column(
		s.toggle, kit.Grow(s.list),
		kit.Plain.WithIcon("Recap…", theme.DocumentIcon(), func() { showRecap(open, s.number, "") }), LogButton(open),
	).Gap(8).Inset(16, 0, 12, 16)
	s.working = kit.Row(kit.Fixed(236, side), kit.Grow(kit.NewScroll(s.record().Pad(16, 16)))).Stretch()
	s.empty = kit.Empty("No sessions yet",
		"A session keeps its date, who came, your notes and the log of play. Start one now, or just award XP once you have played.",
		kit.Primary.Button("Start session", s.startOrEnd), kit.Plain.Button("Award XP…", func() { AwardLatest(open) }), LogButton(open))
	step := func(key fyne.KeyName) { s.list.Step(key) }
	return ui.Tab{Content: kit.Stack(s.working, s.empty), Show: s.show, OnKey: step, GoTo: s.goTo}
}

// goTo shows the session that a step edited, whose number it holds as its Section.
func (s *sessionsPage[R, C, T]) goTo(step engine.Step) {
	if number, err := strconv.Atoi(string(step.Section)); err == nil && number > 0 {
		s.number = number
		s.show()
	}
}

const sessionTitle = "Session %d"

func (s *sessionsPage[R, C, T]) describe(number int) (title, about string) {
	// Undo can take a session away before the list hears of it.
	if number > len(s.Group().Sessions) {
		return "", ""
	}
	session, state := s.Group().Sessions[number-1], "under way"
	if session.Ended {
		state = fmt.Sprintf("%d took part", len(session.Attended))
	}
	return fmt.Sprintf(sessionTitle, number), engine.Join(" · ", string(session.Date), state)
}

func (s *sessionsPage[R, C, T]) show() {
	group := s.Group()
	count := len(group.Sessions)
	kit.ShowIf(count > 0, s.working)
	kit.ShowIf(count == 0, s.empty)
	if count != s.known || s.number > count {
		s.number, s.known = count, count
	}
	if count == 0 {
		return
	}
	s.toggle.SetLabel(fmt.Sprintf("Start session %d", count+1))
	if group.InSession() {
		s.toggle.SetLabel("End and award XP…")
	}
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = count - i
	}
	s.Then(func() { s.list.Set(numbers, count-s.number) })
	s.session.Show()
}

func (s *sessionsPage[R, C, T]) startOrEnd() {
	if s.Group().InSession() {
		AwardLatest(s.OpenGroup)
	} else {
		start(s.OpenGroup)
	}
}

func (s *sessionsPage[R, C, T]) record() *kit.Box {
	title, who, carried := kit.Title.Line(""), kit.Body.Wrapped(""), kit.Small.In(kit.Ink).Wrapped("")
	awards := kit.Plain.Button("Attendance and XP…", func() { awardXP(s.OpenGroup, s.number) })
	reminder := kit.Column(kit.Label.Line("From last time"), carried).Gap(2).Pad(8, 12).On(kit.Paper).Rounded(8)
	s.session.Watch(func(session campaign.Session) {
		if s.number == 0 {
			return
		}
		title.SetText(fmt.Sprintf(sessionTitle, s.number))
		who.SetText(s.attendance(session))
		kit.ShowIf(session.Ended, awards)
		carried.SetText("")
		if s.number > 1 {
			last := s.Group().Sessions[s.number-2]
			carried.SetText(engine.Join("\n", page.Prefixed("Run by ", last.NextRunBy), strings.TrimSpace(last.Agenda)))
		}
		kit.ShowIf(carried.Text() != "", reminder)
	})
	notes := func(name, hint string, place func(*campaign.Session) *string) fyne.CanvasObject {
		return kit.Labelled(name, bind.Notes(bind.Inside(s.session, place), name, hint))
	}
	runBy := func(session *campaign.Session) *string { return &session.NextRunBy }
	return kit.Column(
		kit.Card(kit.Row(kit.Grow(title), s.date(), awards).Gap(10), who, reminder,
			notes("Notes", "Your own. They stay out of sent files, and out of a recap unless you ask.",
				func(s *campaign.Session) *string { return &s.Notes }),
			notes("Decisions", "What the group agreed, one to a line", func(s *campaign.Session) *string { return &s.Decisions })),
		kit.Card(kit.Heading.Line("Next time"), kit.Row(
			kit.Share(2, notes("Agenda items", "What to bring up, one to a line", func(s *campaign.Session) *string { return &s.Agenda })),
			kit.Grow(kit.Labelled("Who runs it", bind.Text(bind.Inside(s.session, runBy), "Who runs it", "A volunteer"))),
		).Gap(12).Start()),
	).Gap(12)
}

func (s *sessionsPage[R, C, T]) attendance(session campaign.Session) string {
	group := s.Group()
	names := func(ids []engine.ID) string { return engine.Series(engine.Map(group.Names(ids), kit.Brief), "and") }
	present := cmp.Or(names(group.Attendance(s.number)), "nobody")
	if !session.Ended {
		return "Here now, as ticked on the roster: " + present
	}
	return engine.Join("\n", "Took part: "+present, page.Prefixed("Sent a summary: ", names(session.Summaries)))
}

// date is a field that keeps the last good date while a new one is being typed.
func (s *sessionsPage[R, C, T]) date() fyne.CanvasObject {
	hint := kit.Small.In(kit.Bad).Line("")
	date := bind.Inside(s.session, func(session *campaign.Session) *string { return (*string)(&session.Date) })
	entry := kit.NewEntry("Date", "Year-month-day", func(text string) {
		if _, err := time.Parse(time.DateOnly, text); err != nil {
			hint.SetText("Write it like " + string(s.Today()))
			return
		}
		date.Set(bind.Typing("the date"), text)
	})
	date.Watch(entry.SetValue)
	s.session.Watch(func(campaign.Session) { hint.SetText("") })
	return kit.Row(hint, kit.Label.Line("Date"), kit.Fixed(120, entry)).Gap(8)
}

func (s *sessionsPage[R, C, T]) inView() (session campaign.Session) {
	if all := s.Group().Sessions; s.number >= 1 && s.number <= len(all) {
		session = all[s.number-1]
	}
	return session
}

func (s *sessionsPage[R, C, T]) edit(step engine.Step, session campaign.Session) {
	group, number := s.Group(), strconv.Itoa(s.number)
	// A field can keep the keyboard after its session was undone away.
	if s.number < 1 || s.number > len(group.Sessions) {
		return
	}
	group.Sessions = engine.Replaced(group.Sessions, s.number-1, session)
	s.Do(engine.Step{Label: "Edit " + strings.ToLower(step.Run), Run: number + step.Run, Section: engine.Section(number)}, group)
}
