package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// slot is one of the counted sorts of Trait.
type slot struct {
	name  string
	quota func(rosette.Quotas) engine.Quota
}

const racial = "Racial"

var slots = []slot{
	{"Superlative", func(q rosette.Quotas) engine.Quota { return q.Superlative }},
	{racial, func(q rosette.Quotas) engine.Quota { return q.Racial }},
	{"Positive", func(q rosette.Quotas) engine.Quota { return q.Positive }},
	{"Negative", func(q rosette.Quotas) engine.Quota { return q.Negative }},
}

// filterOf is the filter that an entry falls under: the first word of its kind,
// except that races stand apart where everyone gets one.
func filterOf(r rules, entry rosette.Entry) string {
	if entry.Racial() && r.FreeRace {
		return racial
	}
	word, _, _ := strings.Cut(entry.Kind.Title(), " ")
	return word
}

func traits(p *part) {
	races := kit.Small.Wrapped("A race takes a positive slot. Your table can make it free on the Group tab, under House rules.")
	p.Watch(func(r rules, _ character) { kit.ShowIf(r.Setting == rosette.Fantasy && !r.FreeRace, races) })
	p.Add(races)
	for _, slot := range slots {
		counter := kit.NewBadge()
		add := kit.AddLink("Choose", func() { pick(p, rosette.SectionTraits, "Trait", slot.name) }).Called("Choose " + slot.name)
		rows := characters.NewPickRows()
		block := kit.Column(kit.Row(kit.Fixed(84, kit.Strong.Line(slot.name)), counter.Box, add).Gap(8), rows.Box).Gap(2)
		p.Watch(func(r rules, c character) {
			quota := slot.quota(rosette.Tally(r, c))
			held := engine.Where(rosette.Holdings(r, c, rosette.SectionTraits), func(h rosette.Held) bool { return filterOf(r, h.Entry) == slot.name })
			ui.ShowQuota(counter, quota)
			rows.Set(pickRows(p, rosette.SectionTraits, held))
			kit.ShowIf(quota.Want > 0 || quota.AtLeast || len(held) > 0, block)
			p.Wants(add, quota.Open() > 0)
		})
		p.Leads(engine.Rule(strings.ToLower(slot.name)+"-count"), add)
		p.Add(block)
	}
}

// picks fills a part that is one list of catalogue entries. first is the kind that its picker starts on.
func picks(p *part, section engine.Section, noun string, first rosette.Kind) {
	rows := characters.NewPickRows()
	add := kit.AddLink("Choose "+noun, func() { pick(p, section, noun, filterOf(rules{}, rosette.Entry{Kind: first})) })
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

func pick(p *part, section engine.Section, noun, kind string) {
	picker.Dialog{
		Noun: noun, Title: "Choose " + noun + "s", Kind: kind, Terms: rosette.Terms(),
		Everyday: rosette.Everyday(),
		Offers: func() []picker.Offer {
			r, c := p.Now()
			return engine.Map(rosette.Offers(r, c, section), func(offer engine.Offer[rosette.Entry]) picker.Offer {
				entry := offer.Entry.Entry
				entry.Questions = rosette.Questions(r, c, offer.Entry, engine.Pick{})
				return picker.Offer{
					Entry: entry, Kind: filterOf(r, offer.Entry), Tag: tag(offer.Entry),
					Refusal: offer.Refusal, Clash: offer.Clash, Taken: picker.Has(c.Picks(section), entry),
					Take: func(pick engine.Pick) {
						p.Edit("Take "+pick.Name, func(_ rules, c character) character { return c.Taking(section, pick) })
					},
				}
			})
		},
		Progress: func() (string, bool, string) { return progress(rosette.Tally(p.Now()), section) },
		Invent:   func(kind, name, summary string) error { return invent(p, section, kind, name, summary) },
	}.Open(p.Window)
}

func progress(quotas rosette.Quotas, section engine.Section) (counters string, more bool, next string) {
	switch section {
	case rosette.SectionResources:
		return "Resources " + quotas.Resources.String(), quotas.Resources.Open() > 0, filterOf(rules{}, rosette.Entry{Kind: rosette.CommonResource})
	case rosette.SectionTraits:
		var counts []string
		for _, slot := range slots {
			quota := slot.quota(quotas)
			if quota.Want > 0 {
				counts = append(counts, fmt.Sprintf("%s %v", slot.name, quota))
			}
			if quota.Open() > 0 && !more {
				more, next = true, slot.name
			}
		}
		return strings.Join(counts, "  ·  "), more, next
	}
	return "", false, ""
}

func invent(p *part, section engine.Section, filter, name, summary string) error {
	r, c := p.Now()
	if err := nameTaken(r, name); err != nil {
		return err
	}
	kinds := engine.Where(rosette.Kinds(), func(k rosette.Kind) bool { return k.Section() == section })
	at := slices.IndexFunc(kinds, func(k rosette.Kind) bool { return filterOf(r, rosette.Entry{Kind: k}) == filter })
	entry := rosette.Homemade(engine.Key(p.NewID()), kinds[max(at, 0)], name, summary)
	if filter == racial {
		entry.Kind, entry.Family = rosette.PositiveTrait, rosette.RacialFamily
	}
	r.Amendments = r.Putting(entry)
	p.Commit("Take "+kit.Brief(entry.Name), r, c.Taking(section, entry.Pick()))
	return nil
}

func nameTaken(r rules, name string) error {
	if listed, taken := r.Catalogue().Named(name); taken && r.Offered(listed) {
		return engine.Refuse("%s is already listed. Pick it from the list, or use another name.", listed.Name)
	}
	return nil
}
