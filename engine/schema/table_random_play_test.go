package schema_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func randomMove(g schema.Group, random *rand.Rand) (schema.Group, error) {
	n := random.IntN
	danger, augment, who := schema.Dangers()[n(10)].Key, schema.Augments()[n(10)].Key, engine.ID(strconv.Itoa(n(3)))
	at := schema.Ref{Holder: who, Name: []string{"Hurt", "Scandal", "Grace"}[n(3)]}
	type result = schema.Group
	moves := []func() (result, error){
		func() (result, error) { return schema.SetUp(g, schema.References()[n(5)]) },
		func() (result, error) { return schema.Lay(g, danger, "") },
		func() (result, error) { return schema.Lay(g, "injury", "") },
		func() (result, error) { return schema.Cancel(g, danger, n(2)) },
		func() (result, error) { return schema.SetFeint(g, danger, 0, true) },
		func() (result, error) { return schema.Buy(g, augment, "") },
		func() (result, error) { return schema.SetExtra(g, n(5)) },
		func() (result, error) { return schema.StateStyle(g, schema.Bold) },
		func() (result, error) { return schema.SwitchStyle(g) },
		func() (result, error) { return nextThrow(g, random) },
		func() (result, error) { return schema.SkipReroll(g) },
		func() (result, error) { return schema.ChooseRoller(g, who) },
		func() (result, error) { return schema.Aim(g, who) },
		func() (result, error) { return schema.Call(g, at) },
		func() (result, error) { return schema.Hinder(g, at) },
		func() (result, error) { return schema.PayWith(g, at) },
		func() (result, error) { return schema.Assist(g, who, schema.Pool{Extra: 1}, augment) },
		func() (result, error) { return schema.ThrowAssisting(g, who, schema.Faces()[n(3)], schema.Blank) },
		func() (result, error) { return schema.Invoke(g, schema.Uses(g, g.Characters[n(2)], n(3))[0]) },
		func() (result, error) { return schema.AwardCue(g, schema.Award{To: who}) },
		func() (result, error) { return schema.Recover(g, nil, n(3)) },
		func() (result, error) { return schema.Reveal(g) },
		func() (result, error) { return schema.NextRoll(g), nil },
		func() (result, error) { return schema.GoToPhase(g, schema.PhaseSpend) },
		func() (result, error) { return schema.Finish(g) },
		func() (result, error) { return schema.Finish(g) },
	}
	return moves[n(len(moves))]()
}

// withOtherSecrets turns every feint that is still face down, and rewrites every note.
func withOtherSecrets(g schema.Group) schema.Group {
	roll := &g.Table.Roll
	roll.Dangers = engine.Map(roll.Dangers, func(tile schema.Tile) schema.Tile {
		tile.Tokens = engine.Map(tile.Tokens, func(token schema.Token) schema.Token {
			token.Feint = token.Feint == roll.Revealed
			return token
		})
		return tile
	})
	g.Characters = engine.Map(g.Characters, func(c schema.Character) schema.Character {
		c.Notes += "MARKED"
		c.Conditions = engine.Map(c.Conditions, func(condition schema.Condition) schema.Condition {
			condition.Trouble += "MARKED"
			return condition
		})
		return c
	})
	return g.Logging("MARKED")
}

func TestRandomPlayKeepsTheRules(t *testing.T) {
	c := withBackgrounds(brannoch(), "Duergar", "Battle Fury", "Jotunn")
	c.Conditions = []schema.Condition{{Name: "Grace", Rating: 3, Spendable: true, Stakes: schema.StakeSet(0).With("delay", true)}}
	for seed := range uint64(12) {
		random, r := rand.New(rand.NewPCG(seed, 9)), schema.Rules{Delvers: seed%2 == 0}
		g := sit(t, r, c, c).g
		for step := range 150 {
			before := encode(t, g)
			next, err := randomMove(g, random)
			saved := encode(t, next)
			loaded := decode[schema.Group](t, saved)
			loaded.Rules = r
			roll := next.Table.Roll
			for rule, broken := range map[string]bool{
				"the old state is kept":     encode(t, g) != before,
				"a refusal changes nothing": err != nil && saved != before,
				"it loads as it was saved":  !reflect.DeepEqual(schema.Mend(loaded), next),
				"the room learns no secret": !reflect.DeepEqual(schema.Publish(next), schema.Publish(withOtherSecrets(next))),
				"no die is spent twice":     roll.Dice.Thrown() && min(roll.Unspent(schema.Minus), roll.Unspent(schema.Plus)) < 0,
				"luck and ratings stay in range": slices.ContainsFunc(next.Characters, func(c schema.Character) bool {
					return c.LuckSpent < 0 || c.LuckSpent > 5 ||
						slices.ContainsFunc(c.Conditions, func(c schema.Condition) bool { return c.Rating < 0 || c.Rating > 3 })
				}),
			} {
				if broken {
					t.Fatalf("seed %d, step %d: not so that %s\n%s\n%s", seed, step, rule, before, saved)
				}
			}
			g = next
		}
	}
}

func TestADamagedTableCanBePlayed(t *testing.T) {
	g := sit(t, basic, slices.Repeat([]schema.Character{withBackgrounds(toscaerwyn(), "Duergar", "Faun", "Jotunn")}, 2)...).g
	g.Table = decode[schema.Table](t, `{"foes": [{"name": "", "pool": -4}, {"id": "0", "name": "Twin", "damage": 900}],
		"counters": [{"kind": "lead", "name": "L", "value": 1000000, "joined": 1000000}],
		"roll": {"roller": "gone", "target": "gone", "dice": {"throws": 7, "faces": [""]},
 "invoked": [{"background": "gone", "invocation": -3}],
			"automatic": [{"levels": 1000000}], "augments": [{"stake": "Clarity", "offered": true}, {"stake": "what"}],
			"assistants": [{"who": "gone", "augment": "what"}], "paid": [{"who": "gone", "for": "",
 "holder": "gone"}], "edits": [{"source": "costs", "adjust": -1000000}]}}`)
	g = schema.Mend(g)
	want(t, "the older name is read", g.Table.Roll.Tile("observation").Offered, true)
	for seed := range uint64(20) {
		random, played := rand.New(rand.NewPCG(seed, 1)), g
		for range 15 {
			schema.Preview(played)
			played, _ = randomMove(played, random)
		}
	}
}
