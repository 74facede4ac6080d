// Package printing is the Print tab and the preview of pages.
package printing

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/sessions"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type tab[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	preview *Preview
	// selected names the printable in the preview; "" is the packet.
	selected string
	// ticked overrides whether a printable goes in the packet.
	ticked                map[string]bool
	onlyChanged, twoSided bool
	// checks counts the times that those attending have been checked, so that a late answer is dropped.
	checks int

	form            *bind.Form
	summary, broken *kit.Text
	fillable        *fillableCard
	leftOut         *kit.Button
	rows            *kit.Rows[page.Printable]
}

// New makes the tab with tonight's packet, and all else that a group can print.
func New[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	s := &tab[R, C, T]{OpenGroup: open, preview: NewPreview(open.Host), ticked: map[string]bool{}, summary: kit.Small.Wrapped("")}
	if !s.peopled() {
		// With nobody to print for, whoever comes here wants a blank.
		s.selected = firstBlank(open.Book.Printables(open.Group()))
	}
	s.form, s.rows = &bind.Form{}, kit.NewRows(kit.Column().Gap(6), s.row)
	s.fillable = s.newFillableCard()
	hints := kit.Column(kit.Title.Line("Blanks and handouts"),
		kit.Small.Wrapped("Once this group has characters, tonight's packet is here too."))
	list := kit.Column(
		s.form.When(s.peopled, s.packetPart()), s.form.When(func() bool { return !s.peopled() }, hints), s.fillable.Button,
		s.form.When(s.peopled, kit.Label.Line("Tick what else goes in the packet, or print anything alone")), s.rows.Box,
	).Gap(8).Pad(12, 16)
	return ui.Tab{
		Content: kit.Row(kit.Fixed(440, kit.NewScroll(list)), kit.Divider(), kit.Grow(s.preview.Box)).Stretch(),
		Show:    s.show, Print: s.preview.Print,
	}
}

func (s *tab[R, C, T]) peopled() bool { return len(s.Group().Characters) > 0 }

func (s *tab[R, C, T]) packetPart() *kit.Box {
	toggle := func(label string, option *bool) *kit.Button {
		return bind.Check(bind.Field[bool]{Form: s.form, Get: func() bool { return *option }, Set: func(_ engine.Step, on bool) {
			*option = on
			s.choose("")
		}}, label, "")
	}
	s.leftOut = kit.Link.WithIcon("", theme.MenuDropDownIcon(), nil).Tip("Put back a sheet that did not reach paper")
	attendance := kit.Link.WithIcon("", kit.PeopleIcon, func() { sessions.AskAttendance(s.OpenGroup) }).Called("Attendance")
	packet := kit.Plain.Around(kit.Row(
		kit.Grow(kit.Column(kit.Heading.Line("Tonight's packet"), s.summary)), s.printButton(new("")).Called("Print tonight's packet"),
	).Gap(8).Inset(8, 8, 8, 14), func() { s.choose("") }).Rounded(10)
	s.broken = kit.Small.In(kit.Caution).Wrapped("")
	s.broken.Hide()
	s.form.Watch(func() {
		attendance.SetLabel(fmt.Sprintf("%d of %d attending…", s.Group().AttendingCount(), len(s.Group().Active())))
		packet.SetSelected(s.selected == "")
	})
	return kit.Column(
		packet, kit.Column(s.broken).Pad(2, 6), kit.Row(attendance), toggle("Only sheets changed since last printed", &s.onlyChanged),
		kit.Row(s.leftOut), toggle("Start each on a fresh leaf (two-sided)", &s.twoSided),
	).Gap(1)
}

func firstBlank(printables []page.Printable) string {
	for _, printable := range printables {
		if printable.Blank {
			return printable.Name
		}
	}
	return ""
}

func (s *tab[R, C, T]) printButton(name *string) *kit.Button {
	return kit.Link.WithIcon("Print", theme.DocumentPrintIcon(), func() {
		s.choose(*name)
		s.preview.Print()
	})
}

