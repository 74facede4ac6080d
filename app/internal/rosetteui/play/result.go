package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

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
	c.box = kit.Row(kit.Fixed(resultWidth, kit.Column(
		kit.Row(kit.Grow(c.point), c.less, c.more),
		kit.Row(kit.Row(kit.Small.Line("Boost to")).Inset(0, 0, 0, 4), c.boosts[0], c.boosts[1], kit.Spacer(), c.block, c.afflict).Gap(3),
	).Gap(1)))
	return c
}

func (c *resultCell) show(r scene.Result) {
	a, answers := r.Target, c.answersTo(r)
	pointing := func(answer chip) chip {
		do := answer.do
		answer.do = func() {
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
	pointing(chip{
		label: a.Name + " result", tip: "Show the working, and " + a.Name + "'s other choices",
		on: len(c.outcome.Results) > 1 && c.pointed == a.ID, do: c.screen.show,
	}).dress(c.point)
	pointing(answers.less).dress(c.less)
	pointing(answers.more).dress(c.more)
	for i, boost := range answers.boosts {
		pointing(boost).showOn(c.boosts[i])
	}
	pointing(answers.block).showOn(c.block)
	pointing(answers.afflict).showOn(c.afflict)
}

// answers are what a target can do about a result, by click or by key.
type answers struct {
	less, more, block, afflict chip
	// boosts has the lower total first.
	boosts [2]chip
}

func (t *tracker) answersTo(r scene.Result) answers {
	a := r.Target
	entering := func(act action) func() { return func() { t.enter(act) } }
	ruling := func(word string, by int) chip {
		return chip{label: a.Name + " takes " + word, tip: "The table rules 1 Stress " + word,
			do: entering(func(g group) (group, error) { return scene.Adjust(g, a.ID, by) })}
	}
	var boosts [2]chip
	pair := r.Defense.Attributes()
	slices.SortStableFunc(pair[:], func(x, y rosette.Attribute) int { return a.Sheet.Attributes.Score(x) - a.Sheet.Attributes.Score(y) })
	for i, attribute := range pair {
		boosts[i] = chip{
			label: fmt.Sprint(a.Defense(r.Defense, attribute).Sum()), name: a.Name + " doubles " + attribute.Title(),
			tip: "Boost " + r.Defense.Title() + " by doubling " + attribute.Title(), on: r.Doubled == attribute, refusal: t.stage.CanDouble(a, attribute),
			do: entering(func(g group) (group, error) { return scene.Double(g, a.ID, attribute) }),
		}
	}
	// Two ways to one total are one choice.
	if boosts[0].label == boosts[1].label {
		if boosts[1].on || boosts[0].refusal != nil {
			boosts[0] = boosts[1]
		}
		boosts[1] = chip{}
	}
	return answers{
		less: ruling("less", -1), more: ruling("more", 1), boosts: boosts,
		block: t.slot(a.ID, rosette.Blocks).called(a.Name + " blocks"), afflict: t.slot(a.ID, rosette.Afflicted).called(a.Name + " takes an Affliction"),
	}
}

// nextBoost goes from no boost to the higher total, then the lower, then none again.
func (a answers) nextBoost() chip {
	if higher := a.boosts[1]; higher.label != "" && higher.refusal == nil && !higher.on && !a.boosts[0].on || higher.on && a.boosts[0].refusal != nil {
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
