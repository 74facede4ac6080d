package schema_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestResolve(t *testing.T) {
	typed := decode[schema.Character](t, `{"name": " Ada ", "backgrounds": [{"name": "lucky "}, {"name": " Tide Sense", "choice": "x "}],
		"fields": [{"name": "melee", "rating": 3,
 "skills": [{"name": "(weapon)", "choice": " Flail"}, {"name": "Axe"}, {"name": "Glaring"}]}],
		"cues": [" Hum. "], "conditions": [{"name": "Rope ", "rating": 1, "gear": true, "quality": "FINE", "note": " long"}]}`)
	before := encode(t, typed)
	resolved := schema.Resolve(basic, typed)
	want(t, "resolved", encode(t, resolved),
		`{"name":"Ada","backgrounds":[{"key":"luck","name":"Luck"},{"name":"Tide Sense","choice":"x"}],`+
			`"fields":[{"key":"melee","name":"Melee","rating":3,"skills":[{"key":"melee/weapon","name":"(Weapon)","choice":"Flail"},`+
			`{"key":"melee/weapon","name":"(Weapon)","choice":"Axe"},{"name":"Glaring"}]}],`+
			`"cues":["Hum."],"conditions":[{"name":"Rope","rating":1,"gear":true,"quality":"fine","note":"long"}]}`)
	want(t, "input", encode(t, typed), before)
	want(t, "title", resolved.Fields[0].Skills[0].Title(), "Flail")
	want(t, "abilities listed", len(schema.Resolve(delvers, withFields(typed, field("Wisdom", 3))).Fields), 6)
}

func TestWordsInFiles(t *testing.T) {
	got := decode[schema.Invocation](t, `{"lasts": " Until Ended", "lock_style": "BOLD", "reduce": ["Damage"]}`)
	if diff := cmp.Diff(schema.Invocation{Lasts: schema.UntilEnded, LockStyle: schema.Bold,
		Reduce: []schema.ConditionSort{schema.SortDamage}}, got); diff != "" {
		t.Error(diff)
	}
	want(t, "ordinary", decode[schema.Condition](t, `{"quality": "Ordinary"}`).Quality, schema.Ordinary)
	err := json.Unmarshal([]byte(`{"kind": "spell"}`), new(schema.Background))
	if err == nil || !strings.Contains(err.Error(), "“spell” is not a kind of background: use boon, kith, feat, knack or signature") {
		t.Errorf("error = %v", err)
	}
}

func TestMisspellingIsOnlyAWarning(t *testing.T) {
	expert := withBackgrounds(toscaerwyn(), "Medium", "Expertize")
	expert.Fields[0] = field("Awareness", 3, "Empathy", "Search", "Alertness")
	changed := func(c schema.Character, i int, f schema.FieldPick) schema.Character {
		return withFields(c, engine.Replaced(c.Fields, i, f)...)
	}
	for nearest, test := range map[string]struct {
		rules schema.Rules
		c     schema.Character
	}{
		"Medium":    {basic, withBackgrounds(toscaerwyn(), "Meduim", "Luck")},
		"Expertise": {basic, expert},
		"Ghul":      {schema.Rules{KnackNeedsKith: true}, withBackgrounds(toscaerwyn(), "Ghoul", "Medium")},
		"Empathy":   {basic, changed(toscaerwyn(), 0, field("Awareness", 3, "Empaty"))},
		"Awareness": {basic, changed(toscaerwyn(), 0, field("Awarness", 3, "Empathy"))},
		"Human":     {delvers, withBackgrounds(brannoch(), "Humn", "Luck", "Wealth")},
		"Wisdom":    {delvers, changed(brannoch(), 4, field("Wisdon", 1, "Search"))},
	} {
		t.Run(nearest, func(t *testing.T) {
			problems := engine.Where(schema.Check(test.rules, schema.Resolve(test.rules, test.c)),
				func(p engine.Problem) bool { return p.Severity > engine.Reminder })
			if len(problems) != 1 || problems[0].Severity != engine.Warning || !strings.Contains(problems[0].Mend, "“"+nearest+"”") {
				t.Errorf("problems = %v", problems)
			}
		})
	}
	misplaced := changed(toscaerwyn(), 0, field("Awareness", 3, "Sneak"))
	want(t, "misplaced", problem(t, basic, misplaced, "misplaced:subterfuge/sneak").Severity, engine.Warning)
}

