package schema_test

import (
	"errors"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestAnActionRefusesWhatItDoesNotUnderstand(t *testing.T) {
	p := sit(t, basic, hero("Melee", 3, "Axe", rated("Hurt", 3)), toscaerwyn()).setUp("Fighting").skill()
	g := p.do(schema.Assist(p.g, "1", schema.Pool{Extra: 1}, "scope")).g
	before, own := encode(t, g), schema.Ref{Holder: "0"}
	refused := func(after schema.Group, err error) {
		t.Helper()
		if refusal := engine.Refusal(""); !errors.As(err, &refusal) || encode(t, after) != before {
			t.Errorf("got %v, and the group is %s", err, encode(t, after))
		}
	}
	refused(schema.EditChange(g, schema.Edit{Source: "nothing"}))
	refused(schema.EditChange(g, schema.Edit{Source: "delay"}))
	refused(schema.EditChange(g, schema.Edit{Source: "injury", Offer: "asleep"}))
	refused(schema.EditChange(g, schema.Edit{Source: "injury", Offer: "comatose"}))
	refused(schema.EditChange(g, schema.Edit{Source: "injury", Blocks: []string{"Favour"}}))
	refused(schema.SetLine(g, "strike", "Burned"))
	refused(schema.Redirect(g, "strike", schema.Landing{}))
	refused(schema.Redirect(g, "injury", schema.Landing{Does: "explode"}))
	refused(schema.Describe(g, schema.Tile{Stake: "delay", Lands: schema.Landing{On: "moon"}}))
	refused(schema.Describe(g, schema.Tile{Stake: "delay", Lands: schema.Landing{On: schema.OnCharacter, Who: "nobody"}}))
	refused(schema.PutAutomatic(g, -1, schema.Automatic{Name: "Fate", Stake: "doom"}))
	refused(schema.PutAutomatic(g, -1, schema.Automatic{Name: "Fate", Lands: schema.Landing{Sort: "odd"}}))
	refused(schema.StateStyle(g, "reckless"))
	refused(schema.GoToPhase(g, "supper"))
	refused(schema.UseSkill(g, schema.Pool{Skill: pick("Yodelling")}))
	refused(schema.Release(g, schema.Ref{Holder: "0", Name: "Nothing"}))
	refused(schema.PutCondition(g, own, schema.Condition{Name: "Hat", Quality: "splendid"}))
	refused(schema.PutCondition(g, own, schema.Condition{Name: "Hat", Hinders: "speed"}))
	refused(schema.PutCounter(g, schema.Counter{Name: "Doom", Kind: "clock"}))
	refused(schema.PutFoe(g, schema.Foe{Name: "Rat", Conditions: []schema.Condition{{Name: "Wet", Sort: "damp"}}}))
	refused(schema.PutCluster(g, schema.Cluster{
		Entry: engine.Entry{Key: "own", Name: "Own"}, Stages: []schema.Stage{{Name: "A"}, {Name: "B", Role: "x"}},
	}))
	refused(schema.RemoveCluster(g, "nothing"))
	refused(schema.Discard(g, "nothing"))
	refused(schema.SetUp(g, schema.Reference{Board: schema.Board{Dangers: []schema.Tile{{Stake: "doom"}}}}))
	refused(schema.StopAssisting(g, "nobody"))
	refused(schema.ThrowAssisting(g, "1", "six", schema.Plus))
	refused(schema.EnterAssisting(g, "1", ""))
	refused(schema.SetHealth(g, "0", 3))
	refused(schema.AwardCue(g, schema.Award{From: schema.SceneID, To: "0"}))
	refused(schema.Recover(g, []schema.Treatment{{At: schema.Ref{Holder: "0", Name: "Nothing"}, Levels: 1}}, 0))
}

func TestAKnownWordIsUnderstoodInAnySpelling(t *testing.T) {
	p := bearing(t, rated("Hurt", 3), rated("Injured", 2)).lay("injury injury").style("Bold")
	want(t, "style", schema.StyleOf(p.g), schema.Bold)
	p.edit(schema.Edit{Source: "Injury", Offer: "Comatose"}).finish().has("Hurt 3, Injured 2, Comatose")
	p = bearing(t, rated("Favour", 1)).automatic(1, schema.Landing{Does: "Raise", Sort: "Scandal"})
	p.edit(schema.Edit{Source: "automatic-0", Blocks: []string{"favour"}}).finish().has("")
}
