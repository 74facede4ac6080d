package schema_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func wantOdds(t *testing.T, style schema.Style, dice, cancel, augments, luck int, fraction string) {
	t.Helper()
	chances, err := schema.Odds(schema.Goal{Dice: dice, Cancel: cancel, Augments: augments}, style, luck)
	if exact, _ := new(big.Rat).SetString(fraction); err != nil || chances[luck].Cmp(exact) != 0 {
		t.Errorf("%s %d dice, %d and %d, luck %d: %v, %v; want %s", style, dice, cancel, augments, luck, chances, err, fraction)
	}
}

func TestOdds(t *testing.T) {
	const bold, cautious = schema.Bold, schema.Cautious
	// Row n is for n dice, and its kth number is how many of the 9^n throws show at least k pluses.
	// The same then holds for minuses in the other style.
	atLeast := func(style schema.Style, rows ...[]int) func(*testing.T) {
		return func(t *testing.T) {
			for i, row := range rows {
				for k, ways := range append(row, 0) {
					fraction := fmt.Sprintf("%d/%.0f", ways, math.Pow(9, float64(i+1)))
					wantOdds(t, style, i+1, 0, k+1, 0, fraction)
					wantOdds(t, schema.Style.Other(style), i+1, k+1, 0, 0, fraction)
				}
			}
		}
	}
	// Each row is "DICE STYLE MINUSES PLUSES LUCK CHANCE": "2 bold 1 1 0 20/81" says that two bold dice
	// with no luck to spend show at least one minus and one plus 20 times in 81.
	listed := func(rows ...string) func(*testing.T) {
		return func(t *testing.T) {
			for _, row := range rows {
				var dice, cancel, augments, luck int
				var style, fraction string
				if _, err := fmt.Sscan(row, &dice, &style, &cancel, &augments, &luck, &fraction); err != nil {
					t.Fatal(err)
				}
				wantOdds(t, schema.Style(style), dice, cancel, augments, luck, fraction)
			}
		}
	}
	runAll(t, map[string]func(*testing.T){
		"S53 the odds of one die's face": listed("1 bold 0 1 0 5/9", "1 bold 1 0 0 2/9", "1 cautious 1 0 1 19/27"),
		"S54 the odds of several of the face that the style keeps": atLeast(bold, []int{5}, []int{65, 25}, []int{665, 425, 125},
			[]int{6305, 5025, 2625, 625}, []int{58025, 51625, 35625, 15625, 3125},
			[]int{527345, 496625, 400625, 240625, 90625, 15625}, []int{4766585, 4623225, 4085625, 2965625, 1565625, 515625, 78125}),
		"S55 the odds of several of the face that the style rerolls": atLeast(cautious, []int{2}, []int{32, 4}, []int{386, 92, 8},
			[]int{4160, 1416, 240, 16}, []int{42242, 18232, 4512, 592, 32},
			[]int{413792, 212108, 68048, 13168, 1408, 64}, []int{3959426, 2312340, 900552, 228272, 36192, 3264, 128}),
		"S56 the odds of enough minuses and pluses together": listed("2 bold 1 1 0 20/81",
			"3 cautious 2 1 0 50/243", "3 bold 2 1 0 20/243", "4 bold 1 2 0 2800/6561",
			"5 bold 2 2 0 13000/59049", "5 cautious 4 1 0 6250/59049", "6 cautious 3 1 0 290000/531441"),
		"S57 the odds when luck is spent to best effect": listed("1 bold 0 1 1 19/27", "1 bold 1 0 1 13/27", "1 bold 1 0 2 40/81",
			"2 bold 1 1 1 362/729", "2 bold 1 1 2 3608/6561",
			"3 cautious 2 1 1 2749/6561", "3 cautious 2 1 2 90248/177147",
			"5 bold 2 2 1 6616010/14348907", "5 bold 2 2 2 1720277920/3486784401",
			"5 cautious 4 0 1 7688939/14348907", "5 cautious 4 0 2 2588340625/3486784401"),
		"S58 an empty goal is certain, and one past the pool impossible": listed("0 bold 0 0 0 1",
			"0 bold 1 0 2 0", "3 cautious 2 2 20 0", "3 bold 1 2 2 90248/177147"),
		"S59 the odds that assistants gain their augments": listed("1 bold 0 1 0 5/9", "4 bold 0 1 0 6305/6561", "4 bold 0 4 0 625/6561"),
	})
}

func nextThrow(g schema.Group, random *rand.Rand) (schema.Group, error) {
	return schema.Throw(g, engine.Map(make([]int, schema.ToThrow(g)), func(int) schema.Face { return schema.Faces()[random.IntN(3)] }))
}

func TestOddsMatchRollsPlayed(t *testing.T) {
	const rolls = 1500
	random := rand.New(rand.NewPCG(3, 4))
	for luck, style := range []schema.Style{schema.Cautious, schema.Bold, schema.Cautious} {
		p := bearing(t).style(style)
		p.do(schema.SetLuck(p.g, "0", luck))
		met := func(g schema.Group) bool {
			return schema.Showing(g.Table.Roll.Dice, schema.Minus) >= 2 && schema.Showing(g.Table.Roll.Dice, schema.Plus) >= 1
		}
		wins := 0.0
		for range rolls {
			g, err := nextThrow(p.g, random)
			if met(g) {
				g, _ = schema.SkipReroll(g)
			}
			for err == nil && (!met(g) || schema.RerollOwed(g)) {
				g, err = nextThrow(g, random)
			}
			if met(g) {
				wins++
			}
		}
		chances, _ := schema.Odds(schema.Goal{Dice: 3, Cancel: 2, Augments: 1}, style, luck)
		if chance, _ := chances[luck].Float64(); math.Abs(wins/rolls-chance) > 4*math.Sqrt(chance*(1-chance)/rolls) {
			t.Errorf("%s with %d luck won %.3f, against odds of %.3f", style, luck, wins/rolls, chance)
		}
	}
}

func BenchmarkLargestOdds(b *testing.B) {
	for b.Loop() {
		_, _ = schema.Odds(schema.Goal{Dice: 20, Cancel: 5, Augments: 10}, schema.Bold, 20)
	}
}
