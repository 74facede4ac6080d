package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/games/rosette/entries"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// slot is one of the counted sorts of Trait.
type slot struct {
	kind picker.Kind
	// rule is the one that a wrong count breaks.
	rule  engine.Rule
	quota func(rosette.Quotas) engine.Quota
}

var slots = []slot{
	{entries.KindOf(rosette.SuperlativeTrait), "superlative-count", func(q rosette.Quotas) engine.Quota { return q.Superlative }},
	{entries.Racial, "racial-count", func(q rosette.Quotas) engine.Quota { return q.Racial }},
	{entries.KindOf(rosette.PositiveTrait), "positive-count", func(q rosette.Quotas) engine.Quota { return q.Positive }},
	{entries.KindOf(rosette.NegativeTrait), "negative-count", func(q rosette.Quotas) engine.Quota { return q.Negative }},
}

// filterOf is the filter that an entry falls under: its kind, except that races stand apart where everyone gets one.
func filterOf(r rules, entry rosette.Entry) picker.Kind {
	if entry.Racial() && r.FreeRace {
		return entries.Racial
	}
	return entries.KindOf(entry.Kind)
}

func traits(p *part) {
	races := kit.Small.Wrapped("A race takes a positive slot. Your table can make it free on the Group tab, under House rules.")
	p.Watch(func(r rules, _ character) { kit.ShowIf(r.Setting == rosette.Fantasy && !r.FreeRace, races) })
	p.Add(races)
	for _, slot := range slots {
		counter := kit.NewBadge()
		add := kit.AddLink("Choose", func() { pick(p, rosette.SectionTraits, "Trait", slot.kind.Key) }).Called("Choose " + slot.kind.Label)
		rows := characters.NewPickRows()
		block := kit.Column(kit.Row(kit.Fixed(84, kit.Strong.Line(slot.kind.Label)), counter.Box, add).Gap(8), rows.Box).Gap(2)
		p.Watch(func(r rules, c character) {
			quota := slot.quota(rosette.Tally(r, c))
			held := engine.Where(rosette.Holdings(r, c, rosette.SectionTraits), func(h rosette.Held) bool {
				return filterOf(r, h.Entry) == slot.kind
			})
			ui.ShowQuota(counter, quota)
			rows.Set(pickRows(p, rosette.SectionTraits, held))
			kit.ShowIf(quota.Want > 0 || quota.AtLeast || len(held) > 0, block)
			p.Wants(add, quota.Open() > 0)
		})
		p.Leads(slot.rule, add)
		p.Add(block)
	}
}

// picks fills a part that is one list of catalogue entries. first is the kind that its picker starts on.
func picks(p *part, section engine.Section, noun string, first rosette.Kind) {
	rows := characters.NewPickRows()
	add := kit.AddLink("Choose "+noun, func() { pick(p, section, noun, entries.KindOf(first).Key) })
	p.Watch(func(r rules, c character) {
		rows.Set(pickRows(p, section, rosette.Holdings(r, c, section)))
		_, more, _ := progress(rosette.Tally(r, c), section)
		p.Wants(add, more)
	})
	p.Add(kit.Column(rows.Box, kit.Row(add)).Gap(4))
}

func tag(entry rosette.Entry) string {
	if entry.Family == "" {
		return entry.Kind.Title()
	}
	return entry.Kind.Title() + ", " + entry.Family.Title()
}

func pickRows(p *part, section engine.Section, holdings []rosette.Held) []characters.PickRow {
	r, c := p.Now()
	return engine.Map(holdings, func(held rosette.Held) characters.PickRow {
		row := characters.PickRow{Pick: held.Pick, Tag: tag(held.Entry), Summary: held.Entry.Summary, Edit: p.Editing(held.Entry.Entry)}
		if section == rosette.SectionTraits {
			row.Tag = held.Entry.Family.Title()
		}
		row.Note = entries.EffectsNote(r, held.Entry)
		if held.GrantedBy != "" {
			row.Note = "Comes with " + held.GrantedBy + ", and is not counted."
		}
		if held.Row < 0 {
			return row
		}
		row.Questions = rosette.Questions(r, c, held.Entry, held.Pick)
		row.Answer = func(question int, answer string) {
			p.Type(held.Name, func(_ rules, c character) character {
				return c.Replacing(section, held.Row, c.Picks(section)[held.Row].Answering(question, answer))
			})
		}
		row.Remove = func() {
			p.Edit("Remove "+held.Name, func(_ rules, c character) character { return c.Dropping(section, held.Row) })
		}
		return row
	})
}

func pick(p *part, section engine.Section, noun string, kind engine.Key) {
	picker.Dialog{
		Noun: noun, Title: "Choose " + noun + "s", Kind: kind, Terms: rosette.Terms(),
		Everyday: rosette.Everyday(), Effects: entries.Effects(),
		Offers: func() []picker.Offer {
			r, c := p.Now()
			return engine.Map(rosette.Offers(r, c, section), func(offer engine.Offer[rosette.Entry]) picker.Offer {
				entry := offer.Entry.Entry
				entry.Questions = rosette.Questions(r, c, offer.Entry, engine.Pick{})
				return picker.Offer{
					Entry: entry, Kind: filterOf(r, offer.Entry), Tag: tag(offer.Entry),
					Refusal: offer.Refusal, Clash: offer.Clash, Taken: picker.Has(c.Picks(section), entry),
					Drop: func() {
						row := slices.IndexFunc(c.Picks(section), func(pick engine.Pick) bool { return pick.Key == entry.Key })
						p.Edit("Remove "+kit.Brief(entry.Name), func(_ rules, c character) character { return c.Dropping(section, row) })
					},
					Take: func(pick engine.Pick) {
						p.Edit("Take "+pick.Name, func(_ rules, c character) character { return c.Taking(section, pick) })
					},
				}
			})
		},
		Progress: func() (string, bool, engine.Key) { return progress(rosette.Tally(p.Now()), section) },
		Invent: func(own picker.OwnEntry) error {
			r, c := p.Now()
			r, entry, err := entries.Invent(r, engine.Key(p.NewID()), own)
			if err == nil {
				p.Commit("Take "+kit.Brief(entry.Name), r, c.Taking(section, entry.Pick()))
			}
			return err
		},
	}.Open(p.Window)
}

func progress(quotas rosette.Quotas, section engine.Section) (counters string, more bool, next engine.Key) {
	switch section {
	case rosette.SectionResources:
		return "Resources " + quotas.Resources.String(), quotas.Resources.Open() > 0, entries.KindOf(rosette.CommonResource).Key
	case rosette.SectionTraits:
		var counts []string
		for _, slot := range slots {
			quota := slot.quota(quotas)
			if quota.Want > 0 {
				counts = append(counts, fmt.Sprintf("%s %v", slot.kind.Label, quota))
			}
			if quota.Open() > 0 && !more {
				more, next = true, slot.kind.Key
			}
		}
		return strings.Join(counts, "  ·  "), more, next
	}
	return "", false, ""
}
