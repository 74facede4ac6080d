package view_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// club is a Conflict of so many PCs, on the Flood's turn. Every private text has a marker.
func club(t testing.TB, players int) (g group, ids []engine.ID) {
	plan := party().Table.Plans[0]
	plan.Notes, plan.Adversary.Skills, plan.Adversary.Afflictions = "PRIVATE-notes", nil, []string{"PRIVATE-idea"}
	plan.Adversary.Attacks = nil
	plan.Helpers = []rosette.Helper{{NPC: rosette.NPC{Name: "PRIVATE-helper"}, Levels: 3}}
	plan.Adversary.Resources = []engine.Pick{{Name: "Favor", Choice: "PRIVATE-favor"}}
	for i := range players {
		c := pc(fmt.Sprintf("P%02d", i+1), 2, 3, 2, "Armor", "Extra Quick")
		c.Notes, c.Secrets[0].Answer = "PRIVATE-"+c.Name, "PRIVATE-answer"
		c.Ties = []rosette.Tie{{With: fmt.Sprintf("P%02d", (i+1)%players+1), Bond: "friend"}}
		g, ids = g.Putting(c), append(ids, c.ID)
	}
	g, err := scene.Start(scene.Keeping(g, plan), plan, rand.New(rand.NewPCG(1, 1)).Perm)
	equal(t, "the refusal", err, nil)
	g, err = scene.GiveTurn(g, "adversary")
	equal(t, "the refusal", err, nil)
	return g, ids
}

func TestSevenPlayersAnswerACrisisAtOnce(t *testing.T) {
	start, ids := club(t, 7)
	// Each PC has Vigor 4, Wits 3 and Nerve 4, against a Bold 6 with an Edge.
	answers := []struct{ taps, clicks []string }{
		{[]string{"Vigor 4"}, []string{"P01 Vigor"}},
		{[]string{"Vigor 4", "Boost", "Law"}, []string{"P02 Vigor", "P02 boost: Law"}},
		{[]string{"Wits 3", "Block the Edge", "Armor"}, []string{"P03 Wits", "P03 block: Armor"}},
		{[]string{"Nerve 4", "Take an Affliction"}, []string{"P04 Nerve", "P04 takes an Affliction"}},
		{[]string{"Nerve 4", "Boost", "Tidy", "6 by Charm"}, []string{"P05 Nerve", "P05 boost: Tidy", "P05 doubles Charm"}},
		{[]string{"Wits 3", "Boost", "More…", "Reveal Secret: Why?"}, []string{"P06 Wits", "P06 automatic-success: Reveal Secret: Why?"}},
		{[]string{"Vigor 4", "Boost", "Extra Quick"}, []string{"P07 Vigor", "P07 boost: Extra Quick"}},
	}
	laptop, alone := webtest.Serve(t, rosettegame.Game, start, 1, true), viewtest.NewTable(start, 1)
	both := func(names ...string) {
		for _, name := range names {
			alone.Press(t, guide(alone.Group(), rview.Looking{}), name)
			laptop.Guide(func(h *engine.History[group], d view.Dispatcher[group]) {
				_, err := d.Use(viewtest.Named[group](t, guide(h.Now(), rview.Looking{}, ids...), name), view.Entered{})
				equal(t, "the refusal", err, nil)
			})
		}
	}
	browser := webtest.NewBrowser(t)
	all := engine.Map(ids, func(id engine.ID) *webtest.Phone {
		phone := browser.Phone(laptop.Link)
		phone.Tap(string(id))
		return phone
	})
	both("Bold", "Edge", "Crisis")
	var players sync.WaitGroup
	for i, phone := range all {
		players.Go(func() {
			phone.See("Flood brings on a crisis", "Body 6, Bold, an Edge.")
			for _, tap := range answers[i].taps {
				if tap == "Boost" {
					phone.See("could raise") // until then, only a Tie's button starts with that word
				}
				phone.Tap(tap)
			}
			if i == 3 {
				phone.Type("Name of the Affliction", "Soaked")
				webtest.Await(t, "the name arrives", func() bool {
					target, _ := scene.Look(laptop.Group()).Target("P04")
					return target.Affliction == "Soaked"
				})
			}
			phone.CheckFit()
			phone.Tap("Done")
			phone.See("Your answer is in.")
		})
	}
	players.Wait()
	for _, answer := range answers {
		for _, name := range answer.clicks {
			alone.Press(t, guide(alone.Group(), rview.Looking{}), name)
		}
	}
	alone.Enter(t, guide(alone.Group(), rview.Looking{}), "P04 names the Affliction", view.Entered{Text: "Soaked"})
	both("Apply")
	all[3].See("the Affliction “Soaked”")

	stress := engine.Map(laptop.Group().Characters, func(c rosette.Character) int { return c.Marks.Stress })
	equal(t, "their Stress", stress, []int{2, 0, 1, 1, 2, 0, 0})
	saved := func(g group) string {
		data, err := json.MarshalIndent(g, "", " ")
		equal(t, "the error", err, nil)
		return string(data)
	}
	equal(t, "the group, beside that of the laptop alone", saved(laptop.Group()), saved(alone.Group()))
}

func TestATelevisionShowsThirteenPlayersWithoutScrolling(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	start, _ := club(t, 13)
	start.Sessions = []campaign.Session{{}}
	start, err := scene.Sweep(start, rosette.Vigor)
	equal(t, "the refusal", err, nil)
	tv := webtest.NewBrowser(t).Phone(webtest.Serve(t, rosettegame.Game, start, 1, true).Link)
	tv.Tap("Just watch")
	tv.See("Flood")
	tv.Do(chromedp.EmulateViewport(1280, 720))
	webtest.Await(t, "the table fits the screen", func() bool {
		return webtest.Evaluate[bool](tv, "innerWidth === 1280 && document.documentElement.scrollHeight <= 720")
	})
}

func TestCrowdPlaysRosette(t *testing.T) {
	start, ids := club(t, 40)
	start, err := scene.SummonUnseen(start, "spy", start.Table.Plans[0].Helpers[0])
	equal(t, "the refusal", err, nil)
	crowd := webtest.Crowd[group]{
		Laptop: webtest.Serve(t, rosettegame.Game, start, 1, true), Players: ids, Words: []string{"Shaken", "<b>", "Edge"},
		Private: regexp.MustCompile(`PRIVATE-\w+`), MayRead: func(id engine.ID) []string { return []string{"PRIVATE-" + string(id)} },
		Move: func(g group, d view.Dispatcher[group], random *rand.Rand) {
			// The guide says nothing private aloud, and goes on with whatever is next.
			panel := rview.TrackerOf(g, rview.Looking{}, func(engine.ID) bool { return true }).Panel
			next := rview.Control{Label: "Back to the Flood", Action: rview.Play("Back", view.With(scene.GiveTurn, "adversary"))}
			open := engine.Where(slices.Concat(panel.At.Controls, panel.Boost.Controls, panel.Edge.Controls,
				[]rview.Control{panel.Prompt.Main, panel.Pass, next}), rview.Control.Enabled)
			_, _ = d.Use(open[random.IntN(len(open))], view.Entered{}) // the Flood may be out
		},
	}
	crowd.Run(1, 5)
}

func BenchmarkFortyPagesUnderAttack(b *testing.B) {
	g, ids := club(b, 40)
	g, err := scene.Sweep(g, rosette.Vigor)
	equal(b, "the refusal", err, nil)
	for b.Loop() {
		pages := rview.PagesOf(g)
		pages.Room()
		for _, id := range ids {
			pages.Player(view.Seat{Character: id, Guided: true})
		}
	}
}
