package scene_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const when = "it fits"

func (x *table) knack(id engine.ID, effects ...Effect) *table {
	return x.invent(id, PositiveTrait, "Knack", effects...)
}

// behaviours plays each kind of effect through a home-made entry.
var behaviours = map[EffectKind]func(*table){
	AlwaysBoost: func(x *table) {
		x.knack(cy, Effect{Kind: AlwaysBoost, When: when, Only: Untied}).tie(cy, ada)
		x.attack(cy, Charm, ada, Wits).barred(cy, Always, "Knack", "has a Tie").aim(Nerve, bo).use(cy, Always, "Knack").
			lands(6, 5, "Hit: 1 Stress").spent(cy)
	},
	Boost: func(x *table) {
		x.knack(ada, Effect{Kind: Boost, Per: Scene}).attack(ada, Charm, bo, Nerve).use(ada, Bold, "Knack").lands(2, 5, "Miss: 1 Wear")
		x.attack(ada, Charm, bo, Nerve).barred(ada, Bold, "Knack", "this scene").end().challenge(ada, Mind, 8).use(ada, Boosts, "Knack").
			reaches(8, 8)
	},
	BoostDefense: func(x *table) {
		x.knack(cy, Effect{Kind: BoostDefense, Defense: Nerve, Per: Session}).attack(bo, Body, cy, Vigor).
			barred(cy, Boosts, "Knack", "only Nerve")
		x.aim(Nerve, cy).use(cy, Boosts, "Knack").lands(5, 7, "Miss").end().attack(bo, Body, cy, Nerve).
			barred(cy, Boosts, "Knack", "this session")
	},
	NoBoost: func(x *table) {
		x.invent(ada, NegativeTrait, "Crutch", Effect{Kind: NoBoost, When: when, ChosenAttribute: true}).
			edit(ada, func(c *Character) { c.Traits[0].Choice = "Mind" })
		x.attack(bo, Body, ada, Vigor).use(ada, Boosts, "S1").shows(ada, 5, 9, "Miss").use(ada, Applies, "Crutch").shows(ada, 5, 7, "Miss")
		x.give(ada, "Treasure").attack(ada, Mind, bo, Vigor).use(ada, Bold, "S1").
			use(ada, Applies, "Crutch").use(ada, WithEdge, "Treasure").
			lands(4, 5, "Miss").spent(ada)
	},
	AutoSuccess: func(x *table) {
		x.knack(ada, Effect{Kind: AutoSuccess, When: when}).challenge(ada, Charm, 9).use(ada, Succeeds, "Knack").reaches(1, 9).apply()
		x.attack(ada, Charm, bo, Nerve).lacks(ada, Succeeds, "Knack").use(ada, Always, "Knack").lands(2, 5, "Miss")
	},
	GainEdge: func(x *table) {
		x.knack(bo, Effect{Kind: GainEdge, Attribute: Body}).attack(bo, Mind, cy, Vigor).barred(bo, WithEdge, "Knack", "only with Body")
		x.attack(bo, Body, cy, Vigor).use(bo, WithEdge, "Knack").lands(5, 3, "Hit: 2 Stress").spent(bo, "Knack")
	},
	EdgeAgainst: func(x *table) {
		x.invent(cy, RareSetback, "Cursed", Effect{Kind: EdgeAgainst, When: when}).party().attack(storm, Body, cy, Vigor).
			use(storm, WithEdge, "Their Cursed")
		x.shows(cy, 6, 3, "Hit: 2 Stress").shows(di, 3, 3, "Hit: 1 Stress").shows(ada, 3, 5, "Miss").apply().spent(cy, "Cursed")
	},
	GrantEdge: func(x *table) {
		x.branch("on that person", func(x *table) {
			x.knack(cy, Effect{Kind: Story, Per: Session}, Effect{
				Kind: GrantEdge, To: NextAttackOnThatPerson, Boosted: true, WithStory: true,
			})
			x.do(x.perform(cy, "Knack", scene.Details{Against: bo})).attack(cy, Charm, di, Nerve).lands(3, 3, "Hit: 1 Stress")
			x.attack(cy, Charm, bo, Nerve).use(bo, Boosts, "").lands(6, 10, "Miss: 1 Wear").
				attack(cy, Charm, bo, Nerve).shows(bo, 3, 4, "Miss")
		})
		x.knack(cy, Effect{Kind: GrantEdge, To: NextAttackOfSelfAndTies, Per: Session}).tie(cy, bo).party()
		x.attack(cy, Charm, storm, Wits).use(cy, WithEdge, "Knack").lands(3, 3, "Hit: 2 Stress")
		x.branch("it lapses with the scene", func(x *table) { x.end().party().attack(bo, Body, storm, Wits).lands(5, 3, "Hit: 1 Stress") })
		x.attack(ada, Mind, storm, Wits).lands(4, 3, "Hit: 1 Stress").attack(bo, Body, storm, Wits).lands(5, 3, "Hit: 2 Stress")
	},
	BlockEdges: func(x *table) {
		x.knack(di, Effect{Kind: BlockEdges, Defense: Vigor}).attack(bo, Body, di, Vigor).
			use(bo, WithEdge, "").shows(di, 5, 3, "Hit: 1 Stress")
		x.invent(bo, RareResource, "Ray", Effect{Kind: GainEdge, Weapon: Exotic}).
			invent(cy, CommonResource, "Foil", Effect{Kind: BlockEdges, Weapon: Exotic})
		x.attack(bo, Body, ada, Vigor).use(bo, WithEdge, "Ray").shows(ada, 10, 5, "Hit: 2 Stress").
			aim(Vigor, cy).lands(5, 3, "Hit: 1 Stress").
			spent(bo)
	},
	NoEdge: func(x *table) {
		x.knack(bo, Effect{Kind: NoEdge, When: when}).attack(bo, Body, cy, Vigor).use(bo, WithEdge, "Drama").use(bo, Applies, "Knack")
		x.barred(bo, WithEdge, "Drama", "rules out").lands(5, 3, "Hit: 1 Stress")
	},
	OneArmor: func(x *table) {
		for name, weapon := range map[string]WeaponType{"Plate": Kinetic, "Mirror": Energy} {
			x.invent(ada, CommonResource, name, Effect{Kind: BlockEdges, Weapon: weapon}, Effect{Kind: OneArmor})
		}
		x.give(bo, "Kinetic Melee Weapon", "Energy Melee Weapon").attack(bo, Body, ada, Vigor).use(bo, WithEdge, "Kinetic").
			lands(5, 5, "Hit: 1 Stress")
		x.attack(bo, Body, ada, Vigor).use(bo, WithEdge, "Energy").barred(ada, Blocks, "Mirror", "one kind").
			barred(ada, Blocks, "Plate", "does not stop").lands(5, 5, "Hit: 2 Stress")
	},
	NoWear: func(x *table) {
		x.knack(bo, Effect{Kind: NoWear, Defense: Nerve}, Effect{Kind: WearOnAnyMiss}).attack(ada, Charm, bo, Nerve).use(ada, Bold, "").
			shows(bo, 2, 5, "Miss")
		x.aim(Vigor, bo).lands(2, 5, "Miss: 1 Wear")
	},
	InflictNoWear: func(x *table) {
		x.invent(ada, CommonResource, "Cosh", Effect{Kind: GainEdge}, Effect{Kind: InflictNoWear, When: when})
		x.attack(ada, Body, bo, Vigor).use(ada, Bold, "").shows(bo, 4, 5, "Miss: 1 Wear").use(ada, WithEdge, "Cosh").lands(4, 5, "Miss")
	},
	WearOnAnyMiss: func(x *table) {
		x.knack(bo, Effect{Kind: WearOnAnyMiss, When: when}).attack(cy, Charm, bo, Nerve).
			use(bo, Applies, "Knack").lands(3, 5, "Miss: 1 Wear").
			defense(bo, Nerve, 4)
	},
	WideSplit: func(x *table) {
		x.knack(cy, Effect{Kind: WideSplit, Count: 4}).split(cy, Charm, Nerve, ada, di, storm, bo).use(cy, Sure, "").
			shows(bo, 6, 5, "Hit: 1 Stress")
	},
	ExtraStressBox: func(x *table) {
		x.knack(cy, Effect{Kind: ExtraStressBox}).melee().do(scene.SetStress(x.g, cy, 3)).afflict(cy, false, false, false)
		x.attack(bo, Body, cy, Vigor).use(cy, Afflicted, "").lands(5, 3, "Hit: Affliction")
	},
	ClearAfflictions: func(x *table) {
		x.knack(cy, Effect{Kind: ClearAfflictions}).afflict(cy, false).afflict(di, false).
			party().afflictions(cy, false).end().afflictions(cy).
			afflictions(di, false)
	},
	UseCost: func(x *table) {
		x.knack(cy, Effect{Kind: AlwaysBoost, When: when}).invent(cy, NegativeTrait, "Toll", Effect{Kind: UseCost}).
			edit(cy, func(c *Character) { c.Traits[1].Choice = "Knack" })
		for _, stress := range []int{0, 1, 2, 2, 2, 2} {
			x.challenge(cy, Charm, 6).use(cy, Always, "Knack").apply().stress(cy, stress)
		}
		x.afflictions(cy, false, false, false).challenge(cy, Charm, 6).barred(cy, Always, "Knack", "left to pay")
	},
	Turn: func(x *table) {
		x.knack(di, Effect{Kind: Turn, Band: First}).give(ada, "Knack").invent(ada, NegativeTrait, "Slow", Effect{Kind: Turn, Band: Last})
		equal(x, "the order", x.party().order(), []engine.ID{di, bo, cy, storm, ada})
	},
	MoveTurn: func(x *table) {
		x.knack(di, Effect{Kind: MoveTurn, Per: Scene}).party().refused("no Trait")(scene.Sprint(x.g, cy, ada))
		x.do(scene.Sprint(x.g, di, ada)).next().at(di, 1)
	},
	Steps: func(x *table) {
		equal(x, "steps", x.knack(di, Effect{Kind: Steps, Count: 8}).actor(di).Sheet.Steps, 8)
	},
	FoilFocus: func(x *table) {
		x.knack(di, Effect{Kind: FoilFocus}).do(x.refresh(ada, di)).do(x.refresh(bo, di)).refused("no Focus")(x.refresh(cy, di))
	},
	ExtraTieUses: func(x *table) {
		x.knack(bo, Effect{Kind: ExtraTieUses, Count: 3}).tie(bo, cy)
		for range 3 {
			x.attack(bo, Mind, cy, Nerve).use(bo, Sure, "Tie").lands(2, 4, "Miss")
		}
		x.attack(bo, Mind, cy, Nerve).barred(bo, Sure, "Tie", "expended")
	},
	GainResource: func(x *table) {
		scanner := scene.Details{Resource: pick("Scanner")}
		x.knack(ada, Effect{Kind: GainResource, Gain: Gain{Lasts: Scene}}).party().
			refused("only Common")(x.perform(ada, "Knack", scene.Details{Resource: pick("Treasure")}))
		x.do(x.perform(ada, "Knack", scanner)).holds(ada, "Scanner").branch("it lasts the scene", func(x *table) { x.end().holds(ada) })
		x.attack(ada, Mind, storm, Wits).use(ada, Sure, "Sacrifice").apply().refused("sacrificed")(x.perform(ada, "Knack", scanner))
		x.do(x.perform(ada, "Knack", scene.Details{Resource: pick("Weapon")})).do(scene.GainFreely(x.g, ada, pick("Armor")))
	},
	Story: func(x *table) {
		x.knack(ada, Effect{Kind: Story}, Effect{Kind: Story, Per: Session, Label: "Feat"}).attack(ada, Charm, bo, Nerve)
		x.use(ada, Always, "Knack").shows(bo, 2, 5, "Miss").use(ada, Bold, "Knack: Feat").lands(2, 5, "Miss: 1 Wear")
		x.refused("this session")(x.perform(ada, "Knack: Feat", scene.Details{}))
	},
	Note: func(x *table) {
		x.knack(ada, Effect{Kind: Note, What: "you glow"}).attack(ada, Mind, bo, Vigor).lacks(ada, Always, "Knack").lacks(ada, Applies, "").
			lands(4, 5, "Miss")
	},
}

func TestEveryEffectWorksWhenHomemade(t *testing.T) {
	for _, kind := range EffectKinds() {
		if behaviours[kind] == nil {
			t.Fatalf("%s has no behaviour test", kind)
		}
		cases(t)(string(kind), behaviours[kind])
	}
	cases(t)("not-in", func(x *table) {
		edge := Homemade("own", UniversalEdge, "High Ground", "")
		edge.NotIn = []Setting{Fantasy}
		x.g.Rules.Amendments = x.g.Rules.Putting(edge)
		x.attack(bo, Body, cy, Vigor).use(bo, WithEdge, "High Ground").shows(cy, 5, 3, "Hit: 2 Stress").g.Rules.Setting = Fantasy
		x.lacks(bo, WithEdge, "High Ground").shows(cy, 5, 3, "Hit: 1 Stress")
	})
}
