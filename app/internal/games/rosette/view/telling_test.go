package view_test

import (
	"slices"
	"testing"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func pressed(t *testing.T, g group, names ...string) group {
	t.Helper()
	table := viewtest.NewTable(g, 1)
	for _, name := range names {
		table.Press(t, guide(table.Group(), rview.Looking{}), name)
	}
	return table.Group()
}

func trackerOf(g group) rview.Tracker {
	return rview.TrackerOf(g, rview.Looking{}, func(engine.ID) bool { return false })
}

func moment(g group) string { return rview.RoomOf(scene.Publish(g)).Moment }

func edited(g group, id engine.ID, edit func(*rosette.Character)) group {
	c, _ := g.Character(id)
	edit(&c)
	return g.Putting(c)
}

func burnt(c *rosette.Character) { c.Marks.Afflictions = []rosette.Affliction{{Name: "Burnt"}} }

func TestTheRoomIsToldOfAnAfflictionThatSpoilsAnAttack(t *testing.T) {
	g := pressed(t, edited(fighting(t), "Scholar", burnt), "Flood Wits", "Scholar Burnt")
	equal(t, "announced", moment(g), "Mind 4 against Wits, but “Burnt” gets in the way")
	equal(t, "the result", moment(pressed(t, g, "Apply")), "Scholar tries to outwit Flood, but misses. Scholar's “Burnt” gets in the way.")
}

func TestACertainResultComparesNoNumbers(t *testing.T) {
	g := pressed(t, edited(fighting(t), "Scholar", burnt), "Flood Wits", "Scholar Burnt")
	order := trackerOf(g).Order
	equal(t, "the numbers", order[len(order)-1].Row().Result.Numbers, "Certain")
}

func TestPreparedHelpersAreSaidToBeWaiting(t *testing.T) {
	g, captain := fighting(t), rosette.Helper{NPC: rosette.NPC{Name: "Captain"}, Levels: 3}
	g.Table.Conflict.Plan.Helpers = []rosette.Helper{captain}
	equal(t, "before", trackerOf(g).AddHelper.Label, "+ Expert or Extras (1 waiting)")
	g, _ = scene.Summon(g, "captain", captain)
	equal(t, "after", trackerOf(g).AddHelper.Label, "+ Expert or Extras")
}

func TestASplitSaysWhomItsBoostMisses(t *testing.T) {
	g, err := scene.Summon(fighting(t), "rats", rosette.Helper{NPC: rosette.NPC{Name: "Rat"}, Extras: true, Levels: 2})
	equal(t, "the refusal", err, nil)
	g = pressed(t, g, "Split", "Flood Vigor")
	for _, a := range engine.Where(scene.Look(g).Actors(), func(a *scene.Actor) bool { return a.Role == rosette.ExtraRole }) {
		g, _ = scene.Aim(g, a.ID, rosette.Vigor)
	}
	g = pressed(t, g, "Bold")
	equal(t, "announced", moment(g), "Mind 8 against Vigor, Split (4 against Rat 2), Bold, an Edge")
	equal(t, "the sums", trackerOf(g).Panel.Sums, "8 against 2 targets, and 4 against Rat 2")
	rats, _ := engine.First(rview.RoomOf(scene.Publish(g)).Figures, func(f rview.Figure) bool { return f.Name == "Rat" })
	equal(t, "the rats", rats.Defends, "Vigor attacked: no. 1, no. 2")
}

func TestTheRoomIsToldOfACorrectionAndOfALineOfStory(t *testing.T) {
	g, _ := scene.SetStress(fighting(t), "Scout", 2)
	equal(t, "the correction", moment(g), "Scout has 2 Stress (the table's decision).")
	g, _ = g.Telling("The roof gives way.")
	equal(t, "the story", moment(g), "The roof gives way.")
}

func TestAnotherAttributeSaysWhatItDrops(t *testing.T) {
	before := pressed(t, fighting(t), "Flood Vigor", "Scholar edge: Enigma")
	body := trackerOf(before).Panel.With.Controls[1].Action
	after, _ := body.Run(before, view.Input{})
	if body.Tell == nil {
		t.Fatal("nothing is said")
	}
	equal(t, "the notice", body.Tell(before, after).Text, "Enigma does not go with Body, so it is taken off the Attack.")
}

func TestADrawbackOnOneAttributeIsNotRaisedForAnother(t *testing.T) {
	g := edited(fighting(t), "Scholar", func(c *rosette.Character) {
		entry, _ := rosette.Rules{}.Catalogue().Named("Support System")
		*c = c.Taking(entry.Kind.Section(), entry.Pick().Answering(0, "Body"))
	})
	raised := func(attribute string) bool {
		ticks := trackerOf(pressed(t, g, "Flood Vigor", "Scholar uses "+attribute, "Bold")).Panel.Boost.Parts[1].Controls
		return slices.ContainsFunc(ticks, func(tick rview.Control) bool { return tick.Label == "Support System (Body)" })
	}
	equal(t, "with Charm and with Body", []bool{raised("Charm"), raised("Body")}, []bool{false, true})
}
