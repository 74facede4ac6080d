package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// adversary is the middle of a Conflict sheet: its numbers on the left, and what it does on the right.
func (c conflict) adversary() page.Block {
	a := &scene.Actor{}
	if found := c.inRole(func(r rosette.Role) bool { return r == rosette.AdversaryRole }); len(found) > 0 {
		a = found[0]
	} else if !c.blank {
		return nil
	}
	hint := "Attributes add up to 7"
	if !c.blank {
		hint = engine.Join(", ", c.plan.Adversary.Difficulty.Title(), c.standing(a))
	}
	return page.Stack(
		halves(page.Section("Adversary", hint, page.Written(page.Strong.Block(c.placed(a))), c.numbers(a)), c.stress(a)),
		halves(page.Stack(c.skills(a), c.adversaryAfflictions(a)), c.attacks()),
		c.holdings(a))
}

func (c conflict) numbers(a *scene.Actor) page.Block {
	return page.Drawing(62, func(canvas *page.Canvas, width float64) {
		const step = 36
		write := func(at page.Point, number, label string) {
			if !c.blank {
				canvas.Centred(at, 22, page.Display.Sized(17), number)
			}
			canvas.Text(page.Point{X: at.X, Y: 49}, page.Centre, page.Caption, strings.ToUpper(label))
		}
		for i, attribute := range rosette.AllAttributes() {
			at := page.Point{X: 15.5 + float64(i)*step, Y: 23}
			canvas.Outline(page.Circle(at, 15), page.Rule)
			write(at, strconv.Itoa(a.Sheet.Attributes.Score(attribute)), attribute.Title())
		}
		for i, d := range rosette.AllDefenses() {
			room := (width - 3*step) / 3
			at := page.Point{X: 3*step + (float64(i)+0.5)*room, Y: 21.5}
			canvas.Outline(shield(at), page.Rule)
			plain, boosted := unworn(a, d)
			if c.blank {
				boosted = ""
			}
			write(at, plain, engine.Join(" ", d.Title(), page.Caption.Shortened(boosted, 18)))
			used := canvas.Text(page.Point{X: at.X - 20, Y: 60}, page.Left, page.Hint, "Wear")
			canvas.Text(page.Point{X: at.X + 9, Y: 60}, page.Centre, page.Strong.Sized(8), page.Number(a.Wear.Of(d)))
			canvas.Line(page.Point{X: at.X - 18 + used, Y: 61.5}, page.Point{X: at.X + 20, Y: 61.5}, page.Hairline)
		}
	})
}

// stress has the track, over its length for other numbers of PCs, since people change rooms.
func (c conflict) stress(a *scene.Actor) page.Block {
	const fewest, most = 2, 8
	sizes := engine.Map(rosette.Difficulties(), func(d rosette.Difficulty) rosette.Adversary { return rosette.Adversary{Difficulty: d} })
	boxes := rosette.Hard.Boxes(most)
	hint := "tell the players the total"
	if !c.blank {
		sizes, boxes = []rosette.Adversary{c.plan.Adversary}, a.Track()
		hint = fmt.Sprintf("%d for %s; %s", boxes, engine.Count(cmp.Or(c.live.PCs, max(len(c.cast)-1, 1)), "PC"), hint)
	}
	line := func(label string, style page.Style, number func(pcs int) int) page.Block {
		return page.Drawing(11.5, func(canvas *page.Canvas, width float64) {
			const labels = 84
			canvas.Text(page.Point{Y: 8.6}, page.Left, page.Caption, label)
			for pcs := fewest; pcs <= most; pcs++ {
				x := labels + (width-labels)*(float64(pcs-fewest)+0.5)/(most-fewest+1)
				canvas.Text(page.Point{X: x, Y: 8.8}, page.Centre, style, strconv.Itoa(number(pcs)))
			}
		})
	}
	side := 12.5
	if boxes > 15 {
		side = 10
	}
	track := page.Track(boxes, a.Marks.Stress, side)
	if spare := sizes[0].Boxes(most) - boxes; !c.blank && spare > 0 {
		track = page.Stack(track, page.Hint.Block("Spare boxes, if more PCs join:").Padded(2, 1, 0), page.Track(spare, 0, page.BoxSize))
	}
	return page.Section("Stress", hint, track.Padded(3, 2, 0),
		line("WITH THIS MANY PCS", page.Caption, func(pcs int) int { return pcs }).Underlined(page.Hairline),
		page.Each(sizes, func(size rosette.Adversary) page.Block {
			label := size.Difficulty.Title() + ", " + engine.Count(size.SkillCount(), "Skill")
			return line(strings.ToUpper(label), page.Strong.Sized(8.5), size.Boxes)
		}))
}

func (c conflict) skills(a *scene.Actor) page.Block {
	left, all := a.Skills()
	if c.blank {
		all = rosette.Hard.Skills()
	}
	spent := a.SpentSkills()
	names := slices.Concat(a.Sheet.Skills, make([]string, max(all-len(a.Sheet.Skills), 0)))
	items := engine.Map(names, func(name string) page.Block {
		i := slices.Index(spent, name)
		if i >= 0 {
			spent = engine.Without(spent, i)
		}
		return crossable(i >= 0, name)
	})
	hint := "spend one to boost"
	if !c.blank {
		hint = fmt.Sprintf("%d left; %s", left, hint)
	}
	return page.Section("Skills", hint, page.Grid(3, 8, items...))
}

// crossable is a writing line with one box.
func crossable(crossed bool, words string) page.Block {
	return page.WithTicks([]page.Input{page.Tick("", "", crossed)}, page.Body.Block(words))
}

// adversaryAfflictions has those that it has taken, and lines for more.
func (c conflict) adversaryAfflictions(a *scene.Actor) page.Block {
	const columns, least = 3, 6
	lines := page.Numbered(0, len(a.Marks.Afflictions), func(i int) page.Block {
		return crossable(a.Marks.Afflictions[i].Crossed, a.AfflictionName(i))
	})
	all := max(least, (len(lines)/columns+1)*columns)
	lines = append(lines, slices.Repeat([]page.Block{crossable(false, "")}, all-len(lines))...)
	ideas := page.Prefixed("Ideas: ", engine.Join(", ", c.plan.Adversary.Afflictions...))
	return page.Section("Afflictions", "one active for each PC at most; tick it once triggered",
		page.Grid(columns, 8, lines...), page.Hint.Block(ideas).Padded(2, 0, 0))
}

func (c conflict) attacks() page.Block {
	items := engine.Map(c.plan.Adversary.Attacks, func(attack rosette.ExampleAttack) page.Block {
		against := ", Crisis"
		if attack.Defense != "" {
			against = " against " + attack.Defense.Title()
		}
		how := cmp.Or(attack.Attribute.Title(), "Best Attribute") + against + page.Prefixed(", Edge: ", attack.Edge)
		return page.Written(page.Paragraph(page.Strong.Span(attack.Name), page.Small.Span(" "+how)))
	})
	return page.Section("Attacks", "at every PC; in a Crisis each picks a Defense", page.Stack(items...),
		page.Times(max(5-len(items), 0), page.Written()))
}

func (c conflict) holdings(a *scene.Actor) page.Block {
	items := engine.Map(slices.Concat(a.Sheet.Traits, a.Sheet.Resources), func(held rosette.Held) page.Block {
		return page.Written(sheet{}.described(held, "", page.Input{}))
	})
	if len(items) == 0 {
		items = []page.Block{page.Written(), page.Written()}
	}
	return page.Section("Traits and Resources", "", page.Grid(2, page.Gutter, items...))
}
