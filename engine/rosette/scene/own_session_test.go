package scene_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestAPlayerWhoEndsOneSessionTwiceIsPaidOnce(t *testing.T) {
	g := rosette.Group{Characters: []rosette.Character{{Profile: campaign.Profile{ID: "a"}}}}
	end := func(today campaign.Date, want int) {
		t.Helper()
		g, _ = scene.EndOwnSession(g, today)
		if got := g.Characters[0].XP.Unspent(); got != want {
			t.Errorf("on %s there is %d XP, want %d", today, got, want)
		}
	}
	g, _ = scene.StartSession(g, "2031-03-13")
	end("2031-03-14", 3)
	end("2031-03-14", 3)
	end("2031-03-21", 6)
	g, _ = scene.StartSession(g, "2031-03-21")
	end("2031-03-21", 6)
	g, _ = scene.EndScene(g, []engine.ID{"a"})
	end("2031-03-21", 9)
}
