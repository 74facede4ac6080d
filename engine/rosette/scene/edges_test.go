package scene_test

import (
	"testing"

	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestEdges(t *testing.T) {
	run := cases(t)
	run("R37 once for each character", func(x *table) {
		x.attack(bo, Body, cy, Vigor).use(bo, WithEdge, "Drama").lands(5, 3, "Hit: 2 Stress")
		x.attack(bo, Body, cy, Vigor).barred(bo, WithEdge, "Drama", "already used").attack(ada, Body, cy, Vigor).use(ada, WithEdge, "Drama")
	})
	run("R38 a miss keeps the Edge", func(x *table) {
		x.attack(ada, Body, bo, Vigor).barred(ada, WithEdge, "Enigma", "only with Mind").use(ada, WithEdge, "Cover")
		x.barred(ada, WithEdge, "Drama", "one Edge").lands(2, 5, "Miss").spent(ada)
	})
	run("R39 one Resource blocks any number of Edges", func(x *table) {
		x.give(cy, "Armor").give(bo, "Weapon").give(ada, "Weapon")
		x.attack(bo, Body, cy, Vigor).use(bo, WithEdge, "Weapon").use(cy, Blocks, "Armor").lands(5, 3, "Hit: 1 Stress").spent(bo, "Weapon")
		x.attack(ada, Body, cy, Vigor).use(ada, Bold, "").use(ada, WithEdge, "Weapon").
			use(cy, Blocks, "Armor").lands(4, 3, "Hit: 1 Stress").
			spent(ada, "Weapon")
	})
	run("R40 Built Like a Wall", func(x *table) {
		x.give(bo, "Built Like a Wall").attack(ada, Mind, bo, Wits).use(ada, WithEdge, "Enigma").shows(bo, 4, 1, "Hit: 2 Stress")
		x.aim(Vigor, bo).use(ada, Bold, "").shows(bo, 8, 5, "Hit: 1 Stress").use(bo, Boosts, "").lands(8, 10, "Miss")
	})
	run("R41 Useful Trait needs a Trait with no Edge, once a scene", func(x *table) {
		x.give(bo, "Heavy Hitter", "Extra Strong", "Extra Quick").attack(bo, Body, cy, Vigor)
		x.barred(bo, WithEdge, "Useful Trait: Heavy", "of its own").
			use(bo, WithEdge, "Useful Trait: Extra Strong").lands(5, 3, "Hit: 2 Stress")
		x.attack(bo, Body, cy, Vigor).barred(bo, WithEdge, "Useful Trait: Extra Quick", "already used")
	})
	run("R42 Silver Tongue is spent whether it hits or misses", func(x *table) {
		x.give(cy, "Silver Tongue").attack(cy, Charm, ada, Wits).use(cy, WithEdge, "Silver Tongue")
		x.branch("a", func(x *table) { x.lands(6, 4, "Hit: 2 Stress").spent(cy, "Silver Tongue") })
		x.use(ada, Boosts, "").lands(6, 8, "Miss: 1 Wear").attack(cy, Charm, ada, Wits).
			barred(cy, WithEdge, "Silver Tongue", "this session")
	})
	run("R43 a Resource gives an Edge or blocks, not both in one Conflict", func(x *table) {
		attacked := func(x *table) *table { return x.attack(ada, Charm, di, Wits).use(ada, WithEdge, "") }
		x.give(di, "Favor").branch("a", func(x *table) {
			attacked(x.attack(di, Mind, bo, Vigor).use(di, WithEdge, "Favor").lands(3, 5, "Miss")).
				barred(di, Blocks, "Favor", "cannot block")
		})
		attacked(x).use(di, Blocks, "Favor").apply()
		attacked(x).use(di, Blocks, "Favor").apply()
		x.attack(di, Mind, bo, Vigor).barred(di, WithEdge, "Favor", "has blocked").end().
			attack(di, Mind, bo, Vigor).use(di, WithEdge, "Favor")
	})
	run("R44 a Rare Edge is Bold", func(x *table) {
		x.give(cy, "Treasure").attack(cy, Charm, bo, Nerve).use(cy, WithEdge, "Treasure").use(bo, Boosts, "").lands(6, 10, "Miss: 1 Wear").
			spent(cy)
		x.attack(cy, Charm, bo, Nerve).use(cy, Bold, "S1").use(cy, WithEdge, "Treasure").lands(6, 4, "Hit: 2 Stress").defense(bo, Nerve, 5).
			spent(cy, "Treasure")
	})
	run("R45 blocking with a Rare Resource boosts the Defense for free", func(x *table) {
		x.give(ada, "Treasure").attack(cy, Charm, ada, Wits).use(cy, Bold, "").barred(ada, Blocks, "Treasure", "no Edge").
			shows(ada, 6, 4, "Hit: 1 Stress")
		x.use(cy, WithEdge, "Obligation").use(ada, Blocks, "Treasure").lands(6, 8, "Miss").spent(ada)
	})
	run("R46 a Setback works once against each sufferer", func(x *table) {
		x.give(cy, "Wanted").give(di, "Wanted").attack(bo, Body, cy, Vigor).use(bo, WithEdge, "Their Wanted").lands(5, 3, "Hit: 2 Stress")
		x.attack(ada, Mind, cy, Vigor).barred(ada, WithEdge, "Their Wanted", "this scene")
		x.aim(Vigor, di).use(ada, WithEdge, "Their Wanted").lands(4, 3, "Hit: 2 Stress")
	})
	run("R47 a Rare Setback boosts the Attack that uses it", func(x *table) {
		x.give(bo, "Ruined").attack(cy, Charm, bo, Nerve).use(cy, WithEdge, "Their Ruined").shows(bo, 6, 5, "Hit: 2 Stress")
		x.use(bo, Boosts, "").lands(6, 10, "Miss: 1 Wear").spent(bo)
	})
	run("R48 a Resource sacrificed in an Attack gives a boost and an Edge", func(x *table) {
		x.give(ada, "Weapon").melee().expend(ada, "Weapon").attack(ada, Body, cy, Vigor).use(ada, Bold, "Sacrifice Weapon")
		x.branch("a", func(x *table) { x.lands(4, 3, "Hit: 2 Stress").holds(ada) })
		x.aim(Vigor, bo).lands(4, 5, "Miss: 1 Wear").holds(ada)
	})
	run("R49 a Resource sacrificed in defense gives a boost and a block", func(x *table) {
		x.give(cy, "Scanner").branch("a", func(x *table) {
			x.attack(ada, Mind, cy, Wits).use(ada, Bold, "").use(ada, WithEdge, "").
				use(cy, Boosts, "Sacrifice").lands(8, 7, "Hit: 1 Stress").
				holds(cy)
		})
		x.attack(di, Mind, cy, Wits).use(di, Bold, "").use(di, WithEdge, "").use(cy, Boosts, "Sacrifice").lands(6, 7, "Miss: 1 Wear")
	})
	run("R50 sacrificing a Rare Resource wins the Attack outright", func(x *table) {
		x.give(ada, "Treasure").give(bo, "Built Like a Wall").branch("a", func(x *table) {
			x.attack(ada, Body, bo, Vigor).use(ada, Succeeds, "Sacrifice").lands(2, 5, "Hit: 2 Stress").holds(ada)
		})
		x.attack(bo, Body, ada, Vigor).use(bo, Bold, "").use(ada, Succeeds, "Sacrifice").lands(10, 5, "Miss").holds(ada)
	})
	run("R52 a Secret reminded and revealed", func(x *table) {
		x.give(bo, "Inner Peace").attack(cy, Charm, ada, Wits).use(cy, Bold, "Hint at").use(ada, Boosts, "").lands(6, 8, "Miss: 1 Wear")
		x.attack(cy, Charm, bo, Nerve).barred(cy, Bold, "Hint at", "once this session").
			use(cy, Succeeds, "Reveal").lands(3, 5, "Hit: 2 Stress")
		equal(x, "Secrets", len(x.actor(cy).Sheet.Secrets), 0)
	})
	run("R53 a bystander's Tie boosts either side if the partner takes part", func(x *table) {
		x.tie(di, ada).attack(ada, Mind, bo, Vigor)
		x.branch("a", func(x *table) { x.use(ada, Bold, "Di's Tie").lands(8, 5, "Hit: 1 Stress").spent(di, "Ada").spent(ada) })
		x.branch("b", func(x *table) {
			x.use(bo, Boosts, "Di's Tie").barred(ada, Sure, "Di's Tie", "expended").lands(4, 10, "Miss")
		})
		tie, _ := x.option(bo, Boosts, "Di's Tie")
		x.attack(cy, Mind, bo, Vigor).refused("no part")(scene.Choose(x.g, tie.Choice))
	})
	run("two automatic results miss, and both are paid for", func(x *table) {
		x.attack(bo, Body, cy, Vigor).use(bo, Succeeds, "Reveal").use(cy, Succeeds, "Reveal").lands(5, 3, "Miss")
		equal(x, "both need a Secret", x.actor(bo).NeedsSecret() && x.actor(cy).NeedsSecret(), true)
	})
}

func TestResources(t *testing.T) {
	run := cases(t)
	sacrifice := func(x *table) *table {
		return x.attack(ada, Mind, bo, Wits).use(ada, Succeeds, "Sacrifice").apply().end()
	}
	treasure := scene.Details{Resource: pick("Treasure")}
	run("R51a a wrecked ship is back next session", func(x *table) {
		x.give(ada, "Ship Owner").do(scene.Lose(x.g, ada, SectionResources, "Spaceship")).holds(ada).nextSession().holds(ada, "Spaceship")
	})
	run("R51b a sacrificed ship is gone for a whole session", func(x *table) {
		sacrifice(x.give(ada, "Ship Owner")).nextSession().holds(ada).challenge(ada, Mind, 6).barred(ada, Boosts, "Ship Owner", "gone")
		x.branch("a missed session does not count", func(x *table) {
			x.edit(ada, func(c *Character) {
				c.Absent = true
			}).nextSession().holds(ada)
		})
		x.nextSession().holds(ada, "Spaceship")
	})
	run("R51c a sacrificed Resourceful item", func(x *table) {
		sacrifice(x.give(ada, "Resourceful").do(x.perform(ada, "Resourceful", treasure))).nextSession()
		x.refused("whole session")(x.perform(ada, "Resourceful", treasure))
		x.nextSession().do(x.perform(ada, "Resourceful", treasure)).nextSession().
			refused("part with")(x.perform(ada, "Resourceful", treasure))
	})
	run("R54 the free change and trading", func(x *table) {
		x.give(cy, "Wanted", "Ruined").refused("Rare")(scene.GainFreely(x.g, cy, pick("Treasure")))
		x.do(scene.GainFreely(x.g, cy, pick("Scanner"))).refused("one free")(scene.RemoveFreely(x.g, cy, "Wanted"))
		x.refused("only a Conflict")(scene.Trade(x.g, cy, "Scanner", "Ruined"))
		x.do(scene.Trade(x.g, cy, "Scanner", "Wanted")).holds(cy, "Ruined")
	})
	run("what play gives or takes breaks no starting count", func(x *table) {
		about := func() (problems []string) {
			c, _ := x.g.Character(ada)
			for _, p := range Check(x.g.Rules, c) {
				if p.Where == SectionResources {
					problems = append(problems, p.String())
				}
			}
			return problems
		}
		x.give(ada, "Weapon", "Armor").branch("lost", func(y *table) {
			c, _ := y.do(scene.Lose(y.g, ada, SectionResources, "Armor")).g.Character(ada)
			equal(y, "open", Tally(y.g.Rules, c).Resources.Open(), 0)
		})
		x.do(scene.Gain(x.g, ada, SectionResources, pick("Treasure")))
		equal(x, "problems", about(), nil)
	})
}
