package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const resultWidth = 272

// resultCell is a target's part of an Attack: what it would do, and how they can answer.
type resultCell struct {
	*tracker
	box              *kit.Box
	numbers, verdict *kit.Text
	point            *kit.Button
	less, more       *kit.Button
	boosts           [2]*kit.Button
	block, afflict   *kit.Button
}

func newResultCell(t *tracker) *resultCell {
	small := func() *kit.Button { return kit.Chip.Button("", nil).SkipTab() }
	c := &resultCell{tracker: t, numbers: kit.Body.Line(""), verdict: kit.Strong.Line(""), boosts: [2]*kit.Button{small(), small()}, block: small(), afflict: small()}
	c.less, c.more = kit.SmallButton("", theme.ContentRemoveIcon(), nil).SkipTab(), kit.SmallButton("", theme.ContentAddIcon(), nil).SkipTab()
	c.point = kit.Quiet.Around(kit.Row(c.numbers, kit.Grow(c.verdict)).Gap(8).Pad(2, 4), nil).SkipTab()
	c.box = kit.Column(
		kit.Row(kit.Grow(c.point), c.less, c.more),
		kit.Row(kit.UpTo(52, kit.Stack(kit.Small.Line("Boost to")).Inset(0, 0, 0, 4)), c.boosts[0], c.boosts[1], kit.Spacer(), c.block, c.afflict).Gap(3),
	).Gap(1)
	return c
}

func (c *resultCell) show(r scene.Result) {
	a, answers := r.Target, c.answersTo(r)
	pointing := func(answer bind.Chip) bind.Chip {
		do := answer.Do
		answer.Do = func() {
			c.pointed = a.ID
			do()
		}
		return answer
	}
	c.numbers.SetText(fmt.Sprintf("%d v %d", r.Attack.Sum(), r.Against.Sum()))
	if c.verdict.SetText(r.Verdict()); r.Incapacitates() {
		c.verdict.SetText(r.Verdict() + ", out")
	}
	c.verdict.SetColour(verdictInk(r))
	pointing(bind.Chip{
		Label: a.Name + " result", Tip: "Show the working, and " + a.Name + "'s other choices",
		On: len(c.outcome.Results) > 1 && c.pointed == a.ID, Do: c.screen.show,
	}).ApplyTo(c.point)
	pointing(answers.less).ApplyTo(c.less)
	pointing(answers.more).ApplyTo(c.more)
	for i, boost := range answers.boosts {
		pointing(boost).ShowOn(c.boosts[i])
	}
	pointing(answers.block).ShowOn(c.block)
	pointing(answers.afflict).ShowOn(c.afflict)
}

// answers are what a target can do about a result, by click or by key.
type answers struct {
	less, more, block, afflict bind.Chip
	// boosts has the lower total first.
	boosts [2]bind.Chip
}

func (t *tracker) answersTo(r scene.Result) answers {
	a := r.Target
	entering := func(act action) func() { return func() { t.enter(act) } }
	ruling := func(word string, by int) bind.Chip {
		return bind.Chip{Label: a.Name + " takes " + word, Tip: "The table rules 1 Stress " + word,
			Do: entering(func(g group) (group, error) { return scene.Adjust(g, a.ID, by) })}
	}
	var boosts [2]bind.Chip
	pair := r.Defense.Attributes()
	slices.SortStableFunc(pair[:], func(x, y rosette.Attribute) int { return a.Sheet.Attributes.Score(x) - a.Sheet.Attributes.Score(y) })
	for i, attribute := range pair {
		boosts[i] = bind.Chip{
			Label: fmt.Sprint(a.Defense(r.Defense, attribute).Sum()), Name: a.Name + " doubles " + attribute.Title(),
			Tip: "Boost " + r.Defense.Title() + " by doubling " + attribute.Title(), On: r.Doubled == attribute, Refusal: t.stage.CanDouble(a, attribute),
			Do: entering(func(g group) (group, error) { return scene.Double(g, a.ID, attribute) }),
		}
	}
	// Two ways to one total are one choice.
	if boosts[0].Label == boosts[1].Label {
		if boosts[1].On || boosts[0].Refusal != nil {
			boosts[0] = boosts[1]
		}
		boosts[1] = bind.Chip{}
	}
	return answers{
		less: ruling("less", -1), more: ruling("more", 1), boosts: boosts,
		block: t.slot(a.ID, rosette.Blocks).Called(a.Name + " blocks"), afflict: t.slot(a.ID, rosette.Afflicted).Called(a.Name + " takes an Affliction"),
	}
}

// nextBoost goes from no boost to the higher total, then the lower, then none again.
func (a answers) nextBoost() bind.Chip {
	if higher := a.boosts[1]; higher.Label != "" && higher.Refusal == nil && !higher.On && !a.boosts[0].On || higher.On && a.boosts[0].Refusal != nil {
		return higher
	}
	return a.boosts[0]
}

func verdictInk(r scene.Result) kit.Colour {
	if r.Hit {
		return kit.Accent
	} else if r.Wear {
		return kit.Caution
	}
	return kit.Muted
}
