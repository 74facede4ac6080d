package scene_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

const (
	ada, bo, cy, di engine.ID = "Ada", "Bo", "Cy", "Di"
	storm           engine.ID = "adversary"
	secretAnswer              = "MARKED-ANSWER"
)

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// pick reads "Name" or "Name: choice".
func pick(text string) engine.Pick {
	name, choice, _ := strings.Cut(text, ": ")
	return engine.Pick{Name: name, Choice: choice}
}

func pc(id engine.ID, mind, body, charm int) Character {
	c := NPC{Name: string(id), Attributes: Attributes{Mind: mind, Body: body, Charm: charm},
		Skills: strings.Fields("S1 S2 S3 S4 S5")}.Character(id)
	c.Quirks = []Quirk{{Name: "Q1"}, {Name: "Q2"}, {Name: "Q3"}}
	c.Secrets = []Secret{{Question: "Why?", Answer: secretAnswer}}
	return c
}

// table plays a group, and fails the test on any refusal that was not expected.
type table struct {
	*testing.T
	g    Group
	plan Plan
}

func newTable(t *testing.T) *table {
	plan := scene.NewPlan("plan")
	plan.Adversary.Name = "Storm"
	return &table{T: t, plan: plan, g: Group{Characters: []Character{pc(ada, 4, 2, 1), pc(bo, 1, 5, 1), pc(cy, 2, 2, 3), pc(di, 3, 1, 3)}}}
}

func cases(t *testing.T) func(string, func(*table)) {
	return func(name string, play func(*table)) { t.Run(name, func(t *testing.T) { play(newTable(t)) }) }
}

// branch plays an alternative from the present state.
func (x *table) branch(name string, play func(*table)) {
	x.Run(name, func(t *testing.T) { play(&table{t, x.g, x.plan}) })
}

func (x *table) do(g Group, err error) *table {
	x.Helper()
	if err != nil {
		x.Fatalf("refused: %v", err)
	}
	x.g = g
	return x
}

// refused returns a check that an action is refused with some words, and changes nothing.
func (x *table) refused(words string) func(Group, error) {
	return func(g Group, err error) {
		x.Helper()
		var refusal engine.Refusal
		if !errors.As(err, &refusal) || !strings.Contains(err.Error(), words) {
			x.Fatalf("got %v, want a refusal with %q", err, words)
		}
		equal(x, "the group after a refusal", g, x.g)
	}
}

func (x *table) edit(id engine.ID, change func(*Character)) *table {
	c, _ := x.g.Character(id)
	change(&c)
	x.g = x.g.Putting(c)
	return x
}

// give adds Traits, Resources and Setbacks by name.
func (x *table) give(id engine.ID, names ...string) *table {
	x.Helper()
	for _, name := range names {
		entry, ok := x.g.Rules.Catalogue().Named(pick(name).Name)
		if !ok {
			x.Fatalf("no entry is called %s", name)
		}
		x.edit(id, func(c *Character) { *c = c.Taking(entry.Kind.Section(), pick(name)) })
	}
	return x
}

// invent gives someone a home-made entry.
func (x *table) invent(id engine.ID, kind Kind, name string, effects ...Effect) *table {
	entry := Homemade(engine.Key("own-"+name), kind, name, "")
	entry.Effects = effects
	x.g.Rules.Amendments = x.g.Rules.Putting(entry)
	return x.give(id, name)
}

func (x *table) tie(a, b engine.ID) *table {
	x.edit(a, func(c *Character) { c.Ties = engine.With(c.Ties, Tie{With: string(b), Character: b, Bond: "friend"}) })
	return x.edit(b, func(c *Character) { c.Ties = engine.With(c.Ties, Tie{With: string(a), Character: a, Bond: "friend"}) })
}

func inOrder(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	return order
}

// party starts a Conflict of all the PCs against the Adversary.
func (x *table) party() *table { return x.do(scene.Start(x.g, x.plan, inOrder)) }

// melee starts one in which every PC is a side of their own.
func (x *table) melee() *table {
	x.plan.Intents = make([]Intent, 4)
	for side, id := range []engine.ID{ada, bo, cy, di} {
		x.plan = scene.Casting(x.plan, id, Side(side))
	}
	return x.party()
}

