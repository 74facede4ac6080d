package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
	. "github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// soloist is whoever last changed their solo Attack.
func (x *table) soloist() engine.ID {
	last := x.g.Table.Solos[len(x.g.Table.Solos)-1]
	if last.By == scene.Opponent {
		return last.Targets[0].ID
	}
	return last.By
}

// solo takes an option of the solo Attack by the start of its label.
func (x *table) solo(id engine.ID, slot Slot, label string) *table {
	x.Helper()
	seat, _ := scene.SeatOf(x.g, x.soloist(), "")
	call := seat.Alone.Solo.Own
	if id == scene.Opponent {
		call = seat.Alone.Solo.Other
	}
	for _, o := range call.Options[slot] {
		if strings.HasPrefix(o.Label, label) {
			return x.do(scene.EnterSolo(x.g, x.soloist(), func(g Group) (Group, error) { return scene.Choose(g, o.Choice) }))
		}
	}
	x.Fatalf("%s is not offered %q as %s", id, label, slot)
	return x
}

func (x *table) says(want string) *table {
	x.Helper()
	seat, _ := scene.SeatOf(x.g, x.soloist(), "")
	equal(x, "the words", seat.Alone.Solo.Aloud, want)
	return x
}

func TestPlayingFromOneSheet(t *testing.T) {
	run := cases(t)
	run("an Attack keeps its Edge on a miss", func(x *table) {
		x.do(scene.AttackSolo(x.g, ada)).solo(ada, Bold, "S1").solo(ada, WithEdge, "Enigma")
		x.says("Mind 8 against Vigor, Bold with S1, an Edge from Enigma")
		x.branch("a miss", func(x *table) { x.do(scene.ApplySolo(x.g, ada, false)).spent(ada, "S1") })
		x.do(scene.ApplySolo(x.g, ada, true)).spent(ada, "S1", "Enigma")
		x.result("Ada attacks Vigor with S1 and Enigma, and hits for 2 Stress.")
		equal(x, "the table", x.g.Table, Table{Result: x.g.Table.Result})
		x.refused("first")(scene.ApplySolo(x.g, ada, true))
	})
	run("a Tie with someone who is not in the file", func(x *table) {
		x.tie(ada, bo).g = x.g.Removing(bo)
		x.do(scene.AttackSolo(x.g, ada)).solo(ada, Sure, "Tie").do(scene.ApplySolo(x.g, ada, true)).spent(ada, "Bo")
		x.do(scene.RefreshSolo(x.g, scene.SoloRefreshment{Who: ada, Tie: x.actor(ada).Sheet.Ties[0]})).spent(ada)
		x.refused("no Focus")(scene.RefreshSolo(x.g, scene.SoloRefreshment{Who: ada, FoilScore: 2}))
	})
	run("two players enter theirs at once", func(x *table) {
		x.do(scene.AttackSolo(x.g, ada)).solo(ada, Bold, "S1")
		x.do(scene.DefendSolo(x.g, bo)).solo(bo, Boosts, "S2").do(scene.AttackSolo(x.g, cy))
		x.do(scene.ClearSolo(x.g, cy)).do(scene.EndConflictSolo(x.g, di))
		x.do(scene.ApplySolo(x.g, ada, true)).spent(ada, "S1").spent(bo)
		x.do(scene.ApplySolo(x.g, bo, false)).spent(bo, "S2").refused("first")(scene.ApplySolo(x.g, cy, true))
	})
	run("the one that 0.2.0 stored outlasts another player's", func(x *table) {
		const stored = `{"tentfold": 1, "game": "rosette", "group": {"name": "Old", "table": {"solo": {"by": "%s",
			"targets": [{"id": "solo-opponent", "defense": "wits"}],
			"choices": [{"for": "%[1]s", "slot": "bold", "source": {"kind": "skill", "name": "S1"}}]}}}}`
		read, err := file.Read(fmt.Appendf(nil, stored, ada))
		equal(x, "the error", err, nil)
		old, err := file.Rosette.Group(read)
		equal(x, "the error", err, nil)
		x.g.Table = old.Table
		x.branch("alone", func(x *table) {
			x.do(scene.ApplySolo(x.g, ada, true)).refused("first")(scene.ApplySolo(x.g, ada, true))
		})
		x.do(scene.DefendSolo(x.g, bo)).do(scene.ApplySolo(x.g, ada, true)).result("Ada attacks Wits with S1, and hits for 1 Stress.")
	})
	run("Wear lasts until a hit or the end", func(x *table) {
		x.do(scene.DefendSolo(x.g, ada)).solo(scene.Opponent, Bold, "").solo(ada, Boosts, "S2").says("Vigor 9, boosted by S2")
		x.do(scene.ApplySolo(x.g, ada, false)).defense(ada, Vigor, 4).spent(ada, "S2")
		x.branch("a hit", func(x *table) {
			x.do(scene.DefendSolo(x.g, ada)).solo(scene.Opponent, WithEdge, "").
				do(scene.ApplySolo(x.g, ada, true)).stress(ada, 2).defense(ada, Vigor, 5)
		})
		x.do(scene.EndConflictSolo(x.g, ada)).defense(ada, Vigor, 5).spent(ada, "S2")
		x.do(scene.RefreshSolo(x.g, scene.SoloRefreshment{Who: ada, FoilScore: 2, Skills: []string{"S2"}})).spent(ada)
	})
	run("in the tracker's Conflict it marks the same card, and passes no turn", func(x *table) {
		x.party().do(scene.DefendSolo(x.g, bo)).solo(scene.Opponent, Bold, "").
			do(scene.ApplySolo(x.g, bo, false)).defense(bo, Vigor, 4).at(ada, 1)
		x.refused("under way")(scene.EndConflictSolo(x.g, bo))
	})
}

func TestTheStorySaysWhyAfflictionsGo(t *testing.T) {
	x := newTable(t)
	x.give(bo, "Boundless Endurance").afflict(bo, false).do(scene.EndConflictSolo(x.g, bo)).afflictions(bo)
	equal(x, "the story", x.g.Log.LatestStory(), "Bo's Boundless Endurance clears every Affliction.")
}
