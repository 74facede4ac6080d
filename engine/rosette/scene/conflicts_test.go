package scene_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (x *table) pool(marked, spare int) *table {
	x.Helper()
	equal(x, "spare levels", x.g.Table.Conflict.Pool, spare)
	return x.stress(storm, marked)
}

func TestAdversary(t *testing.T) {
	run := cases(t)
	run("R64 difficulty sets the Adversary's Stress boxes and Skills", func(x *table) {
		for pcs, boxes := range map[int][]int{1: {2, 3, 4}, 4: {8, 12, 16}, 5: {10, 15, 20}} {
			for i, difficulty := range Difficulties() {
				x.plan.Adversary.Difficulty, x.plan.Guests = difficulty, make([]Guest, pcs)
				a := scene.Cast(Group{}, x.plan)[pcs]
				_, skills := a.Skills()
				equal(x, "boxes, Skills and Quirks", []int{a.Track(), skills, len(a.Sheet.Quirks)}, []int{boxes[i], []int{5, 8, 10}[i], 0})
			}
		}
		equal(x, "a fifth Trait", scene.CanAddTrait(NPC{Traits: make([]engine.Pick, 4)}), nil)
		x.refused("5 Traits")(x.g, scene.CanAddTrait(NPC{Traits: make([]engine.Pick, 5)}))
	})
	run("R65 a Defense set by hand still takes boosts and Wear", func(x *table) {
		x.plan.Adversary.Set.Vigor = 7
		a := x.party().do(scene.SetWear(x.g, storm, Vigor, 1)).actor(storm)
		equal(x, "Vigor", []int{a.Defense(Vigor, "").Sum(), a.Defense(Vigor, Body).Sum(), a.Defense(Vigor, Mind).Sum()}, []int{6, 9, 8})
	})
	run("R66 an Attack on every PC", func(x *table) {
		x.plan.Adversary.Resources = []engine.Pick{pick("Weapon")}
		x.give(bo, "Armor").party().attack(storm, Body, cy, Vigor).use(storm, Bold, "").use(storm, WithEdge, "Weapon").use(ada, Boosts, "").
			use(bo, Blocks, "Armor")
		x.shows(ada, 6, 9, "Miss: 1 Wear").shows(bo, 6, 5, "Hit: 1 Stress").apply().stress(cy, 2).stress(di, 2).defense(ada, Vigor, 4).
			spent(storm, "", "Weapon")
		left, _ := x.actor(storm).Skills()
		equal(x, "Skills left", left, 7)
	})
	run("R67 in a Crisis each PC picks their own Defense", func(x *table) {
		x.party().turn(storm, Mind).do(scene.SetKind(x.g, CrisisAttack)).aim(Wits, ada, cy).aim(Nerve, bo).refused("Di")(scene.Apply(x.g))
		x.aim(Vigor, di).use(storm, Sure, "").shows(bo, 4, 5, "Miss").apply().stress(ada, 1).stress(cy, 1).stress(di, 1).stress(bo, 0)
	})
	run("R68 the Adversary holds one uncrossed Affliction for each PC", func(x *table) {
		x.party().afflict(storm, false, false, false, false).attack(bo, Body, storm, Vigor).barred(storm, Afflicted, "", "each PC").apply()
		x.turn(bo, Body).do(scene.Trigger(x.g, storm, 0)).use(bo, WithEdge, "").barred(storm, Afflicted, "", "triggers").apply()
		x.attack(bo, Body, storm, Vigor).use(storm, Afflicted, "").apply().stress(storm, 2).
			afflictions(storm, true, false, false, false, false)
	})
	run("R69 an Adversary with a helper can pass to be immune for a round", func(x *table) {
		x.party().turn(storm, Body).refused("Extra or Expert")(scene.BecomeImmune(x.g))
		x.do(x.summon("extra", true, 1)).do(scene.BecomeImmune(x.g)).next().at(bo, 1).refused("immune")(scene.Aim(x.g, storm, Vigor))
		x.branch("the last helper goes", func(x *table) { x.do(scene.Leave(x.g, "extra")).aim(Vigor, storm) })
		for x.g.Table.Conflict.Turn != storm {
			equal(x, "immune", x.actor(storm).Immune, true)
			x.next()
		}
		x.attack(bo, Body, storm, Vigor)
	})
	run("R70 three levels of helpers cost the Adversary one Stress", func(x *table) {
		x.party().branch("a", func(x *table) { equal(x, "combatants", len(x.do(x.summon("h", true, 3)).pool(1, 0).order()), 8) })
		x.branch("b", func(x *table) { x.do(x.summon("h", true, 1)).pool(1, 2).do(x.summon("i", true, 2)).pool(1, 0) })
		for levels, spare := range map[int]int{6: 0, 4: 2} {
			x.branch("an Expert", func(x *table) {
				skills, _ := x.do(x.summon("h", false, levels)).pool(2, spare).actor("h").Skills()
				equal(x, "Skills and boxes", []int{skills, x.actor("h").Track()}, []int{levels, levels})
			})
		}
	})
	run("R71 a removed Expert's unmarked levels are given back", func(x *table) {
		x.party().do(x.summon("h", false, 6)).do(scene.SetStress(x.g, "h", 2)).do(scene.Leave(x.g, "h")).pool(1, 1)
	})
	run("R72 Extras use up no Edge", func(x *table) {
		x.party().do(x.summon("extra", true, 1)).do(x.summon("expert", false, 3))
		x.attack(bo, Body, "extra", Vigor).use(bo, WithEdge, "Drama").apply().spent(bo)
		equal(x, "out", x.actor("extra").Out(), true)
		x.attack(bo, Body, "expert", Vigor).use(bo, WithEdge, "Drama").barred("expert", Afflicted, "", "cannot take").
			lands(5, 4, "Hit: 2 Stress").spent(bo, "Drama")
	})
	run("R73 the Adversary's last box", func(x *table) {
		x.party().do(x.summon("extra", true, 1)).do(scene.SetPool(x.g, 0)).do(scene.SetStress(x.g, storm, 11)).
			refused("last box")(x.summon("more", true, 1))
		_, decided := x.attack(bo, Body, storm, Vigor).apply().stage().Winner()
		equal(x, "decided while the Extra stands", decided, false)
		winner, decided := x.do(scene.Leave(x.g, "extra")).stress(storm, 12).stage().Winner()
		equal(x, "the PCs have won", decided && winner == 0, true)
	})
	run("a newcomer resizes the Adversary only if asked", func(x *table) {
		x.party().do(scene.JoinAsGuest(x.g, "eve", Guest{Name: "Eve", Attributes: Attributes{Mind: 3, Body: 2, Charm: 2}})).
			defense("eve", Nerve, 3)
		equal(x, "boxes before", x.actor(storm).Track(), 12)
		equal(x, "boxes after", x.do(scene.Resize(x.g)).actor(storm).Track(), 15)
	})
	run("an example Attack", func(x *table) {
		x.party().turn(storm, Mind).do(scene.UseExample(x.g, ExampleAttack{Attribute: Body, Defense: Vigor, Edge: "drama"}))
		x.shows(ada, 3, 5, "Miss").shows(di, 3, 3, "Hit: 2 Stress").apply().spent(storm, "Drama")
	})
	run("matchups", func(x *table) {
		reach := func(by, on engine.ID, d Defense) scene.Reach { return scene.Matchup(x.actor(by), x.actor(on), d) }
		x.party().do(scene.SetDefense(x.g, storm, Vigor, 7))
		equal(x, "reaches",
			[]scene.Reach{reach(cy, storm, Vigor), reach(cy, bo, Nerve), reach(ada, cy, Nerve), reach(ada, di, Wits), reach(bo, ada, Vigor),
				reach(ada, storm, Vigor)},
			[]scene.Reach{scene.OutOfReach, scene.IfBoosted, scene.Either, scene.BoostForBoost, scene.Either, scene.IfBoosted})
		x.do(scene.SetDefense(x.g, bo, Vigor, 3))
		equal(x, "3 v 3, but 6 v 8", reach(cy, bo, Vigor), scene.UnlessBoosted)
	})
}

