package schema_test

import (
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestFinishEndsAFightThatIsWon(t *testing.T) {
	p := bearing(t).setUp("Fighting")
	p.do(schema.PutFoe(p.g, schema.Foe{Name: "Rat", Pool: 2})).style(schema.Bold).finish()
	want(t, "the fight goes on", p.g.Table.Roll.Strikes(), true)
	want(t, "the next roll's style", schema.StyleOf(p.g), "")
	p.finish().in(schema.PhaseFinished)
	want(t, "stakes are laid", p.g.Table.Roll.Laid(), false)
	want(t, "they can be laid again", p.do(schema.LayAgain(p.g)).g.Table.Roll.Strikes(), true)
}

func TestStyleIsAskedAgainOfAnotherRollerOrForOtherStakes(t *testing.T) {
	bold := func() *game { return sit(t, basic, schema.Character{}, schema.Character{}).style(schema.Bold) }
	want(t, "stated before any stakes", schema.StyleOf(bold().setUp("Sweeps").g), schema.Bold)
	want(t, "stated for other stakes", schema.StyleOf(bold().lay("delay").setUp("Fighting").g), "")
	p := bold()
	want(t, "the same roller", schema.StyleOf(p.do(schema.ChooseRoller(p.g, "0")).g), schema.Bold)
	want(t, "another", schema.StyleOf(p.do(schema.ChooseRoller(p.g, "1")).g), "")
	p = bold()
	want(t, "a guest", schema.StyleOf(p.do(schema.ChooseGuest(p.g, "")).g), "")
}

func TestClearingKeepsAnAttemptThatHasNoStyleYet(t *testing.T) {
	p := bearing(t).lay("delay")
	p.do(schema.SetAttempt(p.g, "climb")).do(schema.ClearBoard(p.g))
	want(t, "attempt", p.g.Table.Roll.Attempt, "climb")
	ended, _ := schema.EndScene(p.g, schema.SceneEnd{Abandon: true})
	want(t, "after the scene", ended.Table.Roll.Attempt, "")
	p.style(schema.Bold).do(schema.ClearBoard(p.g))
	want(t, "with a style", p.g.Table.Roll.Attempt, "")
}

func TestEachCharacterHasTheirOwnRoll(t *testing.T) {
	c := withBackgrounds(hero("Melee", 3, "Axe"), "Duergar")
	p := sit(t, basic, c, c).lay("delay").style(schema.Cautious)
	table := encode(t, p.g.Table.Roll)
	own := func(who engine.ID, play func(*game)) {
		p.do(schema.EditOwnRoll(p.g, who, func(g schema.Group) (schema.Group, error) {
			sheet := &game{t, g}
			play(sheet)
			return sheet.g, nil
		}))
	}
	own("0", func(p *game) { p.skill().style(schema.Bold).invoke(0, 0).throw("+-0", "--") })
	own("1", func(p *game) { p.style(schema.Cautious) })
	own("0", func(p *game) { p.do(schema.FinishOwnRoll(p.g)) })
	p.logged("boldly: 2 minuses and 1 plus").luck(4).is("rolls kept", len(p.g.Table.OwnRolls), 1)
	want(t, "the other's style", schema.StyleOf(schema.OnOwnSheet(p.g, "1")), schema.Cautious)
	want(t, "the table's roll", encode(t, p.g.Table.Roll), table)
}

func TestTheOwnRollStoredBy020IsKept(t *testing.T) {
	read, err := file.Read([]byte(`{"tentfold": 1, "game": "schema", "group": {"name": "Old", "characters": [{"id": "a", "name": "Ash"}],
		"table": {"aside": {"no_board": true, "roller": "a", "style": "bold", "dice": {"faces": ["plus", "minus"], "throws": 2}}}}}`))
	if err != nil || len(read.Warnings) > 0 {
		t.Fatal(err, read.Warnings)
	}
	g, _ := file.Schema.Group(read)
	sheet := &game{t, schema.OnOwnSheet(g, "a")}
	want(t, "style", schema.StyleOf(sheet.shows("+-").g), schema.Bold)
	want(t, "the old key is written", strings.Contains(encode(t, g), `"aside"`), false)
}

func TestEverySessionButTheFirstRefillsLuck(t *testing.T) {
	p := sit(t, basic, schema.Character{LuckSpent: 2})
	p.do(schema.StartSession(p.g, "")).luck(3).enter("-").do(schema.EndSession(p.g))
	p.do(schema.StartSession(p.g, "")).luck(5)
}

func TestThePaceSetsASessionsXP(t *testing.T) {
	p := bearing(t)
	p.do(schema.SetPace(p.g, 3)).is("XP", p.g.Rules.SessionXP(), 3).refused(schema.SetPace(p.g, 4))
}

func TestARewardStopsAtFullLuck(t *testing.T) {
	p := sit(t, basic, schema.Character{LuckSpent: 1})
	p.do(schema.TakeReward(p.g, "0")).luck(5).refused(schema.TakeReward(p.g, "0"))
}

func TestWhatTheGuideSetsOut(t *testing.T) {
	p := sit(t, basic, hero("Melee", 3, "Axe"), hero("Melee", 3, "Axe"))
	p.do(schema.SetGuideCues(p.g, []string{"Ask me.", " "})).is("cues", len(p.g.Table.GuideCues), 1)
	want(t, "odds hidden", p.do(schema.HideOdds(p.g, true)).g.Table.HideOdds, true)
	want(t, "pursuing", p.do(schema.SetPursuing(p.g, true)).g.Table.Roll.Pursuing, true)
	want(t, "item", p.do(schema.SetItem(p.g, schema.Item{Name: "Oar", Scale: 9})).g.Table.Roll.Item, schema.Item{Name: "Oar", Scale: 3})
	want(t, "offered", p.do(schema.SetOffered(p.g, "speed", true)).g.Table.Roll.Tile("speed").Offered, true)
	p.refused(schema.SetOffered(p.g, "delay", true))
	helped, _ := schema.AllowHelp(p.g)
	want(t, "help allowed", helped.Table.Roll.Teamwork, true)
	want(t, "a helper makes a team", p.do(schema.Assist(p.g, "1", schema.Pool{Extra: 1}, "speed")).g.Table.Roll.Teamwork, true)
}

func TestACallTakesThePlaceOfAnother(t *testing.T) {
	p := bearing(t, rated("Sword", 1), rated("Rage", 2))
	sword, rage := schema.Ref{Holder: "0", Name: "Sword"}, schema.Ref{Holder: "0", Name: "Rage"}
	p.do(schema.ToggleCall(p.g, sword)).dice(4).do(schema.ToggleCall(p.g, rage)).dice(5).do(schema.ToggleCall(p.g, rage)).dice(3)
}

func TestATileIsWordedAndFeintedInOneMove(t *testing.T) {
	p := bearing(t).lay("injury injury")
	p.do(schema.EditTile(p.g, schema.Tile{Stake: "injury", Wording: "Arrows", Tokens: []schema.Token{{}, {Feint: true}}})).finish()
	p.has("Hurt 1")
	want(t, "the story", strings.HasSuffix(schema.LatestStory(p.g), "Hurt 1."), true)
	want(t, "the log", strings.HasSuffix(p.g.Log.LatestStory(), "“Arrows.”"), true)
	want(t, "a later line", schema.LatestStory(p.g.Logging("Night falls.")), "Night falls.")
}

func TestAFoesPoolGrowsToHoldItsHealth(t *testing.T) {
	p := bearing(t)
	id := p.do(schema.PutFoe(p.g, schema.Foe{Name: "Rat", Pool: 2})).g.Table.Foes[0].ID
	foe := p.do(schema.SetFoeHealth(p.g, id, 4)).do(schema.SetFoeHealth(p.g, id, 3)).g.Table.Foes[0]
	p.is("pool", foe.Pool, 4).is("health", foe.Health(), 3)
}
