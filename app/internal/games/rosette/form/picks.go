package form

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/games/rosette/entries"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// slot is one of the counted sorts of Trait.
type slot struct {
	kind builder.Kind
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
func filterOf(r rules, entry rosette.Entry) builder.Kind {
	if entry.Racial() && r.FreeRace {
		return entries.Racial
	}
	return entries.KindOf(entry.Kind)
}

func traits(p *part, tally rosette.Quotas) builder.Part {
	r, c := p.Now()
	races := builder.Note{Tone: view.Quiet}
	if r.Setting == rosette.Fantasy && !r.FreeRace {
		races.Text = "A race takes a positive slot. Your table can make it free on the Group tab, under House rules."
	}
	blocks, holdings := []builder.Block{races}, rosette.Holdings(r, c, rosette.SectionTraits)
	for _, slot := range slots {
		quota, held := slot.quota(tally), engine.Where(holdings, func(h rosette.Held) bool { return filterOf(r, h.Entry) == slot.kind })
		blocks = append(blocks, builder.Picks{
			Heading: slot.kind.Label,
			Quota:   quota,
			Rule:    slot.rule,
			Hidden:  quota.Want == 0 && !quota.AtLeast && len(held) == 0,
			Rows:    pickRows(p, rosette.SectionTraits, held),
			Add: builder.Button{
				Label:  "Choose",
				Name:   "Choose " + slot.kind.Label,
				Wanted: quota.Open() > 0,
				Picker: func() builder.Picker {
					return pick(p, rosette.SectionTraits, "Trait", slot.kind.Key)
				},
			},
		})
	}
	return p.Part("Your special gifts and flaws: a superlative one that defines you, "+
		"some handy positive ones, and some drawbacks.", blocks...)
}

// picks is a part's one list of catalogue entries. first is the kind that its picker starts on.
func picks(p *part, tally rosette.Quotas, section engine.Section, noun string, first rosette.Kind) builder.Picks {
	r, c := p.Now()
	_, more, _ := progress(tally, section)
	return builder.Picks{Rows: pickRows(p, section, rosette.Holdings(r, c, section)), Add: builder.Button{
		Label: "Choose " + noun, Wanted: more, Picker: func() builder.Picker { return pick(p, section, noun, entries.KindOf(first).Key) },
	}}
}

func pickRows(p *part, section engine.Section, holdings []rosette.Held) []builder.Pick {
	r, c := p.Now()
	return engine.Map(holdings, func(held rosette.Held) builder.Pick {
		row := builder.Pick{
			Pick:     held.Pick,
			Tag:      held.Entry.Tag(),
			Summary:  held.Entry.Summary,
			Homemade: builder.Homemade(held.Entry.Entry),
		}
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
		row.SetAnswer = func(question int, answer string) {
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

func pick(p *part, section engine.Section, noun string, kind engine.Key) builder.Picker {
	return builder.Picker{
		Noun: noun, Title: "Choose " + noun + "s", Kind: kind, Terms: rosette.Terms(),
		Everyday: rosette.Everyday(), Effects: entries.Effects(),
		Offers: func() []builder.Offer {
			r, c := p.Now()
			return engine.Map(rosette.Offers(r, c, section), func(offer engine.Offer[rosette.Entry]) builder.Offer {
				entry := offer.Entry.Entry
				entry.Questions = rosette.Questions(r, c, offer.Entry, engine.Pick{})
				return builder.Offer{
					Entry: entry, Kind: filterOf(r, offer.Entry), Tag: offer.Entry.Tag(),
					Refusal: offer.Refusal, Clash: offer.Clash, Taken: builder.Has(c.Picks(section), entry),
					Drop: func() {
						p.Edit("Remove "+view.Brief(entry.Name), func(_ rules, c character) character {
							row := slices.IndexFunc(c.Picks(section), func(pick engine.Pick) bool { return pick.Key == entry.Key })
							return c.Dropping(section, row)
						})
					},
					Take: func(pick engine.Pick) {
						p.Edit("Take "+pick.Name, func(_ rules, c character) character { return c.Taking(section, pick) })
					},
				}
			})
		},
		Progress: func() (string, bool, engine.Key) { return progress(rosette.Tally(p.Now()), section) },
		Invent: func(own builder.OwnEntry) error {
			r, c := p.Now()
			r, entry, err := entries.Invent(r, engine.Key(p.NewID()), own)
			if err == nil {
				p.Commit("Take "+view.Brief(entry.Name), r, c.Taking(section, entry.Pick()))
			}
			return err
		},
	}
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
