package schema_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine/schema"
)

func TestHomemadeEntriesShapeACharacter(t *testing.T) {
	rules := func(t *testing.T, text string) schema.Rules { return decode[schema.Rules](t, text) }
	runAll(t, map[string]func(*testing.T){
		"extra skills": func(t *testing.T) {
			r := rules(t, `{"backgrounds": {"entries": [{"name": "Tutored", "extra_skills": 1}]}}`)
			c := withBackgrounds(toscaerwyn(), "Medium", "Tutored")
			want(t, "skills wanted", schema.SkillQuota(r, c).Want, 7)
			wantIllegal(t, r, schema.AddSkill(r, c, named(t, r.AllSkills(), "Search")))
		},
		"alias": func(t *testing.T) {
			r := rules(t, `{"backgrounds": {"entries": [{"name": "Charmed", "aliases": ["Fey Touched"], "max_luck": 2}]}}`)
			want(t, "luck", schema.MaxLuck(r, withBackgrounds(toscaerwyn(), "fey-touched")).Sum(), 7)
		},
		"link": func(t *testing.T) {
			r := rules(t, `{"knack_needs_kith": true, "backgrounds": {"entries": [
				{"key": "selkie", "name": "Selkie", "kind": "kith", "link": "tide"}, {"key": "tide",
 "name": "Tide Sense", "kind": "knack", "link": "selkie"}]}}`)
			wantIllegal(t, r, withBackgrounds(toscaerwyn(), "Selkie", "Tide Sense"))
			want(t, "legal with another Kith", schema.Check(r, withBackgrounds(toscaerwyn(), "Ghul", "Tide Sense")).Legal(), false)
		},
		"core": func(t *testing.T) {
			r := rules(t, `{"delvers": true,
				"skills": {"entries": [{"key": "runes", "name": "Runes", "field": "intelligence", "core": "lore/linguistics"}]},
				"backgrounds": {"entries": [{"name": "Glyph Reader", "kind": "knack", "roll": "lore/linguistics"}]}}`)
			roll, _ := schema.RollFor(r, brannoch(), named(t, r.AllBackgrounds(), "Glyph Reader"))
			want(t, "proficiency rolled", roll.Skill.Name, "Runes")
		},
		"court drops, replaces and gates": func(t *testing.T) {
			r := rules(t, `{"court": {"rank": true, "dropped": ["pony", "pal"]}, "backgrounds": {"entries": [
				{"key": "pal", "name": "Pal", "court": {"removed": true}},
				{"key": "pony", "name": "Pony", "court": {"replaced_by": "stable"}}, {"key": "stable",
 "name": "Stable", "supplement": "court"},
				{"key": "crown", "name": "Coronet", "court": {"gives_rank": true}}, {"key": "seat",
 "name": "Council Seat", "court": {"needs_rank": true}}]}}`)
			offers := schema.BackgroundOffers(r, withBackgrounds(toscaerwyn()))
			wantOffer(t, offers, "Pal", notOffered)
			wantOffer(t, offers, "Pony", notOffered)
			wantOffer(t, offers, "Stable", available)
			wantIllegal(t, r, withBackgrounds(toscaerwyn(), "Coronet", "Council Seat"))
			want(t, "legal without rank", schema.Check(r, withBackgrounds(toscaerwyn(), "Medium", "Council Seat")).Legal(), false)
		},
		"court reduces": func(t *testing.T) {
			r := rules(t, `{"court": {"invocations": true}}`)
			c := hero("Melee", 2, "Unarmed", rated("Scandal", 2))
			ownBackground(t, r, c, `"court": {"invocations": [{"label": "Hush it up", "reduce": ["scandal"]}]}`).
				invoke(0, 0).has("Scandal 1").luck(4)
		},
		"trick": func(t *testing.T) {
			r := rules(t, `{"tricks": {"hidden": ["disarm"], "entries": [
				{"key": "sand", "name": "Sand", "on_foe": true,
 "levels": [{"pluses": 1, "result": "Squinting"}, {"pluses": 2, "result": "Blinded"}]}]}}`)
			p := sit(t, r, hero("Melee", 3, "Axe")).skill().setUp("Fighting").enter("+++")
			p.refused(schema.Buy(p.g, "advantage", "disarm"))
			p.do(schema.Buy(p.g, "advantage", "sand")).buy("advantage").finish().holds("foe-1", "Blinded")
		},
		"flaw and improvement": func(t *testing.T) {
			r := rules(t, `{"craft_pairs": {"entries": [{"key": "looks", "name": "Looks",
				"flaw": {"name": "Ugly"}, "improvement": {"name": "Handsome"}}]}}`)
			p := sit(t, r, hero("Melee", 3, "Axe")).skill().setUp("Crafting")
			p.do(schema.Lay(p.g, "affliction", "looks")).enter("-+0").refused(schema.Buy(p.g, "efficacy", "looks"))
			p.cancel("affliction").do(schema.Buy(p.g, "efficacy", "looks")).finish()
			want(t, "note", p.me().Conditions[0].Note, "Handsome")
		},
	})
}

func TestAnUndescribedBackgroundSaysWhatItDoes(t *testing.T) {
	own := decode[schema.Background](t, `{"key": "own", "name": "Sea Legs", "max_luck": 1, "passives": ["you are never seasick."],
		"invocations": [{"label": "Ride the swell", "when": "you are afloat", "dice": 2, "cancel": "injury", "lasts": "scene"}]}`)
	r := schema.Rules{LuckName: "Grit"}
	r.Backgrounds = r.Backgrounds.Putting(own)
	played, _ := r.AllBackgrounds().Keyed("own")
	want(t, "in play", played.Summary,
		"+1 maximum Grit. You are never seasick. "+
			"For 1 Grit, when you are afloat: Ride the swell (cancel one Injury, add 2 dice, for the scene).")
	edited, _ := r.BackgroundsAsWritten().Keyed("own")
	want(t, "in the editor", edited.Summary, "")
}
