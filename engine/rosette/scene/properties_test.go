package scene_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func oneOf[E any](random *rand.Rand, list []E) E { return list[random.IntN(len(list))] }

// randomGroup has PCs with any entries of the book, legal together or not.
func randomGroup(random *rand.Rand) (Group, Plan) {
	var g Group
	ids := []engine.ID{ada, bo, cy, di}[:2+random.IntN(3)]
	plan := scene.NewPlan("plan")
	plan.Intents, plan.NoAdversary = make([]Intent, 2), random.IntN(5) == 0
	plan.Stakes = []Stake{{Pick: pick("Treasure")}, {Pick: pick("Weapon"), Lost: true, OnDefeat: true}}
	for i, id := range ids {
		c := pc(id, 1+random.IntN(4), 1+random.IntN(4), 1+random.IntN(4))
		c.Ties = []Tie{{With: "someone", Character: oneOf(random, append([]engine.ID{""}, ids...))}}
		for range 6 {
			entry := oneOf(random, g.Rules.Catalogue())
			c = c.Taking(entry.Kind.Section(), entry.Pick("Mind"))
		}
		if random.IntN(4) == 0 && len(c.Traits) > 0 {
			c = c.Taking(SectionTraits, pick("Costly Ability: "+c.Traits[0].Name))
		}
		g = g.Putting(c)
		if plan.NoAdversary {
			plan = scene.Casting(plan, id, Side(i%2))
		}
	}
	return g, plan
}

// randomMove tries something that a user could click, apart from an option.
func randomMove(random *rand.Rand, g Group, stage *scene.Stage) (Group, error) {
	if len(stage.Actors()) == 0 {
		return g, nil
	}
	a, d, attribute := oneOf(random, stage.Actors()), oneOf(random, AllDefenses()), oneOf(random, AllAttributes())
	switch random.IntN(25) {
	case 0:
		return scene.SetKind(g, oneOf(random, []ChallengeKind{PlainAttack, SplitAttack, CrisisAttack}))
	case 1:
		return scene.SetAttribute(g, a.ID, attribute)
	case 2:
		return scene.Double(g, a.ID, attribute)
	case 3:
		return scene.Trigger(g, a.ID, random.IntN(2))
	case 4:
		return scene.Summon(g, engine.ID(fmt.Sprint(random.Int())), Helper{Extras: random.IntN(2) == 0, Levels: random.IntN(3)})
	case 5:
		return scene.Leave(g, a.ID)
	case 6:
		return scene.Join(g, oneOf(random, []engine.ID{ada, bo}), 0)
	case 7:
		return scene.Sprint(g, a.ID, oneOf(random, stage.Actors()).ID)
	case 8:
		return scene.BecomeImmune(g)
	case 9:
		return scene.SetAffliction(g, a.ID, random.IntN(2), Affliction{})
	case 10:
		return scene.Adjust(g, a.ID, random.IntN(3)-1)
	case 11:
		if feats := stage.Feats(a); len(feats) > 0 {
			return scene.Perform(g, a.ID, oneOf(random, feats).Source, scene.Details{Resource: pick("Weapon")})
		}
	case 12:
		if boxes := stage.Boxes(a); len(boxes) > 0 {
			return scene.SetSpent(g, a.ID, oneOf(random, boxes).Use, random.IntN(2))
		}
	case 13:
		return scene.Reorder(g, a.ID, random.IntN(4))
	case 14:
		return scene.Rename(g, a.ID, fmt.Sprint("Guard ", random.IntN(3)))
	case 15:
		if supplies := attackersSupplies(stage); len(supplies) > 0 {
			return scene.Switch(g, oneOf(random, supplies).Choice)
		}
	}
	return scene.Aim(g, a.ID, d)
}

