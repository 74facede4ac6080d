package scene_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (x *table) owes(id engine.ID, want int) *table {
	x.Helper()
	equal(x, string(id)+"'s unnamed boosts", x.actor(id).Marks.UnnamedBoosts, want)
	return x
}

func (x *table) result(want string) *table {
	x.Helper()
	equal(x, "the result", x.g.Table.Result, want)
	return x
}

func (x *table) guard(id engine.ID) (Group, error) {
	return scene.Summon(x.g, id, Helper{NPC: NPC{Name: "Guard"}, Levels: 1})
}

func TestUnnamedBoostsAreOwed(t *testing.T) {
	run := cases(t)
	run("until something that boosts is ticked", func(x *table) {
		x.attack(ada, Mind, bo, Wits).use(ada, Bold, "").use(bo, Boosts, "").apply().owes(ada, 1).owes(bo, 1)
		x.expend(ada, "Cover").owes(ada, 1).expend(ada, "Q1").result("Ada's boost came from Q1.").
			owes(ada, 0).expend(ada, "S1").owes(ada, 0)
	})
	run("until the session ends", func(x *table) { x.do(scene.SetUnnamedBoosts(x.g, ada, 3)).nextSession().owes(ada, 0) })
	run("they count towards the ten", func(x *table) {
		x.do(scene.SetUnnamedBoosts(x.g, ada, 9)).attack(ada, Mind, bo, Wits).use(ada, Bold, "S1").apply()
		x.attack(ada, Mind, bo, Wits).barred(ada, Bold, "S2", "counting unnamed boosts").use(ada, Bold, "Q1")
	})
}

func TestNewcomersTakeTheirPlace(t *testing.T) {
	run := cases(t)
	run("one moved behind play opens the next round", func(x *table) {
		x.g.Characters = x.g.Characters[:1]
		x.do(scene.Start(x.g, x.plan, func(int) []int { return []int{1, 0} })).
			do(x.summon("extra", true, 1)).do(scene.Reorder(x.g, "extra", 0))
		x.branch("and back", func(x *table) { x.do(scene.Reorder(x.g, "extra", 2)).next().next().at("extra", 1) })
		equal(x, "next", x.stage().Next().ID, ada)
		x.next().at(ada, 1).next().at("extra", 2).next().at(storm, 2)
	})
	run("whoever has the turn and is moved later waits for it", func(x *table) {
		x.party().next().do(scene.Reorder(x.g, bo, 3)).at(cy, 1).next().at(di, 1).next().at(bo, 1).next().at(storm, 1)
	})
	run("the Narrator chooses", func(x *table) {
		join := func(g Group) (Group, error) { return scene.Summon(g, "x", Helper{Extras: true, Levels: 2}) }
		x.party().next().branch("first", func(x *table) { x.do(scene.JoinAfter(x.g, "", join)).next().next().next().next().at("x", 2) })
		equal(x, "the order", x.do(scene.JoinAfter(x.g, cy, join)).order(), []engine.ID{ada, bo, cy, "x", "x-2", di, storm})
	})
	run("Decreased Advantage is last, whoever arrives", func(x *table) {
		x.give(di, "Decreased Advantage").edit(di, func(c *Character) { c.Absent = true }).party()
		x.do(scene.JoinAfter(x.g, "", func(g Group) (Group, error) { return scene.Join(g, di, 0) }))
		x.next().next().next().next().at(di, 1).do(x.guard("guard"))
		equal(x, "the order", x.order(), []engine.ID{ada, bo, cy, storm, "guard", di})
	})
}

func TestImmunityOutlastsTheLastExtraIfAnotherComes(t *testing.T) {
	x := newTable(t)
	x.party().turn(storm, Body).do(x.summon("extra", true, 1)).do(scene.BecomeImmune(x.g)).
		attack(ada, Mind, "extra", Wits).apply().at(bo, 1)
	equal(x, "exposed", x.stage().Exposed(), true)
	x.branch("another comes", func(x *table) { x.do(x.summon("more", true, 1)).refused("immune")(scene.Aim(x.g, storm, Vigor)) })
	x.branch("the turn passes", func(x *table) { x.next().do(x.summon("more", true, 1)).attack(cy, Body, storm, Vigor) })
	x.do(scene.EndImmunity(x.g)).do(x.summon("more", true, 1)).aim(Vigor, storm)
}

