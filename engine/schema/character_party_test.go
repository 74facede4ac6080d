package schema_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func invented(r schema.Rules, size int, seed uint64) []schema.Character {
	ids := make([]engine.ID, size)
	for i := range ids {
		ids[i] = engine.ID(fmt.Sprint("pc", i))
	}
	return schema.Party(schema.Group{Rules: r}, ids, seeded(seed))
}

// possessions lists a character's backgrounds, skills and gear, by name and by key.
func possessions(c schema.Character) (all []string) {
	for _, b := range c.Backgrounds {
		all = append(all, b.Name)
	}
	for _, field := range c.Fields {
		for _, skill := range field.Skills {
			all = append(all, skill.Title(), string(skill.Key))
		}
	}
	for _, item := range c.Conditions {
		all = append(all, "gear: "+item.Name)
	}
	return all
}

// wantCoherent holds a character to what any reader of the sheet would expect.
func wantCoherent(t *testing.T, c schema.Character) {
	t.Helper()
	melee := []string{"melee/weapon", "melee/weapon-style", "melee/unarmed-style", "Unarmed", "strength/melee-weapon"}
	has := possessions(c)
	for this, anyOf := range map[string][]string{
		"Fleet-Foot": {"Running"}, "Whirlwind Warrior": melee, "Battle Fury": melee, "Sense of Space": {"Alertness"},
		"Paired Knives": {"gear: Pair of knives"}, "Longbow": {"gear: Longbow"}, "Fiddle": {"gear: Fiddle"}, "Medium": {"Empathy"},
		"Tireless": {"Battle Fury", "Branch Walker", "Farstriker", "Fleet-Foot", "Salmon Kick", "Sense of Space", "Whirlwind Warrior"},
	} {
		if slices.Contains(has, this) && !slices.ContainsFunc(anyOf, func(that string) bool { return slices.Contains(has, that) }) {
			t.Errorf("%s without any of %q, in %q", this, anyOf, has)
		}
	}
}

func TestAPartyIsLegalDistinctAndCoherent(t *testing.T) {
	for seed := range uint64(12) {
		r, size := randomRules(seeded(seed)), 6
		if seed < 2 {
			r, size = schema.Rules{Delvers: seed == 1}, 45
		}
		names, lines := map[string]bool{}, map[string]bool{}
		party := invented(r, size, seed)
		for _, c := range party {
			want(t, "the first language", c.Languages[0], party[0].Languages[0])
			if problems := schema.Check(r, c); len(problems) > 0 || !strings.Contains(c.Notes, " who ") {
				t.Errorf("seed %d: %q has %v", seed, c.Notes, problems)
			}
			wantCoherent(t, c)
			names[c.Name], lines[c.Notes] = true, true
		}
		want(t, "names", len(names), size)
		want(t, "concepts", len(lines), size)
	}
}

func TestSurpriseIsCoherentWhateverItStartsFrom(t *testing.T) {
	for seed := range uint64(10) {
		for _, start := range [][]string{nil, {"Fleet-Foot"}, {"Whirlwind Warrior"}, {"Tireless"}} {
			wantCoherent(t, finish(t, basic, schema.Resolve(basic, withBackgrounds(schema.Character{}, start...)), seeded(seed)))
		}
		wantCoherent(t, finish(t, delvers, schema.Character{}, seeded(seed)))
	}
}

func TestAConceptIsTrueUnderAShortSkillList(t *testing.T) {
	var r schema.Rules
	kept := []string{"Programming", "Gunner", "Physics", "Biology", "Surgery", "Machinist", "Stakeout", "Network"}
	for _, skill := range engine.Where(basic.AllSkills(), func(s schema.Skill) bool { return !slices.Contains(kept, s.Name) }) {
		r.Skills.Hidden = append(r.Skills.Hidden, skill.Key)
	}
	for _, c := range invented(r, 4, 1) {
		role, _, _ := strings.Cut(c.Notes, " who ")
		if skill, ok := strings.CutPrefix(role, "An expert in "); !ok || !slices.Contains(possessions(c), skill) {
			t.Errorf("%q has %q", c.Notes, possessions(c))
		}
	}
}