func TestTurns(t *testing.T) {
	run := cases(t)
	run("R74 Traits put a PC first or last in the turn order", func(x *table) {
		x.give(bo, "Deft Sprinter").give(cy, "Deft Sprinter").give(ada, "Decreased Advantage").give(di, "Not So Quick")
		seen, random := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
		for range 40 {
			order := x.do(scene.Start(x.g, x.plan, random.Perm)).order()
			seen[strings.Join(engine.Map(order, func(id engine.ID) string { return x.actor(id).Name }), " ")] = true
			for i := range 10 {
				x.at(order[i%5], 1+i/5).next()
			}
			x.end()
		}
		equal(x, "orders", seen, map[string]bool{"Bo Cy Di Storm Ada": true, "Cy Bo Di Storm Ada": true, "Bo Cy Storm Di Ada": true,
			"Cy Bo Storm Di Ada": true})
		equal(x, "steps", engine.Map(x.stage().Actors(), func(a *scene.Actor) int { return a.Sheet.Steps }), []int{5, 10, 10, 3})
	})
	run("when someone leaves, nobody's turn is skipped", func(x *table) {
		x.party().do(scene.GiveUp(x.g, storm, true)).next().at(bo, 1)
		x.branch("one who has acted", func(x *table) { x.do(scene.Leave(x.g, ada)).at(bo, 1).next().at(cy, 1) })
		x.do(scene.Leave(x.g, bo)).at(cy, 1).next().do(scene.Leave(x.g, di)).at(ada, 2)
	})
	run("joining and moving repeat nothing", func(x *table) {
		x.party().next().next().next().next().next().next().at(bo, 2)
		lines := x.g.Log.Len()
		x.do(scene.JoinAsGuest(x.g, "eve", Guest{Name: "Eve"})).do(scene.Reorder(x.g, cy, 0)).at(bo, 2)
		equal(x, "new lines", x.g.Log.Len()-lines, 2)
		x.next().at(cy, 2).next().at("eve", 2).next().at(di, 2).next().at(storm, 2).next().at(cy, 3)
	})
	run("undoing an Attack restores all that it changed", func(x *table) {
		start := x.party().next().next().next().next().g
		history := engine.NewHistory(start)
		history.Do(engine.Step{}, x.do(scene.Leave(x.g, bo)).g)
		history.Do(engine.Step{}, x.next().at(ada, 2).g)
		history.Undo()
		history.Undo()
		equal(x, "undone", history.Now(), newTable(x.T).party().next().next().next().next().g)
		history.Redo()
		history.Redo()
		equal(x, "redone", history.Now(), x.g)
	})
	run("stepping out and back gains no turn", func(x *table) {
		x.party().next().do(scene.Leave(x.g, ada)).do(scene.Join(x.g, ada, 0)).next().at(cy, 1)
	})
	run("a Deft Sprinter never acts twice", func(x *table) {
		x.give(di, "Deft Sprinter").party().at(di, 1)
		x.branch("waiting", func(x *table) { x.do(scene.Sprint(x.g, di, bo)).at(ada, 1).next().next().at(di, 1) })
		x.next().do(scene.Sprint(x.g, di, ada)).next().at(bo, 1).refused("this scene")(scene.Sprint(x.g, di, ""))
		equal(x, "the order", x.order(), []engine.ID{ada, di, bo, cy, storm})
	})
	run("deleting a character mid-turn passes the turn", func(x *table) {
		x.attack(ada, Mind, bo, Wits).g = x.g.Removing(ada)
		equal(x, "the turn", x.stage().Turn().ID, bo)
	})
}

