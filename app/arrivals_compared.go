package app

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/campaign"
)

// blanket is one answer to many questions.
type blanket int

const (
	askEach blanket = iota
	ignoreAll
	suggestedForAll
)

// askWhich sets two versions of a character side by side, to choose between part by part.
func (t *tableOf[R, C, T]) askWhich(d *delivery, rules R, c C, next func()) {
	// An earlier answer in this delivery may have settled it.
	arrival := game.Arrive(t.game.Game, t.Group(), c)
	if arrival.Match == campaign.Identical {
		next()
		return
	}
	t.app.show(t)
	name, differences := kit.Brief(arrival.Resident.Who().Title()), game.Differences(t.game.Game, arrival.Resident, arrival.Character)
	ignore := func() {
		d.ignored = append(d.ignored, name)
		next()
	}
	combine := func() {
		if !slices.ContainsFunc(differences, func(part game.Difference) bool { return !part.KeepOurs }) {
			ignore()
			return
		}
		t.admit(d, rules, game.Combine(t.game.Game, arrival.Resident, arrival.Character, differences))
		d.updated = append(d.updated, name)
		next()
	}
	answers := map[blanket]func(){ignoreAll: ignore, suggestedForAll: combine}
	// A namesake may be someone else altogether, so is never merged unseen.
	if d.forAll == ignoreAll || d.forAll == suggestedForAll && arrival.Match != campaign.Namesake {
		answers[d.forAll]()
		return
	}

	var dialog *kit.Dialog
	forAll := func(label string, answer blanket) *kit.Button {
		return kit.Link.Button(label, func() {
			dialog.Close()
			d.forAll = answer
			answers[answer]()
		})
	}
	body := kit.Column().Gap(8)
	if waiting := len(d.questions); waiting > 0 {
		body.Add(kit.Row(
			kit.Grow(kit.Strong.Line(fmt.Sprintf("%d more to compare after this one", waiting))), forAll("Ignore them all", ignoreAll),
			forAll("Use the suggested choices for all", suggestedForAll).Tip("Takes each file's changes, and keeps what it merely lacks. One Undo takes it back"),
		).Gap(8))
	}
	body.Add(kit.Body.Wrapped("The file's version differs. Click the side to keep for each part; lines that only one side has are in bold."))
	body.Add(kit.Row(kit.Fixed(110, kit.Stack()), kit.Grow(kit.Label.Line("In this group")), kit.Grow(kit.Label.Line("In the file"))).Gap(8))
	for i := range differences {
		body.Add(differenceRow(&differences[i]))
	}
	dialog = t.Ask(name+" is already here", 860, body,
		kit.Action{Label: "Ignore the file", Do: ignore},
		kit.Action{Label: "Keep both, as two characters", Do: func() {
			t.admit(d, rules, campaign.WithID(c, t.NewID()))
			d.added = append(d.added, "a second "+name)
			next()
		}},
		kit.Action{Label: "Use these choices", Do: combine},
	)
	dialog.OnCancel = ignore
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
	return kit.Row(kit.Fixed(110, kit.Column(kit.Strong.Wrapped(difference.Name)).Pad(6, 0)), kit.Grow(ours), kit.Grow(theirs)).Gap(8).Stretch()
}
