package schema_test

import (
	"fmt"
	"testing"

	"github.com/tentfold/tentfold/engine/schema"
)

// ownBackground seats a character with home-made backgrounds, written as a file has them.
func ownBackground(t *testing.T, r schema.Rules, c schema.Character, mechanics ...string) *game {
	c.Backgrounds = nil
	for i, fields := range mechanics {
		background := decode[schema.Background](t, fmt.Sprintf(`{"key": "own-%d", "name": "Own %d", %s}`, i, i, fields))
		r.Backgrounds, c = r.Backgrounds.Putting(background), schema.AddBackground(c, background, "Fog")
	}
	return sit(t, r, c)
}

func TestHomemadeEntriesWorkInPlay(t *testing.T) {
	c := hero("Melee", 2, "Unarmed", rated("Fog", 1), rated("Hurt", 3), rated("Injured", 1))
	own := func(t *testing.T, mechanics ...string) *game { return ownBackground(t, basic, c, mechanics...).skill() }
	invoked := func(t *testing.T, effect string) *game {
		return own(t, `"invocations": [{"label": "Do it"`+effect+`}]`)
	}
	runAll(t, map[string]func(*testing.T){
		"max luck":   func(t *testing.T) { own(t, `"max_luck": 3`).luck(8) },
		"call bonus": func(t *testing.T) { own(t, `"call_bonus": 2`).call("0", "Fog").dice(4) },
		"feat point": func(t *testing.T) {
			own(t, `"kind": "feat"`, `"feat_points": 2`).invoke(0, 0).invoke(0, 0).luck(5).invoke(0, 0).luck(4)
		},
		"story": func(t *testing.T) { invoked(t, "").invoke(0, 0).luck(4).logged("Do it") },
		"play":  func(t *testing.T) { invoked(t, `, "play": "duration"`).invoke(0, 0).finish().logged("gains Duration") },
		"cancel": func(t *testing.T) {
			invoked(t, `, "cancel": "delay"`).lay("delay").invoke(0, 0).finish().logged("cancels Delay")
		},
		"dice":   func(t *testing.T) { invoked(t, `, "dice": 3`).invoke(0, 0).dice(4) },
		"reduce": func(t *testing.T) { invoked(t, `, "reduce": ["damage"]`).invoke(0, 0).has("Fog 1, Hurt 3") },
		"lasts and locks": func(t *testing.T) {
			p := invoked(t, `, "dice": 1, "lasts": "scene", "lock_style": "cautious"`).invoke(0, 0).lay("delay").finish().skill().dice(2)
			p.refused(schema.StateStyle(p.g, schema.Bold))
			p.do(schema.EndScene(p.g, schema.SceneEnd{Abandon: true})).skill().dice(1).style(schema.Bold)
		},
		"rest": func(t *testing.T) {
			ownBackground(t, delvers, brannoch(), `"invocations": [{"label": "Nap", "rest_days": 3}]`).
				harm(schema.SortDamage, 5).finish().invoke(0, 0).health(6, "")
		},
		"roll": func(t *testing.T) {
			ownBackground(t, basic, toscaerwyn(), `"roll": "lore/arcana"`).invoke(0, 1).dice(2).luck(4)
			ownBackground(t, delvers, brannoch(), `"delver_roll": "strength/might"`).invoke(0, 1).dice(3)
		},
		"a reference raises, lowers and tracks": func(t *testing.T) {
			p := own(t)
			p.do(schema.SetUp(p.g, decode[schema.Reference](t, `{"name": "Siege", "counters": [{"name": "Wall", "value": 5}],
				"automatic": [{"name": "Ram", "levels": 2, "lands": {"does": "lower", "on": "counter", "name": "Wall"}}],
				"dangers": [{"stake": "expense", "tokens": [{}], "lands": {"name": "Fog"}},
 {"stake": "injury", "tokens": [{}, {"feint": true}]}]}`)))
			p.finish().counters(3).has("Hurt 3, Injured 2")
		},
	})
}
