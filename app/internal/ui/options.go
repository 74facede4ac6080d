package ui

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Options is the form for a group's optional rules. Controls go into the card last started.
type Options[R any] struct {
	now      func() R
	commit   func(engine.Step, R)
	cards    *kit.Box
	card     *kit.Box
	heading  string
	watchers []func(R)
}

// Under starts a card, unless the last one has this heading.
func (o *Options[R]) Under(heading string) *Options[R] {
	if heading != o.heading {
		o.heading, o.card = heading, kit.Card(kit.Heading.Line(heading)).Gap(6)
		o.cards.Add(o.card)
	}
	return o
}

// Switch adds a rule that is on or off.
func (o *Options[R]) Switch(label, explanation string, get func(R) bool, set func(R, bool) R) {
	check := kit.NewCheck(label, explanation, func(on bool) {
		verb := map[bool]string{true: "Turn on ", false: "Turn off "}[on]
		o.commit(engine.Step{Label: verb + label}, set(o.now(), on))
	})
	o.watchers = append(o.watchers, func(rules R) { check.SetValue(get(rules)) })
	o.card.Add(check.Button)
}

// Choice adds a rule that is one of a few; get and set deal in places among the labels.
func (o *Options[R]) Choice(label, explanation string, labels []string, get func(R) int, set func(R, int) R) {
	chips := kit.NewChips(labels, func(i int) { o.commit(engine.Step{Label: label + ": " + labels[i]}, set(o.now(), i)) })
	o.watchers = append(o.watchers, func(rules R) { chips.Select(get(rules)) })
	o.add(label, explanation, kit.Stack(chips.Box))
}

// Text adds a rule that is a word; place points to it in a copy of the rules.
func (o *Options[R]) Text(label, explanation, placeholder string, place func(*R) *string) {
	entry := kit.NewEntry(label, placeholder, func(text string) {
		rules := o.now()
		*place(&rules) = text
		o.commit(engine.Step{Label: "Edit " + label, Run: label}, rules)
	})
	o.watchers = append(o.watchers, func(rules R) { entry.SetValue(*place(&rules)) })
	o.add(label, explanation, kit.Row(kit.Fixed(240, entry)))
}

func (o *Options[R]) add(label, explanation string, control *kit.Box) {
	o.card.Add(kit.Column(kit.Column(kit.Body.Line(label), kit.Small.Wrapped(explanation)), control).Gap(6).Pad(5, 6))
}

// houseRules is the page for a group's name and optional rules.
func houseRules[R any, C campaign.Character[C], T any](desk *Desk[R, C, T]) Tab {
	name := kit.NewEntry("Group name", "", func(text string) {
		group := desk.Group()
		group.Name = text
		desk.Do(engine.Step{Label: "Rename the group", Run: "group name"}, group)
	})
	options := &Options[R]{
		now: func() R { return desk.Group().Rules },
		commit: func(step engine.Step, rules R) {
			group := desk.Group()
			group.Rules = rules
			desk.Do(step, group)
		},
		cards: kit.Column(kit.Card(
			kit.Heading.Line("This group"),
			kit.Small.Wrapped("A group is one table's game. Its rules below apply to all of its characters; changing one never takes anything from them."),
			kit.Labelled("Name", name),
		)).Gap(12),
	}
	desk.Screens.Options(options, desk.Group().Rules)
	return Tab{Content: kit.NewScroll(Centred(720, options.cards).Pad(16, 16)), Show: func() {
		name.SetValue(desk.Group().Name)
		for _, watch := range options.watchers {
			watch(desk.Group().Rules)
		}
	}}
}
