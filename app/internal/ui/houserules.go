package ui

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// shelving is what the editors of a group's lists need of the group.
type shelving[R any] struct {
	// holders names the characters for whom test accepts the rules that they depend on.
	holders func(test func(R) bool) []string
	// open holds a function for each list, which opens its editor at an entry if it has that key.
	open []func(engine.Key) bool
	// shown, while an editor is open, brings it up to date.
	shown func(R)
}

// rulesForm builds the form for a group's house rules.
func rulesForm[R any, C campaign.Character[C], T any](desk *Desk[R, C, T]) *Options[R] {
	shelves := &shelving[R]{holders: func(test func(R) bool) []string {
		group := desk.Group()
		holding := engine.Where(group.Characters, func(c C) bool { return test(desk.Book.Needed(group.Rules, c)) })
		return engine.Map(holding, func(c C) string { return kit.Brief(c.Who().Title()) })
	}}
	options := &Options[R]{Host: desk.Host, shelves: shelves, cards: kit.Column().Gap(12), now: func() R { return desk.Group().Rules }}
	options.commit = func(step engine.Step, rules R) {
		group := desk.Group()
		group.Rules = rules
		if desk.Do(step, desk.Book.Resolved(group)); shelves.shown != nil {
			shelves.shown(rules)
		}
	}
	desk.Screens.Options(options, desk.Group().Rules)
	return options
}

// houseRules is the page of the group tab for options, starting counts and lists.
func houseRules[R any, C campaign.Character[C], T any](desk *Desk[R, C, T]) Tab {
	options := rulesForm(desk)
	about := kit.Small.Wrapped("These apply to everyone in this group. Changing or hiding something never takes it from a character who has it. The Sharing page sends them to your players as one file.")
	page := kit.Column(kit.Column(kit.Title.Line("House rules"), about), options.cards).Gap(12)
	return Tab{Content: kit.NewScroll(Centred(760, page).Pad(12, 16)), Show: func() { options.show(desk.Group().Rules) }}
}

// EditEntry opens the editor of whichever list has an entry.
func (d *Desk[R, C, T]) EditEntry(key engine.Key) {
	_ = slices.ContainsFunc(rulesForm(d).shelves.open, func(open func(engine.Key) bool) bool { return open(key) })
}
