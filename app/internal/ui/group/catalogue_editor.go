package group

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// catalogueEditor is the dialog for a [Catalogue]: its entries, beside the form for one.
type catalogueEditor[R any, E engine.Listed] struct {
	Catalogue[R, E]
	rules      *ui.Options[R]
	amendments bind.Field[engine.Amendments[E]]
	form       *ui.Options[E]
	selected   engine.Key
	listed     []E

	query      *kit.Entry
	name       *kit.Entry
	list       *kit.List[E]
	scroll     *kit.Scroll
	hide, drop *kit.Button
	warning    *kit.Text
}

func (s Catalogue[R, E]) open(o *ui.Options[R], key engine.Key) {
	e := &catalogueEditor[R, E]{Catalogue: s, rules: o, selected: key, warning: kit.Strong.In(kit.Caution).Wrapped("")}
	e.warning.Hide()
	e.amendments = bind.Inside(o.Value, s.Amendments)
	e.form = &ui.Options[E]{Host: o.Host, Box: kit.Column().Gap(4), Value: bind.Field[E]{Form: &bind.Form{}, Get: e.entry, Set: e.commit}}
	e.name = kit.NewEntry("Name", "", e.rename)
	e.form.Add("Name", "", e.name)
	summary := bind.Inside(e.form.Value, func(entry *E) *string { return &s.Entry(entry).Summary })
	e.form.Add("What it does", "Shown on screen and printed on sheets.", bind.Notes(summary, "What it does", ""))
	s.Mechanics(e.form, o.Value.Get)

	e.list = kit.NewList(func() (fyne.CanvasObject, func(E)) {
		name, kind, status := kit.Strong.Line(""), kit.Small.Line(""), kit.NewBadge()
		return kit.Row(kit.Grow(kit.Column(name, kind)), status.Box).Pad(3, 8), func(entry E) {
			name.SetText(entry.Listing().Name)
			kind.SetText(s.Kind(o.Value.Get(), entry))
			status.Set(string(s.status(o.Value.Get(), entry)), kit.Accent)
			if mark := s.private(entry); mark != "" && s.status(o.Value.Get(), entry) != hidden {
				status.Set(mark, kit.Caution)
			}
		}
	})
	e.list.OnChosen = func(i int) { e.choose(e.listed[i].Listing().Key) }
	e.query = kit.NewSearch("Search", "Search", func(string) {
		e.show()
		if len(e.listed) > 0 {
			e.choose(e.listed[0].Listing().Key)
		}
	})
	e.query.OnKey = e.list.Step
	e.hide, e.drop = kit.Plain.Button("", e.toggleHidden), kit.Plain.Button("", e.dropOwn)
	kit.ShowIf(!s.AlwaysOffered, e.hide)
	e.scroll = kit.NewScroll(kit.Column(e.warning, e.form.Box).Gap(8).Pad(12, 14))

	about := kit.Small.Wrapped(s.About + " Changes apply at once, and can be undone afterwards.")
	o.Framed(fyne.NewSize(1020, 632),
		kit.Column(kit.Title.Line(s.Title), about).Inset(14, 20, 10, 20),
		kit.Panes(kit.Fixed(310, kit.Column(e.query, kit.Grow(e.list)).Gap(6).Pad(8, 10)), kit.Grow(kit.Stack(e.scroll).On(kit.Paper))),
		kit.Row(
			kit.Plain.WithIcon("New "+s.Noun, theme.ContentAddIcon(), func() { e.create(s.Fresh(o.Value.Get()), "New "+s.Noun) }),
			kit.Plain.WithIcon("Copy", theme.ContentCopyIcon(), func() { e.create(e.entry(), e.entry().Listing().Name+" (copy)") }).
				Tip("Start a new one from this"),
			kit.Spacer(), e.drop, e.hide, kit.Primary.Button("Done", o.CloseDialog),
		).Gap(8).Pad(12, 20),
	)
	e.show()
	o.Focus(e.query)
}

func (e *catalogueEditor[R, E]) entry() E {
	entry, _ := engine.Catalogue[E](e.Entries(e.rules.Value.Get())).Keyed(e.selected)
	return entry
}

func (e *catalogueEditor[R, E]) amend(step engine.Step, amended engine.Amendments[E]) {
	e.amendments.Set(step, amended)
	e.show()
}

func (e *catalogueEditor[R, E]) commit(step engine.Step, entry E) {
	if step.Run != "" {
		step.Run += string(e.selected)
	}
	// The book's shorter wording would go on being printed in place of the new.
	if listing := e.Entry(&entry); listing.Summary != e.entry().Listing().Summary {
		listing.Reminder = ""
	}
	e.amend(step, e.amendments.Get().Putting(entry))
}

