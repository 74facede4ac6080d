package picker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/search"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// ownDraft is kept when the picker closes, so that nothing typed is lost.
type ownDraft struct {
	builder.OwnEntry
	newKind string
	// begun is set by the first edit; until then the name and the kind follow the search.
	begun, showing bool
}

// ownPane is where a player makes up an entry.
type ownPane struct {
	picker      *picker
	draft       bind.Field[ownDraft]
	box, basics *kit.Box
	// effects has a row for each effect, if the entry can have any.
	effects *kit.Box
	summary *kit.Notes
	refusal *kit.Text
}

func newOwnPane(p *picker) *ownPane {
	o := &ownPane{picker: p, refusal: kit.Body.In(kit.Bad).Wrapped("")}
	o.draft = bind.KeptDraft(p.window, kit.DraftName("own "+p.Noun), ownDraft{})
	edited := bind.Through(o.draft, func(d ownDraft) ownDraft { return d }, func(_, changed ownDraft) ownDraft {
		changed.begun = true
		return changed
	})
	name := bind.Text(bind.Inside(edited, func(d *ownDraft) *string { return &d.Name }), "Own name", "")
	summary := bind.Inside(edited, func(d *ownDraft) *string { return &d.Summary })
	o.summary = bind.Notes(summary, "Own summary", "This is printed on the sheet").Paragraph()
	o.basics = kit.Column(
		kit.Labelled("Name", name), o.refusal,
		kit.Labelled("What it does", o.summary),
	).Gap(8)

	kinds, kindNoun := bind.Choices(p.kinds, func(k builder.Kind) string { return k.Label }), cmp.Or(p.KindNoun, "Kind")
	chosen := bind.Inside(edited, func(d *ownDraft) *builder.Kind { return &d.Kind })
	kind := kit.Labelled(kindNoun, bind.OneOf(chosen, kindNoun, bind.Fixed(kinds...)))
	newKind := kit.Labelled(p.NewKinds, bind.Text(bind.Inside(edited, func(d *ownDraft) *string { return &d.newKind }), "Own kind", ""))
	kit.ShowIf(len(kinds) > 1, kind)
	kit.ShowIf(p.NewKinds != "", newKind)

	afresh := kit.Link.Button("Start afresh", func() {
		o.draft.Put("", ownDraft{showing: true, OwnEntry: builder.OwnEntry{Kind: o.draft.Get().Kind}})
		p.window.Focus(name)
	}).SkipTab()
	o.draft.Watch(func(d ownDraft) {
		kit.ShowIf(d.begun, afresh)
		o.refusal.SetOrHide("")
	})
	heading := kit.Column(
		kit.Fixed(33, kit.Row(kit.Grow(kit.Title.Line("Your own "+p.Noun)), afresh)),
		kit.Small.Wrapped("Agree it with your table. It joins this group's list, so others can take it too."),
	)
	o.box = kit.Column(heading, o.basics, kind, newKind).Gap(5)
	if len(p.Effects) > 0 {
		entry := bind.Inside(edited, func(d *ownDraft) *builder.OwnEntry { return &d.OwnEntry })
		o.box.Set(heading, o.likeness(entry), o.basics, kind, newKind, o.mechanics(entry))
	}
	return o
}

// mechanics builds the controls for what the entry does in play.
func (o *ownPane) mechanics(entry bind.Field[builder.OwnEntry]) *kit.Box {
	p := o.picker
	effects := bind.Inside(entry, func(e *builder.OwnEntry) *[]builder.ChosenEffect { return &e.Effects })
	o.effects = bind.List(effects, "effect", func(effect bind.Field[builder.ChosenEffect], name string) fyne.CanvasObject {
		label := kit.Body.Line("")
		words := bind.Text(bind.Inside(effect, func(e *builder.ChosenEffect) *string { return &e.Words }), name, "")
		effect.Watch(func(chosen builder.ChosenEffect) {
			choice := p.Effects[chosen.Index]
			label.SetText(choice.Label)
			words.SetHint(kit.ForExample(choice.Example))
			kit.ShowIf(choice.Example != "", words)
		})
		return kit.Column(kit.Fixed(33, kit.Row(label, kit.Grow(words)).Gap(8)))
	})
	add := kit.AddLink("Add an effect", nil).Drops(func() (items []*fyne.MenuItem) {
		for i, effect := range p.Effects {
			label := effect.Label
			if effect.Example != "" {
				label += "…"
			}
			choose := func() { effects.Put("", engine.With(effects.Get(), builder.ChosenEffect{Index: i})) }
			items = append(items, fyne.NewMenuItem(label, choose))
		}
		return items
	})
	return kit.Labelled("Effects in play (optional)", kit.Column(o.effects, kit.Row(add)).Gap(2))
}

// likeness builds the choice of a listed entry to start from. It comes first, since it fills in the rest.
func (o *ownPane) likeness(entry bind.Field[builder.OwnEntry]) *kit.Box {
	p := o.picker
	like := kit.Plain.WithIcon("Start from a listed one", theme.MenuDropDownIcon(), nil)
	like.OnTapped = func() { p.window.Menu(like, o.models(entry)...) }
	model := kit.Body.Wrapped("")
	unlike := kit.RemoveButton(func() { entry.Put("", o.modelled(entry.Get(), builder.Offer{})) })
	modelRow := kit.Row(kit.Grow(model), unlike.Called("Remove the likeness"))
	entry.Watch(func(e builder.OwnEntry) {
		i := slices.IndexFunc(p.offers, func(offer builder.Offer) bool { return offer.Entry.Key == e.Like })
		kit.ShowIf(i >= 0, modelRow)
		if i >= 0 {
			model.SetText("Works as " + p.offers[i].Entry.Name + " does")
		}
	})
	return kit.Row(like, kit.Grow(modelRow)).Gap(10)
}

