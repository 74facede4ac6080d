package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestALateDeftSprinterActsNextAndThenFirst(t *testing.T) {
	x := newTable(t).party().next()
	x.g = x.g.Putting(pc("Hare", 2, 3, 2))
	x.give("Hare", "Deft Sprinter").do(scene.Join(x.g, "Hare", 0)).at(bo, 1).next().at("Hare", 1)
	for x.stage().Conflict().Round == 1 {
		x.next()
	}
	x.at("Hare", 2)
}

func TestARefreshLeavesAnUnnamedBoostOwed(t *testing.T) {
	x := newTable(t)
	x.do(scene.SetUnnamedBoosts(x.g, ada, 1)).do(x.refresh(ada, cy)).owes(ada, 1)
	x.expend(ada, "Q1").owes(ada, 0).spent(ada, "Q1")
}

func TestAnAutomaticSuccessTakesThePlaceOfABoost(t *testing.T) {
	x := newTable(t).give(ada, "Extra Convincing", "Costly Ability: Extra Convincing")
	x.attack(ada, Charm, bo, Wits).use(ada, Always, "Extra Convincing").apply()
	x.branch("a costly Trait", func(x *table) {
		x.attack(ada, Charm, bo, Wits).use(ada, Always, "Extra Convincing").use(ada, Succeeds, "Reveal").apply().stress(ada, 0)
	})
	x.branch("a defender's Skill", func(x *table) {
		x.attack(ada, Mind, bo, Wits).use(bo, Boosts, "S1").use(bo, Succeeds, "Reveal").apply().spent(bo)
	})
}

func TestNobodyPaysToBoostAgainstACertainResult(t *testing.T) {
	x := newTable(t)
	x.branch("a Secret", func(x *table) {
		x.attack(ada, Mind, bo, Wits).use(bo, Boosts, "S1").use(ada, Succeeds, "Reveal").barred(bo, Boosts, "S1", "compares no numbers")
		x.apply().stress(bo, 2).spent(bo)
	})
	x.branch("their own Affliction", func(x *table) {
		x.afflict(bo, false).attack(ada, Mind, bo, Wits).use(bo, Boosts, "S1")
		x.do(scene.Trigger(x.g, bo, 0)).apply().spent(bo)
	})
	x.branch("the attacker's Affliction", func(x *table) {
		x.afflict(ada, false).attack(ada, Mind, bo, Wits).use(bo, Boosts, "S1")
		x.do(scene.Trigger(x.g, ada, 0)).apply().stress(bo, 0).spent(bo)
	})
	x.branch("a sacrifice still blocks the Edge", func(x *table) {
		x.give(bo, "Favor").afflict(bo, false).attack(ada, Mind, bo, Wits).use(ada, WithEdge, "")
		x.do(scene.Trigger(x.g, bo, 0)).use(bo, Boosts, "Sacrifice Favor").apply().stress(bo, 0)
	})
}

func TestACrisisNamesEveryoneWhoIsStillToPick(t *testing.T) {
	x := newTable(t)
	x.g.Characters = nil
	for i := range 7 {
		x.g = x.g.Putting(pc(engine.ID(fmt.Sprint("P", i+1)), 3, 2, 2))
	}
	x.party().turn("adversary", Body).do(scene.SetKind(x.g, CrisisAttack))
	x.refused("P1, P2, P3, P4, P5, P6 and P7.")(scene.Apply(x.g))
}

func TestAnUnnamedEdgeIsOwedForTheScene(t *testing.T) {
	x := newTable(t)
	owed := func(x *table, want int) { equal(x, "the Edges owed", x.actor(ada).Marks.UnnamedEdges, want) }
	owed(x.attack(ada, Mind, bo, Vigor).use(ada, WithEdge, "").lands(4, 5, "Miss"), 0)
	owed(x.attack(ada, Mind, bo, Wits).use(ada, WithEdge, "").apply(), 1)
	x.branch("or until it is named", func(x *table) { owed(x.expend(ada, "Enigma").result("Ada's Edge came from Enigma."), 0) })
	owed(x.end(), 0)
}

func TestAStakeForOnePCGoesToWhoeverIsChosen(t *testing.T) {
	x := newTable(t)
	x.plan.Stakes = []Stake{{Pick: pick("Treasure"), One: true}}
	x.party().refused("Treasure is for one PC")(scene.End(x.g, 0))
	x.plan.Stakes = []Stake{{Pick: pick("Treasure"), One: true, Character: cy}}
	x.do(scene.Revise(x.g, x.plan)).do(scene.End(x.g, 0)).holds(cy, "Treasure").holds(ada)
	equal(x, "in another group", x.plan.Portable().Stakes, []Stake{{Pick: pick("Treasure"), One: true}})
}

