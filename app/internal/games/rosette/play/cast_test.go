package play_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestAGroupIsSharedAmongRooms(t *testing.T) {
	g := party()
	g.Table.Plans = nil
	o := open(t, g)
	o.Click("Prepare a Conflict", "Nobody", "The PCs: Envoy", "All Conflicts", "Prepare a Conflict", "Those in no other Conflict")
	for _, c := range g.Characters {
		plans := o.openGroup.Group().Table.Plans
		equal(t, c.Name+" in the first room", scene.SideOf(plans[0], c.ID) != rosette.NoSide, c.Name == "Envoy")
		equal(t, c.Name+" in the second room", scene.SideOf(plans[1], c.ID) != rosette.NoSide, c.Name != "Envoy")
	}
	o.Click("Everyone")
	equal(t, "exceptions", len(o.openGroup.Group().Table.Plans[1].Placements), 0)
}