func TestNamesAreNotGivenOutTwice(t *testing.T) {
	x := newTable(t)
	x.party().do(x.guard("a")).do(x.guard("b")).do(x.guard("c")).do(scene.Leave(x.g, "a"))
	x.branch("in a file that kept no former names", func(x *table) {
		x.g.Table.Conflict.FormerNames = nil
		equal(x, "the name", x.do(x.guard("d")).actor("d").Name, "Guard 4")
	})
	x.do(scene.Leave(x.g, "b")).do(scene.Rename(x.g, "c", " Captain ")).do(x.guard("d"))
	equal(x, "the names", []string{x.actor("c").Name, x.actor("d").Name}, []string{"Captain", "Guard 4"})
	x.refused("Someone else")(scene.Rename(x.g, "d", "captain"))
	x.refused("Characters tab")(scene.Rename(x.g, ada, "Eve"))
	x.do(scene.Rename(x.g, storm, "Gale"))
	equal(x, "the side", scene.SideName(x.g.Table.Conflict.Plan, AdversarySide), "Gale")
}

func TestAConflictIsSetAsideAndResumed(t *testing.T) {
	x := newTable(t)
	first := scene.Casting(scene.Casting(x.plan, cy, NoSide), di, NoSide)
	x.do(scene.StartSession(x.g, "")).do(scene.Start(x.g, first, inOrder)).
		do(scene.SetWear(x.g, ada, Wits, 1)).do(scene.SetStress(x.g, bo, 2))
	before := x.attack(bo, Body, storm, Vigor).g.Table
	x.do(scene.SetAside(x.g)).defense(ada, Wits, 3).do(x.refresh(cy, di))
	x.refused("set aside")(x.refresh(ada, bo))
	x.refused("set aside")(scene.EndSession(x.g))
	x.refused("set aside")(scene.EndScene(x.g, []engine.ID{ada}))
	equal(x, "the other room", x.party().order(), []engine.ID{cy, di, storm})
	x.refused("set aside")(scene.Join(x.g, ada, 0))
	var loaded Group
	if err := json.Unmarshal([]byte(saved(t, x.g)), &loaded); err != nil {
		t.Fatal(err)
	}
	x.do(scene.Resume(loaded, 0)).stress(bo, 2)
	equal(x, "the Conflict", x.g.Table.Conflict, before.Conflict)
	equal(x, "the Attack", x.g.Table.Challenge, before.Challenge)
	x.end().do(scene.Resume(x.g, 0)).at(cy, 1)
}

func TestTheStoryTellsWhoTriedWhat(t *testing.T) {
	run := cases(t)
	run("a hit", func(x *table) {
		x.party().attack(ada, Mind, storm, Wits).use(ada, WithEdge, "Field Work")
		equal(x, "aloud", scene.Publish(x.g).Aloud, "Mind 4 against Wits, an Edge from Field Work")
		x.apply().result("Ada outwits Storm with Field Work. Storm takes 2 Stress.").next().result("")
	})
	run("a miss", func(x *table) {
		x.party().attack(ada, Body, storm, Vigor).use(ada, Bold, "S1").use(storm, Boosts, "").apply()
		x.result("Ada tries to overpower Storm with S1, but misses. Storm takes Wear on Vigor.")
	})
	run("a block", func(x *table) {
		x.give(cy, "Armor").attack(bo, Body, cy, Vigor).use(bo, WithEdge, "Drama").use(cy, Blocks, "Armor").apply()
		x.result("Bo overpowers Cy with Drama. Cy blocks the Edge with Armor. Cy takes 1 Stress.")
	})
	run("a prepared Attack", func(x *table) {
		x.party().turn(storm, Body).do(scene.UseExample(x.g, ExampleAttack{Name: "Hail", Attribute: Body, Defense: Vigor}))
		x.use(di, Afflicted, "").do(scene.NameAffliction(x.g, di, "Bruised")).apply()
		x.result("Storm attacks: “Hail”. Cy takes 1 Stress. Di takes the Affliction “Bruised”. Ada and Bo resist.")
		if !strings.Contains(fmt.Sprint(x.g.Log.Lines()), "3 against Vigor 5") {
			x.Errorf("the log is %v", x.g.Log.Lines())
		}
	})
}

func attackersSupplies(stage *scene.Stage) []scene.Option {
	if stage.Challenger() == nil {
		return nil
	}
	supplies := stage.Call(stage.Challenger()).Supplies
	return slices.Concat(supplies[Always], supplies[Bold], supplies[WithEdge])
}

func TestSuppliesHoldStill(t *testing.T) {
	x := newTable(t)
	labels := func() []string {
		return engine.Map(attackersSupplies(x.stage()), func(o scene.Option) string { return o.Label })
	}
	x.give(ada, "Innocuous", "Deductive Mind").party().attack(ada, Mind, storm, Wits)
	listed := labels()
	for i := range listed {
		if o := attackersSupplies(x.stage())[i]; o.Refusal == nil {
			x.do(scene.Switch(x.g, o.Choice))
			equal(x, "the list after "+o.Label, labels(), listed)
		}
	}
}

