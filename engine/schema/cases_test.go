package schema_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestCreationCases(t *testing.T) {
	base := toscaerwyn()
	holding := func(picks ...string) schema.Character { return withBackgrounds(base, picks...) }

	t.Run("S01 the book's example character is legal without a cue", func(t *testing.T) {
		wantIllegal(t, basic, base)
		want(t, "cue problem", problem(t, basic, base, "cues").Severity, engine.Reminder)
		for _, p := range schema.Check(basic, base) {
			want(t, p.String(), p.Severity, engine.Reminder)
		}
		want(t, "fields", len(schema.Resolve(basic, base).Fields), 6)
		want(t, "luck", schema.MaxLuck(basic, base).Sum(), 5)
		want(t, "gear", len(base.Gear()), 2)
		for _, item := range base.Gear() {
			want(t, item.Name, item.Rating, 1)
		}
	})

	t.Run("S13 six skills are rated 3, 2, 2, 1, 1 and 1", func(t *testing.T) {
		rated := func(ratings ...int) schema.Character {
			c := base
			for i, rating := range ratings {
				c = schema.RateField(c, i, rating)
			}
			return c
		}
		wantIllegal(t, basic, rated(3, 2, 2, 1, 1, 1))
		wantIllegal(t, basic, rated(3, 3, 2, 1, 1, 1), "rating:athletics")
		wantIllegal(t, basic, rated(2, 2, 2, 2, 1, 1), "rating:lore", "rating:medicine")
		five := schema.RemoveSkill(basic, base, 5, 0)
		wantIllegal(t, basic, five, "skill-count")
		wantIllegal(t, basic, withFields(base, append(base.Fields[:6:6], field("Subterfuge", 1, "Sneak"))...),
			"skill-count", "rating:subterfuge")
		wantIllegal(t, basic, schema.AddSkill(basic, five, named(t, basic.AllSkills(), "Empathy")), "repeat:awareness/empathy")
	})

	t.Run("S14 skills in one field share its rating", func(t *testing.T) {
		rest := []schema.FieldPick{field("Awareness", 2, "Search"), field("Subterfuge", 2, "Sneak"),
			field("Athletics", 1, "Running"), field("Rapport", 1, "Barter")}
		shared := withFields(base, engine.With(rest, field("Melee", 3, "(Weapon): Axe", "Shield"))...)
		wantIllegal(t, basic, shared)
		want(t, "Shield", schema.SkillDice(basic, shared, named(t, basic.AllSkills(), "Shield"), "", false).Sum(), 3)
		split := withFields(base, engine.With(rest, field("Melee", 3, "(Weapon): Axe"), field("Melee", 1, "Shield"))...)
		wantIllegal(t, basic, split, "split-field:melee")
	})

	t.Run("S15 a second skill in a field uses up a rating of 1", func(t *testing.T) {
		four := []string{"(Weapon): Axe", "(Weapon): Sword", "Shield", "Unarmed"}
		wantIllegal(t, basic, withFields(base, field("Melee", 3, four...),
			field("Awareness", 2, "Search"), field("Subterfuge", 2, "Sneak")))
		wantIllegal(t, basic, withFields(base, field("Melee", 3, append(four, "(Weapon): Mace")...), field("Awareness", 2, "Search")),
			"shared-slot:melee")
		wantIllegal(t, basic, withFields(base,
			field("Melee", 3, "(Weapon): Axe"), field("Awareness", 2, "Search", "Alertness"),
			field("Lore", 1, "Law"), field("Rapport", 1, "Barter"), field("Athletics", 1, "Running"),
		), "shared-slot:awareness")
	})

	t.Run("S16 two backgrounds, with one Kith and one Knack at most", func(t *testing.T) {
		wantIllegal(t, basic, holding("Wealth", "Lineage"))
		wantIllegal(t, basic, holding("Fleet-Foot", "Tireless"))
		wantIllegal(t, basic, holding("Faun", "Hexer"))
		wantIllegal(t, basic, holding("Battle Fury", "Medium"))
		wantIllegal(t, basic, holding("Faun", "Ghul"), "limit:kith")
		wantIllegal(t, basic, holding("Medium", "Hexer"), "limit:knack")
		wantIllegal(t, basic, holding("Luck", "Luck"), "repeat:luck")
		wantIllegal(t, basic, holding("Human", "Wealth"), "out-of-play:human")
		wantIllegal(t, basic, holding("Beast Speaker", "Wealth"), "answer-1:beast-speaker")
		wantIllegal(t, basic, holding("Wealth"), "background-count")
		wantIllegal(t, basic, holding("Wealth", "Lineage", "Luck"), "background-count")
	})

	t.Run("S17 options can bar a Feat with a Knack, or a Knack without its Kith", func(t *testing.T) {
		wantIllegal(t, schema.Rules{FeatOrKnack: true}, holding("Battle Fury", "Medium"), "feat-or-knack")
		linked := schema.Rules{KnackNeedsKith: true}
		wantIllegal(t, linked, holding("Ghul", "Medium"))
		wantIllegal(t, linked, holding("Faun", "Medium"), "link:medium")
		wantIllegal(t, linked, holding("Wealth", "Medium"), "link:medium")
	})

	t.Run("S18 Expertise adds two skills in fields already held", func(t *testing.T) {
		expert := holding("Medium", "Expertise")
		skills := basic.AllSkills()
		want(t, "to do", problem(t, basic, expert, "skill-count").Mend, "Pick 2 more skills.")
		for second, dice := range map[string]int{"Alertness": 3, "History": 2} {
			c := expert
			for _, name := range []string{"Search", second} {
				wantOffer(t, schema.SkillOffers(basic, c), name, available)
				c = schema.AddSkill(basic, c, named(t, skills, name))
			}
			wantIllegal(t, basic, c)
			want(t, "skills", schema.SkillQuota(basic, c), engine.Quota{Have: 8, Want: 8})
			want(t, "Search", schema.SkillDice(basic, c, named(t, skills, "Search"), "", false).Sum(), 3)
			want(t, second, schema.SkillDice(basic, c, named(t, skills, second), "", false).Sum(), dice)
		}
		wantOffer(t, schema.SkillOffers(basic, expert), "Sneak", "a field that you already have")
		wantIllegal(t, basic, schema.AddSkill(basic, expert, named(t, skills, "Sneak")), "skill-count", "field-count")
	})

	t.Run("S19 a courtier has two more backgrounds, which must be boons", func(t *testing.T) {
		court := schema.CourtOfThorns(basic)
		wantIllegal(t, court, holding("Tuatha", "Glamour", "Lands: a fen", "Staff: spies"))
		wantIllegal(t, court, holding("Tuatha", "Glamour", "Fleet-Foot", "Lands: a fen"), "boon-slots")
		for _, name := range []string{"Wealth", "Underling", "Benefactor"} {
			wantOffer(t, schema.BackgroundOffers(court, schema.Character{}), name, notOffered)
		}
	})

	t.Run("S49 a delver needs a Kith, and a proficiency for each point of ability", func(t *testing.T) {
		c := brannoch()
		wantIllegal(t, delvers, c)
		want(t, "proficiencies", schema.SkillQuota(delvers, c), engine.Quota{Have: 10, Want: 10})
		want(t, "luck", schema.MaxLuck(delvers, c).String(), "5 + Human 1 + Luck 1 = 7")
		want(t, "health", schema.MaxHealth(delvers, c).String(), "6 + Constitution 2 = 8")
		mixed := withBackgrounds(c, "Human", "Duergar", "Wealth")
		wantIllegal(t, delvers, mixed)
		want(t, "luck of two kiths", schema.MaxLuck(delvers, mixed).Sum(), 6)
		wantIllegal(t, delvers, withBackgrounds(c, "Wealth", "Luck", "Fleet-Foot"), "kith-needed")
		wantIllegal(t, delvers, withBackgrounds(c, "Human", "Duergar", "Faun"), "limit:kith")
		strong := schema.AddSkill(delvers, c, named(t, delvers.AllSkills(), "Unarmed"))
		wantIllegal(t, delvers, strong, "skill-count", "proficiencies:strength")
		wantIllegal(t, delvers, schema.RemoveSkill(delvers, strong, 1, 0), "proficiencies:strength")
	})
}
