package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

func (s *screen) prepareBar() fyne.CanvasObject {
	back := s.Button(kit.Plain, &s.preparation.Back).LeavesFocus()
	hint := kit.Small.Line("Each is saved as you go. The board in play and the TV stay as they are.")
	return kit.Row(kit.Heading.Line("Preparing rolls"), kit.Grow(hint), back).Gap(12).Pad(7, 10).On(kit.CautionWash)
}

func (s *screen) prepareView() fyne.CanvasObject {
	v := &s.preparation
	lists := bind.Rows(s, kit.Column().Gap(4).Pad(4, 10), &v.Lists, func(list *section) fyne.CanvasObject {
		return kit.Column(s.Text(kit.Label.Line(""), &list.Title),
			bind.Rows(s, kit.Column().Gap(1), &list.Controls, s.preparedRoll)).Gap(4)
	})
	add := s.Labelled(kit.AddLink("", nil), &v.New)
	return s.columns(kit.Column(kit.Row(add).Pad(4, 4), kit.Grow(kit.NewScroll(lists))).On(kit.Sidebar), &v.Stakes, s.preparePanel(v))
}

func (s *screen) preparedRoll(c *control) fyne.CanvasObject {
	return s.Acts(kit.Quiet.Around(kit.Column(s.Text(kit.Body.Wrapped(""), &c.Label)).Pad(4, 8), nil), c).LeavesFocus()
}

func (s *screen) preparePanel(v *schemaview.Preparation) fyne.CanvasObject {
	notes := kit.NewNotes(v.Notes.Label, v.Notes.Hint, func(text string) { s.Enter(v.Notes, view.Entered{Text: text}) })
	s.Watch(func() { notes.SetValue(v.Notes.Text) })
	foes := kit.Row(kit.Label.Term("Foes"), kit.Grow(kit.Stack()), s.IconButton(theme.ContentAddIcon(), &v.AddFoe)).Gap(6)
	details := kit.Column(
		kit.Labelled(v.Kinds.Title, s.chips(&v.Kinds.Controls).Gap(5)), s.Paragraph(kit.Small, &v.Kinds.Lines),
		kit.Labelled("Notes, for the guide only", notes), s.suggestions(&v.Suggestions),
		foes, bind.Rows(s, kit.Column().Gap(2), &v.Foes, s.foe),
	).Gap(6)
	others := kit.Row().Gap(5)
	for _, c := range []*control{&v.Print, &v.Duplicate, &v.Remove} {
		others.Add(kit.Grow(s.Button(kit.Plain, c)))
	}
	return s.panel(kit.Grow(kit.NewScroll(details)), others, kit.Fixed(36, s.Button(kit.Plain, &v.Lay).LeavesFocus()))
}

func (s *screen) Prepare(key engine.Key) {
	s.tab.preparing, s.tab.viewer.Naming = key, ""
	s.Canvas().Unfocus()
	s.OnView()
}

// PrepareNewest opens it at its name, on the screen that has taken this one's place.
func (s *screen) PrepareNewest() {
	s.Prepare(s.tab.newestPrepared())
	s.Focus(s.tab.screen.attempt)
}

func (s *screen) PrintPrepared() {
	ref, _ := s.Group().Table.Prepared.Keyed(s.preparing)
	s.Print(sheet.PreparedRoll(s.Group().Rules, ref), page.Options{Paper: s.Paper()})
}

func (s *screen) Removed(name string) {
	s.Say(name+" is removed.", kit.Action{Label: "Undo", Do: s.Undo})
}