func (x *table) stage() *scene.Stage             { return scene.Look(x.g) }
func (x *table) actor(id engine.ID) *scene.Actor { return x.stage().Actor(id) }

// turn gives someone the turn, in a melee unless a Conflict is under way.
func (x *table) turn(by engine.ID, attribute Attribute) *table {
	x.Helper()
	if !x.g.Table.Conflict.Running() {
		x.melee()
	}
	x.do(scene.GiveTurn(x.g, by))
	return x.do(scene.SetAttribute(x.g, by, attribute))
}

func (x *table) aim(d Defense, targets ...engine.ID) *table {
	x.Helper()
	for _, id := range targets {
		x.do(scene.Aim(x.g, id, d))
	}
	return x
}

func (x *table) attack(by engine.ID, attribute Attribute, target engine.ID, d Defense) *table {
	x.Helper()
	return x.turn(by, attribute).aim(d, target)
}

func (x *table) split(by engine.ID, attribute Attribute, d Defense, targets ...engine.ID) *table {
	x.Helper()
	x.turn(by, attribute)
	return x.do(scene.SetKind(x.g, SplitAttack)).aim(d, targets...)
}

func (x *table) challenge(by engine.ID, attribute Attribute, tiers ...int) *table {
	x.Helper()
	x.do(scene.OpenChallenge(x.g, by, ""))
	x.do(scene.SetTiers(x.g, tiers))
	return x.do(scene.SetAttribute(x.g, by, attribute))
}

func (x *table) contest(by, rival engine.ID, attribute Attribute) *table {
	x.Helper()
	x.do(scene.OpenChallenge(x.g, by, rival))
	return x.do(scene.SetAttribute(x.g, by, attribute))
}

// option finds an offer by the start of its label; "" is the unnamed one.
func (x *table) option(id engine.ID, slot Slot, label string) (scene.Option, bool) {
	options := x.stage().Options(id, slot)
	i := slices.IndexFunc(options, func(o scene.Option) bool { return strings.HasPrefix(o.Label, label) })
	if i < 0 {
		return scene.Option{}, false
	}
	return options[i], true
}

func (x *table) use(id engine.ID, slot Slot, label string) *table {
	x.Helper()
	o, ok := x.option(id, slot, label)
	if !ok || o.Chosen && label != "" {
		x.Fatalf("%s is not offered %q as %s", id, label, slot)
	}
	return x.do(scene.Choose(x.g, o.Choice))
}

func (x *table) barred(id engine.ID, slot Slot, label, words string) *table {
	x.Helper()
	o, ok := x.option(id, slot, label)
	if !ok || o.Refusal == nil {
		x.Fatalf("%s should see %q as %s, with a reason against it", id, label, slot)
	}
	x.refused(words)(scene.Choose(x.g, o.Choice))
	return x
}

func (x *table) lacks(id engine.ID, slot Slot, label string) *table {
	x.Helper()
	if _, ok := x.option(id, slot, label); ok {
		x.Errorf("%s is offered %q as %s", id, label, slot)
	}
	return x
}

// shows checks one target's numbers and verdict.
func (x *table) shows(id engine.ID, attack, against int, verdict string) *table {
	x.Helper()
	r, _ := x.stage().Outcome().Of(id)
	equal(x, string(id)+"'s numbers", []int{r.Attack.Sum(), r.Against.Sum()}, []int{attack, against})
	equal(x, string(id)+"'s verdict", r.Verdict(), verdict)
	return x
}

func (x *table) apply() *table {
	x.Helper()
	return x.do(scene.Apply(x.g))
}

// lands checks a lone target's result, applies it, and checks that the sheet agrees.
func (x *table) lands(attack, against int, verdict string) *table {
	x.Helper()
	r := x.stage().Outcome().Results[0]
	id := r.Target.ID
	x.shows(id, attack, against, verdict).apply().stress(id, min(r.Target.Marks.Stress+r.Stress, r.Target.Track()))
	return x
}

