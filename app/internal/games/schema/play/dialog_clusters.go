package play

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var roles = []bind.Choice[schema.Role]{
	{Value: schema.Step, Label: "A step: takes three levels"},
	{Value: schema.Final, Label: "The end, past the last step"},
	{Value: schema.Offer, Label: "Offered instead of more"},
	{Value: schema.Turn, Label: "What a step can turn into"},
	{Value: schema.Apart, Label: "Apart: one for each note"},
	{Value: schema.Shield, Label: "Spent to block a level"},
}

// ShowClusters draws one cluster as a tree, over a form for whichever of its conditions is clicked.
func (s *screen) ShowClusters(key engine.Key) {
	all := s.Group().Rules.AllClusters()
	original, known := all.Keyed(key)
	if !known && key == "" && len(all) > 0 {
		original, known = all[0], true
	}
	e, tree, detail := &editor{s: s}, kit.Column().Gap(8).Pad(10, 12).On(kit.Paper).Rounded(8), kit.Stack()
	c := draft(e, original)
	if c.Key == "" {
		c.Entry, c.Stages = engine.Entry{Key: engine.Key(s.NewID()), Homemade: true}, []schema.Stage{s.newStage()}
	}
	c.Stages = slices.Clone(bind.AtMost(c.Stages, schema.MostStages))
	var choose func(int)
	choose = func(chosen int) {
		e.mistyped = nil
		draw := func() {
			drawTree(tree, *c, chosen, choose)
			e.Show()
		}
		if chosen < 0 || chosen >= len(c.Stages) {
			draw()
			detail.Set(kit.Small.Wrapped("Click a condition to edit it."))
			return
		}
		stage := &editor{s: s}
		stage.Watch(draw)
		e.mistyped = []func() error{stage.typingError}
		detail.Set(stageEditor(stage, c, chosen, func() {
			c.Stages = engine.Without(c.Stages, chosen)
			choose(-1)
		}))
	}
	if known {
		choose(-1)
	} else {
		original = *c
		choose(0)
	}
	save := func(g schema.Group) (schema.Group, error) {
		saved := *c
		saved.Stages = slices.Clone(c.Stages)
		return schema.PutCluster(g, saved)
	}
	untouched := original
	untouched.Stages = slices.Clone(untouched.Stages)
	reopen := func(key engine.Key) func() {
		return func() {
			// Going to another cluster keeps what was changed in this one.
			if !reflect.DeepEqual(*c, untouched) && !s.Try(putting("a cluster", known), save) {
				return
			}
			s.DropDraft(e.draft)
			if dialog, ok := s.Top().(*kit.Dialog); ok {
				dialog.Close()
			}
			s.ShowClusters(key)
		}
	}
	tabs := chipRows()
	tabs.Set(append(engine.Map(bind.AtMost(all, schemaview.MostListed), func(other schema.Cluster) bind.Chip {
		return bind.Chip{Label: other.Name, On: other.Key == c.Key, Do: reopen(other.Key)}
	}), bind.Chip{Label: "New cluster", On: !known, Do: reopen("new")}))
	add := kit.AddLink("Condition", func() {
		c.Stages = bind.AtMost(engine.With(c.Stages, s.newStage()), schema.MostStages)
		choose(len(c.Stages) - 1)
	})
	body := kit.Column(tabs.Box, across(kit.Grow(e.text("Cluster", "Sanity, Radiation…", &c.Name)),
		kit.Grow(pick(e, "Takes harm that counts as", &c.Sort, sorts...)), kit.Column(add).Inset(19, 0, 0, 0)), tree, detail).Gap(10)
	others := []kit.Action{s.trying("Restore the book's clusters", "Restore the clusters", schema.RestoreClusters)}
	if known {
		others = append(others, s.trying("Remove this cluster", "Remove a cluster", view.With(schema.RemoveCluster, c.Key)))
	}
	e.open("Condition clusters", 900, body, putting("a cluster", known), save, others...)
}

func (s *screen) newStage() schema.Stage {
	return schema.Stage{Key: engine.Key(s.NewID()), Role: schema.Step}
}

