package app

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/bench"
	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	rosettescreens "github.com/tentfold/tentfold/app/internal/games/rosette/screens"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	schemascreens "github.com/tentfold/tentfold/app/internal/games/schema/screens"
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// workload makes one game's files for the benchmarks.
type workload struct {
	game string
	// group is the sample scene, with finished characters and log lines added up to these counts.
	group func(b *testing.B, characters, lines int) (encode func() ([]byte, error))
	// characters writes a file for each of so many finished characters.
	characters func(b *testing.B, count int) (paths []string)
	// mark is a control of the sample scene that the two clicks each change, back and forth, as a step.
	mark   string
	clicks [2]bench.Button
	// taps are two buttons of a player's page that change, back and forth, what the room sees.
	taps [2]string
}

func workloads() []workload {
	return []workload{
		workloadOf(rosettegame.Game, rosettescreens.Screens(), "Ilse Navarro Stress 1", bench.Left, "Raise Ilse Navarro Stress",
			"Lower Ilse Navarro Stress"),
		workloadOf(schemagame.Game, schemascreens.Screens(), "Injury", bench.Right, "Lower Luck", "Raise Luck"),
	}
}

func workloadOf[R any, C campaign.Character[C], T any](
	g game.Game[R, C, T], screens ui.Screens[R, C, T], mark string, back bench.Button, tap, tapBack string,
) workload {
	peopled := func(b *testing.B, count int) campaign.Group[R, C, T] {
		group, err := screens.Sample()
		if err != nil {
			b.Fatal(err)
		}
		random := rand.New(rand.NewPCG(7, 7))
		for n := len(group.Characters); n < count; n++ {
			others := engine.Map(group.Characters[max(n-8, 0):], C.Who)
			group = group.Putting(
				screens.Builder.Surprise(group.Rules, g.New(group.Rules, engine.ID(fmt.Sprint("pc-", n))), random, others),
			)
		}
		return group
	}
	return workload{
		game: string(g.Name()), mark: mark, clicks: [2]bench.Button{bench.Left, back}, taps: [2]string{tap, tapBack},
		group: func(b *testing.B, characters, lines int) func() ([]byte, error) {
			group := peopled(b, characters)
			// Someone with no name yet, whose field is as empty as the floor's.
			last := group.Characters[characters-1]
			profile := last.Who()
			profile.Name, profile.ID = "", unnamed
			group.Characters[characters-1] = last.WithProfile(profile)
			group.Log = campaign.LogOf(slices.Repeat(group.Log.Lines(), lines)[:lines])
			return func() ([]byte, error) { return g.Format().WriteGroup(group) }
		},
		characters: func(b *testing.B, count int) (paths []string) {
			group, folder := peopled(b, count), b.TempDir()
			for i, c := range group.Characters {
				paths = append(paths, filepath.Join(folder, fmt.Sprint(i, ".tentfold")))
				writeFile(b, paths[i], func() ([]byte, error) { return game.SendCharacter(g, group, c, false, time.Now()) })
			}
			return paths
		},
	}
}

const unnamed engine.ID = "unnamed"

func writeFile(b *testing.B, path string, encode func() ([]byte, error)) {
	data, err := encode()
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
}
