package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// helpers has the Experts and Extras in play, and then those that are only prepared.
func (c conflict) helpers() page.Block {
	if c.plan.NoAdversary {
		return nil
	}
	present, wanted, funds := c.inRole(rosette.Role.Helper), 0, c.live.Pool
	for _, a := range c.inRole(func(r rosette.Role) bool { return r == rosette.AdversaryRole }) {
		funds += a.LevelsToSpend()
	}
	rows := engine.Map(c.bands(present), c.presentRow)
	for _, helper := range c.plan.Helpers {
		a := scene.HelperOf(c.group.Rules, c.plan, helper)
		if slices.ContainsFunc(present, func(here *scene.Actor) bool { return here.GroupName() == a.Name }) {
			continue
		}
		aside := ""
		if c.live.Running() {
			aside = "not in play"
		}
		if wanted += a.Track(); !helper.Extras {
			rows = append(rows, c.singleRow(a, aside))
			continue
		}
		extras := make([]extra, a.Track())
		for i := range extras {
			extras[i] = extra{number: strconv.Itoa(i + 1), unpaid: i >= funds}
		}
		rows = append(rows, c.bandRow(a, a.Name, aside, extras))
	}
	hint := "1 of the Adversary's Stress buys 3 boxes"
	if wanted > 0 && wanted <= funds && !c.live.Running() {
		hint = fmt.Sprintf("these cost the Adversary %d Stress, at 3 boxes for 1", scene.StressFor(wanted))
	}
	hint += "; no Edge is spent on an Extra; a ring is its one Skill"
	var notes []string
	if c.live.Pool > 0 {
		notes = append(notes, fmt.Sprintf("Paid for and unused: %s.", engine.Count(c.live.Pool, "box")))
	}
	if wanted > funds {
		notes = append(notes, fmt.Sprintf(
			"The Adversary can pay for only %d of the %d boxes prepared, and 3 fewer for each Stress it takes.", funds, wanted))
	}
	// An Expert has a Skill for each of its Condition levels.
	empty := append(emptyActor(), skillBoxes(3, 0, ""))
	if len(rows) == 0 {
		rows = append(rows, empty)
	}
	unlabelled := engine.Map(actorColumns(), func(column page.Column) page.Column { return page.Column{Width: column.Width} })
	note := page.Each(notes, func(note string) page.Block { return page.Strong.Sized(c.small().Size).Block(note).Padded(2, 0, 0) })
	return section("Experts and Extras", hint, note, page.Table(unlabelled, rows, empty, 1))
}

// bands joins Extras that follow each other in the turn order, and differ only in what a box and a ring can show.
func (c conflict) bands(present []*scene.Actor) (bands [][]*scene.Actor) {
	follows := func(band []*scene.Actor, a *scene.Actor) bool {
		lead := leadOf(band)
		return a.Role == rosette.ExtraRole && lead.Role == a.Role && lead.GroupName() == a.GroupName() &&
			slices.Index(c.cast, a) == slices.Index(c.cast, band[0])+len(band) &&
			lead.Sheet.Attributes == a.Sheet.Attributes && lead.Set == a.Set && belongings(lead) == belongings(a) && a.Track() == 1 &&
			(lead.Out() || a.Out() || lead.Wear == a.Wear && c.standing(lead) == c.standing(a))
	}
	for _, a := range present {
		if last := len(bands) - 1; last >= 0 && bands[last][0].Track() == 1 && follows(bands[last], a) {
			bands[last] = append(bands[last], a)
		} else {
			bands = append(bands, []*scene.Actor{a})
		}
	}
	return bands
}

// leadOf is the first of a band who can still act, if any can.
func leadOf(band []*scene.Actor) *scene.Actor {
	return band[max(slices.IndexFunc(band, func(a *scene.Actor) bool { return !a.Out() }), 0)]
}

