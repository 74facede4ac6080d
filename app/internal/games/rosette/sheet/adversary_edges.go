package sheet

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// edges has a box for each Edge that the Adversary could use: those open to everyone, by Attribute, and then its own.
func (c conflict) edges(a *scene.Actor) page.Block {
	box := func(name string) page.Block {
		if name == "" {
			return crossable(false, "")
		}
		spent := slices.ContainsFunc(a.Marks.Spent, func(s rosette.Spent) bool { return s.Kind == rosette.FromEdge && s.Name == name })
		return listed(spent, name)
	}
	uneven := func(names []string) page.Block {
		return page.Beside(0, engine.Map(names, func(name string) page.Cell {
			return page.Cell{Share: min(page.Small.Width(name), 90) + 16, Block: box(name)}
		})...)
	}
	row := func(label string, names []string) page.Block {
		if len(names) == 0 {
			return nil
		}
		grid := shortest(page.Grid(3, 0, engine.Map(names, box)...), page.Each(slices.Collect(slices.Chunk(names, 3)), uneven))
		return page.Beside(2, page.Cell{Width: 30, Block: page.Caption.Block(strings.ToUpper(label)).Padded(2.5, 0, 0)},
			page.Cell{Block: grid})
	}
	open := c.group.Rules.UniversalEdges()
	with := func(attribute rosette.Attribute) []string {
		return engine.Map(engine.Where(open, func(e rosette.Entry) bool { return edgeAttribute(e) == attribute }),
			func(e rosette.Entry) string { return e.Name })
	}
	// Any Resource can give an Edge, and an Attack may have been planned with one of the Narrator's own.
	others := with("")
	for _, name := range slices.Concat(
		engine.Map(a.Sheet.Edges, func(e rosette.ReadyEdge) string { return e.Name }),
		engine.Map(a.Sheet.Resources, func(h rosette.Held) string { return h.Name }),
		engine.Map(c.plan.Adversary.Attacks, func(attack rosette.ExampleAttack) string { return attack.Edge }),
	) {
		if _, universal := open.Named(name); !universal && !engine.Blank(name) && !engine.HasName(others, name) {
			others = append(others, name)
		}
	}
	if c.blank {
		others = append(others, "", "")
	}
	return section("Edges", "once a scene each; spent only on a hit",
		page.Each(rosette.AllAttributes(), func(at rosette.Attribute) page.Block { return row(at.Title(), with(at)) }),
		row("Other", others))
}
