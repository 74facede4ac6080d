package view_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

type laptop = webtest.Laptop[schema.Group]

// guide uses controls of the board, by their names.
func guide(l *laptop, names ...string) {
	l.Helper()
	for _, name := range names {
		l.Guide(func(h *engine.History[schema.Group], d view.Dispatcher[schema.Group]) {
			if _, err := d.Use(viewtest.Named[schema.Group](l, schemaview.GuideOf(h.Now(), schemaview.Viewer{}), name),
				view.Entered{}); err != nil {
				l.Errorf("%s: %v", name, err)
			}
		})
	}
}

// sweep has Odile lead a sweep in which Mayhem is a feint.
func sweep(t *testing.T) schema.Group {
	p := play(t)
	p.press("Call Harbour fog", "Sweep")
	g, err := schema.SetFeint(p.Group(), "mayhem", 0, true)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestARollIsPlayedFromPhonesAsOnTheLaptop(t *testing.T) {
	const seed = 1
	l := webtest.Serve[schema.Rules, schema.Character, schema.Table](t, schemagame.Game, sweep(t), seed, true)
	browser := webtest.NewBrowser(t)
	odile, tobiah := browser.Phone(l.Link), browser.Phone(l.Link)
	odile.Tap("Odile Varn")
	tobiah.Tap("Tobiah Quill")
	webtest.Await(t, "both pages follow the table", func() bool {
		taken := l.Server.Seats().Taken
		return len(taken) == 2 && taken[0].Connected && taken[1].Connected
	})
	odile.See("Your roll", "Mayhem")
	odile.CheckFit()
	tobiah.Tap("Help Odile Varn")
	tobiah.Tap("Observation", "Throw my die")
	tobiah.CheckFit()
	odile.Tap("On to the dice", "Sneak 2", "Harbour fog 2", "Throw 4 dice", "Keep these dice")
	odile.See("Spend your dice")
	odile.CheckFit()
	odile.Tap("Affliction", "Done")
	odile.See("Over to the guide")
	guide(l, "Reveal the feints", "Finish the roll")
	tobiah.See("Only a feint: Mayhem", "Tobiah Quill helps")
	tobiah.Tap("Reward Odile Varn")

	p := game{t, viewtest.NewTable(sweep(t), seed), &schemaview.Viewer{}}
	helper, _ := p.Group().Character("tobiah-quill")
	helped, _ := schema.Assist(p.Group(), helper.ID, schema.AssistingPool(p.Group(), helper), "observation")
	p.Amend(helped)
	p.press("Throw it here, with its reroll", "Sneak 2", "Call Harbour fog", "Throw 4 dice", "Skip the reroll", "Affliction",
		"Step: Result",
		"Reveal the feints", "Finish the roll")
	p.Press(t, p.board().Party.Cards[1].Cue, "Reward Odile Varn")
	if difference := viewtest.Difference(p.Group(), l.Group()); difference != "" {
		t.Errorf("the laptop's group and the phones' %s", difference)
	}
}

func TestTheBoardShowsWhoIsStillDeciding(t *testing.T) {
	p := play(t)
	p.viewer.OnPhone = func(engine.ID) bool { return true }
	if board := p.board(); board.Roller.Next.Title != "Waiting for Odile Varn" || board.Roller.EnterPresses || board.Panel.Entering {
		t.Errorf("the board asks %+v", board.Roller.Next)
	}
	page := func() viewtest.View {
		return schemaview.PagesOf(p.Group()).Player(view.Seat{Character: "odile-varn", Guided: true}).Now
	}
	for _, tap := range []string{"On to the dice", "I rolled real dice", "Minus", "Minus", "Blank", "Blank", "Plus", "Spend the dice",
		"Injury", "Done"} {
		p.Press(t, page(), tap)
	}
	p.asks("Odile Varn is done", "Finish the roll")
}

func TestCrowdOfForty(t *testing.T) {
	for _, delvers := range []bool{false, true} {
		t.Run(fmt.Sprint("delvers ", delvers), func(t *testing.T) {
			g := sample(t)
			g.Rules.Delvers = delvers
			var players []engine.ID
			for i := range 40 {
				players = append(players, engine.ID(fmt.Sprint("player-", i)))
			}
			g.Characters = schema.Party(schema.Group{Rules: g.Rules}, players, rand.New(rand.NewPCG(1, 2)))
			for i := range g.Characters {
				c := &g.Characters[i]
				c.Notes, c.LuckSpent = "PRIVATE-notes", 2
				c.Conditions = engine.With(c.Conditions, schema.Condition{Name: "In debt", Rating: 1, Note: "PRIVATE-" + string(c.ID)})
			}
			g.Table.Scenery = []schema.Condition{{Name: "Fog", Rating: 2, Note: "PRIVATE-scenery", Trouble: "PRIVATE-trouble"}}
			g.Table.Foes = []schema.Foe{{ID: "foe-1", Name: "Wolf", Pool: 30, Note: "PRIVATE-foe"}}
			g.Table.Kept = []schema.Foe{{Name: "PRIVATE-kept"}}
			g.Table.Prepared = []schema.Reference{{Entry: engine.Entry{Key: "plan", Name: "PRIVATE-plan", Summary: "PRIVATE-notes"},
				Once: true}}
			g.Table.Roll.Teamwork = true
			g = g.LoggingWorking("PRIVATE-log")
			crowd := webtest.Crowd[schema.Group]{
				Laptop: webtest.Serve[schema.Rules, schema.Character, schema.Table](t, schemagame.Game, g, 1, true), Players: players,
				Private: regexp.MustCompile(`PRIVATE-[a-z]+(-\d+)?`), Words: []string{"Dazed", "Hurt 1", "PRIV", "Wet 2 on Wolf"},
				MayRead: func(who engine.ID) []string { return []string{"PRIVATE-" + string(who)} },
				Move: func(g schema.Group, d view.Dispatcher[schema.Group], random *rand.Rand) {
					board := schemaview.GuideOf(g, schemaview.Viewer{})
					controls := append([]schemaview.Control{board.Roller.Next.Main, board.Roller.Next.Main}, board.Stakes.Scenes...)
					controls = append(controls, board.Stakes.Dangers.Tiles[random.IntN(10)].Click, board.Party.Cards[random.IntN(6)].Pick)
					_, _ = d.Use(controls[random.IntN(len(controls))], view.Entered{}) // the guide may be refused, as anyone may
				},
			}
			crowd.Run(1, 2)
		})
	}
}
