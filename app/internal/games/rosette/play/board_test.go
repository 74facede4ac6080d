package play_test

import (
	"encoding/json"
	"os"
	"testing"

	"fyne.io/fyne/v2"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func (o operator) order() []string {
	return engine.Map(scene.Look(o.openGroup.Group()).Actors(), func(a *scene.Actor) string { return a.Name })
}

// drag takes a row by its name, and drops it on another's.
func (o operator) drag(name, onto string) {
	from, to := o.Middle(o.Button(name)).AbsolutePosition, o.Middle(o.Button(onto)).AbsolutePosition
	for _, object := range uitest.All[fyne.CanvasObject](o.User) {
		away := o.Middle(object).AbsolutePosition.Y - from.Y
		if area, ok := object.(fyne.Draggable); ok && max(away, -away) < 10 && object.Size().Height < 100 {
			area.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(0, to.Y-from.Y)})
			area.DragEnd()
			return
		}
	}
	o.Fatalf("%s cannot be dragged", name)
}

func TestTheNarratorOrdersTheTurns(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Expert or Extras", "Looter", "Place", "After Envoy", "Bring in")
	equal(t, "the order", o.order(), []string{"Scholar", "Scout", "Soldier", "Envoy", "Looter", "Flood"})
	o.drag("Looter", "Scholar")
	o.drag("Scout", "Envoy")
	equal(t, "the order", o.order(), []string{"Looter", "Scholar", "Soldier", "Envoy", "Scout", "Flood"})
	o.See("Acts next round", "Next: Soldier")
}

func TestAnUnnamedBoostIsOwedOnTheRow(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Wits", "Bold", "Apply", "Scholar owes", "Quirk: Tidy")
	equal(t, "spent", o.spent("Scholar"), []string{"Tidy"})
	o.SeeNo("unnamed boost")
}

func TestTheNarratorKeepsAnAdversaryImmune(t *testing.T) {
	g := must(t)(scene.Summon(must(t)(scene.GiveTurn(fighting(t), flood)), "rat", rosette.Helper{Levels: 1, Extras: true}))
	o := open(t, g)
	o.Click("Become immune", "Aim at Wits", "Apply", "Bring one in…", "Looter", "Bring in", "Flood Wits")
	o.See("Flood is immune")
}

func TestAnNPCIsRenamed(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Rename Flood")
	o.Type("The Weir")
	o.Press(enter)
	equal(t, "the name", o.actor(flood).Name, "The Weir")
}

func TestAReleasedFileGivesOutNoNameTwice(t *testing.T) {
	data, err := os.ReadFile("testdata/guards.tentfold")
	var file struct{ Group rosette.Group }
	if err != nil || json.Unmarshal(data, &file) != nil {
		t.Fatal("the file cannot be read", err)
	}
	o := open(t, file.Group)
	o.Click("Expert or Extras")
	o.Type("Guard")
	o.Press(enter)
	o.Button("Guard 4")
}

func TestOneLaptopServesTwoRooms(t *testing.T) {
	g := party()
	first := scene.CastingOnly(g, g.Table.Plans[0], g.Characters[:2])
	g = scene.Copying(g, g.Table.Plans[0], "second")
	o := open(t, must(t)(scene.Start(g, first, inOrder)))
	o.Click("Flood Wits", "Set aside", "Refresh…")
	o.See("Soldier refreshes with Envoy")
	o.Click("Cancel")
	o.See("4 PCs · 12 Stress · 2 in another Conflict", "Start with 2")
	o.Click("Edit Flood (copy)")
	o.See("Medium: 12 Stress", "Another Conflict holds 2 of these 4 PCs.")
	o.Click("All Conflicts", "Start Flood (copy)")
	equal(t, "the second room", len(o.order()), 3)
	o.Click("Set aside", "Resume Flood")
	o.See("Scholar attacks", "4 v 3")
}

func TestTheNotesShowOnRequest(t *testing.T) {
	g := fighting(t)
	g.Table.Conflict.Plan.Notes = "The mayor did it"
	o := open(t, g)
	o.SeeNo("The mayor")
	o.Click("Notes")
	o.See("The mayor did it")
	o.Click("Notes")
	o.SeeNo("The mayor")
}

func TestALongTrackIsStillDrawn(t *testing.T) {
	o := open(t, must(t)(scene.SetTrack(fighting(t), flood, 68)))
	o.Click("Raise Flood Stress", "Raise Flood Stress", "Lower Flood Stress")
	o.See("1/68")
	last, defense := o.Middle(o.Button("Lower Flood Stress")).AbsolutePosition, o.Middle(o.Button("Flood Vigor")).AbsolutePosition
	if away := last.Y - defense.Y; last.X > defense.X || max(away, -away) > 26 {
		t.Errorf("the last box is at %v, and the row's Vigor at %v", last, defense)
	}
}

func TestTheBoardSaysWhoFightsOnAfterTheAdversary(t *testing.T) {
	g := must(t)(scene.Summon(fighting(t), "rat", rosette.Helper{Levels: 2, Extras: true}))
	o := open(t, must(t)(scene.SetStress(g, flood, 11)))
	o.Click("Raise Flood Stress")
	o.See("Flood is out, but its side fights on: 2 left.")
	o.Click("End it now…", "Winner: The PCs", "End the Conflict")
	o.See("Played", "Replay")
}

func TestADefenderNamesTheirBoostOnTheirRow(t *testing.T) {
	o := open(t, must(t)(scene.GiveTurn(fighting(t), flood)))
	o.Click("Vigor", "Envoy doubles Mind", "Envoy boosts with", "Rowing")
	o.See("Rowing", "3 by Body", "4 by Mind")
	o.Click("Apply")
	equal(t, "spent", o.spent("Envoy"), []string{"Rowing"})
	o.SeeNo("unnamed boost")
}

