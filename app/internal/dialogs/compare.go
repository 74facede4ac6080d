package dialogs

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
)

// answerForAll is one answer to many questions.
type answerForAll int

const (
	askEach answerForAll = iota
	skipAll
	suggestedForAll
)

// settles answers a question, if it may. A namesake may be someone else altogether, so is never merged unseen.
func (a answerForAll) settles(question *library.CharacterQuestion) bool {
	switch {
	case a == skipAll:
		question.Skip()
	case a == suggestedForAll && !question.Namesake:
		question.Combine()
	default:
		return false
	}
	return true
}

// compare sets two versions of a character side by side, to choose between part by part.
func (im *importing) compare(question *library.CharacterQuestion) {
	var dialog *kit.Dialog
	forAll := func(label string, all answerForAll, answer func()) *kit.Button {
		return kit.Link.Button(label, im.answering(func() {
			dialog.Close()
			im.forAll = all
			answer()
		}))
	}
	body := kit.Column().Gap(8)
	if waiting := im.batch.Waiting(); waiting > 0 {
		body.Add(kit.Row(
			kit.Grow(kit.Strong.Line(fmt.Sprintf("%d more to compare after this one", waiting))),
			forAll("Ignore them all", skipAll, question.Skip),
			forAll("Use the suggested choices for all", suggestedForAll, question.Combine).
				Tip("Takes each file's changes, and keeps what it merely lacks. One Undo takes it back"),
		).Gap(8))
	}
	body.Add(kit.Body.Wrapped("The file's version differs. " +
		"Click the side to keep for each part; lines that only one side has are in bold."))
	body.Add(kit.Row(kit.Fixed(110, kit.Stack()), kit.Grow(kit.Label.Line("In this group")), kit.Grow(kit.Label.Line("In the file"))).
		Gap(8))
	for i := range question.Differences {
		body.Add(differenceRow(&question.Differences[i]))
	}
	dialog = im.Ask(kit.Brief(question.Name)+" is already here", 860, body,
		kit.Action{Label: "Ignore the file", Do: im.answering(question.Skip)},
		kit.Action{Label: "Keep both, as two characters", Do: im.answering(question.KeepBoth)},
		kit.Action{Label: "Use these choices", Do: im.answering(question.Combine)},
	)
	dialog.OnCancel = im.answering(question.Skip)
}

func differenceRow(difference *game.Difference) fyne.CanvasObject {
	var ours, theirs *kit.Button
	var marks [2]*kit.Text
	choose := func(keepOurs bool) {
		difference.KeepOurs = keepOurs
		ours.SetSelected(keepOurs)
		theirs.SetSelected(!keepOurs)
		kit.ShowIf(keepOurs, marks[0])
		kit.ShowIf(!keepOurs, marks[1])
	}
	side := func(i int, lines, others []string) *kit.Button {
		words := kit.Column()
		for _, line := range lines {
			if slices.Contains(others, line) {
				words.Add(kit.Small.Wrapped(line))
			} else {
				words.Add(kit.Strong.Wrapped(line))
			}
		}
		if len(lines) == 0 {
			words.Add(kit.Small.Line("Nothing"))
		}
		marks[i] = kit.Label.In(kit.Accent).Line("Keep")
		return kit.Plain.Around(kit.Row(kit.Grow(words), kit.Fixed(34, kit.Column(marks[i]))).Start().Pad(6, 10), func() { choose(i == 0) })
	}
	ours = side(0, difference.Ours, difference.Theirs).Called(difference.Name + " in this group")
	theirs = side(1, difference.Theirs, difference.Ours).Called(difference.Name + " in the file")
	choose(difference.KeepOurs)
	name := kit.Fixed(110, kit.Column(kit.Strong.Wrapped(difference.Name)).Pad(6, 0))
	return kit.Row(name, kit.Grow(ours), kit.Grow(theirs)).Gap(8).Stretch()
}
