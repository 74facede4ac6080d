package screens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/ui/characters"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func backgrounds(p *part) {
	p.Count(schema.BackgroundQuota)
	rows, pools := characters.NewPickRows(), kit.Small.In(kit.Ink).Wrapped("")
	add := kit.AddLink("Choose background", func() { pickBackground(p) })
	p.Watch(func(r rules, c character) {
		p.Wants(add, schema.BackgroundQuota(r, c).Open() > 0)
		held := make([]characters.PickRow, len(c.Backgrounds))
		for i := range held {
			held[i] = backgroundRow(p, r, c, i)
		}
		rows.Set(held)
		totals := []string{pool(r.Luck(), schema.MaxLuck(r, c))}
		if points := schema.FeatPoints(r, c); points.Sum() > 0 {
			totals = append(totals, fmt.Sprintf("Feat points %d", points.Sum()))
		}
		pools.SetText(strings.Join(totals, "  ·  "))
	})
	p.Add(kit.Column(rows.Box, kit.Row(add, kit.Grow(pools.Trailing()))).Gap(4), descent(p))
}

// pool writes a maximum, with its working if it has any.
func pool(name string, total engine.Total) string {
	if len(total) > 1 {
		return fmt.Sprintf("%s %d  (%s)", name, total.Sum(), total.Working())
	}
	return fmt.Sprintf("%s %d", name, total.Sum())
}

func backgroundRow(p *part, r rules, c character, i int) characters.PickRow {
	pick := r.AllBackgrounds().Resolve(c.Backgrounds[i].Pick)
	background, _ := r.AllBackgrounds().Find(pick)
	held := characters.PickRow{
		Pick: pick, Tag: r.CategoryOf(background).Singular(), Summary: background.Summary,
		Questions: background.Questions, Edit: p.Editing(background.Entry),
		Answer: func(question int, answer string) {
			p.Type(pick.Name, func(_ rules, c character) character {
				c.Backgrounds = engine.Replaced(c.Backgrounds, i, schema.BackgroundPick{Pick: c.Backgrounds[i].Answering(question, answer)})
				return c
			})
		},
		Remove: func() {
			p.Edit("Remove "+pick.Name, func(_ rules, c character) character {
				c.Backgrounds = engine.Without(c.Backgrounds, i)
				return c
			})
		},
	}
	if roll, ok := schema.RollFor(r, c, background); ok {
		held.Note = rollNote(roll)
		if !roll.Held {
			held.Offer = kit.Action{Label: "Take " + roll.Skill.Name, Do: func() {
				p.Edit("Take "+roll.Skill.Name, func(r rules, c character) character { return schema.AddSkill(r, c, roll.Skill) })
			}}
		}
	}
	return held
}

func rollNote(roll schema.KnackRoll) string {
	has := "which you do not have yet"
	if roll.Held {
		has = "which you have: " + engine.Count(roll.Dice.Sum(), "die")
	}
	return fmt.Sprintf("It rolls %s (%s), %s.", roll.Skill.Name, roll.Field.Name, has)
}

func hasBackground(c character, background schema.Background) bool {
	return slices.ContainsFunc(c.Backgrounds, func(held schema.BackgroundPick) bool { return held.Key == background.Key })
}

func pickBackground(p *part) {
	start, _ := p.Now()
	picker.Dialog{
		Noun: "background", Title: "Choose backgrounds", Effects: backgroundEffects(start),
		Everyday: schema.Everyday(),
		Terms:    start.Glossary(),
		Offers: func() []picker.Offer {
			r, c := p.Now()
			return engine.Map(schema.BackgroundOffers(r, c), func(offer engine.Offer[schema.Background]) picker.Offer {
				background := offer.Entry
				shown := picker.Offer{
					Entry: background.Entry, Kind: backgroundKind(r, background),
					Tag: r.CategoryOf(background).Singular(), Refusal: offer.Refusal,
					Taken: hasBackground(c, background),
					Drop: func() {
						i := slices.IndexFunc(c.Backgrounds, func(held schema.BackgroundPick) bool { return held.Key == background.Key })
						backgroundRow(p, r, c, i).Remove()
					},
					Take: func(pick engine.Pick) {
						p.Edit("Take "+pick.Name, func(_ rules, c character) character {
							return schema.AddBackground(c, background, pick.Choice, pick.Detail)
						})
					},
				}
				if roll, ok := schema.RollFor(r, c, background); ok {
					shown.Note = rollNote(roll)
				}
				return shown
			})
		},
		Progress: func() (string, bool, engine.Key) {
			quota := schema.BackgroundQuota(p.Now())
			return "Backgrounds " + quota.String(), quota.Open() > 0, ""
		},
		Invent: func(own picker.OwnEntry) error {
			r, c := p.Now()
			r, background, err := inventBackground(r, engine.Key(p.NewID()), own)
			if err == nil {
				p.Commit("Take "+kit.Brief(background.Name), r, schema.AddBackground(c, background))
			}
			return err
		},
	}.Open(p.Window)
}

// descent asks which Kith is in the family, where that opens its Knack.
func descent(p *part) *kit.Box {
	var kiths []schema.Background
	chips := kit.NewChips(nil, func(i int) {
		p.Edit("Set descent", func(_ rules, c character) character {
			if c.Descent.Key == kiths[i].Key {
				c.Descent = engine.Pick{}
			} else {
				c.Descent = kiths[i].Pick()
			}
			return c
		})
	})
	label := kit.Label.Line("")
	box := kit.Column(label, chips.Box).Gap(3)
	p.Watch(func(r rules, c character) {
		label.SetText(r.Reword("Descended from a Kith? That opens its Knack to you (optional)"))
		kiths = engine.Where(r.AllBackgrounds(), func(b schema.Background) bool { return b.Kind == schema.Kith && b.Link != "" })
		chips.SetLabels(engine.Map(kiths, func(b schema.Background) string { return b.Name }))
		chips.Select(slices.IndexFunc(kiths, func(b schema.Background) bool { return b.Key == c.Descent.Key }))
		kit.ShowIf(r.KnackNeedsKith || c.Descent != engine.Pick{}, box)
	})
	return box
}
