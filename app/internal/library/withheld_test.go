package library_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/game/merge"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/library"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

type schemaLaptop = laptop[schema.Rules, schema.Character, schema.Table]

func sword(rating int, trouble string) schema.Condition {
	return schema.Condition{Name: "Sword", Gear: true, Rating: rating, Trouble: trouble}
}

func carrying(t *testing.T, gear ...schema.Condition) *schemaLaptop {
	c := schema.NewCharacter(schema.Rules{}, "bo")
	c.Name, c.Conditions = "Bo", gear
	return newLaptop(t, schemagame.Game, schema.Rules{}, c)
}

func schemaAtHome(t *testing.T, path string) *schemaLaptop {
	player := newLaptop(t, schemagame.Game, schema.Rules{})
	player.take(path)
	return player
}

// A sheet has no place for the trouble of a piece of gear.
func TestGearStaysAsTheTableLeftIt(t *testing.T) {
	t.Parallel()
	type gear = []schema.Condition
	routes := map[string]func(*testing.T, *schemaLaptop) string{
		"sheet": func(_ *testing.T, guide *schemaLaptop) string {
			return guide.typeInto(guide.print(fillable), typed{"player": "Kim"})
		},
		"file": func(t *testing.T, guide *schemaLaptop) string { return schemaAtHome(t, guide.send(false)).send(false) },
		"sheet, then file": func(t *testing.T, guide *schemaLaptop) string {
			return schemaAtHome(t, guide.print(page.Options{})).send(false)
		},
	}
	for name, test := range map[string]struct{ sent, since gear }{
		"twins":       {gear{sword(3, "Snaps"), sword(1, "")}, gear{sword(3, "Snaps"), sword(1, "")}},
		"other twins": {gear{sword(1, ""), sword(3, "Snaps")}, gear{sword(1, ""), sword(3, "Snaps")}},
		"troubled":    {gear{sword(2, "")}, gear{sword(3, "Snaps")}},
		"thrown away": {gear{sword(3, "Snaps")}, nil},
		"mended":      {gear{sword(3, "Snaps")}, gear{sword(3, "")}},
	} {
		for route, travel := range routes {
			t.Run(name+" by "+route, func(t *testing.T) {
				guide := carrying(t, test.sent...)
				reply := travel(t, guide)
				guide.change(func(c *schema.Character) { c.Conditions = test.since })
				guide.takeUnasked(reply)
				same(t, test.since, guide.character().Conditions)
			})
		}
	}
}

func TestGearThatIsChangedOnASheetKeepsItsTrouble(t *testing.T) {
	t.Parallel()
	guide := carrying(t, sword(3, "Snaps"))
	for _, gear := range [][]schema.Condition{{sword(2, "Snaps")}, nil} {
		player := schemaAtHome(t, guide.print(page.Options{}))
		player.change(func(c *schema.Character) {
			c.Conditions = engine.AllEdited(gear, func(piece *schema.Condition) { piece.Trouble = "" })
		})
		guide.takeUnasked(player.send(false))
		same(t, gear, guide.character().Conditions)
	}
}

func TestATroubleThatIsClearedAtHomeTravels(t *testing.T) {
	t.Parallel()
	guide := carrying(t, sword(3, "Snaps"))
	player := schemaAtHome(t, guide.send(false))
	player.change(func(c *schema.Character) { c.Conditions = []schema.Condition{sword(3, "")} })
	guide.takeUnasked(player.send(false))
	same(t, []schema.Condition{sword(3, "")}, guide.character().Conditions)
}

func TestAnUntouchedSheetChangesNoDetailThatItLacks(t *testing.T) {
	guide := withIlse(t)
	guide.change(func(c *rosette.Character) {
		c.Edges = []rosette.Edge{{Pick: engine.Pick{Name: "Sworn", Choice: "to Bo"}}, {Pick: engine.Pick{Name: "Sworn", Choice: "to Cy"}}}
	})
	other := carrying(t)
	other.change(func(c *schema.Character) {
		c.Descent = engine.Pick{Name: "Selkie", Choice: "grey"}
		c.Fields = []schema.FieldPick{{Pick: engine.Pick{Name: "Sailing", Choice: "rivers"}, Rating: 2, Skills: []schema.SkillPick{
			{Pick: engine.Pick{Name: "Knots", Choice: "wet", Detail: "one-handed"}},
		}}}
	})
	for _, options := range []page.Options{{}, fillable} {
		_, first := guide.take(guide.print(options))
		_, second := other.take(other.print(options))
		for _, outcome := range []library.Outcome{first, second} {
			if outcome.Result != library.AlreadyThere {
				t.Errorf("%s has changed: %q", outcome.Name, changes(outcome.Merge.Changes))
			}
		}
	}
}

