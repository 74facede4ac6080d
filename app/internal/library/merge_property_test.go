package library_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
	"github.com/tentfold/tentfold/engine/schema"
)

// edit changes one line of a character, in Tentfold or on its sheet. No two edits of one round touch the same line.
type edit[C any] struct {
	apply func(*C)
	// typing is nil for what a sheet has no field for. It reports whether there was room.
	typing func(sheetFields) bool
}

type sheetFields struct {
	fields []page.Field
	values typed
}

// over types in the first field whose name matches a pattern and that holds old.
func (s sheetFields) over(pattern, old, text string) bool {
	named := regexp.MustCompile("^" + pattern + "$")
	for _, field := range s.fields {
		if _, used := s.values[field.Name]; !used && field.Value == old && named.MatchString(string(field.Name)) {
			s.values[field.Name] = text
			return true
		}
	}
	return false
}

func typing(pattern, old, text string) func(sheetFields) bool {
	return func(s sheetFields) bool { return s.over(pattern, old, text) }
}

// listEdits add two lines to a list, and reword or remove each that it has.
func listEdits[C any, E comparable](
	random *rand.Rand, c C, in func(*C) *[]E, pattern string, shown func(E) string, fresh func() E,
) (edits []edit[C]) {
	for range 2 {
		added := fresh()
		edits = append(edits, edit[C]{func(c *C) { *in(c) = engine.With(*in(c), added) }, typing(pattern, "", shown(added))})
	}
	for _, old := range *in(&c) {
		switch other := fresh(); random.IntN(4) {
		case 0:
			edits = append(edits, edit[C]{
				func(c *C) { *in(c) = engine.Without(*in(c), slices.Index(*in(c), old)) }, typing(pattern, shown(old), ""),
			})
		case 1:
			edits = append(edits, edit[C]{
				func(c *C) { *in(c) = engine.Replaced(*in(c), slices.Index(*in(c), old), other) },
				typing(pattern, shown(old), shown(other)),
			})
		}
	}
	return edits
}

func textEdit[C any](c C, in func(*C) *string, pattern, text string) edit[C] {
	return edit[C]{func(c *C) { *in(c) = text }, typing(pattern, *in(&c), text)}
}

func notesEdits[C any](c C, in func(*C) *string, word func() string) (edits []edit[C]) {
	for range 2 {
		line := word()
		edits = append(edits, edit[C]{func(c *C) { *in(c) = engine.Join("\n", *in(c), line) }, func(s sheetFields) bool {
			s.values[page.NotesField] = engine.Join("\n", cmp.Or(s.values[page.NotesField], *in(&c)), line)
			return true
		}})
	}
	return edits
}

func rosetteEdits(random *rand.Rand, c rosette.Character, word func() string) []edit[rosette.Character] {
	type character = rosette.Character
	question, answer, bond := c.Secrets[0].Question+" "+word(), word(), word()
	return slices.Concat(
		listEdits(random, c, func(c *character) *[]rosette.Skill { return &c.Skills }, `skill \d+`,
			func(s rosette.Skill) string { return s.Name }, func() rosette.Skill { return rosette.Skill{Name: word()} }),
		listEdits(random, c, func(c *character) *[]rosette.Quirk { return &c.Quirks }, `quirk \d+`,
			func(q rosette.Quirk) string { return q.Name }, func() rosette.Quirk { return rosette.Quirk{Name: word()} }),
		listEdits(random, c, func(c *character) *[]rosette.Resource { return &c.Resources }, `resource \d+`, rosette.Resource.Label,
			func() rosette.Resource {
				return rosette.Resource{Pick: engine.Pick{Key: "favor", Name: "Favor", Choice: word()}}
			}),
		listEdits(random, c, func(c *character) *[]rosette.Setback { return &c.Setbacks }, "none", rosette.Setback.Label,
			func() rosette.Setback { return rosette.Setback{Pick: engine.Pick{Name: word()}} }),
		notesEdits(c, func(c *character) *string { return &c.Notes }, word),
		[]edit[character]{
			textEdit(c, func(c *character) *string { return &c.Appearance }, "appearance", word()),
			{func(c *character) {
				c.Secrets = slices.Clone(c.Secrets)
				c.Secrets[0].Question = question
			}, typing("secret 1", c.Secrets[0].Question, question)},
			{apply: func(c *character) {
				c.Secrets = slices.Clone(c.Secrets)
				c.Secrets[0].Answer = answer
			}},
			{func(c *character) {
				c.Ties = slices.Clone(c.Ties)
				c.Ties[0].Bond = bond
			}, typing("tie 1 bond", c.Ties[0].Bond, bond)},
		})
}

