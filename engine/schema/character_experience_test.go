package schema_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// spender is one character with XP.
type spender struct {
	*testing.T
	r schema.Rules
	c schema.Character
}

func spending(t *testing.T, r schema.Rules, c schema.Character, xp int) *spender {
	c.XP = campaign.Ledger{{Points: xp}}
	return &spender{t, r, schema.Resolve(r, c)}
}

func (s *spender) try(a schema.Advance) error {
	g, err := schema.Group{Rules: s.r}.Putting(s.c).Advancing(a)
	s.c = g.Characters[0]
	return err
}

func (s *spender) pays(price int, a schema.Advance) {
	s.Helper()
	before := s.c.XP.Unspent()
	if err := s.try(a); err != nil {
		s.Fatal(err)
	}
	want(s.T, "the price when one "+a.What, before-s.c.XP.Unspent(), price)
	wantIllegal(s.T, s.r, s.c)
}

func (s *spender) refused(words string, a schema.Advance) {
	s.Helper()
	before := encode(s, s.c)
	if err := s.try(a); err == nil || !strings.Contains(err.Error(), words) {
		s.Errorf("got %v, want a refusal with %q", err, words)
	}
	want(s.T, "the character after a refusal", encode(s, s.c), before)
}

func (s *spender) skill(name string) schema.Advance {
	return schema.BuySkill(s.r, s.c, named(s, s.r.AllSkills(), name), "")
}

func (s *spender) raise(name string) schema.Advance {
	return schema.BuyRaise(s.c, slices.IndexFunc(s.c.Fields, func(f schema.FieldPick) bool { return f.Name == name }))
}

func (s *spender) background(name string, answers ...string) schema.Advance {
	return schema.BuyBackground(s.r, s.c, named(s, s.r.AllBackgrounds(), name), answers...)
}

func (s *spender) rolls(skill, choice string, dice int) {
	s.Helper()
	want(s.T, skill+choice, schema.SkillDice(s.r, s.c, named(s, s.r.AllSkills(), skill), choice, false).Sum(), dice)
}

func TestExperienceCases(t *testing.T) {
	t.Run("S20 four sessions at each pace", func(t *testing.T) {
		for pace, xp := range map[int]int{1: 4, 2: 8, 3: 12} {
			g := schema.Group{Rules: schema.Rules{Pace: pace}}.Putting(toscaerwyn())
			for range 4 {
				g, _ = schema.StartSession(g, "")
				g, _ = schema.EndSession(g)
			}
			want(t, "XP", g.Characters[0].XP.Unspent(), xp)
		}
	})
	t.Run("S21 new skills and raises", func(t *testing.T) {
		s := spending(t, basic, toscaerwyn(), 7)
		s.pays(1, s.skill("Search"))
		s.pays(1, s.skill("Sneak"))
		s.pays(2, s.raise("Medicine"))
		s.pays(3, s.raise("Medicine"))
		s.rolls("Search", "", 3)
		s.rolls("Sneak", "", 1)
		s.rolls("First Aid", "", 3)
		want(t, "XP", s.c.XP.Unspent(), 0)
		s = spending(t, basic, s.c, 99)
		s.refused("nothing goes higher", s.raise("Awareness"))
	})
	t.Run("S22 a raise lifts the whole field", func(t *testing.T) {
		singing := named(t, basic.AllSkills(), "Singing")
		music := basic.FieldOf(singing).Name
		musician := withFields(toscaerwyn(), field(music, 2, "Violin", "Singing"))
		s := spending(t, basic, musician, 3)
		s.pays(3, s.raise(music))
		s.rolls("Singing", "", 3)
		s.rolls(s.c.Fields[0].Skills[0].Name, "Violin", 3)
		s = spending(t, basic, musician, 2)
		s.refused("costs 3 XP", s.raise(music))
	})
	t.Run("S23 backgrounds cost their new total, or a flat three", func(t *testing.T) {
		for prices, flat := range map[[3]int]bool{{3, 4, 5}: false, {3, 3, 3}: true} {
			s := spending(t, schema.Rules{FlatBackgrounds: flat}, toscaerwyn(), 12)
			s.pays(prices[0], s.background("Luck"))
			want(t, "luck", [2]int{schema.LuckLeft(s.r, s.c), schema.MaxLuck(s.r, s.c).Sum()}, [2]int{5, 6})
			s.pays(prices[1], s.background("Fleet-Foot"))
			s.pays(prices[2], s.background("Benefactor", "a bishop"))
		}
	})
	t.Run("S52 a delver spends eight XP", func(t *testing.T) {
		s := spending(t, delvers, brannoch(), 8)
		s.c.Damage = 3
		want(t, "health", schema.HealthOf(s.r, s.c), schema.Health{Left: 5, Most: 8})
		s.pays(3, s.raise("Constitution"))
		s.pays(1, s.skill("Arcana"))
		s.pays(4, s.background("Benefactor", "a bishop"))
		want(t, "health", schema.HealthOf(s.r, s.c), schema.Health{Left: 6, Most: 9})
		want(t, "proficiencies", schema.SkillQuota(s.r, s.c).Have, 11)
	})
}

func TestLimitsOutlastTheStartingCounts(t *testing.T) {
	s := spending(t, basic, toscaerwyn(), 99)
	s.refused("already have", s.skill("Empathy"))
	s.refused("already have", s.background("Benefactor", "a princess"))
	s.c.Backgrounds, s.r.InbornKnacks = s.c.Backgrounds[1:], true
	s.refused("inborn", s.background("Medium"))
	s.r.InbornKnacks = false
	s.pays(2, s.background("Medium"))
	s.c.Fields[0].Rating = 4
	wantIllegal(t, s.r, s.c, "rating:awareness")
}

func TestBoughtExpertiseGivesTwoSkillsInHeldFields(t *testing.T) {
	s := spending(t, basic, toscaerwyn(), 9)
	s.pays(3, s.background("Expertise"))
	s.pays(1, s.skill("Sneak"))
	s.pays(0, s.skill("Search"))
	s.pays(0, s.skill("Running"))
	s.pays(1, s.skill("Climbing"))
}

func TestSurpriseGivesAnAdvancedCharacterNoFreePicks(t *testing.T) {
	for _, r := range []schema.Rules{basic, delvers, {FeatsNeedSkill: true}} {
		c := withBackgrounds(schema.NewCharacter(r, "x"), "Fleet-Foot")
		c.Advanced = true
		c = schema.Surprise(r, c, rand.New(rand.NewPCG(1, 2)))
		want(t, "picks", [2]int{len(c.Backgrounds), schema.SkillQuota(r, c).Have}, [2]int{1, 0})
	}
}