func (c conflict) presentRow(band []*scene.Actor) page.Row {
	if len(band) == 1 {
		return c.singleRow(band[0], "")
	}
	first := slices.Index(c.cast, band[0]) + 1
	name := fmt.Sprintf("%d–%d. %s", first, first+len(band)-1, band[0].GroupName())
	return c.bandRow(leadOf(band), name, "", engine.Map(band, func(a *scene.Actor) extra {
		left, _ := a.Skills()
		return extra{number: strings.TrimSpace(strings.TrimPrefix(a.Name, a.GroupName())), out: a.Out(), spent: left == 0}
	}))
}

func belongings(a *scene.Actor) string {
	held := engine.Map(slices.Concat(a.Sheet.Traits, a.Sheet.Resources), rosette.Held.Label)
	return engine.Join(". ", engine.Join(", ", a.Sheet.Skills...), engine.Join(", ", held...))
}

func (c conflict) singleRow(a *scene.Actor, aside string) page.Row {
	left, all := a.Skills()
	// A few words go beside the boxes, and more under the row.
	if words := belongings(a); float64(all)*12.5+page.Small.Width(words) >= 80 {
		return c.actorRow(a, aside, skillBoxes(all, all-left, ""), page.Small.Sized(page.Smallest).Block(words))
	}
	return c.actorRow(a, aside, skillBoxes(all, all-left, belongings(a)), nil)
}

func skillBoxes(skills, spent int, words string) page.Block {
	boxes := page.Track(skills, spent, 10)
	if words != "" {
		boxes = page.Beside(2, page.Cell{Width: float64(max(skills, 1)) * 12.5, Block: boxes},
			page.Cell{Block: page.Small.Block(words).Padded(1.4, 0, 0)})
	}
	return page.Labelled("SKILLS", boxes)
}

// bandRow sets a small band's boxes beside its numbers, and a large one's across the page.
func (c conflict) bandRow(a *scene.Actor, name, aside string, extras []extra) page.Row {
	const mostBeside = 9
	beside, under := extraBoxes(extras), page.Small.Sized(page.Smallest).Block(belongings(a))
	if len(extras) > mostBeside {
		beside, under = under.Padded(1.4, 0, 0), beside.Padded(2, 1, 0)
	}
	row := c.actorRow(a, "", beside.Inset(-stressWidth-8, 0), under)
	aside = engine.Join(", ", engine.Count(len(extras), "Extra"), aside, c.standing(a))
	row[0], row[len(row)-3] = page.Paragraph(page.Strong.Span(name), page.Hint.Span(" "+aside)), nil
	return row
}

// extra is one of a band: a numbered box for its Stress, and a ring for its Skill. An unpaid one's box is dashed.
type extra struct {
	number             string
	out, spent, unpaid bool
}

// extraBoxes are in threes, as Extras are bought.
func extraBoxes(extras []extra) page.Block {
	const side, ring, step, three = 12, 2.5, 19.5, 65
	return func(width float64) []page.Strip {
		lines := slices.Collect(slices.Chunk(extras, 3*max(int((width+three-3*step)/three), 1)))
		return page.Each(lines, func(line []extra) page.Block {
			return page.Drawing(side+1.5, func(c *page.Canvas, _ float64) {
				for i, e := range line {
					box, pen := page.Rect{X: 0.5 + float64(i/3)*three + float64(i%3)*step, Width: side, Height: side}, page.Rule
					if e.unpaid {
						pen = page.Crease
					}
					skill := page.Point{X: box.X + side + ring + 0.8, Y: side - ring}
					c.Outline(page.Rounded(box, 2), pen)
					c.Outline(page.Circle(skill, ring), page.Hairline)
					c.Centred(box.Centre(), side+2, page.Style{Size: page.Smallest, Ink: page.Grey}, e.number)
					if e.out {
						c.Cross(page.Point{X: box.X}, side)
					}
					if e.spent {
						c.Fill(page.Circle(skill, ring), page.Black, page.Pen{})
					}
				}
			})
		})(width)
	}
}
