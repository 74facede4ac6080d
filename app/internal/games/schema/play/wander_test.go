package play

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/uitest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// withFeintsTurned makes each real danger that is face down empty, and each empty one real.
func withFeintsTurned(g schema.Group) schema.Group {
	roll := &g.Table.Roll
	roll.Dangers = engine.Map(roll.Dangers, func(tile schema.Tile) schema.Tile {
		tile.Tokens = engine.Map(tile.Tokens, func(token schema.Token) schema.Token {
			token.Feint = token.Feint == roll.Revealed
			return token
		})
		return tile
	})
	return g
}

func TestRandomClicksNeverShowTheRoomAFeint(t *testing.T) {
	u, open := openSample(t)
	u.Click("Sweep", "Edit Delay", "Feints: for the guide's eyes only", "Delay is empty", "Save")
	random := rand.New(rand.NewPCG(4, 11))
	for step := range 250 {
		buttons := uitest.All[*kit.Button](u)
		switch button := buttons[random.IntN(len(buttons))]; {
		case step%5 == 0:
			u.Press(fyne.KeyReturn)
		case step%23 == 0:
			u.Press(fyne.KeyEscape)
		default:
			u.ClickAt(u.Middle(button).AbsolutePosition)
		}
		g := open.Group()
		if !reflect.DeepEqual(schema.Publish(g), schema.Publish(withFeintsTurned(g))) {
			t.Fatalf("step %d: the table window can tell the feints of %+v", step, g.Table.Roll)
		}
	}
}
