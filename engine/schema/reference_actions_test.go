package schema_test

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestEveryFieldAndKnackHasAnAction(t *testing.T) {
	covered := map[engine.Key]bool{}
	for _, action := range schema.Actions() {
		covered[action.Knack] = true
		for _, key := range action.Skills {
			skill, ok := basic.AllSkills().Keyed(key)
			want(t, action.Name+" rolls a known skill, "+string(key), ok, true)
			covered[skill.Field] = true
		}
	}
	for _, field := range basic.AllFields() {
		want(t, field.Name, covered[field.Key], true)
	}
	for _, background := range basic.AllBackgrounds() {
		want(t, background.Name, covered[background.Key], background.Kind == schema.Knack)
	}
	want(t, "forty or more", len(schema.Actions()) >= 40, true)
}

func TestEveryActionLeavesBothStylesWorthChoosing(t *testing.T) {
	for _, action := range schema.Actions() {
		for risk, tokens := range map[schema.Risk]int{schema.Mild: 2, schema.Risky: 3, schema.Dire: 5} {
			p := bearing(t)
			roll := p.do(schema.LayAction(p.g, action, risk)).g.Table.Roll
			offered := engine.Where(roll.Augments, func(tile schema.Tile) bool { return tile.Offered && tile.Wording != "" })
			p.is(action.Name+": tokens", roll.Standing(), tokens).is(action.Name+": offers", len(offered), 3)
			p.is(action.Name+": automatic", len(roll.Automatic), 1).finish()
		}
	}
}

func TestActionsAreFoundByWordsAndBySkill(t *testing.T) {
	for words, name := range map[string]string{
		"sneak past the watch": "Sneak past", "talk the gatekeeper round": "Win someone over", "climb the tower": "Climb",
		"bribe the clerk": "Offer a bribe", "pick the lock": "Pick a lock",
		"first aid": "Tend wounds", "search the warehouse": "Search a place",
	} {
		found := schema.FindActions(basic, words)
		if !slices.ContainsFunc(found[:min(len(found), 3)], func(a schema.Action) bool { return a.Name == name }) {
			t.Errorf("%q finds %v first", words, engine.Map(found[:min(len(found), 3)], func(a schema.Action) string { return a.Name }))
		}
	}
	p := sit(t, basic, toscaerwyn())
	want(t, "her knack", schema.SuggestActions(p.g)[0].Name, "Speak with the dead")
	want(t, "by skill", schema.SuggestActions(p.using("First Aid", true).g)[0].Name, "Tend wounds")
	p = sit(t, delvers, brannoch())
	p.do(schema.LayAction(p.g, named(t, schema.Actions(), "Climb"), "Risky")).dice(2).
		refused(schema.LayAction(p.g, schema.Actions()[0], "odd"))
}

func TestPreparingLeavesTheBoardAlone(t *testing.T) {
	p := bearing(t).setUp("Chase Scenes").style(schema.Bold).throw("+-0")
	before := p.g
	p.do(schema.PutPrepared(p.g, schema.Reference{Entry: engine.Entry{Key: "own"}, Once: true}))
	p.do(schema.EditPrepared(p.g, "own", func(g schema.Group) (schema.Group, error) {
		q := &game{t, g}
		return schema.PutFoe(q.do(schema.LayAction(g, named(t, schema.Actions(), "Climb"), schema.Mild)).lay("injury").g,
			schema.Foe{Name: "Roc"})
	}))
	ref := p.g.Table.Prepared[0]
	want(t, "name", ref.Name, "Climb")
	p.is("tokens", ref.Standing(), 3).is("foes", len(ref.Foes), 1).is("counters", len(ref.Counters), 0)
	p.g.Table.Prepared = nil
	want(t, "the rest", encode(t, p.g), encode(t, before))
}

func TestAPreparedActionNamesTheRollAndPicksATablesOwnSkill(t *testing.T) {
	r, _, _ := basic.WithSkillList("Computers: Hacking", counting())
	p := sit(t, r, schema.AddSkill(r, schema.NewCharacter(r, "vex"), named(t, r.AllSkills(), "Hacking")))
	for _, name := range []string{"The airlock", "The vault"} {
		ref := named(t, schema.Actions(), "Break into a system").At(schema.Mild)
		ref.Key, ref.Name = engine.Key(name), name
		p.do(schema.PutPrepared(p.g, ref))
		roll := p.do(schema.SetUpRoll(p.g, named(t, p.g.Table.Prepared, name))).g.Table.Roll
		want(t, "the roll", roll.Attempt+" with "+roll.Pool.Skill.Name, name+" with Hacking")
	}
}
