package view_test

import (
	"fmt"
	"testing"

	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/view/viewtest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestAnAttackIsOneStepThatOpensASessionAndNamesItself(t *testing.T) {
	table := viewtest.NewTable(fighting(t), 1)
	for _, name := range []string{"Flood Vigor", "Scholar bold: Law", "Scholar edge: Enigma", "Apply"} {
		table.Press(t, guide(table.Group(), rview.Looking{}), name)
	}
	equal(t, "the Flood's Stress", scene.Look(table.Group()).Adversary().Marks.Stress, 2)
	equal(t, "the sessions", table.Group().Sessions, []campaign.Session{{Date: today}})
	step, _ := table.Undo()
	_, more := table.Undoable()
	equal(t, "the step", step.Label, "Scholar hits Flood")
	equal(t, "an earlier step", more, false)
}

func TestAPickFromMoreIsNamedOnItsRow(t *testing.T) {
	table := viewtest.NewTable(fighting(t), 1)
	for _, name := range []string{"Flood Vigor", "Scholar automatic-success: Reveal Secret: Why?"} {
		table.Press(t, guide(table.Group(), rview.Looking{}), name)
	}
	supplies := trackerOf(table.Group()).Panel.Boost.Parts[0].Controls
	equal(t, "the menu's label", supplies[len(supplies)-1].Label, "Reveal Secret: Why?")
}

func TestTheRoomCountsAnUnnamedBoostAndOffersNoSecret(t *testing.T) {
	table := viewtest.NewTable(fighting(t), 1)
	for _, name := range []string{"Flood Vigor", "Bold", "Apply"} {
		table.Press(t, guide(table.Group(), rview.Looking{}), name)
	}
	scholar := func(g group) rview.Figure {
		figure, _ := engine.First(rview.RoomOf(scene.Publish(g)).Figures, func(f rview.Figure) bool { return f.Name == "Scholar" })
		return figure
	}
	skills := len(party().Characters[0].Skills)
	equal(t, "Skills", scholar(table.Group()).Skills, fmt.Sprintf("%d–%d Skills", skills-1, skills))
	equal(t, "between Conflicts", scholar(party()).Secrets, "Secret: Why?")
}

func TestTwoPlayersEnterTheirOwnAttacksAtOnce(t *testing.T) {
	table := viewtest.NewTable(party(), 1)
	for _, press := range []struct {
		who  engine.ID
		name string
	}{
		{"Scholar", "I attack"}, {"Envoy", "I defend"}, {"Scholar", "Scholar bold: Law"}, {"Envoy", "have an Edge"},
		{"Scholar", "I hit"}, {"Envoy", "It hit me"},
	} {
		table.Press(t, player(table.Group(), press.who), press.name)
	}
	stage := scene.Look(table.Group())
	equal(t, "the Scholar's expended Skills", stage.Actor("Scholar").SpentSkills(), []string{"Law"})
	equal(t, "the Envoy's Stress", stage.Actor("Envoy").Marks.Stress, 2)
}

func TestAnEntryMadeUpInPlayIsListedAndOpensNoSession(t *testing.T) {
	table := viewtest.NewTable(party(), 1)
	entry := rosette.Homemade("key", rosette.CommonResource, "Rope", "It holds.")
	action := rview.Prepare(engine.Step{Label: "Make up Rope"}, func(g group) group { return scene.Listing(g, entry) })
	table.Press(t, rview.Control{Label: "Make", Action: action}, "Make")
	_, listed := table.Group().Rules.Catalogue().Named("Rope")
	equal(t, "listed", listed, true)
	equal(t, "in session", table.Group().InSession(), false)
}
