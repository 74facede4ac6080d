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

// answersCell is a target's part of an Attack: what it would do, and how they can answer.
type answersCell struct {
	*tracker
	box                       *kit.Box
	numbers, verdict, boostTo *kit.Text
	point                     *kit.Button
	less, more                *kit.Button
	boosts                    [2]*kit.Button
	block, afflict, others    *kit.Button
}

func newAnswersCell(t *tracker) *answersCell {
	small := func() *kit.Button { return kit.Chip.Button("", nil).SkipTab() }
	c := &answersCell{
		tracker: t, numbers: kit.Body.Sized(13).Line(""), verdict: kit.Strong.Sized(13).Line(""),
		boosts: [2]*kit.Button{small(), small()}, block: small(), afflict: small(),
		less:   kit.SmallButton("", theme.ContentRemoveIcon(), nil).SkipTab(),
		more:   kit.SmallButton("", theme.ContentAddIcon(), nil).SkipTab(),
		others: kit.SmallButton("", theme.MoreHorizontalIcon(), nil).SkipTab(),
	}
	c.boostTo = kit.Small.Sized(12).Line("")
	c.point = kit.Quiet.Around(kit.Row(c.numbers, kit.Grow(c.verdict)).Gap(6).Pad(1, 2), nil).SkipTab().LeavesFocus()
	label := kit.Stack(c.boostTo).Pad(0, 2)
	c.box = kit.Column(
		kit.Row(kit.Grow(c.point), c.less, c.more),
		kit.Row(label, c.boosts[0], c.boosts[1], kit.Spacer(), c.block, c.afflict, c.others).Gap(2),
	)
	return c
}

func (c *answersCell) show(r scene.Result) {
	a, answers := r.Target, c.answersTo(r)
	c.numbers.SetText(fmt.Sprintf("%d v %d", r.Attack.Sum(), r.Against.Sum()))
	c.boostTo.SetText("Boost to")
	if c.narrow() {
		c.boostTo.SetText("Boost")
	}
	c.verdict.SetText(r.Verdict())
	if r.Incapacitates() {
		c.verdict.SetText(r.Marks() + ", out")
	}
	c.verdict.SetColour(verdictInk(r))
	c.pointing(a, bind.Chip{Label: a.Name + " result", Tip: explainResult(r), Do: c.screen.show}).ApplyTo(c.point)
	answers.less.ApplyTo(c.less)
	answers.more.ApplyTo(c.more)
	for i, boost := range answers.boosts {
		boost.ShowOn(c.boosts[i])
	}
	answers.block.ShowOn(c.block)
	answers.afflict.ShowOn(c.afflict)
	bind.Chip{Label: a.Name + " defends with", Tip: "Name what boosts or blocks, make it miss, or overrule the result", Do: func() {
		openMenu(c.Window, c.others, c.otherAnswers(a))
	}}.ApplyTo(c.others)
}

// pointing has a chip turn the panel to its target first.
func (t *tracker) pointing(a *scene.Actor, c bind.Chip) bind.Chip {
	if do := c.Do; do != nil {
		c.Do = func() {
			t.pointed = a.ID
			do()
		}
	}
	return c
}

func (t *tracker) otherAnswers(a *scene.Actor) []bind.Chip {
	e := t.entry()
	var chips []bind.Chip
	add := func(prefix string, options []scene.Option) {
		for _, o := range options {
			o.Label = prefix + o.Label
			chips = append(chips, t.pointing(a, e.option(o)))
		}
	}
	add("", slices.Concat(t.stage.Options(a.ID, rosette.Overruled), t.stage.Options(a.ID, rosette.Singled), e.outright(a)))
	chips = append(chips, bind.Chip{})
	add("Block: ", t.stage.Supplies(a.ID, rosette.Blocks))
	add("Boost: ", t.stage.Supplies(a.ID, rosette.Boosts))
	return chips
}

// answers are what a target can do about a result, by click or by key.
type answers struct {
	less, more, block, afflict bind.Chip
	// boosts has the lower total first.
	boosts [2]bind.Chip
}

func (t *tracker) answersTo(r scene.Result) answers {
	a, e := r.Target, t.entry()
	ruling := func(word string, by int) bind.Chip {
		return t.pointing(a, bind.Chip{
			Label: a.Name + " takes " + word, Tip: "The table rules 1 Stress " + word, Counts: true,
			Do: e.entering(func(g group) (group, error) { return scene.Adjust(g, a.ID, by) }),
		})
	}
	afflict := t.pointing(a, e.slot(a.ID, rosette.Afflicted).Called(a.Name+" takes an Affliction"))
	if do := afflict.Do; !afflict.On && do != nil {
		afflict.Do = func() {
			do()
			t.Focus(t.panel.after.affliction.box)
		}
	}
	boosts := e.doublings(r)
	return answers{
		less: ruling("less", -1), more: ruling("more", 1),
		boosts: [2]bind.Chip{t.pointing(a, boosts[0].Chip), t.pointing(a, boosts[1].Chip)},
		block:  t.pointing(a, e.slot(a.ID, rosette.Blocks).Called(a.Name+" blocks")), afflict: afflict,
	}
}

// nextBoost goes from no boost to the higher total, then the lower, then none again.
func (a answers) nextBoost() bind.Chip {
	lower, higher := a.boosts[0], a.boosts[1]
	if higher.Do != nil && higher.Refusal == nil && !higher.On && !lower.On || higher.On && lower.Refusal != nil {
		return higher
	}
	return lower
}

func explainResult(r scene.Result) string {
	switch {
	case r.Incapacitates():
		return "A hit that fills the last box: " + r.Target.Name + " is incapacitated"
	case r.Wear:
		return "The miss wears " + r.Defense.Title() + " down, as a Bold one does: it is 1 lower until it is next hit"
	}
	return ""
}

func verdictInk(r scene.Result) kit.Colour {
	if r.Hit {
		return kit.Accent
	} else if r.Wear {
		return kit.Caution
	}
	return kit.Muted
}
