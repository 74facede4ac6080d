package dialogs

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/kit/text"
	"github.com/tentfold/tentfold/engine"
)

// changeColumns has a tick for each change that only one side made.
func changeColumns(question *library.CharacterQuestion) fyne.CanvasObject {
	summary := question.Summary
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
			nothing := "Nothing"
			if question.Unread && side == merge.File {
				nothing = "Only what could not be read"
			}
			rows.Add(kit.Column(kit.Body.In(kit.Muted).Line(nothing)).Pad(4, 6))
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
		} else {
			change.Choice = made
		}
		mark.SetTicked(change.Choice == made)
	}).Called(engine.Join(" ", change.Part+":", kit.Brief(engine.Join(" to ", from, to))))
}

func clashesCard(clashes []*merge.Change, knownStart bool) fyne.CanvasObject {
	heading := "Changed on both sides: which stays?"
	if !knownStart {
		heading = "Different on each side: which stays?"
	}
	card := cautionCard(kit.Heading.Line(heading))
	for _, clash := range clashes {
		card.Add(clashRow(clash, knownStart))
	}
	return card
}

// radio is one of a set of buttons, which chooses a value for a field.
func radio[E comparable](f bind.Field[E], value E, called string, words ...fyne.CanvasObject) *kit.Button {
	mark := kit.NewIcon(theme.RadioButtonIcon(), kit.Muted)
	face := kit.Row(mark, kit.Grow(kit.Column(words...))).Gap(8).Pad(6, 8).Start()
	button := kit.Plain.Around(face, func() { f.Put("", value) }).Called(called)
	f.Watch(func(chosen E) {
		button.SetSelected(chosen == value)
		mark.Set(theme.RadioButtonIcon(), kit.Muted)
		if chosen == value {
			mark.Set(theme.RadioButtonCheckedIcon(), kit.Accent)
		}
	})
	return button
}

func clashRow(clash *merge.Change, knownStart bool) fyne.CanvasObject {
	chosen := bind.At(&bind.Form{}, &clash.Choice)
	side := func(choice merge.Choice, where, line string) fyne.CanvasObject {
		says := kit.Body.Wrapped(excerpt(line))
		if line == "" && knownStart {
			says = kit.Body.In(kit.Muted).Wrapped("Removed")
		} else if line == "" {
			says = kit.Body.In(kit.Muted).Wrapped("Not there")
		}
		return kit.Grow(radio(chosen, choice, clash.Part+" "+where, kit.Label.Line(engine.Capitalised(where)), says))
	}
	row := kit.Row(kit.Fixed(96, kit.Column(kit.Strong.Wrapped(clash.Part)).Pad(6, 0)),
		side(merge.Theirs, "in the file", clash.Theirs), side(merge.Ours, "in this group", clash.Ours)).Gap(8).Stretch()
	if clash.CanKeepBoth {
		row.Add(kit.Fixed(84, radio(chosen, merge.OursAndTheirs, clash.Part+" from both", kit.Body.Line("Both"))))
	}
	return row
}
