package dialogs

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
	"github.com/tentfold/tentfold/engine"
)

// answerForAll is one answer to many questions.
type answerForAll int

const (
	askEach answerForAll = iota
	skipAll
	mergeAll
)

// settles answers a question, if it may. Neither a clash nor someone who may be another is merged unseen.
func (a answerForAll) settles(question *library.CharacterQuestion) bool {
	switch {
	case a == skipAll:
		question.Skip()
	case a == mergeAll && !question.Doubtful && len(question.By(merge.Both)) == 0:
		question.Merge()
	default:
		return false
	}
	return true
}

// compare shows who has changed what in a character who has come back, and asks about what both have.
func (im *importing) compare(question *library.CharacterQuestion) {
	var dialog *kit.Dialog
	forAll := func(label string, all answerForAll, answer func()) *kit.Button {
		return kit.Link.Button(label, im.answering(func() {
			dialog.Close()
			im.forAll = all
			answer()
		}))
	}
	body := kit.Column(kit.Body.Wrapped(introduction(question))).Gap(14)
	if question.PaidOnce {
		body.Add(kit.Body.Wrapped("Both sides have entered XP for the same session, and it is counted once."))
	}
	if waiting := im.batch.Waiting(); waiting > 0 {
		others := kit.Row(kit.Grow(kit.Strong.Line(fmt.Sprintf("%d more after this one", waiting))),
			forAll("Ignore them all", skipAll, question.Skip)).Gap(8)
		if !question.Doubtful {
			others.Add(forAll("Merge them all", mergeAll, question.Merge).Tip("Stops only where there is a choice. One Undo takes it back"))
		}
		body.Add(others)
	}
	if clashes := question.By(merge.Both); len(clashes) > 0 {
		body.Add(clashesCard(clashes, question.KnownStart))
	}
	body.Add(changeColumns(question.Summary))
	name := kit.Brief(question.Name)
	title, ignore := "Merge the changes to "+name, kit.Action{Label: "Ignore the file", Do: im.answering(question.Skip)}
	actions := []kit.Action{ignore,
		{Label: "Add as another character", Do: im.answering(question.KeepBoth)}, {Label: "Merge", Do: im.answering(question.Merge)}}
	if question.Doubtful {
		title = "Is this " + name + ", or someone else?"
		actions = []kit.Action{ignore, {Label: "The same: merge", Do: actions[2].Do}, {Label: "Someone else: add", Do: actions[1].Do}}
	}
	dialog = im.Ask(title, 820, body, actions...)
	dialog.OnCancel = ignore.Do
}

func introduction(question *library.CharacterQuestion) string {
	file := "“" + kit.Brief(filepath.Base(question.Path)) + "”"
	switch {
	case question.Doubtful:
		why := "has only its name to say whose it is"
		if question.NamesAnother {
			why = "has another player's or character's name in it, so a second person may have used this sheet"
		}
		return file + " " + why + ". Merging would do what is ticked below."
	case len(question.By(merge.Group)) == len(question.Changes):
		return "There is nothing new in " + file + ", so merging leaves the character as it is."
	case !question.KnownStart:
		return file + " does not say which version it began from, so what either side has is kept. Untick a line to leave it out."
	}
	return "Merging keeps what was changed in " + file + " and what was changed here. Untick any change that you do not want."
}

// changeColumns has a tick for each change that only one side made.
func changeColumns(summary merge.Summary) fyne.CanvasObject {
	column := func(side merge.Side, changed, only string) fyne.CanvasObject {
		heading := only
		if summary.KnownStart {
			heading = changed
		}
		rows := kit.Column(kit.Column(kit.Heading.Line(heading)).Inset(0, 6, 4, 6))
		changes := summary.By(side)
		for _, change := range changes[:min(len(changes), mostRows)] {
			rows.Add(changeRow(change, summary.KnownStart))
		}
		if more := len(changes) - mostRows; more > 0 {
			rows.Add(kit.Column(kit.Small.Line(fmt.Sprintf("And %d more, all ticked", more))).Pad(4, 6))
		} else if len(changes) == 0 {
			rows.Add(kit.Column(kit.Body.In(kit.Muted).Line("Nothing")).Pad(4, 6))
		}
		return kit.Grow(rows)
	}
	return kit.Row(
		column(merge.File, "Changed in the file", "Only in the file"), kit.Divider(),
		column(merge.Group, "Changed in this group", "Only in this group"),
	).Gap(12).Stretch()
}

