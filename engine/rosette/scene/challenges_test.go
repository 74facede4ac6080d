package scene_test

import (
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (x *table) contested(mine, theirs int, winner engine.ID) *table {
	x.Helper()
	o := x.stage().Outcome()
	equal(x, "the numbers", []int{o.Results[0].Attack.Sum(), o.Results[0].Against.Sum()}, []int{mine, theirs})
	mentioned := " draw"
	if winner != "" {
		mentioned = x.actor(winner).Name + " beats "
	}
	equal(x, o.Headline+" has "+mentioned, strings.Contains(o.Headline, mentioned), true)
	return x.apply()
}

func TestChallenges(t *testing.T) {
	run := cases(t)
	run("R05 a drawback beats its opposite", func(x *table) {
		x.give(ada, "Extra Strong", "Not So Strong").challenge(ada, Body, 3).use(ada, Applies, "Not So Strong")
		x.barred(ada, Boosts, "S1", "Not So Strong").barred(ada, Always, "Extra Strong", "Not So Strong").reaches(2, 0).apply().spent(ada)
	})
	run("R17 a Challenge reaches the highest tier that its total meets", func(x *table) {
		x.challenge(ada, Mind, 3, 6, 9).reaches(4, 3).use(ada, Boosts, "S1").reaches(8, 6).apply().spent(ada, "S1")
	})
	run("R18 a Challenge takes only one boost", func(x *table) {
		x.challenge(cy, Charm, 6).use(cy, Boosts, "Q1").barred(cy, Boosts, "S1", "only once").reaches(6, 6)
	})
	run("R19 no more than ten Skills can be expended at once", func(x *table) {
		x.edit(ada, func(c *Character) {
			c.Skills = NPC{Skills: strings.Fields("a b c d e f g h i j k l")}.Character("").Skills
		})
		x.expend(ada, strings.Fields("a b c d e f g h i j")...).challenge(ada, Mind, 6).barred(ada, Boosts, "k", "limit")
		x.use(ada, Boosts, "Q1").apply().do(x.refresh(ada, bo, "a"))
		x.challenge(ada, Mind, 6).use(ada, Boosts, "k").apply()
		equal(x, "Skills expended", len(x.actor(ada).SpentSkills()), 10)
	})
	run("R20 a Contest goes to the higher total, and equal totals draw", func(x *table) {
		x.contest(ada, cy, Body).branch("a", func(x *table) { x.contested(2, 2, "") })
		x.use(cy, Boosts, "S1").branch("b", func(x *table) { x.contested(2, 4, cy) })
		x.use(ada, Boosts, "S2").contested(4, 4, "").spent(ada, "S2").spent(cy, "S1")
	})
	run("R21 a Secret wins a Contest", func(x *table) {
		x.contest(bo, cy, Body).branch("a", func(x *table) {
			x.use(cy, Boosts, "S1").contested(5, 4, bo).stress(cy, 0).defense(cy, Vigor, 3)
		})
		x.use(cy, Succeeds, "Reveal").branch("against another", func(x *table) { x.use(bo, Succeeds, "Reveal").contested(5, 2, "") })
		equal(x, "needs a Secret", x.contested(5, 2, cy).actor(cy).NeedsSecret(), true)
	})
	run("a triggered Affliction loses a Challenge", func(x *table) {
		x.afflict(ada, false).challenge(ada, Mind, 3).use(ada, Triggered, "").reaches(4, 0).apply().afflictions(ada, true)
	})
}

func TestRefreshing(t *testing.T) {
	run := cases(t)
	focus := func(x *table, id engine.ID, want int) { x.Helper(); equal(x, "Focus", x.actor(id).Focus(), want) }
	run("R22a the foil's Attribute is the limit", func(x *table) {
		x.expend(bo, "S1", "S2", "S3", "S4", "Q1").refused("2 Skills at most")(x.refresh(bo, ada, "S1", "S2", "S3"))
		x.do(x.refresh(bo, ada, "S1", "S2")).spent(bo, "S3", "S4", "Q1")
		focus(x, ada, 0)
		focus(x, bo, 0)
	})
	run("R22b a foil with a high Attribute refreshes all the lead's Skills", func(x *table) {
		x.expend(ada, "S1", "S2", "S3", "S4", "Q1").do(x.refresh(ada, bo, "S1", "S2", "S3", "S4")).spent(ada, "Q1")
	})
	run("R23 refreshing together returns both copies of a Tie", func(x *table) {
		x.tie(ada, di).expend(ada, "Di").expend(di, "Ada")
		x.branch("b", func(x *table) { x.do(scene.SetFocus(x.g, di, 0, 0)).refused("no Focus")(x.refresh(ada, di)) })
		x.branch("c", func(x *table) { x.party().refused("during a Conflict")(x.refresh(ada, di)) })
		x.do(x.refresh(ada, di)).spent(ada).spent(di)
		focus(x, di, 0)
	})
	run("R24 Good Listener gives a second Focus, only for being a foil", func(x *table) {
		x.give(di, "Good Listener").branch("c", func(x *table) {
			x.give(ada, "Good Listener").do(x.refresh(di, ada)).refused("own foil")(x.refresh(ada, di))
		})
		x.do(x.refresh(ada, di)).branch("a", func(x *table) { focus(x.do(x.refresh(di, bo)), di, 0) })
		x.do(x.refresh(bo, di)).refused("Di has no Focus")(x.refresh(cy, di))
	})
	run("R25 an Orc's Tie has two uses, and the partner's one", func(x *table) {
		x.give(bo, "Orc").tie(bo, cy)
		for range 2 {
			x.contest(bo, cy, Body).use(bo, Boosts, "Tie").use(cy, Boosts, "Tie").apply()
			x.contest(bo, cy, Body).use(bo, Boosts, "Tie").barred(cy, Boosts, "Tie", "expended").apply()
			x.contest(bo, cy, Body).barred(bo, Boosts, "Tie", "expended")
			x.do(x.refresh(bo, cy)).party().end()
		}
	})
}

func TestAttacksAndWear(t *testing.T) {
	run := cases(t)
	run("R10 either Attribute can be doubled", func(x *table) {
		x.attack(bo, Body, ada, Vigor).do(scene.Double(x.g, ada, Mind)).shows(ada, 5, 9, "Miss")
		x.do(scene.Double(x.g, ada, Body)).lands(5, 7, "Miss").defense(ada, Vigor, 5)
	})
	run("R11 Wear has a floor", func(x *table) {
		x.melee().do(scene.SetWear(x.g, ada, Vigor, 2)).do(scene.SetWear(x.g, bo, Vigor, 6)).defense(ada, Vigor, 3).defense(bo, Vigor, 0)
		equal(x, "boosted", []int{x.actor(ada).Defense(Vigor, Mind).Sum(), x.actor(bo).Defense(Vigor, Body).Sum()}, []int{7, 4})
	})
	run("R26 an Attack that equals the Defense hits", func(x *table) {
		x.attack(cy, Charm, di, Nerve).lands(3, 3, "Hit: 1 Stress").attack(cy, Charm, bo, Nerve).lands(3, 5, "Miss").defense(bo, Nerve, 5)
	})
	run("R27 a Bold miss wears the defender", func(x *table) {
		x.attack(cy, Charm, bo, Nerve).use(cy, Bold, "S1").use(bo, Boosts, "S2").lands(6, 10, "Miss: 1 Wear")
		x.defense(bo, Nerve, 4).defense(cy, Nerve, 4).spent(cy, "S1").spent(bo, "S2")
	})
	run("R28 no reply to Sure", func(x *table) {
		x.attack(cy, Charm, ada, Wits).use(cy, Sure, "").barred(ada, Boosts, "S1", "Too late").lands(6, 4, "Hit: 1 Stress")
	})
	run("R29 a Sure Attack that misses leaves no Wear", func(x *table) {
		x.attack(cy, Charm, ada, Wits).use(ada, Boosts, "S1").use(cy, Sure, "S2").lands(6, 8, "Miss").spent(ada, "S1").spent(cy, "S2")
	})
	run("R30 always boosted is not Bold", func(x *table) {
		x.give(cy, "Extra Convincing").attack(cy, Charm, ada, Wits).use(cy, Always, "Extra Convincing").use(ada, Boosts, "")
		x.shows(ada, 6, 8, "Miss").use(cy, Bold, "S1").lands(6, 8, "Miss: 1 Wear")
	})
	run("R31 Bold misses add Wear until a hit clears it", func(x *table) {
		for tn := 5; tn > 2; tn-- {
			x.attack(ada, Charm, bo, Nerve).use(ada, Bold, "").lands(2, tn, "Miss: 1 Wear")
		}
		x.attack(ada, Charm, bo, Nerve).use(ada, Bold, "").lands(2, 2, "Hit: 1 Stress").defense(bo, Nerve, 5)
	})
	run("R32 a hit clears one Defense", func(x *table) {
		x.melee().do(scene.SetWear(x.g, bo, Nerve, 2)).do(scene.SetWear(x.g, bo, Vigor, 1))
		x.attack(cy, Charm, bo, Nerve).lands(3, 3, "Hit: 1 Stress").defense(bo, Nerve, 5).defense(bo, Vigor, 4)
	})
	run("R33 each Trait has its own use", func(x *table) {
		x.give(di, "Extra Aware", "Extra Empathetic")
		for _, trait := range []string{"Extra Aware", "Extra Empathetic"} {
			x.attack(ada, Mind, di, Wits).use(di, Boosts, trait).lands(4, 8, "Miss")
		}
		x.attack(ada, Mind, di, Wits).barred(di, Boosts, "Extra Aware", "this scene").barred(di, Boosts, "Extra Empathetic", "this scene")
	})
	run("R34 always boosted never helps a Defense", func(x *table) {
		x.give(cy, "Elf (High Elf)").challenge(cy, Body, 3).use(cy, Always, "Elf").reaches(4, 3).apply()
		x.attack(ada, Mind, cy, Vigor).lacks(cy, Always, "").lacks(cy, Boosts, "Elf").lands(4, 3, "Hit: 1 Stress")
	})
	run("R35 kinetic weapons leave no Wear", func(x *table) {
		x.give(ada, "Kinetic Melee Weapon", "Energy Melee Weapon").attack(ada, Body, bo, Vigor).use(ada, Bold, "")
		x.lacks(ada, Applies, "Energy").shows(bo, 4, 5, "Miss: 1 Wear").use(ada, Applies, "Kinetic").lands(4, 5, "Miss")
	})
	run("R36 a Human takes Wear from any miss that frightens", func(x *table) {
		x.give(bo, "Human").attack(cy, Charm, bo, Nerve).shows(bo, 3, 5, "Miss").use(bo, Applies, "Human").shows(bo, 3, 5, "Miss: 1 Wear")
		x.attack(ada, Charm, bo, Nerve).use(ada, Bold, "").use(bo, Applies, "Human").lands(2, 5, "Miss: 1 Wear").defense(bo, Nerve, 4)
	})
	run("the table can adjust and overrule", func(x *table) {
		x.attack(cy, Charm, bo, Nerve).refused("no Stress")(scene.Adjust(x.g, bo, -1))
		x.use(bo, Overruled, "").do(scene.Adjust(x.g, bo, 1)).lands(3, 5, "Hit: 2 Stress")
	})
	run("changing between Bold and Sure keeps the Skill", func(x *table) {
		x.attack(cy, Charm, bo, Wits).use(cy, Bold, "S3").use(cy, Sure, "").apply().spent(cy, "S3")
	})
}

func TestStressAndSplits(t *testing.T) {
	run := cases(t)
	run("R55 an Affliction absorbs one point", func(x *table) {
		x.attack(bo, Body, cy, Vigor).do(scene.SetStress(x.g, cy, 2)).use(cy, Afflicted, "")
		x.branch("a", func(x *table) {
			equal(x, "out", x.lands(5, 3, "Hit: Affliction").stress(cy, 2).afflictions(cy, false).actor(cy).Out(), false)
		})
		x.use(bo, WithEdge, "").lands(5, 3, "Hit: 1 Stress + Affliction").afflictions(cy, false)
		equal(x, "out", x.actor(cy).Out(), true)
	})
	run("R56 crossed Afflictions hold their slots", func(x *table) {
		x.melee().afflict(cy, true, true, false).attack(bo, Body, cy, Vigor).barred(cy, Afflicted, "", "no Affliction slot").
			lands(5, 3, "Hit: 1 Stress")
	})
	run("R57 triggering an Affliction makes a hit, for one Stress less", func(x *table) {
		x.attack(ada, Body, bo, Vigor).afflict(bo, false).do(scene.SetWear(x.g, bo, Vigor, 1)).do(scene.Trigger(x.g, bo, 0))
		x.shows(bo, 2, 4, "Hit: 0 Stress").use(ada, WithEdge, "Drama").lands(2, 4, "Hit: 1 Stress")
		x.spent(ada, "Drama").afflictions(bo, true).defense(bo, Vigor, 5)
	})
	run("R58 the attacker's own Affliction", func(x *table) {
		x.attack(bo, Body, cy, Vigor).afflict(bo, false).use(bo, Bold, "S1").use(bo, WithEdge, "Drama").do(scene.Trigger(x.g, bo, 0))
		x.lands(10, 3, "Miss: 1 Wear").afflictions(bo, true).spent(bo, "S1").defense(cy, Vigor, 2)
	})
	hit := func(x *table, id engine.ID, stress int) {
		x.attack(ada, Mind, id, Wits).use(ada, Bold, "")
		if stress == 2 {
			x.use(ada, WithEdge, "")
		}
		x.apply()
	}
	run("R59 marking the last Stress box incapacitates", func(x *table) {
		x.give(bo, "Boundless Endurance")
		for _, id := range []engine.ID{cy, bo} {
			hit(x, id, 2)
			hit(x, id, 1)
			equal(x, "out at 3", x.stress(id, 3).actor(id).Out(), id == cy)
		}
		hit(x, bo, 2)
		x.stress(bo, 4).at(di, 1).refused("incapacitated")(scene.Aim(x.g, bo, Wits))
		x.next().next().at(ada, 2).next().at(di, 2)
	})
	run("R60 a Costly Ability costs Stress or an Affliction after its first use", func(x *table) {
		x.give(cy, "Extra Convincing", "Costly Ability: Extra Convincing")
		persuade := func() *table { return x.attack(cy, Charm, storm, Wits).use(cy, Always, "Extra Convincing") }
		persuade().lacks(cy, PaysAffliction, "").lands(6, 3, "Hit: 1 Stress").stress(cy, 0)
		persuade().lands(6, 3, "Hit: 1 Stress").stress(cy, 1)
		persuade().use(cy, PaysAffliction, "").lands(6, 3, "Hit: 1 Stress").stress(cy, 1).afflictions(cy, false)
	})
	run("R61 a Split boosts against two", func(x *table) {
		x.split(cy, Charm, Nerve, ada, bo, storm).use(cy, WithEdge, "Obligation").use(cy, Bold, "")
		x.use(bo, Singled, "").use(storm, Singled, "").barred(ada, Singled, "", "only 2").use(storm, Boosts, "")
		x.shows(ada, 3, 2, "Hit: 1 Stress").shows(bo, 6, 5, "Hit: 1 Stress").shows(storm, 6, 7, "Miss").apply().spent(cy, "Obligation")
	})
	run("a Split on one target would waste its Edge, and is refused", func(x *table) {
		x.split(cy, Charm, Nerve, ada).refused("two targets or more")(scene.Apply(x.g))
	})
	run("R62 Multitasker boosts a Split against three, who can take Wear", func(x *table) {
		x.give(cy, "Multitasker").split(cy, Charm, Nerve, ada, bo, storm).use(cy, Bold, "").use(bo, Boosts, "").use(storm, Boosts, "")
		x.shows(ada, 6, 2, "Hit: 1 Stress").shows(bo, 6, 10, "Miss: 1 Wear").shows(storm, 6, 7, "Miss: 1 Wear")
	})
	run("R63 blocking a Split Attack's Edge spares only the blocker", func(x *table) {
		x.give(bo, "Weapon").give(cy, "Armor").give(di, "Armor").split(bo, Body, Vigor, cy, di).use(bo, WithEdge, "Weapon").
			use(cy, Blocks, "Armor")
		x.branch("a", func(x *table) {
			x.shows(di, 5, 3, "Hit: 1 Stress").apply().stress(cy, 0).stress(di, 1).spent(bo, "Weapon")
		})
		x.use(di, Blocks, "Armor").apply().stress(cy, 0).stress(di, 0).spent(bo)
	})
	run("R78 a spell is boosted but not Bold", func(x *table) {
		x.give(ada, "Magical Practitioner").attack(ada, Mind, bo, Vigor).use(ada, WithEdge, "Magical Practitioner")
		x.shows(bo, 8, 5, "Hit: 2 Stress").use(bo, Boosts, "").lands(8, 10, "Miss").spent(ada)
	})
}
