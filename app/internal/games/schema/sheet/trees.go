package sheet

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Trees draws each of the table's condition clusters, with boxes to track one character.
func Trees(rules schema.Rules) page.Printable {
	const name = "Condition trees"
	return page.Printable{
		Name: name, Blank: true, About: "How harm and scandal build up, stage by stage, with boxes to mark.",
		Pages: func(options page.Options) []page.Page {
			return page.Sheet{Title: name, Credit: credit, Head: page.Stack(
				page.Headline(name, "Levels fill a condition to 3, then spill along the arrow. Dashed ones branch off the stage above."),
				page.Each(clusters(rules), tree),
				page.Section("Notes", "", page.Written(), page.Spare(20, page.Written())),
			)}.Pages(options)
		},
	}
}

// clusters leaves out damage where health stands in for it.
func clusters(rules schema.Rules) []schema.Cluster {
	return engine.Where(rules.AllClusters(), func(c schema.Cluster) bool { return !rules.Delvers || c.Sort != schema.SortDamage })
}

const treeColumns, arrowRoom = 3, 22.0

func tree(cluster schema.Cluster) page.Block {
	parts := []page.Block{wholeName(cluster.Name), page.Term("", cluster.Summary)}
	steps := slices.Concat(cluster.InRole(schema.Step), cluster.InRole(schema.Final))
	drawn := steps
	for from := 0; from < len(steps); from += treeColumns {
		rungs := steps[from:min(from+treeColumns, len(steps))]
		cells := make([]page.Block, len(rungs))
		for i, stage := range rungs {
			branches := engine.Where(cluster.Stages, func(s schema.Stage) bool {
				return s.Of == stage.Key && (s.Role == schema.Offer || s.Role == schema.Turn)
			})
			drawn = slices.Concat(drawn, branches)
			cells[i] = page.Stack(rung(cluster, stage, rungs, from+i+1 < len(steps) && i+1 < treeColumns),
				page.Each(branches, func(s schema.Stage) page.Block {
					return page.Stack(page.Drawing(14, func(c *page.Canvas, width float64) {
						arrow(c, page.Point{X: width / 2, Y: 1}, page.Point{Y: 1}, 12)
					}), stageWords(cluster, s).Framed(page.Crease, 0))
				}))
		}
		if from > 0 {
			parts = append(parts, page.Hint.Block("and from there:").Padded(4, 0, 0))
		}
		parts = append(parts, page.Grid(treeColumns, arrowRoom, cells...).Padded(6, 0, 0))
	}
	beside := engine.Where(cluster.Stages, func(s schema.Stage) bool {
		return !slices.ContainsFunc(drawn, func(d schema.Stage) bool { return d.Key == s.Key })
	})
	if len(beside) > 0 {
		parts = append(parts, page.Caption.Block("BESIDE THE LADDER").Padded(7, 0, 0), page.Grid(treeColumns, arrowRoom,
			engine.Map(beside, func(s schema.Stage) page.Block { return rung(cluster, s, beside, false).Padded(3, 0, 0) })...))
	}
	return page.Section(cluster.Name, "", parts...)
}

// rung is a stage in a frame as tall as its neighbours', with an arrow to the next if it leads on.
func rung(cluster schema.Cluster, stage schema.Stage, row []schema.Stage, leadsOn bool) page.Block {
	return func(width float64) []page.Strip {
		const tallest = 120
		height := 0.0
		for _, other := range row {
			height = max(height, min(stageWords(cluster, other).Framed(page.Rule, 0).Height(width), tallest))
		}
		return stageWords(cluster, stage).Framed(page.Rule, height).Marked(func(c *page.Canvas, width float64) {
			if leadsOn {
				arrow(c, page.Point{X: width + 2, Y: 13}, page.Point{X: 1}, arrowRoom-4)
			}
		})(width)
	}
}

// arrow points from a place in a direction, which is one unit across or down.
func arrow(c *page.Canvas, from, toward page.Point, length float64) {
	at := func(along, aside float64) page.Point {
		return from.Add(page.Point{X: toward.X*along + toward.Y*aside, Y: toward.Y*along + toward.X*aside})
	}
	c.Line(from, at(length-4, 0), page.Rule)
	c.Fill(append(page.Polyline(at(length, 0), at(length-5, 2.8), at(length-5, -2.8)), page.Segment{Verb: page.Close}), page.Black,
		page.Pen{})
}

func stageWords(cluster schema.Cluster, stage schema.Stage) page.Block {
	boxes := stage.At(schema.MaxRating).Rating
	return page.Stack(
		page.Beside(4, page.Cell{Block: page.Heading.Sized(11.5).Block(stage.Name)},
			page.Cell{Width: float64(max(boxes, 1))*12.5 - 1, Block: page.Track(max(boxes, 1), 0, 10).Padded(1, 0, 0)}),
		page.Small.Block(engine.Join(" ", stage.Summary, cluster.Explain(stage))))
}

// wholeName spells out a name that is too long for the heading above it.
func wholeName(name string) page.Block {
	const headingRoom = 500
	if page.Heading.Width(name) < headingRoom {
		return nil
	}
	return page.Term(name, "")
}
