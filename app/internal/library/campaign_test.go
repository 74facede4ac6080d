package library_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
	"github.com/tentfold/tentfold/engine/schema"
)

// longCampaign is what one game brings to twenty sessions of random play.
type longCampaign[R any, C campaign.Character[C], T any] struct {
	game     game.Game[R, C, T]
	counting campaign.Counting[R, C]
	sessions campaign.SessionRules[R, C, T]
	advance  func(*rand.Rand, campaign.Group[R, C, T], C) campaign.Advance[C]
	// worth prices all that a character has, by the book, or is nil. Unspent XP and worth together grow only by awards.
	worth func(C) int
	check func(campaign.Group[R, C, T]) error
}

func (l longCampaign[R, C, T]) play(t *testing.T, group campaign.Group[R, C, T]) {
	random, r := rand.New(rand.NewPCG(9, 9)), &run{TB: t, Library: newLibrary(t.TempDir())}
	open := library.Create(r.Library, l.game, group)
	defer func() { r.must(r.Close()) }()
	earned, sent, done := map[engine.ID]int{}, map[engine.ID][]byte{}, map[string]int{}
	do := func(what string, next campaign.Group[R, C, T], err error) {
		if err == nil {
			open.Do(engine.Step{Label: what}, next)
			done[what]++
		}
	}
	for step := range 20 * 12 {
		g := open.Now()
		c := g.Characters[random.IntN(len(g.Characters))]
		who := c.Who()
		switch roll := random.IntN(10); {
		case step%12 == 0:
			next, err := l.sessions.Start(g, campaign.Date(fmt.Sprintf("2031-01-%02d", 1+step/12)))
			r.must(err)
			next, err = l.sessions.End(next)
			r.must(err)
			do("award", next, nil)
			for _, c := range g.Characters {
				earned[c.Who().ID] += l.sessions.Pay(g.Rules).Points
			}
		case roll < 5:
			next, err := g.Advancing(l.advance(random, g, c))
			do("advance", next, err)
		case roll < 7:
			if line := random.IntN(len(who.XP)); who.XP[line].Itemised() {
				next, err := g.TakingBack(l.counting, who.ID, line)
				do("take back", next, err)
			}
		case roll < 8:
			who.Name = fmt.Sprint("Name ", step)
			do("rename", g.Putting(c.WithProfile(who)), nil)
		case sent[who.ID] == nil:
			data, err := game.SendCharacter(l.game, g, c, false, r.Now())
			r.must(err)
			sent[who.ID] = data
		default:
			im := r.Import(engine.Step{}, open, []string{r.sent(string(sent[who.ID]))})
			for question, ok := im.Next(); ok; question, ok = im.Next() {
				question.(*library.CharacterQuestion).Merge()
			}
			im.Save()
			r.must(im.Err)
			sent[who.ID] = nil
			done["import"]++
		}
		if err := l.addsUp(group, open.Now(), earned); err != nil {
			t.Fatalf("step %d, after %q: %v", step, open.Now().Log.Latest(), err)
		}
	}
	if len(done) != 5 || done["take back"] < 5 || done["import"] < 5 {
		t.Errorf("too little happened: %v", done)
	}
}

func (l longCampaign[R, C, T]) addsUp(first, now campaign.Group[R, C, T], earned map[engine.ID]int) error {
	for i, c := range now.Characters {
		who, awarded := c.Who(), 0
		for _, line := range who.XP {
			if line.Session != 0 {
				awarded += line.Points
			}
		}
		unpaid := who.Unpaid(l.counting.Counts(now.Rules, c))
		if awarded != earned[who.ID] || len(unpaid) > 0 || l.worth(c)+who.XP.Unspent() != l.worth(first.Characters[i])+awarded {
			return fmt.Errorf("%s earned %d, and has %v unpaid: %+v", who.Name, earned[who.ID], unpaid, c)
		}
	}
	return l.check(now)
}

func pick[E any](random *rand.Rand, list []E) E { return list[random.IntN(len(list))] }