// mostRows keeps a column quick to draw after a very long absence.
const mostRows = 60

// excerpt keeps a pasted page from filling the dialog.
func excerpt(line string) string { return text.Truncate(text.Plain(line, ' '), 240) }

func changeRow(change *merge.Change, knownStart bool) fyne.CanvasObject {
	from, to := change.Edit()
	words := kit.Column()
	switch {
	case !knownStart && from == "":
		words.Add(kit.Label.Line(change.Part), kit.Body.Wrapped(excerpt(to)))
	case from == "":
		words.Add(kit.Label.Line(change.Part+" · added"), kit.Body.Wrapped(excerpt(to)))
	case to == "":
		words.Add(kit.Label.In(kit.Caution).Line(change.Part+" · removed"), kit.Body.Wrapped(excerpt(from)))
	default:
		words.Add(kit.Label.Line(change.Part), kit.Body.Wrapped(excerpt(to)), kit.Small.Wrapped("Was: "+excerpt(from)))
	}
	made, undone := merge.Theirs, merge.Ours
	if change.By == merge.Group {
		made, undone = undone, made
	}
	mark := kit.NewIcon(theme.CheckButtonCheckedIcon(), kit.Accent)
	return kit.Quiet.Around(kit.Row(mark, kit.Grow(words)).Gap(8).Pad(4, 6).Start(), func() {
		if change.Choice == made {
			change.Choice = undone
			mark.Set(theme.CheckButtonIcon(), kit.Muted)
		} else {
			change.Choice = made
			mark.Set(theme.CheckButtonCheckedIcon(), kit.Accent)
		}
	}).Called(engine.Join(" ", change.Part+":", kit.Brief(engine.Join(" to ", from, to))))
}

func clashesCard(clashes []*merge.Change, knownStart bool) fyne.CanvasObject {
	heading := "Changed on both sides: which stays?"
	if !knownStart {
		heading = "Different on each side: which stays?"
	}
	card := kit.Column(kit.Heading.Line(heading)).Gap(8).Pad(10, 12).On(kit.Wash(kit.Caution)).Rounded(8)
	for _, clash := range clashes {
		card.Add(clashRow(clash))
	}
	return card
}

func clashRow(clash *merge.Change) fyne.CanvasObject {
	var show []func()
	option := func(choice merge.Choice, called string, words ...fyne.CanvasObject) *kit.Button {
		mark := kit.NewIcon(theme.RadioButtonIcon(), kit.Muted)
		button := kit.Plain.Around(kit.Row(mark, kit.Grow(kit.Column(words...))).Gap(8).Pad(6, 8).Start(), func() {
			clash.Choice = choice
			for _, update := range show {
				update()
			}
		}).Called(clash.Part + " " + called)
		show = append(show, func() {
			button.SetSelected(clash.Choice == choice)
			mark.Set(theme.RadioButtonIcon(), kit.Muted)
			if clash.Choice == choice {
				mark.Set(theme.RadioButtonCheckedIcon(), kit.Accent)
			}
		})
		show[len(show)-1]()
		return button
	}
	side := func(choice merge.Choice, where, line string) fyne.CanvasObject {
		says := kit.Body.Wrapped(excerpt(line))
		if line == "" {
			says = kit.Body.In(kit.Muted).Wrapped("Removed")
		}
		return kit.Grow(option(choice, where, kit.Label.Line(engine.Capitalised(where)), says))
	}
	row := kit.Row(kit.Fixed(96, kit.Column(kit.Strong.Wrapped(clash.Part)).Pad(6, 0)),
		side(merge.Theirs, "in the file", clash.Theirs), side(merge.Ours, "in this group", clash.Ours)).Gap(8).Stretch()
	if clash.CanKeepBoth {
		row.Add(kit.Fixed(84, option(merge.OursAndTheirs, "from both", kit.Body.Line("Both"))))
	}
	return row
}