func TestADetailDoesNotPassToAnotherEntry(t *testing.T) {
	t.Parallel()
	guide := carrying(t)
	guide.change(func(c *schema.Character) { c.Descent = engine.Pick{Name: "Selkie", Choice: "grey"} })
	player := schemaAtHome(t, guide.print(page.Options{}))
	player.change(func(c *schema.Character) { c.Descent = engine.Pick{Name: "Troll"} })
	guide.takeUnasked(player.send(false))
	same(t, engine.Pick{Name: "Troll"}, guide.character().Descent)
}

func answering(answers ...string) func(*rosette.Character) {
	return func(c *rosette.Character) {
		c.Secrets = slices.Clone(c.Secrets)
		for i, answer := range answers {
			c.Secrets[i].Answer = answer
		}
	}
}

func answersOf(l *rosetteLaptop) []string {
	return engine.Map(l.character().Secrets, func(s rosette.Secret) string { return s.Answer })
}

func TestAnAnswerThatIsClearedAtHomeTravelsOnlyInAFileWithAnswers(t *testing.T) {
	guide := withIlse(t)
	player := atHome(t, guide.send(true))
	for _, cleared := range [][]string{{"", "Odo"}, {"", ""}} {
		before := answersOf(guide)
		player.change(answering(cleared...))
		// Printing a file again leaves its answers out, whatever the file had.
		reprinted := player.groupIn(player.Read(player.send(true)))
		alone := atHome(t, player.send(true))
		alone.do(reprinted, nil)
		for _, path := range []string{player.send(false), player.print(page.Options{}), alone.print(page.Options{})} {
			guide.takeUnasked(path)
			same(t, before, answersOf(guide))
		}
		guide.takeUnasked(player.send(true))
		same(t, cleared, answersOf(guide))
	}
}

func TestAnAnswerThatThePlayerNeverHadIsNotCleared(t *testing.T) {
	guide := withIlse(t)
	guide.takeUnasked(atHome(t, guide.send(false)).send(true))
	same(t, []string{"Bribes", "Odo"}, answersOf(guide))
}

func TestAnAnswerThatIsClearedAtHomeAndChangedAtTheTableIsAsked(t *testing.T) {
	guide := withIlse(t)
	player := atHome(t, guide.send(true))
	player.change(answering(""))
	guide.change(answering("Blackmail"))
	asked, _ := guide.take(player.send(true))
	same(t, []string{"Blackmail", "Odo"}, answersOf(guide))
	if asked == nil || len(asked.By(merge.Both)) != 1 || strings.Contains(merge.Whole(asked.Changes), "Blackmail") {
		t.Error("there is no clash, or it quotes the answer")
	}
}

// A sheet's ledger has only its sums.
func TestEachPurchaseOnASheetOrAtTheTableIsPaidOnce(t *testing.T) {
	t.Parallel()
	buying := func(name string) func(*rosette.Character) {
		return func(c *rosette.Character) {
			bought := campaign.XP{Points: -2, For: "Buys " + name, Gained: campaign.Item{Sort: "skill", Pick: engine.Pick{Name: name}}}
			c.Skills, c.XP = engine.With(c.Skills, rosette.Skill{Name: name}), engine.With(c.XP, bought)
		}
	}
	for atTable, want := range map[string]int{"Oars": -2, "Knots": -4, "Knots Oars": -4} {
		t.Run(atTable, func(t *testing.T) {
			player := withIlse(t)
			guide := atHome(t, player.send(false))
			player.change(buying("Oars"))
			for name := range strings.FieldsSeq(atTable) {
				guide.change(buying(name))
			}
			for _, path := range []string{player.print(page.Options{}), player.send(false)} {
				guide.takeUnasked(path)
				same(t, want, guide.character().XP.Unspent())
			}
		})
	}
}
