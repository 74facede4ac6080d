package form

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func backgrounds(p *part) builder.Part {
	r, c := p.Now()
	quota, totals := schema.BackgroundQuota(r, c), []string{pool(r.Luck(), schema.MaxLuck(r, c))}
	if points := schema.FeatPoints(r, c); points.Sum() > 0 {
		totals = append(totals, fmt.Sprintf("Feat points %d", points.Sum()))
	}
	held := builder.Picks{
		Totals: strings.Join(totals, "  ·  "),
		Add: builder.Button{
			Label:  "Choose background",
			Wanted: quota.Open() > 0,
			Picker: func() builder.Picker { return pickBackground(p) },
		},
	}
	for i := range c.Backgrounds {
		held.Rows = append(held.Rows, backgroundRow(p, r, c, i))
	}
	return p.Part(r.Reword("What sets you apart: a Boon (an advantage in life), a Kith (your people), "+
		"a Feat (a physical marvel) or a Knack (a small magic). Many cost 1 luck to invoke."), held, descent(p)).Counted(quota)
}

// pool writes a maximum, with its working if it has any.
func pool(name string, total engine.Total) string {
	if len(total) > 1 {
		return fmt.Sprintf("%s %d  (%s)", name, total.Sum(), total.Working())
	}
	return fmt.Sprintf("%s %d", name, total.Sum())
}

func backgroundRow(p *part, r rules, c character, i int) builder.Pick {
	pick := r.AllBackgrounds().Resolve(c.Backgrounds[i].Pick)
	background, _ := r.AllBackgrounds().Find(pick)
	held := builder.Pick{
		Pick: pick, Tag: r.CategoryOf(background).Singular(), Summary: background.Summary,
		Questions: background.Questions, Homemade: builder.Homemade(background.Entry),
		SetAnswer: func(question int, answer string) {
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
			held.Offer = builder.Button{Label: "Take " + roll.Skill.Name, Do: func() {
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

func placeOfBackground(c character, background schema.Background) int {
	return slices.IndexFunc(c.Backgrounds, func(held schema.BackgroundPick) bool { return held.Key == background.Key })
}

// backgroundOffer is what every picker shows of a background.
func backgroundOffer(r rules, c character, background schema.Background) builder.Offer {
	shown := builder.Offer{
		Entry: background.Entry, Kind: backgroundKind(r, background),
		Tag: r.CategoryOf(background).Singular(), Taken: placeOfBackground(c, background) >= 0,
	}
	if roll, ok := schema.RollFor(r, c, background); ok {
		shown.Note = rollNote(roll)
	}
	return shown
}

func pickBackground(p *part) builder.Picker {
	start, _ := p.Now()
	return builder.Picker{
		Noun: "background", Title: "Choose backgrounds", Effects: backgroundEffects(start),
		Everyday: schema.Everyday(),
		Terms:    start.Glossary(),
		Offers: func() []builder.Offer {
			r, c := p.Now()
			return engine.Map(schema.BackgroundOffers(r, c), func(offer engine.Offer[schema.Background]) builder.Offer {
				background, shown := offer.Entry, backgroundOffer(r, c, offer.Entry)
				shown.Refusal = offer.Refusal
				shown.Drop = func() {
					r, c := p.Now()
					if i := placeOfBackground(c, background); i >= 0 {
						backgroundRow(p, r, c, i).Remove()
					}
				}
				shown.Take = func(pick engine.Pick) {
					p.Edit("Take "+pick.Name, func(_ rules, c character) character {
						return schema.AddBackground(c, background, pick.Choice, pick.Detail)
					})
				}
				return shown
			})
		},
		Progress: func() (string, bool, engine.Key) {
			quota := schema.BackgroundQuota(p.Now())
			return "Backgrounds " + quota.String(), quota.Open() > 0, ""
		},
		Invent: func(own builder.OwnEntry) error {
			r, c := p.Now()
			r, background, err := inventBackground(r, engine.Key(p.NewID()), own)
			if err == nil {
				p.Commit("Take "+view.Brief(background.Name), r, schema.AddBackground(c, background))
			}
			return err
		},
	}
}

// descent asks which Kith is in the family, where that opens its Knack.
func descent(p *part) builder.Choice {
	r, c := p.Now()
	if !r.KnackNeedsKith && c.Descent == (engine.Pick{}) {
		return builder.Choice{Chosen: -1}
	}
	kiths := engine.Where(r.AllBackgrounds(), func(b schema.Background) bool { return b.Kind == schema.Kith && b.Link != "" })
	return builder.Choice{
		Label:   r.Reword("Descended from a Kith? That opens its Knack to you (optional)"),
		Options: engine.Map(kiths, func(b schema.Background) string { return b.Name }),
		Chosen:  slices.IndexFunc(kiths, func(b schema.Background) bool { return b.Key == c.Descent.Key }),
		Choose: func(i int) {
			p.Edit("Set descent", func(_ rules, c character) character {
				if c.Descent.Key == kiths[i].Key {
					c.Descent = engine.Pick{}
				} else {
					c.Descent = kiths[i].Pick()
				}
				return c
			})
		},
	}
}
