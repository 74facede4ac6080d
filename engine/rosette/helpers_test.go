package rosette_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

const secretAnswer = "MARKED-ANSWER"

var (
	core           = rosette.Rules{}
	scienceFiction = rosette.Rules{Setting: rosette.ScienceFiction}
	fantasy        = rosette.Rules{Setting: rosette.Fantasy}
	freeRace       = rosette.Rules{Setting: rosette.Fantasy, FreeRace: true}
)

// pick reads "Name" or "Name: choice".
func pick(text string) engine.Pick {
	name, choice, _ := strings.Cut(text, ": ")
	return engine.Pick{Name: name, Choice: choice}
}

// base is a legal core character with the given changes, each "Old > New".
// A side may be empty, to add a Trait or to drop a Trait or Resource.
func base(changes ...string) rosette.Character {
	c := rosette.Character{
		Profile:    campaign.Profile{ID: "ada", Name: "Ada"},
		Attributes: rosette.Attributes{Mind: 3, Body: 2, Charm: 2},
		Skills:     []rosette.Skill{{Name: "Law"}, {Name: "Rowing"}, {Name: "Cooking"}, {Name: "Chess"}, {Name: "Riding"}},
		Quirks:     []rosette.Quirk{{Name: "Early"}, {Name: "Loud"}, {Name: "Tidy"}},
		Ties:       []rosette.Tie{{With: "Bo", Bond: "rival"}},
		Secrets:    []rosette.Secret{{Question: "Why did you leave?", KnownBy: "Bo", Answer: secretAnswer}},
		Resources:  []rosette.Resource{{Pick: pick("Weapon")}, {Pick: pick("Armor")}},
	}
	for _, trait := range []string{"Perfect Memory", "Always Cautious", "Extra Aware", "Heavy Hitter", "Allergy: silver", "Antisocial"} {
		c = c.Taking(rosette.SectionTraits, pick(trait))
	}
	for _, change := range changes {
		old, replacement, _ := strings.Cut(change, ">")
		old, replacement = strings.TrimSpace(old), strings.TrimSpace(replacement)
		section, named := rosette.SectionTraits, func(p engine.Pick) bool { return p.Name == old }
		if slices.ContainsFunc(c.Picks(rosette.SectionResources), named) {
			section = rosette.SectionResources
		}
		switch row := slices.IndexFunc(c.Picks(section), named); {
		case old == "":
			c = c.Taking(section, pick(replacement))
		case row < 0:
			panic("the base character has no " + old)
		case replacement == "":
			c = c.Dropping(section, row)
		default:
			c = c.Replacing(section, row, pick(replacement))
		}
	}
	return c
}

func edited(edit func(*rosette.Character)) rosette.Character {
	c := base()
	edit(&c)
	return c
}

func entry(t *testing.T, name string) rosette.Entry {
	t.Helper()
	found, ok := core.Catalogue().Named(name)
	if !ok {
		t.Fatalf("the catalogue has no %s", name)
	}
	return found
}

func withEntries(entries ...rosette.Entry) rosette.Rules {
	return rosette.Rules{Amendments: engine.Amendments[rosette.Entry]{Entries: entries}}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func saved[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func loaded[T any](t *testing.T, data string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// problem is an expected finding: its severity and words that it must hold.
type problem struct {
	severity engine.Severity
	where    engine.Section
	words    string
}

func expectProblems(t *testing.T, got engine.Problems, want ...problem) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d problems, want %d: %q", len(got), len(want), got)
	}
	for i, w := range want {
		if got[i].Severity != w.severity || got[i].Where != w.where || !strings.Contains(got[i].String(), w.words) {
			t.Errorf("got %v %q, want %v in %s with %q", got[i].Severity, got[i], w.severity, w.where, w.words)
		}
	}
}