func TestDrawbacksAreThoseThatCouldBear(t *testing.T) {
	x := newTable(t)
	usual := func() []string {
		options := engine.Where(x.stage().Call(x.actor(ada)).Drawbacks, func(o scene.Option) bool { return !o.Seldom })
		return engine.Map(options, func(o scene.Option) string { return o.Label })
	}
	x.give(ada, "Not So Strong", "Charlatan").tie(ada, bo).attack(ada, Body, cy, Vigor)
	equal(x, "with no boost", usual(), nil)
	x.use(ada, Bold, "")
	equal(x, "with Body", usual(), []string{"Not So Strong"})
	x.do(scene.SetAttribute(x.g, ada, Charm))
	equal(x, "with Charm, and no Tie", usual(), nil)
	x.aim(Vigor, bo)
	equal(x, "with a Tie", usual(), []string{"Charlatan"})
	o, _ := x.option(ada, Applies, "Charlatan")
	const prompt = "This concerns only someone you have a Tie with. No boost with them when you lie"
	equal(x, "its prompt", strings.HasPrefix(o.Hint, prompt), true)
}

func TestActionsRefuseWhatTheyDoNotUnderstand(t *testing.T) {
	x := newTable(t)
	unknown := x.refused("Zork")
	unknown(scene.EndScene(x.g, []engine.ID{ada, "Zork"}))
	unknown(scene.OpenChallenge(x.g, ada, "Zork"))
	unknown(scene.Refresh(x.g, Refreshing{Lead: ada, Foil: bo, Attribute: "Zork"}))
	unknown(x.refresh(ada, "Zork"))
	unknown(x.refresh(ada, bo, "Zork"))
	unknown(scene.RefreshSolo(x.g, scene.SoloRefreshment{Who: ada, Tie: Tie{With: "Zork"}}))
	unknown(scene.Start(x.g, Plan{Adversary: Adversary{Difficulty: "Zork"}}, inOrder))
	x.refused("not a shuffle")(scene.Start(x.g, x.plan, func(n int) []int { return make([]int, n) }))
	c := x.g.Characters[0]
	unknown(x.g.Advancing(Buy(x.g, c, Property{Section: SectionTraits, Kind: PositiveTrait, Pick: pick("Zork")})))
	unknown(x.g.Advancing(Buy(x.g, c, Property{Section: "Zork", Kind: PositiveTrait, Pick: pick("Famous")})))
	x.refused("superlative")(x.g.Advancing(Buy(x.g, c, Property{Section: SectionTraits, Kind: PositiveTrait, Pick: pick("Inner Peace")})))

	x.give(ada, "Deft Sprinter", "Weapon", "Incorruptible", "Resourceful").party().attack(ada, Mind, storm, Wits)
	unknown(scene.Aim(x.g, "Zork", Wits))
	unknown(scene.Aim(x.g, storm, "Zork"))
	unknown(scene.AimAtAll(x.g, "Zork"))
	unknown(scene.SetAttribute(x.g, ada, "Zork"))
	unknown(scene.SetKind(x.g, "Zork"))
	unknown(scene.Double(x.g, storm, "Zork"))
	unknown(scene.Adjust(x.g, "Zork", 1))
	unknown(scene.NameAffliction(x.g, "Zork", "Dazed"))
	unknown(scene.Choose(x.g, Choice{For: ada, Slot: Bold, Source: Source{Kind: "Zork"}}))
	unknown(scene.Choose(x.g, Choice{For: ada, Slot: Bold, Source: Source{Kind: FromSkill, Name: "Zork"}}))
	unknown(scene.Switch(x.g, Choice{For: ada, Slot: "Zork"}))
	unknown(scene.Withdraw(x.g, ada, "Zork"))
	unknown(scene.SetWear(x.g, ada, "Zork", 1))
	unknown(scene.SetDefense(x.g, ada, "Zork", 1))
	unknown(scene.SetScore(x.g, storm, "Zork", 1))
	unknown(scene.SetSpent(x.g, ada, Spent{Source: Source{Kind: FromSkill, Name: "Zork"}}, 1))
	unknown(scene.Sprint(x.g, ada, "Zork"))
	unknown(scene.Join(x.g, "Zork", 0))
	unknown(scene.JoinAfter(x.g, "Zork", scene.NextTurn))
	unknown(scene.Gain(x.g, ada, SectionResources, pick("Zork")))
	unknown(scene.Gain(x.g, ada, "Zork", pick("Armor")))
	unknown(scene.GainFreely(x.g, ada, pick("Zork")))
	unknown(scene.Lose(x.g, ada, "Zork", "Weapon"))
	unknown(scene.Perform(x.g, ada, Source{Name: "Zork"}, scene.Details{}))
	unknown(x.perform(ada, "Incorruptible", scene.Details{Against: "Zork"}))
	unknown(x.perform(ada, "Resourceful", scene.Details{Resource: pick("Zork")}))
	x.refused("ID of their own")(scene.JoinAsGuest(x.g, "", Guest{Name: "Eve"}))
	x.turn(storm, Body)
	unknown(scene.UseExample(x.g, ExampleAttack{Attribute: "Zork"}))
	unknown(scene.UseExample(x.g, ExampleAttack{Defense: "Zork"}))
	unknown(scene.UseExample(x.g, ExampleAttack{Edge: "Zork"}))
}

