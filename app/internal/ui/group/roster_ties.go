package group

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type tiesPanel[R any, C campaign.Character[C], T any] struct{ *ui.OpenGroup[R, C, T] }

// looseTies stands beside the roster while any Tie is loose.
func looseTies[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T], form *bind.Form) *kit.Box {
	var loose, returned []builder.LooseTie[R, C, T]
	p, count := &tiesPanel[R, C, T]{open}, kit.NewBadge()
	rows, linkAll := kit.NewScrollRows(74, p.row), kit.Plain.Button("", func() { p.linkAll(returned) }).Called("Link all")
	heading := kit.Column(kit.Row(kit.Grow(kit.Heading.Line("Loose Ties")), count.Box),
		kit.Small.Wrapped("A Tie belongs on both sheets. Once linked, it survives a change of name."),
		linkAll).Gap(4).Inset(12, 14, 10, 14)
	box := kit.Column(heading, kit.Divider(), kit.Grow(rows)).Inset(0, 1, 6, 1).On(kit.Surface).Edged(kit.Line).Rounded(10)
	form.Watch(func() {
		if list := open.Screens.Builder.LooseTies; list != nil {
			loose = list(open.Group())
		}
		returned = engine.Where(loose, func(t builder.LooseTie[R, C, T]) bool { return t.Returned })
		linkAll.SetLabel(fmt.Sprintf("Link the %d that match", len(returned)))
		count.Set(fmt.Sprint(len(loose)), kit.Accent)
		rows.Set(loose)
		kit.ShowIf(len(returned) > 1, linkAll)
		kit.ShowIf(len(loose) > 0, box)
	})
	return box
}

func (p *tiesPanel[R, C, T]) row() (fyne.CanvasObject, func(builder.LooseTie[R, C, T])) {
	var tie builder.LooseTie[R, C, T]
	owner, with, state := kit.Strong.Line(""), kit.Small.In(kit.Ink).Line("").Fitted(28), kit.Small.Line("")
	mend := kit.Link.Button("", func() {
		if tie.Partner.ID == "" {
			p.askPartner(tie)
		} else {
			p.share(tie, tie.Partner)
		}
	}).SkipTab()
	line := kit.Row(kit.Grow(kit.Column(owner, with, state)), mend).Gap(4).Inset(0, 12, 0, 14)
	return kit.Column(kit.Grow(line), kit.Divider()), func(now builder.LooseTie[R, C, T]) {
		tie = now
		name, why, label := tie.Partner.Title(), "One-sided", "Return"
		tip := "Write the same Tie on " + kit.Brief(tie.Partner.Title()) + "'s sheet"
		if tie.Partner.ID == "" {
			name, why, label, tip = tie.With, "Matches nobody here", "Link to…", "Choose who is meant"
		} else if tie.Returned {
			why, label, tip = "On both sheets, unlinked", "Link", ""
		}
		if tie.Secret && tie.Returned {
			why = "Unlinked"
		}
		if tie.Partner.ID != "" && !engine.SameName(tie.With, tie.Partner.Name) {
			why = fmt.Sprintf("Suggested for “%s”", kit.Brief(tie.With))
		}
		owner.SetText(tie.Owner.Title())
		with.SetText(engine.Join(": ", page.Prefixed("with ", name), tie.Bond))
		if tie.Secret {
			with.SetText("a Secret known by " + name)
		}
		state.SetText(why)
		mend.Called(label + " " + tie.Owner.Title()).Tip(tip).SetLabel(label)
	}
}

func (p *tiesPanel[R, C, T]) share(tie builder.LooseTie[R, C, T], partner campaign.Profile) {
	if p.Try("Link a Tie", func(g campaign.Group[R, C, T]) (campaign.Group[R, C, T], error) { return tie.Share(g, partner.ID) }) {
		shared := "Tie"
		if tie.Secret {
			shared = "Secret"
		}
		p.Say(fmt.Sprintf("%s and %s now share the %s.", kit.Brief(tie.Owner.Title()), kit.Brief(partner.Title()), shared))
	}
}

func (p *tiesPanel[R, C, T]) linkAll(ties []builder.LooseTie[R, C, T]) {
	p.Try("Link the Ties", func(g campaign.Group[R, C, T]) (_ campaign.Group[R, C, T], err error) {
		for _, tie := range ties {
			if g, err = tie.Share(g, tie.Partner.ID); err != nil {
				break
			}
		}
		return g, err
	})
}

// likeliestFirst leads with whoever a name may be short for, or else with the nearest spelling.
func likeliestFirst(all []campaign.Profile, name string) []campaign.Profile {
	likely, _ := engine.Search(all, name, func(o campaign.Profile) engine.Searchable {
		return engine.Searchable{Name: o.Name, Text: o.Player}
	})
	if len(likely) == 0 {
		nearest := engine.Nearest(name, engine.Map(all, campaign.Profile.Title))
		likely = engine.Where(all, func(o campaign.Profile) bool { return o.Title() == nearest })
	}
	return slices.Concat(likely, engine.Where(all, func(o campaign.Profile) bool {
		return !slices.ContainsFunc(likely, func(l campaign.Profile) bool { return l.ID == o.ID })
	}))
}

func (p *tiesPanel[R, C, T]) askPartner(tie builder.LooseTie[R, C, T]) {
	others := engine.Where(engine.Map(p.Group().Characters, C.Who), func(o campaign.Profile) bool {
		return o.ID != tie.Owner.ID && !o.Retired
	})
	if len(others) == 0 {
		p.Say("There is nobody else in the group yet. The Tie works in play as it is.")
		return
	}
	others = likeliestFirst(search.Sorted(others, campaign.Profile.Title), tie.With)
	list := kit.NewList(func() (fyne.CanvasObject, func(campaign.Profile)) {
		name, player := kit.Strong.Line(""), kit.Small.Line("").Trailing()
		return kit.Row(kit.Share(2, name), kit.Grow(player)).Pad(5, 8), func(o campaign.Profile) {
			name.SetText(o.Title())
			player.SetText(o.Player)
		}
	})
	var dialog *kit.Dialog
	var found []campaign.Profile
	list.OnChosen = func(i int) { list.Set(found, i) }
	filter := func(text string) {
		found = search.Filter(others, text, campaign.Profile.Title, func(o campaign.Profile) string { return o.Player })
		dialog.Main.SetEnabled(len(found) > 0)
		list.OnChosen(0)
	}
	query := kit.NewSearch("Search", "Search", filter)
	query.OnKey = list.Step
	about := kit.Small.Wrapped(fmt.Sprintf("%s wrote “%s”. Whoever you choose gains the Tie too.",
		kit.Brief(tie.Owner.Title()), kit.Brief(engine.Join(": ", tie.With, tie.Bond))))
	dialog = p.Ask("Who is this Tie with?", 480, kit.Column(about, query, kit.Fixed(260, list)).Gap(8),
		kit.Action{Label: "Cancel"}, kit.Action{Label: "Link", Do: func() { p.share(tie, found[list.Selection()]) }})
	p.Then(func() { filter("") })
}
