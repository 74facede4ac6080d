package play

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

const (
	mostOddsColumns = 8
	// An axis with more columns, or a longer word for luck, has room for numbers only.
	mostNamedColumns, longestLuckName = 6, 5
)

// odds charts the chance of a goal, cautious beside bold, for each amount of
// luck. The goal follows the board, and its steppers try others.
func (s *screen) odds() fyne.CanvasObject {
	var fromBoard, goal schema.Goal
	columns := kit.NewRows(kit.Row().Gap(s.sizes.gap), s.oddsColumn)
	cancel := kit.NewStepper("dangers to cancel", func(to int) {
		goal.Cancel = to
		s.OnView()
	})
	buy := kit.NewStepper("augments to buy", func(to int) {
		goal.Augments = to
		s.OnView()
	})
	toggle := kit.SmallButton("Show or hide the odds", theme.VisibilityOffIcon(), func() {
		g := s.openGroup.Group()
		g.Table.HideOdds = !g.Table.HideOdds
		s.Amend(g)
	})
	key := func(label string, fill, edge kit.Colour) fyne.CanvasObject {
		return kit.Row(kit.NewPiece(11, kit.PieceLook{Square: true, Fill: fill, Edge: edge}), kit.Small.Line(label)).Gap(3)
	}
	title, axis := kit.Label.Line("Odds"), kit.Small.Line("")
	buying, boldKey := kit.Small.Line(""), key("bold", kit.Accent, kit.Accent)
	goals := kit.Row(kit.Small.Line("to cancel"), cancel.Box, buying, buy.Box).Gap(4)
	chart := kit.Column(columns.Box, kit.Row(kit.Grow(axis), key("cautious", kit.CautionWash, kit.Caution), boldKey).Gap(8)).Gap(1)
	part := kit.Column(kit.Row(title, kit.Spacer(), goals, toggle).Gap(2), chart).Gap(3).Pad(5, 8).On(kit.Paper).Rounded(8)
	s.watch(func(g schema.Group) {
		now, assistants := schema.GoalOf(g), len(g.Table.Roll.Assistants)
		if assistants > 0 {
			now.Augments = 1
		}
		if now != fromBoard {
			fromBoard, goal = now, now
		}
		kit.ShowIf(goal.Dice > 0 && goal.Dice <= schema.MostDice && len(g.Table.Roll.Dice.Faces) == 0, part)
		kit.ShowIf(!g.Table.HideOdds, goals, chart)
		kit.ShowIf(g.Table.HideOdds || !s.sizes.narrow, title)
		toggle.SetIcon(either(g.Table.HideOdds, theme.VisibilityIcon(), theme.VisibilityOffIcon()))
		cancel.SetValue(goal.Cancel, 0, goal.Dice)
		buy.SetValue(goal.Augments, 0, cmp.Or(assistants, goal.Dice))
		buying.SetText(either(assistants > 0, "gain", "buy"))
		kit.ShowIf(assistants == 0, boldKey)
		axis.SetText(either(assistants > 0, "Team's %, by ", "% chance, by ") + g.Rules.Luck())
		c, known := schema.RollerOf(g)
		luck := min(either(known, schema.LuckLeft(g.Rules, c), 0), mostOddsColumns-1)
		cautious, _ := schema.Odds(goal, schema.Cautious, luck)
		bold, _ := schema.Odds(goal, schema.Bold, luck)
		if assistants > 0 {
			cautious, _ = schema.TeamOdds(goal, assistants, luck)
			bold = make([]*big.Rat, len(cautious))
		}
		named := luck < mostNamedColumns && len(g.Rules.Luck()) <= longestLuckName
		var pairs []oddsPair
		for i := range cautious {
			pairs = append(pairs, oddsPair{
				sentences(strconv.Itoa(i), either(named, g.Rules.Luck(), "")),
				[2]*big.Rat{cautious[i], bold[i]},
			})
		}
		columns.Set(pairs)
	})
	return part
}

// oddsPair is the cautious and the bold chance for one amount of luck. A team has no bold one.
type oddsPair struct {
	label   string
	chances [2]*big.Rat
}

func (s *screen) oddsColumn(luck int) (fyne.CanvasObject, func(oddsPair)) {
	barHeight := s.sizes.bar
	tiny := kit.Type{Size: 10.5, Colour: kit.Ink}
	numbers, bars := [2]*kit.Text{tiny.Line("").Centred(), tiny.Line("").Centred()}, [2]*kit.Box{kit.Column(), kit.Column()}
	label := kit.Type{Size: 11, Colour: kit.Muted}.Line("").Centred()
	// One bar is hollow, so that colour is not all that tells them apart.
	fills := [2]*kit.Box{kit.Stack().On(kit.CautionWash).Edged(kit.Caution).Rounded(2), kit.Stack().On(kit.Accent).Rounded(2)}
	column := kit.Quiet.Around(kit.Column(kit.Fixed(barHeight+15, kit.Row(kit.Grow(bars[0]), kit.Grow(bars[1])).Gap(1).Stretch()),
		kit.Divider(), label), nil).SkipTab().Called(fmt.Sprintf("Odds with %d", luck))
	spacers := [2]fyne.CanvasObject{kit.Spacer(), kit.Spacer()}
	return kit.UpTo(s.sizes.panel/4, column), func(pair oddsPair) {
		chances := pair.chances
		label.SetText(pair.label)
		for i, chance := range chances {
			kit.ShowIf(chance != nil, bars[i])
			if chance == nil {
				continue
			}
			share, _ := chance.Float64()
			numbers[i].SetText(percent(share))
			bars[i].Set(spacers[i], numbers[i], kit.Fixed(max(float32(math.Round(share*float64(barHeight))), 1), fills[i]))
		}
		tip := fmt.Sprintf("Spending up to %d: cautious %v", luck, chances[0])
		if chances[1] != nil {
			tip += fmt.Sprintf(", bold %v", chances[1])
		}
		column.Tip(tip)
	}
}

// percent never rounds a chance to a certainty.
func percent(share float64) string {
	if share > 0 && share < 0.005 {
		return "<1"
	}
	return strconv.Itoa(min(int(math.Round(share*100)), either(share < 1, 99, 100)))
}
