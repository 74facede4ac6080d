package play

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine/schema"
)

const (
	mostOddsColumns = 8
	// An axis with more columns, or a longer word for luck, has room for numbers only.
	mostNamedColumns, longestLuckName = 6, 5
)

// odds says the chance of what the board asks for, in each style. On request it charts that for each amount of luck, and tries other goals.
func (s *screen) odds() fyne.CanvasObject {
	var fromBoard, goal schema.Goal
	columns := kit.NewRows(kit.Row().Gap(s.sizes.gap), s.oddsColumn)
	stepper := func(name string, part *int) *kit.Stepper {
		return kit.NewStepper(name, func(to int) {
			*part = to
			s.OnView()
		})
	}
	cancel, buy := stepper("dangers to cancel", &goal.Cancel), stepper("augments to buy", &goal.Augments)
	toggle := kit.Link.Button("", func() {
		s.tab.oddsCharted = !s.tab.oddsCharted
		s.OnView()
	}).Called("Chart the odds")
	key := func(label string, fill, edge kit.Colour) fyne.CanvasObject {
		return kit.Row(kit.NewPiece(11, kit.PieceLook{Square: true, Fill: fill, Edge: edge}), kit.Small.Line(label)).Gap(3)
	}
	question, answer, axis := kit.Small.Wrapped(""), kit.Strong.Sized(13).Line(""), kit.Small.Wrapped("")
	boldKey := key("bold", kit.Accent, kit.Accent)
	chart := kit.Column(kit.Row(kit.Small.Line("Dangers"), cancel.Box, kit.Spacer(), kit.Small.Line("Augments"), buy.Box).Gap(4),
		columns.Box, kit.Row(kit.Grow(axis), key("cautious", kit.CautionWash, kit.Caution), boldKey).Gap(6)).Gap(2)
	part := kit.Column(question, kit.Row(kit.Grow(answer), ofHeight(22, toggle)), chart).Inset(5, 4, 4, 8).On(kit.Paper).Rounded(8)
	s.watch(func(g schema.Group) {
		now, team := schema.GoalOf(g), len(g.Table.Roll.Assistants)
		if team > 0 {
			now.Augments = 1
		}
		if now != fromBoard {
			fromBoard, goal = now, now
		}
		kit.ShowIf(!g.Table.HideOdds && goal.Dice > 0 && goal.Dice <= schema.MostDice && len(g.Table.Roll.Dice.Faces) == 0, part)
		if !part.Visible() {
			return
		}
		pairs := oddsByLuck(g, goal, s.tab.oddsCharted)
		question.SetText(either(team > 0, "The team's chance", "Chance") + " to " + cmp.Or(aims(goal.Cancel, goal.Augments), "do nothing"))
		for _, pair := range bind.AtMost(pairs, 1) {
			answer.SetText(pair.inWords())
		}
		toggle.SetLabel(either(s.tab.oddsCharted, "Less", "Chart"))
		kit.ShowIf(s.tab.oddsCharted, chart)
		if chart.Visible() {
			cancel.SetValue(goal.Cancel, 0, goal.Dice)
			buy.SetValue(goal.Augments, 0, cmp.Or(team, goal.Dice))
			kit.ShowIf(team == 0, boldKey)
			axis.SetText("%, by " + g.Rules.Luck() + " spent")
			columns.Set(pairs)
		}
	})
	return part
}

// oddsByLuck has the chances with no luck spent, and if asked with each amount that the roller has.
func oddsByLuck(g schema.Group, goal schema.Goal, spending bool) (pairs []oddsPair) {
	luck := 0
	if c, known := schema.RollerOf(g); known && spending {
		luck = min(schema.LuckLeft(g.Rules, c), mostOddsColumns-1)
	}
	cautious, _ := schema.Odds(goal, schema.Cautious, luck)
	bold, _ := schema.Odds(goal, schema.Bold, luck)
	if team := len(g.Table.Roll.Assistants); team > 0 {
		cautious, _ = schema.TeamOdds(goal, team, luck)
		bold = make([]*big.Rat, len(cautious))
	}
	named := luck < mostNamedColumns && len(g.Rules.Luck()) <= longestLuckName
	for i := range cautious {
		pairs = append(pairs, oddsPair{sentences(strconv.Itoa(i), either(named, g.Rules.Luck(), "")), [2]*big.Rat{cautious[i], bold[i]}})
	}
	return pairs
}

// oddsPair is the cautious and the bold chance for one amount of luck. A team has no bold one.
type oddsPair struct {
	label   string
	chances [2]*big.Rat
}

func (p oddsPair) inWords() string {
	cautious, _ := p.chances[0].Float64()
	if p.chances[1] == nil {
		return percent(cautious) + "%"
	}
	bold, _ := p.chances[1].Float64()
	return fmt.Sprintf("%s%% if cautious, %s%% if bold", percent(cautious), percent(bold))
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
