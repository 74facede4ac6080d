package app

import (
	"slices"
	"strings"
	"testing"

	rosettescreens "github.com/tentfold/tentfold/app/internal/games/rosette/screens"
	schemascreens "github.com/tentfold/tentfold/app/internal/games/schema/screens"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
	"github.com/tentfold/tentfold/engine/schema"
)

// recapAfter plays on from a game's sample, ends the session, and expects a short recap that tells some things in order.
func recapAfter[R any, C campaign.Character[C], T any](
	t *testing.T, game ui.Screens[R, C, T], moves []view.Move[campaign.Group[R, C, T]], told, untold []string,
) {
	g, err := game.Sample()
	for i, move := range append(moves, game.Campaign.End) {
		if err != nil {
			t.Fatalf("before move %d: %v", i, err)
		}
		g, err = move(g)
	}
	recap := g.Recap(campaign.RecapOptions{First: 1, Last: 1}, game.Campaign.Standing).String()
	t.Log(recap)
	if words := len(strings.Fields(recap)); err != nil || words > 300 {
		t.Errorf("it has %d words (%v)", words, err)
	}
	rest, found := recap, false
	for _, text := range told {
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q is missing, or out of order", text)
		}
	}
	for _, text := range untold {
		if strings.Contains(recap, text) {
			t.Errorf("it tells %q", text)
		}
	}
}

func TestTheRecapOfARosetteSession(t *testing.T) {
	const question = "Why did you resign from the Water Board?"
	reveal := rosette.Choice{For: "ilse", Slot: rosette.Succeeds, Source: rosette.Source{Kind: rosette.FromReveal, Name: question}}
	recapAfter(t, rosettescreens.Screens(), []view.Move[rosette.Group]{
		view.With2(scene.Aim, "adversary", rosette.Wits), view.With(scene.Choose, reveal), scene.Apply,
		view.With2(scene.GiveUp, "bram", true), view.With2(scene.GiveUp, "bram", false), view.With2(scene.GiveUp, "nadir", true),
		view.With(rosette.Group.Telling, "Tamsin hauls the charter up through the skylight"),
		view.With(scene.End, 0),
		view.With2(scene.GainFreely, "bram", engine.Pick{Name: "Favor", Choice: "the mayor"}),
		view.With(rosette.Group.Telling, "By morning the whole town knows who opened the sluice."),
	}, []string{
		"The Drowned Archive", "Carry the town charter", question, "Nadir Colley gives up", "skylight", "won the Goal", "\n\nBy morning",
		"Gained and lost", "Ilse Navarro gains Treasure", "Bram Oduya gains Favor", "3 XP each",
		"Where everyone stands", "needs a new Secret",
	}, []string{"Bram Oduya gives up", "Stress", "Round 2"})
}

func TestTheRecapOfASchemaSession(t *testing.T) {
	blanks := func(g schema.Group) (_ schema.Group, err error) {
		for dice := 1; dice <= schema.MostDice; dice++ {
			var thrown schema.Group
			if thrown, err = schema.Throw(g, slices.Repeat([]schema.Face{schema.Blank}, dice)); err == nil {
				return thrown, nil
			}
		}
		return g, err
	}
	recapAfter(t, schemascreens.Screens(), []view.Move[schema.Group]{
		blanks, blanks, schema.Finish,
		view.With(schema.EndScene, schema.SceneEnd{Place: "The roofs"}),
		view.With(schema.Group.Telling, "The excise men corner them at the chandlery"),
		view.With2(schema.WriteLine, "big-sunniva", "Unconscious"), view.With2(schema.WriteLine, "tobiah-quill", "Fatigued 2"),
		view.With(schema.EndScene, schema.SceneEnd{}),
		view.With(schema.Group.Telling, "The ledger reaches the printer."),
	}, []string{
		"The roofs\n", "stolen ledger", "get away over the roofs", "chimney pot", "\n\nThe excise men corner", "Big Sunniva is unconscious",
		"\n\nThe ledger reaches", "XP each", "Where everyone stands", "Tobiah Quill: Fatigued 2", "Big Sunniva: unconscious",
	}, []string{"The table decides", "Session 1 starts"})
}
