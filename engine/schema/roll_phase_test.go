package schema_test

import (
	"fmt"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (p *game) in(phase schema.Phase) *game {
	p.Helper()
	want(p.T, "phase", schema.PhaseOf(p.g), phase)
	return p
}

func TestARollGoesThroughItsPhases(t *testing.T) {
	p := bearing(t).in(schema.PhaseStakes)
	p.refused(schema.GoToPhase(p.g, schema.PhaseSpend))
	p.lay("injury").in(schema.PhaseStakes).style(schema.Bold).in(schema.PhaseDice).throw("+-0").in(schema.PhaseDice)
	p.refused(schema.GoToPhase(p.g, schema.PhaseSpend))
	minuses, pluses := p.throw("--").in(schema.PhaseSpend).g.Table.Roll.Usable()
	p.is("minuses with a danger to cancel", minuses, 1).is("pluses", pluses, 1).finish().in(schema.PhaseFinished)
	p.do(schema.NextRoll(p.g), nil).in(schema.PhaseStakes).lay("delay").cancel("delay").in(schema.PhaseSpend)
}

func TestFeintsAreDecidedAsLateAsTheReveal(t *testing.T) {
	p := bearing(t).setUp("Sweeps").enter("-").cancel("delay")
	p.do(schema.SetFeint(p.g, "mayhem", 0, true)).do(schema.Reveal(p.g)).do(schema.SetFeint(p.g, "affliction", 0, true))
	p.finish().logged("suffers Displacement, Indiscretion; feints: Affliction, Mayhem")
	p.finish().logged("suffers Affliction, Delay, Displacement, Indiscretion, Mayhem.")
}

func TestTheTargetIsAFoeThatStands(t *testing.T) {
	p := bearing(t).setUp("Fighting")
	target := func(name string) {
		t.Helper()
		want(t, "target", schema.HolderName(p.g, schema.TargetOf(p.g)), name)
	}
	p.do(schema.PutFoe(p.g, schema.Foe{Name: "Rat", Pool: 1})).do(schema.PutFoe(p.g, schema.Foe{Name: "Wolf", Pool: 1}))
	p.is("foes", len(p.g.Table.Foes), 2)
	target("Rat")
	p.buy("vexation").onto("vexation", "Wet").finish().holds(p.g.Table.Foes[0].ID, "Wet 1")
	want(t, "downfalls", fmt.Sprint(p.g.Table.Last.Downfalls), "[{Rat beaten true}]")
	target("Wolf")
	p.finish()
	target("")
}

func TestTheStoryNamesTheAttemptAndADeath(t *testing.T) {
	c := hero("Melee", 3, "Axe", rated("Hurt", 3), rated("Injured", 3))
	c.Name = "Wystan"
	p := sit(t, basic, c).lay("injury delay").style(schema.Bold).cancel("delay").buy("style")
	p.g.Table.Roll.Attempt = "hold the bridge"
	p.do(schema.Describe(p.g, schema.Tile{Stake: "injury", Wording: "the troll swings"})).finish()
	want(t, "story", p.g.Log.LatestStory(),
		"Wystan boldly tries “hold the bridge”: gains Style; avoids Delay; suffers Injury. Wystan: Dead. Wystan is dead. "+
			"As told: “The troll swings.”")
	p.is("ailments of the dead", len(schema.Ailments(basic, p.me())), 0)
}

func TestThePartyRecoversInOneStep(t *testing.T) {
	p := sit(t, basic, hero("Melee", 3, "Axe", rated("Hurt", 3), rated("Injured", 1), rated("Scandal", 2), rated("Blessed", 1)),
		hero("Melee", 3, "Axe", rated("Fatigued", 1)))
	ailments := schema.Ailments(basic, p.me())
	want(t, "ailments", fmt.Sprint(engine.Map(ailments, func(a schema.Ailment) string {
		return fmt.Sprint(a.Label, "/", a.Levels, a.Usual)
	})),
		"[Hurt 3, Injured 1/4 1 Scandal 2/2 0 Blessed 1/1 0]")
	p.refused(schema.Recover(p.g, nil, 0))
	p.do(schema.Recover(p.g, []schema.Treatment{{At: ailments[0].At, Levels: 2},
		{At: schema.Ref{Holder: "1", Name: "Fatigued"}, Levels: 1}}, 1))
	p.has("Hurt 2, Scandal 1, Blessed 1").holds("1", "").is("lines", p.g.Log.Len(), 1)

	p = sit(t, delvers, brannoch())
	p.do(schema.WriteOwnLine(p.g, "0", "Hurt")).do(schema.WriteOwnLine(p.g, "0", "Hurt")).health(6, "").has("")
	lost := schema.Ailments(delvers, p.me())[0]
	p.do(schema.Recover(p.g, []schema.Treatment{{At: lost.At, Levels: lost.Usual}}, 0)).health(7, "")
}

func TestANeighbouringSkillRollsOneDieLess(t *testing.T) {
	c := schema.Resolve(basic, toscaerwyn())
	want(t, "Awareness 3", schema.NeighbourDice(basic, c)[0], 2)
	want(t, "Medicine 1", schema.NeighbourDice(basic, c)[3], 0)
}

func TestOnlyBackgroundsWithAUseAreInvoked(t *testing.T) {
	p := sit(t, basic, withBackgrounds(schema.Character{}, "Luck", "Underling", "Wealth", "Something of our own"))
	for i, invoked := range []bool{false, false, true, true} {
		want(t, p.me().Backgrounds[i].Name, schema.Invocable(p.g, p.me(), i), invoked)
	}
}

// One cautious die ends on a minus 5 times in 9, and both of two bold dice miss a plus 16 times in 81.
func TestTeamOdds(t *testing.T) {
	chances, err := schema.TeamOdds(schema.Goal{Dice: 1, Cancel: 1, Augments: 1}, 2, 0)
	want(t, "odds", fmt.Sprint(chances, err), "[325/729] <nil>")
}