func (s *tab[R, C, T]) row(int) (fyne.CanvasObject, func(page.Printable)) {
	var shown page.Printable
	name, about, guide := kit.Strong.Wrapped(""), kit.Small.Wrapped(""), kit.NewBadge()
	tick := kit.NewCheck("", "", func(on bool) {
		s.ticked[shown.Name] = on
		s.choose("")
	})
	send := s.printButton(&shown.Name)
	words := kit.Column(name, about, kit.Row(guide.Box)).Gap(1).Inset(0, 0, 0, 6)
	row := kit.Plain.Around(kit.Row(tick.Button, kit.Grow(words), send).Pad(6, 6), func() { s.choose(shown.Name) }).Rounded(10)
	return row, func(printable page.Printable) {
		shown = printable
		name.SetText(printable.Name)
		about.SetText(printable.About)
		guide.Set("", kit.Caution)
		if printable.GuideOnly {
			guide.Set(s.Screens.Runner+" only", kit.Caution)
		}
		tick.SetValue(s.inPacket(printable))
		kit.ShowIf(s.peopled(), tick.Button.Called("Include "+printable.Name).Tip("Put it in tonight's packet"))
		send.Called("Print " + printable.Name)
		row.Called(printable.Name).SetSelected(printable.Name == s.selected)
	}
}

func (s *tab[R, C, T]) inPacket(printable page.Printable) bool {
	if ticked, ok := s.ticked[printable.Name]; ok {
		return ticked
	}
	return printable.Tonight
}

func (s *tab[R, C, T]) choose(name string) {
	if name != s.selected {
		s.selected = name
		s.preview.Reset()
	}
	s.show()
}

func (s *tab[R, C, T]) show() {
	group := s.Group()
	printables, peopled := s.Book.Printables(group), s.peopled()
	due, printed := s.sortByMark(group.Rules, group.Attending())
	s.offerToClear(printed)
	extras := engine.Where(printables, s.inPacket)
	sheets := engine.Map(due, func(c C) page.Printable { return Sheet(s.OpenGroup, c) })
	shown := page.Packet(group.Title()+" packet", append(sheets, extras...), s.twoSided)
	if len(printed) > 0 {
		shown.Name += " (changed sheets)"
	}
	leads := func(p page.Printable) bool { return peopled && p.Tonight || !peopled && p.Blank }
	printables = append(engine.Where(printables, leads), engine.Where(printables, func(p page.Printable) bool { return !leads(p) })...)
	fillable, found := s.fillableSheet(), s.selected == fillableName
	if found {
		shown = fillable
	}
	for _, printable := range printables {
		if printable.Name == s.selected {
			shown, found = printable, true
		}
	}
	if !found {
		s.selected = ""
	}

	contents := fmt.Sprintf("%s and %s", engine.Count(len(due), "character sheet"), engine.Count(len(extras), "other"))
	s.summary.SetText(contents)
	s.preview.OnPages = func(pages int) {
		if s.selected == "" {
			s.summary.SetText(contents + ": " + engine.Count(pages, "page"))
		}
	}
	s.form.Show()
	s.rows.Set(printables)
	s.preview.Fillable = s.selected == fillableName
	s.preview.Show(shown.Of(group.ID))
	s.nameBroken(group.Rules, due)
}

// nameBroken says who in the packet breaks a rule. A large group takes too long to check on the UI thread.
func (s *tab[R, C, T]) nameBroken(rules R, characters []C) {
	s.checks++
	check := s.checks
	s.Background(func() func() {
		broken := engine.Where(characters, func(c C) bool { return !s.Book.Check(rules, c).Legal() })
		return func() {
			if check == s.checks {
				s.broken.SetOrHide(brokenNote(engine.Map(broken, func(c C) string { return kit.Brief(c.Who().Title()) })))
			}
		}
	})
}

func brokenNote(names []string) string {
	const most = 6
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	return page.Prefixed("In the packet, though unfinished or breaking a rule: ", engine.Series(names, "and"))
}
