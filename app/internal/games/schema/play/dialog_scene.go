package play

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) EditFoe(original schema.Foe) {
	e, there := &editor{s: s}, original.ID != ""
	if original.Unnamed {
		original.Name = ""
	}
	foe := draft(e, original)
	body := kit.Column(across(kit.Grow(e.text("Name", "The bandit chief", &foe.Name)),
		e.number("Full health", &foe.Pool, 0, schema.MostPoints)),
		kit.Small.Wrapped("It is beaten when its health runs out. Give it none to have it take wounds as characters do.")).Gap(8)
	if there && !original.Unnamed {
		body.Add(e.text("Note", "For the guide", &foe.Note))
	}
	save := func(g schema.Group) (schema.Group, error) { return schema.PutFoe(g, *foe) }
	title := "Foe"
	if original.Bystander {
		title = "Person or place"
	}
	e.open(title, 480, body, putting("a foe", there), save,
		s.removal("Remove a foe", there, view.With(schema.RemoveFoe, foe.ID))...)
}

var (
	issueKinds = []bind.Choice[schema.CounterKind]{
		{Value: schema.IssueCondition, Label: "A condition, 0 to 3, to call in"},
		{Value: schema.IssuePool, Label: "A pool of points to spend"},
		{Value: schema.IssuePopularity, Label: "Popularity, 1 to 6"},
	}
	counterKinds = []bind.Choice[schema.CounterKind]{
		{Value: schema.Tally, Label: "A plain number"},
		{Value: schema.Lead, Label: "A chase's lead"},
		{Value: schema.Countdown, Label: "A chase's countdown"},
	}
)

func (s *screen) EditCounter(original schema.Counter) {
	e := &editor{s: s}
	c := draft(e, original)
	title, noun, kinds := "Counter", "a counter", counterKinds
	if c.Kind.Issue() {
		title, noun, kinds = "Issue", "an issue", issueKinds
	} else if schema.ChaseSetAside(s.Group()) {
		kinds = kinds[:1]
	}
	e.open(title, 520, kit.Column(
		across(kit.Grow(e.text("Name", "What is tracked?", &c.Name)), e.number("Value", &c.Value, 0, schema.MostPoints)),
		pick(e, "Tracked as", &c.Kind, kinds...),
		e.When(func() bool { return c.Kind == schema.Lead }, across(e.number("More pursuers sharing it", &c.Joined, 0, schema.MostCounters),
			kit.Grow(e.check("They are behind us", "They chase us while we pursue", &c.Behind)))),
	).Gap(10), putting(noun, c.ID != ""), func(g schema.Group) (schema.Group, error) { return schema.PutCounter(g, *c) },
		s.removal("Remove "+noun, c.ID != "", view.With(schema.RemoveCounter, c.ID))...)
}

// EndScene shows what would go, with a tick to keep each.
func (s *screen) EndScene() {
	s.NameStake("")
	e, g := &editor{s: s, confirm: "End the scene"}, s.openGroup.Group()
	end, body := schema.SceneEnd{Leftovers: schema.Leftovers(g)}, kit.Column().Gap(8)
	list := func(heading string, personal bool) {
		const halfLine = 34
		ticks := kit.Grid(2).Gap(2)
		if slices.ContainsFunc(end.Leftovers, func(l schema.Leftover) bool { return len(l.Label) > halfLine }) {
			ticks = kit.Column().Gap(2)
		}
		for i, leftover := range bind.Listed(end.Leftovers) {
			if leftover.Personal == personal {
				ticks.Add(e.check(leftover.Label, "", &end.Leftovers[i].Keep))
			}
		}
		if slices.ContainsFunc(end.Leftovers, func(l schema.Leftover) bool { return l.Personal == personal }) {
			body.Add(kit.Labelled(heading, ticks))
		}
	}
	body.Add(kit.Small.Wrapped("The board is cleared, and cues can be rewarded afresh. " +
		"What is ticked is kept: a person or a place comes back when you type its name. The rest goes. Wounds are not listed: they stay."))
	list("People and places", false)
	list("Gained in this scene", true)
	if len(g.Table.Scenery) > 0 {
		body.Add(e.text("Coming back? Name this place, and its conditions wait under that name", "The hive", &end.Place))
		named := false
		e.Watch(func() {
			// Naming the place is asking to keep it.
			if !named && !engine.Blank(end.Place) {
				named = true
				for i, leftover := range end.Leftovers {
					end.Leftovers[i].Keep = leftover.Keep || leftover.At.Holder == schema.SceneID
				}
				e.Show()
			}
		})
	}
	if g.Table.Roll.UnderWay() {
		body.Add(e.check("Abandon the unfinished roll", "Nothing lands, and what it cost is given back", &end.Abandon))
	}
	e.open("End the scene", 600, body, "End the scene", func(g schema.Group) (schema.Group, error) {
		return schema.EndScene(schema.NextRoll(g), end)
	})
}
