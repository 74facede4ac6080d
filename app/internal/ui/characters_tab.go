package ui

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type characters[R any, C campaign.Character[C], T any] struct {
	*Desk[R, C, T]
	form    *Form[R, C]
	scroll  *kit.Scroll
	preview *Preview
	todo    *todo
	query   *kit.Entry
	list    *kit.List[C]
	listed  []C
	title   *kit.Text
	noMatch *kit.Text
	// shown is the character whom the form last showed.
	shown          engine.ID
	working, empty *kit.Box
	showVeteran    func(C, engine.Problems)
}

// Characters is the tab with the list, the form and the live preview.
func Characters[R any, C campaign.Character[C], T any](desk *Desk[R, C, T]) Tab {
	s := &characters[R, C, T]{Desk: desk, preview: NewPreview(desk.Host), title: kit.Title.Line("")}
	s.form = &Form[R, C]{Host: desk.Host, Now: s.now, Others: s.others, commit: s.commit, cards: kit.Column().Gap(12)}
	s.form.edit = desk.EditEntry
	desk.Screens.Form(s.form, desk.Group().Rules)
	s.scroll = kit.NewScroll(Centred(720, s.form.cards).Inset(2, 16, 24, 16))
	s.todo = newTodo(s.jump, s.form.agree)

	heading := kit.Row(
		kit.Grow(s.title),
		kit.Plain.WithIcon("Surprise me", kit.DieIcon, s.surprise).Tip("Fill whatever is still open with legal picks"),
		kit.Plain.Button("Spend XP", func() { spendXP(desk, s.Selected) }).Tip("Buy advances, see the ledger, or enter an experienced character"),
		kit.IconButton("Send this character as a file", theme.MailSendIcon(), func() {
			_, c := s.now()
			s.Send.Character(c)
		}).Called("Send"),
		kit.IconButton("Duplicate", theme.ContentCopyIcon(), s.duplicate),
		kit.IconButton("Delete", theme.DeleteIcon(), s.delete),
	).Gap(6)
	veteran, showVeteran := veteranNote(desk)
	s.showVeteran = showVeteran
	middle := kit.Column(Centred(720, heading).Inset(10, 16, 8, 16), veteran, kit.Grow(s.scroll))
	s.working = kit.Row(kit.Fixed(240, s.sidebar()), kit.Divider(), kit.Share(1.25, middle), kit.Divider(), kit.Grow(s.preview.Box)).Stretch()
	s.empty = Empty("No characters yet", "Make one here and watch the sheet fill in, or open a file that someone sent you.",
		kit.Primary.WithIcon("Make a character", theme.ContentAddIcon(), s.create),
		kit.Plain.WithIcon("Open a file", theme.FolderOpenIcon(), desk.OpenFile))
	return Tab{
		Content: kit.Stack(s.working, s.empty), Show: s.show, GoTo: s.goTo,
		OnKey: func(key fyne.KeyName) { s.list.Step(key) },
		New:   s.create, Find: func() { s.Focus(s.query) },
		Print: func() {
			if s.working.Visible() {
				s.preview.Print()
			}
		},
	}
}

func (s *characters[R, C, T]) sidebar() fyne.CanvasObject {
	s.list = kit.NewList(func() (fyne.CanvasObject, func(C)) {
		name, sketch, portrait := kit.Strong.Line(""), kit.Small.Line(""), kit.NewPortrait(34)
		return kit.Row(portrait.Box, kit.Grow(kit.Column(name, sketch))).Gap(8).Pad(4, 8), func(c C) {
			portrait.Set(c.Who().Portrait)
			name.SetText(c.Who().Title())
			sketch.SetText(s.sketch(c))
		}
	})
	s.list.OnChosen = func(i int, _ bool) { s.Select(s.listed[i].Who().ID) }
	s.query = kit.NewEntry("Search characters", "Search", func(string) {
		if s.show(); len(s.listed) > 0 && s.listIndex() < 0 {
			s.Select(s.listed[0].Who().ID)
		}
	})
	s.query.Icon, s.query.OnKey = theme.SearchIcon(), s.list.Step
	s.noMatch = kit.Small.Wrapped("Nobody here matches that.").Centred()
	create := kit.Plain.WithIcon("New", theme.ContentAddIcon(), s.create).Called("New character").Tip("Make another character")
	return kit.Column(
		kit.Row(kit.Grow(s.query), create).Gap(6).Inset(10, 10, 8, 10),
		s.noMatch,
		kit.Grow(kit.Stack(s.list).Inset(0, 6, 0, 10)),
		kit.Divider(),
		s.todo.box,
	).On(kit.Sidebar)
}