func TestSomeoneUnseenWaitsUntilRevealed(t *testing.T) {
	x := newTable(t).party()
	x.do(scene.SummonUnseen(x.g, "spy", Helper{NPC: NPC{Name: "Sniper"}, Levels: 3})).do(scene.Rename(x.g, "spy", "Sniper Vane"))
	x.refused("unseen")(scene.Aim(x.g, "spy", Wits))
	x.next().at(bo, 1)
	if told := fmt.Sprint(scene.Publish(x.g), x.g.Log.Story()); strings.Contains(told, "Sniper") {
		t.Errorf("the room is told %s", told)
	}
	x.do(scene.Reveal(x.g, "spy")).result("Sniper Vane appears.").next().at(cy, 1).next().next().next().next().at("spy", 2)
}

func TestExtrasOfOneNameMoveAndPassAsOne(t *testing.T) {
	x := newTable(t).party()
	x.do(x.summon("rat", true, 2)).do(scene.Reorder(x.g, "rat", 3))
	equal(x, "the order", x.order(), []engine.ID{ada, bo, "rat", "rat-2", cy, di, storm})
	x.do(scene.Reorder(x.g, bo, 2))
	equal(x, "the order", x.order(), []engine.ID{ada, "rat", "rat-2", bo, cy, di, storm})
	x.next().at("rat", 1).do(scene.PassRow(x.g)).at(bo, 1)
}

func TestTheLogMarksWhatARecapTells(t *testing.T) {
	x := newTable(t)
	x.plan.Intents, x.plan.Stakes = []Intent{{Goal: "Get home"}}, []Stake{{Pick: pick("Treasure"), Character: cy}}
	x.party().attack(ada, Mind, storm, Wits).use(ada, Succeeds, "Reveal").apply()
	x.do(scene.SetStress(x.g, bo, 3)).do(scene.SetStress(x.g, bo, 2)).do(scene.End(x.g, 0))
	var kinds []campaign.Kind
	for i := range x.g.Log.Len() {
		if kind := x.g.Log.Line(i).Kind; kind != campaign.Detail && kind != "" {
			kinds = append(kinds, kind)
		}
	}
	equal(x, "the kinds", kinds, []campaign.Kind{
		campaign.SceneBegins, campaign.Goal, campaign.Revealed, campaign.Fell, campaign.Recovered, campaign.Ending, campaign.Gained,
		campaign.SceneEnds,
	})
}

func TestAConfidantsFirstNameIsMatchedAsATiesIs(t *testing.T) {
	x := newTable(t).edit(bo, func(c *Character) { c.Name = "Bo Marsh" }).edit(ada, func(c *Character) { c.Secrets[0].KnownBy = "bo" })
	loose := LooseTies(x.g)
	equal(x, "who is suggested", engine.Map(loose, func(l LooseTie) string { return l.Partner.Name }), []string{"Bo Marsh"})
	x.do(loose[0].Link(x.g, bo))
	equal(x, "the Secret", x.actor(ada).Sheet.Secrets, []SecretQuestion{{Question: "Why?", KnownBy: "Bo Marsh"}})
	equal(x, "still loose", len(LooseTies(x.g)), 0)
}

func TestAHomeMadeBoostOfADefenseStartsAtOnceAScene(t *testing.T) {
	limited := Effect{Kind: AlwaysBoost}.As(BoostDefense)
	equal(t, "how often", []Span{limited.Per, limited.As(AlwaysBoost).Per}, []Span{Scene, ""})
}

func TestTheEndingAndTheRecapHaveGuestsTheAdversaryAndTheGoalOnce(t *testing.T) {
	x := newTable(t)
	x.plan.Name, x.plan.Intents = "The crossing", []Intent{{Goal: "get home"}}
	if !x.g.InSession() {
		x.do(x.g.StartingSession(""))
	}
	x.party().do(scene.JoinAsGuest(x.g, "pell", Guest{Name: "Pell", Attributes: Attributes{Mind: 3, Body: 2, Charm: 2}}))
	x.do(scene.SetStress(x.g, "pell", 2)).do(scene.End(x.g, 0))
	equal(x, "the guest's reset", strings.Contains(fmt.Sprint(x.g.Log.Lines()), "Pell: 2 Stress clears"), true)
	equal(x, "the recap", x.g.Recap(campaign.RecapOptions{First: 1, Last: 1}, nil).Sessions[0].Passages[0].Text,
		"The PCs faced Storm, and set out for the Goal: get home. The PCs won the Goal. Pell took part too.")
}