func TestADefenderSaysWhatBlocks(t *testing.T) {
	g := must(t)(scene.Gain(fighting(t), "Envoy", rosette.SectionResources, engine.Pick{Name: "Armor"}))
	o := open(t, must(t)(scene.GiveTurn(g, flood)))
	o.Click("Vigor")
	equal(t, "Block, with no Edge", o.HasButton("Envoy blocks"), false)
	const armor = "Armor: the Edge comes from a weapon or does similar harm"
	o.Click("Edge", "Envoy blocks", armor, "Envoy blocks", "Envoy blocks", armor, "Apply")
	o.See("Envoy (blocking the Edge with Armor) take")
	o.stress(map[engine.ID]int{"Envoy": 1})
}

func TestAConflictThatIsCalledOffHasNoLoser(t *testing.T) {
	g := must(t)(scene.SetStress(fighting(t), "Scout", 2))
	g.Table.Conflict.Plan.Stakes = []rosette.Stake{
		{Pick: engine.Pick{Name: "Wanted"}, Setback: true, OnDefeat: true}, {Pick: engine.Pick{Name: "Treasure"}},
	}
	o := open(t, g)
	o.Click("End Conflict…")
	place := func() fyne.Position { return o.Middle(o.Button("End the Conflict")).AbsolutePosition }
	before := place()
	o.Click("Winner: Flood", "Winner: Nobody: call it off")
	equal(t, "the button's place", place(), before)
	o.Click("End the Conflict")
	o.See("is called off")
	scout := o.actor("Scout")
	equal(t, "Stress, gains and losses", []int{scout.Marks.Stress, len(scout.Sheet.Resources), len(scout.Sheet.Setbacks)}, []int{0, 0, 0})
}

func TestALateArrivalWhoIsSlowIsSeenToGoLast(t *testing.T) {
	o := open(t, crowd(t, 12).Putting(pc("Snail", 2, 3, 2, "Decreased Advantage")))
	o.Click("Add a PC")
	o.See("Snail, who by a Trait goes last")
	o.See("Place in the order")
	o.Fill("Newcomer name", "sna")
	o.SeeNo("Place in the order")
	o.Click("Snail")
	order := o.order()
	equal(t, "the last", order[len(order)-1], "Snail")
	equal(t, "in view", o.InView(o.Button("Snail")), true)
}

func withRats(t *testing.T, g rosette.Group) rosette.Group {
	return must(t)(scene.Summon(g, "rat", rosette.Helper{NPC: rosette.NPC{Name: "Rat"}, Levels: 3, Extras: true}))
}

func TestExtrasOfOneNameShareARow(t *testing.T) {
	o := open(t, withRats(t, fighting(t)))
	equal(t, "a row for the second", o.HasButton("Rat 2"), false)
	o.Click("Rat 1 Wits", "Pick Rat 2", "Apply")
	o.stress(map[engine.ID]int{"rat": 0, "rat-2": 1})
	o.See("Rat\nExtras · 2 of 3 left", "Rat 1 attacks")
	figures := rview.RoomOf(scene.Publish(o.openGroup.Group())).Figures
	equal(t, "on the TV", engine.Where(figures, func(f rview.Figure) bool { return f.Name == "Rat" })[0].Marks, "2 of 3 left")
	o.Click("Pass turn")
	o.See("Rat 3 attacks")
	o.Click("Pass turn", "Split", "Rat 1 Vigor", "Pick Rat 3", "Scout uses Body", "Bold")
	o.See("It hits Rat 1 and Rat 3.")
}

func TestSevenPCsAnAdversaryAnExpertAndExtrasFit(t *testing.T) {
	g := must(t)(scene.Summon(withRats(t, crowd(t, 8)), "looter", party().Table.Plans[0].Helpers[0]))
	o := open(t, must(t)(scene.GiveTurn(g, flood)))
	o.Window.Resize(laptop)
	for _, name := range []string{"Vigor", "Bold", "Edge", "Apply"} {
		o.readsAfter(name)
		if last := o.Button("Flood Vigor"); !o.InView(o.Button("Scholar")) || o.top("Flood Vigor")+last.Size().Height > o.top("Log") {
			t.Errorf("after %s the board scrolls", name)
		}
	}
}

func TestAnUnnamedEdgeIsOwedOnTheRow(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Flood Wits", "Edge", "Apply")
	o.See("1 unnamed Edge")
	o.Click("Scholar owes", "Edge: Enigma")
	equal(t, "spent", o.spent("Scholar"), []string{"Enigma"})
}

func TestAnExpertWaitsUnseen(t *testing.T) {
	o := open(t, fighting(t))
	o.Click("Expert or Extras", "Looter", "Unseen until revealed", "Bring in")
	equal(t, "those whom the room sees", len(scene.Publish(o.openGroup.Group()).Order), 5)
	o.Click("Reveal Looter", "Pass turn")
	o.See("Looter attacks")
}

func TestAStakedResourceIsForOnePC(t *testing.T) {
	o := open(t, party())
	o.Click("Edit Flood", "Stake a Resource")
	o.Type("Armor")
	o.Press(enter)
	o.Click("Start this Conflict", "End Conflict…", "Winner: The PCs", "Armor: Envoy", "End the Conflict")
	equal(t, "Resources", []int{len(o.actor("Envoy").Sheet.Resources), len(o.actor("Scout").Sheet.Resources)}, []int{1, 0})
}