func (s *characters[R, C, T]) sketch(c C) string {
	rules := s.Group().Rules
	if c.Who().Retired {
		return "Retired"
	}
	if open := len(engine.Where(s.Book.Check(rules, c), engine.Problem.Illegal)); open > 0 {
		return fmt.Sprintf("Draft: %s to do", engine.Count(open, "thing"))
	}
	return s.Screens.Sketch(rules, c)
}

func (s *characters[R, C, T]) listIndex() int {
	return slices.IndexFunc(s.listed, func(c C) bool { return c.Who().ID == s.Selected })
}

func (s *characters[R, C, T]) show() {
	group := s.Group()
	kit.ShowIf(len(group.Characters) > 0, s.working)
	if kit.ShowIf(len(group.Characters) == 0, s.empty); s.empty.Visible() {
		return
	}
	c, ok := group.Character(s.Selected)
	if !ok {
		c = group.Characters[0]
		s.Selected = c.Who().ID
	}
	if s.shown != s.Selected {
		s.shown = s.Selected
		s.preview.Reset()
		s.scroll.ToTop()
	}
	s.listed = search(group.Characters, s.query.Text,
		func(c C) string { return c.Who().Title() },
		func(c C) string { return c.Who().Player + " " + s.Screens.Sketch(group.Rules, c) })
	s.Then(func() { s.list.Set(s.listed, s.listIndex()) })
	kit.ShowIf(len(s.listed) == 0, s.noMatch)

	problems := s.Book.Check(group.Rules, c)
	s.title.SetText(c.Who().Title())
	s.form.show(group.Rules, c, problems)
	s.todo.show(problems)
	s.showVeteran(c, problems)
	s.preview.Show(s.sheet(c))
	if s.sought != nil {
		s.jump(*s.sought)
		s.sought = nil
	}
}

func (s *characters[R, C, T]) now() (R, C) {
	c, _ := s.Group().Character(s.Selected)
	return s.Group().Rules, c
}

func (s *characters[R, C, T]) others() []campaign.Profile {
	return engine.Where(engine.Map(s.Group().Characters, C.Who), func(p campaign.Profile) bool { return p.ID != s.Selected })
}

func (s *characters[R, C, T]) commit(step engine.Step, rules R, c C) {
	// A field that still has the keyboard must not revive a character who was just undone away.
	if _, ok := s.Group().Character(c.Who().ID); !ok {
		return
	}
	group := s.Group().Putting(c)
	group.Rules, step.Character = rules, c.Who().ID
	s.Do(step, group)
}

func (s *characters[R, C, T]) goTo(step engine.Step) {
	if _, ok := s.Group().Character(step.Character); ok {
		s.Select(step.Character)
	}
	if part := s.form.part(step.Section); part != nil {
		s.Then(func() { s.scroll.Reveal(part.card) })
	}
}

// jump brings a problem's part of the form into view, and puts the keyboard where the work is.
func (s *characters[R, C, T]) jump(problem engine.Problem) {
	if part := s.form.part(problem.Where); part != nil {
		s.Then(func() { s.scroll.Lift(part.card) })
		s.Focus(cmp.Or[fyne.CanvasObject](part.leads[problem.Rule], part.wanted, part.body))
	}
}

func (s *characters[R, C, T]) add(label string, id engine.ID, group campaign.Group[R, C, T]) {
	s.Selected = id
	s.query.SetValue("")
	s.Do(engine.Step{Label: label, Character: id}, group)
}

func (s *characters[R, C, T]) create() {
	id := s.NewID()
	s.add("New character", id, s.Group().Putting(s.Book.New(s.Group().Rules, id)))
	s.Focus(s.form.parts[0].body)
}

func (s *characters[R, C, T]) duplicate() {
	_, c := s.now()
	id := s.NewID()
	s.add("Duplicate "+kit.Brief(c.Who().Title()), id, s.Group().Duplicating(s.Selected, id))
}

func (s *characters[R, C, T]) delete() {
	_, c := s.now()
	name := kit.Brief(c.Who().Title())
	if err := s.Discard(c); err != nil {
		s.Tell(name+" was not deleted", "A copy could not be kept for bringing back: "+err.Error())
		return
	}
	s.Do(engine.Step{Label: "Delete " + name, Character: s.Selected}, s.Group().Removing(s.Selected))
	s.Say(fmt.Sprintf("Deleted %s. The menu can bring them back later too.", name), kit.Action{Label: "Bring back", Do: func() {
		s.add("Bring back "+name, c.Who().ID, s.Group().Putting(c))
	}})
}

func (s *characters[R, C, T]) surprise() {
	rules, c := s.now()
	surprised := s.Screens.Surprise(rules, c, s.Random, s.others())
	if reflect.DeepEqual(c, surprised) {
		s.Say("Nothing is open to fill. Remove a pick, and Surprise me will choose another.")
		return
	}
	s.commit(engine.Step{Label: "Surprise me"}, rules, surprised)
}
