// Package characters is the Characters tab, which draws a game's description of its form.
package characters

import (
	"fmt"
	"reflect"
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/group"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/printing"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type tab[R any, C campaign.Character[C], T any] struct {
	*ui.OpenGroup[R, C, T]
	editor  builder.Editor[R, C]
	form    *form
	scroll  *kit.Scroll
	preview *printing.Preview
	query   *kit.Entry
	list    *kit.List[C]
	listed  []C
	// controls is all that stands round the form.
	controls *bind.Form
	// character and problems are as the form last showed them.
	character C
	problems  engine.Problems
	// index is where the selected character was last found, since every control asks for it.
	index          int
	working, empty *kit.Box
}

// New makes the tab with the list, the form and the live preview.
func New[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	s := &tab[R, C, T]{OpenGroup: open, preview: printing.NewPreview(open.Host), controls: &bind.Form{Waits: true}}
	s.editor = builder.Editor[R, C]{Now: s.now, Set: s.commit, Others: s.others, NewID: open.NewID, Say: func(text string) { s.Say(text) }}
	s.form = &form{
		Host: open.Host, agree: s.editor.Agree, remedies: s.remedies,
		describe:  func() []builder.Part { return open.Screens.Builder.Form(s.editor) },
		editEntry: func(key engine.Key) { group.EditEntry(open, key) },
	}
	s.scroll = kit.NewScroll(kit.Centred(720, s.form.build()).Inset(2, 16, 24, 16))

	title := kit.Title.Line("").Fitted(36)
	anotherGame := kit.Link.Button("Another game…", s.leaveForAnotherGame).
		Tip("Drop this blank character, and make one for the other game")
	s.controls.Watch(func() {
		who := s.character.Who()
		title.SetText(who.Title())
		kit.ShowIf(len(s.Group().Characters) > 1 && who.Name == "" && s.untouched(s.character), anotherGame)
	})
	heading := kit.Row(
		kit.Grow(title),
		anotherGame,
		kit.Plain.Button("Spend XP", func() { group.SpendXP(open, s.Selected) }).
			Tip("Buy advances, see the ledger, or enter an experienced character"),
		kit.IconButton("Send this character as a file", theme.MailSendIcon(), func() { s.Send.Character(s.character) }).Called("Send"),
		kit.IconButton("Duplicate", theme.ContentCopyIcon(), s.duplicate).LeavesFocus(),
		kit.IconButton("Delete", theme.DeleteIcon(), s.delete).LeavesFocus(),
	).Gap(6)
	middle := kit.Column(kit.Centred(720, heading).Inset(10, 16, 8, 16), s.experiencedNote(), s.unreadNote(), kit.Grow(s.scroll))
	s.working = kit.Row(kit.Fixed(240, s.sidebar()), kit.Divider(),
		kit.Share(1.25, middle), kit.Divider(), kit.Grow(s.preview.Box)).Stretch()
	s.empty = kit.Empty("No characters yet", "Make one here and watch the sheet fill in, or open a file that someone sent you.",
		kit.Primary.WithIcon("Make a character", theme.ContentAddIcon(), s.create),
		kit.Plain.WithIcon("Make a party", kit.PeopleIcon, s.askForParty),
		kit.Plain.WithIcon("Open a file", theme.FolderOpenIcon(), open.OpenFile))
	return ui.Tab{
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

func (s *tab[R, C, T]) sidebar() fyne.CanvasObject {
	s.list = kit.NewList(func() (fyne.CanvasObject, func(C)) {
		name, sketch, portrait := kit.Strong.Line(""), kit.Small.Line(""), kit.NewPortrait(34)
		// A name too long for one line takes the sketch's too.
		const mostLetters = 28
		long, lines := kit.Strong.Line("").Fitted(36), kit.Column(name, sketch)
		return kit.Row(portrait.Box, kit.Grow(kit.Stack(lines, long))).Gap(8).Pad(4, 8), func(c C) {
			isLong := utf8.RuneCountInString(c.Who().Title()) > mostLetters
			kit.ShowIf(isLong, long)
			kit.ShowIf(!isLong, lines)
			long.SetText(c.Who().Title())
			portrait.Set(c.Who().Portrait)
			name.SetText(c.Who().Title())
			sketch.SetText(s.sketch(c))
		}
	})
	s.list.OnChosen = func(i int) { s.Select(s.listed[i].Who().ID) }
	s.query = kit.NewSearch("Search characters", "Search", func(string) {
		s.show()
		if len(s.listed) > 0 && s.listIndex() < 0 {
			s.Select(s.listed[0].Who().ID)
		}
	})
	s.query.OnKey = s.list.Step
	noMatch := kit.Small.Wrapped("Nobody here matches that.").Centred()
	count := kit.Small.Line("")
	ordering := kit.Row(kit.Grow(count), s.OrderMenu(s.controls)).Inset(0, 10, 0, 20)
	s.controls.Watch(func() {
		characters := len(s.Group().Characters)
		count.SetText(engine.Count(characters, "character"))
		if !engine.Blank(s.query.Text) {
			count.SetText(fmt.Sprintf("%d of %d", len(s.listed), characters))
		}
		kit.ShowIf(characters > 2, ordering)
	})
	create := kit.Plain.WithIcon("New", theme.ContentAddIcon(), s.create).Called("New character").Tip("Make another character")
	return kit.Column(
		kit.Row(kit.Grow(s.query), create).Gap(6).Inset(10, 10, 8, 10),
		ordering,
		s.controls.When(func() bool { return len(s.listed) == 0 }, noMatch),
		kit.Grow(kit.Stack(s.list).Inset(0, 6, 0, 10)),
		kit.Row(kit.Link.WithIcon("Make a party", kit.PeopleIcon, s.askForParty).Tip("Invent several characters at once")).Pad(2, 10),
		group.Proposals(s.OpenGroup, s.controls),
		kit.Divider(),
		s.todo(),
	).On(kit.Sidebar)
}

func (s *tab[R, C, T]) sketch(c C) string {
	rules := s.Group().Rules
	if c.Who().Retired {
		return "Retired"
	}
	if open := len(engine.Where(s.Book.Check(rules, c), engine.Problem.Illegal)); open > 0 {
		return fmt.Sprintf("Draft: %s to do", engine.Count(open, "thing"))
	}
	return s.Screens.Sketch(rules, c)
}

func (s *tab[R, C, T]) listIndex() int {
	return slices.IndexFunc(s.listed, func(c C) bool { return c.Who().ID == s.Selected })
}

func (s *tab[R, C, T]) show() {
	group := s.Group()
	kit.ShowIf(len(group.Characters) > 0, s.working)
	kit.ShowIf(len(group.Characters) == 0, s.empty)
	if s.empty.Visible() {
		return
	}
	sorted := s.Sorted(group.Characters)
	c, ok := group.Character(s.Selected)
	if !ok {
		c = sorted[0]
		s.Selected = c.Who().ID
	}
	if s.character.Who().ID != s.Selected {
		s.preview.Reset()
		s.scroll.ToTop()
	}
	s.listed = search.Filter(sorted, s.query.Text,
		func(c C) string { return c.Who().Title() },
		func(c C) string { return c.Who().Player + " " + s.Screens.Sketch(group.Rules, c) })
	s.Then(func() { s.list.Set(s.listed, s.listIndex()) })

	s.character, s.problems = c, s.Book.Check(group.Rules, c)
	s.form.show(s.problems)
	s.controls.Show()
	s.preview.Show(printing.Sheet(s.OpenGroup, c))
	if s.Sought != nil {
		s.jump(*s.Sought)
		s.Sought = nil
	}
}

func (s *tab[R, C, T]) now() (R, C) {
	all := s.Group().Characters
	if s.index >= len(all) || all[s.index].Who().ID != s.Selected {
		s.index = slices.IndexFunc(all, func(c C) bool { return c.Who().ID == s.Selected })
	}
	if s.index < 0 {
		s.index = len(all)
		var nobody C
		return s.Group().Rules, nobody
	}
	return s.Group().Rules, all[s.index]
}

func (s *tab[R, C, T]) others() []campaign.Profile {
	return engine.Where(engine.Map(s.Group().Characters, C.Who), func(p campaign.Profile) bool { return p.ID != s.Selected })
}

func (s *tab[R, C, T]) commit(step engine.Step, rules R, c C) {
	// A field that still has the keyboard must not revive a character who was just undone away.
	if _, ok := s.Group().Character(c.Who().ID); !ok {
		return
	}
	group := s.Group().Putting(c)
	group.Rules, step.Character = rules, c.Who().ID
	s.Do(step, group)
}

func (s *tab[R, C, T]) goTo(step engine.Step) {
	if _, ok := s.Group().Character(step.Character); ok {
		s.query.SetValue("")
		s.Select(step.Character)
	}
	if p := s.form.part(step.Section); p != nil {
		s.Then(func() {
			if !s.scroll.Shows(p.card) {
				s.scroll.Reveal(p.card)
			}
		})
	}
}

// jump brings a problem's part of the form into view, and puts the keyboard where the work is.
func (s *tab[R, C, T]) jump(problem engine.Problem) {
	if p := s.form.part(problem.Where); p != nil {
		s.Then(func() { s.scroll.Lift(p.card) })
		s.Focus(s.form.controlFor(problem))
	}
}

func (s *tab[R, C, T]) add(label string, id engine.ID, group campaign.Group[R, C, T]) {
	s.Selected = id
	s.query.SetValue("")
	s.Do(engine.Step{Label: label, Character: id}, group)
}

func (s *tab[R, C, T]) create() {
	id := s.NewID()
	s.add("New character", id, s.Group().Putting(s.Book.New(s.Group().Rules, id)))
	s.Focus(s.form.controlFor(engine.Problem{}))
}

func (s *tab[R, C, T]) untouched(c C) bool {
	return reflect.DeepEqual(c, s.Book.New(s.Group().Rules, c.Who().ID))
}

// leaveForAnotherGame is for someone who clicked New without knowing that a group holds one game.
func (s *tab[R, C, T]) leaveForAnotherGame() {
	s.Do(engine.Step{Label: "Drop the blank character"}, s.Group().Removing(s.Selected))
	s.ChooseGame()
}

func (s *tab[R, C, T]) duplicate() {
	id := s.NewID()
	s.add("Duplicate "+kit.Brief(s.character.Who().Title()), id, s.Group().Duplicating(s.Selected, id))
}

func (s *tab[R, C, T]) delete() {
	_, c := s.now()
	name := kit.Brief(c.Who().Title())
	if err := s.Discard(c); err != nil {
		s.Tell(name+" was not deleted", "A copy could not be kept for bringing back: "+err.Error())
		return
	}
	s.query.SetValue("")
	s.Do(engine.Step{Label: "Delete " + name, Character: s.Selected}, s.Group().Removing(s.Selected))
	deleted := fmt.Sprintf("Deleted %s. The menu at the top right can bring them back later too.", name)
	s.Say(deleted, kit.Action{Label: "Bring back", Do: func() {
		s.add("Bring back "+name, c.Who().ID, s.Group().Putting(c))
	}})
}

func (s *tab[R, C, T]) respell(problem engine.Problem) { s.editor.Respell(problem, s.Book.Respelled) }

func (s *tab[R, C, T]) remedies(problem engine.Problem) []builder.Remedy {
	return append(builder.Respelling(problem, s.respell), s.Spending(s.Selected).Remedies(problem)...)
}
