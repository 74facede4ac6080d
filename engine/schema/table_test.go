package schema_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/schema"
)

// game plays a group through the engine. Its first character, "0", rolls.
type game struct {
	*testing.T
	g schema.Group
}

func sit(t *testing.T, r schema.Rules, characters ...schema.Character) *game {
	p := &game{t, schema.Group{Rules: r}}
	for i, c := range characters {
		c.ID = engine.ID(strconv.Itoa(i))
		p.g = p.g.Putting(schema.Resolve(r, c))
	}
	return p
}

// hero has one skill, in the field that the basic list puts it in.
func hero(in string, rating int, skill string, conditions ...schema.Condition) schema.Character {
	return schema.Character{Fields: []schema.FieldPick{field(in, rating, skill)}, Conditions: conditions}
}

func rated(name string, rating int) schema.Condition {
	return schema.Condition{Name: name, Rating: rating}
}

func bearing(t *testing.T, conditions ...schema.Condition) *game {
	return sit(t, basic, hero("Melee", 3, "Axe", conditions...)).skill()
}

func (p *game) do(g schema.Group, err error) *game {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	p.g = g
	return p
}

func (p *game) refused(_ schema.Group, err error) {
	p.Helper()
	if err == nil {
		p.Error("it was allowed")
	}
}

func (p *game) me() schema.Character { return p.g.Characters[0] }

func (p *game) skill() *game {
	return p.do(schema.UseSkill(p.g, schema.Pool{Skill: p.me().Fields[0].Skills[0].Pick}))
}

func (p *game) using(name string, familiar bool) *game {
	return p.do(schema.UseSkill(p.g, schema.Pool{Skill: pick(name), Unfamiliar: !familiar}))
}

func (p *game) style(style schema.Style) *game { return p.do(schema.StateStyle(p.g, style)) }

func (p *game) call(holder engine.ID, name string) *game {
	p.Helper()
	at := schema.Ref{Holder: holder, Name: name}
	p.do(schema.Release(p.g, at))
	return p.do(schema.Call(p.g, at))
}

func (p *game) scenery(c schema.Condition) *game {
	return p.do(schema.PutCondition(p.g, schema.Ref{Holder: schema.SceneID}, c))
}

func (p *game) each(stakes string, act func(engine.Key) (schema.Group, error)) *game {
	p.Helper()
	for _, stake := range strings.Fields(stakes) {
		p.do(act(engine.Key(stake)))
	}
	return p
}

func (p *game) lay(dangers string) *game {
	return p.each(dangers, func(key engine.Key) (schema.Group, error) { return schema.Lay(p.g, key, "") })
}

func (p *game) buy(augments string) *game {
	p.Helper()
	return p.each(augments, func(key engine.Key) (schema.Group, error) { return schema.Buy(p.g, key, "") })
}

func (p *game) cancel(dangers string) *game {
	p.Helper()
	return p.each(dangers, func(key engine.Key) (schema.Group, error) {
		return schema.Cancel(p.g, key, slices.IndexFunc(p.g.Table.Roll.Tile(key).Tokens, func(t schema.Token) bool { return !t.Cancelled }))
	})
}

func faces(signs string) []schema.Face {
	return engine.Map([]rune(signs), func(sign rune) schema.Face { return schema.Faces()[strings.IndexRune("-0+", sign)] })
}

func (p *game) throw(throws ...string) *game {
	p.Helper()
	for _, signs := range throws {
		p.do(schema.Throw(p.g, faces(signs)))
	}
	return p
}

func (p *game) enter(signs string) *game {
	for _, face := range faces(signs) {
		p.do(schema.EnterDie(p.g, -1, face))
	}
	return p
}

func (p *game) onto(stake schema.Source, name string) *game {
	return p.do(schema.Redirect(p.g, stake, schema.Landing{Name: name}))
}

func (p *game) automatic(levels int, lands schema.Landing) *game {
	return p.do(schema.PutAutomatic(p.g, -1, schema.Automatic{Name: "Fate", Levels: levels, Lands: lands}))
}

func (p *game) harm(sort schema.ConditionSort, levels int) *game {
	return p.automatic(levels, schema.Landing{Does: schema.Raise, Sort: sort})
}

func (p *game) edit(edit schema.Edit) *game { return p.do(schema.EditChange(p.g, edit)) }

func (p *game) finish() *game {
	p.Helper()
	return p.do(schema.Finish(p.g))
}

func (p *game) setUp(name string) *game {
	return p.do(schema.SetUp(p.g, named(p, schema.References(), name)))
}

func (p *game) use(background, n int) schema.Use { return schema.Uses(p.g, p.me(), background)[n] }

func (p *game) invoke(background, n int) *game {
	p.Helper()
	return p.do(schema.Invoke(p.g, p.use(background, n)))
}

func (p *game) wait(weeks int) *game { return p.do(schema.Recover(p.g, nil, weeks)) }

// nextSession plays a first session, and then opens a second.
func (p *game) nextSession(open func(schema.Group, campaign.Date) (schema.Group, error)) *game {
	p.do(schema.StartSession(p.g, ""))
	p.do(schema.EndSession(p.g))
	return p.do(open(p.g, ""))
}

func (p *game) is(what string, got, wanted int) *game {
	p.Helper()
	want(p.T, what, got, wanted)
	return p
}

func (p *game) dice(n int) *game {
	p.Helper()
	return p.is("dice", schema.PoolOf(p.g).Sum(), n)
}

func (p *game) luck(n int) *game {
	p.Helper()
	return p.is("luck", schema.LuckLeft(p.g.Rules, p.me()), n)
}

func (p *game) health(left int, remark string) *game {
	p.Helper()
	health := schema.HealthOf(p.g.Rules, p.me())
	want(p.T, "state", health.Remark(), remark)
	return p.is("health", health.Left, left)
}

func (p *game) holds(holder engine.ID, labels string) *game {
	p.Helper()
	want(p.T, "conditions", strings.Join(engine.Map(schema.ConditionsOf(p.g, holder), schema.Condition.Label), ", "), labels)
	return p
}

func (p *game) has(labels string) *game {
	p.Helper()
	return p.holds("0", labels)
}

func (p *game) shows(signs string) *game {
	p.Helper()
	want(p.T, "faces", fmt.Sprint(p.g.Table.Roll.Dice.Faces), fmt.Sprint(faces(signs)))
	return p
}

func (p *game) counters(values ...int) *game {
	p.Helper()
	want(p.T, "counters", fmt.Sprint(engine.Map(p.g.Table.Counters, func(c schema.Counter) int { return c.Value })), fmt.Sprint(values))
	return p
}

func (p *game) logged(text string) *game {
	p.Helper()
	if !strings.Contains(p.g.Log.Latest(), text) {
		p.Errorf("logged %q, want %q", p.g.Log.Latest(), text)
	}
	return p
}

func runAll(t *testing.T, tests map[string]func(*testing.T)) {
	for name, test := range tests {
		t.Run(name, test)
	}
}