func TestEndings(t *testing.T) {
	run := cases(t)
	run("R75 ending a Conflict clears Stress and Wear, but returns no Skills", func(x *table) {
		for name, traits := range map[string][]string{"a": nil, "b": {"Boundless Endurance"}} {
			x.branch(name, func(x *table) {
				x.give(cy, traits...).attack(cy, Charm, bo, Wits).use(cy, WithEdge, "Obligation").apply().expend(cy, "S1", "S2").
					afflict(cy, true, false)
				x.do(scene.SetWear(x.g, cy, Wits, 2)).do(scene.SetFocus(x.g, cy, 0, 0)).do(scene.SetStress(x.g, cy, x.actor(cy).Track()))
				a := x.end().stress(cy, 0).defense(cy, Wits, 4).spent(cy, "S1", "S2").actor(cy)
				equal(x, "Focus and Afflictions", []int{a.Focus(), len(a.Marks.Afflictions)}, []int{1, 1 - len(traits)})
			})
		}
	})
	run("R76 ending a scene returns only what is once a scene", func(x *table) {
		x.give(ada, "Emotional Insight").afflict(ada, true).do(scene.SetFocus(x.g, ada, 0, 0))
		x.do(x.perform(ada, "Emotional Insight: Yes", scene.Details{})).do(x.perform(ada, "Emotional Insight: Full", scene.Details{}))
		x.do(scene.EndScene(x.g, []engine.ID{ada})).afflictions(ada).do(x.perform(ada, "Emotional Insight: Yes", scene.Details{}))
		x.refused("this session")(x.perform(ada, "Emotional Insight: Full", scene.Details{}))
		equal(x, "Focus", x.actor(ada).Focus(), 0)
	})
	run("R77 ending a session pays XP and returns all that was spent", func(x *table) {
		x.edit(cy, func(c *Character) { c.XP = campaign.Ledger{{Points: 1}} }).edit(di, func(c *Character) { c.Absent = true })
		x.give(cy, "Wanted").tie(cy, bo).afflict(cy, false, false).expend(cy, "S1", "Q1", "Bo", "Why?").do(scene.SetFocus(x.g, cy, 0, 0))
		x.do(scene.GainFreely(x.g, cy, pick("Favor"))).do(scene.StartSession(x.g, ""))
		x.branch("not during a Conflict", func(x *table) { x.party().refused("End the Conflict")(scene.EndSession(x.g)) })
		x.do(scene.EndSession(x.g)).refused("No session")(scene.EndSession(x.g))
		equal(x, "marks", x.holds(cy, "Favor", "Wanted").actor(cy).Marks, Marks{})
		equal(x, "XP", engine.Map(x.g.Characters, func(c Character) int { return c.XP.Unspent() }), []int{3, 3, 4, 0})
	})
	run("the stakes change hands", func(x *table) {
		x.plan.Intents = []Intent{{Goal: "Reach the archive", Consequence: "The town drowns"}}
		x.plan.Stakes = []Stake{
			{Pick: pick("Treasure"), Character: bo},
			{Pick: pick("Wanted"), Setback: true, OnDefeat: true},
			{Pick: pick("Weapon"), Lost: true, OnDefeat: true, Character: ada},
		}
		x.give(ada, "Weapon", "Armor").party().attack(ada, Body, storm, Vigor).use(ada, Bold, "Sacrifice Weapon").apply()
		x.branch("won", func(x *table) { x.end().holds(bo, "Treasure").holds(ada, "Armor") })
		lines, _ := scene.Preview(x.g, func(g Group) (Group, error) { return scene.End(g, AdversarySide) })
		equal(x, "the preview names the Consequence", slices.Contains(lines, "The PCs suffered the Consequence: The town drowns."), true)
		x.do(scene.End(x.g, AdversarySide)).holds(bo, "Wanted").holds(ada, "Wanted")
	})
	run("three sides and no Adversary", func(x *table) {
		x.plan.NoAdversary = true
		x.refused("one side")(scene.Start(x.g, x.plan, inOrder))
		x.melee().do(scene.GiveUp(x.g, ada, true)).do(scene.GiveUp(x.g, bo, true)).do(scene.GiveUp(x.g, di, true))
		winner, decided := x.stage().Winner()
		equal(x, "Cy's side has won", decided && winner == 2 && x.stage().Adversary() == nil, true)
	})
}
