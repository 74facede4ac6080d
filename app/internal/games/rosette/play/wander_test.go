package play_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/games/rosette/play"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

func TestClickingAtRandomKeepsSecretsAndLabelsEveryStep(t *testing.T) {
	damaged := fighting(t)
	damaged.Characters[1].Attributes, damaged.Characters[2].Marks.Stress = rosette.Attributes{Mind: -1_000_000, Body: 1_000_000}, 1_000_000
	damaged.Table.Plans = []rosette.Plan{{Stakes: []rosette.Stake{{Side: 40}}, Guests: []rosette.Guest{{Side: -9}},
		Helpers: []rosette.Helper{{Levels: -5}}}, {NoAdversary: true}}
	secrets := regexp.MustCompile(secretAnswer + `|opened on purpose|against (Vigor|Wits|Nerve) \d`)
	starts := []rosette.Group{must(t)(play.Sample()), fighting(t), party(), damaged, must(t)(scene.End(damaged, 0)), {}}
	for seed, g := range starts {
		o, random := open(t, g), rand.New(rand.NewPCG(uint64(seed), 5))
		for range 250 {
			buttons := uitest.All[*kit.Button](o.User)
			switch n := random.IntN(20); {
			case n == 0, len(buttons) == 0:
				o.Press(fyne.KeyEscape)
			case n == 1:
				o.undo()
			case n < 4:
				o.Press(enter)
			default:
				buttons[random.IntN(len(buttons))].Tapped(nil)
			}
			if step, ok := o.openGroup.History.Undoable(); ok && step.Label == "" {
				t.Fatalf("start %d: a step has no label, after %q", seed, o.openGroup.Group().Log.Latest())
			}
			if public := fmt.Sprint(scene.Publish(o.openGroup.Group())); secrets.MatchString(public) {
				t.Fatalf("start %d: the room sees %s", seed, public)
			}
		}
		o.SeeNo(secretAnswer)
	}
}
