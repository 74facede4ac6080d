package characters

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// todo is the list of what a character still needs. Each item jumps to its place in the form.
func (s *tab[R, C, T]) todo() *kit.Box {
	heading := kit.Heading.Line("")
	surprise := kit.Plain.WithIcon("Surprise me", kit.DieIcon, func() { s.editor.Surprise(s.Screens.Builder.Surprise, s.Random) }).
		Tip("Fill in what is still to do. Your own choices stay").LeavesFocus()
	rows := kit.NewRows(kit.Column(), s.todoItem)
	done := kit.Row(kit.NewIcon(theme.ConfirmIcon(), kit.Good),
		kit.Grow(kit.Small.In(kit.Good).Wrapped("This character is legal and ready to print."))).
		Gap(6).Pad(8, 8).On(kit.GoodWash).Rounded(8).Start()
	s.controls.Watch(func() {
		rows.Set(builder.ToDo(s.problems))
		heading.SetText("Still to do")
		if s.problems.Legal() {
			heading.SetText("Ready")
		}
		kit.ShowIf(len(s.problems) > 0, surprise)
		kit.ShowIf(s.problems.Legal(), done)
	})
	return kit.Column(
		kit.Row(kit.Grow(heading), surprise).Gap(6).Inset(8, 10, 4, 14),
		kit.NewScroll(kit.Column(done, rows.Box).Gap(6).Inset(0, 10, 10, 8)).UpTo(250),
	)
}

func (s *tab[R, C, T]) todoItem(int) (fyne.CanvasObject, func(engine.Problem)) {
	icon, words := kit.NewIcon(theme.RadioButtonIcon(), kit.Accent), kit.Type{Size: 13, Colour: kit.Ink}.Wrapped("")
	item := kit.Quiet.Around(kit.Row(icon, kit.Grow(words)).Gap(6).Pad(3, 6).Start(), nil)
	yes := kit.Link.Button("Yes", nil).LeavesFocus()
	answer := kit.Row(yes).Inset(0, 0, 0, 20)
	return kit.Column(item, answer), func(problem engine.Problem) {
		kit.ShowIf(problem.Slip != engine.Slip{}, answer)
		yes.Called("Yes, I meant " + problem.Slip.Meant.Name).OnTapped = func() { s.respell(problem) }
		icon.Set(ui.ProblemMark(problem))
		words.SetText(builder.Task(problem))
		item.Called(problem.Mend).Tip(problem.Why + " Right-click if your table agrees to leave it so.")
		item.OnTapped = func() { s.jump(problem) }
		item.OnSecondary = func() { s.Menu(item, fyne.NewMenuItem("Mark agreed", func() { s.editor.Agree(problem, true) })) }
	}
}
