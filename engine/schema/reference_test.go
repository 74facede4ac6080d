package schema_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func chase(t *testing.T, pursuing bool, lead, countdown int) *game {
	p := bearing(t).setUp("Chase Scenes")
	p.g.Table.Roll.Pursuing, p.g.Table.Counters[0].Value, p.g.Table.Counters[1].Value = pursuing, lead, countdown
	return p
}

func TestReferencesInPlay(t *testing.T) {
	runAll(t, map[string]func(*testing.T){
		"S44 the pursued lose lead each roll unless they buy Speed": func(t *testing.T) {
			chase(t, false, 3, 3).finish().counters(2, 2).buy("speed speed").finish().
				counters(3, 1).finish().counters(2, 0).logged("arrive")
		},
		"S45 a pursuer's Speed shortens the lead or holds the countdown": func(t *testing.T) {
			p := chase(t, true, 2, 4).buy("speed speed").finish().counters(1, 3).buy("speed speed")
			p.do(schema.Buy(p.g, "speed", "counter-2")).finish().counters(0, 3).logged("contact")
		},
		"several pursuers": func(t *testing.T) {
			chase(t, false, 4, 9).lay("menace displacement").finish().counters(3, 8, 3).
				cancel("menace").buy("speed").finish().counters(3, 7, 2)
			chase(t, true, 3, 9).lay("menace").finish().counters(4, 8, 2).cancel("menace").buy("speed speed").finish().counters(3, 7, 3)
			chase(t, false, 4, 9).buy("incitement").finish().counters(3, 8).finish().finish().counters(3, 6).finish().counters(2, 5)
		},
		"S46 an improvement cannot be bought while its flaw remains": func(t *testing.T) {
			p := bearing(t).setUp("Crafting")
			p.do(schema.Lay(p.g, "affliction", "heavy-light")).do(schema.Lay(p.g, "affliction", "obvious-subtle")).
				enter("-++").cancel("affliction")
			p.refused(schema.Buy(p.g, "efficacy", "obvious-subtle"))
			p.do(schema.Buy(p.g, "efficacy", "heavy-light")).do(schema.Buy(p.g, "efficacy", "jury-rigged-durable")).
				finish().has("Crafted item 1").logged("Materials")
			want(t, "note", p.me().Conditions[0].Note, "Obvious, Light, Durable")
		},
		"S47 in a fight Efficacy wounds, and only one trick is allowed": func(t *testing.T) {
			p := bearing(t).setUp("Fighting").lay("injury").enter("+++-")
			p.do(schema.Buy(p.g, "advantage", "disarm")).refused(schema.Buy(p.g, "advantage", "escape"))
			p.buy("advantage efficacy").cancel("injury").finish().has("Hurt 1").holds("foe-1", "Disarmed").
				is("foe", p.g.Table.Foes[0].Health(), 3)
		},
		"characters who fight take turns": func(t *testing.T) {
			p := sit(t, basic, toscaerwyn(), schema.Character{}).setUp("Fighting")
			p.do(schema.Aim(p.g, "1")).buy("efficacy").finish().holds("1", "Hurt 2")
			want(t, "next target", schema.TargetOf(p.g), "0")
		},
		"S48 in a sweep the leader cancels and the assistants gain augments": func(t *testing.T) {
			p := sit(t, basic, slices.Repeat([]schema.Character{toscaerwyn()}, 6)...).setUp("Sweeps")
			able := schema.Pool{Skill: pick("Empathy")}
			p.refused(schema.Assist(p.g, "1", schema.Pool{Skill: pick("Sneak")}, "scope"))
			for i, augment := range []engine.Key{"observation", "advantage", "efficacy", "scope"} {
				who := engine.ID(strconv.Itoa(i + 1))
				p.do(schema.Assist(p.g, who, able, augment))
				if thrown := faces([]string{"+-", "-+", "0-", ""}[i]); len(thrown) > 0 {
					p.do(schema.ThrowAssisting(p.g, who, thrown[0], thrown[1]))
				}
			}
			p.refused(schema.Assist(p.g, "5", able, "speed"))
			p.enter("---+").refused(schema.Buy(p.g, "speed", ""))
			p.cancel("affliction delay mayhem").finish().logged("gains Advantage, Observation; suffers Displacement, Indiscretion. Expense")
		},
		"a saved board comes back with its counters": func(t *testing.T) {
			p := chase(t, false, 2, 6).lay("delay")
			p.do(schema.Prepare(p.g, "own", "Roofs", "", false)).do(schema.EndScene(p.g, schema.SceneEnd{Abandon: true})).counters()
			p.do(schema.SetUp(p.g, p.g.Table.Prepared[0])).finish().counters(1, 5).logged("suffers Delay")
		},
	})
}

func TestTheRoomSeesNoLeadWhileAChaseIsSetAside(t *testing.T) {
	var g schema.Group
	for _, step := range []struct {
		reference string
		lead      bool
	}{{"Chase Scenes", true}, {"Fighting", false}, {"Chase Scenes", true}} {
		ref, _ := schema.References().Named(step.reference)
		g, _ = schema.SetUp(g, ref)
		if lead := slices.ContainsFunc(schema.Publish(g).Counters,
			func(c schema.PublicCounter) bool { return c.Name == "Lead" }); lead != step.lead {
			t.Errorf("during %s, the lead shows: %v", step.reference, lead)
		}
	}
}

func TestASavedBoardLeavesOutAChaseThatIsSetAside(t *testing.T) {
	var g schema.Group
	for _, name := range []string{"Chase Scenes", "Sweeps"} {
		ref, _ := schema.References().Named(name)
		g, _ = schema.SetUp(g, ref)
	}
	g, err := schema.Prepare(g, "cellars", "Cellars", "", true)
	if err != nil || len(g.Table.Prepared[0].Counters)+len(schema.CountersInPlay(g)) > 0 {
		t.Errorf("saved %+v, with %v in play: %v", g.Table.Prepared, schema.CountersInPlay(g), err)
	}
}