func drawTree(tree *kit.Box, c schema.Cluster, chosen int, choose func(int)) {
	nodes := func(match func(schema.Stage) bool) (found []fyne.CanvasObject) {
		for i, stage := range c.Stages {
			if match(stage) {
				node := kit.Plain.Around(kit.Column(kit.Strong.Line(cmp.Or(stage.Name, "Unnamed")),
					kit.Small.Wrapped(stageRules(c, stage))).Pad(5, 10), func() { choose(i) }).Called(stage.Name).Tip(stage.Summary)
				node.SetSelected(i == chosen)
				found = append(found, node)
			}
		}
		return found
	}
	ladder, aside := kit.Row().Gap(6).Start(), kit.Row().Gap(6).Start()
	for i, step := range slices.Concat(c.InRole(schema.Step), c.InRole(schema.Final)) {
		if i > 0 {
			ladder.Add(kit.Column(kit.NewIcon(theme.NavigateNextIcon(), kit.Muted)).Inset(14, 0, 0, 0))
		}
		branch := kit.Column(nodes(func(s schema.Stage) bool { return s.Key == step.Key })...)
		for _, node := range nodes(func(s schema.Stage) bool { return branches(s) && s.Of == step.Key }) {
			branch.Add(kit.NewIcon(theme.MoveDownIcon(), kit.Muted), node)
		}
		ladder.Add(kit.Grow(branch))
	}
	for _, node := range nodes(func(s schema.Stage) bool {
		of, _ := c.Stage(s.Of)
		return s.Role == schema.Apart || s.Role == schema.Shield || branches(s) && of.Role != schema.Step && of.Role != schema.Final
	}) {
		aside.Add(kit.Grow(node))
	}
	tree.Set(ladder, aside)
}

func branches(s schema.Stage) bool { return s.Role == schema.Offer || s.Role == schema.Turn }

// stageRules is the handout's account of a stage, after what that leaves to its drawing or the summary.
func stageRules(c schema.Cluster, s schema.Stage) string {
	of, _ := c.Stage(s.Of)
	role := ""
	switch s.Role {
	case schema.Step:
		role = "Rated 1 to 3."
	case schema.Apart:
		role = "One for each note."
	case schema.Turn:
		role = "Takes the place of " + of.Name + "."
	}
	rules := engine.Join(" ", role, c.Explain(s))
	if len(s.Terms) > 0 {
		return engine.Join(" ", rules, "Ends whole after its term.")
	}
	return rules
}

func stageEditor(e *editor, c *schema.Cluster, i int, remove func()) fyne.CanvasObject {
	s := &c.Stages[i]
	choices := func(stages []schema.Stage) []bind.Choice[engine.Key] {
		return engine.Map(stages, func(stage schema.Stage) bind.Choice[engine.Key] { return bind.ChoiceOf(stage.Name, stage.Key) })
	}
	steps := choices(c.InRole(schema.Step))
	pausers := bind.AnyOf(bind.At(&e.Form, &s.PausedBy), bind.Fixed(choices(engine.Without(c.Stages, i))...)).Gap(4)
	is := func(role schema.Role) func() bool { return func() bool { return s.Role == role } }
	return kit.Column(
		across(kit.Grow(e.text("Name", "Shaken", &s.Name)), kit.Grow(pick(e, "Its part", &s.Role, roles...)),
			kit.Grow(e.text("Meaning", "What it is like", &s.Summary)),
			kit.Column(kit.RemoveButton(remove).Called("Remove this condition")).Inset(19, 0, 0, 0)),
		e.When(func() bool { return branches(*s) }, across(kit.Fixed(200, pick(e, "At the step", &s.Of, steps...)),
			e.When(is(schema.Offer), across(e.number("From rating", &s.From, 0, schema.MaxRating),
				e.number("To rating", &s.To, 0, schema.MaxRating))),
			e.When(is(schema.Turn), e.check("Turns back when another level lands", "", &s.Reverts)))),
		across(e.number("Dice lost", &s.Penalty, 0, schema.MostDice), e.number("Weeks to fade by 1", &s.Fades, 0, schema.MostPoints),
			kit.Labelled("Or it ends whole after so many weeks", termEntries(e, s)),
			kit.Grow(pick(e, "Backgrounds lower it as", &s.Sort, sorts...))),
		kit.Labelled("It does not fade while any of these is held", kit.Column(pausers)),
	).Gap(8)
}

// termEntries takes the weeks that a stage lasts at each rating.
func termEntries(e *editor, s *schema.Stage) fyne.CanvasObject {
	row := kit.Row().Gap(5)
	for i := range schema.MaxRating {
		name := fmt.Sprintf("Weeks at %d", i+1)
		entry := kit.NewEntry(name, "never", func(text string) {
			if weeks, ok := engine.WholeNumber(cmp.Or(text, "0")); ok && weeks >= 0 && weeks <= 10*schema.MostWeeks {
				terms := make([]int, schema.MaxRating)
				copy(terms, s.Terms)
				terms[i] = weeks
				for len(terms) > 0 && terms[len(terms)-1] == 0 {
					terms = terms[:len(terms)-1]
				}
				s.Terms = terms
			}
			e.Show()
		})
		e.Watch(func() {
			shown := ""
			if i < len(s.Terms) && s.Terms[i] > 0 {
				shown = strconv.Itoa(s.Terms[i])
			}
			entry.SetValue(shown)
		})
		row.Add(kit.Small.Line(fmt.Sprintf("at %d", i+1)), kit.Fixed(62, entry))
	}
	return row
}
