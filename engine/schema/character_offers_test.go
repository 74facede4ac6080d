package schema_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestBackgroundOffers(t *testing.T) {
	court := schema.CourtOfThorns(basic)
	ranked := court
	ranked.Court.Rank = true
	hidden := schema.Rules{Backgrounds: engine.Amendments[schema.Background]{Hidden: []engine.Key{"wealth"}}}
	mutual := schema.Rules{KnackNeedsKith: true, KithNeedsKnack: true}
	for _, test := range []struct {
		name        string
		rules       schema.Rules
		held        []string
		entry, want string
	}{
		{"slots full", basic, []string{"Wealth", "Luck"}, "Faun", "already have your 2 backgrounds"},
		{"already over", basic, []string{"Wealth", "Luck", "Lineage"}, "Faun", "already have your 2 backgrounds"},
		{"already held", basic, []string{"Luck"}, "Luck", "already have Luck"},
		{"again with another answer", basic, []string{"Benefactor: a duke"}, "Benefactor", available},
		{"second kith", basic, []string{"Faun"}, "Ghul", "only 1 Kith, and you have Faun"},
		{"several kiths", schema.Rules{SeveralKiths: true}, []string{"Faun"}, "Ghul", available},
		{"several knacks", schema.Rules{SeveralKnacks: true}, []string{"Hexer"}, "Medium", available},
		{"kiths off", schema.Rules{NoKiths: true}, nil, "Faun", notOffered},
		{"knacks off", schema.Rules{NoKnacks: true}, nil, "Hexer", notOffered},
		{"one background", schema.Rules{OneBackground: true}, []string{"Luck"}, "Wealth", "already have your 1 background"},
		{"signatures off", basic, nil, "Signature Condition", notOffered},
		{"signatures on", schema.Rules{Signatures: true}, nil, "Signature Condition", available},
		{"hidden", hidden, nil, "Wealth", notOffered},
		{"human", basic, nil, "Human", notOffered},
		{"feat after knack", schema.Rules{FeatOrKnack: true}, []string{"Hexer"}, "Tireless", "not both"},
		{"own knack", schema.Rules{Delvers: true, FeatOrKnack: true, KithKnackExempt: true},
			[]string{"Ghul", "Tireless"}, "Medium", available},
		{"another's knack", schema.Rules{Delvers: true, FeatOrKnack: true, KithKnackExempt: true},
			[]string{"Ghul", "Tireless"}, "Hexer", "not both"},
		{"kith needs knack", schema.Rules{KithNeedsKnack: true}, nil, "Ghul", "Ghul needs Medium"},
		{"slot kept for a link", schema.Rules{KnackNeedsKith: true}, []string{"Medium"}, "Wealth", "Medium needs Ghul"},
		{"pair with room", mutual, nil, "Ghul", available},
		{"pair without room", mutual, []string{"Luck"}, "Ghul", "Ghul needs Medium"},
		{"delver's last slot", delvers, []string{"Luck", "Wealth"}, "Tireless", "has to be a Kith"},
		{"delver's first slot", delvers, nil, "Tireless", available},
		{"court boon away from court", basic, nil, "Staff", notOffered},
		{"head of house", court, nil, "Head of House", available},
		{"boon slots", court, []string{"Faun", "Hexer"}, "Tireless", "have to be boons"},
		{"no rank", ranked, nil, "Lands", "needs Lineage or Head of House"},
		{"rank", ranked, []string{"Lineage"}, "Lands", available},
	} {
		t.Run(test.name, func(t *testing.T) {
			wantOffer(t, schema.BackgroundOffers(test.rules, withBackgrounds(schema.Character{}, test.held...)), test.entry, test.want)
		})
	}
	t.Run("hidden stays with its holder", func(t *testing.T) {
		wantIllegal(t, hidden, withBackgrounds(toscaerwyn(), "Wealth", "Luck"))
	})
}

