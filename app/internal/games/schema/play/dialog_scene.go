package play

import (
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) editFoe(original schema.Foe) {
	e, there := &editor{s: s}, original.ID != ""
	if original.Unnamed {
		original.Name = ""
	}
	foe := draft(e, original)
	body := kit.Column(across(kit.Grow(e.text("Name", "The bandit chief", &foe.Name)),
		e.number("Full health", &foe.Pool, 0, schema.MostPoints)),
		kit.Small.Wrapped("It is beaten when its health runs out. Give it none to have it take wounds as characters do.")).Gap(8)
	save := func(g schema.Group) (schema.Group, error) { return schema.PutFoe(g, *foe) }
	e.open("Foe", 480, body, putting("a foe", there), save, s.removal("Remove a foe", there, view.With(schema.RemoveFoe, foe.ID))...)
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

func (s *screen) editCounter(original schema.Counter) {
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
		e.when(func() bool { return c.Kind == schema.Lead }, across(e.number("More pursuers sharing it", &c.Joined, 0, schema.MostCounters),
			kit.Grow(e.check("They are behind us", "They chase us while we pursue", &c.Behind)))),
	).Gap(10), putting(noun, c.ID != ""), func(g schema.Group) (schema.Group, error) { return schema.PutCounter(g, *c) },
		s.removal("Remove "+noun, c.ID != "", view.With(schema.RemoveCounter, c.ID))...)
}