func (x *table) reaches(total, tn int) *table {
	x.Helper()
	o := x.stage().Outcome()
	_, reached, _ := strings.Cut(o.Headline, " reaches TN ")
	equal(x, "the total", o.Total.Sum(), total)
	equal(x, "the TN reached", reached, strings.TrimPrefix(strconv.Itoa(tn), "0"))
	return x
}

func (x *table) stress(id engine.ID, want int) *table {
	x.Helper()
	equal(x, string(id)+"'s Stress", x.actor(id).Marks.Stress, want)
	return x
}

func (x *table) defense(id engine.ID, d Defense, want int) *table {
	x.Helper()
	equal(x, string(id)+"'s "+d.Title(), x.actor(id).Defense(d, "").Sum(), want)
	return x
}

// spent checks the names of everything that someone has expended.
func (x *table) spent(id engine.ID, want ...string) *table {
	x.Helper()
	got := engine.Map(x.actor(id).Marks.Spent, func(s Spent) string { return s.Name })
	slices.Sort(got)
	slices.Sort(want)
	equal(x, "what "+string(id)+" has spent", got, want)
	return x
}

func (x *table) holds(id engine.ID, want ...string) *table {
	x.Helper()
	sheet := x.actor(id).Sheet
	equal(x, "what "+string(id)+" holds", engine.Map(slices.Concat(sheet.Resources, sheet.Setbacks), func(h Held) string {
		return h.Name
	}), want)
	return x
}

func (x *table) expend(id engine.ID, labels ...string) *table {
	x.Helper()
	for _, label := range labels {
		boxes := x.stage().Boxes(x.actor(id))
		box := boxes[slices.IndexFunc(boxes, func(b scene.Box) bool { return b.Label == label })]
		x.do(scene.SetSpent(x.g, id, box.Use, box.Uses))
	}
	return x
}

// afflict adds Afflictions, each crossed out or not.
func (x *table) afflict(id engine.ID, crossed ...bool) *table {
	x.Helper()
	for _, c := range crossed {
		x.do(scene.SetAffliction(x.g, id, len(x.actor(id).Marks.Afflictions), Affliction{Name: "Dazed", Crossed: c}))
	}
	return x
}

func (x *table) afflictions(id engine.ID, crossed ...bool) *table {
	x.Helper()
	equal(x, "which Afflictions are crossed",
		engine.Map(x.actor(id).Marks.Afflictions, func(a Affliction) bool { return a.Crossed }), crossed)
	return x
}

func (x *table) perform(id engine.ID, label string, details scene.Details) (Group, error) {
	feats := x.stage().Feats(x.actor(id))
	feat := feats[slices.IndexFunc(feats, func(f scene.Feat) bool { return strings.HasPrefix(f.Label, label) })]
	return scene.Perform(x.g, id, feat.Source, details)
}

func (x *table) refresh(lead, foil engine.ID, skills ...string) (Group, error) {
	return scene.Refresh(x.g, Refreshing{Lead: lead, Foil: foil, Attribute: Body, Skills: skills})
}

func (x *table) end() *table {
	x.Helper()
	return x.do(scene.End(x.g, 0))
}

// nextSession plays the session under way, or a new one, to its end.
func (x *table) nextSession() *table {
	x.Helper()
	if !x.g.InSession() {
		x.do(scene.StartSession(x.g, ""))
	}
	x.do(scene.EndSession(x.g))
	return x.do(scene.StartSession(x.g, ""))
}

func (x *table) summon(id engine.ID, extras bool, levels int) (Group, error) {
	return scene.Summon(x.g, id, Helper{Extras: extras, Levels: levels})
}

func (x *table) at(turn engine.ID, round int) *table {
	x.Helper()
	equal(x, "the turn", x.g.Table.Conflict.Turn, turn)
	equal(x, "the round", x.g.Table.Conflict.Round, round)
	return x
}

func (x *table) next() *table {
	x.Helper()
	return x.do(scene.NextTurn(x.g))
}

func (x *table) order() []engine.ID {
	return engine.Map(x.g.Table.Conflict.Order, func(c Combatant) engine.ID { return c.ID })
}