func schemaEdits(random *rand.Rand, c schema.Character, word func() string) []edit[schema.Character] {
	type character = schema.Character
	damage := c.Damage + 1
	edits := slices.Concat(
		listEdits(random, c, func(c *character) *[]string { return &c.Cues }, "none", strings.TrimSpace, word),
		listEdits(random, c, func(c *character) *[]schema.BackgroundPick { return &c.Backgrounds }, `background \d+`,
			schema.BackgroundPick.Label, func() schema.BackgroundPick { return schema.BackgroundPick{Pick: engine.Pick{Name: word()}} }),
		notesEdits(c, func(c *character) *string { return &c.Notes }, word),
		[]edit[character]{
			textEdit(c, func(c *character) *string { return &c.Coin }, "coin", word()),
			{apply: func(c *character) { c.Damage = damage }},
		})
	for _, name := range []string{"Hurt", "Fatigued"} {
		if i := slices.IndexFunc(c.Conditions, func(held schema.Condition) bool { return held.Name == name }); i < 0 {
			edits = append(edits, edit[character]{func(c *character) {
				c.Conditions = engine.With(c.Conditions, schema.Condition{Name: name, Rating: 2})
			}, typing(`condition \d+`, "", name+" 2")})
		}
	}
	for i, field := range c.Fields[:3] {
		rating, skill, row := field.Rating%3+1, word(), fmt.Sprint("field ", i+1)
		edits = append(edits, edit[character]{func(c *character) {
			c.Fields = slices.Clone(c.Fields)
			c.Fields[i].Rating = rating
		}, typing(row+" rating", strconv.Itoa(field.Rating), strconv.Itoa(rating))}, edit[character]{func(c *character) {
			c.Fields = slices.Clone(c.Fields)
			c.Fields[i].Skills = engine.With(c.Fields[i].Skills, schema.SkillPick{Pick: engine.Pick{Name: skill}})
		}, typing(row+` skill \d+`, "", skill)})
	}
	return edits
}

// anyOrder is a character with each list and each text's lines sorted, and without its ledger and lineage.
func anyOrder[C campaign.Character[C]](c C) any {
	who := c.Who()
	who.XP, who.Lineage = nil, campaign.Lineage{}
	data, _ := json.Marshal(c.WithProfile(who))
	var tree any
	_ = json.Unmarshal(data, &tree)
	var sorted func(any) any
	sorted = func(node any) any {
		switch node := node.(type) {
		case string:
			return slices.Sorted(strings.SplitSeq(node, "\n"))
		case []any:
			return slices.Sorted(slices.Values(engine.Map(node, func(item any) string { return fmt.Sprint(sorted(item)) })))
		case map[string]any:
			for key, value := range node {
				node[key] = sorted(value)
			}
		}
		return node
	}
	return sorted(tree)
}

type travelling[R any, C campaign.Character[C], T any] struct {
	game     game.Game[R, C, T]
	rules    R
	sessions campaign.SessionRules[R, C, T]
	start    func(*rand.Rand) C
	edits    func(*rand.Rand, C, func() string) []edit[C]
}