func saved(t *testing.T, g Group) string {
	data, err := json.Marshal(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// chooseSomething checks a few options against Choose, and takes the last that is open.
func chooseSomething(t *testing.T, random *rand.Rand, g Group, stage *scene.Stage) (Group, *scene.Stage) {
	parties := append(engine.Map(stage.Challenge().Targets, func(t Target) engine.ID { return t.ID }), stage.Challenge().By)
	options := stage.Options(oneOf(random, parties), oneOf(random, scene.Slots()))
	next, nextStage := g, stage
	for _, i := range random.Perm(len(options))[:min(len(options), 2)] {
		o := options[i]
		after, err := scene.Choose(g, o.Choice)
		if err != o.Refusal || err != nil && engine.Blank(err.Error()) { //nolint:errorlint // a refusal must be the very one shown
			t.Fatalf("%+v was answered with %v", o, err)
		}
		if err != nil {
			continue
		}
		next, nextStage = after, scene.Look(after)
		if !o.Chosen && !isChosen(nextStage, o) {
			t.Fatalf("%+v was accepted and then dropped from %+v", o, stage.Challenge())
		}
	}
	return next, nextStage
}

func isChosen(stage *scene.Stage, option scene.Option) bool {
	return len(engine.Where(stage.Options(option.For, option.Slot), func(o scene.Option) bool {
		return o.Choice == option.Choice && o.Chosen
	})) == 1
}

// applyChecked applies the Challenge, and checks the sheets against what was shown.
func applyChecked(t *testing.T, g Group, stage *scene.Stage) Group {
	outcome := stage.Outcome()
	after, err := scene.Apply(g)
	if (err == nil) != (outcome.Refusal == nil) {
		t.Fatalf("shown %v, but got %v", outcome.Refusal, err)
	}
	if err != nil || !stage.Challenge().Kind.Attack() {
		return after
	}
	now := scene.Look(after)
	for _, r := range outcome.Results {
		scores, pair := r.Target.Sheet.Attributes, r.Defense.Attributes()
		tn := max(scores.Score(pair[0])+scores.Score(pair[1])-1, 0)
		if set := r.Target.Set.Of(r.Defense); set > 0 {
			tn = set
		}
		if want := max(tn+scores.Score(r.Doubled)-r.Target.Wear.Of(r.Defense), 0); r.Against.Sum() != want {
			t.Fatalf("%s should be %d", r.Against, want)
		}
		if score := stage.Challenger().Sheet.Attributes.Score(stage.Attribute()); r.Attack.Sum() != score && r.Attack.Sum() != 2*score {
			t.Fatalf("%s is neither plain nor doubled", r.Attack)
		}
		// A costly Trait may add a point of its own.
		a := now.Actor(r.Target.ID)
		if extra := a.Marks.Stress - min(r.Target.Marks.Stress+r.Stress, a.Track()); extra < 0 || extra > 1 || r.Hit &&
			a.Wear.Of(r.Defense) != 0 {
			t.Fatalf("%s was shown %q, and has %+v", a.Name, r.Verdict(), a.Marks)
		}
	}
	return after
}

func playRandomly(t *testing.T, random *rand.Rand, g Group, turns int) Group {
	return playWatched(t, random, g, turns, func(Group) {})
}

// playWatched shows the group to watch after every step.
func playWatched(t *testing.T, random *rand.Rand, g Group, turns int, watch func(Group)) Group {
	for range turns {
		if order := g.Table.Conflict.Order; len(order) > 0 {
			g, _ = scene.Aim(g, oneOf(random, order).ID, oneOf(random, AllDefenses()))
			watch(g)
		}
		stage := scene.Look(g)
		for range random.IntN(8) {
			if random.IntN(3) > 0 {
				g, stage = chooseSomething(t, random, g, stage)
			} else if moved, err := randomMove(random, g, stage); err == nil {
				g, stage = moved, scene.Look(moved)
			}
			watch(g)
		}
		if random.IntN(8) > 0 {
			g = applyChecked(t, g, stage)
			watch(g)
		}
	}
	return g
}

// A playthrough checks less after each move than the ordinary actions do, which must never show, whatever is chosen.
func TestAPlaythroughAgreesWithTheOrdinaryActionsOnAnyChoice(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 3))
		g, plan := randomGroup(random)
		start, err := scene.NewPlaythrough(g, plan)
		if err != nil {
			t.Fatal(err)
		}
		places := random.Perm(len(start.Actors()))
		shuffle := func(int) []int { return places }
		fast := start.Shuffled(shuffle)
		g, _ = scene.Start(g, plan, shuffle)
		for step := 0; step < 200 && fast.Turn() != nil; step++ {
			var refused error
			a, d := oneOf(random, fast.Actors()), oneOf(random, AllDefenses())
			options := fast.Options(oneOf(random, []engine.ID{a.ID, fast.Turn().ID}), oneOf(random, scene.Slots()))
			switch {
			case step%25 == 24:
				_, refused = fast.Apply()
				g, err = scene.Apply(g)
			case step%25 == 0:
				refused = fast.UseExample(ExampleAttack{Edge: "Drama"})
				g, err = scene.UseExample(g, ExampleAttack{Edge: "Drama"})
			case len(options) == 0 || step%25 < 3:
				refused = fast.Aim(a.ID, d)
				g, err = scene.Aim(g, a.ID, d)
			default:
				choice := oneOf(random, options).Choice
				refused = fast.Choose(choice)
				g, err = scene.Choose(g, choice)
			}
			got := fast.Group()
			got.Log, got.Table.Result = g.Log, g.Table.Result
			if fmt.Sprint(refused) != fmt.Sprint(err) || !reflect.DeepEqual(got, g) {
				t.Fatalf("seed %d, step %d: %v against %v\n%+v\n%+v", seed, step, refused, err, got.Table.Challenge, g.Table.Challenge)
			}
		}
	}
}

func TestRandomConflicts(t *testing.T) {
	t.Parallel()
	const batch = 500
	for first := uint64(0); first < 4*batch; first += batch {
		t.Run(fmt.Sprint("seeds from ", first), func(t *testing.T) {
			t.Parallel()
			playConflicts(t, first, first+batch)
		})
	}
}

