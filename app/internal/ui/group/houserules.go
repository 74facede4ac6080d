package group

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// rulesForm builds the form for a group's house rules.
func rulesForm[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) *ui.Options[R] {
	holders := func(test func(R) bool) []string {
		group := open.Group()
		holding := engine.Where(group.Characters, func(c C) bool { return test(open.Book.Needed(group.Rules, c)) })
		return engine.Map(holding, func(c C) string { return kit.Brief(c.Who().Title()) })
	}
	rules := bind.Field[R]{Form: &bind.Form{}, Get: func() R { return open.Group().Rules }, Set: func(step engine.Step, rules R) {
		group := open.Group()
		group.Rules = rules
		open.Do(step, open.Book.Resolved(group))
	}}
	options := &ui.Options[R]{Host: open.Host, Value: rules, Box: kit.Column().Gap(12), Catalogues: &ui.Catalogues[R]{Holders: holders}}
	if editors := open.Screens.Editors; editors != nil {
		options.Catalogues.Editors = editors(open)
	}
	open.Screens.Options(options, rules.Get())
	return options
}

// houseRules is the page of the group tab for options, starting counts and lists.
func houseRules[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) ui.Tab {
	options := rulesForm(open)
	about := kit.Small.Wrapped("These apply to everyone in this group. " +
		"Changing or hiding something never takes it from a character who has it. The Sharing page sends them to your players as one file.")
	page := kit.Column(kit.Column(kit.Title.Line("House rules"), about), options.Box).Gap(12)
	return ui.Tab{Content: kit.NewScroll(kit.Centred(760, page).Pad(12, 16)), Show: options.Value.Show}
}

// EditEntry opens the editor of whichever list has an entry.
func EditEntry[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], key engine.Key) {
	for _, tryOpening := range rulesForm(open).Catalogues.Openers {
		if tryOpening(key) {
			return
		}
	}
}
