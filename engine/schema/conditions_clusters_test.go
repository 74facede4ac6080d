package schema_test

import (
	"fmt"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestClusters(t *testing.T) {
	turn := func(p *game, name string, into engine.Key) *game {
		return p.do(schema.TurnCondition(p.g, schema.Ref{Holder: "0", Name: name}, into))
	}
	runAll(t, map[string]func(*testing.T){
		"S09 damage fills Hurt, then Injured, and then kills": func(t *testing.T) {
			for levels, held := range map[int]string{1: "Hurt 1", 3: "Hurt 3", 4: "Hurt 3, Injured 1",
				6: "Hurt 3, Injured 3", 7: "Hurt 3, Injured 3, Dead"} {
				p := bearing(t).harm(schema.SortDamage, levels).finish().has(held).skill()
				dice := 4
				if levels > 3 {
					dice = 3
				}
				p.do(schema.SetExtra(p.g, 1)).dice(dice)
			}
		},
		"S10 Unconscious or Comatose can be taken in place of more damage": func(t *testing.T) {
			bearing(t, rated("Hurt", 2)).lay("injury injury injury").edit(schema.Edit{Source: "injury", Offer: "unconscious"}).
				finish().has("Hurt 3, Unconscious")
			for injured, offers := range map[int]string{1: "[Comatose]", 2: "[Comatose]", 3: "[]"} {
				p := bearing(t, rated("Hurt", 3), rated("Injured", injured)).lay("injury")
				want(t, "offers", fmt.Sprint(engine.Map(schema.Preview(p.g)[0].Offers,
					func(s schema.Stage) string { return s.Name })), offers)
			}
			bearing(t, rated("Injured", 3)).lay("injury").finish().has("Injured 3, Dead")
		},
		"S39 scandal fills Scandal, then Disgrace, then Exile": func(t *testing.T) {
			const both = "Scandal 3, Disgrace 3, "
			for levels, held := range map[int]string{2: "Scandal 2", 5: "Scandal 3, Disgrace 2",
				7: both + "Exile 1", 8: both + "Exile 2", 10: both + "Exile 3"} {
				bearing(t).harm(schema.SortScandal, levels).finish().has(held)
			}
		},
		"S40 Scandal fades only once Disgrace has": func(t *testing.T) {
			p := bearing(t, rated("Scandal", 3), rated("Disgrace", 2)).wait(12).
				has("Scandal 3, Disgrace 2").wait(1).has("Scandal 3, Disgrace 1")
			p.wait(13).has("Scandal 3").wait(1).has("Scandal 2").wait(2).has("")
		},
		"S41 Penance turns back into Disgrace at a new scandal": func(t *testing.T) {
			p := turn(bearing(t, rated("Scandal", 3), rated("Disgrace", 1)), "Disgrace", "penance").wait(2).has("Scandal 1, Penance 1")
			p.harm(schema.SortScandal, 1).finish().has("Scandal 1, Disgrace 2")
		},
		"S42 Exile runs its term only while the courtier is away": func(t *testing.T) {
			const all = "Scandal 3, Disgrace 3, Exile 1"
			exiled := func() *game { return bearing(t).harm(schema.SortScandal, 7).finish() }
			exiled().wait(51).has(all).wait(1).has("Scandal 3, Disgrace 3").wait(38).has("Scandal 3, Disgrace 1").
				wait(1).has("Scandal 3").wait(2).has("Scandal 1").wait(1).has("")
			turn(exiled(), "Exile", "hunted").wait(200).has("Scandal 3, Disgrace 3, Hunted 1")
		},
		"S43 Favour blocks scandal, and Reputation answers each lie once": func(t *testing.T) {
			c := withBackgrounds(schema.Character{Conditions: []schema.Condition{rated("Favour", 2),
				{Name: "Slander", Rating: 2, Note: "a lie"}}}, "Reputation: tact")
			p := sit(t, schema.CourtOfThorns(basic), c).setUp("Barbed Socialization").lay("injury injury injury")
			p.edit(schema.Edit{Source: "injury", Blocks: []string{"Favour", "Favour"}}).finish().
				invoke(0, 0).has("Slander 1, Scandal 1").luck(4)
			p.refused(schema.Invoke(p.g, p.use(0, 0)))
			p.wait(1).has("")
		},
		"S51 a delver is unconscious at no health, and dead below it": func(t *testing.T) {
			hit := func(r schema.Rules, n int) *game {
				return sit(t, r, brannoch()).harm(schema.SortDamage, n).finish().has("")
			}
			hit(delvers, 7).health(1, "")
			hit(delvers, 8).health(0, "unconscious").lay("injury").finish().health(0, "dead")
			hit(delvers, 9).health(0, "dead")
			for health, r := range map[int]schema.Rules{4: delvers, 8: {Delvers: true, Cinematic: true}} {
				p := hit(r, 5)
				lost := schema.Ailments(r, p.me())[0]
				p.nextSession(schema.StartSession).health(3, "")
				p.do(schema.Recover(p.g, []schema.Treatment{{At: lost.At, Levels: lost.Usual}}, 0)).health(health, "")
			}
		},
		"a cluster of one's own takes its harm": func(t *testing.T) {
			p := bearing(t)
			p.do(schema.PutCluster(p.g, schema.Cluster{Entry: engine.Entry{Key: "own", Name: "Wear"}, Sort: schema.SortFatigue,
				Stages: []schema.Stage{{Name: "Tired"}, {Name: "Spent", Penalty: 2}}}))
			p.lay("fatigue fatigue fatigue fatigue").finish().has("Tired 3, Spent 1").skill().dice(1)
		},
		"issues keep their ranges and outlast the scene": func(t *testing.T) {
			p := bearing(t)
			for _, kind := range []schema.CounterKind{schema.IssueCondition, schema.IssuePool, schema.IssuePopularity, schema.Lead} {
				p.do(schema.PutCounter(p.g, schema.Counter{Kind: kind, Name: string(kind), Value: 9}))
			}
			p.do(schema.EndScene(p.g, schema.SceneEnd{Abandon: true})).counters(3, 9, 6).call("counter-1", "issue-condition").dice(3)
			p.do(schema.PayWith(p.g, schema.Ref{Holder: "counter-2", Name: "issue-pool"})).
				do(schema.PayForReroll(p.g)).counters(3, 8, 6).luck(5)
		},
	})
}