func TestSkillOffers(t *testing.T) {
	hidden := schema.Rules{
		Fields: engine.Amendments[schema.Field]{Hidden: []engine.Key{"lore"}},
		Skills: engine.Amendments[schema.Skill]{Hidden: []engine.Key{"subterfuge/sneak"}},
	}
	onesSpent := []schema.FieldPick{field("Melee", 3, "Shield", "Unarmed"), field("Lore", 1, "Law"), field("Rapport", 1, "Barter")}
	unrated := []schema.FieldPick{field("Strength", 0, "Might", "Shield", "Unarmed"), field("Dexterity", 0, "Sneak", "Gunner")}
	for _, test := range []struct {
		name        string
		rules       schema.Rules
		fields      []schema.FieldPick
		entry, want string
	}{
		{"full", basic, toscaerwyn().Fields, "Sneak", "already have your 6 skills"},
		{"held", basic, onesSpent, "Law", "already have Law"},
		{"no 1 left", basic, onesSpent, "History", "uses up one of your 1s"},
		{"a 2 left", basic, onesSpent, "Sneak", available},
		{"fill-in again", basic, []schema.FieldPick{field("Languages", 3, "(Language): Giantish")}, "(Language)", available},
		{"hidden skill", hidden, nil, "Sneak", notOffered},
		{"hidden field", hidden, nil, "Law", notOffered},
		{"ability full", delvers, []schema.FieldPick{field("Wisdom", 1, "Search")}, "Riding", "no room left"},
		{"only one ability can be 3", delvers, unrated, "Throwing", "no room left"},
		{"before rating", delvers, unrated, "Riding", available},
	} {
		t.Run(test.name, func(t *testing.T) {
			wantOffer(t, schema.SkillOffers(test.rules, schema.Character{Fields: test.fields}), test.entry, test.want)
		})
	}
}

func TestUnmetRequirementIsShownAndLaterFlagged(t *testing.T) {
	t.Run("a Knack that needs its Kith says so", func(t *testing.T) {
		r := schema.Rules{KnackNeedsKith: true}
		c := withBackgrounds(toscaerwyn())
		wantOffer(t, schema.BackgroundOffers(r, c), "Medium", "Medium needs Ghul")
		c = schema.AddBackground(c, named(t, r.AllBackgrounds(), "Ghul"))
		wantOffer(t, schema.BackgroundOffers(r, c), "Medium", available)
		c = schema.AddBackground(c, named(t, r.AllBackgrounds(), "Medium"))
		wantIllegal(t, r, c)
		c.Backgrounds = engine.Without(c.Backgrounds, 0)
		want(t, "kept", schema.Resolve(r, c).Backgrounds[0].Name, "Medium")
		want(t, "mend", problem(t, r, c, "link:medium").Mend, "Take Ghul for Medium.")
		c.Descent = pick("Ghul")
		wantIllegal(t, r, c, "background-count")
	})
	t.Run("a Feat that needs a skill says so", func(t *testing.T) {
		r := schema.Rules{FeatsNeedSkill: true}
		c := withBackgrounds(toscaerwyn(), "Luck")
		wantOffer(t, schema.BackgroundOffers(r, c), "Fleet-Foot", "needs Running at 2")
		c = schema.AddSkill(r, schema.RemoveSkill(r, c, 1, 0), named(t, r.AllSkills(), "Running"))
		wantOffer(t, schema.BackgroundOffers(r, c), "Fleet-Foot", available)
		c = schema.AddBackground(c, named(t, r.AllBackgrounds(), "Fleet-Foot"))
		wantIllegal(t, r, c)
		wantIllegal(t, r, schema.TradeRating(r, c, 5, 1), "gate:fleet-foot")
	})
}

func TestSignatureGate(t *testing.T) {
	r := schema.Rules{Signatures: true, SignaturesNeedSkill: true}
	signature := func(text string) schema.Character {
		return withBackgrounds(toscaerwyn(), "Luck", "Signature Condition: "+text)
	}
	wantIllegal(t, r, signature("Darkness"))
	wantIllegal(t, r, signature("Spirit bell: Empathy"))
	wantIllegal(t, r, signature("Grimoire: Arcana"), "gate:signature-condition")
	axe := withBackgrounds(brannoch(), "Human", "Luck", "Signature Condition: Old Biter: axe")
	r.Delvers = true
	wantIllegal(t, r, axe)
}

func TestPositionAtCourt(t *testing.T) {
	r := schema.Rules{Court: schema.Court{Position: true}}
	c := schema.NewCharacter(r, "id")
	want(t, "granted", c.Backgrounds[0].Name, "Head of House")
	want(t, "quota", schema.BackgroundQuota(r, c), engine.Quota{Have: 1, Want: 3})
	wantIllegal(t, r, withBackgrounds(toscaerwyn(), "Faun", "Hexer", "Head of House"))
	wantIllegal(t, r, withBackgrounds(toscaerwyn(), "Faun", "Hexer", "Luck"), "position:head-of-house")
}

func BenchmarkSkillOffers(b *testing.B) {
	c := schema.Resolve(delvers, brannoch())
	for b.Loop() {
		schema.SkillOffers(delvers, c)
	}
}