// models lists the entries to start from, a kind at a time, after the one that was last read and beginning with the draft's own kind.
func (o *ownPane) models(entry bind.Field[builder.OwnEntry]) (items []*fyne.MenuItem) {
	p, first := o.picker, entry.Get().Kind
	sorted := search.Sorted(p.offers, func(offer builder.Offer) string { return offer.Entry.Name })
	model := func(offer builder.Offer) *fyne.MenuItem {
		return fyne.NewMenuItem(kit.Brief(offer.Entry.Name), func() { entry.Put("", o.modelled(entry.Get(), offer)) })
	}
	if p.lastRead.Take != nil {
		items = append(items, &fyne.MenuItem{Label: "Last read:", Disabled: true}, model(p.lastRead))
	}
	for _, kind := range append([]builder.Kind{first}, engine.Where(p.kinds, func(k builder.Kind) bool { return k != first })...) {
		items = append(items, fyne.NewMenuItemSeparator(), &fyne.MenuItem{Label: kind.Label + ":", Disabled: true})
		for _, offer := range engine.Where(sorted, func(offer builder.Offer) bool { return offer.Kind == kind }) {
			items = append(items, model(offer))
		}
	}
	return items
}

// modelled makes an entry like a listed one, whose text follows the player's own so that the sheet has the rule.
func (o *ownPane) modelled(own builder.OwnEntry, model builder.Offer) builder.OwnEntry {
	if i := slices.IndexFunc(o.picker.offers, func(offer builder.Offer) bool { return offer.Entry.Key == own.Like }); i >= 0 {
		own.Summary = strings.TrimSuffix(own.Summary, o.picker.offers[i].Entry.Brief())
	}
	words := strings.TrimSpace(own.Summary)
	if words != "" && model.Take != nil && strings.TrimRight(words, ".!?…") == words {
		words += "."
	}
	own.Like, own.Kind, own.Summary = model.Entry.Key, cmp.Or(model.Kind, own.Kind), strings.TrimSpace(words+" "+model.Entry.Brief())
	return own
}

// row is the last of the picker's list.
func (o *ownPane) row() builder.Offer {
	about := fmt.Sprintf("Type in a %s that is not listed.", o.picker.Noun)
	if draft := o.draft.Get(); draft.begun && !o.unnamed() {
		about = "Your draft of " + kit.Brief(draft.Name) + " is kept."
	}
	return builder.Offer{Entry: engine.Entry{Name: "Make up your own…", Summary: about}}
}

func (o *ownPane) wasLeftOpen() bool { return o.draft.Get().begun && o.draft.Get().showing }

func (o *ownPane) unnamed() bool { return engine.Blank(o.draft.Get().Name) }

func (o *ownPane) open(name string, kind engine.Key) {
	draft, p := o.draft.Get(), o.picker
	if !draft.begun || o.unnamed() {
		draft.Name = name
	}
	if len(p.kinds) > 0 && (!draft.begun || !slices.Contains(p.kinds, draft.Kind)) {
		draft.Kind = p.kinds[max(p.kindIndex(kind), 0)]
	}
	draft.showing = true
	o.draft.Put("", draft)
	kit.ShowIf(true, o.box)
}

// begin gives the pane the keyboard. A name that came from the search is the draft's from now on.
func (o *ownPane) begin() {
	if o.unnamed() {
		o.picker.window.Focus(o.basics)
		return
	}
	bind.Inside(o.draft, func(d *ownDraft) *bool { return &d.begun }).Put("", true)
	o.picker.window.Focus(o.summary)
}

// askForTheRest leads the keyboard to what an entry with effects still lacks, and reports whether it lacks anything.
func (o *ownPane) askForTheRest() bool {
	draft, p := o.draft.Get(), o.picker
	unfinished := func(e builder.ChosenEffect) bool { return p.Effects[e.Index].Example != "" && engine.Blank(e.Words) }
	switch {
	case len(p.Effects) > 0 && engine.Blank(draft.Summary):
		o.refusal.SetOrHide("Say what it does, or click Take your own to leave that for later.")
		p.window.Focus(o.summary)
	case slices.ContainsFunc(draft.Effects, unfinished):
		p.window.Focus(o.effects)
	default:
		return false
	}
	return true
}

func (o *ownPane) close() {
	bind.Inside(o.draft, func(d *ownDraft) *bool { return &d.showing }).Put("", false)
	kit.ShowIf(false, o.box)
}

// take hands the entry over and returns its name, or shows why it is refused.
func (o *ownPane) take() (name string, ok bool) {
	draft := o.draft.Get()
	if !engine.Blank(draft.newKind) {
		draft.Kind = builder.Kind{Label: draft.newKind}
	}
	if err := o.picker.Invent(draft.OwnEntry); err != nil {
		o.refusal.SetOrHide(err.Error())
		o.picker.window.Then(o.picker.reading.ToTop)
		return "", false
	}
	o.draft.Put("", ownDraft{})
	return draft.Name, true
}
