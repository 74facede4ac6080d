package sheet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/app/internal/games/schema/sheet"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func TestAFullSheetOfOwnStakesPrintsCleanly(t *testing.T) {
	var rules schema.Rules
	for i, words := range []int{3, 8, 20, 200, 3, 8, 20, 200} {
		key, _ := rules.SpareStake([]schema.Face{schema.Minus, schema.Plus}[i/4])
		entry := engine.Entry{Key: key, Name: fmt.Sprint("Own Stake ", i), Summary: pagetest.Prose("own", words)}
		rules.Stakes = rules.Stakes.Putting(schema.Stake{Entry: entry})
	}
	roll := schema.Reference{Board: schema.Board{Dangers: []schema.Tile{{Stake: "own-danger-4", Tokens: make([]schema.Token, 1)}}}}
	for _, paper := range pagetest.Papers {
		options := page.Options{Paper: paper}
		for _, printable := range []page.Printable{sheet.Stakes(rules), sheet.PreparedRoll(rules, roll)} {
			pages := printable.Pages(options)
			pagetest.Check(t, pages)
			pagetest.Says(t, pages, "OWN STAKE 0", "OWN STAKE 7", "MENACE", "Given in full in the house rules.")
		}
		pages := sheet.HouseRules(schema.Group{Rules: rules}).Pages(options)
		pagetest.Check(t, pages)
		pagetest.Says(t, pages, pagetest.Prose("own", 200))
	}
}

func TestDangersAndAugmentsDifferAndNoNameLiesWhereTokensDo(t *testing.T) {
	side := sheet.Stakes(schema.Rules{}).Pages(page.Options{})[0]
	pagetest.Says(t, []page.Page{side}, "or Clarity", "or Preparation")
	for _, stake := range (schema.Rules{}).AllStakes() {
		name := textOf(t, side, strings.ToUpper(stake.Name))
		if onBlack := name.Style.Ink == page.White; onBlack != stake.Danger() {
			t.Errorf("%s is white on black: %v", stake.Name, onBlack)
		}
		for _, op := range side.Ops {
			frame, isShape := op.(page.Shape)
			if r, at := op.Bounds(), name.Bounds().Centre(); isShape && !frame.Filled &&
				at.X > r.X && at.X < r.X+r.Width && at.Y > r.Y && at.Y < r.Y+r.Height {
				t.Errorf("%s is inside a frame", stake.Name)
			}
		}
	}
}
