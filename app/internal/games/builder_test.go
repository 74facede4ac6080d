package games_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

// newcomer has made a character, and named it.
func newcomer[G any](laptop *webtest.Laptop[G], name string) *webtest.Visitor {
	v := laptop.Visit()
	v.Press("New character")
	v.Press("Keep Name", name)
	return v
}

func TestNoPageOfTheBuilderHoldsAnythingPrivate(t *testing.T) {
	group := rosetteWithSecrets(t)
	group = rosettegame.Game.Linked(group, group)
	group.Characters[1].XP = group.Characters[1].XP[:1]
	// Reading a group is what cleans its portraits.
	stored, err := rosettegame.Game.Format().WriteGroup(group)
	if err != nil {
		t.Fatal(err)
	}
	read, err := games.List.Read(stored)
	if err != nil {
		t.Fatal(err)
	}
	group = groupIn(t, rosettegame.Game, read)
	laptop := webtest.Serve(t, rosettegame.Game, group, 1, false)
	v := laptop.Seat("1")
	v.Follow("Edit, spend XP")
	v.See("never typed here")
	for _, link := range slices.Concat(v.Page.Links(), v.Follow("Spend XP").Links()) {
		address, sent := link.Address, []string(nil)
		laptop.Ahead.Add(int64(time.Second))
		if strings.Contains(address, "open=") {
			address += "&kind=(all)"
		}
		if strings.Contains(address, "format=file") {
			sent = []string{marker("ledger")} // as Send does, a file holds its character's whole ledger
		}
		if got := v.Get(address); got.Status != http.StatusOK || !slices.Equal(markersIn([]byte(got.Body)), sent) {
			t.Errorf("%s gives %d, and holds %v", address, got.Status, markersIn([]byte(got.Body)))
		}
	}
	if v.Get("/sheet?as=0&format=file").URL.Path != "/characters" || v.Get("/build?as=0").URL.Path != "/characters" {
		t.Error("another player's character was served")
	}
	equal(t, group.Characters[1].Skills, characterIn(t, rosettegame.Game, []byte(v.Get("/sheet?as=1&format=file").Body)).Skills)

	// What the player was not shown must outlast their changes.
	v.Get("/build?as=1")
	v.Press("Keep The question", "Who pays you?")
	v.Follow("Choose Positive", "Make up your own")
	v.Answer("Take your own", "Night Eyes", "You see in the dark.", "Positive")
	after := laptop.Group()
	equal(t, marker("answer"), after.Characters[1].Secrets[0].Answer)
	equal(t, group.Rules.Entries, after.Rules.Entries[:len(after.Rules.Entries)-1])
	v.See("Night Eyes")
}

func TestWithNoGuideARuleIsBentAtOnce(t *testing.T) {
	laptop := webtest.Serve(t, schemagame.Game, schema.Group{}, 1, false)
	v := newcomer(laptop, "Tosca")
	v.Press("Surprise me")
	v.Follow("Choose background", "Make up your own")
	v.Answer("Take your own", "Wealth", "Rich.", "Boon")
	if !strings.Contains(v.Page.Body, `value="Rich."`) {
		t.Errorf("a refused entry was not kept:\n%s", v.Page.Text())
	}
	v.Answer("Take your own", "Pilot", "You fly.", "Boon")
	v.See("Pilot", "3 of 2, too many")
	v.Press("Bend this rule")
	v.See("Agreed at the table", "This character is legal")
	equal(t, 0, len(laptop.Group().Proposals))
}

func TestAPlayerSpendsXPAndTakesItBack(t *testing.T) {
	laptop := webtest.Serve(t, rosettegame.Game, rosette.Group{}, 1, true)
	v := newcomer(laptop, "Ana")
	v.Press("Surprise me")
	buy := func() {
		v.Get("/build?as=made-1")
		v.Follow("Spend XP", "Skill: Buy")
		v.Answer("Buy for", "Sailing")
	}
	buy()
	v.See("there is only 0 to spend")
	laptop.Guide(func(h *engine.History[rosette.Group], _ view.Dispatcher[rosette.Group]) {
		paid, _ := h.Now().Correcting("made-1", 20, "")
		h.Do(engine.Step{Label: "Award"}, paid)
	})
	before := laptop.Group().Characters[0]
	buy()
	if c := laptop.Group().Characters[0]; len(c.Skills) != 6 || c.XP.Unspent() >= 20 {
		t.Fatalf("after buying: %+v", c)
	}
	v.Press("Take back")
	equal(t, before, laptop.Group().Characters[0])
}

func TestATieOrASecretCanBeDeclined(t *testing.T) {
	laptop := webtest.Serve(t, rosettegame.Game, rosette.Group{}, 1, true)
	bo, ana := newcomer(laptop, "Bo"), newcomer(laptop, "Ana")
	ana.Press("Keep Your bond,", "rivals")
	ana.Press("Tie 1 with Bo")
	ana.Press("Secret 1 known by Bo")
	bo.Reload()
	bo.Press("Decline Ana's Secret")
	bo.Follow("Play")
	bo.Press("No, thanks")
	c := laptop.Group().Characters[1]
	equal(t, []rosette.Tie{{Bond: "rivals"}}, c.Ties)
	equal(t, []rosette.Secret{{}}, c.Secrets)
}

