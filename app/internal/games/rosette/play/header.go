package play

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// header names the Conflict and what is at stake.
func (t *tracker) header(notes *kit.Button) *kit.Box {
	const longest = 160
	name, goal, consequence := kit.Title.Sized(21).Wrapped(""), kit.Body.Sized(13).Wrapped(""), kit.Body.Sized(13).Wrapped("")
	goalLabel := kit.Label.Sized(13).Line("").Within(160)
	stakes := kit.Quiet.Around(kit.Row(
		kit.Grow(kit.Row(goalLabel, kit.Grow(goal)).Start().Gap(6)),
		kit.Grow(kit.Row(kit.Label.Sized(13).Line("Consequence"), kit.Grow(consequence)).Start().Gap(6)),
	).Start().Gap(16).Pad(1, 8), nil)
	aside, end := kit.Quiet.Button("", nil), kit.Quiet.Button("", nil)
	t.form.Watch(func() {
		t.controls.Chip(t.view.Stakes).ApplyTo(stakes)
		t.controls.Chip(t.view.SetAside).ShowOn(aside)
		t.controls.Chip(t.view.End).ShowOn(end)
		goalLabel.SetText(t.view.GoalLabel)
		name.SetText(firstLetters(t.view.Name, longest/2))
		showOr(goal, firstLetters(t.view.Goal, longest), "Click to say what winning brings")
		showOr(consequence, firstLetters(t.view.Consequence, longest), "Click to say what losing costs")
	})
	return kit.Column(
		kit.Row(
			kit.Grow(kit.Stack(name).Pad(0, 8)), notes, aside, end, t.views.Switch(&t.form),
		).Gap(4),
		stakes,
	).Inset(4, 8, 3, gutterWidth-4)
}

// notes returns the Narrator's notes, and the button that brings them into sight.
func (t *tracker) notes() (*kit.Box, *kit.Button) {
	open, text, edit := false, kit.Body.Wrapped(""), kit.Link.Button("", nil)
	card := kit.Row(
		kit.Label.Line("Notes"), kit.Grow(kit.NewScroll(text).UpTo(96)), edit,
	).Gap(10).Inset(4, 4, 4, 12).On(kit.Sidebar).Edged(kit.Border).Rounded(8)
	box := kit.Stack(card).Inset(0, 0, 0, gutterWidth)
	button := kit.Quiet.Button("Notes", func() {
		open = !open
		t.screen.show()
	}).Tip("Show or hide the Narrator's notes. The table window never has them")
	t.form.Watch(func() {
		t.controls.Chip(t.view.EditNotes).ShowOn(edit)
		showOr(text, t.view.Notes, "None yet.")
		button.SetSelected(open)
		kit.ShowIf(open, box)
	})
	return box, button
}

// firstLetters keeps a pasted page from pushing the board out of the window.
func firstLetters(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

func showOr(text *kit.Text, words, otherwise string) {
	text.SetColour(kit.Ink)
	if engine.Blank(words) {
		text.SetColour(kit.Muted)
		words = otherwise
	}
	text.SetText(words)
}
