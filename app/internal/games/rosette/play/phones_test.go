package play_test

import (
	"testing"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// withPhones is the tracker while every PC's player is on a phone.
func withPhones(t *testing.T, g rosette.Group) operator {
	o := open(t, g)
	o.openGroup.Seated = func(id engine.ID) bool { return id != flood }
	o.Window.Handle(o.openGroup.OnChange)
	return o
}

// tap uses a control of a player's page, as the server would.
func (o operator) tap(id engine.ID, name, text string) {
	o.Helper()
	shown := rview.PagesOf(o.openGroup.Group()).Player(view.Seat{Character: id, Guided: true})
	o.Window.Handle(func() {
		_, err := view.Dispatcher[rosette.Group]{Keeper: o.openGroup}.Use(viewtest.Named[rosette.Group](o, shown, name),
			view.Entered{Text: text})
		equal(o, "the refusal", err, nil)
	})
}

func TestTheTrackerFillsInFromPhonesAndSaysWhoIsDeciding(t *testing.T) {
	o := withPhones(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.readsAfter("Crisis")
	o.See("Still deciding: 4 players")
	for _, id := range []engine.ID{"Scholar", "Scout", "Soldier"} {
		o.tap(id, "Aim at Vigor", "")
		o.tap(id, "Done", "")
	}
	o.See("Still deciding: Envoy", "Deciding…", "3 v 4")
	equal(t, "the controls of a player on a phone", o.HasButton("Scout doubles Body"), false)
	o.readsAfter("Envoy Nerve", "Answer for Envoy", "Envoy doubles Charm", "Apply")
	o.See("1 unnamed boost")
}

func TestAPhoneLeavesTheGuidesTypingAlone(t *testing.T) {
	o := withPhones(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor", "Bold", "Answer for Envoy", "Envoy takes an Affliction")
	o.Write("Soa")
	o.tap("Scholar", "Take an Affliction", "")
	o.tap("Scholar", "Scholar names the Affliction", "Dazed")
	o.tap("Envoy", "Envoy names the Affliction", "Wet")
	o.Write("ked")
	o.Click("Apply")
	equal(t, "the Envoy's", o.actor("Envoy").Marks.Afflictions, []rosette.Affliction{{Name: "Soaked"}})
	equal(t, "the Scholar's", o.actor("Scholar").Marks.Afflictions, []rosette.Affliction{{Name: "Dazed"}})
}

func TestStrayTypingTakesBackNoPlayersAnswer(t *testing.T) {
	o := withPhones(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor")
	o.Press(fyne.KeyB)
	o.tap("Scout", "Scout boost: Law", "")
	o.Press(fyne.KeyX)
	o.See("3 v 7")
}
