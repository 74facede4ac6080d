package games_test

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/game"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

func TestTheSuggestedChoicesKeepXPAndWhatItBoughtTogether(t *testing.T) {
	t.Parallel()
	first, second := campaign.XP{Points: 6, For: "Session 1", Session: 1}, campaign.XP{Points: 3, For: "Session 2", Session: 2}
	buys, loses := campaign.XP{Points: -4, For: "Buys Sailing"}, campaign.XP{Points: 4, For: "Loses Rowing"}
	swaps, byHand := campaign.XP{For: "Swaps Rowing for Sailing"}, campaign.XP{Points: 3, For: "Last week"}
	type version struct {
		xp     campaign.Ledger
		skills []string
	}
	character := func(v version) (c rosette.Character) {
		c.ID, c.Name, c.XP = "ana", "Ana", v.xp
		c.Skills = engine.Map(v.skills, func(name string) rosette.Skill { return rosette.Skill{Name: name} })
		return c
	}
	rowing, sailing, both := []string{"Rowing"}, []string{"Sailing"}, []string{"Rowing", "Sailing"}
	for name, test := range map[string]struct{ here, file, want version }{
		"a file from before a swap": {
			version{campaign.Ledger{first, swaps}, sailing}, version{nil, rowing}, version{campaign.Ledger{first, swaps}, sailing},
		},
		"a purchase at home and an award here": {
			version{campaign.Ledger{first, second}, rowing}, version{campaign.Ledger{first, buys}, both},
			version{campaign.Ledger{first, second, buys}, both},
		},
		"a refund at home": {
			version{campaign.Ledger{first}, both}, version{campaign.Ledger{first, loses}, sailing},
			version{campaign.Ledger{first, loses}, sailing},
		},
		"an award that was also entered at home": {
			version{campaign.Ledger{first, second}, rowing}, version{campaign.Ledger{first, byHand}, rowing},
			version{campaign.Ledger{first, byHand}, rowing},
		},
	} {
		matched := game.NewMerge(rosettegame.Game, rosette.Group{Characters: []rosette.Character{character(test.here)}}).
			Match(character(test.file))
		got := game.Combine(rosettegame.Game, matched.Existing, matched.Imported,
			game.Differences(rosettegame.Game, matched.Existing, matched.Imported))
		if skills := engine.Map(got.Skills, func(s rosette.Skill) string { return s.Name }); !slices.Equal(got.XP, test.want.xp) ||
			!slices.Equal(skills, test.want.skills) {
			t.Errorf("%s: got %v and %q, want %v", name, got.XP, skills, test.want)
		}
	}

	paid := rosette.Group{Characters: []rosette.Character{character(version{campaign.Ledger{first, second}, rowing})}}
	if match := game.NewMerge(rosettegame.Game, paid).Match(character(version{nil, rowing})).Match; match != campaign.Identical {
		t.Errorf("a file that lacks only awards is %v, want it identical", match)
	}
}
