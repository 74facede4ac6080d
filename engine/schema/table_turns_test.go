package schema_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// brawl has two characters with Axe 3 and an axe, against Ash and Bo.
func brawl(t *testing.T) *game {
	fighter := hero("Melee", 3, "Shield")
	fighter.Conditions = []schema.Condition{schema.NewGear(basic, "Axe")}
	p := sit(t, basic, fighter, fighter)
	for _, name := range []string{"Ash", "Bo"} {
		p.do(schema.PutFoe(p.g, schema.Foe{Name: name, Pool: 9}))
	}
	return p.setUp("Fighting")
}

func (p *game) roller(who engine.ID) *game { return p.do(schema.ChooseRoller(p.g, who)) }

func TestEachFighterComesBackToTheirFoeAndTheirDice(t *testing.T) {
	p := brawl(t).skill().call("0", "Axe").finish().roller("1").dice(0)
	p.do(schema.Aim(p.g, p.person("Bo"))).finish().roller("0").dice(4)
	want(t, "the target", schema.TargetOf(p.g), p.person("Ash"))
	want(t, "begun", schema.RollerHasBegun(p.g), false)
	p.do(schema.EndScene(p.g, schema.SceneEnd{})).setUp("Fighting").roller("1").roller("0").dice(0)
}

func TestATrickForARoundEndsWithItsRollersNextRoll(t *testing.T) {
	p := brawl(t)
	p.do(schema.Buy(p.g, "advantage", "disarm")).finish().roller("1").finish().holds(p.person("Ash"), "Disarmed for a round")
	p.roller("0").finish().holds(p.person("Ash"), "")
	p.do(schema.Buy(p.g, "advantage", "disarm")).do(schema.Buy(p.g, "advantage", "disarm")).finish().finish()
	p.holds(p.person("Ash"), "Disarmed")

	p = brawl(t)
	p.do(schema.Buy(p.g, "advantage", "disarm")).finish().do(schema.EndScene(p.g, schema.SceneEnd{}))
	p.write(schema.SceneID, "Ash").holds(p.person("Ash"), "")
}

func TestNewStakesKeepThePoolThatWasChosenForThem(t *testing.T) {
	p := bearing(t).write(schema.SceneID, "Fog 2").skill().call(schema.SceneID, "Fog").dice(5)
	p.do(schema.LayAction(p.g, schema.Actions()[0], "risky")).dice(5)
	p.setUp("Fighting").dice(5).finish().dice(5).setUp("Chase Scenes").dice(0)
}