func playConflicts(t *testing.T, from, to uint64) {
	for seed := from; seed < to; seed++ {
		random := rand.New(rand.NewPCG(seed, 3))
		g, plan := randomGroup(random)
		g, err := scene.Start(g, plan, random.Perm)
		if err != nil {
			t.Fatal(seed, err)
		}
		earlier := playRandomly(t, random, g, 1+random.IntN(3))
		file := saved(t, earlier)
		var loaded Group
		if err := json.Unmarshal([]byte(file), &loaded); err != nil || !reflect.DeepEqual(loaded, earlier) {
			equal(t, "saved and loaded", loaded, earlier)
			t.Fatal(seed, err)
		}
		// Every twentieth Conflict is a long one.
		turns := 1
		if seed%20 == 0 {
			turns = 20
		}
		g = playRandomly(t, random, earlier, turns)
		g, err = scene.End(g, Side(random.IntN(2)))
		if err != nil {
			t.Fatal(seed, err)
		}
		if saved(t, earlier) != file {
			t.Fatalf("seed %d: later play changed an earlier state", seed)
		}
		for _, line := range g.Log.Lines() {
			if strings.Contains(line.Text, secretAnswer) || strings.Contains(line.Text, "%!") {
				t.Fatalf("seed %d: the log says %q", seed, line.Text)
			}
		}
	}
}

func TestDamagedTablesCanStillBePlayed(t *testing.T) {
	t.Parallel()
	values := regexp.MustCompile(`:(-?\d+|"(Ada|Bo|Cy|Di|adversary|bold|edge|vigor|skill|split|affliction)")`)
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 4))
		g, plan := randomGroup(random)
		g, _ = scene.Start(g, plan, random.Perm)
		file := values.ReplaceAllStringFunc(saved(t, playRandomly(t, random, g, 6)), func(value string) string {
			switch {
			case random.IntN(6) > 0:
				return value
			case value[1] == '"':
				return oneOf(random, []string{`:""`, `:"Ada"`, `:"adversary"`, `:"gone"`})
			}
			return oneOf(random, []string{":-1000000", ":-1", ":0", ":7", ":1000000"})
		})
		var damaged Group
		if json.Unmarshal([]byte(file), &damaged) != nil {
			continue
		}
		for range 20 {
			stage := scene.Look(damaged)
			stage.Outcome()
			if stage.Turn() != nil && stage.Turn().Out() {
				t.Fatalf("seed %d: the turn is with someone who is out", seed)
			}
			damaged, _ = randomMove(random, damaged, stage)
			if random.IntN(3) == 0 {
				damaged, _ = scene.Apply(damaged)
			}
		}
		if ended, _ := scene.End(damaged, NoSide); ended.Table.Conflict.Running() {
			t.Fatalf("seed %d: the Conflict cannot be ended", seed)
		}
	}
}

// withOtherSecrets changes everything that the room may not see.
func withOtherSecrets(g Group) Group {
	g.Table.Challenge.Attribute = scene.Look(g).Attribute()
	g = g.Logging("Wits 9")
	g.Table.Conflict.Plan.Notes = "other notes"
	g.Table.Conflict.Order = engine.Map(g.Table.Conflict.Order, func(card Combatant) Combatant {
		if !card.Role.Player() {
			scores := Attributes{Mind: 41, Body: 42, Charm: 43}
			if used := g.Table.Challenge.Attribute; card.ID == g.Table.Conflict.Turn {
				scores = scores.With(used, card.Own.Attributes.Score(used)) // an attacker's is announced
			}
			card.Set, card.Own.Attributes = Defenses{Vigor: 71, Wits: 72, Nerve: 73}, scores
		}
		return card
	})
	g.Characters = engine.Map(g.Characters, func(c Character) Character {
		c.Notes, c.Secrets = "other notes", engine.Map(c.Secrets, func(s Secret) Secret {
			return Secret{Question: s.Question, Answer: "other"}
		})
		return c
	})
	return g
}

func TestTheRoomSeesNoSecretAfterAnyStep(t *testing.T) {
	t.Parallel()
	sums := regexp.MustCompile(`(Vigor|Wits|Nerve) \d|` + secretAnswer)
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 6))
		g, plan := randomGroup(random)
		g, _ = scene.Start(g, plan, random.Perm)
		playWatched(t, random, g, 8, func(g Group) {
			public := scene.Publish(g)
			if other := scene.Publish(withOtherSecrets(g)); !reflect.DeepEqual(public, other) {
				t.Fatalf("seed %d: the room sees %+v, but with other secrets %+v", seed, public, other)
			}
			if sums.MatchString(fmt.Sprint(public, g.Log.Story())) {
				t.Fatalf("seed %d: the room sees %+v, and the story is %v", seed, public, g.Log.Story())
			}
		})
	}
}
