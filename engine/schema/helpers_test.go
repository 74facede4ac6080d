package schema_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

var (
	basic   = schema.Rules{}
	delvers = schema.Rules{Delvers: true}
)

// pick reads "Name", "Name: choice" or "Name: choice: detail".
func pick(text string) engine.Pick {
	parts := append(strings.Split(text, ": "), "", "")
	return engine.Pick{Name: parts[0], Choice: parts[1], Detail: parts[2]}
}

func field(name string, rating int, skills ...string) schema.FieldPick {
	return schema.FieldPick{Pick: pick(name), Rating: rating, Skills: engine.Map(skills, func(s string) schema.SkillPick {
		return schema.SkillPick{Pick: pick(s)}
	})}
}

func withBackgrounds(c schema.Character, picks ...string) schema.Character {
	c.Backgrounds = engine.Map(picks, func(p string) schema.BackgroundPick { return schema.BackgroundPick{Pick: pick(p)} })
	return c
}

func withFields(c schema.Character, fields ...schema.FieldPick) schema.Character {
	c.Fields = fields
	return c
}

// toscaerwyn is the book's example character.
func toscaerwyn() schema.Character {
	return withBackgrounds(schema.Character{
		Profile: campaign.Profile{Name: "Toscaerwyn"},
		Fields: []schema.FieldPick{
			field("Awareness", 3, "Empathy"), field("Athletics", 2, "Endurance"), field("Lore", 2, "Arcana"),
			field("Medicine", 1, "First Aid"), field("Melee", 1, "Unarmed"), field("Rapport", 1, "Intimidate"),
		},
		Conditions: []schema.Condition{schema.NewGear(basic, "Travelling gear"), schema.NewGear(basic, "Keepsake pouches")},
	}, "Medium", "Benefactor: a princess")
}

func brannoch() schema.Character {
	return withBackgrounds(schema.Character{
		Profile: campaign.Profile{Name: "Brannoch Tull"},
		Fields: []schema.FieldPick{
			field("Strength", 3, "Might", "Shield", "(Melee Weapon): Axe"), field("Dexterity", 2, "Sneak", "Throwing"),
			field("Constitution", 2, "Climbing", "Running"), field("Intelligence", 1, "Traps"),
			field("Wisdom", 1, "Search"), field("Charisma", 1, "Carousing"),
		},
	}, "Human", "Luck", "Fleet-Foot")
}

func named[E engine.Listed](t testing.TB, catalogue engine.Catalogue[E], name string) E {
	t.Helper()
	entry, ok := catalogue.Named(name)
	if !ok {
		t.Fatalf("no entry is called %q", name)
	}
	return entry
}

// wantIllegal checks exactly which rules keep a character from being legal.
func wantIllegal(t *testing.T, r schema.Rules, c schema.Character, want ...engine.Rule) {
	t.Helper()
	problems := engine.Where(schema.Check(r, c), engine.Problem.Illegal)
	if got := engine.Map(problems, func(p engine.Problem) engine.Rule { return p.Rule }); !slices.Equal(got, want) {
		t.Errorf("illegal under %q, want %q\n%v", got, want, problems)
	}
}

func problem(t *testing.T, r schema.Rules, c schema.Character, rule engine.Rule) engine.Problem {
	t.Helper()
	problems := schema.Check(r, c)
	i := slices.IndexFunc(problems, func(p engine.Problem) bool { return p.Rule == rule })
	if i < 0 {
		t.Fatalf("no problem under %q in %v", rule, problems)
	}
	return problems[i]
}

const (
	available  = "available"
	notOffered = "not offered"
)

// wantOffer checks that an entry is available, not offered, or refused in words that include want.
func wantOffer[E engine.Listed](t *testing.T, offers []engine.Offer[E], name, want string) {
	t.Helper()
	got := notOffered
	if i := slices.IndexFunc(offers, func(o engine.Offer[E]) bool { return o.Entry.Listing().Name == name }); i >= 0 {
		got = available
		if offers[i].Refusal != nil {
			got = offers[i].Refusal.Error()
		}
	}
	if !strings.Contains(got, want) {
		t.Errorf("%s: %q, want %q", name, got, want)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

type fataler interface{ Fatal(...any) }

func encode[T any](t fataler, value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func decode[T any](t fataler, text string) (value T) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}
