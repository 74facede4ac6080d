package play

import (
	"fyne.io/fyne/v2"

	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var issueModes = map[schema.CounterKind]string{
	schema.IssueCondition: "click to add dice", schema.IssuePool: "click to spend", schema.IssuePopularity: "popularity, out of 6",
}

// counterRows shows the issues, or else the other counters.
func (s *screen) counterRows(box *kit.Box, issues bool) *kit.Rows[schema.Counter] {
	rows := kit.NewRows(box, func(int) (fyne.CanvasObject, func(schema.Counter)) {
		var counter schema.Counter
		at := func() schema.Ref { return schema.Ref{Holder: counter.ID, Name: counter.Name} }
		name, remark := kit.Strong.Line("").Within(130), kit.Small.In(kit.Caution).Line("")
		mode := kit.Small.Line("")
		button := kit.Quiet.Around(kit.Column(name, mode).Pad(2, 6), nil)
		stepper := kit.NewStepper("", func(to int) {
			counter.Value = to
			s.Try("Move "+kit.Brief(counter.Name), with(schema.PutCounter, counter))
		})
		edit := func() { s.editCounter(counter) }
		// A counter is there to be moved, so its stepper always shows.
		var row fyne.CanvasObject = kit.Row(button, stepper.Box, remark).Gap(3)
		if issues {
			pencil := editButton("Rename or remove", edit)
			row = kit.OnHover(kit.Row(kit.Grow(button), stepper.Box, pencil).Gap(1), stepper.Box, pencil)
		}
		return row, func(shown schema.Counter) {
			counter, button.OnTapped = shown, edit
			least, most := counter.Kind.Range()
			name.SetText(counter.Name)
			remark.SetOrHide(counter.Remark())
			mode.SetOrHide(issueModes[counter.Kind])
			stepper.Called(counter.Name).SetValue(counter.Value, least, most)
			button.Tip("Rename or remove").SetSelected(schema.Called(s.Group(), at()) || s.Group().Table.Roll.PayWith == at())
			switch counter.Kind {
			case schema.IssueCondition:
				button.Tip("Add its dice to the pool").OnTapped = func() { s.choose(call(at())) }
			case schema.IssuePool:
				button.Tip(s.Group().Rules.Reword(spendTip)).OnTapped = func() { s.offerLevel(at()) }
			}
		}
	})
	s.watch(func(g schema.Group) {
		rows.Set(bind.AtMost(engine.Where(schema.CountersInPlay(g), func(c schema.Counter) bool { return c.Kind.Issue() == issues }),
			schema.MostCounters))
	})
	return rows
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
	f := &form{s: s}
	c := draft(f, original)
	kinds := either(c.Kind.Issue(), issueKinds, counterKinds)
	if !c.Kind.Issue() && schema.ChaseSetAside(s.Group()) {
		kinds = kinds[:1]
	}
	noun := either(c.Kind.Issue(), "an issue", "a counter")
	f.open(either(c.Kind.Issue(), "Issue", "Counter"), 520, kit.Column(
		fields(kit.Grow(f.text("Name", "What is tracked?", &c.Name)), f.number("Value", &c.Value, 0, schema.MostPoints)),
		pick(f, "Tracked as", &c.Kind, kinds...),
		f.when(func() bool { return c.Kind == schema.Lead }, fields(f.number("More pursuers sharing it", &c.Joined, 0, schema.MostCounters),
			kit.Grow(f.check("They are behind us", "They chase us while we pursue", &c.Behind)))),
	).Gap(10), putting(noun, c.ID != ""), func(g schema.Group) (schema.Group, error) { return schema.PutCounter(g, *c) },
		s.removal("Remove "+noun, c.ID != "", with(schema.RemoveCounter, c.ID))...)
}
