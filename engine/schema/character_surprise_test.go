package schema_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 7)) }

func randomRules(random *rand.Rand) schema.Rules {
	r := schema.Rules{FreeLanguages: random.IntN(3)}
	for _, s := range schema.Switches() {
		r = s.Set(r, random.IntN(5) < 2)
	}
	return r
}

// erode takes choices away from a legal character, so that a way to finish it is sure to exist.
func erode(r schema.Rules, c schema.Character, random *rand.Rand) schema.Character {
	odds := 2 + random.IntN(4)
	goes := func() bool { return random.IntN(odds) == 0 }
	c.Backgrounds = engine.Map(engine.Where(c.Backgrounds, func(schema.BackgroundPick) bool { return !goes() }),
		func(b schema.BackgroundPick) schema.BackgroundPick {
			if goes() {
				b.Choice = ""
			}
			return b
		})
	for i, f := range slices.Backward(c.Fields) {
		if goes() {
			c = schema.RateField(c, i, 0)
		}
		for j := range slices.Backward(f.Skills) {
			if goes() {
				c = schema.RemoveSkill(r, c, i, j)
			} else if goes() {
				c = schema.NameSkill(c, i, j, "")
			}
		}
	}
	if goes() {
		c.Name, c.Cues, c.Languages, c.Conditions = "", []string{""}, nil, nil
	}
	return c
}

// wander makes some picks as a player would, from whatever the pickers allow.
func wander(r schema.Rules, random *rand.Rand) schema.Character {
	c := schema.NewCharacter(r, "id")
	for range random.IntN(9) {
		if random.IntN(3) == 0 {
			offers := schema.BackgroundOffers(r, c)
			if offer := offers[random.IntN(len(offers))]; offer.Refusal == nil {
				c = schema.AddBackground(c, offer.Entry)
			}
			continue
		}
		offers := schema.SkillOffers(r, c)
		if offer := offers[random.IntN(len(offers))]; offer.Refusal == nil {
			c = schema.AddSkill(r, c, offer.Entry)
		}
	}
	return c
}

func isBroken(r schema.Rules, c schema.Character) bool {
	return slices.ContainsFunc(schema.Check(r, c), func(p engine.Problem) bool { return p.Severity == engine.Broken })
}

// keeps reports whether every choice in before still stands in after.
func keeps(before, after schema.Character) bool {
	same := func(old, now string) bool { return old == "" || old == now }
	samePick := func(old, now engine.Pick) bool {
		return old.Key == now.Key && old.Name == now.Name && same(old.Choice, now.Choice) && same(old.Detail, now.Detail)
	}
	kept := same(before.Name, after.Name) && before.ID == after.ID
	for i, b := range before.Backgrounds {
		kept = kept && samePick(b.Pick, after.Backgrounds[i].Pick)
	}
	for i, f := range before.Fields {
		kept = kept && f.Pick == after.Fields[i].Pick && (f.Rating == 0 || f.Rating == after.Fields[i].Rating)
		for j, skill := range f.Skills {
			kept = kept && samePick(skill.Pick, after.Fields[i].Skills[j].Pick)
		}
	}
	for _, row := range slices.Concat(before.Cues, before.Languages) {
		kept = kept && (row == "" || slices.Contains(slices.Concat(after.Cues, after.Languages), row))
	}
	for _, condition := range before.Conditions {
		kept = kept && slices.Contains(after.Conditions, condition)
	}
	return kept
}

func finish(t *testing.T, r schema.Rules, c schema.Character, random *rand.Rand) schema.Character {
	t.Helper()
	before := encode(t, c)
	done := schema.Surprise(r, c, random)
	switch problems := schema.Check(r, done); {
	case len(problems) > 0:
		t.Fatalf("%v\nrules %s\nfrom %s\nto %s", problems, encode(t, r), before, encode(t, done))
	case encode(t, c) != before:
		t.Fatalf("the input changed from %s to %s", before, encode(t, c))
	case !keeps(c, done):
		t.Fatalf("a choice was lost from %s in %s", before, encode(t, done))
	case !cmp.Equal(done, schema.Resolve(r, decode[schema.Character](t, encode(t, done)))):
		t.Fatalf("saving and loading changed %s", encode(t, done))
	}
	return done
}

func TestSurpriseFinishesAnyLegalStart(t *testing.T) {
	const seeds = 150
	partials := 0
	for seed := range uint64(seeds) {
		random := seeded(seed)
		r := randomRules(random)
		whole := finish(t, r, schema.Character{}, random)
		if diff := cmp.Diff(whole, schema.Surprise(r, whole, random)); diff != "" {
			t.Fatalf("a finished character changed: %s", diff)
		}
		if partial := erode(r, whole, random); !isBroken(r, partial) {
			finish(t, r, partial, random)
			partials++
		}
		if seed%3 == 0 {
			finish(t, r, wander(r, random), random)
		}
	}
	if partials < seeds/2 {
		t.Errorf("only %d eroded characters were legal starts", partials)
	}
}

func TestSurpriseTakesWhatBackgroundsCallFor(t *testing.T) {
	gated := schema.Rules{Signatures: true, SignaturesNeedSkill: true, FeatsNeedSkill: true}
	for seed := range uint64(6) {
		gated.Delvers = seed%2 == 0
		r := schema.Rules{Delvers: gated.Delvers}
		c := finish(t, r, schema.Resolve(r, withBackgrounds(schema.Character{}, "Medium")), seeded(seed))
		roll, _ := schema.RollFor(r, c, named(t, r.AllBackgrounds(), "Medium"))
		want(t, "has Empathy", roll.Held, true)
		for _, skill := range []string{"Axe", "Glaive", "Lockpicking"} {
			start := withBackgrounds(schema.Character{}, "Fleet-Foot", "Signature Condition: An heirloom: "+skill)
			finish(t, gated, schema.Resolve(gated, start), seeded(seed))
		}
	}
}

func TestSurpriseWorksAroundABrokenRule(t *testing.T) {
	c := schema.Surprise(basic, withBackgrounds(schema.Character{}, "Faun", "Ghul"), seeded(1))
	wantIllegal(t, basic, c, "limit:kith")
}

func TestSurpriseFollowsItsSeed(t *testing.T) {
	surprise := func(seed uint64) string { return encode(t, schema.Surprise(basic, schema.Character{}, seeded(seed))) }
	first := surprise(1)
	want(t, "same seed", surprise(1) == first, true)
	want(t, "another seed", surprise(2) == first, false)
}

func BenchmarkSurprise(b *testing.B) {
	random := seeded(1)
	for b.Loop() {
		schema.Surprise(delvers, schema.Character{}, random)
	}
}

func TestSurpriseAvoidsTheGroupsNames(t *testing.T) {
	names := schema.SuggestedNames()
	others := engine.Map(names[1:], func(name string) campaign.Profile { return campaign.Profile{Name: name} })
	for seed := range uint64(5) {
		if got := schema.Surprise(schema.Rules{}, schema.Character{}, rand.New(rand.NewPCG(seed, 0)), others...).Name; got != names[0] {
			t.Errorf("got %q, but only %q is free", got, names[0])
		}
	}
}
