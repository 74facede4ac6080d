package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// answersCell is a target's part of an Attack: what it would do, and all the ways in which they can answer.
type answersCell struct {
	*tracker
	box                       *kit.Box
	numbers, verdict, with    *kit.Text
	point, less, more, others *kit.Button
	boostWith, block, afflict *answerButton
	totals                    [2]*answerButton
}

func newAnswersCell(t *tracker) *answersCell {
	c := &answersCell{
		tracker: t, numbers: kit.Body.Sized(13).Line(""), verdict: kit.Strong.Sized(13).Line(""),
		with:      kit.Small.Sized(12).Line("with").Centred(),
		boostWith: newAnswerButton(), block: newAnswerButton(), afflict: newAnswerButton(),
		totals: [2]*answerButton{newAnswerButton(), newAnswerButton()},
		less:   kit.SmallButton("", theme.ContentRemoveIcon(), nil).SkipTab(),
		more:   kit.SmallButton("", theme.ContentAddIcon(), nil).SkipTab(),
		others: kit.SmallButton("", theme.MoreHorizontalIcon(), nil).SkipTab(),
	}
	// These have keys of their own. Tab goes only to those that open a menu.
	for _, b := range []*answerButton{c.totals[0], c.totals[1], c.afflict} {
		b.SkipTab()
	}
	c.point = kit.Quiet.Around(kit.Row(c.numbers, kit.Grow(c.verdict)).Gap(5).Pad(1, 2), nil).SkipTab().LeavesFocus()
	boostTo := kit.Stack(kit.Small.Sized(12).Line("Boost to")).Pad(0, 2)
	c.box = kit.Column(
		kit.Row(kit.Grow(c.point), c.less, c.more, c.block.Button, c.afflict.Button, c.others).Gap(2),
		kit.Row(boostTo, c.totals[1].Button, c.totals[0].Button, c.with, kit.UpTo(130, c.boostWith.Button), kit.Spacer()).Gap(3),
	).Gap(2)
	return c
}

func (c *answersCell) show(r scene.Result) {
	a, answers := r.Target, c.answersTo(r)
	c.numbers.SetText(fmt.Sprintf("%d v %d", r.Attack.Sum(), r.Against.Sum()))
	c.verdict.SetText(rowVerdict(r))
	c.verdict.SetColour(verdictInk(r))
	tip := page.Join("\n", explainResult(r), defenseWorking(r))
	c.pointing(a, bind.Chip{Label: a.Name + " result", Tip: tip, Do: c.screen.show}).ApplyTo(c.point)
	answers.less.ApplyTo(c.less)
	answers.more.ApplyTo(c.more)
	kit.ShowIf(r.Hit || r.Stress > 0, c.less, c.more)
	for i, total := range answers.boosts {
		c.totals[i].show(total, nil)
	}
	c.showBoostWith(a, answers)
	c.showBlock(a, answers.block)
	c.afflict.show(answers.afflict, nil)
	bind.Chip{Label: a.Name + " defends with", Tip: "Secrets, sacrifices and the rarer ways, or overrule the result", Do: func() {
		openMenu(c.Window, c.others, c.otherAnswers(a))
	}}.ApplyTo(c.others)
}

// showBoostWith has the button name what pays for the boost, once something does.
func (c *answersCell) showBoostWith(a *scene.Actor, answers answers) {
	chip := bind.Chip{Label: "a Skill…", Name: a.Name + " boosts with", Tip: "Name the Skill, Quirk, Tie or Trait that boosts"}
	// A word between them keeps the button from looking like a third total, where there is room for one.
	kit.ShowIf(!c.narrow(), c.with)
	if c.narrow() {
		chip.Label = "with a Skill…"
	}
	options := c.stage.Supplies(a.ID, rosette.Boosts)
	if i := slices.IndexFunc(options, func(o scene.Option) bool { return o.Chosen }); i >= 0 {
		named := options[i].Label
		chip.Label, chip.Tip, chip.On = briefSupply(named), "Boosted with "+named+". Click to change that", true
	}
	menu := c.usualSupplies(a, options)
	if answers.boosts[0].On || answers.boosts[1].On {
		none := c.entry().none(a.ID, "", rosette.Boosts)
		none.Label = "No boost"
		menu = append(menu, bind.Chip{}, c.pointing(a, none))
	} else if len(menu) == 0 {
		menu = []bind.Chip{{Label: "Nothing here has a name. Click a total to boost."}}
	}
	c.boostWith.show(chip, menu)
}

// briefSupply is a supply's name, or else a word that its button has room for.
func briefSupply(label string) string {
	const room = 78
	if widthOf(kit.Strong.Sized(12), label) > room {
		return "named"
	}
	return label
}

// showBlock asks what blocks, if the target has something that might. With no Edge there is nothing to block.
func (c *answersCell) showBlock(a *scene.Actor, block bind.Chip) {
	var menu []bind.Chip
	if block.On {
		block.Do = c.pointing(a, c.entry().none(a.ID, "", rosette.Blocks)).Do
	} else if menu = c.usualSupplies(a, c.stage.Supplies(a.ID, rosette.Blocks)); len(menu) > 0 {
		menu = slices.Concat([]bind.Chip{{Label: "Block the Edge with:"}}, menu, []bind.Chip{{}, {Label: "Something else", Do: block.Do}})
	}
	c.block.show(block, menu)
	kit.ShowIf(block.Do != nil && block.Refusal == nil, c.block.Button)
}

// usualSupplies is a menu of what a target could name. Traits and Resources lead, and say when they fit if a line can hold that.
func (t *tracker) usualSupplies(a *scene.Actor, options []scene.Option) []bind.Chip {
	const menuWidth = 480
	var prompts, rest []bind.Chip
	for _, o := range engine.Where(options, func(o scene.Option) bool { return !o.Seldom }) {
		chip := t.pointing(a, t.entry().option(o))
		if o.Prompt {
			if worded := page.Join(": ", o.Label, o.Fits); widthOf(kit.Body, worded) <= menuWidth {
				chip.Label = worded
			}
			prompts = append(prompts, chip)
		} else {
			rest = append(rest, chip)
		}
	}
	if len(prompts) > 0 && len(rest) > 0 {
		prompts = append(prompts, bind.Chip{})
	}
	return append(prompts, rest...)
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
	seldom := func(slot rosette.Slot) []scene.Option {
		return engine.Where(t.stage.Supplies(a.ID, slot), func(o scene.Option) bool { return o.Seldom })
	}
	add("", slices.Concat(t.stage.Options(a.ID, rosette.Overruled), t.stage.Options(a.ID, rosette.Singled), e.outright(a)))
	add("Block: ", seldom(rosette.Blocks))
	add("Boost: ", seldom(rosette.Boosts))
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

// rowVerdict leaves an Affliction to the lit button beside it, and gives Wear as what it does.
func rowVerdict(r scene.Result) string {
	switch {
	case r.Hit:
		return fmt.Sprintf("Hit: %d Stress", r.Stress)
	case r.Wear && r.Stress == 0:
		return "Miss, but " + r.Defense.Title() + " −1"
	}
	return r.Verdict()
}

func explainResult(r scene.Result) string {
	switch {
	case r.Incapacitates():
		return "A hit that fills the last box: " + r.Target.Name + " is incapacitated"
	case r.Wear:
		return "A Bold miss leaves 1 Wear: " + r.Defense.Title() + " is 1 lower until it is next hit"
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