// rename keeps a printed entry's own name as an alias, so that files which use it still find the entry.
func (e *catalogueEditor[R, E]) rename(name string) {
	if engine.Blank(name) {
		return
	}
	rules, entry := e.rules.Value.Get(), e.entry()
	listing := e.Entry(&entry)
	*e.Amendments(&rules) = e.Amendments(&rules).Dropping(listing.Key)
	printed, ok := engine.Catalogue[E](e.Entries(rules)).Keyed(listing.Key)
	if ok && !listing.Homemade && !slices.Contains(listing.Aliases, printed.Listing().Name) {
		listing.Aliases = engine.With(listing.Aliases, printed.Listing().Name)
	}
	listing.Name = name
	e.commit(engine.Step{Label: "Rename a " + e.Noun, Run: "name"}, entry)
}

func (e *catalogueEditor[R, E]) choose(key engine.Key) {
	e.selected = key
	e.show()
	e.rules.Then(e.scroll.ToTop)
}

func (e *catalogueEditor[R, E]) create(entry E, name string) {
	key := engine.Key(e.rules.NewID())
	if e.NewKey != nil {
		var err error
		if key, err = e.NewKey(e.rules.Value.Get()); err != nil {
			e.rules.Say(err.Error())
			return
		}
	}
	listing := e.Entry(&entry)
	listing.Key, listing.Name, listing.Homemade, listing.Page, listing.Aliases = key, name, true, 0, nil
	e.selected = listing.Key
	e.query.SetValue("")
	e.amend(engine.Step{Label: "Add a " + e.Noun}, e.amendments.Get().Putting(entry))
	e.rules.Focus(e.name)
	e.rules.Then(e.name.SelectAll)
}

func (e *catalogueEditor[R, E]) hideVerb() string {
	if e.amendments.Get().Hides(e.selected) {
		return "Offer again"
	}
	return "Hide from pickers"
}

func (e *catalogueEditor[R, E]) dropVerb() string {
	if e.entry().Listing().Homemade {
		return "Delete"
	}
	return "Back to the book"
}

func (e *catalogueEditor[R, E]) toggleHidden() {
	step := engine.Step{Label: e.hideVerb() + ": " + kit.Brief(e.entry().Listing().Name)}
	e.amend(step, e.amendments.Get().Hiding(e.selected, !e.amendments.Get().Hides(e.selected)))
}

// dropOwn deletes a home-made entry that nobody has, or goes back to the book's version of a printed one.
func (e *catalogueEditor[R, E]) dropOwn() {
	listing := e.entry().Listing()
	holders := e.rules.Catalogues.Holders(func(needed R) bool {
		_, held := engine.Catalogue[E](e.Amendments(&needed).Entries).Keyed(listing.Key)
		return held && listing.Homemade
	})
	if len(holders) > 0 {
		e.rules.Say(fmt.Sprintf("It is on the sheet of %s, so it stays. Hide it to stop anyone else taking it.",
			engine.Series(holders[:min(len(holders), 3)], "and")))
		return
	}
	step := engine.Step{Label: e.dropVerb() + ": " + kit.Brief(listing.Name)}
	e.amend(step, e.amendments.Get().Dropping(listing.Key).Hiding(listing.Key, false))
}

func (e *catalogueEditor[R, E]) show() {
	rules := e.rules.Value.Get()
	all := engine.Catalogue[E](e.Entries(rules))
	entry, ok := all.Keyed(e.selected)
	if !ok && len(all) > 0 {
		entry, e.selected = all[0], all[0].Listing().Key
	}
	e.listed = search.Filter(all, e.query.Text, func(entry E) string { return entry.Listing().Name }, func(entry E) string {
		return engine.Join(" ", e.Kind(rules, entry), string(e.status(rules, entry)), e.private(entry), entry.Listing().Summary)
	})
	e.rules.Then(func() {
		e.list.Set(e.listed, slices.IndexFunc(e.listed, func(entry E) bool { return entry.Listing().Key == e.selected }))
	})
	// An emptied name is waiting for a new one.
	if e.name.Text != "" || e.rules.Canvas().Focused() != e.name {
		e.name.SetValue(entry.Listing().Name)
	}
	e.form.Value.Show()
	if e.Withheld != nil {
		e.warning.SetOrHide(page.Prefixed("Not offered to players: ", e.Withheld(rules, entry)))
	}
	e.hide.SetLabel(e.hideVerb())
	e.drop.SetLabel(e.dropVerb())
	_, amended := engine.Catalogue[E](e.Amendments(&rules).Entries).Keyed(e.selected)
	kit.ShowIf(amended, e.drop)
}
