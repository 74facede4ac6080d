package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// wounds has a box for each level of damage, stage by stage. Wounds outlast a session, so they are always crossed off.
func (s sheet) wounds() page.Block {
	cluster, levels, ok := s.rules.WoundTrack(s.Conditions)
	if !ok {
		return nil
	}
	const stepsAcross, stepWidth = 2, 63
	steps, finals := cluster.InRole(schema.Step), cluster.InRole(schema.Final)
	ticks := page.Ticks(woundList, "A level of damage", len(steps)*schema.MaxRating+1, levels)
	var rows []page.Block
	for from := 0; from < len(steps); from += stepsAcross {
		var cells []page.Cell
		for i := from; i < min(from+stepsAcross, len(steps)); i++ {
			cells = append(cells, page.Cell{Width: stepWidth, Block: woundStage(steps[i], ticks[i*schema.MaxRating:][:schema.MaxRating])})
		}
		if from+stepsAcross >= len(steps) && len(finals) > 0 {
			cells = append(cells, page.Cell{Block: woundStage(finals[0], ticks[len(ticks)-1:])})
		}
		rows = append(rows, page.Beside(9, cells...))
	}
	return page.Section("Wounds", "one box for each level of damage", rows...)
}

func woundStage(stage schema.Stage, ticks []page.Input) page.Block {
	const side, step = 18, 21.5
	boxes := page.Drawing(24, func(c *page.Canvas, _ float64) {
		for i, tick := range ticks {
			at := page.Point{X: 0.5 + float64(i)*step, Y: 4.5}
			c.Box(at, side)
			if len(ticks) > 1 && tick.Value == "" {
				c.Centred(at.Add(page.Point{X: side / 2, Y: side / 2}), side, page.Style{Size: 9, Ink: page.Faint}, strconv.Itoa(i+1))
			}
			c.Tick(at, side, tick)
		}
	})
	penalty := ""
	if stage.Penalty > 0 {
		penalty = strings.ReplaceAll(fmt.Sprint("−", engine.Count(stage.Penalty, "die")), " ", "\u00A0")
	}
	name := page.Caption.Shortened(strings.ToUpper(stage.Name), 120)
	return page.Stack(boxes, page.Paragraph(page.Caption.Span(name), page.Strong.Sized(page.Smallest).Span(page.Prefixed(" ", penalty))))
}

// onTrack lists the places of the conditions of which the wound track says all, so that they need no block.
// Once any wound has a name or a note of its own, or has healed out of turn, they all keep their blocks.
func onTrack(rules schema.Rules, conditions []schema.Condition) (rows []int) {
	if !slices.ContainsFunc(conditions, func(c schema.Condition) bool { return !c.Gear }) {
		return nil
	}
	_, levels, _ := rules.WoundTrack(conditions)
	if levels == 0 {
		return nil
	}
	for _, plain := range rules.WithWounds(nil, levels) {
		row := slices.IndexFunc(conditions, func(c schema.Condition) bool {
			c.Weeks, c.Repeats, c.Mended, c.Sort = 0, 0, 0, ""
			return c == plain
		})
		if row < 0 {
			return nil
		}
		rows = append(rows, row)
	}
	return rows
}

// readWounds applies the track, if it has changed, to the conditions as they were read from their blocks.
func readWounds(rules schema.Rules, sent, read []schema.Condition, f *form.Form) []schema.Condition {
	// A wound that is written into a block takes the place of the one that only the track showed.
	for _, row := range onTrack(rules, sent) {
		same := engine.Where(read, func(c schema.Condition) bool { return !c.Gear && engine.SameName(c.Name, sent[row].Name) })
		if at := slices.Index(read, sent[row]); at >= 0 && len(same) > 1 {
			read = engine.Without(read, at)
		}
	}
	_, before, _ := rules.WoundTrack(sent)
	levels := -1
	if f.Ticks(woundList, &levels); levels < 0 {
		return read
	}
	// One tick in the box for Injured 1 means that level, though the boxes before it were skipped.
	for i := before; i < f.Rows(woundList, 0); i++ {
		if f.Value(woundList.Row(i)) != "" {
			levels = i + 1
		}
	}
	return rules.WithWounds(read, levels)
}