func TestAPartySuitsTheSettingOfItsSkills(t *testing.T) {
	const pasted = "Ship: Piloting, Astrogation, Gunnery, Sensors\nTech: Hacking, Repair, Robotics\nScience: Xenobiology, Medicine\n" +
		"People: Deceive, Command, Barter\nBody: Zero-G, Brawling, Stealth"
	olden := regexp.MustCompile(`(?i)sword|spear|longbow|lantern|satchel|guild\b|abbess|wagon|` +
		`dragon|magic|tavern|village|seer|faun|ghul|hexer`)
	for _, text := range []string{schema.SkillLists()[0].Text, schema.SkillLists()[1].Text, pasted} {
		r, _, _ := basic.WithSkillList(text, counting())
		for seed := range uint64(3) {
			roles := map[string]bool{}
			for _, c := range invented(r, 4, seed) {
				sheet := fmt.Sprint(c.Notes, c.Backgrounds, c.Cues, possessions(c))
				if problems := schema.Check(r, c); len(problems) > 0 || olden.MatchString(sheet) {
					t.Errorf("%s has %v", sheet, problems)
				}
				role, _, _ := strings.Cut(c.Notes, " who ")
				roles[role] = true
				wantCoherent(t, c)
			}
			want(t, fmt.Sprint(roles), len(roles), 4)
		}
	}
	hacked, _, _ := basic.WithSkillList(basic.SkillListText()+"\nRelics: Hacking, Robotics, Drones", counting())
	want(t, "a few added skills leave the setting", hacked.Setting(), basic.Setting())
}

func TestAPartyUsesTheGroupsOwnSkills(t *testing.T) {
	r, _, _ := basic.WithSkillList(basic.SkillListText()+"\nTides: Reading Currents, Pearl Diving, Net Mending", counting())
	for seed := range uint64(5) {
		var all []string
		for _, c := range invented(r, 4, seed) {
			all = append(all, possessions(c)...)
			want(t, "problems", len(schema.Check(r, c)), 0)
		}
		for _, skill := range []string{"Reading Currents", "Pearl Diving", "Net Mending"} {
			want(t, "someone has "+skill, slices.Contains(all, skill), true)
		}
	}
}

func TestAPartySpeaksTheGroupsLanguages(t *testing.T) {
	own := []string{"Elvish", "Dwarvish", "Orcish"}
	listed, _, _ := basic.WithSkillList(strings.Replace(basic.SkillListText(), "(Language)", strings.Join(own, ", "), 1), counting())
	spoken := schema.Group{Characters: []schema.Character{{Languages: own[:2]}, {Languages: own[1:]}}}
	for _, g := range []schema.Group{{Rules: listed}, spoken} {
		g.Rules.FreeLanguages = 2
		for seed := range uint64(5) {
			for _, c := range schema.Party(g, []engine.ID{"a", "b", "c", "d", "e", "f"}, seeded(seed)) {
				strange := func(language string) bool {
					return !slices.Contains(own, language) || slices.Contains(possessions(c), language)
				}
				commonestFirst := len(g.Characters) == 0 || c.Languages[0] == "Dwarvish"
				if len(c.Languages) != 2 || slices.ContainsFunc(c.Languages, strange) || !commonestFirst {
					t.Errorf("they speak %q, and have %q", c.Languages, possessions(c))
				}
			}
		}
	}
}

func TestAPartyOwnsTheWeaponsThatItIsSkilledWith(t *testing.T) {
	r, _, _ := basic.WithSkillList("Combat: Laser Rifles, Swordplay, Knives, Brawling\nWeapons: Bat'leth, Archery\n"+
		"Ship: Piloting, Sensors\nPeople: Deceive, Barter\nTech: Repair, Robotics", counting())
	weapons := map[string]string{
		"Laser Rifles": "Laser Rifle", "Swordplay": "Sword", "Knives": "Knife", "Bat'leth": "Bat'leth", "Archery": "Bow",
	}
	met := map[string]bool{}
	for _, c := range invented(r, 12, 1) {
		has := possessions(c)
		for skill, weapon := range weapons {
			if slices.Contains(has, skill) {
				met[skill] = true
				want(t, fmt.Sprint(weapon, " is among ", has), slices.Contains(has, "gear: "+weapon), true)
			}
		}
		want(t, "gear called Brawling", slices.Contains(has, "gear: Brawling"), false)
	}
	want(t, "the skills that came up", len(met), len(weapons))
}

func TestNobodyInAPartyIsAnExpertInALanguage(t *testing.T) {
	r, _, err := schema.Rules{}.WithSkillList("Ship: Sensors, Astrogation, Docking\nTech: Robotics, Welding, Wiring\n"+
		"Trade: Customs, Salvage, Freight\nLanguages: Belter, Martian, Venusian", counting())
	if err != nil {
		t.Fatal(err)
	}
	ids := []engine.ID{"a", "b", "c", "d", "e", "f", "g", "h"}
	for _, c := range schema.Party(schema.Group{Rules: r}, ids, rand.New(rand.NewPCG(1, 1))) {
		for _, language := range []string{"Belter", "Martian", "Venusian"} {
			want(t, c.Notes, strings.Contains(c.Notes, "expert in "+language), false)
		}
	}
}