// weeks plays a session a week. Each side edits the character, either may enter the session's XP first, and then it comes back.
func (k travelling[R, C, T]) weeks(t *testing.T, seed uint64, bySheet bool) {
	random, words := rand.New(rand.NewPCG(seed, 19)), 0
	word := func() string {
		words++
		return fmt.Sprintf("Word%dx", words)
	}
	guide, player := newLaptop(t, k.game, k.rules), newLaptop(t, k.game, k.rules)
	maker, other := guide, player
	if !bySheet && seed%2 == 0 {
		maker, other = player, guide
	}
	maker.do(maker.open.Now().Putting(campaign.WithID(k.start(random), "traveller")), nil)
	other.take(maker.send(true))
	pay := k.sessions.Pay(k.rules).Points
	for week := 1; week <= 3; week++ {
		today := campaign.Date(fmt.Sprintf("2031-03-%02d", 7*week))
		guide.do(k.sessions.Start(guide.open.Now(), today))
		ended, entered := random.IntN(2) == 0, random.IntN(3) > 0
		sheet := sheetFields{values: typed{}}
		var path string
		if bySheet {
			path = guide.print(page.Options{Fillable: true})
			for _, p := range k.game.Sheet(k.rules, guide.character()).Pages(page.Options{Fillable: true}) {
				sheet.fields = append(sheet.fields, p.Fields()...)
			}
			if entered {
				sheet.values[page.XPField] = strconv.Itoa(guide.character().Who().XP.Unspent() + pay)
			}
		} else if entered {
			player.do(player.open.Now().EndingOwnSession(k.sessions, today))
		}
		if ended {
			guide.do(k.sessions.End(guide.open.Now()))
		}

		want := guide.character()
		for _, e := range k.edits(random, want, word) {
			switch side := random.IntN(3); {
			case side == 0:
				guide.change(e.apply)
			case side == 1 && !bySheet:
				player.change(e.apply)
			case side == 1 && e.typing != nil && e.typing(sheet):
			default:
				continue
			}
			e.apply(&want)
		}
		if bySheet {
			path = guide.typeInto(path, sheet.values)
		} else {
			path = player.send(true)
		}
		for range 2 {
			guide.takeUnasked(path)
			if diff := gocmp.Diff(anyOrder(want), anyOrder(guide.character())); diff != "" {
				t.Fatalf("week %d (-want +got):\n%s", week, diff)
			}
		}
		if !ended {
			guide.do(k.sessions.End(guide.open.Now()))
		}
		if xp := guide.character().Who().XP; xp.Unspent() != week*pay {
			t.Fatalf("after %d sessions the ledger is %+v", week, xp)
		}
		if !bySheet {
			player.takeUnasked(guide.send(true))
			if diff := gocmp.Diff(anyOrder(guide.character()), anyOrder(player.character())); diff != "" {
				t.Fatalf("week %d, back at home (-want +got):\n%s", week, diff)
			}
			if xp := player.character().Who().XP; xp.Unspent() != week*pay {
				t.Fatalf("after %d sessions the ledger at home is %+v", week, xp)
			}
		}
	}
}

func (k travelling[R, C, T]) test(t *testing.T) {
	t.Parallel()
	for seed := range uint64(propertySeeds) {
		t.Run(fmt.Sprint("file ", seed), func(t *testing.T) { k.weeks(t, seed, false) })
		if seed%3 == 0 {
			t.Run(fmt.Sprint("sheet ", seed), func(t *testing.T) { k.weeks(t, seed, true) })
		}
	}
}

const propertySeeds = 6

func TestEveryChangeThatDoesNotClashSurvivesAndEachSessionIsPaidOnce(t *testing.T) {
	t.Parallel()
	t.Run("Rosette", travelling[rosette.Rules, rosette.Character, rosette.Table]{
		game: rosettegame.Game, sessions: scene.SessionRules(), edits: rosetteEdits,
		start: func(random *rand.Rand) rosette.Character {
			return rosette.Surprise(rosette.Rules{}, rosette.Character{}, random, nil)
		},
	}.test)
	for name, rules := range map[string]schema.Rules{"Schema": {}, "Delvers": {Delvers: true}} {
		t.Run(name, travelling[schema.Rules, schema.Character, schema.Table]{
			game: schemagame.Game, rules: rules, sessions: schema.SessionRules(), edits: schemaEdits,
			start: func(random *rand.Rand) schema.Character {
				return schema.Surprise(rules, schema.NewCharacter(rules, ""), random)
			},
		}.test)
	}
}
