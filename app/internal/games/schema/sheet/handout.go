package sheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Handout is the players' page of rules, in this table's words.
func Handout(g schema.Group) page.Printable {
	const name = "Table handout"
	return page.Printable{
		Name: name, Blank: true, About: g.Rules.Reword("The steps of a roll, luck, conditions and the skills, on one leaf."),
		Pages: func(options page.Options) []page.Page {
			rules := g.Rules
			used := engine.Where(clusters(rules), func(c schema.Cluster) bool { return c.Sort != schema.SortScandal || usesCluster(g, c) })
			layOut := func(left, right []schema.Cluster, back page.Block) []page.Page {
				return page.Sheet{
					Title: name, Credit: credit, Head: page.Headline("Schema at the table", ""), Tail: back,
					Columns: []page.Cell{
						{Block: page.Stack(rollSteps(rules), faces(), threeStakes(rules), ownBackgrounds(rules), page.Each(left, ladder)).
							Padded(0, footerClearance, 0)},
						{Block: page.Stack(luckRules(rules), conditionRules(rules), page.Each(right, ladder), skillsByField(rules)).
							Padded(0, footerClearance, 0)},
					},
				}.Pages(options)
			}
			for onLeft := range len(used) + 1 {
				if pages := layOut(used[len(used)-onLeft:], used[:len(used)-onLeft], nil); len(pages) == 1 {
					return pages
				}
			}
			// Ladders that the front cannot hold all move to the back, drawn as trees if there is room.
			notes := page.Section("Notes", "", page.Written(), page.Spare(30, page.Written()))
			if pages := layOut(nil, nil, page.Stack(page.NextPage, page.Each(used, tree), notes)); len(pages) == 2 {
				return pages
			}
			return layOut(nil, nil, page.Stack(page.NextPage, page.Grid(2, page.Gutter, engine.Map(used, ladder)...), notes))
		},
	}
}

// usesCluster reports whether a group has taken up a cluster that the book keeps for courtly games.
func usesCluster(g schema.Group, cluster schema.Cluster) bool {
	_, amended := engine.Catalogue[schema.Cluster](g.Rules.Clusters.Entries).Keyed(cluster.Key)
	held := func(c schema.Character) bool {
		return slices.ContainsFunc(c.Conditions, func(condition schema.Condition) bool {
			of, _, staged := g.Rules.StageOf(condition)
			return staged && of.Key == cluster.Key
		})
	}
	threatened := func(roll schema.Reference) bool {
		return slices.ContainsFunc(roll.Dangers, func(tile schema.Tile) bool { return tile.Lands.Sort == cluster.Sort })
	}
	return amended || cluster.Homemade || !reflect.ValueOf(g.Rules.Court).IsZero() ||
		slices.ContainsFunc(g.Characters, held) || slices.ContainsFunc(g.Table.Prepared, threatened)
}

func rollSteps(rules schema.Rules) page.Block {
	dice := "as many as your skill's rating, or one fewer for a familiar skill in the same field; otherwise none."
	if rules.Delvers {
		dice = "as many as your ability's rating, or one fewer without the proficiency."
	}
	dice += " Add the rating of one condition that you call in."
	if rules.UnratedGear() {
		dice += " The right gear adds one more."
	}
	dice += " With no dice, every danger lands."
	return page.Section("A roll, step by step", "only players roll", page.Steps(
		page.Term("The guide", "describes the scene."),
		page.Term("You", "say what your character does."),
		page.Term("The guide", "calls for a roll, if it deserves one."),
		page.Term("The action sets the style,", "bold or cautious. If either fits, you choose."),
		page.Term("The guide lays the stakes,", "with a token for each danger."),
		page.Term("Second thoughts?", "Switch style now for 1 "+rules.Luck()+"."),
		page.Term("Take dice:", dice),
		page.Term("Throw, then reroll once.",
			"Cautious keeps the minuses and bold keeps the pluses; all the rest go again. "+
				"For 1 "+rules.Luck()+", skip the reroll or take another."),
		page.Term("Spend the dice.", "A minus lifts one danger token, and a plus buys one augment."),
		page.Term("The guide", "tells what came of it, and which conditions change."),
	), page.Term("“Show me three”",
		"is a quick yes or no, with no throw: you pass if you could take that many dice. Each 1 "+rules.Luck()+" counts as one more."))
}