func TestWhatAVisitorCanMakeIsBounded(t *testing.T) {
	laptop := webtest.Serve(t, rosettegame.Game, rosette.Group{}, 1, true)
	v := laptop.Visit()
	for i := range 11 {
		laptop.Ahead.Add(int64(time.Second))
		v.Post("/new", url.Values{})
		// A second tap gives the same unnamed character.
		if v.Post("/new", url.Values{}).URL.Path == "/build" {
			v.Press("Keep Name", fmt.Sprint("Guard ", i))
		}
	}
	v.See("has made 10 characters")
	equal(t, 10, len(laptop.Group().Characters))
	v.Get("/build?as=made-1")
	v.Press("Keep Name", strings.Repeat("a", 501))
	v.See("too long to keep")
	for i := range 6 {
		laptop.Ahead.Add(int64(time.Second))
		v.Get("/build?as=made-1")
		v.Follow("Choose Positive", "Make up your own")
		v.Answer("Ask to take your own", fmt.Sprint("Gift ", i), "", "Positive")
	}
	v.See("You have made 5 requests")
}

// controlsIn lists every control, those in menus too.
func controlsIn[G any](sections []view.Section[G]) (all []view.Control[G]) {
	for _, section := range sections {
		for _, control := range view.Present(section.Controls...) {
			all = append(append(all, control), view.Present(control.Menu...)...)
		}
		all = append(all, controlsIn(section.Parts)...)
	}
	return all
}

// tapsAtRandom has two players use any control with any text. IDs must be unique, each change a step, and the group fit to save.
func tapsAtRandom[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], rules R) {
	random, words := rand.New(rand.NewPCG(1, 2)), []string{"", "Ana", "Bo", "Luck", "2", "Positive", "Boon", "Strength", "<b>"}
	group, made := campaign.Group[R, C, T]{Rules: rules}, 0
	for _, id := range []engine.ID{"a", "b"} {
		group, _ = group.Putting(g.New(rules, id)).Correcting(id, 40, "")
	}
	world := view.World{Random: random, NewID: func() engine.ID {
		made++
		return engine.ID(fmt.Sprint("made-", made))
	}}
	spots := map[engine.ID]view.Spot{}
	for range 250 {
		seat := view.Seat{Character: group.Characters[random.IntN(2)].Who().ID, Guided: random.IntN(2) == 0}
		leaf, found := g.Building(group).Leaf(seat, spots[seat.Character])
		if !found {
			t.Fatalf("a link led to %+v, which is not there", spots[seat.Character])
		}
		controls, seen := controlsIn(leaf.Sections), map[view.ID]bool{}
		for _, control := range controls {
			if seen[control.ID] {
				t.Fatalf("two controls are %q", control.ID)
			}
			seen[control.ID] = true
		}
		if random.IntN(8) == 0 {
			controls = leaf.Jumps
		}
		control := controls[random.IntN(len(controls))]
		if !control.Enabled() {
			continue
		}
		request := control.Action.Request
		if control.Action.Run != nil {
			entered := view.Entered{
				Text:    pickOf(random, words),
				Answers: engine.Map(words[:4], func(string) string { return pickOf(random, words) }),
			}
			after, err := control.Action.Run(group, view.Input{Entered: entered, World: world})
			if err != nil {
				continue
			}
			step := control.Action.Step
			if control.Action.Settle != nil {
				step, request = control.Action.Settle()
			}
			if step.Label == "" && !reflect.DeepEqual(group, after) {
				t.Fatalf("%q is no step", control.ID)
			}
			group = g.Linked(group, after)
		}
		if to, leads := request.(view.GoTo); leads {
			spots[seat.Character] = to.Spot
		}
	}
	stored, err := g.Format().WriteGroup(group)
	if err != nil {
		t.Fatal(err)
	}
	read, err := games.List.Read(stored)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, group.Proposals, groupIn(t, g, read).Proposals)
}

func TestTheBuilderBearsRandomTaps(t *testing.T) {
	tapsAtRandom(t, rosettegame.Game, rosette.Rules{Setting: rosette.Fantasy})
	tapsAtRandom(t, schemagame.Game, schema.Rules{KnackNeedsKith: true})
	tapsAtRandom(t, schemagame.Game, schema.Rules{Delvers: true})
}

func TestADoubleTapOnTakeLeadsWhereOneDoes(t *testing.T) {
	laptop := webtest.Serve(t, schemagame.Game, schema.Group{}, 1, true)
	v := newcomer(laptop, "Tosca")
	v.Follow("Choose skill", "Acrobatics")
	entry := v.Page
	once := v.Press("Take Acrobatics").URL.String()
	v.Page = entry
	equal(t, once, v.Press("Take Acrobatics").URL.String())
	v.See("You took Acrobatics")
}

func TestAnAnswerToAnotherPlayerHoldsOnlyForWhatWasRead(t *testing.T) {
	laptop := webtest.Serve(t, rosettegame.Game, rosette.Group{}, 1, true)
	bo, ana := newcomer(laptop, "Bo"), newcomer(laptop, "Ana")
	ana.Press("Keep Your bond,", "rivals")
	ana.Press("Tie 1 with Bo")
	ana.Press("Keep The question", "Who pays me?")
	ana.Press("Secret 1 known by Bo")
	read := bo.Reload()
	ana.Press("Keep Your bond,", "my servant")
	ana.Press("Keep The question", "Where is the key?")
	bo.Press("Share the Tie")
	equal(t, 0, len(laptop.Group().Characters[0].Ties))
	bo.Page = read
	bo.Press("Decline Ana's Secret")
	equal(t, "Bo", laptop.Group().Characters[1].Secrets[0].KnownBy)
}
