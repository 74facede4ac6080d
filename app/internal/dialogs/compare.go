package dialogs

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// answerForAll is one answer to many questions.
type answerForAll int

const (
	askEach answerForAll = iota
	skipAll
	mergeAll
)

// settles answers a question, if it may. Nothing that needs a choice or a look is merged unseen.
func (a answerForAll) settles(question *library.CharacterQuestion) bool {
	switch {
	case a == skipAll:
		question.Skip()
	case a == mergeAll && !question.Doubtful && !question.Unread && !question.Unsure && len(question.By(merge.Both)) == 0:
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
		})).LeavesFocus()
	}
	body := kit.Column(kit.Body.Wrapped(introduction(question))).Gap(14)
	if len(question.Warnings) > 0 && (question.Unread || !slices.Contains(im.told, question.Path)) {
		body.Add(im.warningsCard(question))
	}
	var decided func()
	if question.Doubtful {
		body.Add(whoCard(question, func(label string, answer func()) {
			decided = answer
			dialog.Main.SetLabel(label)
			dialog.Main.SetRefusal(nil)
			im.Focus(dialog.Main)
		}))
	}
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
	body.Add(changeCards(question)...)
	name := kit.Brief(question.Name)
	ignore := kit.Action{Label: "Ignore the file", Do: im.answering(question.Skip)}
	if question.Doubtful {
		dialog = im.Ask("Is this "+name+", or someone else?", 820, body,
			ignore, kit.Action{Label: "Merge or add", Do: im.answering(func() { decided() })})
		// Neither answer is safe to assume, so Enter waits for one.
		dialog.Main.SetRefusal(engine.Refuse("First choose at the top: is this %s, or someone else?", name))
	} else {
		dialog = im.Ask("Merge the changes to "+name, 820, body, ignore,
			kit.Action{Label: "Add as another character", Do: im.answering(question.KeepBoth)},
			kit.Action{Label: "Merge", Do: im.answering(question.Merge)})
	}
	// A line that the merge adds to the form is not one that the user is about to type in.
	dialog.Main.LeavesFocus()
	dialog.OnCancel = ignore.Do
}

func introduction(question *library.CharacterQuestion) string {
	file := "“" + kit.Brief(filepath.Base(question.Path)) + "”"
	switch nothingNew := len(question.By(merge.Group)) == len(question.Changes); {
	case question.Doubtful && question.NamesAnother:
		return file + " has another player's or character's name in it, so a second person may have used this sheet."
	case question.Doubtful:
		return file + " has only its name to say whose it is."
	case nothingNew && question.Unread:
		return file + " has more on it than Tentfold can read. Merging will not bring that in."
	case question.Unsure:
		return file + " is as it was sent from this group, or from another copy of this group's file. " +
			"Nothing says which side is newer, so this group's lines stay unless you choose the file's."
	case nothingNew:
		return "There is nothing new in " + file + ", so merging leaves the character as it is."
	case !question.KnownStart:
		return file + " does not say which version it began from, so what either side has is kept. Untick a line to leave it out."
	}
	return "Merging keeps what was changed in " + file + " and what was changed here. Untick any change that you do not want."
}

// warningsCard says, before anything is decided, what the file holds that a merge will not bring in as it stands.
func (im *importing) warningsCard(question *library.CharacterQuestion) fyne.CanvasObject {
	const most = 4
	lines := engine.Map(question.Warnings, file.Fault.Error)
	if more := len(lines) - most; more > 0 {
		lines = append(lines[:most], fmt.Sprintf("And %d more, which are listed afterwards.", more))
	} else {
		im.told = append(im.told, question.Path)
	}
	heading := kit.Row(kit.Grow(kit.Heading.Line("Not everything could be read")))
	if question.Unread || strings.EqualFold(filepath.Ext(question.Path), pdfEnding) {
		view := im.viewPDF(question.Path)
		heading.Add(kit.Plain.Button(view.Label, view.Do))
	}
	return cautionCard(heading, kit.Body.Wrapped(strings.Join(lines, "\n")))
}

func cautionCard(parts ...fyne.CanvasObject) *kit.Box {
	return kit.Column(parts...).Gap(8).Pad(10, 12).On(kit.Wash(kit.Caution)).Rounded(8)
}

// whoCard asks whom a file is of, and starts with neither answer. chosen hears what the main button should then say and do.
func whoCard(question *library.CharacterQuestion, chosen func(label string, answer func())) fyne.CanvasObject {
	current := bind.Draft("")
	option := func(called, outcome, label string, answer func()) fyne.CanvasObject {
		current.Watch(func(now string) {
			if now == called {
				chosen(label, answer)
			}
		})
		return kit.Grow(radio(current, called, called, kit.Strong.Line(called), kit.Small.Wrapped(outcome)))
	}
	return kit.Row(
		option("The same character", "The two are merged, as chosen below.", "Merge", question.Merge),
		option("Someone else", "The file is added as a second character. Nothing below applies.", "Add", question.KeepBoth),
	).Gap(8).Stretch()
}

func changeCards(question *library.CharacterQuestion) (cards []fyne.CanvasObject) {
	if question.Unsure && !question.Unread {
		return append(cards, clashesCard(question.Changes, false))
	}
	if clashes := question.By(merge.Both); len(clashes) > 0 {
		cards = append(cards, clashesCard(clashes, question.KnownStart))
	}
	return append(cards, changeColumns(question))
}