func faces() page.Block {
	meanings := map[schema.Face]string{schema.Minus: "cancels a danger", schema.Blank: "does nothing", schema.Plus: "buys an augment"}
	return page.Section("The dice", "fudge dice, or ordinary ones", page.Each(schema.Faces(), func(face schema.Face) page.Block {
		return page.Drawing(23, func(c *page.Canvas, width float64) {
			die(c, page.Point{X: 0.5, Y: 5}, 17, face)
			c.Text(page.Point{X: 26, Y: 16.7}, page.Left, page.Body, meanings[face])
			c.Text(page.Point{X: width - 43, Y: 16.2}, page.Right, page.Hint, "on a d6")
			d6Faces(c, page.Point{X: width - 37.5, Y: 5}, 17, face)
		})
	}))
}

func threeStakes(rules schema.Rules) page.Block {
	names := func(stakes []schema.Stake) string {
		return strings.Join(engine.Map(stakes, func(s schema.Stake) string { return s.Name }), ", ") + "."
	}
	return page.Section("Three kinds of stakes", "",
		page.Term("Automatic stakes", "come true whatever you throw."),
		page.Term("Dangers", "come true unless cancelled: "+names(rules.Dangers())),
		page.Term("Augments", "come true only if bought: "+names(rules.Augments())))
}

func luckRules(rules schema.Rules) page.Block {
	return page.Section(engine.Capitalised(rules.Luck()), fmt.Sprintf("usually %d", rules.BaseLuck()),
		page.Term("Spend 1", "to switch style, to skip or add a reroll, or to invoke a background."),
		page.Term("Earn 1",
			"by playing to someone's cue. They award it from the middle of the table, at most once a scene to each player."),
		page.Term("It refills", "when a session starts, unless you left off in the thick of things."))
}

func conditionRules(rules schema.Rules) page.Block {
	var health page.Block
	if rules.Delvers {
		rest := "1"
		if rules.Cinematic {
			rest = "it all"
		}
		health = page.Term("Health",
			"takes damage in place of conditions. At exactly 0 you black out; any more and you die. A night's rest restores "+rest+".")
	}
	return page.Section("Conditions", "on people, gear or the scene",
		page.Term("Ratings", "run from 1, worth noting, to 3, which brings trouble of its own. At 0 the condition is gone."),
		page.Term("Call in one", "on a roll by saying how it helps, even one on a foe."),
		page.Term("One that hinders you", "may add dangers, up to its rating."), health)
}

// ladder has a cluster in a column's width; [Trees] draws it in full.
func ladder(cluster schema.Cluster) page.Block {
	var rungs []string
	for _, stage := range cluster.InRole(schema.Step) {
		rungs = append(rungs, fmt.Sprintf("%s 1–%d", stage.Name, schema.MaxRating))
	}
	for _, stage := range cluster.InRole(schema.Final) {
		rungs = append(rungs, stage.Name)
	}
	return page.Section(cluster.Name, "a ladder of conditions",
		page.Aligned(page.Centre, page.Strong.Span(strings.Join(rungs, "  →  "))).Framed(page.Rule, 0).Padded(5, 1, 0),
		page.Each(cluster.Stages, func(stage schema.Stage) page.Block {
			if stage.Role == schema.Final && engine.Blank(stage.Summary) {
				return nil
			}
			return page.Term(stage.Name+".", engine.Join(" ", stage.Summary, cluster.Explain(stage)))
		}))
}

// skillsByField shows which skills are familiar to someone who has another in the field.
func skillsByField(rules schema.Rules) page.Block {
	title, hint := "Skills by field", "one die fewer for another in your field"
	if rules.Delvers {
		title, hint = "Proficiencies", "by ability"
	}
	offered := offeredSkills(rules)
	return page.Section(title, hint, page.Each(rules.AllFields(), func(field schema.Field) page.Block {
		skills := engine.Where(offered, func(s schema.Skill) bool { return s.Field == field.Key })
		if len(skills) == 0 {
			return nil
		}
		return smallTerm(field.Name+":", strings.Join(engine.Map(skills, func(s schema.Skill) string { return s.Name }), ", "))
	}))
}

// ownBackgrounds names the table's own backgrounds; [HouseRules] explains them.
func ownBackgrounds(rules schema.Rules) page.Block {
	own := engine.Where(offeredBackgrounds(rules), func(b schema.Background) bool { return !printedBackground(rules, b) })
	if len(own) == 0 {
		return nil
	}
	return page.Section("Our own backgrounds", "the house rules explain them",
		page.Term("", strings.Join(engine.Map(own, func(b schema.Background) string { return b.Name }), ", ")+"."))
}