func TestTheRoomSeesThePartyAndItsContest(t *testing.T) {
	x := newTable(t)
	public := scene.Publish(x.contest(ada, bo, Body).use(ada, Boosts, "S1").g)
	equal(x, "the Contest", []string{public.Attempt, public.Aloud}, []string{"Ada against Bo", "Body 4, boosted by S1, against Body 5"})
	public = scene.Publish(x.apply().g)
	equal(x, "the result", public.Result, "Bo beats Ada in a Contest of Body.")
	equal(x, "Ada", public.Party[0], scene.PublicActor{
		ID: ada, Name: "Ada", Boxes: 3, Focus: 1, Questions: []string{"Why?"},
		Defenses: Defenses{Vigor: 5, Wits: 4, Nerve: 2}, Skills: 4, FewestSkills: 4,
	})
}

func TestADefenderNamesTheirBoostEvenAfterSure(t *testing.T) {
	x := newTable(t)
	x.attack(ada, Mind, bo, Wits).use(bo, Boosts, "").use(ada, Sure, "S1")
	skill := x.stage().Call(x.actor(bo)).Supplies[Boosts][1]
	equal(x, "the refusal", skill.Refusal, nil)
	x.do(scene.Switch(x.g, skill.Choice)).apply().spent(bo, "S2").result("Ada outwits Bo with S1, despite S2. Bo takes 1 Stress.")
	x.attack(ada, Mind, bo, Wits).use(ada, Sure, "").refused("Too late")(scene.Switch(x.g,
		x.stage().Call(x.actor(bo)).Supplies[Boosts][0].Choice))
}

func TestMovesThatAScreenMakesInOneCall(t *testing.T) {
	run := cases(t)
	run("a Crisis becomes a plain Attack on everyone", func(x *table) {
		x.party().refused("Adversary")(scene.Sweep(x.g, Wits))
		x.do(scene.GiveTurn(x.g, storm)).do(scene.SetKind(x.g, CrisisAttack)).do(scene.Aim(x.g, bo, Nerve)).do(scene.Sweep(x.g, Wits))
		equal(x, "the Attack", x.g.Table.Challenge, Challenge{By: storm, Targets: []Target{
			{ID: ada, Defense: Wits}, {ID: bo, Defense: Wits}, {ID: cy, Defense: Wits}, {ID: di, Defense: Wits},
		}})
	})
	run("an Attack is put back, unless the turn has passed", func(x *table) {
		earlier := x.party().do(scene.Aim(x.g, storm, Wits)).g.Table.Challenge
		equal(x, "the Attack", x.do(scene.Aim(x.g, storm, Nerve)).do(scene.Restore(x.g, earlier)).g.Table.Challenge, earlier)
		equal(x, "the next Attack", x.next().do(scene.Restore(x.g, earlier)).g.Table.Challenge, Challenge{By: bo})
	})
	run("an Adversary from elsewhere brings its home-made entries", func(x *table) {
		own, other, rules := scene.NewPlan("own"), scene.NewPlan("other"), Rules{}
		fangs := Homemade("fangs", PositiveTrait, "Fangs", "It bites.")
		own.Name, other.Name, other.Adversary.Traits, rules.Amendments = "Own", "Other", []engine.Pick{fangs.Pick()}, rules.Putting(fangs)
		g := scene.Opposing(x.g, own, rules, other)
		plan, _ := scene.Plan(g, "own")
		_, listed := g.Rules.Catalogue().Keyed("fangs")
		equal(x, "the plan", []string{plan.Name, plan.Adversary.Traits[0].Name}, []string{"Own", "Fangs"})
		equal(x, "listed", listed, true)
	})
}
