package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
)

func (s *screen) describeTracker() rview.Tracker {
	tracker := rview.TrackerOf(s.Group(), s.looking, s.Seated)
	s.looking = tracker.Looking
	return tracker
}

func (s *screen) Look(looking rview.Looking, naming view.ID) {
	if looking != s.looking {
		s.looking = looking
		s.show()
	}
	s.nameAffliction(naming)
}

// trackerView runs a Conflict: the board, and beside it the panel with the Attack being entered.
func (s *screen) trackerView(v *rview.Tracker) *kit.Box {
	s.tracker, s.board = v, newBoard(s)
	notes, notesButton := s.notes(v)
	room := kit.ReportingSize(kit.Column(kit.Grow(s.board.rows), s.notice(&v.Notice), notes, s.lately(v)).Gap(4), s.board.fitHeight)
	footer := s.footer("", kit.IconButton("How the tracker works", theme.HelpIcon(), s.explain))
	main := kit.Column(s.header(v, notesButton), s.board.headings(), kit.Grow(kit.Stack(room).Inset(0, 8, 2, 2)), kit.Divider(), footer)
	return s.besidePanel(main, s.panel(&v.Panel))
}

// header names the Conflict and what is at stake.
func (s *screen) header(v *rview.Tracker, notes *kit.Button) *kit.Box {
	const longest = 160
	brief := func(text *string, most int) *string {
		return bind.Derived(s, func() string { return firstLetters(*text, most) })
	}
	stake := func(label *kit.Text, words *string, otherwise string) fyne.CanvasObject {
		return kit.Grow(kit.Row(label, kit.Grow(s.textOr(kit.Body.Sized(13).Wrapped(""), brief(words, longest), otherwise))).Start().Gap(6))
	}
	stakes := kit.Row(
		stake(s.Text(kit.Label.Sized(13).Line("").Within(160), &v.GoalLabel), &v.Goal, "Click to say what winning brings"),
		stake(kit.Label.Sized(13).Line("Consequence"), &v.Consequence, "Click to say what losing costs"),
	).Start().Gap(16).Pad(1, 8)
	name := kit.Stack(s.Text(kit.Title.Sized(21).Wrapped(""), brief(&v.Name, longest/2))).Pad(0, 8)
	top := kit.Row(kit.Grow(name), notes, s.Button(kit.Quiet, &v.SetAside), s.Button(kit.Quiet, &v.End), s.views.Switch(s.Form)).Gap(4)
	return kit.Column(top, s.Acts(kit.Quiet.Around(stakes, nil), &v.Stakes)).Inset(4, 8, 3, gutterWidth-4)
}

// firstLetters keeps a pasted page from pushing the board out of the window.
func firstLetters(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// underBoard sets a card in line with the rows, while something holds.
func (s *screen) underBoard(shown func() bool, card *kit.Box) fyne.CanvasObject {
	return s.When(shown, kit.Stack(card.Rounded(8)).Inset(0, 0, 0, gutterWidth))
}

// notes returns the Narrator's notes, and the button that brings them into sight.
func (s *screen) notes(v *rview.Tracker) (fyne.CanvasObject, *kit.Button) {
	button := kit.Quiet.Button("Notes", nil).Tip("Show or hide the Narrator's notes. The table window never has them")
	button.OnTapped = func() {
		button.SetSelected(!button.Selected())
		s.show()
	}
	text := kit.NewScroll(s.textOr(kit.Body.Wrapped(""), &v.Notes, "None yet.")).UpTo(96)
	card := kit.Row(kit.Label.Line("Notes"), kit.Grow(text), s.Button(kit.Link, &v.EditNotes))
	return s.underBoard(button.Selected, card.Gap(10).Inset(4, 4, 4, 12).On(kit.Sidebar).Edged(kit.Border)), button
}

// notice is the strip under the board that asks the Narrator something.
func (s *screen) notice(v *section) fyne.CanvasObject {
	strip := kit.Row(kit.Grow(s.Paragraph(kit.Strong, &v.Lines)), s.buttons(kit.Row().Gap(6), kit.Chip, &v.Controls))
	return s.underBoard(func() bool { return !v.Empty() }, strip.Gap(8).Inset(5, 6, 5, 12).On(kit.CautionWash))
}

// lately is the end of the story, which a large window has room for.
func (s *screen) lately(v *rview.Tracker) fyne.CanvasObject {
	const mostRows = 7
	card := kit.Column(kit.Label.Line("Lately"), s.lines(kit.Body.In(kit.Muted), &v.Lately)).Gap(6).Pad(12, 16).On(kit.Sidebar)
	return s.underBoard(func() bool { return len(v.Lately) > 0 && s.roomy() && len(v.Order) <= mostRows }, card)
}