func TestToDoListOfANewCharacter(t *testing.T) {
	for _, test := range []struct {
		rules schema.Rules
		want  []string
	}{
		{basic, []string{"Pick 2 backgrounds.", "Pick 6 skills."}},
		{delvers, []string{
			"Pick 3 backgrounds.", "Take a Kith.", "Pick 10 proficiencies.",
			"Rate Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma.",
		}},
	} {
		c := schema.NewCharacter(test.rules, "id")
		c.Cues, c.Languages, c.Conditions = []string{" "}, []string{""}, []schema.Condition{{Gear: true, Rating: 9}, {}}
		got := engine.Map(schema.Check(test.rules, c), func(p engine.Problem) string { return p.Mend })
		if diff := cmp.Diff(append(test.want, "Name 1 free language.", "Name your character.", "Write a cue.", "Note some gear."),
			got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestLanguagesGearAndAgreement(t *testing.T) {
	c := toscaerwyn()
	c.Languages = []string{"Highland", "Islander"}
	wantIllegal(t, basic, c, "language-count")
	wantIllegal(t, schema.Rules{FreeLanguages: 2}, c)
	c.Profile = c.Agreeing("language-count", true)
	wantIllegal(t, basic, c)

	want(t, "rated gear when well-equipped", problem(t, schema.Rules{WellEquipped: true}, c, "gear-scale:travelling gear").Mend,
		"Leave Travelling gear unrated.")
	want(t, "a delver's gear", schema.NewGear(delvers, "Rope").Rating, 0)
	c.Conditions = []schema.Condition{{Name: "Hurt", Rating: -1}, {Name: "Ballista", Rating: 4, Gear: true}, {Name: "Rope", Gear: true}}
	wantIllegal(t, basic, c, "condition-rating:ballista", "condition-rating:hurt")
	want(t, "unrated gear", problem(t, basic, c, "gear-scale:rope").Severity, engine.Reminder)
}

func ratings(c schema.Character) []int {
	return engine.Map(c.Fields, func(f schema.FieldPick) int { return f.Rating })
}

func TestSkillEdits(t *testing.T) {
	var c schema.Character
	for _, name := range []string{"Shield", "Search", "Unarmed", "Sneak", "Law"} {
		c = schema.AddSkill(basic, c, named(t, basic.AllSkills(), name))
	}
	if diff := cmp.Diff([]schema.Slot{
		{Rating: 3, Used: true, By: "Melee"}, {Rating: 2, Used: true, By: "Awareness"}, {Rating: 2, Used: true, By: "Subterfuge"},
		{Rating: 1, Used: true, By: "Lore"}, {Rating: 1, Used: true, By: "Melee", Shared: true}, {Rating: 1},
	}, schema.Slots(basic, c)); diff != "" {
		t.Error(diff)
	}
	before := encode(t, c)
	for name, test := range map[string]struct {
		c    schema.Character
		want []int
	}{
		"rate":                  {schema.RateField(c, 3, 3), []int{3, 2, 2, 3}},
		"trade a taken rating":  {schema.TradeRating(basic, c, 3, 3), []int{1, 2, 2, 3}},
		"trade a free rating":   {schema.TradeRating(basic, c, 0, 1), []int{1, 2, 2, 1}},
		"remove one of two":     {schema.RemoveSkill(basic, c, 0, 1), []int{3, 2, 2, 1}},
		"remove a field's last": {schema.RemoveSkill(basic, c, 1, 0), []int{3, 2, 1}},
		"stale indexes": {schema.NameSkill(schema.RateField(schema.RemoveSkill(basic, c, 9, 0), -1, 3), 0, 9, "x"),
			[]int{3, 2, 2, 1}},
		"an ability stays": {schema.RemoveSkill(delvers, brannoch(), 5, 0), []int{3, 2, 2, 1, 1, 1}},
	} {
		if got := ratings(test.c); !slices.Equal(got, test.want) {
			t.Errorf("%s: ratings %v, want %v", name, got, test.want)
		}
	}
	want(t, "named", schema.NameSkill(brannoch(), 0, 2, "Mace").Fields[0].Skills[2].Title(), "Mace")
	want(t, "original", encode(t, c), before)
}

func TestDelverExpertise(t *testing.T) {
	c := withBackgrounds(brannoch(), "Human", "Luck", "Expertise")
	for _, name := range []string{"Riding", "Tracking"} {
		c = schema.AddSkill(delvers, c, named(t, delvers.AllSkills(), name))
	}
	wantIllegal(t, delvers, c)
	want(t, "Wisdom", schema.ProficiencyQuota(delvers, c, 4), engine.Quota{Have: 3, Want: 3})
	want(t, "Charisma", schema.ProficiencyQuota(delvers, c, 5), engine.Quota{Have: 1, Want: 1})
}

func TestDerivedValues(t *testing.T) {
	c := schema.Character{Fields: []schema.FieldPick{
		field("Medicine", 2, "Diagnosis"), field("Performance", 3, "(Musical Instrument): Violin"), field("Languages",
			2, "(Language): Giantish"),
	}}
	for _, test := range []struct {
		rules    schema.Rules
		c        schema.Character
		skill    string
		familiar bool
		want     int
	}{
		{basic, c, "Diagnosis", false, 2},
		{basic, c, "First Aid", true, 1},
		{basic, c, "Fire Eating", false, 0},
		{basic, c, "Fire Eating", true, 2},
		{basic, c, "(Musical Instrument): violin", false, 3},
		{basic, c, "(Musical Instrument): Harp", true, 2},
		{basic, c, "(Language): Northern", false, 1},
		{basic, c, "Sneak", true, 0},
		{delvers, brannoch(), "(Melee Weapon): Axe", false, 3},
		{delvers, brannoch(), "(Melee Weapon): Mace", false, 2},
		{delvers, brannoch(), "Riding", false, 0},
	} {
		p := pick(test.skill)
		want(t, test.skill, schema.SkillDice(test.rules, test.c, named(t, test.rules.AllSkills(), p.Name), p.Choice, test.familiar).Sum(),
			test.want)
	}

	all := basic.AllBackgrounds()
	medium, _ := schema.RollFor(basic, toscaerwyn(), named(t, all, "Medium"))
	want(t, "Medium", medium.Held && medium.Dice.String() == "Empathy 3 = 3", true)
	dowser, _ := schema.RollFor(basic, toscaerwyn(), named(t, all, "Dowser"))
	want(t, "Dowser", !dowser.Held && dowser.Dice.Sum() == 2, true)
	speaker, _ := schema.RollFor(delvers, brannoch(), named(t, all, "Beast Speaker"))
	want(t, "Beast Speaker", speaker.Field.Name+", "+speaker.Skill.Name, "Wisdom, Animal Handling")
	_, rolls := schema.RollFor(basic, c, named(t, all, "Wealth"))
	want(t, "Wealth rolls", rolls, false)

	tireless := withBackgrounds(c, "Tireless", "Fleet-Foot")
	want(t, "feat points", schema.FeatPoints(basic, tireless).Sum(), 1)
	want(t, "luck", schema.MaxLuck(basic, tireless).Sum(), 5)
	want(t, "health outside Delvers", len(schema.MaxHealth(basic, c)), 0)
}

func TestWildNumbersAreProblems(t *testing.T) {
	for _, n := range []int{math.MinInt, -1, 4, math.MaxInt} {
		for _, r := range []schema.Rules{basic, delvers} {
			r.FreeLanguages = n
			r.Backgrounds.Entries = []schema.Background{{Entry: engine.Entry{Key: "odd", Name: "Odd"}, ExtraSkills: n, MaxLuck: n}}
			c := withBackgrounds(schema.Character{Fields: []schema.FieldPick{field("Melee", n, "", "Shield"),
				field("Strength", n), field("", n)}}, "Odd", "")
			c = schema.Surprise(r, schema.Resolve(r, c), rand.New(rand.NewPCG(1, 2)))
			want(t, "rating", problem(t, r, c, "rating:melee").Severity, engine.Broken)
		}
	}
}
