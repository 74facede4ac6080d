package schema_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestEachSwitchStandsAloneAndIsSaved(t *testing.T) {
	switches := schema.Switches()
	for i, s := range switches {
		if s.Heading == "" || s.Label == "" || s.Explanation == "" {
			t.Errorf("switch %d lacks words: %+v", i, s)
		}
		on := decode[schema.Rules](t, encode(t, s.Set(basic, true)))
		for j, other := range switches {
			want(t, other.Label+" after setting "+s.Label, other.Get(on), i == j)
		}
		want(t, s.Label+" off again", encode(t, s.Set(on, false)), "{}")
	}
	want(t, "delvers", encode(t, delvers), `{"delvers":true}`)
	want(t, "luck", basic.Luck(), "Luck")
	want(t, "renamed luck", schema.Rules{LuckName: " Essence"}.Luck(), "Essence")
}

func TestCourtlyReputation(t *testing.T) {
	want(t, "usual invocations", len(named(t, basic.AllBackgrounds(), "Reputation").Invocations), 0)
	courtly := named(t, schema.CourtOfThorns(basic).AllBackgrounds(), "Reputation").Invocations
	if len(courtly) != 1 || !courtly[0].OncePerIncident ||
		!cmp.Equal(courtly[0].Reduce, []schema.ConditionSort{schema.SortScandal, schema.SortSlander}) {
		t.Errorf("at court: %+v", courtly)
	}
}

func TestPrintedMechanicsSurviveAFile(t *testing.T) {
	r := schema.Rules{
		Backgrounds: engine.Amendments[schema.Background]{Entries: basic.AllBackgrounds()},
		Fields:      engine.Amendments[schema.Field]{Entries: delvers.AllFields()},
		Skills:      engine.Amendments[schema.Skill]{Entries: engine.With(basic.AllSkills(), delvers.AllSkills()...)},
	}
	if diff := cmp.Diff(r, decode[schema.Rules](t, encode(t, r))); diff != "" {
		t.Error(diff)
	}
}

func TestHomemadeEntries(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	r, tide, err := schema.InventBackground(basic, "b1", schema.Knack, " Tide Sense ", "You feel the tide.")
	must(err)
	r, _, err = schema.InventBackground(r, "b2", schema.Boon, "Unused", "")
	must(err)
	r, coracle, err := schema.InventSkill(r, "s1", engine.Pick{Key: "f1", Name: "Piloting"}, "Coracle", "")
	must(err)
	r, _, err = schema.InventSkill(r, "s2", engine.Pick{Key: "f2", Name: "lore"}, "Tides", "")
	must(err)
	want(t, "fields", len(r.AllFields()), 19)
	wantOffer(t, schema.BackgroundOffers(r, withBackgrounds(schema.Character{}, "Medium")), "Tide Sense", "only 1 Knack")
	wantOffer(t, schema.SkillOffers(r, schema.Character{}), "Tides", available)

	c := schema.AddBackground(withBackgrounds(toscaerwyn(), "Luck"), tide)
	c = schema.AddSkill(r, schema.RemoveSkill(r, c, 0, 0), coracle)
	own := r.NeededBy(c)
	want(t, "carried", encode(t, own), `{"backgrounds":{"entries":[`+
		`{"key":"b1","name":"Tide Sense","summary":"You feel the tide.","homemade":true,"kind":"knack"}]},`+
		`"fields":{"entries":[{"key":"f1","name":"Piloting","homemade":true}]},`+
		`"skills":{"entries":[{"key":"s1","name":"Coracle","homemade":true,"field":"f1"}]}}`)
	wantIllegal(t, own, c)
	want(t, "Coracle", schema.SkillDice(own, c, coracle, "", false).Sum(), 3)
	want(t, "nothing needed", encode(t, r.NeededBy(toscaerwyn())), "{}")

	tide.Roll, tide.MaxLuck = "s2", 2
	r.Backgrounds = r.Backgrounds.Putting(tide)
	want(t, "luck", schema.MaxLuck(r, c).Sum(), 8)
	roll, _ := schema.RollFor(r.NeededBy(c), c, tide)
	want(t, "rolled skill carried", roll.Skill.Name, "Tides")
}

func TestHomemadeRefusals(t *testing.T) {
	background := func(key engine.Key, name string) error {
		_, _, err := schema.InventBackground(basic, key, schema.Boon, name, "")
		return err
	}
	skill := func(r schema.Rules, field, name string) error {
		_, _, err := schema.InventSkill(r, "s", engine.Pick{Key: "f", Name: field}, name, "")
		return err
	}
	for message, err := range map[string]error{
		"Give the background a name.":                background("k", " "),
		"There is already a background called Luck.": background("k", "lucky"),
		"A new background needs a key of its own.":   background("luck", "Charm"),
		"There is already a skill called Law.":       skill(basic, "Lore", "law"),
		"Give the field a name.":                     skill(basic, "", "Juggling"),
		"A proficiency goes under Strength, Dexterity, Constitution, Intelligence, Wisdom or Charisma.": skill(delvers, "Grit", "Spitting"),
	} {
		if err == nil || err.Error() != message {
			t.Errorf("error = %v, want %q", err, message)
		}
	}
}

func TestEntriesTypedWithoutKeys(t *testing.T) {
	r := decode[schema.Rules](t, `{"backgrounds": {"entries": [{"name": "Charmed", "max_luck": 2},
		{"name": "Tide Sense", "kind": "Knack"}]}}`)
	c := schema.Resolve(r, withBackgrounds(toscaerwyn(), "Charmed", "Luck"))
	wantIllegal(t, r, c)
	want(t, "luck", schema.MaxLuck(r.NeededBy(c), c).String(), "5 + Charmed 2 + Luck 1 = 8")
}