func TestTwentySessionsOfRosetteAddUp(t *testing.T) {
	group := partyOf(3)
	for i := range group.Characters {
		c, next := &group.Characters[i], group.Characters[(i+1)%3]
		c.Ties = []rosette.Tie{{With: next.Name, Character: next.ID, Bond: "friend"}}
		c.Secrets = engine.Map([]string{"Who", "Where"}, func(word string) rosette.Secret {
			return rosette.Secret{Question: word + " was it?", KnownBy: next.Name, Answer: word + string(c.ID)}
		})
	}
	prices := map[rosette.Kind]int{rosette.PositiveTrait: 5, rosette.SuperlativeTrait: 12}
	longCampaign[rosette.Rules, rosette.Character, rosette.Table]{
		game: rosettegame.Game, counting: rosette.Counting(), sessions: scene.SessionRules(),
		advance: func(random *rand.Rand, g rosette.Group, c rosette.Character) rosette.Advance {
			entry, held := pick(random, g.Rules.Catalogue()), pick(random, rosette.Properties(g.Rules, c))
			trait := rosette.Property{Section: rosette.SectionTraits, Kind: entry.Kind, Pick: entry.Pick()}
			skill := rosette.Property{Section: rosette.SectionSkills, Pick: engine.Pick{Name: fmt.Sprint("Skill ", random.IntN(30))}}
			return pick(random, []rosette.Advance{
				rosette.Buy(g, c, trait), rosette.Buy(g, c, skill), rosette.Lose(g, c, held), rosette.Swap(g, c, held, skill),
			})
		},
		worth: func(c rosette.Character) int {
			worth := 4 * (len(c.Skills) + len(c.Quirks))
			for _, trait := range rosette.Holdings(group.Rules, c, rosette.SectionTraits) {
				worth += prices[trait.Entry.Kind]
			}
			return worth
		},
		check: func(g rosette.Group) error {
			for i, c := range g.Characters {
				next := g.Characters[(i+1)%3].Name
				for _, secret := range c.Secrets {
					if word, _, _ := strings.Cut(secret.Question, " "); secret.Answer != word+string(c.ID) {
						return fmt.Errorf("%s now has %+v", c.Name, secret)
					}
				}
				if len(c.Secrets) != 2 || c.Ties[0].With != next || c.Secrets[0].KnownBy != next {
					return fmt.Errorf("%s should name %s, in %v and %v", c.Name, next, c.Ties, c.Secrets)
				}
			}
			return nil
		},
	}.play(t, group)
}

func TestTwentySessionsOfSchemaAddUp(t *testing.T) {
	for _, rules := range []schema.Rules{{FlatBackgrounds: true}, {FlatBackgrounds: true, Delvers: true}} {
		group, random := schema.Group{Rules: rules}, rand.New(rand.NewPCG(2, 0))
		for n := range 3 {
			group = group.Putting(schema.Surprise(rules, schema.NewCharacter(rules, engine.ID(fmt.Sprint(n))), random))
		}
		longCampaign[schema.Rules, schema.Character, schema.Table]{
			game: schemagame.Game, counting: schema.Counting(),
			sessions: schema.SessionRules(),
			advance: func(random *rand.Rand, _ schema.Group, c schema.Character) schema.Advance {
				buy := func(c schema.Character) schema.Advance {
					return schema.BuyBackground(rules, c, pick(random, rules.AllBackgrounds()))
				}
				backgrounds, _ := schema.Swappable(c)
				old := pick(random, engine.Where(backgrounds, func(b campaign.Item) bool { return b.Key != "expertise" }))
				return pick(random, []schema.Advance{
					schema.BuySkill(rules, c, pick(random, rules.AllSkills()), ""), schema.BuyRaise(c, random.IntN(len(c.Fields))),
					buy(c), schema.Swap(rules, c, old, buy),
				})
			},
			worth: func(c schema.Character) int {
				worth := 3*len(c.Backgrounds) + c.FreeSkills
				for _, held := range schema.BackgroundsOf(rules, c) {
					worth -= held.Background.ExtraSkills
				}
				for _, field := range c.Fields {
					worth += len(field.Skills) + []int{0, 0, 2, 5}[field.Rating]
				}
				return worth
			},
			check: func(schema.Group) error { return nil },
		}.play(t, group)
	}
}
